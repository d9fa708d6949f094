/* The window of one archive. */

#pragma once

#include "uc-archive-queue.h"

#include <adwaita.h>

#define UC_TYPE_WINDOW (uc_window_get_type ())
G_DECLARE_FINAL_TYPE (UcWindow, uc_window, UC, WINDOW, AdwApplicationWindow)

/* Starts to open the archive. If that fails, the window says why. */
UcWindow *uc_window_new (GtkApplication *application, const char *path, UcOpenMode mode);

/* Imports a list of GFile, as soon as the archive is open. */
void uc_window_import (UcWindow *self, GListModel *files);
