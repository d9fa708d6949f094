/* An archive as the main thread sees it: work is queued for a worker, and never waited for.
 *
 * Properties: "busy", "path".
 * Signals:
 *   "changed": after a commit by this process or another.
 *   "displaced": uc_store_get_path_state() or uc_store_get_moved_path() has changed.
 *   "reopened" (UcReopening): what was known of the archive may no longer hold, and an id may now
 *     be another dungeon's. "changed" follows. */

#pragma once

#include "uc-archive.h"

/* Each lane has a thread and a connection of its own, and runs its jobs in order. */
typedef enum {
  UC_LANE_EDIT,     /* Loading, saving and organising: what must keep its order. */
  UC_LANE_BROWSE,   /* The list, which stays alive while a write waits for a lock. */
  UC_LANE_PREVIEW,  /* Thumbnails, which may have to search. */
  UC_LANE_TRANSFER, /* Imports, exports and backups. */
  UC_LANE_RESCUE,   /* Has no connection, so that work can be exported when the archive fails. */
} UcLane;

typedef enum {
  UC_REOPENED_BACK,     /* The file is at its path again. */
  UC_REOPENED_COPY,     /* Another copy of the archive has taken its place. */
  UC_REOPENED_SWITCHED, /* By uc_store_switch_async(). */
} UcReopening;

/* Runs on a worker with the task's data. Its result counts unless it sets an error. */
typedef gpointer (*UcWorkFunc) (UcArchive *archive, gpointer data, GCancellable *cancellable,
                                GError **error);

#define UC_TYPE_STORE (uc_store_get_type ())
G_DECLARE_FINAL_TYPE (UcStore, uc_store, UC, STORE, GObject)

UcStore *uc_store_new (const char *path, UcOpenMode mode);

/* Opens or creates the archive. Queue no other work before this has succeeded. */
void uc_store_open_async (UcStore *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean uc_store_open_finish (UcStore *self, GAsyncResult *result, GError **error);

/* Goes on with whatever archive is at @path, which may be the present path. If that fails, nothing
 * changes. Work that was queued before it is not done on the new archive. */
void uc_store_switch_async (UcStore *self, const char *path, GAsyncReadyCallback callback,
                            gpointer user_data);
gboolean uc_store_switch_finish (UcStore *self, GAsyncResult *result, GError **error);

const char *uc_store_get_path (UcStore *self);
UcArchiveFile *uc_store_get_file (UcStore *self);

/* What the path held when it was last looked at, which is twice a second. If that is not the
 * archive, the file may have a new path; NULL if it has none. */
UcPathState uc_store_get_path_state (UcStore *self);
const char *uc_store_get_moved_path (UcStore *self);

gboolean uc_store_is_read_only (UcStore *self);

/* Whether work that may write is queued or running. */
gboolean uc_store_is_busy (UcStore *self);

/* Whether no work at all is, so that what was asked of the archive has been answered. */
gboolean uc_store_is_idle (UcStore *self);

/* Queues @func, and returns its result or error through @task on the main thread. */
void uc_store_run (UcStore *self, UcLane lane, GTask *task, UcWorkFunc func,
                   GDestroyNotify free_result);
