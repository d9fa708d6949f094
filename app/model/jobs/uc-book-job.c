#include "uc-book-job.h"

#include "uc-file-guard.h"

typedef struct {
  UcExportSource source;
  UcBook *book;
  UcExportReport *report;
} Load;

typedef struct {
  UcBook *book;
  UcBookOptions options;
  GFile *file;
  UcBookFormat format;
  char *title; /* That of the options. */
  char *warning;
} Save;

static void
load_free (gpointer data)
{
  g_autofree Load *load = data;

  uc_export_source_clear (&load->source);
  uc_book_unref (load->book);
  g_clear_pointer (&load->report, uc_export_report_free);
}

static void
load_book (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  Load *load = data;
  g_autoptr (UcSink) sink = uc_book_open_sink (load->book);

  load->report =
    uc_export_source_send (&load->source, archive, sink, uc_job_get_cancellable (job), error);
}

UcJob *
uc_book_load_job_new (UcArchiveQueue *queue, const UcExportSource *source)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  static const UcJobKind from_archive = { UC_LANE_TRANSFER, load_book, load_free };
  static const UcJobKind from_memory = { UC_LANE_FILES, load_book, load_free };
  const Load load = { uc_export_source_copy (source), uc_book_new () };

  return uc_job_new (queue, source->content != NULL ? &from_memory : &from_archive,
                     g_memdup2 (&load, sizeof load));
}

UcBook *
uc_book_load_job_get_book (UcJob *job)
{
  g_return_val_if_fail (UC_IS_JOB (job), NULL);

  return ((const Load *) uc_job_get_data (job))->book;
}

const UcExportReport *
uc_book_load_job_get_report (UcJob *job)
{
  g_return_val_if_fail (UC_IS_JOB (job), NULL);

  return ((const Load *) uc_job_get_data (job))->report;
}

static void
save_free (gpointer data)
{
  g_autofree Save *save = data;

  uc_book_unref (save->book);
  g_object_unref (save->file);
  g_free (save->title);
  g_free (save->warning);
}

static void
save_book (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  Save *save = data;
  UcBookFormat format;

  g_clear_pointer (&save->warning, g_free);
  if (uc_book_find_format (save->file, &format, NULL) ||
      uc_file_add_ending (&save->file, uc_book_format_get_ending (save->format), error))
    uc_book_save (save->book, &save->options, save->file, &save->warning,
                  uc_job_get_cancellable (job), error);
}

UcJob *
uc_book_save_job_new (UcArchiveQueue *queue, UcBook *book, const UcBookOptions *options,
                      GFile *file, UcBookFormat format)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  static const UcJobKind kind = { UC_LANE_FILES, save_book, save_free };
  Save save = { uc_book_ref (book), *options, g_object_ref (file), format };

  save.options.title = save.title = g_strdup (options->title);
  return uc_job_new (queue, &kind, g_memdup2 (&save, sizeof save));
}

GFile *
uc_book_save_job_get_file (UcJob *job)
{
  g_return_val_if_fail (UC_IS_JOB (job), NULL);

  return ((const Save *) uc_job_get_data (job))->file;
}

const char *
uc_book_save_job_get_warning (UcJob *job)
{
  g_return_val_if_fail (UC_IS_JOB (job), NULL);

  return ((const Save *) uc_job_get_data (job))->warning;
}
