#include "uc-add-job.h"

#include "uc-dungeons.h"

typedef struct {
  UcContent *content;
  UcId collection;
  UcId id;
} Addition;

static void
addition_free (gpointer data)
{
  g_autofree Addition *addition = data;

  uc_content_unref (addition->content);
}

/* The document that opens it caches its solution, so a large one appears without a wait. */
static void
run (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  Addition *addition = data;

  addition->id = uc_archive_add (archive, addition->content, NULL, addition->collection, error);
}

UcJob *
uc_add_job_new (UcArchiveQueue *queue, const UcContent *content, UcId collection)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  static const UcJobKind kind = { UC_LANE_EDIT, run, addition_free };
  const Addition addition = { uc_content_ref (content), collection };

  return uc_job_new (queue, &kind, g_memdup2 (&addition, sizeof addition));
}

UcId
uc_add_job_get_id (UcJob *job)
{
  g_return_val_if_fail (UC_IS_JOB (job), 0);

  return ((const Addition *) uc_job_get_data (job))->id;
}
