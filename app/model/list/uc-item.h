/* One dungeon of a listing. Its entry arrives after it does, with the "changed" signal. */

#pragma once

#include "uc-query.h"

#define UC_TYPE_ITEM (uc_item_get_type ())
G_DECLARE_FINAL_TYPE (UcItem, uc_item, UC, ITEM, GObject)

UcItem *uc_item_new (UcId id);
UcId uc_item_get_id (UcItem *self);

/* NULL until it has been read. */
const UcEntry *uc_item_get_entry (UcItem *self);
void uc_item_take_entry (UcItem *self, UcEntry *entry);
