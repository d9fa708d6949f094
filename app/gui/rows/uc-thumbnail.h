/* A picture of a stored dungeon, at whatever size it is given. It is loaded only once it is drawn,
 * since a list binds far more rows than it shows.
 *
 * Signals: "loaded" (const UcThumbnailResult *), or "failed" (GError). */

#pragma once

#include "uc-thumbnail-task.h"
#include "uc-workspace.h"

#include <gtk/gtk.h>

/* The size of a thumbnail in a row of a list. */
enum { UC_THUMBNAIL_WIDTH = 60, UC_THUMBNAIL_HEIGHT = 52 };

#define UC_TYPE_THUMBNAIL (uc_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (UcThumbnail, uc_thumbnail, UC, THUMBNAIL, GtkWidget)

/* It has the route only while @workspace shows answers. */
GtkWidget *uc_thumbnail_new (UcWorkspace *workspace, UcThumbnailKind kind);

/* The picture is kept for as long as the three ids stay the same. @version may be UC_CURRENT_STATE.
 * A @dungeon of 0 shows nothing. */
void uc_thumbnail_set_dungeon (UcThumbnail *self, UcId dungeon, UcId version, UcId grid);

/* Whether the next loading also works out the difficulty. */
void uc_thumbnail_set_rates (UcThumbnail *self, gboolean rates);

/* What a comparison compares with. Set it before the dungeon. */
void uc_thumbnail_set_compared (UcThumbnail *self, const UcDungeon *dungeon);
