/* Sorting a query's rows in memory, which takes a fraction of the time of SQLite's own ORDER BY. */

#pragma once

#include "uc-sql.h"

/* @sql gives an id, a number or a text, and a whole number. The ids come in the order of those two
 * and then their own, or in just the opposite. Unref them. */
GArray *uc_sql_list_sorted_ids (UcArchive *self, const char *sql, gboolean is_reversed,
                                const UcValue *values);
