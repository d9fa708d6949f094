#include "uc-workspace.h"

#include "uc-error.h"

#define RUN_KEY "uc-run"

enum { MAX_UNDO_DEPTH = 100, MAX_HOLD_MS = 1000 };

/* What is kept with each job. */
typedef struct {
  UcJobInfo info;
  guint n_inputs; /* When it last started. */
} Run;

struct _UcWorkspace {
  GObject parent_instance;

  UcArchiveQueue *queue;
  UcBudget *budget;
  GPtrArray *documents;
  UcDocument *shown; /* One of them, or NULL. */
  GError *error;
  UcId wanted; /* Loading, or failed to load. */
  UcIntent intent;
  GCancellable *loading; /* NULL unless one is. */
  UcEditor *editor;
  UcPlayController *play_controller;
  gboolean shows_route;
  const UcProblem *listed_problem;
  const UcProblem *shown_problem;
  UcSecrecy announced_secrecy;

  GQueue waiting_jobs;
  GQueue long_jobs;   /* Unowned: an unfinished job is kept by its lane, or as a waiting one. */
  GQueue undo_offers; /* The latest first. */

  guint n_inputs;
  UcInput last_input;
  gint64 keys_held_until;
};

enum { PROP_SHOW_ROUTE = 1, PROP_SECRECY, PROP_CAN_UNDO, PROP_SHOWN_PROBLEM, N_PROPERTIES };
enum { OPENED, STATUS_CHANGED, DAMAGED, JOB_STARTED, JOB_FINISHED, N_SIGNALS };

static GParamSpec *properties[N_PROPERTIES];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (UcWorkspace, uc_workspace, G_TYPE_OBJECT)

/* A conflict whose draft is safe can wait until its dungeon is opened again. */
static gboolean
needs_attention (UcDocumentSync *sync)
{
  const GError *failure = uc_document_sync_get_failure (sync);

  return failure != NULL && (!g_error_matches (failure, UC_ERROR, UC_ERROR_CONFLICT) ||
                             uc_document_sync_is_unwritten (sync));
}

static gboolean
is_worth_keeping (UcDocument *document)
{
  UcDocumentSync *sync = uc_document_get_sync (document);

  return uc_document_sync_is_unwritten (sync) || uc_document_sync_is_writing (sync) ||
         needs_attention (sync) ||
         (!uc_document_sync_is_gone (sync) &&
          (uc_document_can_undo (document) || uc_document_can_redo (document)));
}

static void
show (UcWorkspace *self, UcDocument *document)
{
  g_autoptr (UcDocument) previous = self->shown != NULL ? g_object_ref (self->shown) : NULL;

  if (document != previous && document != NULL)
    uc_document_set_shown (document, TRUE);
  self->shown = document;
  if (document != NULL)
    self->wanted = 0;
  self->keys_held_until = 0;
  uc_editor_set_document (self->editor, document);
  g_signal_emit (self, signals[OPENED], 0, self->intent);
  if (document != previous && previous != NULL)
    uc_document_set_shown (previous, FALSE);

  for (guint i = self->documents->len; i-- > 0;)
    if (self->documents->pdata[i] != document && !is_worth_keeping (self->documents->pdata[i]))
      g_ptr_array_remove_index (self->documents, i);
  g_signal_emit (self, signals[STATUS_CHANGED], 0);
}

static UcDocumentSync *
find_sync (UcWorkspace *self, gboolean (*matches) (UcDocumentSync *sync))
{
  for (guint i = 0; i < self->documents->len; i++)
    if (matches (uc_document_get_sync (self->documents->pdata[i])))
      return uc_document_get_sync (self->documents->pdata[i]);
  return NULL;
}

static void
start_waiting_jobs (UcWorkspace *self)
{
  while (!g_queue_is_empty (&self->waiting_jobs) &&
         find_sync (self, uc_document_sync_is_writing) == NULL) {
    g_autoptr (UcJob) job = g_queue_pop_head (&self->waiting_jobs);

    uc_job_start (job, self->queue);
  }
}

static Run *
get_run (UcJob *job)
{
  return g_object_get_data (G_OBJECT (job), RUN_KEY);
}

const UcJobInfo *
uc_workspace_describe_job (UcJob *job)
{
  g_return_val_if_fail (UC_IS_JOB (job), NULL);

  return &get_run (job)->info;
}

gboolean
uc_workspace_can_retry (UcJob *job)
{
  return !g_error_matches (uc_job_get_error (job), UC_ERROR, UC_ERROR_INVALID) &&
         !g_error_matches (uc_job_get_error (job), UC_ERROR, UC_ERROR_STALE);
}

void
uc_workspace_retry (UcWorkspace *self, UcJob *job)
{
  g_return_if_fail (UC_IS_WORKSPACE (self));

  get_run (job)->n_inputs = self->n_inputs;
  if (get_run (job)->info.activity != NULL)
    g_queue_push_tail (&self->long_jobs, job);
  g_signal_emit (self, signals[JOB_STARTED], 0, job);

  if (uc_job_uses_archive (job)) {
    g_queue_push_tail (&self->waiting_jobs, g_object_ref (job));
    uc_workspace_flush (self);
    start_waiting_jobs (self);
  } else {
    uc_job_start (job, self->queue);
  }
}

static void
on_job_finished (UcWorkspace *self, UcJob *job)
{
  g_queue_remove (&self->long_jobs, job);
  if (get_run (job)->info.succeeded != NULL && uc_job_get_error (job) == NULL)
    get_run (job)->info.succeeded (self, job);
  g_signal_emit (self, signals[JOB_FINISHED], 0, job);
}

UcJob *
uc_workspace_run (UcWorkspace *self, UcJob *job, UcJobInfo info)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), NULL);

  g_object_set_data_full (G_OBJECT (job), RUN_KEY, g_memdup2 (&(Run){ info }, sizeof (Run)),
                          g_free);
  g_signal_connect_object (job, "finished", G_CALLBACK (on_job_finished), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  uc_workspace_retry (self, job);
  g_object_unref (job);
  return job;
}

UcJob *
uc_workspace_get_long_job (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), NULL);

  return g_queue_peek_head (&self->long_jobs);
}

static void
notify_undo (UcWorkspace *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_UNDO]);
}

void
uc_workspace_push_undo (UcWorkspace *self, UcOffer *undo)
{
  g_return_if_fail (UC_IS_WORKSPACE (self));

  g_queue_push_head (&self->undo_offers, g_object_ref (undo));
  if (self->undo_offers.length > MAX_UNDO_DEPTH)
    g_object_unref (g_queue_pop_tail (&self->undo_offers));
  g_signal_connect_object (undo, "notify::enabled", G_CALLBACK (notify_undo), self,
                           G_CONNECT_SWAPPED);
  notify_undo (self);
}

void
uc_workspace_clear_undo (UcWorkspace *self)
{
  g_return_if_fail (UC_IS_WORKSPACE (self));

  if (g_queue_is_empty (&self->undo_offers))
    return;
  g_queue_clear_full (&self->undo_offers, g_object_unref);
  notify_undo (self);
}

UcOffer *
uc_workspace_peek_undo (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), NULL);

  for (const GList *link = self->undo_offers.head; link != NULL; link = link->next)
    if (g_action_get_enabled (G_ACTION (link->data)))
      return link->data;
  return NULL;
}

static void
stop_loading (UcWorkspace *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static void
stay_with_shown (UcWorkspace *self)
{
  if (self->loading == NULL)
    return;
  stop_loading (self);
  self->wanted = 0;
  g_signal_emit (self, signals[STATUS_CHANGED], 0);
}

static void
on_document_edited (UcWorkspace *self)
{
  stay_with_shown (self);
  uc_workspace_clear_undo (self);
}

static void
announce_secrecy (UcWorkspace *self)
{
  if (self->announced_secrecy == uc_workspace_get_secrecy (self))
    return;
  self->announced_secrecy = uc_workspace_get_secrecy (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SECRECY]);
}

const UcProblem *
uc_workspace_get_problem (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), NULL);

  return self->listed_problem;
}

const UcProblem *
uc_workspace_get_shown_problem (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), NULL);

  return self->shown_problem;
}

void
uc_workspace_set_problems (UcWorkspace *self, const UcProblem *listed, const UcProblem *shown)
{
  g_return_if_fail (UC_IS_WORKSPACE (self));

  self->listed_problem = listed;
  if (self->shown_problem == shown)
    return;
  self->shown_problem = shown;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWN_PROBLEM]);
}

UcSecrecy
uc_workspace_get_secrecy (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), UC_HIDE_NOTHING);

  if (uc_play_controller_get_seen (self->play_controller) != NULL)
    return UC_HIDE_MAPS;
  return self->shows_route && !uc_workspace_is_playing (self) ? UC_HIDE_NOTHING : UC_HIDE_ANSWERS;
}

gboolean
uc_workspace_note_input (UcWorkspace *self, UcInput input)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), FALSE);

  if (input == UC_INPUT_KEY && g_get_monotonic_time () < self->keys_held_until)
    return FALSE;
  self->n_inputs++;
  self->last_input = input;
  if (self->intent == UC_INTENT_NEW || self->intent == UC_INTENT_IMPORTED)
    stay_with_shown (self);
  self->intent = UC_INTENT_BROWSE;
  return TRUE;
}

UcInput
uc_workspace_get_last_input (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), UC_INPUT_KEY);

  return self->last_input;
}

gboolean
uc_workspace_has_input_since (UcWorkspace *self, UcJob *job)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), FALSE);

  return self->n_inputs != get_run (job)->n_inputs;
}

void
uc_workspace_hold_keys (UcWorkspace *self)
{
  g_return_if_fail (UC_IS_WORKSPACE (self));

  self->keys_held_until = g_get_monotonic_time () + MAX_HOLD_MS * G_TIME_SPAN_MILLISECOND;
}

guint
uc_workspace_count_inputs (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), 0);

  return self->n_inputs;
}

static void
on_status_changed (UcWorkspace *self, UcDocument *document)
{
  start_waiting_jobs (self);
  if (document == self->shown && self->wanted == 0 &&
      uc_document_sync_is_gone (uc_document_get_sync (document)) && !is_worth_keeping (document))
    uc_workspace_open (self, 0, UC_INTENT_BROWSE);
  else
    g_signal_emit (self, signals[STATUS_CHANGED], 0);
}

static gpointer
load (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  return uc_archive_load (archive, *(const UcId *) data, error);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  UcWorkspace *self = UC_WORKSPACE (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (UcRecord) record = g_task_propagate_pointer (G_TASK (result), &error);
  UcDocument *document;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&self->loading);
  if (record == NULL) {
    self->error = g_steal_pointer (&error);
    show (self, NULL);
    return;
  }

  document = uc_document_new (self->queue, self->budget, record);
  g_ptr_array_add (self->documents, document);
  g_signal_connect_object (document, "status-changed", G_CALLBACK (on_status_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "edited", G_CALLBACK (on_document_edited), self,
                           G_CONNECT_SWAPPED);
  show (self, document);
  if (record->damage != NULL)
    g_signal_emit (self, signals[DAMAGED], 0, record->damage);
}

/* The id of a dungeon that is gone may be another's in this copy of the archive. */
static UcId
get_id (UcDocument *document)
{
  UcDocumentSync *sync = uc_document_get_sync (document);

  return uc_document_sync_is_gone (sync) ? 0 : uc_document_sync_get_id (sync);
}

static UcDocument *
find_document (UcWorkspace *self, UcId id)
{
  for (guint i = 0; i < self->documents->len && id != 0; i++)
    if (get_id (self->documents->pdata[i]) == id)
      return self->documents->pdata[i];
  return NULL;
}

void
uc_workspace_open (UcWorkspace *self, UcId id, UcIntent intent)
{
  g_return_if_fail (UC_IS_WORKSPACE (self));

  UcDocument *document = find_document (self, id);
  g_autoptr (GTask) task = NULL;

  stop_loading (self);
  g_clear_error (&self->error);
  self->wanted = id;
  self->intent = intent;
  if (document != NULL || id == 0) {
    show (self, document);
    return;
  }

  self->loading = g_cancellable_new ();
  task = g_task_new (self, self->loading, on_loaded, NULL);
  g_task_set_task_data (task, g_memdup2 (&id, sizeof id), g_free);
  uc_archive_queue_run (self->queue, UC_LANE_EDIT, task, load, (GDestroyNotify) uc_record_free);
  g_signal_emit (self, signals[STATUS_CHANGED], 0);
}

/* A draft that is out of sight can vanish too. */
static void
on_queue_changed (UcWorkspace *self)
{
  for (guint i = 0; i < self->documents->len; i++) {
    UcDocumentSync *sync = uc_document_get_sync (self->documents->pdata[i]);

    if (self->documents->pdata[i] == self->shown || uc_document_sync_is_modified (sync))
      uc_document_sync_check (sync);
  }
}

static void
on_queue_reopened (UcWorkspace *self, UcReopening reopening)
{
  g_autoptr (GPtrArray) documents =
    g_ptr_array_copy (self->documents, (GCopyFunc) (GCallback) g_object_ref, NULL);

  uc_workspace_clear_undo (self);
  for (guint i = 0; i < documents->len; i++)
    uc_document_sync_resume (uc_document_get_sync (documents->pdata[i]),
                             reopening == UC_REOPENED_SWITCHED);
  if (self->error != NULL)
    uc_workspace_open (self, reopening == UC_REOPENED_SWITCHED ? 0 : self->wanted,
                       UC_INTENT_BROWSE);
}

UcArchiveQueue *
uc_workspace_get_queue (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), NULL);

  return self->queue;
}

const char *
uc_workspace_get_path (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), NULL);

  return uc_archive_queue_get_path (self->queue);
}

UcGeneration
uc_workspace_get_generation (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), 0);

  return uc_archive_queue_get_generation (self->queue);
}

UcEditor *
uc_workspace_get_editor (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), NULL);

  return self->editor;
}

UcPlayController *
uc_workspace_get_play_controller (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), NULL);

  return self->play_controller;
}

gboolean
uc_workspace_is_playing (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), FALSE);

  return uc_play_controller_get_game (self->play_controller) != NULL;
}

UcDocument *
uc_workspace_settle_document (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), NULL);

  uc_editor_end (self->editor);
  return self->shown;
}

UcDocument *
uc_workspace_get_document (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), NULL);

  return self->shown;
}

const GError *
uc_workspace_get_error (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), NULL);

  return self->error;
}

UcId
uc_workspace_get_id (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), 0);

  if (self->wanted != 0 || self->shown == NULL)
    return self->wanted;
  return get_id (self->shown);
}

gboolean
uc_workspace_shows_stored (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), FALSE);

  return self->wanted == 0 && uc_workspace_get_id (self) != 0;
}

UcDocumentSync *
uc_workspace_find_failed (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), NULL);

  UcDocumentSync *shown = self->shown != NULL ? uc_document_get_sync (self->shown) : NULL;

  return shown != NULL && uc_document_sync_get_failure (shown) != NULL
           ? shown
           : find_sync (self, needs_attention);
}

UcDocumentSync *
uc_workspace_find_unwritten (UcWorkspace *self)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (self), NULL);

  return find_sync (self, uc_document_sync_is_unwritten);
}

void
uc_workspace_flush (UcWorkspace *self)
{
  g_return_if_fail (UC_IS_WORKSPACE (self));

  for (guint i = 0; i < self->documents->len; i++)
    uc_document_sync_flush (uc_document_get_sync (self->documents->pdata[i]));
}

static void
uc_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  UcWorkspace *self = UC_WORKSPACE (object);

  if (id == PROP_SECRECY)
    g_value_set_uint (value, uc_workspace_get_secrecy (self));
  else if (id == PROP_SHOWN_PROBLEM)
    g_value_set_pointer (value, (gpointer) self->shown_problem);
  else if (id == PROP_CAN_UNDO)
    g_value_set_boolean (value, uc_workspace_peek_undo (self) != NULL);
  else
    g_value_set_boolean (value, self->shows_route);
}

static void
uc_workspace_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  UC_WORKSPACE (object)->shows_route = g_value_get_boolean (value);
  announce_secrecy (UC_WORKSPACE (object));
}

static void
uc_workspace_finalize (GObject *object)
{
  UcWorkspace *self = UC_WORKSPACE (object);

  g_clear_object (&self->play_controller);
  g_clear_object (&self->editor);
  g_ptr_array_unref (self->documents);
  g_queue_clear (&self->long_jobs);
  g_queue_clear_full (&self->undo_offers, g_object_unref);
  g_queue_clear_full (&self->waiting_jobs, g_object_unref);
  uc_budget_unref (self->budget);
  g_clear_object (&self->queue);
  g_clear_object (&self->loading);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (uc_workspace_parent_class)->finalize (object);
}

static void
uc_workspace_class_init (UcWorkspaceClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = uc_workspace_get_property;
  object_class->set_property = uc_workspace_set_property;
  object_class->finalize = uc_workspace_finalize;

  properties[PROP_SHOW_ROUTE] =
    g_param_spec_boolean ("show-route", NULL, NULL, TRUE, flags | G_PARAM_WRITABLE);
  properties[PROP_SECRECY] = g_param_spec_uint ("secrecy", NULL, NULL, 0, UC_HIDE_MAPS, 0, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_SHOWN_PROBLEM] = g_param_spec_pointer ("shown-problem", NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  signals[OPENED] = g_signal_new ("opened", UC_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[STATUS_CHANGED] = g_signal_new ("status-changed", UC_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[DAMAGED] = g_signal_new ("damaged", UC_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
  signals[JOB_STARTED] = g_signal_new ("job-started", UC_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 1, UC_TYPE_JOB);
  signals[JOB_FINISHED] = g_signal_new ("job-finished", UC_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, UC_TYPE_JOB);
}

static void
uc_workspace_init (UcWorkspace *self)
{
  self->budget = uc_budget_new (UC_UNDO_BUDGET);
  self->documents = g_ptr_array_new_with_free_func (g_object_unref);
  self->shows_route = TRUE;
  self->editor = uc_editor_new ();
  /* First, so that whatever else follows the editor finds a game of the present dungeon. */
  self->play_controller = uc_play_controller_new (self->editor);
  g_signal_connect_object (self->play_controller, "changed", G_CALLBACK (announce_secrecy), self,
                           G_CONNECT_SWAPPED);
}

UcWorkspace *
uc_workspace_new (const char *path, UcOpenMode mode)
{
  UcWorkspace *self = g_object_new (UC_TYPE_WORKSPACE, NULL);

  self->queue = uc_archive_queue_new (path, mode);
  g_signal_connect_object (self->queue, "changed", G_CALLBACK (on_queue_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->queue, "reopened", G_CALLBACK (on_queue_reopened), self,
                           G_CONNECT_SWAPPED);
  return self;
}
