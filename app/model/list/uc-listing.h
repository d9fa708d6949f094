/* The dungeons that match a query, as a lazy GListModel of UcItem that follows the archive.
 *
 * Signals: "refreshed", when the items, the catalog or the error are new. */

#pragma once

#include "uc-catalog.h"
#include "uc-item.h"
#include "uc-store.h"

#define UC_TYPE_LISTING (uc_listing_get_type ())
G_DECLARE_FINAL_TYPE (UcListing, uc_listing, UC, LISTING, GObject)

/* It is empty until it has a query. */
UcListing *uc_listing_new (UcStore *store);

void uc_listing_set_query (UcListing *self, const UcQuery *query);
const UcQuery *uc_listing_get_query (UcListing *self);

/* The id of an item without making the item, or 0 past the end. */
UcId uc_listing_get_id (UcListing *self, guint position);

/* The position of @id, or the length of the list. */
guint uc_listing_find (UcListing *self, UcId id);

/* The ids of the items, in order. The listing keeps them. */
const GArray *uc_listing_get_ids (UcListing *self);

/* NULL until the first refresh. */
const UcCatalog *uc_listing_get_catalog (UcListing *self);

/* That of the query, or "" if it has none. The listing keeps it. */
const char *uc_listing_get_collection_name (UcListing *self);

/* Free the array. Its strings last until the next refresh. */
GPtrArray *uc_listing_list_collection_names (UcListing *self);

/* Why the last refresh failed, or NULL. */
const GError *uc_listing_get_error (UcListing *self);
