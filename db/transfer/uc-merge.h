#pragma once

#include "uc-import-report.h"

/* Merges the archive at @path, all into @collection unless that is NULL. What is here already, by
 * UUID and content, is left out; a dungeon that differs between the two arrives as a copy.
 * Versions, tests, best times and assignments come along. docs/archive-care.md has the rules for
 * places. */
UcImportReport *uc_merge (UcArchive *archive, const char *path, const char *collection,
                          GCancellable *cancellable, GError **error);
