#pragma once

#include "uc-import.h"

/* Merges the archive at @path. What is here already, by UUID and content, is left out; a
 * dungeon that differs between the two arrives as a copy. Versions, tests and best times come
 * along. */
UcImportReport *uc_merge (UcArchive *archive, const char *path, const UcImportOptions *options,
                          GCancellable *cancellable, GError **error);
