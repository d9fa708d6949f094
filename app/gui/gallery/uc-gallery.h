/* The archive as a grid of cards that fills the window, with its collections and tags beside it. */

#pragma once

#include "uc-browser.h"

#define UC_TYPE_GALLERY (uc_gallery_get_type ())
G_DECLARE_FINAL_TYPE (UcGallery, uc_gallery, UC, GALLERY, AdwBin)

GtkWidget *uc_gallery_new (UcBrowser *browser);

/* The pane that holds the sidebar. */
AdwFlap *uc_gallery_get_flap (UcGallery *self);

/* Scrolls to the open dungeon, and focuses its card. */
void uc_gallery_enter (UcGallery *self);

void uc_gallery_focus_search (UcGallery *self);
void uc_gallery_focus_cards (UcGallery *self);

/* Moves the focus from the cards to the sidebar, or back. */
void uc_gallery_focus_next_pane (UcGallery *self);
