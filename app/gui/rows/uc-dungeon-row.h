/* One dungeon of a list, as a row or as a card: its picture, name, size and answer. */

#pragma once

#include "uc-dungeon-list.h"
#include "uc-workspace.h"

#include <gtk/gtk.h>

typedef enum {
  UC_STYLE_ROW,
  UC_STYLE_CARD,
  UC_STYLE_CARD_WITH_COLLECTION,
} UcRowStyle;

#define UC_TYPE_DUNGEON_ROW (uc_dungeon_row_get_type ())
G_DECLARE_FINAL_TYPE (UcDungeonRow, uc_dungeon_row, UC, DUNGEON_ROW, GtkWidget)

/* Makes rows for a list of UcDungeonItem. While @workspace hides answers, they show only the
 * difficulty. */
GtkListItemFactory *uc_dungeon_row_factory_new (UcWorkspace *workspace, UcRowStyle style);

/* 0 if it shows none. */
UcId uc_dungeon_row_get_id (UcDungeonRow *self);

/* "Sunken Library, 3 × 13 × 15, 46 min · Easy", as screen readers hear it. Free it. */
char *uc_dungeon_row_describe (UcDungeonRow *self);
