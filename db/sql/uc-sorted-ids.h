/* The aggregate sorted_ids(id, first, second), which gives a blob of UcId. They are in the order of
 * the first key, which is a whole number or a text, then of the second, and then in their own. It
 * takes a fraction of the time of ORDER BY and a step for each row. */

#pragma once

#include <sqlite3.h>

void uc_sorted_ids_step (sqlite3_context *context, int n_arguments, sqlite3_value **arguments);
void uc_sorted_ids_finish (sqlite3_context *context);
