#include "uc-keeper.h"

#include "uc-error.h"

#include <glib/gi18n-lib.h>

enum { DRAFT_DELAY_MS = 400 };

struct _UcKeeper {
  GObject parent_instance;

  UcStore *store;
  UcBase base;
  UcStanding standing;
  UcContent *content;
  UcContent *saved;   /* NULL if it is damaged or gone. */
  UcContent *written; /* What the archive would give back: the draft, or else the saved state. */
  UcSolution *solution;
  gboolean written_has_solution;

  GQueue requests;     /* UcErrand */
  const UcErrand *out; /* The one that is under way. */
  gboolean draft_is_due;
  gboolean check_is_due;
  guint draft_timer;

  GError *failure;
  UcErrandKind failed_kind;
};

enum { CHANGED, REPLACED, DONE, N_SIGNALS };

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (UcKeeper, uc_keeper, G_TYPE_OBJECT)

static void send_next (UcKeeper *self);

/* A draft that fails must not hide a save that failed, or Retry would do too little. */
static void
fail (UcKeeper *self, UcErrandKind kind, const GError *error)
{
  if (self->failure == NULL || kind != UC_ERRAND_DRAFT)
    self->failed_kind = kind;
  g_clear_error (&self->failure);
  self->failure = g_error_copy (error);
}

static void
fail_with_conflict (UcKeeper *self, const char *cause)
{
  g_autoptr (GError) error = g_error_new_literal (UC_ERROR, UC_ERROR_CONFLICT, cause);

  fail (self, UC_ERRAND_SAVE, error);
}

static void
note_record (UcKeeper *self, const UcRecord *record)
{
  self->standing = record->standing;
  uc_content_assign (&self->saved, record->saved);
  uc_content_assign (&self->written, record->current);
  self->written_has_solution = record->solution != NULL;
  if (self->base.revision != self->standing.revision)
    fail_with_conflict (self, _ ("this dungeon was changed elsewhere"));
}

static void
adopt (UcKeeper *self, const UcRecord *record)
{
  g_autoptr (UcContent) previous = g_steal_pointer (&self->content);

  g_clear_error (&self->failure);
  g_clear_pointer (&self->solution, uc_solution_unref);
  self->solution = record->solution != NULL ? uc_solution_ref (record->solution) : NULL;
  self->content = uc_content_ref (record->current);
  self->base = record->base;
  note_record (self, record);
  g_signal_emit (self, signals[REPLACED], 0, previous);
}

/* Keeps the content, as a draft on top of @record. */
static void
rebase (UcKeeper *self, const UcRecord *record)
{
  g_clear_error (&self->failure);
  self->base.revision = record->standing.revision;
  note_record (self, record);
  self->draft_is_due = TRUE;
}

/* Whether the revisions since ours changed only the tags, which the content has left alone. */
static gboolean
is_retagging (UcKeeper *self, const UcRecord *record)
{
  g_autoptr (UcContent) retagged = NULL;

  if (self->saved == NULL || record->saved == NULL || self->failure != NULL ||
      !g_str_equal (self->content->tags, self->saved->tags))
    return FALSE;
  retagged = uc_content_new (self->saved->dungeon, self->saved->name, record->saved->tags,
                             self->saved->notes);
  return uc_content_equal (retagged, record->saved);
}

static void
take_tags (UcKeeper *self, const UcRecord *record)
{
  g_autoptr (UcContent) previous = self->content;

  self->content =
    uc_content_new (previous->dungeon, previous->name, record->saved->tags, previous->notes);
  rebase (self, record);
  g_signal_emit (self, signals[REPLACED], 0, previous);
}

/* Whether taking @record in place of the content would lose nothing. */
static gboolean
can_adopt (UcKeeper *self, const UcRecord *record)
{
  const gboolean holds_our_draft =
    record->current != record->saved &&
    uc_dungeon_equal (record->current->dungeon, self->content->dungeon);

  return !uc_keeper_is_modified (self) || (holds_our_draft && !uc_keeper_is_unwritten (self));
}

static void
finish_check (UcKeeper *self, const UcErrand *errand)
{
  self->standing = errand->standing;
  if (errand->record != NULL && is_retagging (self, errand->record)) {
    take_tags (self, errand->record);
  } else if (errand->record != NULL && can_adopt (self, errand->record)) {
    adopt (self, errand->record);
  } else if (errand->record != NULL) {
    note_record (self, errand->record);
    self->draft_is_due = TRUE;
  } else if (uc_keeper_is_gone (self) && uc_keeper_is_modified (self)) {
    uc_content_assign (&self->saved, NULL);
    uc_content_assign (&self->written, NULL);
    fail_with_conflict (self, _ ("this dungeon was deleted elsewhere"));
  }
}

static void
finish_write (UcKeeper *self, const UcErrand *errand)
{
  uc_content_assign (&self->written, errand->content != NULL ? errand->content : self->saved);
  self->written_has_solution = errand->content == NULL || errand->solution != NULL;
  if (errand->kind != UC_ERRAND_DRAFT || self->failed_kind == UC_ERRAND_DRAFT)
    g_clear_error (&self->failure);
}

static void
finish_save (UcKeeper *self, const UcErrand *errand, UcBase base)
{
  self->base = base;
  self->standing = (UcStanding){ .revision = base.revision };
  uc_content_assign (&self->saved, errand->content);
  finish_write (self, errand);
}

static void
finish_copy (UcKeeper *self, const UcErrand *errand)
{
  g_autoptr (UcContent) previous = self->content;

  /* Only the name comes from the copy, since the user may have drawn on meanwhile. */
  self->content =
    uc_content_new (previous->dungeon, errand->content->name, previous->tags, previous->notes);
  finish_save (self, errand, (UcBase){ errand->copy, 1 });
  g_signal_emit (self, signals[REPLACED], 0, previous);
}

static void
finish (UcKeeper *self, const UcErrand *errand)
{
  switch (errand->kind) {
  case UC_ERRAND_DRAFT:
    finish_write (self, errand);
    return;
  case UC_ERRAND_CHECK:
    finish_check (self, errand);
    return;
  case UC_ERRAND_CACHE:
    return;
  case UC_ERRAND_SAVE:
    finish_save (self, errand, (UcBase){ self->base.id, self->base.revision + 1 });
    break;
  case UC_ERRAND_SAVE_COPY:
    finish_copy (self, errand);
    break;
  case UC_ERRAND_REVERT:
    if (!uc_content_equal (self->content, errand->content)) {
      /* The user has worked on meanwhile, and that is in no copy. */
      rebase (self, errand->record);
      return;
    }
    adopt (self, errand->record);
    break;
  }
  g_signal_emit (self, signals[DONE], 0, errand);
}

static void
on_returned (GObject *source, GAsyncResult *result, gpointer user_data)
{
  UcKeeper *self = UC_KEEPER (source);
  const UcErrand *errand = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  g_task_propagate_pointer (G_TASK (result), &error);
  /* A check or a cached solution that fails loses nothing, and the next write meets the cause. */
  if (error == NULL)
    finish (self, errand);
  else if (errand->kind != UC_ERRAND_CHECK && errand->kind != UC_ERRAND_CACHE)
    fail (self, errand->kind, error);

  self->out = NULL;
  send_next (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static UcErrand *
choose_errand (UcKeeper *self)
{
  if (!g_queue_is_empty (&self->requests))
    return g_queue_pop_head (&self->requests);

  if (self->draft_is_due) {
    self->draft_is_due = FALSE;
    if (uc_keeper_is_unwritten (self))
      return uc_errand_new (UC_ERRAND_DRAFT, uc_keeper_is_modified (self) ? self->content : NULL,
                            self->solution);
  }
  if (!self->written_has_solution && self->solution != NULL && !uc_keeper_is_unwritten (self)) {
    self->written_has_solution = TRUE;
    return uc_errand_new (UC_ERRAND_CACHE, self->content, self->solution);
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
  errand->base = self->base;
  uc_content_assign (&errand->known, self->written);
  errand->standing = self->standing;
  task = g_task_new (self, NULL, on_returned, NULL);
  g_task_set_task_data (task, errand, (GDestroyNotify) uc_errand_free);
  uc_store_run (self->store, UC_LANE_EDIT, task, uc_errand_run, NULL);
}

static void
request (UcKeeper *self, UcErrandKind kind, const UcContent *content)
{
  g_queue_push_tail (&self->requests, uc_errand_new (kind, content, self->solution));
  uc_keeper_flush (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
uc_keeper_save (UcKeeper *self)
{
  request (self, UC_ERRAND_SAVE, self->content);
}

void
uc_keeper_save_copy (UcKeeper *self)
{
  const UcContent *content = self->content;
  const gboolean is_renamed =
    self->saved != NULL && !g_str_equal (content->name, self->saved->name);
  g_autofree char *name =
    is_renamed ? g_strdup (content->name) : g_strdup_printf (_ ("%s (copy)"), content->name);
  g_autoptr (UcContent) copy =
    uc_content_new (content->dungeon, name, content->tags, content->notes);

  request (self, UC_ERRAND_SAVE_COPY, copy);
}

void
uc_keeper_revert (UcKeeper *self)
{
  request (self, UC_ERRAND_REVERT, self->content);
}

void
uc_keeper_retry (UcKeeper *self)
{
  if (self->failed_kind == UC_ERRAND_DRAFT)
    uc_keeper_flush (self);
  else if (self->failed_kind == UC_ERRAND_SAVE_COPY)
    uc_keeper_save_copy (self);
  else
    request (self, self->failed_kind, self->content);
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
  if (content->dungeon != self->content->dungeon)
    g_clear_pointer (&self->solution, uc_solution_unref);
  uc_content_assign (&self->content, content);

  /* Undoing back to what the archive has leaves nothing to write. */
  if (self->failed_kind == UC_ERRAND_DRAFT && !uc_keeper_is_unwritten (self))
    g_clear_error (&self->failure);
  /* Further edits do not put the timer back, or steady drawing would never be drafted. */
  if (self->draft_timer == 0)
    self->draft_timer = g_timeout_add_once (DRAFT_DELAY_MS, on_draft_due, self);
}

void
uc_keeper_set_solution (UcKeeper *self, const UcSolution *solution)
{
  g_autoptr (UcSolution) previous = self->solution;

  self->solution = uc_solution_ref (solution);
  if (previous == NULL)
    send_next (self);
}

const UcSolution *
uc_keeper_get_solution (UcKeeper *self)
{
  return self->solution;
}

UcId
uc_keeper_get_id (UcKeeper *self)
{
  return self->base.id;
}

const UcContent *
uc_keeper_get_content (UcKeeper *self)
{
  return self->content;
}

gboolean
uc_keeper_is_modified (UcKeeper *self)
{
  return !uc_content_equal (self->content, self->saved);
}

gboolean
uc_keeper_is_unwritten (UcKeeper *self)
{
  return !uc_content_equal (self->content, self->written);
}

gboolean
uc_keeper_is_saving (UcKeeper *self)
{
  return !g_queue_is_empty (&self->requests) ||
         (self->out != NULL && self->out->kind <= UC_ERRAND_REVERT);
}

gboolean
uc_keeper_is_trashed (UcKeeper *self)
{
  return self->standing.is_trashed;
}

gboolean
uc_keeper_is_gone (UcKeeper *self)
{
  return self->standing.revision == 0;
}

gboolean
uc_keeper_can_revert (UcKeeper *self)
{
  return self->saved != NULL &&
         (uc_keeper_is_modified (self) || self->base.revision != self->standing.revision);
}

const GError *
uc_keeper_get_failure (UcKeeper *self)
{
  return self->failure;
}

/* Each errand holds a reference and sends the next, so none is queued by now. */
static void
uc_keeper_finalize (GObject *object)
{
  UcKeeper *self = UC_KEEPER (object);

  g_clear_handle_id (&self->draft_timer, g_source_remove);
  g_clear_object (&self->store);
  g_clear_pointer (&self->content, uc_content_unref);
  g_clear_pointer (&self->saved, uc_content_unref);
  g_clear_pointer (&self->written, uc_content_unref);
  g_clear_pointer (&self->solution, uc_solution_unref);
  g_clear_error (&self->failure);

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
  adopt (self, record);
  return self;
}
