/* The list's query, remembered for each archive between runs. */

#pragma once

#include "uc-query.h"

UcQuery *uc_query_restore (const char *archive);
void uc_query_remember (const char *archive, const UcQuery *query);
