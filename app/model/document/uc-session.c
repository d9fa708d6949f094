#include "uc-session.h"

#include "uc-document-private.h"
#include "uc-error.h"

struct _UcSession {
  GObject parent_instance;

  UcArchiveQueue *queue;
  UcBudget *budget;
  GPtrArray *documents;
  UcDocument *shown; /* One of them, or NULL. */
  GError *error;
  UcId wanted; /* Loading, or failed to load. */
  UcIntent intent;
  GCancellable *loading; /* NULL unless one is. */
  guint n_inputs;
  GQueue waiting_jobs;
  UcSecrecy secrecy;
};

enum { OPENED, STATUS_CHANGED, EDITED, DAMAGED, SECRECY_CHANGED, N_SIGNALS };

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (UcSession, uc_session, G_TYPE_OBJECT)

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
show (UcSession *self, UcDocument *document)
{
  g_autoptr (UcDocument) previous = self->shown != NULL ? g_object_ref (self->shown) : NULL;

  if (document != previous && document != NULL)
    uc_document_set_shown (document, TRUE);
  self->shown = document;
  if (document != NULL)
    self->wanted = 0;
  g_signal_emit (self, signals[OPENED], 0, self->intent);
  if (document != previous && previous != NULL)
    uc_document_set_shown (previous, FALSE);

  for (guint i = self->documents->len; i-- > 0;)
    if (self->documents->pdata[i] != document && !is_worth_keeping (self->documents->pdata[i]))
      g_ptr_array_remove_index (self->documents, i);
  g_signal_emit (self, signals[STATUS_CHANGED], 0);
}

static gboolean
is_writing (UcSession *self)
{
  for (guint i = 0; i < self->documents->len; i++)
    if (uc_document_sync_is_writing (uc_document_get_sync (self->documents->pdata[i])))
      return TRUE;
  return FALSE;
}

static void
start_waiting_jobs (UcSession *self)
{
  while (!g_queue_is_empty (&self->waiting_jobs) && !is_writing (self)) {
    g_autoptr (UcJob) job = g_queue_pop_head (&self->waiting_jobs);

    uc_job_start (job);
  }
}

void
uc_session_start_job (UcSession *self, UcJob *job)
{
  g_return_if_fail (UC_IS_SESSION (self));

  if (!uc_job_uses_archive (job)) {
    uc_job_start (job);
    return;
  }
  g_queue_push_tail (&self->waiting_jobs, g_object_ref (job));
  uc_session_flush (self);
  start_waiting_jobs (self);
}

static void
stop_loading (UcSession *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static void
stay_with_shown (UcSession *self)
{
  if (self->loading == NULL)
    return;
  stop_loading (self);
  self->wanted = 0;
  g_signal_emit (self, signals[STATUS_CHANGED], 0);
}

static void
on_document_edited (UcSession *self)
{
  stay_with_shown (self);
  g_signal_emit (self, signals[EDITED], 0);
}

void
uc_session_set_secrecy (UcSession *self, UcSecrecy secrecy)
{
  g_return_if_fail (UC_IS_SESSION (self));

  if (self->secrecy == secrecy)
    return;
  self->secrecy = secrecy;
  g_signal_emit (self, signals[SECRECY_CHANGED], 0);
}

UcSecrecy
uc_session_get_secrecy (UcSession *self)
{
  g_return_val_if_fail (UC_IS_SESSION (self), UC_HIDE_NOTHING);

  return self->secrecy;
}

void
uc_session_note_input (UcSession *self)
{
  g_return_if_fail (UC_IS_SESSION (self));

  self->n_inputs++;
  if (self->intent == UC_INTENT_NEW || self->intent == UC_INTENT_IMPORTED)
    stay_with_shown (self);
  self->intent = UC_INTENT_BROWSE;
}

guint
uc_session_count_inputs (UcSession *self)
{
  g_return_val_if_fail (UC_IS_SESSION (self), 0);

  return self->n_inputs;
}

static void
on_status_changed (UcSession *self, UcDocument *document)
{
  start_waiting_jobs (self);
  if (document == self->shown && self->wanted == 0 &&
      uc_document_sync_is_gone (uc_document_get_sync (document)) && !is_worth_keeping (document))
    uc_session_open (self, 0, UC_INTENT_BROWSE);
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
  UcSession *self = UC_SESSION (source);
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
find_document (UcSession *self, UcId id)
{
  for (guint i = 0; i < self->documents->len && id != 0; i++)
    if (get_id (self->documents->pdata[i]) == id)
      return self->documents->pdata[i];
  return NULL;
}

void
uc_session_open (UcSession *self, UcId id, UcIntent intent)
{
  g_return_if_fail (UC_IS_SESSION (self));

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
on_queue_changed (UcSession *self)
{
  for (guint i = 0; i < self->documents->len; i++) {
    UcDocumentSync *sync = uc_document_get_sync (self->documents->pdata[i]);

    if (self->documents->pdata[i] == self->shown || uc_document_sync_is_modified (sync))
      uc_document_sync_check (sync);
  }
}

static void
on_queue_reopened (UcSession *self, UcReopening reopening)
{
  g_autoptr (GPtrArray) documents =
    g_ptr_array_copy (self->documents, (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (guint i = 0; i < documents->len; i++)
    uc_document_sync_resume (uc_document_get_sync (documents->pdata[i]),
                             reopening == UC_REOPENED_SWITCHED);
  if (self->error != NULL)
    uc_session_open (self, reopening == UC_REOPENED_SWITCHED ? 0 : self->wanted, UC_INTENT_BROWSE);
}

UcArchiveQueue *
uc_session_get_queue (UcSession *self)
{
  g_return_val_if_fail (UC_IS_SESSION (self), NULL);

  return self->queue;
}

UcDocument *
uc_session_get_document (UcSession *self)
{
  g_return_val_if_fail (UC_IS_SESSION (self), NULL);

  return self->shown;
}

const GError *
uc_session_get_error (UcSession *self)
{
  g_return_val_if_fail (UC_IS_SESSION (self), NULL);

  return self->error;
}

UcId
uc_session_get_id (UcSession *self)
{
  g_return_val_if_fail (UC_IS_SESSION (self), 0);

  if (self->wanted != 0 || self->shown == NULL)
    return self->wanted;
  return get_id (self->shown);
}

gboolean
uc_session_shows_stored (UcSession *self)
{
  g_return_val_if_fail (UC_IS_SESSION (self), FALSE);

  return self->wanted == 0 && uc_session_get_id (self) != 0;
}

UcDocument *
uc_session_find_failed (UcSession *self)
{
  g_return_val_if_fail (UC_IS_SESSION (self), NULL);

  if (self->shown != NULL && uc_document_get_failure (self->shown) != NULL)
    return self->shown;

  for (guint i = 0; i < self->documents->len; i++)
    if (needs_attention (uc_document_get_sync (self->documents->pdata[i])))
      return self->documents->pdata[i];
  return NULL;
}

UcDocument *
uc_session_find_unwritten (UcSession *self)
{
  g_return_val_if_fail (UC_IS_SESSION (self), NULL);

  for (guint i = 0; i < self->documents->len; i++)
    if (uc_document_sync_is_unwritten (uc_document_get_sync (self->documents->pdata[i])))
      return self->documents->pdata[i];
  return NULL;
}

void
uc_session_flush (UcSession *self)
{
  g_return_if_fail (UC_IS_SESSION (self));

  for (guint i = 0; i < self->documents->len; i++)
    uc_document_sync_flush (uc_document_get_sync (self->documents->pdata[i]));
}

static void
uc_session_finalize (GObject *object)
{
  UcSession *self = UC_SESSION (object);

  g_ptr_array_unref (self->documents);
  g_queue_clear_full (&self->waiting_jobs, g_object_unref);
  uc_budget_unref (self->budget);
  g_clear_object (&self->queue);
  g_clear_object (&self->loading);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (uc_session_parent_class)->finalize (object);
}

static void
uc_session_class_init (UcSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_session_finalize;

  signals[OPENED] = g_signal_new ("opened", UC_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[STATUS_CHANGED] = g_signal_new ("status-changed", UC_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[EDITED] = g_signal_new ("edited", UC_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
  signals[DAMAGED] = g_signal_new ("damaged", UC_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
  signals[SECRECY_CHANGED] = g_signal_new ("secrecy-changed", UC_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0,
                                           NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
uc_session_init (UcSession *self)
{
  self->budget = uc_budget_new (UC_HISTORY_BUDGET);
  self->documents = g_ptr_array_new_with_free_func (g_object_unref);
}

UcSession *
uc_session_new (UcArchiveQueue *queue)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  UcSession *self = g_object_new (UC_TYPE_SESSION, NULL);

  self->queue = g_object_ref (queue);
  g_signal_connect_object (queue, "changed", G_CALLBACK (on_queue_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (queue, "reopened", G_CALLBACK (on_queue_reopened), self,
                           G_CONNECT_SWAPPED);
  return self;
}
