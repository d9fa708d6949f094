/* An archive as the main thread sees it: work is queued for a worker, and never waited for.
 *
 * Properties: "busy", "waiting", "path".
 * Signals:
 *   "changed": anything in the archive may have changed, by this process or another.
 *   "drafted" (UcId): only the draft of this dungeon has changed, and we changed it.
 *   "displaced": the state of the path, or the file's new path, has changed.
 *   "reopened" (UcReopening): what was known of the archive may no longer hold, and an id may now
 *     be another dungeon's. "changed" follows.
 *   "rescued" (const char *): copies were kept after a crash, and this tells the user where. */

#pragma once

#include "uc-connection.h"

/* Each lane has a thread and a connection of its own, and runs its jobs in order. */
typedef enum {
  UC_LANE_EDIT,     /* Loading, saving and organising: what must keep its order. */
  UC_LANE_BROWSE,   /* The list, which stays alive while a write waits for a lock. */
  UC_LANE_PREVIEW,  /* Thumbnails, which may have to search. */
  UC_LANE_TRANSFER, /* Imports, exports and backups. */
  UC_LANE_FILES,    /* Has no connection, so that work can be exported when the archive fails. */
} UcLane;

typedef enum {
  UC_REOPENED_BACK,     /* The file is at its path again. */
  UC_REOPENED_COPY,     /* Another copy of the archive has taken its place. */
  UC_REOPENED_SWITCHED, /* By uc_archive_queue_open_async(). */
} UcReopening;

/* Runs on a worker with the task's data. Its result counts unless it sets an error. */
typedef gpointer (*UcWorkFunc) (UcArchive *archive, gpointer data, GCancellable *cancellable,
                                GError **error);

#define UC_TYPE_ARCHIVE_QUEUE (uc_archive_queue_get_type ())
G_DECLARE_FINAL_TYPE (UcArchiveQueue, uc_archive_queue, UC, ARCHIVE_QUEUE, GObject)

UcArchiveQueue *uc_archive_queue_new (const char *path, UcOpenMode mode);

/* Without a @path, it opens or creates the queue's archive. Queue no other work before that has
 * succeeded. Later, it goes on with whatever archive is at @path, which may be the present path. If
 * that fails, nothing changes. Work that was queued before is not done on the new archive. */
void uc_archive_queue_open_async (UcArchiveQueue *self, const char *path,
                                  GAsyncReadyCallback callback, gpointer user_data);
gboolean uc_archive_queue_open_finish (UcArchiveQueue *self, GAsyncResult *result, GError **error);

const char *uc_archive_queue_get_path (UcArchiveQueue *self);
UcArchiveFile *uc_archive_queue_get_file (UcArchiveQueue *self);

/* The one that the main thread knows of. It changes just before "reopened". */
UcGeneration uc_archive_queue_get_generation (UcArchiveQueue *self);

/* What the path held when it was last looked at, which is twice a second. If that is not the
 * archive, the file may have a new path; NULL if it has none. */
UcPathState uc_archive_queue_get_path_state (UcArchiveQueue *self);
const char *uc_archive_queue_get_moved_path (UcArchiveQueue *self);

gboolean uc_archive_queue_is_read_only (UcArchiveQueue *self);

/* Whether work that may write is queued or running. */
gboolean uc_archive_queue_is_busy (UcArchiveQueue *self);

/* Whether some work has been waiting for the archive's lock for longer than a moment. */
gboolean uc_archive_queue_is_waiting (UcArchiveQueue *self);

/* The work that is queued now fails where it would wait, unless it has a cancellable of its own. */
void uc_archive_queue_stop_waiting (UcArchiveQueue *self);

/* Whether no work at all is, so that what was asked of the archive has been answered. */
gboolean uc_archive_queue_is_idle (UcArchiveQueue *self);

/* Queues @func, and returns its result or error through @task on the main thread. */
void uc_archive_queue_run (UcArchiveQueue *self, UcLane lane, GTask *task, UcWorkFunc func,
                           GDestroyNotify free_result);

/* The same on UC_LANE_EDIT, for work whose writes concern nobody else. It causes no signal. */
void uc_archive_queue_run_quietly (UcArchiveQueue *self, GTask *task, UcWorkFunc func);

/* The same on UC_LANE_EDIT, for work that changes nothing but the draft of dungeon @id. It causes
 * "drafted" in place of "changed". */
void uc_archive_queue_run_draft (UcArchiveQueue *self, UcId id, GTask *task, UcWorkFunc func);
