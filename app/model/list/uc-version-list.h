/* The saved versions of one dungeon, newest first, as a list that follows the archive.
 *
 * Signals: "refreshed", when the versions or the error are new. */

#pragma once

#include "uc-archive-queue.h"
#include "uc-versions.h"

/* Past this size, the history is worth thinning out. */
enum { UC_LARGE_HISTORY_BYTES = 20 * 1000 * 1000 };

#define UC_TYPE_VERSION_ITEM (uc_version_item_get_type ())
G_DECLARE_FINAL_TYPE (UcVersionItem, uc_version_item, UC, VERSION_ITEM, GObject)

const UcVersion *uc_version_item_get_version (UcVersionItem *self);

#define UC_TYPE_VERSION_LIST (uc_version_list_get_type ())
G_DECLARE_FINAL_TYPE (UcVersionList, uc_version_list, UC, VERSION_LIST, GObject)

UcVersionList *uc_version_list_new (UcArchiveQueue *queue, UcId dungeon);

/* A list of UcVersionItem, which @self keeps. */
GListModel *uc_version_list_get_items (UcVersionList *self);

/* Why the last refresh failed, or NULL. */
const GError *uc_version_list_get_error (UcVersionList *self);

/* About what the earlier versions take together. */
gint64 uc_version_list_count_bytes (UcVersionList *self);

/* The ids of the oldest versions, without which the history would take half of
 * UC_LARGE_HISTORY_BYTES. The newest earlier version is never among them. Unref it. */
GArray *uc_version_list_list_oldest (UcVersionList *self);
