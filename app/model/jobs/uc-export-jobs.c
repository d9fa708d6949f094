#include "uc-export-jobs.h"

#include "uc-atomic-file.h"
#include "uc-file-guard.h"

typedef enum {
  FORM_FORMAT,
  FORM_PACK,
  FORM_PICTURES,
  FORM_PUZZLES,
  FORM_PICTURE, /* From here on, there is no source. */
  FORM_BOOK,
  FORM_BYTES,
} Form;

typedef struct {
  Form form;
  UcFormat format;
  UcLayout layout;
  char *text; /* The prefix of a pack, or the title of a book. */
  UcPicture *picture;
  UcPictureFormat picture_format;
  UcBookOptions options;
  UcBookFormat book_format;
  GBytes *bytes;

  UcExportSource source;
  UcExported result;
} Export;

UcExportSource
uc_export_source_copy (const UcExportSource *source)
{
  g_warn_if_fail (source->content != NULL || source->generation != 0);

  return (UcExportSource){ source->generation,
                           source->ids != NULL ? g_array_ref (source->ids) : NULL,
                           source->collection,
                           source->content != NULL ? uc_content_ref (source->content) : NULL };
}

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

  g_free (export->text);
  g_clear_pointer (&export->picture, uc_picture_free);
  g_clear_pointer (&export->bytes, g_bytes_unref);
  uc_export_source_clear (&export->source);
  g_clear_object (&export->result.file);
  g_clear_pointer (&export->result.report, uc_export_report_free);
  g_clear_pointer (&export->result.book, uc_book_unref);
  g_free (export->result.warning);
}

static UcSink *
open_sink (const Export *export, GError **error)
{
  GFile *file = export->result.file;

  switch (export->form) {
  case FORM_PACK:
    return uc_pack_new (file, export->layout, export->text, error);
  case FORM_PICTURES:
    return uc_picture_folder_new (file, export->picture, export->picture_format, error);
  case FORM_PUZZLES:
    return uc_book_open_sink (export->result.book);
  default:
    return uc_format_open_sink (export->format, file, error);
  }
}

static UcExportReport *
send_source (UcArchive *archive, const Export *export, GCancellable *cancellable, GError **error)
{
  const UcExportSource *source = &export->source;
  g_autoptr (UcSink) sink = open_sink (export, error);

  if (sink == NULL)
    return NULL;
  if (source->content != NULL)
    return uc_export_content (source->content, sink, cancellable, error);
  if (source->ids != NULL)
    return uc_archive_export (archive, uc_select_ids, source->ids, sink, cancellable, error);
  return uc_archive_export (archive, uc_select_collection, &source->collection, sink, cancellable,
                            error);
}

static gpointer
run (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  Export *export = data;
  UcExported *result = &export->result;

  g_clear_pointer (&result->warning, g_free);
  if (export->form < FORM_PICTURE) {
    result->report = send_source (archive, export, cancellable, error);
  } else if (export->form == FORM_PICTURE) {
    if (uc_picture_find_format (result->file, &(UcPictureFormat){ 0 }, NULL) ||
        uc_file_add_ending (&result->file, uc_picture_format_get_ending (export->picture_format),
                            error))
      uc_picture_save (export->picture, result->file, cancellable, error);
  } else if (export->form == FORM_BOOK) {
    if (uc_book_find_format (result->file, &(UcBookFormat){ 0 }, NULL) ||
        uc_file_add_ending (&result->file, uc_book_format_get_ending (export->book_format), error))
      uc_book_save (result->book, &export->options, result->file, &result->warning, cancellable,
                    error);
  } else if (uc_file_check_overwrite (result->file, error)) {
    uc_atomic_file_write (result->file, export->bytes, cancellable, error);
  }
  return NULL;
}

static const UcJobKind exporting = { run, export_free };

static UcJob *
job_new (const UcExportSource *source, Export export)
{
  if (source != NULL)
    export.source = uc_export_source_copy (source);
  return uc_job_new (&exporting,
                     source != NULL && source->content == NULL ? UC_LANE_TRANSFER : UC_LANE_FILES,
                     export.source.generation, g_memdup2 (&export, sizeof export));
}

UcJob *
uc_export_job_new (const UcExportSource *source, UcFormat format)
{
  return job_new (source, (Export){ FORM_FORMAT, format });
}

UcJob *
uc_export_job_new_for_pack (const UcExportSource *source, UcLayout layout, const char *prefix)
{
  return job_new (source, (Export){ FORM_PACK, .layout = layout, .text = g_strdup (prefix) });
}

UcJob *
uc_export_job_new_for_pictures (const UcExportSource *source, const UcPicture *picture,
                                UcPictureFormat format)
{
  return job_new (source,
                  (Export){ source != NULL ? FORM_PICTURES : FORM_PICTURE,
                            .picture = uc_picture_copy (picture), .picture_format = format });
}

UcJob *
uc_export_job_new_for_puzzles (const UcExportSource *source)
{
  return job_new (source, (Export){ FORM_PUZZLES, .result.book = uc_book_new () });
}

UcJob *
uc_export_job_new_for_book (UcBook *book, const UcBookOptions *options, UcBookFormat format)
{
  Export export = { FORM_BOOK, .options = *options, .book_format = format,
                    .result.book = uc_book_ref (book) };

  export.options.title = export.text = g_strdup (options->title);
  return job_new (NULL, export);
}

UcJob *
uc_export_job_new_for_bytes (GBytes *bytes)
{
  return job_new (NULL, (Export){ FORM_BYTES, .bytes = g_bytes_ref (bytes) });
}

void
uc_export_job_set_file (UcJob *job, GFile *file)
{
  g_set_object (&((Export *) uc_job_get_request (job, &exporting))->result.file, file);
}

const UcExported *
uc_export_job_get_result (UcJob *job)
{
  return &((const Export *) uc_job_get_request (job, &exporting))->result;
}
