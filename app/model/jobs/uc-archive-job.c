#include "uc-archive-job.h"

#include "uc-backup.h"

typedef struct {
  UcArchiveFile *file;
  GFile *target;
  UcRecovery *result;
} Recovering;

static void
run_backup (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  uc_archive_back_up (archive, data, TRUE, uc_job_get_cancellable (job), error);
}

UcJob *
uc_backup_job_new (UcArchiveQueue *queue, GFile *target)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  static const UcJobKind kind = { UC_LANE_TRANSFER, run_backup, g_free };

  return uc_job_new (queue, &kind, g_file_get_path (target));
}

static void
recovering_free (gpointer data)
{
  g_autofree Recovering *recovering = data;

  uc_archive_file_unref (recovering->file);
  g_object_unref (recovering->target);
  g_clear_pointer (&recovering->result, uc_recovery_free);
}

static void
run_recovery (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  Recovering *recovering = data;

  recovering->result = uc_recover (recovering->file, g_file_peek_path (recovering->target), TRUE,
                                   uc_job_get_cancellable (job), error);
}

UcJob *
uc_recover_job_new (UcArchiveQueue *queue, GFile *target)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  static const UcJobKind kind = { UC_LANE_FILES, run_recovery, recovering_free };
  const Recovering recovering = { uc_archive_file_ref (uc_archive_queue_get_file (queue)),
                                  g_object_ref (target) };

  return uc_job_new (queue, &kind, g_memdup2 (&recovering, sizeof recovering));
}

GFile *
uc_recover_job_get_target (UcJob *job)
{
  g_return_val_if_fail (UC_IS_JOB (job), NULL);

  return ((const Recovering *) uc_job_get_data (job))->target;
}

const UcRecovery *
uc_recover_job_get_result (UcJob *job)
{
  g_return_val_if_fail (UC_IS_JOB (job), NULL);

  return ((const Recovering *) uc_job_get_data (job))->result;
}

static void
run_put_back (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  uc_archive_file_put_back (data, uc_job_get_cancellable (job), error);
}

UcJob *
uc_put_back_job_new (UcArchiveQueue *queue)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  static const UcJobKind kind = { UC_LANE_FILES, run_put_back,
                                  (GDestroyNotify) uc_archive_file_unref };

  return uc_job_new (queue, &kind, uc_archive_file_ref (uc_archive_queue_get_file (queue)));
}
