/* One dungeon in the archive list: its picture, name, size and answer.
 *
 * Properties: "item". */

#pragma once

#include "uc-item.h"

#include <gtk/gtk.h>

#define UC_TYPE_DUNGEON_ROW (uc_dungeon_row_get_type ())
G_DECLARE_FINAL_TYPE (UcDungeonRow, uc_dungeon_row, UC, DUNGEON_ROW, GtkBox)

/* 0 if it shows none. */
UcId uc_dungeon_row_get_id (UcDungeonRow *self);
