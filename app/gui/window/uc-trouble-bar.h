/* The bar that stays up while a write has failed, with its cause and the ways out. It also says
 * when the open dungeon is in the trash. */

#pragma once

#include "uc-desk.h"

#include <adwaita.h>

#define UC_TYPE_TROUBLE_BAR (uc_trouble_bar_get_type ())
G_DECLARE_FINAL_TYPE (UcTroubleBar, uc_trouble_bar, UC, TROUBLE_BAR, AdwBin)

void uc_trouble_bar_set_desk (UcTroubleBar *self, UcDesk *desk);

/* The bar's sentence about a document whose write has failed. Free it. */
char *uc_describe_unsaved (UcDocument *document);
