/* The dungeons of a browser as rows or as cards, with their keys, their menu and dragging. Where
 * there are none, it says why. */

#pragma once

#include "uc-browser.h"
#include "uc-dungeon-row.h"

#define UC_TYPE_DUNGEON_VIEW (uc_dungeon_view_get_type ())
G_DECLARE_FINAL_TYPE (UcDungeonView, uc_dungeon_view, UC, DUNGEON_VIEW, GtkBox)

/* Call this before the others. */
void uc_dungeon_view_start (UcDungeonView *self, UcBrowser *browser, UcRowStyle style);

/* Scrolls to the open dungeon, as soon as that is possible. */
void uc_dungeon_view_reveal_open (UcDungeonView *self);

/* Focuses the selected dungeon if it is at hand, or else whatever comes first. FALSE if nothing
 * takes the focus. */
gboolean uc_dungeon_view_focus (UcDungeonView *self);

/* Whether @value, from a drop target for G_TYPE_POINTER, is a drag of the selection of @browser. */
gboolean uc_drag_holds_selection (const GValue *value, UcBrowser *browser);
