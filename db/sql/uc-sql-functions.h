/* The SQL functions that our queries use beyond SQLite's own:
 *
 *   fold_case(text)
 *     The text without differences of case. lower() knows only ASCII.
 *   solve(levels, rows, columns, start, exit, bits)
 *     The minutes of a grid, -1 if it is trapped, or NULL if it is damaged.
 *   rate(levels, rows, columns, start, exit, bits)
 *     Its difficulty, or NULL if it has none.
 *   sorted_ids(id, first, second)
 *     See uc-sorted-ids.h. */

#pragma once

#include <sqlite3.h>

void uc_sql_add_functions (sqlite3 *connection);
