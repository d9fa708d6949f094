#include "uc-write-job.h"

#include "uc-atomic-file.h"
#include "uc-file-guard.h"

typedef struct {
  GFile *file;
  GBytes *content;
} Output;

static void
output_free (gpointer data)
{
  g_autofree Output *output = data;

  g_object_unref (output->file);
  g_bytes_unref (output->content);
}

static void
run (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  const Output *output = data;

  if (uc_file_check_overwrite (output->file, error))
    uc_atomic_file_write (output->file, output->content, uc_job_get_cancellable (job), error);
}

UcJob *
uc_write_job_new (UcArchiveQueue *queue, GFile *file, GBytes *content)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  static const UcJobKind kind = { UC_LANE_FILES, run, output_free };
  const Output output = { g_object_ref (file), g_bytes_ref (content) };

  return uc_job_new (queue, &kind, g_memdup2 (&output, sizeof output));
}
