#include "uc-export-jobs.h"

#include "uc-atomic-file.h"
#include "uc-file-guard.h"
#include "uc-note-file.h"
#include "uc-path.h"
#include "uc-standard-set.h"

enum { N_TRIED = 3 }; /* For a first dungeon that is not damaged. */

typedef enum {
  FORM_FORMAT,
  FORM_PACKAGE,
  FORM_PICTURES,
  FORM_PUZZLES,
  FORM_FIRST,
  FORM_PICTURE, /* From here on, there is no source. */
  FORM_BOOK,
  FORM_NOTES,
  FORM_BYTES,
} Form;

typedef struct {
  Form form;
  UcFormatOptions format;
  UcPackageOptions package;
  char *text; /* The prefix of a pack, or the title of a package or a book. */
  UcPicture *picture;
  UcPictureFormat picture_format;
  UcBookOptions options;
  char *author;
  UcAssignment *assignment;
  UcAssignmentSummary *earlier;
  GBytes *bytes;
  const char *ending; /* Without its dot. NULL for a folder. */

  UcExportSource source;
  UcExported result;
} Export;

typedef struct {
  UcSink sink;
  UcContent **slot;
} Keeper;

UcExportSource
uc_export_source_copy (const UcExportSource *source)
{
  g_warn_if_fail (source->content != NULL || source->is_standard_set || source->generation != 0);

  return (UcExportSource){
    source->generation, source->ids != NULL ? g_array_ref (source->ids) : NULL, source->collection,
    source->content != NULL ? uc_content_ref (source->content) : NULL, source->is_standard_set
  };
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
  g_free (export->author);
  g_clear_pointer (&export->picture, uc_picture_free);
  g_clear_pointer (&export->assignment, uc_assignment_free);
  g_clear_pointer (&export->earlier, uc_assignment_summary_free);
  g_clear_pointer (&export->bytes, g_bytes_unref);
  uc_export_source_clear (&export->source);
  g_clear_object (&export->result.file);
  g_clear_pointer (&export->result.report, uc_export_report_free);
  g_clear_pointer (&export->result.book, uc_book_unref);
  g_clear_pointer (&export->result.first, uc_content_unref);
  g_free (export->result.warning);
}

static gboolean
keep (UcSink *sink, const UcContent *content, const UcSolution *solution, GCancellable *cancellable,
      GError **error)
{
  if (*((Keeper *) sink)->slot == NULL)
    *((Keeper *) sink)->slot = uc_content_ref (content);
  return TRUE;
}

static gboolean
finish_keeping (UcSink *sink, GCancellable *cancellable, GError **error)
{
  return TRUE;
}

static UcSink *
open_sink (Export *export, GError **error)
{
  static const UcSinkKind keeping = { keep, finish_keeping, (void (*) (UcSink *)) g_free };
  GFile *file = export->result.file;

  switch (export->form) {
  case FORM_PACKAGE:
    return uc_package_new (export->format.problem, &export->package, file, error);
  case FORM_PICTURES:
    return uc_picture_folder_new (file, export->picture, export->picture_format, error);
  case FORM_PUZZLES:
    return uc_book_open_sink (export->result.book);
  case FORM_FIRST:
    return g_memdup2 (&(Keeper){ { &keeping }, &export->result.first }, sizeof (Keeper));
  default:
    return uc_format_open_sink (&export->format, file, error);
  }
}

static GArray *
select_dungeons (UcArchive *archive, gconstpointer data, GError **error)
{
  const Export *export = data;
  const UcExportSource *source = &export->source;
  g_autoptr (GArray) ids = source->ids != NULL
                             ? uc_select_ids (archive, source->ids, error)
                             : uc_select_collection (archive, &source->collection, error);

  if (ids == NULL || export->form != FORM_FIRST)
    return g_steal_pointer (&ids);
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (UcId)), ids->data,
                              MIN (ids->len, N_TRIED));
}

static UcExportReport *
send_source (UcArchive *archive, Export *export, GCancellable *cancellable, GError **error)
{
  const UcExportSource *source = &export->source;
  g_autoptr (UcSink) sink = open_sink (export, error);
  g_autoptr (UcSource) standard =
    source->is_standard_set
      ? uc_standard_set_new (uc_problem_or_default (export->format.problem), 1)
      : NULL;

  if (sink == NULL)
    return NULL;
  if (standard != NULL)
    return uc_export_series (standard, sink, cancellable, error);
  if (source->content != NULL)
    return uc_export_content (source->content, sink, cancellable, error);
  return uc_archive_export (archive, select_dungeons, export, sink, cancellable, error);
}

static gpointer
run (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  Export *export = data;
  UcExported *result = &export->result;

  g_clear_pointer (&result->warning, g_free);
  if (export->form < FORM_PICTURE)
    result->report = send_source (archive, export, cancellable, error);
  else if (export->form == FORM_PICTURE)
    uc_picture_save (export->picture, result->file, cancellable, error);
  else if (export->form == FORM_BOOK)
    uc_book_save (result->book, &export->options, result->file, &result->warning, cancellable,
                  error);
  else if (export->form == FORM_NOTES)
    uc_notes_save (export->assignment, export->earlier, result->file, &result->warning, cancellable,
                   error);
  else if (uc_file_check_overwrite (result->file, error))
    uc_atomic_file_write (result->file, export->bytes, cancellable, error);
  return NULL;
}

static const UcJobKind exporting = { run, export_free };

static UcJob *
job_new (const UcExportSource *source, Export export)
{
  if (source != NULL)
    export.source = uc_export_source_copy (source);
  return uc_job_new (&exporting,
                     source != NULL && source->content == NULL && !source->is_standard_set
                       ? UC_LANE_TRANSFER
                       : UC_LANE_FILES,
                     export.source.generation, g_memdup2 (&export, sizeof export));
}

UcJob *
uc_export_job_new (const UcExportSource *source, const UcFormatOptions *options)
{
  Export export = { FORM_FORMAT, *options, .ending = uc_format_get_info (options->format)->ending };

  export.format.prefix = export.text = g_strdup (options->prefix);
  return job_new (source, export);
}

UcJob *
uc_export_job_new_for_package (const UcExportSource *source, const UcProblem *problem,
                               const UcPackageOptions *options)
{
  Export export = { FORM_PACKAGE, .format.problem = problem,
                    .package = { options->judge, options->tongues },
                    .ending = uc_judge_get_ending (options->judge) };

  export.package.title = export.text = g_strdup (options->title);
  return job_new (source, export);
}

UcJob *
uc_export_job_new_for_first (const UcExportSource *source)
{
  return job_new (source, (Export){ FORM_FIRST });
}

UcJob *
uc_export_job_new_for_pictures (const UcExportSource *source, const UcPicture *picture,
                                UcPictureFormat format)
{
  return job_new (
    source,
    (Export){ source != NULL ? FORM_PICTURES : FORM_PICTURE, .picture = uc_picture_copy (picture),
              .picture_format = format,
              .ending = source == NULL ? uc_picture_format_get_ending (format) + 1 : NULL });
}

UcJob *
uc_export_job_new_for_puzzles (const UcExportSource *source)
{
  return job_new (source, (Export){ FORM_PUZZLES, .result.book = uc_book_new () });
}

UcJob *
uc_export_job_new_for_book (UcBook *book, const UcBookOptions *options, UcBookFormat format)
{
  Export export = { FORM_BOOK, .options = *options,
                    .ending = uc_book_format_get_ending (format) + 1,
                    .result.book = uc_book_ref (book) };

  export.options.title = export.text = g_strdup (options->title);
  export.options.author = export.author = g_strdup (options->author);
  return job_new (NULL, export);
}

UcJob *
uc_export_job_new_for_notes (const UcAssignment *assignment, const UcAssignmentSummary *earlier,
                             gboolean is_pdf)
{
  return job_new (NULL, (Export){ FORM_NOTES, .assignment = uc_assignment_copy (assignment),
                                  earlier != NULL ? uc_assignment_summary_copy (earlier) : NULL,
                                  .ending = is_pdf ? "pdf" : NULL });
}

UcJob *
uc_export_job_new_for_bytes (GBytes *bytes, const char *ending)
{
  return job_new (NULL, (Export){ FORM_BYTES, .bytes = g_bytes_ref (bytes), .ending = ending });
}

/* A picture or a book takes its format from its ending. Judge input is called all sorts of things.
 */
static gboolean
has_own_ending (const Export *export, GFile *file)
{
  const UcFormatInfo *info = uc_format_get_info (export->format.format);
  g_autofree char *name = g_file_get_basename (file);

  if (export->ending == NULL || uc_name_has_ending (name, export->ending))
    return TRUE;
  if (export->form == FORM_PICTURE)
    return uc_picture_find_format (file, &(UcPictureFormat){ 0 }, NULL);
  if (export->form == FORM_BOOK)
    return uc_book_find_format (file, &(UcBookFormat){ 0 }, NULL);
  if (export->form != FORM_FORMAT)
    return FALSE;
  if (info->second_ending != NULL)
    return uc_name_has_ending (name, info->second_ending);
  return info->flags == UC_FORMAT_FOR_JUDGE &&
         g_regex_match_simple ("\\.[A-Za-z]\\w*$", name, G_REGEX_RAW, 0);
}

gboolean
uc_export_job_set_file (UcJob *job, GFile *file, GError **error)
{
  Export *export = uc_job_get_request (job, &exporting);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *longer = g_strconcat (uri, ".", export->ending, NULL);
  g_autoptr (GFile) whole =
    has_own_ending (export, file) ? g_object_ref (file) : g_file_new_for_uri (longer);

  if (export->form == FORM_FORMAT &&
      !uc_format_check_name (uc_format_get_info (export->format.format), file, error))
    return FALSE;
  g_set_object (&export->result.file, whole);
  return TRUE;
}

GPtrArray *
uc_export_job_list_files (UcJob *job)
{
  const Export *export = uc_job_get_request (job, &exporting);
  GFile *second = export->form == FORM_FORMAT
                    ? uc_format_find_second_file (export->format.format, export->result.file)
                    : NULL;
  GPtrArray *files;

  if (export->form == FORM_NOTES)
    return uc_notes_list_files (export->assignment, export->earlier, export->result.file);
  files = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_add (files, g_object_ref (export->result.file));
  if (second != NULL)
    g_ptr_array_add (files, second);
  return files;
}

const UcExported *
uc_export_job_get_result (UcJob *job)
{
  return &((const Export *) uc_job_get_request (job, &exporting))->result;
}
