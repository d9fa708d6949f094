#include "uc-picture-job.h"

#include "uc-file-guard.h"

typedef struct {
  UcPicture *picture;
  GFile *file;
  UcPictureFormat format;
} Export;

static void
export_free (gpointer data)
{
  g_autofree Export *export = data;

  uc_picture_free (export->picture);
  g_object_unref (export->file);
}

static void
save_picture (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  Export *export = data;
  UcPictureFormat format;

  if (uc_picture_find_format (export->file, &format, NULL) ||
      uc_file_add_ending (&export->file, uc_picture_format_get_ending (export->format), error))
    uc_picture_save (export->picture, export->file, uc_job_get_cancellable (job), error);
}

UcJob *
uc_picture_job_new (UcArchiveQueue *queue, const UcPicture *picture, GFile *file,
                    UcPictureFormat format)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  static const UcJobKind kind = { UC_LANE_FILES, save_picture, export_free };
  const Export export = { uc_picture_copy (picture), g_object_ref (file), format };

  return uc_job_new (queue, &kind, g_memdup2 (&export, sizeof export));
}

GFile *
uc_picture_job_get_file (UcJob *job)
{
  g_return_val_if_fail (UC_IS_JOB (job), NULL);

  return ((const Export *) uc_job_get_data (job))->file;
}
