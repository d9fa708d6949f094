/* A whole dungeon that cannot be edited: its levels side by side, or as a stack if they are many.
 */

#pragma once

#include "uc-lattice.h"
#include "uc-route.h"

#include <gtk/gtk.h>

#define UC_TYPE_DUNGEON_PICTURE (uc_dungeon_picture_get_type ())
G_DECLARE_FINAL_TYPE (UcDungeonPicture, uc_dungeon_picture, UC, DUNGEON_PICTURE, GtkDrawingArea)

/* Shares both. Either may be NULL. */
void uc_dungeon_picture_show (UcDungeonPicture *self, const UcDungeon *dungeon,
                              const UcRoute *route);

/* It has blocks and captions at first. */
void uc_dungeon_picture_set_style (UcDungeonPicture *self, UcWalls walls, gboolean has_captions);
