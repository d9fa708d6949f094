/* The archive's format: a numbered list of migrations, of which a new archive runs all. */

#pragma once

#include "uc-archive.h"

/* Each step is a script, and step N makes format version N. The list ends with NULL. */
extern const char *const uc_migrations[];

/* Checks that the file is an archive, and brings it to the last of @migrations in one transaction.
 * One that held anything is first copied beside itself. */
gboolean uc_schema_prepare (UcArchive *archive, const char *const *migrations, UcOpenMode mode,
                            GError **error);

/* Fails the transaction unless the file is a whole archive that this version can use. */
void uc_schema_check (UcArchive *archive);

/* How much longer the file is than its header says, inside a transaction. It is 0 in WAL mode,
 * which another program may have chosen, since the newest pages are then in another file. */
gint64 uc_schema_count_spare_bytes (UcArchive *archive);

/* An archive that is only read, however damaged, as long as its first page is there. */
UcArchive *uc_schema_open_damaged (const char *path, GError **error);

/* An empty archive in a temporary file, which vanishes when it is closed. */
UcArchive *uc_schema_open_scratch (GError **error);
