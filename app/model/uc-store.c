#include "uc-store.h"

enum {
  N_LANES = UC_LANE_RESCUE + 1,
  POLL_INTERVAL_MS = 500,
};

typedef struct {
  GThreadPool *pool;
  UcArchive *archive; /* Only the lane's jobs touch it. */
} Lane;

struct _UcStore {
  GObject parent_instance;

  char *path;
  UcOpenMode mode;
  Lane lanes[N_LANES];
  int is_read_only; /* Atomic. */
  int n_working;
  int n_writing;
  guint poll_source;
  gboolean is_polling;
  gboolean poll_again;
  gint64 data_version;
};

typedef struct {
  UcStore *store;
  UcLane lane;
  GTask *task;
  UcWorkFunc func;
  GDestroyNotify free_result;
  gpointer result;
  GError *error;
} Work;

enum { PROP_BUSY = 1, N_PROPERTIES };

static GParamSpec *properties[N_PROPERTIES];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (UcStore, uc_store, G_TYPE_OBJECT)

static void poll_archive (UcStore *self);

static gboolean
may_write (UcLane lane)
{
  return lane != UC_LANE_BROWSE && lane != UC_LANE_PREVIEW;
}

/* On the main thread, so that no object drops its last reference on a worker. */
static gboolean
complete_work (gpointer data)
{
  g_autofree Work *work = data;
  g_autoptr (UcStore) self = work->store;
  g_autoptr (GTask) task = work->task;

  if (work->error != NULL)
    g_task_return_error (task, work->error);
  else
    g_task_return_pointer (task, work->result, work->result != NULL ? work->free_result : NULL);

  self->n_working--;
  if (may_write (work->lane)) {
    poll_archive (self);
    if (--self->n_writing == 0)
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
  }

  return G_SOURCE_REMOVE;
}

static void
run_work (gpointer data, gpointer user_data)
{
  Work *work = data;
  Lane *lane = user_data;
  GCancellable *cancellable = g_task_get_cancellable (work->task);

  /* The file may have become writable since, and only a new connection would notice. */
  if (may_write (work->lane) && lane->archive != NULL && uc_archive_is_read_only (lane->archive))
    g_clear_pointer (&lane->archive, uc_archive_close);
  if (!g_cancellable_set_error_if_cancelled (cancellable, &work->error) && lane->archive == NULL &&
      work->lane != UC_LANE_RESCUE)
    lane->archive = uc_archive_open (
      work->store->path, work->lane == UC_LANE_EDIT ? work->store->mode : UC_OPEN_EXISTING,
      &work->error);
  if (work->error == NULL)
    work->result =
      work->func (lane->archive, g_task_get_task_data (work->task), cancellable, &work->error);
  if (work->lane == UC_LANE_EDIT && lane->archive != NULL)
    g_atomic_int_set (&work->store->is_read_only, uc_archive_is_read_only (lane->archive));
  g_idle_add_full (G_PRIORITY_DEFAULT, complete_work, work, NULL);
}

void
uc_store_run (UcStore *self, UcLane lane, GTask *task, UcWorkFunc func, GDestroyNotify free_result)
{
  Work *work = g_new (Work, 1);

  *work = (Work){ g_object_ref (self), lane, g_object_ref (task), func, free_result };
  self->n_working++;
  if (may_write (lane) && self->n_writing++ == 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
  g_thread_pool_push (self->lanes[lane].pool, work, NULL);
}

static gpointer
read_data_version (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  *(gint64 *) data = uc_archive_poll (archive);
  return NULL;
}

static void
on_polled (GObject *source, GAsyncResult *result, gpointer user_data)
{
  UcStore *self = UC_STORE (source);
  const gint64 version = *(const gint64 *) g_task_get_task_data (G_TASK (result));

  self->is_polling = FALSE;
  if (self->poll_again)
    poll_archive (self);
  if (version != 0 && version != self->data_version) {
    self->data_version = version;
    g_signal_emit (self, changed_signal, 0);
  }
}

/* The browsing connection never writes, so it sees our own commits just like anyone else's. */
static void
poll_archive (UcStore *self)
{
  g_autoptr (GTask) task = NULL;

  self->poll_again = self->is_polling;
  if (self->is_polling || self->poll_source == 0)
    return;

  self->is_polling = TRUE;
  task = g_task_new (self, NULL, on_polled, NULL);
  g_task_set_task_data (task, g_new0 (gint64, 1), g_free);
  uc_store_run (self, UC_LANE_BROWSE, task, read_data_version, NULL);
}

static gboolean
on_poll_due (gpointer data)
{
  poll_archive (data);
  return G_SOURCE_CONTINUE;
}

/* A lane connects for its first work, whatever that is. */
static gpointer
do_nothing (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  return NULL;
}

void
uc_store_open_async (UcStore *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);

  uc_store_run (self, UC_LANE_EDIT, task, do_nothing, NULL);
}

gboolean
uc_store_open_finish (UcStore *self, GAsyncResult *result, GError **error)
{
  const gboolean opened = !g_task_had_error (G_TASK (result));

  g_task_propagate_pointer (G_TASK (result), error);
  if (opened && self->poll_source == 0)
    self->poll_source = g_timeout_add (POLL_INTERVAL_MS, on_poll_due, self);
  return opened;
}

const char *
uc_store_get_path (UcStore *self)
{
  return self->path;
}

gboolean
uc_store_is_read_only (UcStore *self)
{
  return g_atomic_int_get (&self->is_read_only);
}

gboolean
uc_store_is_busy (UcStore *self)
{
  return self->n_writing > 0;
}

gboolean
uc_store_is_idle (UcStore *self)
{
  return self->n_working == 0;
}

static void
uc_store_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, uc_store_is_busy (UC_STORE (object)));
}

/* Every job holds a reference, so the lanes are idle by now. */
static void
uc_store_finalize (GObject *object)
{
  UcStore *self = UC_STORE (object);

  g_clear_handle_id (&self->poll_source, g_source_remove);
  for (int i = 0; i < N_LANES; i++) {
    g_thread_pool_free (self->lanes[i].pool, FALSE, TRUE);
    g_clear_pointer (&self->lanes[i].archive, uc_archive_close);
  }
  g_free (self->path);

  G_OBJECT_CLASS (uc_store_parent_class)->finalize (object);
}

static void
uc_store_class_init (UcStoreClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = uc_store_get_property;
  object_class->finalize = uc_store_finalize;

  properties[PROP_BUSY] =
    g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
  changed_signal =
    g_signal_new ("changed", UC_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
uc_store_init (UcStore *self)
{
  for (int i = 0; i < N_LANES; i++)
    self->lanes[i].pool = g_thread_pool_new (run_work, &self->lanes[i], 1, FALSE, NULL);
}

UcStore *
uc_store_new (const char *path, UcOpenMode mode)
{
  UcStore *self = g_object_new (UC_TYPE_STORE, NULL);

  self->mode = mode;
  self->path = g_canonicalize_filename (path, NULL);
  return self;
}
