/* The bar that stays up while a write has failed, with its cause and the ways out. It also says
 * when the open dungeon is in the trash. */

#pragma once

#include "uc-session.h"

#include <adwaita.h>

#define UC_TYPE_INFO_BAR (uc_info_bar_get_type ())
G_DECLARE_FINAL_TYPE (UcInfoBar, uc_info_bar, UC, INFO_BAR, AdwBin)

void uc_info_bar_set_session (UcInfoBar *self, UcSession *session);

/* The bar's sentence about a document whose write has failed. Free it. */
char *uc_describe_unsaved (UcDocument *document);
