/* One dungeon of a list. Its entry arrives after it does, with the "changed" signal. */

#pragma once

#include "uc-query.h"

#define UC_TYPE_DUNGEON_ITEM (uc_dungeon_item_get_type ())
G_DECLARE_FINAL_TYPE (UcDungeonItem, uc_dungeon_item, UC, DUNGEON_ITEM, GObject)

UcDungeonItem *uc_dungeon_item_new (UcId id);
UcId uc_dungeon_item_get_id (UcDungeonItem *self);

/* NULL until it has been read. */
const UcEntry *uc_dungeon_item_get_entry (UcDungeonItem *self);
void uc_dungeon_item_take_entry (UcDungeonItem *self, UcEntry *entry);
