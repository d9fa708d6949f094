/* The bar that stays up while the archive is not at its path. It says what happened to the file,
 * and offers the ways to go on. */

#pragma once

#include "uc-workspace-window.h"

#include <adwaita.h>

#define UC_TYPE_FILE_BAR (uc_file_bar_get_type ())
G_DECLARE_FINAL_TYPE (UcFileBar, uc_file_bar, UC, FILE_BAR, AdwBin)

/* From now on the bar follows @workspace. */
void uc_file_bar_start (UcFileBar *self, UcWorkspace *workspace);
