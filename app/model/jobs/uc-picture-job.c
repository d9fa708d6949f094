#include "uc-picture-job.h"

#include "uc-file-guard.h"

#include <glib/gi18n-lib.h>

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

/* The chooser has asked about replacing only the name that was typed. */
static gboolean
complete_name (Export *export, GError **error)
{
  g_autofree char *uri = g_file_get_uri (export->file);
  g_autofree char *completed =
    g_strconcat (uri, uc_picture_format_get_ending (export->format), NULL);
  g_autofree char *name = NULL;
  UcPictureFormat format;

  if (uc_picture_find_format (export->file, &format, NULL))
    return TRUE;
  g_object_unref (export->file);
  export->file = g_file_new_for_uri (completed);
  if (!g_file_query_exists (export->file, NULL))
    return TRUE;
  name = g_file_get_parse_name (export->file);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
               _ ("%s exists already; to replace it, give its whole name"), name);
  return FALSE;
}

static void
save_picture (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  Export *export = data;

  if (complete_name (export, error) && uc_file_check_overwrite (export->file, error))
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
