#include "uc-import-job.h"

#include "uc-error.h"
#include "uc-judge-source.h"

#include <glib/gi18n-lib.h>

enum { MAX_FAILURES_NAMED = 5 };

typedef struct {
  UcSourceMaker maker;
  char *name;
  char *collection;
  UcGap gap;
} Source;

typedef struct {
  GPtrArray *files;
  char *encoding;
  GQueue sources; /* If there are no files. Each leaves it once it is imported. */
  GPtrArray *reports;
} Import;

/* Which of how many inputs is being read. */
typedef struct {
  UcJob *job;
  guint index;
  guint count;
} Progress;

static void
source_free (gpointer data)
{
  g_autofree Source *source = data;

  if (source->maker.free_data != NULL)
    source->maker.free_data (source->maker.data);
  g_free (source->name);
  g_free (source->collection);
}

static void
import_free (gpointer data)
{
  g_autofree Import *import = data;

  g_clear_pointer (&import->files, g_ptr_array_unref);
  g_free (import->encoding);
  g_queue_clear_full (&import->sources, source_free);
  g_ptr_array_unref (import->reports);
}

static void
on_progress (double fraction, gpointer user_data)
{
  const Progress *progress = user_data;

  uc_job_set_progress (progress->job, (progress->index + fraction) / progress->count);
}

static void
note_failure (GString *failures, guint n_failed, GFile *file, const GError *error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  if (n_failed > MAX_FAILURES_NAMED + 1)
    return;
  if (n_failed > 1)
    g_string_append_c (failures, '\n');
  if (n_failed <= MAX_FAILURES_NAMED)
    g_string_append_printf (failures, _ ("%s was not imported: %s"), name, error->message);
  else
    g_string_append (failures, _ ("Further files failed too."));
}

static void
import_files (UcArchive *archive, Import *import, UcJob *job, GError **error)
{
  g_autoptr (GPtrArray) inputs = import->files;
  g_autoptr (GString) failures = g_string_new (NULL);
  GCancellable *cancellable = uc_job_get_cancellable (job);

  import->files = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < inputs->len; i++) {
    Progress progress = { job, i, inputs->len };
    g_autoptr (GError) failure = NULL;
    UcImportReport *report;

    uc_archive_set_progress (archive, on_progress, &progress);
    report = uc_archive_import_file (archive, inputs->pdata[i],
                                     &(UcImportOptions){ .encoding = import->encoding },
                                     cancellable, &failure);
    uc_archive_set_progress (archive, NULL, NULL);
    if (report != NULL) {
      g_ptr_array_add (import->reports, report);
    } else if (g_cancellable_set_error_if_cancelled (cancellable, error)) {
      return;
    } else {
      g_ptr_array_add (import->files, g_object_ref (inputs->pdata[i]));
      note_failure (failures, import->files->len, inputs->pdata[i], failure);
    }
  }
  if (failures->len > 0)
    g_set_error_literal (error, UC_ERROR, UC_ERROR_STORAGE, failures->str);
}

static UcImportReport *
import_one (UcArchive *archive, const Source *next, UcJob *job, GError **error)
{
  GCancellable *cancellable = uc_job_get_cancellable (job);
  const UcImportOptions options = { next->name, next->collection, next->gap };
  g_autoptr (UcSource) source = next->maker.open (next->maker.data, cancellable);

  return uc_archive_import (archive, source, &options, cancellable, error);
}

static void
run_import (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  Import *import = data;

  /* A new array, since a report of the last run may still be on show. */
  g_ptr_array_unref (import->reports);
  import->reports = g_ptr_array_new_with_free_func ((GDestroyNotify) uc_import_report_free);

  if (import->files != NULL)
    import_files (archive, import, job, error);
  while (!g_queue_is_empty (&import->sources)) {
    UcImportReport *report = import_one (archive, g_queue_peek_head (&import->sources), job, error);

    if (report == NULL)
      return;
    g_ptr_array_add (import->reports, report);
    source_free (g_queue_pop_head (&import->sources));
  }
}

static UcJob *
import_job_new (UcArchiveQueue *queue, Import import)
{
  static const UcJobKind kind = { UC_LANE_TRANSFER, run_import, import_free };

  import.reports = g_ptr_array_new ();
  return uc_job_new (queue, &kind, g_memdup2 (&import, sizeof import));
}

UcJob *
uc_import_job_new_for_files (UcArchiveQueue *queue, GListModel *files, const char *encoding)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  GPtrArray *array = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    g_ptr_array_add (array, g_list_model_get_item (files, i));
  return import_job_new (queue, (Import){ .files = array, .encoding = g_strdup (encoding) });
}

void
uc_import_job_add_source (UcJob *job, UcSourceMaker maker, const UcImportOptions *options)
{
  g_return_if_fail (UC_IS_JOB (job));

  Import *import = uc_job_get_data (job);
  const Source source = { maker, g_strdup (options->name), g_strdup (options->collection),
                          options->gap };

  g_queue_push_tail (&import->sources, g_memdup2 (&source, sizeof source));
}

UcJob *
uc_import_job_new_for_source (UcArchiveQueue *queue, UcSourceMaker maker,
                              const UcImportOptions *options)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  UcJob *job = import_job_new (queue, (Import){ 0 });

  uc_import_job_add_source (job, maker, options);
  return job;
}

static UcSource *
open_text (gpointer text, GCancellable *cancellable)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (text);

  return uc_judge_source_new (stream, (goffset) g_bytes_get_size (text), cancellable);
}

UcJob *
uc_import_job_new_for_text (UcArchiveQueue *queue, const char *text, const UcImportOptions *options)
{
  return uc_import_job_new_for_source (
    queue,
    (UcSourceMaker){ open_text, g_bytes_new (text, strlen (text)), (GDestroyNotify) g_bytes_unref },
    options);
}

GPtrArray *
uc_import_job_get_reports (UcJob *job)
{
  g_return_val_if_fail (UC_IS_JOB (job), NULL);

  return ((const Import *) uc_job_get_data (job))->reports;
}
