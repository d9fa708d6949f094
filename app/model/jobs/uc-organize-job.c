#include "uc-organize-job.h"

typedef struct {
  UcChange change;
  UcUndo *undo;
} Changing;

static void
changing_free (gpointer data)
{
  g_autofree Changing *changing = data;

  g_clear_pointer (&changing->change.ids, g_array_unref);
  g_free (changing->change.text);
  g_clear_pointer (&changing->undo, uc_undo_free);
}

static void
run_change (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  Changing *changing = data;

  changing->undo = uc_archive_apply (archive, &changing->change, error);
}

UcJob *
uc_change_job_new (UcArchiveQueue *queue, const UcChange *change)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  static const UcJobKind kind = { UC_LANE_EDIT, run_change, changing_free };
  Changing *changing = g_new0 (Changing, 1);

  changing->change = *change;
  changing->change.ids = change->ids != NULL ? g_array_copy (change->ids) : NULL;
  changing->change.text = g_strdup (change->text);
  return uc_job_new (queue, &kind, changing);
}

const UcChange *
uc_change_job_get_change (UcJob *job)
{
  g_return_val_if_fail (UC_IS_JOB (job), NULL);

  return &((const Changing *) uc_job_get_data (job))->change;
}

static void
run_undo (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  const Changing *changing = uc_job_get_data (data);

  if (changing->undo != NULL)
    uc_archive_undo (archive, changing->undo, error);
}

UcJob *
uc_undo_job_new (UcArchiveQueue *queue, UcJob *change_job)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  static const UcJobKind kind = { UC_LANE_EDIT, run_undo, g_object_unref };

  return uc_job_new (queue, &kind, g_object_ref (change_job));
}

UcJob *
uc_undo_job_get_change_job (UcJob *job)
{
  g_return_val_if_fail (UC_IS_JOB (job), NULL);

  return uc_job_get_data (job);
}
