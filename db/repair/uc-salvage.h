/* Reading what is left of a damaged table. */

#pragma once

#include "uc-archive.h"

/* Copies every row of the table @from that can be read to @table of @target, going round damaged
 * pages. FALSE if it met damage. Both archives must be in a transaction. */
gboolean uc_salvage_table (UcArchive *source, const char *from, UcArchive *target,
                           const char *table);

/* Whether what is left of the schema has @table. */
gboolean uc_salvage_knows (UcArchive *source, const char *table);

/* Runs @insert on @target with each row of @select on @source as its parameters, until the rows end
 * or, with FALSE, until damage does. */
gboolean uc_salvage_rows (UcArchive *source, const char *select, UcArchive *target,
                          const char *insert);
