/* One dungeon in the archive list: its picture, name, size and answer. */

#pragma once

#include "uc-archive-queue.h"
#include "uc-dungeon-item.h"

#include <gtk/gtk.h>

#define UC_TYPE_DUNGEON_ROW (uc_dungeon_row_get_type ())
G_DECLARE_FINAL_TYPE (UcDungeonRow, uc_dungeon_row, UC, DUNGEON_ROW, GtkWidget)

/* It loads its picture through @queue. */
GtkWidget *uc_dungeon_row_new (UcArchiveQueue *queue);

/* @item may be NULL. */
void uc_dungeon_row_set_item (UcDungeonRow *self, UcDungeonItem *item);

/* 0 if it shows none. */
UcId uc_dungeon_row_get_id (UcDungeonRow *self);

/* "Sunken Library, 3 × 13 × 15, 46 min", as screen readers hear it. Free it. */
char *uc_dungeon_row_describe (UcDungeonRow *self);
