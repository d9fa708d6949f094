/* Exports a picture of a dungeon, or a folder of pictures of several. */

#pragma once

#include "uc-export-page.h"

#define UC_TYPE_PICTURE_PAGE (uc_picture_page_get_type ())
G_DECLARE_FINAL_TYPE (UcPicturePage, uc_picture_page, UC, PICTURE_PAGE, UcExportPage)

/* Takes its first choices, its camera and any step of a replay from @model, which needs no dungeon.
 */
void uc_picture_page_imitate (UcPicturePage *self, const UcPicture *model);
