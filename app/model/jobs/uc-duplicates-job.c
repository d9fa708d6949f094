#include "uc-duplicates-job.h"

typedef struct {
  UcDuplicates *result;
} Search;

static void
search_free (gpointer data)
{
  g_autofree Search *search = data;

  g_clear_pointer (&search->result, uc_duplicates_free);
}

static void
run (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  ((Search *) data)->result =
    uc_archive_find_duplicates (archive, UC_SHOW_CURRENT, uc_job_get_cancellable (job), error);
}

UcJob *
uc_duplicates_job_new (UcArchiveQueue *queue)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  static const UcJobKind kind = { UC_LANE_TRANSFER, run, search_free };

  return uc_job_new (queue, &kind, g_new0 (Search, 1));
}

const UcDuplicates *
uc_duplicates_job_get_result (UcJob *job)
{
  g_return_val_if_fail (UC_IS_JOB (job), NULL);

  return ((const Search *) uc_job_get_data (job))->result;
}
