/* Files that appear all together or not at all, in a zip or in a folder. The same files always give
 * the same bytes. The first failure sticks, and is reported at the end. */

#pragma once

#include <gio/gio.h>

typedef struct UcFileTree UcFileTree;

/* A zip is replaced whole. A folder is made if need be, and must hold no tests yet. */
UcFileTree *uc_file_tree_new (GFile *target, gboolean is_zip, GError **error);

/* Discards the files, unless they were committed. */
void uc_file_tree_free (UcFileTree *self);

/* Takes over @content. The file's path is made from @format. */
G_GNUC_PRINTF (3, 4)
void uc_file_tree_add (UcFileTree *self, GBytes *content, const char *format, ...);

gboolean uc_file_tree_commit (UcFileTree *self, GCancellable *cancellable, GError **error);
