#include "uc-export-job.h"

typedef struct {
  UcExportSource source;
  UcExportForm form;
  GFile *target;
  UcExportReport *report;
} Export;

void
uc_export_source_clear (UcExportSource *source)
{
  g_clear_pointer (&source->content, uc_content_unref);
  g_clear_pointer (&source->ids, g_array_unref);
}

static void
export_free (gpointer data)
{
  g_autofree Export *export = data;

  uc_export_source_clear (&export->source);
  g_free (export->form.prefix);
  g_object_unref (export->target);
  g_clear_pointer (&export->report, uc_export_report_free);
}

static void
run (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  Export *export = data;
  const UcExportSource *source = &export->source;
  const UcExportForm *form = &export->form;
  GCancellable *cancellable = uc_job_get_cancellable (job);
  g_autoptr (UcSink) sink = form->prefix != NULL
                              ? uc_pack_new (export->target, form->layout, form->prefix, error)
                              : uc_format_open_sink (form->format, export->target, error);

  if (sink == NULL)
    return;
  if (source->content != NULL)
    export->report = uc_export_content (source->content, sink, cancellable, error);
  else if (source->ids != NULL)
    export->report = uc_archive_export (archive, source->ids, sink, cancellable, error);
  else
    export->report =
      uc_archive_export_collection (archive, source->collection, sink, cancellable, error);
}

UcJob *
uc_export_job_new (UcArchiveQueue *queue, UcExportSource *source, const UcExportForm *form,
                   GFile *target)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  static const UcJobKind from_archive = { UC_LANE_TRANSFER, run, export_free };
  static const UcJobKind from_memory = { UC_LANE_FILES, run, export_free };
  const Export export = { *source,
                          { form->format, form->layout, g_strdup (form->prefix) },
                          g_object_ref (target) };

  *source = (UcExportSource){ 0 };
  return uc_job_new (queue, export.source.content != NULL ? &from_memory : &from_archive,
                     g_memdup2 (&export, sizeof export));
}

const UcExportReport *
uc_export_job_get_report (UcJob *job)
{
  g_return_val_if_fail (UC_IS_JOB (job), NULL);

  return ((const Export *) uc_job_get_data (job))->report;
}
