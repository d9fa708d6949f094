#include "uc-archive-queue.h"

enum {
  N_LANES = UC_LANE_FILES + 1,
  POLL_INTERVAL_MS = 500,
};

typedef struct {
  GThreadPool *pool;
  UcArchive *archive; /* Only the lane's jobs touch it. */
} Lane;

struct _UcArchiveQueue {
  GObject parent_instance;

  UcArchiveFile *file;
  UcOpenMode mode;
  Lane lanes[N_LANES];
  int is_read_only; /* Atomic. */
  int n_working;
  int n_writing;
  int n_waiting;          /* Atomic. */
  GCancellable *patience; /* Ends the waits of work that has no cancellable of its own. */
  guint poll_source;
  gboolean is_polling;
  gboolean poll_again;
  UcArchiveStatus status;
  char *moved_path;
};

typedef struct {
  UcArchiveQueue *queue;
  UcArchiveFile *file;
  UcOpenMode mode;
  UcLane lane;
  GTask *task;
  UcWorkFunc func;
  GDestroyNotify free_result;
  UcId drafted; /* If it is not 0, the work writes nothing but this dungeon's draft. */
  gboolean is_quiet;
  gpointer result;
  GError *error;
  gboolean has_committed;
  GCancellable *waiting;
} Work;

typedef struct {
  UcArchiveFile *file;
  gboolean is_known;
  UcArchiveStatus status;
  char *moved_path;
} Poll;

enum { PROP_BUSY = 1, PROP_WAITING, PROP_PATH, N_PROPERTIES };
enum { CHANGED, DRAFTED, DISPLACED, REOPENED, RESCUED, N_SIGNALS };

static GParamSpec *properties[N_PROPERTIES];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (UcArchiveQueue, uc_archive_queue, G_TYPE_OBJECT)

static void poll_archive (UcArchiveQueue *self);
static gpointer run_poll (UcArchive *archive, gpointer data, GCancellable *cancellable,
                          GError **error);

static gboolean
may_write (const Work *work)
{
  return work->lane != UC_LANE_BROWSE && work->lane != UC_LANE_PREVIEW && work->func != run_poll;
}

/* The poll runs on the editing connection, so it finds the commits of all others, but not that
 * connection's own. Those are announced here, as narrowly as is known. */
static void
announce_work (UcArchiveQueue *self, const Work *work)
{
  if (work->lane == UC_LANE_EDIT && work->has_committed && work->drafted != 0)
    g_signal_emit (self, signals[DRAFTED], 0, work->drafted);
  else if (work->lane == UC_LANE_EDIT && work->has_committed && !work->is_quiet)
    g_signal_emit (self, signals[CHANGED], 0);
  else if (may_write (work) && (work->lane != UC_LANE_EDIT || work->error != NULL))
    poll_archive (self);
}

/* On the main thread, so that no object drops its last reference on a worker. */
static gboolean
complete_work (gpointer data)
{
  g_autofree Work *work = data;
  g_autoptr (UcArchiveQueue) self = work->queue;
  g_autoptr (GTask) task = work->task;
  g_autoptr (UcArchiveFile) file = work->file;

  for (char *notice; (notice = uc_archive_file_take_notice (file)) != NULL; g_free (notice))
    g_signal_emit (self, signals[RESCUED], 0, notice);
  if (work->error != NULL)
    g_task_return_error (task, work->error);
  else
    g_task_return_pointer (task, work->result, work->result != NULL ? work->free_result : NULL);

  announce_work (self, work);
  self->n_working--;
  if (may_write (work) && --self->n_writing == 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);

  return G_SOURCE_REMOVE;
}

static gboolean
notify_waiting (gpointer self)
{
  g_object_notify_by_pspec (self, properties[PROP_WAITING]);
  return G_SOURCE_REMOVE;
}

/* On a worker, whose work holds a reference to the queue. */
static void
on_wait (const char *name, gboolean begins, gpointer data)
{
  UcArchiveQueue *self = data;

  g_atomic_int_add (&self->n_waiting, begins ? 1 : -1);
  g_idle_add_full (G_PRIORITY_DEFAULT, notify_waiting, g_object_ref (self), g_object_unref);
}

static void
connect_lane (Lane *lane, Work *work)
{
  if (lane->archive != NULL && uc_archive_get_file (lane->archive) != work->file)
    g_clear_pointer (&lane->archive, uc_archive_close);
  if (lane->archive == NULL && work->lane != UC_LANE_FILES)
    lane->archive = uc_archive_open (work->file, work->mode, &work->error);
}

static guint
count_commits (const Lane *lane)
{
  return lane->archive != NULL ? uc_archive_count_commits (lane->archive) : 0;
}

static void
run_work (gpointer data, gpointer user_data)
{
  Work *work = data;
  Lane *lane = user_data;
  GCancellable *cancellable = g_task_get_cancellable (work->task);

  /* So that cancelling ends a wait for a lock too. */
  g_cancellable_push_current (work->waiting);
  if (!g_cancellable_set_error_if_cancelled (cancellable, &work->error))
    connect_lane (lane, work);
  if (work->error == NULL) {
    const guint n_commits = count_commits (lane);

    work->result =
      work->func (lane->archive, g_task_get_task_data (work->task), cancellable, &work->error);
    work->has_committed = count_commits (lane) != n_commits;
  }
  g_cancellable_pop_current (work->waiting);
  g_clear_object (&work->waiting);

  if (work->lane == UC_LANE_EDIT && lane->archive != NULL)
    g_atomic_int_set (&work->queue->is_read_only, uc_archive_is_read_only (lane->archive));
  g_idle_add_full (G_PRIORITY_DEFAULT, complete_work, work, NULL);
}

/* Takes a reference to the objects in @request. */
static void
queue_work (Work request)
{
  UcArchiveQueue *self = g_object_ref (request.queue);
  GCancellable *own = g_task_get_cancellable (request.task);

  uc_archive_file_ref (request.file);
  g_object_ref (request.task);
  request.waiting = g_object_ref (own != NULL ? own : self->patience);
  self->n_working++;
  if (may_write (&request) && self->n_writing++ == 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
  g_thread_pool_push (self->lanes[request.lane].pool, g_memdup2 (&request, sizeof request), NULL);
}

void
uc_archive_queue_run (UcArchiveQueue *self, UcLane lane, GTask *task, UcWorkFunc func,
                      GDestroyNotify free_result)
{
  g_return_if_fail (UC_IS_ARCHIVE_QUEUE (self));

  queue_work ((Work){ self, self->file, UC_OPEN_EXISTING, lane, task, func, free_result });
}

void
uc_archive_queue_run_quietly (UcArchiveQueue *self, GTask *task, UcWorkFunc func)
{
  g_return_if_fail (UC_IS_ARCHIVE_QUEUE (self));

  queue_work (
    (Work){ self, self->file, UC_OPEN_EXISTING, UC_LANE_EDIT, task, func, .is_quiet = TRUE });
}

void
uc_archive_queue_run_draft (UcArchiveQueue *self, UcId id, GTask *task, UcWorkFunc func)
{
  g_return_if_fail (UC_IS_ARCHIVE_QUEUE (self));

  queue_work (
    (Work){ self, self->file, UC_OPEN_EXISTING, UC_LANE_EDIT, task, func, .drafted = id });
}

static void
poll_free (gpointer data)
{
  g_autofree Poll *poll = data;

  uc_archive_file_unref (poll->file);
  g_free (poll->moved_path);
}

static gpointer
run_poll (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  Poll *poll = data;

  poll->is_known = uc_archive_poll (archive, &poll->status);
  if (poll->status.path_state != UC_PATH_SAME_ARCHIVE)
    poll->moved_path = uc_archive_file_find_moved (poll->file);
  return NULL;
}

static void
set_status (UcArchiveQueue *self, UcArchiveStatus status, const char *moved_path)
{
  const gboolean differs =
    status.path_state != self->status.path_state || g_strcmp0 (moved_path, self->moved_path) != 0;

  self->status = status;
  g_free (self->moved_path);
  self->moved_path = g_strdup (moved_path);
  if (differs)
    g_signal_emit (self, signals[DISPLACED], 0);
}

static void
take_poll (UcArchiveQueue *self, const Poll *poll)
{
  const UcArchiveStatus last = self->status;
  UcArchiveStatus status = poll->status;

  /* What happens to the file while it is away is told when it is back. */
  if (status.path_state != UC_PATH_SAME_ARCHIVE)
    status.generation = last.generation;
  set_status (self, status, poll->moved_path);
  if (status.path_state != UC_PATH_SAME_ARCHIVE)
    return;

  if (status.generation != last.generation)
    g_signal_emit (self, signals[REOPENED], 0, UC_REOPENED_COPY);
  else if (last.path_state != UC_PATH_SAME_ARCHIVE)
    g_signal_emit (self, signals[REOPENED], 0, UC_REOPENED_BACK);
  if (memcmp (&status, &last, sizeof status) != 0)
    g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_polled (GObject *source, GAsyncResult *result, gpointer user_data)
{
  UcArchiveQueue *self = UC_ARCHIVE_QUEUE (source);
  const Poll *poll = g_task_get_task_data (G_TASK (result));

  self->is_polling = FALSE;
  if (self->poll_again)
    poll_archive (self);
  if (poll->is_known && poll->file == self->file)
    take_poll (self, poll);
}

static void
poll_archive (UcArchiveQueue *self)
{
  g_autoptr (GTask) task = NULL;

  self->poll_again = self->is_polling;
  if (self->is_polling || self->poll_source == 0)
    return;

  self->is_polling = TRUE;
  task = g_task_new (self, NULL, on_polled, NULL);
  g_task_set_task_data (
    task, g_memdup2 (&(Poll){ uc_archive_file_ref (self->file) }, sizeof (Poll)), poll_free);
  uc_archive_queue_run (self, UC_LANE_EDIT, task, run_poll, NULL);
}

static gboolean
on_poll_due (gpointer data)
{
  poll_archive (data);
  return G_SOURCE_CONTINUE;
}

/* A lane connects for its first work, whatever that is. */
/* Without this first look, the first poll would take the archive for changed. */
static gpointer
run_opening (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  return run_poll (archive, data, cancellable, error);
}

void
uc_archive_queue_open_async (UcArchiveQueue *self, const char *path, GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_return_if_fail (UC_IS_ARCHIVE_QUEUE (self));

  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);
  UcArchiveFile *file =
    path != NULL ? uc_archive_file_new (path) : uc_archive_file_ref (self->file);

  if (path != NULL)
    uc_archive_file_watch_waits (file, on_wait, self);
  g_task_set_task_data (task, g_memdup2 (&(Poll){ file }, sizeof (Poll)), poll_free);
  queue_work ((Work){ self, file, path != NULL ? UC_OPEN_EXISTING : self->mode, UC_LANE_EDIT, task,
                      run_opening });
}

gboolean
uc_archive_queue_open_finish (UcArchiveQueue *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (self), FALSE);

  const gboolean opened = !g_task_had_error (G_TASK (result));
  const Poll *poll = g_task_get_task_data (G_TASK (result));

  g_task_propagate_pointer (G_TASK (result), error);
  if (!opened)
    return FALSE;

  uc_archive_file_unref (self->file);
  self->file = uc_archive_file_ref (poll->file);
  set_status (self,
              (UcArchiveStatus){ UC_PATH_SAME_ARCHIVE, poll->status.n_changes,
                                 uc_archive_file_get_generation (self->file) },
              NULL);
  if (self->poll_source == 0) {
    self->poll_source = g_timeout_add (POLL_INTERVAL_MS, on_poll_due, self);
    return TRUE;
  }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PATH]);
  g_signal_emit (self, signals[REOPENED], 0, UC_REOPENED_SWITCHED);
  g_signal_emit (self, signals[CHANGED], 0);
  return TRUE;
}

const char *
uc_archive_queue_get_path (UcArchiveQueue *self)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (self), NULL);

  return uc_archive_file_get_path (self->file);
}

UcArchiveFile *
uc_archive_queue_get_file (UcArchiveQueue *self)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (self), NULL);

  return self->file;
}

UcGeneration
uc_archive_queue_get_generation (UcArchiveQueue *self)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (self), 0);

  return self->status.generation;
}

UcPathState
uc_archive_queue_get_path_state (UcArchiveQueue *self)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (self), 0);

  return self->status.path_state;
}

const char *
uc_archive_queue_get_moved_path (UcArchiveQueue *self)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (self), NULL);

  return self->moved_path;
}

gboolean
uc_archive_queue_is_read_only (UcArchiveQueue *self)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (self), FALSE);

  return g_atomic_int_get (&self->is_read_only);
}

gboolean
uc_archive_queue_is_busy (UcArchiveQueue *self)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (self), FALSE);

  return self->n_writing > 0;
}

gboolean
uc_archive_queue_is_waiting (UcArchiveQueue *self)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (self), FALSE);

  return g_atomic_int_get (&self->n_waiting) > 0;
}

void
uc_archive_queue_stop_waiting (UcArchiveQueue *self)
{
  g_return_if_fail (UC_IS_ARCHIVE_QUEUE (self));

  g_cancellable_cancel (self->patience);
  g_object_unref (self->patience);
  self->patience = g_cancellable_new ();
}

gboolean
uc_archive_queue_is_idle (UcArchiveQueue *self)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (self), FALSE);

  return self->n_working == 0;
}

static void
uc_archive_queue_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_BUSY)
    g_value_set_boolean (value, uc_archive_queue_is_busy (UC_ARCHIVE_QUEUE (object)));
  else if (id == PROP_WAITING)
    g_value_set_boolean (value, uc_archive_queue_is_waiting (UC_ARCHIVE_QUEUE (object)));
  else
    g_value_set_string (value, uc_archive_queue_get_path (UC_ARCHIVE_QUEUE (object)));
}

/* Every job holds a reference, so the lanes are idle by now. */
static void
uc_archive_queue_finalize (GObject *object)
{
  UcArchiveQueue *self = UC_ARCHIVE_QUEUE (object);

  g_clear_handle_id (&self->poll_source, g_source_remove);
  for (int i = 0; i < N_LANES; i++) {
    g_thread_pool_free (self->lanes[i].pool, FALSE, TRUE);
    g_clear_pointer (&self->lanes[i].archive, uc_archive_close);
  }
  uc_archive_file_unref (self->file);
  g_object_unref (self->patience);
  g_free (self->moved_path);

  G_OBJECT_CLASS (uc_archive_queue_parent_class)->finalize (object);
}

static void
uc_archive_queue_class_init (UcArchiveQueueClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = uc_archive_queue_get_property;
  object_class->finalize = uc_archive_queue_finalize;

  properties[PROP_BUSY] =
    g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_WAITING] =
    g_param_spec_boolean ("waiting", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PATH] =
    g_param_spec_string ("path", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
  signals[CHANGED] = g_signal_new ("changed", UC_TYPE_ARCHIVE_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[DRAFTED] = g_signal_new ("drafted", UC_TYPE_ARCHIVE_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT64);
  signals[DISPLACED] = g_signal_new ("displaced", UC_TYPE_ARCHIVE_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
  signals[REOPENED] = g_signal_new ("reopened", UC_TYPE_ARCHIVE_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[RESCUED] = g_signal_new ("rescued", UC_TYPE_ARCHIVE_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
uc_archive_queue_init (UcArchiveQueue *self)
{
  self->patience = g_cancellable_new ();
  for (int i = 0; i < N_LANES; i++)
    self->lanes[i].pool = g_thread_pool_new (run_work, &self->lanes[i], 1, FALSE, NULL);
}

UcArchiveQueue *
uc_archive_queue_new (const char *path, UcOpenMode mode)
{
  UcArchiveQueue *self = g_object_new (UC_TYPE_ARCHIVE_QUEUE, NULL);

  self->mode = mode;
  self->file = uc_archive_file_new (path);
  uc_archive_file_watch_waits (self->file, on_wait, self);
  return self;
}
