/* Copying many rows from one connection to another in a single statement, which takes a fraction of
 * the time of a statement for each. The source cannot be attached, since it has no name. */

#pragma once

#include "uc-sql.h"

typedef struct {
  UcArchive *source;
  UcCursor *rows;
  GCancellable *cancellable;
  /* The work goes from one share of its progress to another, in about this many rows. */
  double from;
  double to;
  gint64 n_rows;
} UcRowStream;

/* Runs @insert, which selects the rows of @stream FROM uc_stream, as the columns c0 to c12.
 * Gives the number of rows that it inserted. A failure to read stays with the source. */
gint64 uc_row_stream_insert (const UcRowStream *stream, UcArchive *archive, const char *insert);
