#include "uc-document-sync.h"

#include "uc-error.h"
#include "uc-sync-state.h"

#include <glib/gi18n-lib.h>

enum { DRAFT_DELAY_MS = 400, RETRY_DELAY_MS = 1000 };

struct _UcDocumentSync {
  GObject parent_instance;

  UcArchiveQueue *queue;
  UcSyncState state;

  GQueue requests;          /* UcSyncRequest */
  const UcSyncRequest *out; /* The one that is under way. */
  gboolean draft_is_due;
  gboolean retry_is_due;
  gboolean check_is_due;
  gboolean carries_over; /* If the next check finds the dungeon gone, it is saved as a new one. */
  guint draft_timer;
  guint retry_timer;
};

enum { CHANGED, REPLACED, DONE, N_SIGNALS };

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (UcDocumentSync, uc_document_sync, G_TYPE_OBJECT)

static void send_next (UcDocumentSync *self);

static void
on_retry_due (gpointer data)
{
  UcDocumentSync *self = data;

  self->retry_timer = 0;
  self->retry_is_due = TRUE;
  send_next (self);
}

/* Nothing tells us when a lock is released or a disk has room again, so we ask. */
static void
schedule_retry (UcDocumentSync *self)
{
  if (self->retry_timer == 0 && self->state.failure != NULL &&
      uc_document_sync_is_unwritten (self) && !uc_document_sync_is_gone (self))
    self->retry_timer = g_timeout_add_once (RETRY_DELAY_MS, on_retry_due, self);
}

static void
carry_over (UcDocumentSync *self)
{
  self->carries_over = FALSE;
  if (uc_document_sync_is_gone (self) && uc_document_sync_is_modified (self))
    g_queue_push_tail (
      &self->requests,
      uc_sync_request_new (UC_REQUEST_SAVE_COPY, self->state.content, self->state.solution));
}

static void
on_returned (GObject *source, GAsyncResult *result, gpointer user_data)
{
  UcDocumentSync *self = UC_DOCUMENT_SYNC (source);
  const UcSyncRequest *request = g_task_get_task_data (G_TASK (result));
  g_autoptr (UcContent) previous = uc_content_ref (self->state.content);
  g_autoptr (GError) error = NULL;
  UcSyncEffects effects;

  g_task_propagate_pointer (G_TASK (result), &error);
  effects = uc_sync_state_finish (&self->state, request, error);
  if (effects & UC_SYNC_DRAFT_DUE)
    self->draft_is_due = TRUE;
  if (effects & UC_SYNC_REPLACED)
    g_signal_emit (self, signals[REPLACED], 0, previous);
  if (effects & UC_SYNC_DONE)
    g_signal_emit (self, signals[DONE], 0, request);

  /* The conflict says only that something differs, and a check finds out what. */
  if (g_error_matches (error, UC_ERROR, UC_ERROR_CONFLICT))
    self->check_is_due = TRUE;
  if (self->carries_over && request->kind == UC_REQUEST_CHECK && error == NULL &&
      !self->check_is_due)
    carry_over (self);

  self->out = NULL;
  send_next (self);
  schedule_retry (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static UcSyncRequest *
make_draft (UcDocumentSync *self)
{
  UcSyncRequest *request = uc_sync_request_new (
    UC_REQUEST_DRAFT, uc_document_sync_is_modified (self) ? self->state.content : NULL,
    self->state.solution);

  request->is_retry = !self->draft_is_due;
  self->draft_is_due = self->retry_is_due = FALSE;
  return request;
}

static UcSyncRequest *
choose_request (UcDocumentSync *self)
{
  if (!g_queue_is_empty (&self->requests))
    return g_queue_pop_head (&self->requests);

  if ((self->draft_is_due || self->retry_is_due) && uc_document_sync_is_unwritten (self))
    return make_draft (self);
  self->draft_is_due = self->retry_is_due = FALSE;

  if (!self->state.written_has_solution && self->state.solution != NULL &&
      !uc_document_sync_is_unwritten (self)) {
    self->state.written_has_solution = TRUE;
    return uc_sync_request_new (UC_REQUEST_CACHE, self->state.content, self->state.solution);
  }
  if (self->check_is_due) {
    self->check_is_due = FALSE;
    return uc_sync_request_new (UC_REQUEST_CHECK, NULL, NULL);
  }
  return NULL;
}

/* Other tags change the archive's list of tags too, and a draft that is not known to be ours may be
 * moved to the trash. */
static gboolean
changes_only_its_row (const UcSyncRequest *request)
{
  const UcContent *content = request->content != NULL ? request->content : request->saved;

  return request->kind == UC_REQUEST_DRAFT && content != NULL && request->known != NULL &&
         uc_content_text_equal (content, request->known, UC_FIELD_TAGS);
}

static void
send_next (UcDocumentSync *self)
{
  UcSyncRequest *request = self->out != NULL ? NULL : choose_request (self);
  g_autoptr (GTask) task = NULL;

  if (request == NULL)
    return;

  self->out = request;
  uc_sync_state_prepare (&self->state, request);
  task = g_task_new (self, NULL, on_returned, NULL);
  g_task_set_task_data (task, request, (GDestroyNotify) uc_sync_request_free);
  if (changes_only_its_row (request))
    uc_archive_queue_run_draft (self->queue, request->base.id, task, uc_sync_request_run);
  else
    uc_archive_queue_run (self->queue, UC_LANE_EDIT, task, uc_sync_request_run, NULL);
}

static void
enqueue_request (UcDocumentSync *self, UcSyncRequest *request)
{
  g_queue_push_tail (&self->requests, request);
  uc_document_sync_flush (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
enqueue (UcDocumentSync *self, UcSyncRequestKind kind, const UcContent *content)
{
  enqueue_request (self, uc_sync_request_new (kind, content, self->state.solution));
}

void
uc_document_sync_save (UcDocumentSync *self)
{
  g_return_if_fail (UC_IS_DOCUMENT_SYNC (self));

  enqueue (self, UC_REQUEST_SAVE, self->state.content);
}

void
uc_document_sync_save_copy (UcDocumentSync *self)
{
  g_return_if_fail (UC_IS_DOCUMENT_SYNC (self));

  const UcContent *content = self->state.content;
  const gboolean is_renamed =
    self->state.saved != NULL && !g_str_equal (content->name, self->state.saved->name);
  g_autofree char *name =
    is_renamed ? g_strdup (content->name) : g_strdup_printf (_ ("%s (copy)"), content->name);
  g_autoptr (UcContent) copy = uc_content_with_text (content, UC_FIELD_NAME, name);

  enqueue (self, UC_REQUEST_SAVE_COPY, copy);
}

void
uc_document_sync_revert (UcDocumentSync *self)
{
  g_return_if_fail (UC_IS_DOCUMENT_SYNC (self));

  enqueue (self, UC_REQUEST_REVERT, self->state.content);
}

void
uc_document_sync_restore (UcDocumentSync *self, UcGeneration generation, UcId version)
{
  g_return_if_fail (UC_IS_DOCUMENT_SYNC (self));

  UcSyncRequest *request =
    uc_sync_request_new (UC_REQUEST_RESTORE, self->state.content, self->state.solution);

  request->version = version;
  request->generation = generation;
  enqueue_request (self, request);
}

void
uc_document_sync_retry (UcDocumentSync *self)
{
  g_return_if_fail (UC_IS_DOCUMENT_SYNC (self));

  if (self->state.failed_kind == UC_REQUEST_DRAFT)
    uc_document_sync_flush (self);
  else if (self->state.failed_kind == UC_REQUEST_SAVE_COPY)
    uc_document_sync_save_copy (self);
  else
    enqueue (self, self->state.failed_kind, self->state.content);
}

void
uc_document_sync_flush (UcDocumentSync *self)
{
  g_return_if_fail (UC_IS_DOCUMENT_SYNC (self));

  g_clear_handle_id (&self->draft_timer, g_source_remove);
  self->draft_is_due = TRUE;
  send_next (self);
}

void
uc_document_sync_check (UcDocumentSync *self)
{
  g_return_if_fail (UC_IS_DOCUMENT_SYNC (self));

  self->check_is_due = TRUE;
  send_next (self);
}

void
uc_document_sync_resume (UcDocumentSync *self, gboolean carries_over)
{
  g_return_if_fail (UC_IS_DOCUMENT_SYNC (self));

  self->carries_over = carries_over;
  if (g_error_matches (self->state.failure, UC_ERROR, UC_ERROR_DISPLACED))
    uc_document_sync_retry (self);
  uc_document_sync_check (self);
}

static void
on_draft_due (gpointer data)
{
  UcDocumentSync *self = data;

  self->draft_timer = 0;
  uc_document_sync_flush (self);
}

void
uc_document_sync_set_content (UcDocumentSync *self, const UcContent *content)
{
  g_return_if_fail (UC_IS_DOCUMENT_SYNC (self));

  uc_sync_state_edit (&self->state, content);
  /* Further edits do not put the timer back, or steady drawing would never be drafted. */
  if (self->draft_timer == 0)
    self->draft_timer = g_timeout_add_once (DRAFT_DELAY_MS, on_draft_due, self);
}

void
uc_document_sync_set_solution (UcDocumentSync *self, const UcSolution *solution)
{
  g_return_if_fail (UC_IS_DOCUMENT_SYNC (self));

  g_autoptr (UcSolution) previous = self->state.solution;

  self->state.solution = uc_solution_ref (solution);
  if (previous == NULL)
    send_next (self);
}

const UcSolution *
uc_document_sync_get_solution (UcDocumentSync *self)
{
  g_return_val_if_fail (UC_IS_DOCUMENT_SYNC (self), NULL);

  return self->state.solution;
}

UcId
uc_document_sync_get_id (UcDocumentSync *self)
{
  g_return_val_if_fail (UC_IS_DOCUMENT_SYNC (self), 0);

  return self->state.base.id;
}

const UcContent *
uc_document_sync_get_content (UcDocumentSync *self)
{
  g_return_val_if_fail (UC_IS_DOCUMENT_SYNC (self), NULL);

  return self->state.content;
}

gboolean
uc_document_sync_is_modified (UcDocumentSync *self)
{
  g_return_val_if_fail (UC_IS_DOCUMENT_SYNC (self), FALSE);

  return uc_sync_state_is_modified (&self->state);
}

gboolean
uc_document_sync_is_unwritten (UcDocumentSync *self)
{
  g_return_val_if_fail (UC_IS_DOCUMENT_SYNC (self), FALSE);

  return uc_sync_state_is_unwritten (&self->state);
}

gboolean
uc_document_sync_is_saving (UcDocumentSync *self)
{
  g_return_val_if_fail (UC_IS_DOCUMENT_SYNC (self), FALSE);

  return !g_queue_is_empty (&self->requests) ||
         (self->out != NULL && self->out->kind <= UC_REQUEST_REVERT);
}

gboolean
uc_document_sync_is_writing (UcDocumentSync *self)
{
  g_return_val_if_fail (UC_IS_DOCUMENT_SYNC (self), FALSE);

  return uc_document_sync_is_saving (self) || self->draft_is_due ||
         (self->out != NULL && self->out->kind == UC_REQUEST_DRAFT);
}

gboolean
uc_document_sync_is_trashed (UcDocumentSync *self)
{
  g_return_val_if_fail (UC_IS_DOCUMENT_SYNC (self), FALSE);

  return self->state.status.is_trashed;
}

gboolean
uc_document_sync_is_gone (UcDocumentSync *self)
{
  g_return_val_if_fail (UC_IS_DOCUMENT_SYNC (self), FALSE);

  return uc_sync_state_is_gone (&self->state);
}

gboolean
uc_document_sync_can_revert (UcDocumentSync *self)
{
  g_return_val_if_fail (UC_IS_DOCUMENT_SYNC (self), FALSE);

  return self->state.saved != NULL && (uc_document_sync_is_modified (self) ||
                                       self->state.base.revision != self->state.status.revision);
}

const GError *
uc_document_sync_get_failure (UcDocumentSync *self)
{
  g_return_val_if_fail (UC_IS_DOCUMENT_SYNC (self), NULL);

  return self->state.failure;
}

/* Each request holds a reference and sends the next, so none is queued by now. */
static void
uc_document_sync_finalize (GObject *object)
{
  UcDocumentSync *self = UC_DOCUMENT_SYNC (object);

  g_clear_handle_id (&self->draft_timer, g_source_remove);
  g_clear_object (&self->queue);
  g_clear_handle_id (&self->retry_timer, g_source_remove);
  uc_sync_state_clear (&self->state);

  G_OBJECT_CLASS (uc_document_sync_parent_class)->finalize (object);
}

static void
uc_document_sync_class_init (UcDocumentSyncClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_document_sync_finalize;

  signals[CHANGED] = g_signal_new ("changed", UC_TYPE_DOCUMENT_SYNC, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[REPLACED] = g_signal_new ("replaced", UC_TYPE_DOCUMENT_SYNC, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[DONE] = g_signal_new ("done", UC_TYPE_DOCUMENT_SYNC, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
uc_document_sync_init (UcDocumentSync *self)
{
}

UcDocumentSync *
uc_document_sync_new (UcArchiveQueue *queue, const UcRecord *record)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  UcDocumentSync *self = g_object_new (UC_TYPE_DOCUMENT_SYNC, NULL);

  self->queue = g_object_ref (queue);
  uc_sync_state_init (&self->state, record);
  return self;
}
