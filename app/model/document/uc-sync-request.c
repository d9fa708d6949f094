#include "uc-sync-request.h"

#include "uc-solver.h"

#include "uc-versions.h"

#include <glib/gi18n-lib.h>

UcSyncRequest *
uc_sync_request_new (UcSyncRequestKind kind, const UcContent *content, const UcSolution *solution)
{
  UcSyncRequest *self = g_new0 (UcSyncRequest, 1);

  self->kind = kind;
  uc_content_assign (&self->content, content);
  self->solution = solution != NULL ? uc_solution_ref (solution) : NULL;
  return self;
}

void
uc_sync_request_free (UcSyncRequest *self)
{
  g_clear_pointer (&self->saved, uc_content_unref);
  g_clear_pointer (&self->known, uc_content_unref);
  g_clear_pointer (&self->content, uc_content_unref);
  g_clear_pointer (&self->solution, uc_solution_unref);
  g_clear_pointer (&self->record, uc_record_free);
  g_clear_error (&self->refusal);
  g_free (self);
}

/* A solution is only a cache, so a search that fails must not stop a save. */
static const UcSolution *
ensure_solution (UcSyncRequest *self)
{
  if (self->solution == NULL)
    self->solution = uc_solve (self->content->dungeon, NULL, NULL);
  return self->solution;
}

static void
revert (UcSyncRequest *self, UcArchive *archive, GError **error)
{
  const UcContent *content = self->content;
  g_autofree char *name = g_strdup_printf (_ ("%s (reverted changes)"), content->name);
  g_autoptr (UcContent) copy = uc_content_with_text (content, UC_FIELD_NAME, name);

  self->copy =
    uc_archive_save_copy (archive, self->base, UC_COPY_TO_TRASH, copy, self->solution, error);
  if (self->copy.id != 0)
    self->record = uc_archive_load (archive, self->base.id, error);
}

/* The unsaved work becomes the draft first, and restoring keeps a draft as a version. */
static void
restore (UcSyncRequest *self, UcArchive *archive)
{
  const gboolean is_modified = !uc_content_equal (self->content, self->saved);

  self->is_drafted = uc_archive_write_draft (
    archive, self->base, is_modified ? self->content : NULL, self->solution, &self->refusal);
  if (self->is_drafted && uc_archive_restore_version (archive, self->base.id, &self->base.uuid,
                                                      self->version, &self->refusal))
    self->record = uc_archive_load (archive, self->base.id, &self->refusal);
}

gpointer
uc_sync_request_run (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (archive != NULL, NULL);

  UcSyncRequest *self = data;

  self->base.saved = self->saved;
  self->base.known = self->known;
  uc_archive_set_waits (archive, !self->is_retry);
  uc_archive_expect_generation (archive, self->generation);
  switch (self->kind) {
  case UC_REQUEST_DRAFT:
    uc_archive_write_draft (archive, self->base, self->content, self->solution, error);
    break;
  case UC_REQUEST_SAVE:
    uc_archive_save (archive, self->base, self->content, ensure_solution (self), error);
    break;
  case UC_REQUEST_SAVE_COPY:
    self->copy = uc_archive_save_copy (archive, self->base, UC_COPY_BESIDE, self->content,
                                       ensure_solution (self), error);
    break;
  case UC_REQUEST_RESTORE:
    restore (self, archive);
    break;
  case UC_REQUEST_REVERT:
    revert (self, archive, error);
    break;
  case UC_REQUEST_CHECK:
    uc_archive_check (archive, self->base, &self->status, &self->record, error);
    break;
  case UC_REQUEST_CACHE:
    uc_archive_cache_solution (archive, self->content->dungeon, self->solution, error);
    break;
  }
  uc_archive_set_waits (archive, TRUE);
  uc_archive_expect_generation (archive, 0);
  return NULL;
}
