#include "uc-export.h"

#include "uc-dungeons.h"
#include "uc-solver.h"
#include "uc-sql.h"

#include <glib/gi18n-lib.h>

static UcExportReport *
report_new (void)
{
  UcExportReport *report = g_new0 (UcExportReport, 1);

  report->damaged = g_ptr_array_new_with_free_func (g_free);
  return report;
}

void
uc_export_report_free (UcExportReport *report)
{
  g_ptr_array_unref (report->damaged);
  g_free (report);
}

static gboolean
add (UcJudgeExporter *exporter, UcExportReport *report, const UcDungeon *dungeon,
     const UcSolution *solution, GCancellable *cancellable, GError **error)
{
  report->n_written++;
  report->n_oversized += !uc_size_suits_judge (uc_dungeon_get_size (dungeon));
  return !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         uc_judge_exporter_add (exporter, dungeon,
                                solution != NULL ? uc_solution_get_minutes (solution) : 0,
                                cancellable, error);
}

static gboolean
add_stored (UcArchive *self, UcId id, UcJudgeExporter *exporter, UcExportReport *report,
            GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (UcSolution) solution = NULL;
  g_autoptr (UcDungeon) dungeon = uc_archive_load_saved (
    self, id, uc_judge_exporter_needs_answers (exporter) ? &solution : NULL, cancellable, &failure);

  if (g_error_matches (failure, UC_ERROR, UC_ERROR_DAMAGED)) {
    g_ptr_array_add (report->damaged, g_strdup_printf (_ ("left out dungeon %lld, %s"),
                                                       (long long) id, failure->message));
    return TRUE;
  }
  if (dungeon == NULL) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }

  report->n_drafts += (int) uc_sql_run (self, "SELECT 1 FROM drafts WHERE dungeon_id = ?",
                                        UC_VALUES (uc_integer (id)));
  return uc_sql_end (self, error) && add (exporter, report, dungeon, solution, cancellable, error);
}

UcExportReport *
uc_archive_export (UcArchive *self, const GArray *ids, UcJudgeExporter *exporter,
                   GCancellable *cancellable, GError **error)
{
  g_autoptr (UcExportReport) report = report_new ();

  for (guint i = 0; i < ids->len; i++)
    if (!add_stored (self, g_array_index (ids, UcId, i), exporter, report, cancellable, error))
      return NULL;
  return uc_judge_exporter_finish (exporter, cancellable, error) ? g_steal_pointer (&report) : NULL;
}

UcExportReport *
uc_export_dungeon (const UcDungeon *dungeon, UcJudgeExporter *exporter, GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (UcExportReport) report = report_new ();
  g_autoptr (UcSolution) solution = NULL;

  if (uc_judge_exporter_needs_answers (exporter)) {
    solution = uc_solve (dungeon, cancellable, error);
    if (solution == NULL)
      return NULL;
  }
  if (!add (exporter, report, dungeon, solution, cancellable, error) ||
      !uc_judge_exporter_finish (exporter, cancellable, error))
    return NULL;
  return g_steal_pointer (&report);
}

char *
uc_describe_ignored_drafts (int n_drafts)
{
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%d dungeon has unsaved changes; its saved state was used",
                 "%d dungeons have unsaved changes; their saved states were used", n_drafts),
    n_drafts);
}

GStrv
uc_export_report_list_notes (const UcExportReport *report)
{
  GPtrArray *notes = g_ptr_array_copy (report->damaged, (GCopyFunc) (GCallback) g_strdup, NULL);

  if (report->n_drafts > 0)
    g_ptr_array_add (notes, uc_describe_ignored_drafts (report->n_drafts));
  if (report->n_oversized > 0)
    g_ptr_array_add (
      notes, g_strdup_printf (
               g_dngettext (GETTEXT_PACKAGE,
                            "%d dungeon has a side above 30, which the judge does not allow",
                            "%d dungeons have a side above 30, which the judge does not allow",
                            report->n_oversized),
               report->n_oversized));
  g_ptr_array_add (notes, NULL);
  return (GStrv) g_ptr_array_free (notes, FALSE);
}
