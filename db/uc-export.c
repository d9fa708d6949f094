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
  g_free (report->warning);
  g_free (report);
}

static gboolean
add (UcSink *sink, UcExportReport *report, const UcContent *content, const UcSolution *solution,
     GCancellable *cancellable, GError **error)
{
  report->n_written++;
  return !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         uc_sink_add (sink, content, solution, cancellable, error);
}

static gboolean
finish (UcSink *sink, UcExportReport *report, GCancellable *cancellable, GError **error)
{
  if (!uc_sink_finish (sink, cancellable, error))
    return FALSE;
  report->warning = g_strdup (sink->warning);
  return TRUE;
}

static gboolean
add_stored (UcArchive *self, UcId id, UcSink *sink, UcExportReport *report,
            GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (UcSolution) solution = NULL;
  g_autoptr (UcContent) content = uc_archive_load_saved (
    self, id, sink->needs_solutions ? &solution : NULL, cancellable, &failure);

  if (g_error_matches (failure, UC_ERROR, UC_ERROR_DAMAGED)) {
    g_ptr_array_add (report->damaged, g_strdup_printf (_ ("left out dungeon %lld, %s"),
                                                       (long long) id, failure->message));
    return TRUE;
  }
  if (content == NULL) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }

  report->n_drafts += (int) uc_sql_run (self, "SELECT 1 FROM drafts WHERE dungeon_id = ?",
                                        UC_VALUES (uc_integer (id)));
  return uc_sql_end (self, error) && add (sink, report, content, solution, cancellable, error);
}

UcExportReport *
uc_archive_export (UcArchive *self, const GArray *ids, UcSink *sink, GCancellable *cancellable,
                   GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (UcExportReport) report = report_new ();

  for (guint i = 0; i < ids->len; i++) {
    if (!add_stored (self, g_array_index (ids, UcId, i), sink, report, cancellable, error))
      return NULL;
    uc_sql_report_progress (self, 0, 1, i, ids->len);
  }
  return finish (sink, report, cancellable, error) ? g_steal_pointer (&report) : NULL;
}

UcExportReport *
uc_export_content (const UcContent *content, UcSink *sink, GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (UcExportReport) report = report_new ();
  g_autoptr (UcSolution) solution = NULL;

  if (sink->needs_solutions) {
    solution = uc_solve (content->dungeon, cancellable, error);
    if (solution == NULL)
      return NULL;
  }
  if (!add (sink, report, content, solution, cancellable, error) ||
      !finish (sink, report, cancellable, error))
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
  if (report->warning != NULL)
    g_ptr_array_add (notes, g_strdup (report->warning));
  g_ptr_array_add (notes, NULL);
  return (GStrv) g_ptr_array_free (notes, FALSE);
}
