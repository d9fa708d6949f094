#include "uc-import-summary.h"

#include "uc-change-flow.h"
#include "uc-import-jobs.h"

#include <glib/gi18n.h>

UcImportReport *
uc_import_reports_sum (const GPtrArray *reports)
{
  UcImportReport *total = uc_import_report_new (NULL);

  for (guint i = 0; i < reports->len; i++) {
    const UcImportReport *report = reports->pdata[i];

    g_array_append_vals (total->ids, report->ids->data, report->ids->len);
    total->n_duplicates += report->n_duplicates;
    total->n_known += report->n_known;
    total->n_mended += report->n_mended;
    total->n_faults += report->n_faults;
    total->collection_id = reports->len == 1 ? report->collection_id : 0;
    total->n_tests += report->n_tests;
    total->notes.prose_line = MAX (total->notes.prose_line, report->notes.prose_line);
    if (report->notes.bare_size.levels > 0)
      total->notes.bare_size = report->notes.bare_size;
    g_ptr_array_extend (total->skipped, report->skipped, (GCopyFunc) (GCallback) g_strdup, NULL);
    g_ptr_array_extend (total->remarks, report->remarks, (GCopyFunc) (GCallback) g_strdup, NULL);
  }
  return total;
}

G_GNUC_PRINTF (3, 4)
static void
add_clause (GString *text, gboolean applies, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (applies)
    g_string_append_vprintf (g_string_append (text, text->len > 0 ? _ (", ") : ""), format,
                             arguments);
  va_end (arguments);
}

char *
uc_import_report_summarize (const UcImportReport *report)
{
  GString *text = g_string_new (NULL);
  const guint n_added = report->ids->len;
  const UcSize size = report->notes.bare_size;

  add_clause (text, TRUE, ngettext ("Imported %u dungeon", "Imported %u dungeons", n_added),
              n_added);
  add_clause (text, report->n_tests > 0,
              ngettext ("made %d test", "made %d tests", report->n_tests), report->n_tests);
  add_clause (text, size.levels > 0, _ ("read rows with no header as %d×%d×%d"), size.levels,
              size.rows, size.columns);
  add_clause (text, report->n_duplicates > 0,
              ngettext ("flagged %d duplicate", "flagged %d duplicates", report->n_duplicates),
              report->n_duplicates);
  add_clause (text, report->n_mended > 0,
              ngettext ("mended %d damaged grid", "mended %d damaged grids", report->n_mended),
              report->n_mended);
  add_clause (text, report->n_known > 0,
              ngettext ("%d was here already", "%d were here already", report->n_known),
              report->n_known);
  add_clause (text, report->n_faults > 0,
              ngettext ("found %lld fault", "found %lld faults", report->n_faults),
              (long long) report->n_faults);
  add_clause (text, report->skipped->len > 0,
              ngettext ("skipped %u file", "skipped %u files", report->skipped->len),
              report->skipped->len);
  add_clause (text, report->remarks->len > 0, "%s", _ ("did not take every change"));
  add_clause (text, report->notes.prose_line > 0 && report->n_faults == 0, "%s",
              _ ("skipped other text"));
  return g_string_free (text, FALSE);
}

void
uc_import_undo (UcWorkspace *workspace, UcJob *job)
{
  g_autoptr (UcImportReport) total = uc_import_reports_sum (uc_import_job_get_reports (job));
  GArray *ids = total->ids;

  for (guint i = 0; i < ids->len; i++)
    if (g_array_index (ids, UcId, i) == uc_workspace_get_id (workspace))
      uc_workspace_open (workspace, 0, UC_INTENT_BROWSE);
  uc_change_archive_as_undo (workspace, uc_job_get_generation (job),
                             &(UcChange){ UC_CHANGE_TRASH, ids });
}
