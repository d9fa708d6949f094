/* The bar that stays up after a write has failed, with the cause and what the user can do. It also
 * says when the open dungeon is in the trash. */

#pragma once

#include "uc-workspace-window.h"

#include <adwaita.h>

#define UC_TYPE_INFO_BAR (uc_info_bar_get_type ())
G_DECLARE_FINAL_TYPE (UcInfoBar, uc_info_bar, UC, INFO_BAR, AdwBin)

/* From now on the bar follows @workspace. */
void uc_info_bar_start (UcInfoBar *self, UcWorkspace *workspace);

/* The bar's sentence about a document whose write has failed. Free it. */
char *uc_describe_unsaved (UcDocumentSync *sync);
