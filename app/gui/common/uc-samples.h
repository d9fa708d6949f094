#pragma once

#include "uc-content.h"

/* The sample dungeons, as an array of UcContent in the user's language. Unref it. */
GPtrArray *uc_samples_load (void);
