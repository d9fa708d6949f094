#include "uc-keeper.h"

#include "uc-error.h"
#include "uc-sync-state.h"

#include <glib/gi18n-lib.h>

enum { DRAFT_DELAY_MS = 400, RETRY_DELAY_MS = 1000 };

struct _UcKeeper {
  GObject parent_instance;

  UcStore *store;
  UcSyncState state;

  GQueue requests;     /* UcErrand */
  const UcErrand *out; /* The one that is under way. */
  gboolean draft_is_due;
  gboolean retry_is_due;
  gboolean check_is_due;
  gboolean carries_over; /* If the next check finds the dungeon gone, it is saved as a new one. */
  guint draft_timer;
  guint retry_timer;
};

enum { CHANGED, REPLACED, DONE, N_SIGNALS };

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (UcKeeper, uc_keeper, G_TYPE_OBJECT)

static void send_next (UcKeeper *self);

static void
on_retry_due (gpointer data)
{
  UcKeeper *self = data;

  self->retry_timer = 0;
  self->retry_is_due = TRUE;
  send_next (self);
}

/* Nothing tells us when a lock is released or a disk has room again, so we ask. */
static void
schedule_retry (UcKeeper *self)
{
  if (self->retry_timer == 0 && self->state.failure != NULL && uc_keeper_is_unwritten (self) &&
      !uc_keeper_is_gone (self))
    self->retry_timer = g_timeout_add_once (RETRY_DELAY_MS, on_retry_due, self);
}

static void
carry_over (UcKeeper *self)
{
  self->carries_over = FALSE;
  if (uc_keeper_is_gone (self) && uc_keeper_is_modified (self))
    g_queue_push_tail (&self->requests, uc_errand_new (UC_ERRAND_SAVE_COPY, self->state.content,
                                                       self->state.solution));
}

static void
on_returned (GObject *source, GAsyncResult *result, gpointer user_data)
{
  UcKeeper *self = UC_KEEPER (source);
  const UcErrand *errand = g_task_get_task_data (G_TASK (result));
  g_autoptr (UcContent) previous = uc_content_ref (self->state.content);
  g_autoptr (GError) error = NULL;
  UcSyncEffects effects;

  g_task_propagate_pointer (G_TASK (result), &error);
  effects = uc_sync_state_finish (&self->state, errand, error);
  if (effects & UC_SYNC_DRAFT_DUE)
    self->draft_is_due = TRUE;
  if (effects & UC_SYNC_REPLACED)
    g_signal_emit (self, signals[REPLACED], 0, previous);
  if (effects & UC_SYNC_DONE)
    g_signal_emit (self, signals[DONE], 0, errand);

  /* The conflict says only that something differs, and a check finds out what. */
  if (g_error_matches (error, UC_ERROR, UC_ERROR_CONFLICT))
    self->check_is_due = TRUE;
  if (self->carries_over && errand->kind == UC_ERRAND_CHECK && error == NULL && !self->check_is_due)
    carry_over (self);

  self->out = NULL;
  send_next (self);
  schedule_retry (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static UcErrand *
make_draft (UcKeeper *self)
{
  UcErrand *errand =
    uc_errand_new (UC_ERRAND_DRAFT, uc_keeper_is_modified (self) ? self->state.content : NULL,
                   self->state.solution);

  errand->is_retry = !self->draft_is_due;
  self->draft_is_due = self->retry_is_due = FALSE;
  return errand;
}

static UcErrand *
choose_errand (UcKeeper *self)
{
  if (!g_queue_is_empty (&self->requests))
    return g_queue_pop_head (&self->requests);

  if ((self->draft_is_due || self->retry_is_due) && uc_keeper_is_unwritten (self))
    return make_draft (self);
  self->draft_is_due = self->retry_is_due = FALSE;

  if (!self->state.written_has_solution && self->state.solution != NULL &&
      !uc_keeper_is_unwritten (self)) {
    self->state.written_has_solution = TRUE;
    return uc_errand_new (UC_ERRAND_CACHE, self->state.content, self->state.solution);
  }
  if (self->check_is_due) {
    self->check_is_due = FALSE;
    return uc_errand_new (UC_ERRAND_CHECK, NULL, NULL);
  }
  return NULL;
}

static void
send_next (UcKeeper *self)
{
  UcErrand *errand = self->out != NULL ? NULL : choose_errand (self);
  g_autoptr (GTask) task = NULL;

  if (errand == NULL)
    return;

  self->out = errand;
  uc_sync_state_prepare (&self->state, errand);
  task = g_task_new (self, NULL, on_returned, NULL);
  g_task_set_task_data (task, errand, (GDestroyNotify) uc_errand_free);
  uc_store_run (self->store, UC_LANE_EDIT, task, uc_errand_run, NULL);
}

static void
request (UcKeeper *self, UcErrandKind kind, const UcContent *content)
{
  g_queue_push_tail (&self->requests, uc_errand_new (kind, content, self->state.solution));
  uc_keeper_flush (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
uc_keeper_save (UcKeeper *self)
{
  request (self, UC_ERRAND_SAVE, self->state.content);
}

void
uc_keeper_save_copy (UcKeeper *self)
{
  const UcContent *content = self->state.content;
  const gboolean is_renamed =
    self->state.saved != NULL && !g_str_equal (content->name, self->state.saved->name);
  g_autofree char *name =
    is_renamed ? g_strdup (content->name) : g_strdup_printf (_ ("%s (copy)"), content->name);
  g_autoptr (UcContent) copy = uc_content_with_text (content, UC_FIELD_NAME, name);

  request (self, UC_ERRAND_SAVE_COPY, copy);
}

void
uc_keeper_revert (UcKeeper *self)
{
  request (self, UC_ERRAND_REVERT, self->state.content);
}

void
uc_keeper_retry (UcKeeper *self)
{
  if (self->state.failed_kind == UC_ERRAND_DRAFT)
    uc_keeper_flush (self);
  else if (self->state.failed_kind == UC_ERRAND_SAVE_COPY)
    uc_keeper_save_copy (self);
  else
    request (self, self->state.failed_kind, self->state.content);
}

void
uc_keeper_flush (UcKeeper *self)
{
  g_clear_handle_id (&self->draft_timer, g_source_remove);
  self->draft_is_due = TRUE;
  send_next (self);
}

void
uc_keeper_check (UcKeeper *self)
{
  self->check_is_due = TRUE;
  send_next (self);
}

void
uc_keeper_resume (UcKeeper *self, gboolean carries_over)
{
  self->carries_over = carries_over;
  if (g_error_matches (self->state.failure, UC_ERROR, UC_ERROR_DISPLACED))
    uc_keeper_retry (self);
  uc_keeper_check (self);
}

static void
on_draft_due (gpointer data)
{
  UcKeeper *self = data;

  self->draft_timer = 0;
  uc_keeper_flush (self);
}

void
uc_keeper_set_content (UcKeeper *self, const UcContent *content)
{
  uc_sync_state_edit (&self->state, content);
  /* Further edits do not put the timer back, or steady drawing would never be drafted. */
  if (self->draft_timer == 0)
    self->draft_timer = g_timeout_add_once (DRAFT_DELAY_MS, on_draft_due, self);
}

void
uc_keeper_set_solution (UcKeeper *self, const UcSolution *solution)
{
  g_autoptr (UcSolution) previous = self->state.solution;

  self->state.solution = uc_solution_ref (solution);
  if (previous == NULL)
    send_next (self);
}

const UcSolution *
uc_keeper_get_solution (UcKeeper *self)
{
  return self->state.solution;
}

UcId
uc_keeper_get_id (UcKeeper *self)
{
  return self->state.base.id;
}

const UcContent *
uc_keeper_get_content (UcKeeper *self)
{
  return self->state.content;
}

gboolean
uc_keeper_is_modified (UcKeeper *self)
{
  return uc_sync_state_is_modified (&self->state);
}

gboolean
uc_keeper_is_unwritten (UcKeeper *self)
{
  return uc_sync_state_is_unwritten (&self->state);
}

gboolean
uc_keeper_is_saving (UcKeeper *self)
{
  return !g_queue_is_empty (&self->requests) ||
         (self->out != NULL && self->out->kind <= UC_ERRAND_REVERT);
}

gboolean
uc_keeper_is_writing (UcKeeper *self)
{
  return uc_keeper_is_saving (self) || self->draft_is_due ||
         (self->out != NULL && self->out->kind == UC_ERRAND_DRAFT);
}

gboolean
uc_keeper_is_trashed (UcKeeper *self)
{
  return self->state.standing.is_trashed;
}

gboolean
uc_keeper_is_gone (UcKeeper *self)
{
  return uc_sync_state_is_gone (&self->state);
}

gboolean
uc_keeper_can_revert (UcKeeper *self)
{
  return self->state.saved != NULL && (uc_keeper_is_modified (self) ||
                                       self->state.base.revision != self->state.standing.revision);
}

const GError *
uc_keeper_get_failure (UcKeeper *self)
{
  return self->state.failure;
}

/* Each errand holds a reference and sends the next, so none is queued by now. */
static void
uc_keeper_finalize (GObject *object)
{
  UcKeeper *self = UC_KEEPER (object);

  g_clear_handle_id (&self->draft_timer, g_source_remove);
  g_clear_object (&self->store);
  g_clear_handle_id (&self->retry_timer, g_source_remove);
  uc_sync_state_clear (&self->state);

  G_OBJECT_CLASS (uc_keeper_parent_class)->finalize (object);
}

static void
uc_keeper_class_init (UcKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_keeper_finalize;

  signals[CHANGED] = g_signal_new ("changed", UC_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[REPLACED] = g_signal_new ("replaced", UC_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[DONE] = g_signal_new ("done", UC_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
uc_keeper_init (UcKeeper *self)
{
}

UcKeeper *
uc_keeper_new (UcStore *store, const UcRecord *record)
{
  UcKeeper *self = g_object_new (UC_TYPE_KEEPER, NULL);

  self->store = g_object_ref (store);
  uc_sync_state_init (&self->state, record);
  return self;
}
