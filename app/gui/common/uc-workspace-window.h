/* Which window shows which workspace. Whatever works on a workspace puts its dialogs and toasts
 * over that window. */

#pragma once

#include "uc-workspace.h"

#include <adwaita.h>

/* The window keeps @workspace from now on. */
void uc_workspace_set_window (UcWorkspace *workspace, GtkWindow *window);

GtkWidget *uc_workspace_get_window (UcWorkspace *workspace);

/* That of @window, or of the window that it is a dialog of. */
UcWorkspace *uc_window_get_workspace (GtkWindow *window);

/* The window of the archive at @path, by any name of that file, or NULL. */
GtkWindow *uc_find_archive_window (GtkApplication *application, const char *path);
