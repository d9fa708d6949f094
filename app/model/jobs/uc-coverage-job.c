#include "uc-coverage-job.h"

#include "uc-export.h"

typedef struct {
  UcId collection;
  UcSink *coverage;
} Survey;

static void
survey_free (gpointer data)
{
  g_autofree Survey *survey = data;

  g_clear_pointer (&survey->coverage, uc_sink_free);
}

static void
run (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  Survey *survey = data;
  g_autoptr (UcSink) coverage = uc_coverage_new ();
  g_autoptr (UcExportReport) report =
    uc_archive_export (archive, uc_select_collection, &survey->collection, coverage,
                       uc_job_get_cancellable (job), error);

  if (report != NULL)
    survey->coverage = g_steal_pointer (&coverage);
}

UcJob *
uc_coverage_job_new (UcArchiveQueue *queue, UcId collection)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  static const UcJobKind kind = { UC_LANE_TRANSFER, run, survey_free };

  return uc_job_new (queue, &kind, g_memdup2 (&(Survey){ collection }, sizeof (Survey)));
}

const UcSink *
uc_coverage_job_get_coverage (UcJob *job)
{
  g_return_val_if_fail (UC_IS_JOB (job), NULL);

  return ((const Survey *) uc_job_get_data (job))->coverage;
}
