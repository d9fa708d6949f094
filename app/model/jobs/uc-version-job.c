#include "uc-version-job.h"

#include "uc-versions.h"

typedef struct {
  UcId dungeon;
  UcId version;
  GArray *versions;
  UcId copy;
} Request;

static void
request_free (gpointer data)
{
  g_autofree Request *request = data;

  g_clear_pointer (&request->versions, g_array_unref);
}

static void
run_copy (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  Request *request = data;

  request->copy = uc_archive_copy_version (archive, request->dungeon, request->version, error);
}

UcJob *
uc_copy_version_job_new (UcArchiveQueue *queue, UcId dungeon, UcId version)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  static const UcJobKind kind = { UC_LANE_EDIT, run_copy, request_free };

  return uc_job_new (queue, &kind, g_memdup2 (&(Request){ dungeon, version }, sizeof (Request)));
}

UcId
uc_copy_version_job_get_id (UcJob *job)
{
  g_return_val_if_fail (UC_IS_JOB (job), 0);

  return ((const Request *) uc_job_get_data (job))->copy;
}

static void
run_deletion (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  const Request *request = data;

  uc_archive_delete_versions (archive, request->dungeon, request->versions, error);
}

UcJob *
uc_delete_versions_job_new (UcArchiveQueue *queue, UcId dungeon, const GArray *versions)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  static const UcJobKind kind = { UC_LANE_EDIT, run_deletion, request_free };
  const Request request = { dungeon, .versions = g_array_copy ((GArray *) versions) };

  return uc_job_new (queue, &kind, g_memdup2 (&request, sizeof request));
}
