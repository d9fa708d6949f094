#include "uc-preview.h"

#include "uc-dungeons.h"
#include "uc-solver.h"

UcPreview *
uc_preview_new (const UcDungeon *dungeon, UcRoute *route)
{
  const UcPreview preview = { uc_dungeon_ref (dungeon), route };

  return g_memdup2 (&preview, sizeof preview);
}

void
uc_preview_free (UcPreview *self)
{
  uc_dungeon_unref (self->dungeon);
  uc_route_unref (self->route);
  g_free (self);
}

static gpointer
load (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcRecord) record = uc_archive_load (archive, *(const UcId *) data, error);
  const UcDungeon *dungeon = record != NULL ? record->current->dungeon : NULL;

  if (record == NULL)
    return NULL;
  if (record->solution == NULL) {
    record->solution = uc_solve (dungeon, cancellable, error);
    if (record->solution == NULL)
      return NULL;
    /* An archive that cannot be written is merely solved again next time. */
    uc_archive_cache_solution (archive, dungeon, record->solution, NULL);
  }
  return uc_preview_new (dungeon, uc_route_new (dungeon, record->solution));
}

void
uc_preview_load_async (UcArchiveQueue *queue, UcId id, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (UC_IS_ARCHIVE_QUEUE (queue));

  g_autoptr (GTask) task = g_task_new (queue, cancellable, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (&id, sizeof id), g_free);
  uc_archive_queue_run (queue, UC_LANE_PREVIEW, task, load, (GDestroyNotify) uc_preview_free);
}

UcPreview *
uc_preview_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
