/* Files that appear in a folder all together, or not at all. They are written to a hidden folder
 * first. A folder that does not exist yet appears with them, in one step. */

#pragma once

#include <gio/gio.h>

typedef struct UcNewFiles UcNewFiles;

UcNewFiles *uc_new_files_new (GFile *folder, GError **error);

/* Discards the files, unless they were committed. */
void uc_new_files_free (UcNewFiles *self);

/* Fails if the folder has a file whose name matches @pattern: old tests would mix with the new. */
gboolean uc_new_files_check_no_tests (const UcNewFiles *self, const char *pattern, GError **error);

/* @name may lead through folders, which are made. */
gboolean uc_new_files_add (UcNewFiles *self, const char *name, GBytes *content, GError **error);

/* It replaces no file: it fails if a name is taken. */
gboolean uc_new_files_commit (UcNewFiles *self, GError **error);
