#include "uc-export-job.h"

#include "uc-picture-folder.h"

typedef struct {
  UcExportSource source;
  UcExportForm form;
  GFile *target;
  UcExportReport *report;
} Export;

UcExportSource
uc_export_source_copy (const UcExportSource *source)
{
  return (UcExportSource){ source->content != NULL ? uc_content_ref (source->content) : NULL,
                           source->ids != NULL ? g_array_ref (source->ids) : NULL,
                           source->collection };
}

void
uc_export_source_clear (UcExportSource *source)
{
  g_clear_pointer (&source->content, uc_content_unref);
  g_clear_pointer (&source->ids, g_array_unref);
}

UcExportReport *
uc_export_source_send (const UcExportSource *source, UcArchive *archive, UcSink *sink,
                       GCancellable *cancellable, GError **error)
{
  if (source->content != NULL)
    return uc_export_content (source->content, sink, cancellable, error);
  if (source->ids != NULL)
    return uc_archive_export (archive, uc_select_ids, source->ids, sink, cancellable, error);
  return uc_archive_export (archive, uc_select_collection, &source->collection, sink, cancellable,
                            error);
}

void
uc_export_form_clear (UcExportForm *form)
{
  g_clear_pointer (&form->prefix, g_free);
  g_clear_pointer (&form->picture, uc_picture_free);
}

static void
export_free (gpointer data)
{
  g_autofree Export *export = data;

  uc_export_source_clear (&export->source);
  uc_export_form_clear (&export->form);
  g_object_unref (export->target);
  g_clear_pointer (&export->report, uc_export_report_free);
}

static UcSink *
open_sink (const UcExportForm *form, GFile *target, GError **error)
{
  if (form->prefix != NULL)
    return uc_pack_new (target, form->layout, form->prefix, error);
  if (form->picture != NULL)
    return uc_picture_folder_new (target, form->picture, form->picture_format, error);
  return uc_format_open_sink (form->format, target, error);
}

static void
run (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  Export *export = data;
  g_autoptr (UcSink) sink = open_sink (&export->form, export->target, error);

  if (sink != NULL)
    export->report =
      uc_export_source_send (&export->source, archive, sink, uc_job_get_cancellable (job), error);
}

UcJob *
uc_export_job_new (UcArchiveQueue *queue, UcExportSource *source, UcExportForm *form, GFile *target)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  static const UcJobKind from_archive = { UC_LANE_TRANSFER, run, export_free };
  static const UcJobKind from_memory = { UC_LANE_FILES, run, export_free };
  const Export export = { *source, *form, g_object_ref (target) };

  *source = (UcExportSource){ 0 };
  *form = (UcExportForm){ 0 };
  return uc_job_new (queue, export.source.content != NULL ? &from_memory : &from_archive,
                     g_memdup2 (&export, sizeof export));
}

const UcExportReport *
uc_export_job_get_report (UcJob *job)
{
  g_return_val_if_fail (UC_IS_JOB (job), NULL);

  return ((const Export *) uc_job_get_data (job))->report;
}
