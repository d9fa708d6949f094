#include "uc-archive-jobs.h"

#include "uc-backup.h"
#include "uc-export.h"
#include "uc-ratings.h"

typedef struct {
  UcArchiveFile *file;
  GFile *target;
} Rescue;

typedef struct {
  UcId collection;
  const UcProblem *problem;
} Survey;

static gpointer
back_up (UcArchive *archive, gpointer path, GCancellable *cancellable, GError **error)
{
  uc_archive_back_up (archive, path, TRUE, cancellable, error);
  return NULL;
}

UcJob *
uc_backup_job_new (GFile *target)
{
  static const UcJobKind kind = { back_up, g_free };

  return uc_job_new (&kind, UC_LANE_TRANSFER, 0, g_file_get_path (target));
}

static void
rescue_free (gpointer data)
{
  g_autofree Rescue *rescue = data;

  uc_archive_file_unref (rescue->file);
  g_object_unref (rescue->target);
}

static gpointer
recover (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  const Rescue *rescue = data;

  return uc_recover (rescue->file, g_file_peek_path (rescue->target), TRUE, cancellable, error);
}

static const UcJobKind recovering = { recover, rescue_free, (GDestroyNotify) uc_recovery_free };

UcJob *
uc_recover_job_new (UcArchiveFile *file, GFile *target)
{
  const Rescue rescue = { uc_archive_file_ref (file), g_object_ref (target) };

  return uc_job_new (&recovering, UC_LANE_FILES, 0, g_memdup2 (&rescue, sizeof rescue));
}

GFile *
uc_recover_job_get_target (UcJob *job)
{
  return ((const Rescue *) uc_job_get_request (job, &recovering))->target;
}

const UcRecovery *
uc_recover_job_get_result (UcJob *job)
{
  return uc_job_get_result (job, &recovering);
}

static gpointer
put_back (UcArchive *archive, gpointer file, GCancellable *cancellable, GError **error)
{
  uc_archive_file_put_back (file, cancellable, error);
  return NULL;
}

UcJob *
uc_put_back_job_new (UcArchiveFile *file)
{
  static const UcJobKind kind = { put_back, (GDestroyNotify) uc_archive_file_unref };

  return uc_job_new (&kind, UC_LANE_FILES, 0, uc_archive_file_ref (file));
}

static gpointer
find_duplicates (UcArchive *archive, gpointer unused, GCancellable *cancellable, GError **error)
{
  return uc_archive_find_duplicates (archive, UC_SHOW_CURRENT, cancellable, error);
}

static const UcJobKind comparing = { find_duplicates, NULL, (GDestroyNotify) uc_duplicates_free };

UcJob *
uc_duplicates_job_new (void)
{
  return uc_job_new (&comparing, UC_LANE_TRANSFER, 0, NULL);
}

const UcDuplicates *
uc_duplicates_job_get_result (UcJob *job)
{
  return uc_job_get_result (job, &comparing);
}

static gpointer
survey (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  const Survey *request = data;
  g_autoptr (UcSink) coverage = uc_coverage_new (request->problem);
  g_autoptr (UcExportReport) report = uc_archive_export (
    archive, uc_select_collection, &request->collection, coverage, cancellable, error);

  return report != NULL ? g_steal_pointer (&coverage) : NULL;
}

static const UcJobKind surveying = { survey, g_free, (GDestroyNotify) uc_sink_free };

UcJob *
uc_coverage_job_new (UcGeneration generation, UcId collection, const UcProblem *problem)
{
  return uc_job_new (&surveying, UC_LANE_TRANSFER, generation,
                     g_memdup2 (&(Survey){ collection, problem }, sizeof (Survey)));
}

const UcSink *
uc_coverage_job_get_result (UcJob *job)
{
  return uc_job_get_result (job, &surveying);
}

static gpointer
rate (UcArchive *archive, gpointer grids, GCancellable *cancellable, GError **error)
{
  uc_archive_rate (archive, grids, cancellable, error);
  return NULL;
}

UcJob *
uc_rating_job_new (UcGeneration generation, GArray *grids)
{
  static const UcJobKind kind = { rate, (GDestroyNotify) g_array_unref };

  return uc_job_new (&kind, UC_LANE_TRANSFER, generation, g_array_ref (grids));
}
