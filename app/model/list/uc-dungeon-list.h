/* The dungeons that match a query, as a lazy GListModel of UcDungeonItem that follows the archive.
 *
 * Signals:
 *   "query-changed": it has been given a query, whose items are still to come.
 *   "refreshed": the items, the catalog or the error are new. */

#pragma once

#include "uc-archive-queue.h"
#include "uc-catalog.h"
#include "uc-query.h"

/* One dungeon of a list. Its entry arrives after it does, with the "changed" signal. */
#define UC_TYPE_DUNGEON_ITEM (uc_dungeon_item_get_type ())
G_DECLARE_FINAL_TYPE (UcDungeonItem, uc_dungeon_item, UC, DUNGEON_ITEM, GObject)

UcId uc_dungeon_item_get_id (UcDungeonItem *self);

/* NULL until it has been read. */
const UcEntry *uc_dungeon_item_get_entry (UcDungeonItem *self);

#define UC_TYPE_DUNGEON_LIST (uc_dungeon_list_get_type ())
G_DECLARE_FINAL_TYPE (UcDungeonList, uc_dungeon_list, UC, DUNGEON_LIST, GObject)

/* It is empty until it has a query. */
UcDungeonList *uc_dungeon_list_new (UcArchiveQueue *queue);

void uc_dungeon_list_set_query (UcDungeonList *self, const UcQuery *query);
const UcQuery *uc_dungeon_list_get_query (UcDungeonList *self);

/* Reads the archive again, without waiting to hear that it has changed. */
void uc_dungeon_list_refresh (UcDungeonList *self);

/* Lists these dungeons, in a list that has no query. It shares @ids. */
void uc_dungeon_list_set_ids (UcDungeonList *self, GArray *ids);

/* The id of an item without making the item, or 0 past the end. */
UcId uc_dungeon_list_get_id (UcDungeonList *self, guint position);

/* The item of any dungeon, listed or not. Its entry is kept up to date while it is held. */
UcDungeonItem *uc_dungeon_list_ref_item (UcDungeonList *self, UcId id);

/* That of an item that is in use and has been read, or else NULL. */
const UcEntry *uc_dungeon_list_peek_entry (UcDungeonList *self, UcId id);

/* The position of @id, or the length of the list. */
guint uc_dungeon_list_find (UcDungeonList *self, UcId id);

/* The ids of the items, in order. The list keeps them. */
const GArray *uc_dungeon_list_get_ids (UcDungeonList *self);

/* The grids that must be rated before the list is right, or NULL. The list keeps them. */
GArray *uc_dungeon_list_get_unrated (UcDungeonList *self);

/* NULL until the first refresh. After a reopening it is of the old generation, until the next. */
const UcCatalog *uc_dungeon_list_get_catalog (UcDungeonList *self);
UcGeneration uc_dungeon_list_get_generation (UcDungeonList *self);

/* That of the query, or "" if it has none. The list keeps it. */
const char *uc_dungeon_list_get_collection_name (UcDungeonList *self);

/* Free the array. Its strings last until the next refresh. */
GPtrArray *uc_dungeon_list_list_collection_names (UcDungeonList *self);

gboolean uc_dungeon_list_is_refreshing (UcDungeonList *self);

/* Why the last refresh failed, or NULL. */
const GError *uc_dungeon_list_get_error (UcDungeonList *self);
