#include "uc-sync-state.h"

#include "uc-error.h"

gboolean
uc_sync_state_is_modified (const UcSyncState *self)
{
  return !uc_content_equal (self->content, self->saved);
}

gboolean
uc_sync_state_is_unwritten (const UcSyncState *self)
{
  return !uc_content_equal (self->content, self->written);
}

gboolean
uc_sync_state_is_gone (const UcSyncState *self)
{
  return self->status.revision == UC_NO_REVISION;
}

static gboolean
is_in_conflict (const UcSyncState *self)
{
  return g_error_matches (self->failure, UC_ERROR, UC_ERROR_CONFLICT);
}

/* A draft that fails must not hide a save that failed, or Retry would do too little. */
static void
fail (UcSyncState *self, UcSyncRequestKind kind, const GError *error)
{
  if (self->failure == NULL || kind != UC_REQUEST_DRAFT)
    self->failed_kind = kind;
  g_clear_error (&self->failure);
  self->failure = g_error_copy (error);
}

static void
report_conflict (UcSyncState *self)
{
  g_autoptr (GError) error = NULL;

  if (!uc_base_check_conflict (self->base, self->status, &error))
    fail (self, UC_REQUEST_SAVE, error);
}

/* Either may be NULL. */
static gboolean
are_equal_but_for_tags (const UcContent *a, const UcContent *b)
{
  g_autoptr (UcContent) retagged =
    a != NULL && b != NULL ? uc_content_with_text (a, UC_FIELD_TAGS, b->tags) : NULL;

  return retagged != NULL && uc_content_equal (retagged, b);
}

static gboolean
has_draft (const UcRecord *record)
{
  return record->current != record->saved;
}

/* Another window's draft must never count as written by us, or our next write would destroy it. */
static void
note_record (UcSyncState *self, const UcRecord *record)
{
  const gboolean is_foreign =
    has_draft (record) && !are_equal_but_for_tags (self->written, record->current);

  self->status = record->status;
  uc_content_assign (&self->saved, record->saved);
  uc_content_assign (&self->written, is_foreign ? NULL : record->current);
  self->written_has_solution = record->solution != NULL;
}

static UcSyncEffects
adopt (UcSyncState *self, const UcRecord *record)
{
  g_clear_error (&self->failure);
  g_clear_pointer (&self->solution, uc_solution_unref);
  self->solution = record->solution != NULL ? uc_solution_ref (record->solution) : NULL;
  self->base = (UcBase){ record->base.id, record->base.uuid, record->base.revision };
  self->is_written_by_us = FALSE;
  uc_content_assign (&self->content, record->current);
  uc_content_assign (&self->written, record->current);
  note_record (self, record);
  report_conflict (self);
  return UC_SYNC_REPLACED;
}

/* Keeps the content, as a draft on top of @record. */
static UcSyncEffects
rebase (UcSyncState *self, const UcRecord *record)
{
  if (is_in_conflict (self) || self->failed_kind == UC_REQUEST_REVERT)
    g_clear_error (&self->failure);
  self->base.revision = record->status.revision;
  note_record (self, record);
  return UC_SYNC_DRAFT_DUE;
}

static void
replace_text (UcSyncState *self, UcField field, const char *text)
{
  g_autoptr (UcContent) previous = self->content;

  self->content = uc_content_with_text (previous, field, text);
}

/* Whether the revisions since ours changed only the tags, which the content has left alone. */
static gboolean
is_retagging (const UcSyncState *self, const UcRecord *record)
{
  return record->status.revision != self->status.revision && !is_in_conflict (self) &&
         are_equal_but_for_tags (self->saved, record->saved) &&
         uc_content_text_equal (self->content, self->saved, UC_FIELD_TAGS) &&
         (!has_draft (record) || are_equal_but_for_tags (self->written, record->current));
}

/* Whether taking @record in place of the content would lose nothing. */
static gboolean
can_adopt (const UcSyncState *self, const UcRecord *record)
{
  if (!uc_sync_state_is_modified (self) || uc_content_equal (self->content, record->saved) ||
      uc_content_equal (self->content, record->current))
    return TRUE;
  if (uc_sync_state_is_unwritten (self) || record->status.generation != self->status.generation)
    return FALSE;
  return has_draft (record) ||
         (!self->is_written_by_us && record->status.revision == self->status.revision);
}

static UcSyncEffects
keep_content (UcSyncState *self, const UcRecord *record)
{
  const gboolean was_current = uc_sync_state_is_gone (self)
                                 ? self->base.revision == record->status.revision
                                 : self->base.revision == self->status.revision &&
                                     uc_content_equal (self->saved, record->saved);

  if (was_current)
    return rebase (self, record);

  /* Another copy of the archive has its own revisions. Ours must never match one of them. */
  if (self->base.revision >= record->status.revision)
    self->base.revision = UC_NO_REVISION;
  note_record (self, record);
  report_conflict (self);
  return UC_SYNC_DRAFT_DUE;
}

static UcSyncEffects
finish_check (UcSyncState *self, const UcSyncRequest *request)
{
  const UcRecord *record = request->record;

  if (record != NULL && is_retagging (self, record)) {
    replace_text (self, UC_FIELD_TAGS, record->saved->tags);
    return rebase (self, record) | UC_SYNC_REPLACED;
  }
  if (record != NULL)
    return can_adopt (self, record) ? adopt (self, record) : keep_content (self, record);

  self->status = request->status;
  if (uc_sync_state_is_gone (self) && uc_sync_state_is_modified (self)) {
    uc_content_assign (&self->saved, NULL);
    uc_content_assign (&self->written, NULL);
    report_conflict (self);
  }
  return UC_SYNC_NOTHING;
}

static void
finish_write (UcSyncState *self, const UcSyncRequest *request)
{
  uc_content_assign (&self->written, request->content != NULL ? request->content : self->saved);
  self->written_has_solution = request->content == NULL || request->solution != NULL;
  self->is_written_by_us = TRUE;
  if (request->kind != UC_REQUEST_DRAFT || self->failed_kind == UC_REQUEST_DRAFT)
    g_clear_error (&self->failure);
  else
    report_conflict (self);
}

static UcSyncEffects
finish_save (UcSyncState *self, const UcSyncRequest *request, UcBase base)
{
  self->base = base;
  self->status = (UcDungeonStatus){ base.revision, FALSE, self->status.generation };
  uc_content_assign (&self->saved, request->content);
  finish_write (self, request);
  return UC_SYNC_DONE;
}

static UcSyncEffects
finish_revert (UcSyncState *self, const UcSyncRequest *request)
{
  /* Work that was done meanwhile is in no copy or version. */
  if (!uc_content_equal (self->content, request->content))
    return rebase (self, request->record);
  return adopt (self, request->record) | UC_SYNC_DONE;
}

static UcSyncEffects
finish_restore (UcSyncState *self, const UcSyncRequest *request)
{
  if (request->refusal == NULL)
    return finish_revert (self, request);
  if (request->is_drafted)
    finish_write (self, &(UcSyncRequest){ UC_REQUEST_DRAFT, .content = request->content,
                                          .solution = request->solution });
  return UC_SYNC_DRAFT_DUE;
}

static UcSyncEffects
finish (UcSyncState *self, const UcSyncRequest *request)
{
  switch (request->kind) {
  case UC_REQUEST_DRAFT:
    finish_write (self, request);
    return UC_SYNC_NOTHING;
  case UC_REQUEST_CHECK:
    return finish_check (self, request);
  case UC_REQUEST_SAVE:
    return finish_save (self, request,
                        (UcBase){ self->base.id, self->base.uuid, self->base.revision + 1 });
  case UC_REQUEST_SAVE_COPY:
    /* Only the name comes from the copy, since the user may have drawn on meanwhile. */
    replace_text (self, UC_FIELD_NAME, request->content->name);
    return finish_save (self, request, request->copy) | UC_SYNC_REPLACED;
  case UC_REQUEST_RESTORE:
    return finish_restore (self, request) | UC_SYNC_DONE;
  case UC_REQUEST_REVERT:
    return finish_revert (self, request);
  default:
    return UC_SYNC_NOTHING;
  }
}

UcSyncEffects
uc_sync_state_finish (UcSyncState *self, const UcSyncRequest *request, const GError *error)
{
  if (error == NULL)
    return finish (self, request);

  /* A check or a cached solution that fails loses nothing, and the next write meets the cause. */
  if (request->kind != UC_REQUEST_CHECK && request->kind != UC_REQUEST_CACHE)
    fail (self, request->kind == UC_REQUEST_RESTORE ? UC_REQUEST_DRAFT : request->kind, error);
  return UC_SYNC_NOTHING;
}

void
uc_sync_state_prepare (const UcSyncState *self, UcSyncRequest *request)
{
  request->base = self->base;
  /* A check looks for changes since the last one, also while the work is based on an older state.
   */
  if (request->kind == UC_REQUEST_CHECK)
    request->base.revision = self->status.revision;
  uc_content_assign (&request->saved, self->saved);
  uc_content_assign (&request->known, self->written);
}

void
uc_sync_state_edit (UcSyncState *self, const UcContent *content)
{
  if (content->dungeon != self->content->dungeon)
    g_clear_pointer (&self->solution, uc_solution_unref);
  uc_content_assign (&self->content, content);

  /* Undoing back to what the archive has leaves nothing to write. */
  if (self->failed_kind == UC_REQUEST_DRAFT && !uc_sync_state_is_unwritten (self))
    g_clear_error (&self->failure);
}

void
uc_sync_state_init (UcSyncState *self, const UcRecord *record)
{
  *self = (UcSyncState){ 0 };
  adopt (self, record);
}

void
uc_sync_state_clear (UcSyncState *self)
{
  g_clear_pointer (&self->content, uc_content_unref);
  g_clear_pointer (&self->saved, uc_content_unref);
  g_clear_pointer (&self->written, uc_content_unref);
  g_clear_pointer (&self->solution, uc_solution_unref);
  g_clear_error (&self->failure);
}
