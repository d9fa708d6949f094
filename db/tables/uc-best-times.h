/* The table of best times, inside the caller's transaction. A time is the user's own work, and a
 * grid goes with its last use, so times are kept by a grid's hash and not by its row. */

#pragma once

#include "uc-archive.h"

/* The fewest minutes in which the grid with @hash was played, or 0. */
int uc_best_times_get (UcArchive *archive, GBytes *hash);

/* Keeps the time unless there is a better one. @played is in Unix time. */
void uc_best_times_put (UcArchive *archive, GBytes *hash, int minutes, gint64 played);

/* Copies each time of @source that is better than what @target has. */
void uc_best_times_copy (UcArchive *source, UcArchive *target);
