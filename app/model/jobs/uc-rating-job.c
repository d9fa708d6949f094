#include "uc-rating-job.h"

#include "uc-ratings.h"

static void
run (UcArchive *archive, gpointer grids, UcJob *job, GError **error)
{
  uc_archive_rate (archive, grids, uc_job_get_cancellable (job), error);
}

UcJob *
uc_rating_job_new (UcArchiveQueue *queue, GArray *grids)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  static const UcJobKind kind = { UC_LANE_TRANSFER, run, (GDestroyNotify) g_array_unref };

  return uc_job_new (queue, &kind, g_array_ref (grids));
}
