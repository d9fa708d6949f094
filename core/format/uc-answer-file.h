/* Comparing a file of answers with the right ones, as a judge does: line by line, ignoring white
 * space at the end of a line and blank lines at the end of the file. */

#pragma once

#include "uc-source.h"

/* In place of the minutes of a faulty dungeon, which any line matches. */
enum { UC_UNKNOWN_ANSWER = -2 };

/* Adds a fault to @source for each line of @stream that differs from @minutes, an array of int.
 * @file names the stream in those faults. */
gboolean uc_answer_file_check (GInputStream *stream, const GArray *minutes, const char *file,
                               UcSource *source, GCancellable *cancellable, GError **error);
