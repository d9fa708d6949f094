/* Finding tables whose entries in the schema are lost. Only those entries say on which page a table
 * begins, and they need not all lie in the file's first page. */

#pragma once

#include "uc-sql.h"

/* Copies the rows of each table that @source has lost to @target, an empty archive. Where it meets
 * damage, it takes the table's name out of the set @whole. Both must be in a transaction. */
void uc_salvage_lost_tables (UcArchive *source, UcArchive *target, GHashTable *whole);
