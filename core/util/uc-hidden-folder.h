/* A hidden folder for files that are not complete yet. It goes with all that it holds when it is
 * freed. If the program is killed first, the next one that is made beside it clears it away. */

#pragma once

#include <glib.h>

typedef struct {
  char *path;
  int parent; /* The descriptor of the folder that it lies in, or -1 if that cannot be read. */
} UcHiddenFolder;

/* NULL if it cannot be made in @parent, and then errno says why. */
UcHiddenFolder *uc_hidden_folder_new (const char *parent);
void uc_hidden_folder_free (UcHiddenFolder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcHiddenFolder, uc_hidden_folder_free)
