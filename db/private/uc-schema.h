/* The archive's format: a numbered list of migrations, of which a new archive runs all. */

#pragma once

#include "uc-archive.h"

/* Each step is a script, and step N makes format version N. The list ends with NULL. */
extern const char *const uc_migrations[];

/* Checks that the file is an archive, and brings it to the last of @migrations in one transaction.
 * One that held anything is first copied beside itself. */
gboolean uc_schema_prepare (UcArchive *archive, const char *const *migrations, UcOpenMode mode,
                            GError **error);

/* An empty archive in a temporary file, which vanishes when it is closed. */
UcArchive *uc_schema_open_scratch (GError **error);
