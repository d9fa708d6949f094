#include "uc-export-job.h"

#include "uc-error.h"
#include "uc-file-guard.h"
#include "uc-query.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UcExportSource source;
  UcExportForm form;
  GFile *target;
  UcExportReport *report;
} Export;

void
uc_export_source_clear (UcExportSource *source)
{
  g_clear_pointer (&source->dungeon, uc_dungeon_unref);
  g_clear_pointer (&source->ids, g_array_unref);
}

static void
export_free (gpointer data)
{
  g_autofree Export *export = data;

  uc_export_source_clear (&export->source);
  g_object_unref (export->target);
  g_clear_pointer (&export->report, uc_export_report_free);
}

static GFile *
find_answers_file (GFile *input)
{
  g_autoptr (GFile) folder = g_file_get_parent (input);
  g_autofree char *stem = g_file_get_basename (input);
  g_autofree char *name = NULL;

  if (g_str_has_suffix (stem, ".in"))
    *strrchr (stem, '.') = '\0';
  name = g_strconcat (stem, ".ans", NULL);
  return g_file_get_child (folder, name);
}

/* The user was asked before replacing the input, and its answers go with it. Other answers stay. */
static gboolean
check_answers_file (GFile *input, GFile *answers, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (answers);

  if (g_file_query_exists (input, NULL) || !g_file_query_exists (answers, NULL))
    return uc_file_check_overwrite (answers, error);
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID, _ ("%s exists already; choose another name"),
               name);
  return FALSE;
}

static UcJudgeExporter *
open_exporter (const Export *export, GError **error)
{
  g_autoptr (GFile) answers =
    export->form == UC_EXPORT_WITH_ANSWERS ? find_answers_file (export->target) : NULL;

  if (export->form == UC_EXPORT_PAIRS)
    return uc_judge_exporter_new_for_pairs (export->target, error);
  if (!uc_file_check_overwrite (export->target, error) ||
      (answers != NULL && !check_answers_file (export->target, answers, error)))
    return NULL;
  return uc_judge_exporter_new_for_files (export->target, answers, error);
}

static void
run (UcArchive *archive, gpointer data, UcJob *job, GError **error)
{
  Export *export = data;
  const UcExportSource *source = &export->source;
  const UcQuery query = { .collection = source->collection, .sort = UC_SORT_COLLECTION };
  GCancellable *cancellable = uc_job_get_cancellable (job);
  g_autoptr (UcJudgeExporter) exporter = open_exporter (export, error);
  g_autoptr (GArray) ids = NULL;

  if (exporter == NULL)
    return;
  if (source->dungeon != NULL) {
    export->report = uc_export_dungeon (source->dungeon, exporter, cancellable, error);
    return;
  }

  ids = source->ids != NULL ? g_array_ref (source->ids) : uc_archive_find (archive, &query, error);
  if (ids != NULL)
    export->report = uc_archive_export (archive, ids, exporter, cancellable, error);
}

UcJob *
uc_export_job_new (UcArchiveQueue *queue, UcExportSource *source, UcExportForm form, GFile *target)
{
  static const UcJobKind from_archive = { UC_LANE_TRANSFER, run, export_free };
  static const UcJobKind from_memory = { UC_LANE_FILES, run, export_free };
  const Export export = { *source, form, g_object_ref (target) };

  *source = (UcExportSource){ 0 };
  return uc_job_new (queue, export.source.dungeon != NULL ? &from_memory : &from_archive,
                     g_memdup2 (&export, sizeof export));
}

const UcExportReport *
uc_export_job_get_report (UcJob *job)
{
  return ((const Export *) uc_job_get_data (job))->report;
}
