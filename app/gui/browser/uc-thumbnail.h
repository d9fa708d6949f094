/* A small picture of a stored dungeon. It is loaded only once it is drawn, since a list binds far
 * more rows than it shows.
 *
 * Signals: "loaded" (int minutes), with the answer that came with the picture; or "failed"
 * (GError). */

#pragma once

#include "uc-archive-queue.h"

#include <gtk/gtk.h>

enum { UC_THUMBNAIL_WIDTH = 60, UC_THUMBNAIL_HEIGHT = 52 };

#define UC_TYPE_THUMBNAIL (uc_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (UcThumbnail, uc_thumbnail, UC, THUMBNAIL, GtkWidget)

GtkWidget *uc_thumbnail_new (UcArchiveQueue *queue);

/* The picture is kept for as long as both ids stay the same. A @dungeon of 0 shows nothing. */
void uc_thumbnail_set_dungeon (UcThumbnail *self, UcId dungeon, UcId grid);
