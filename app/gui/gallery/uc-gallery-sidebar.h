/* The collections and tags beside the gallery, with their counts. Choosing one sets the query, and
 * dropping cards on one moves, tags or trashes them. */

#pragma once

#include "uc-browser.h"

#define UC_TYPE_GALLERY_SIDEBAR (uc_gallery_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (UcGallerySidebar, uc_gallery_sidebar, UC, GALLERY_SIDEBAR, AdwBin)

void uc_gallery_sidebar_start (UcGallerySidebar *self, UcBrowser *browser);
