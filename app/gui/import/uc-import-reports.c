#include "uc-import-reports.h"

#include "uc-change-flow.h"
#include "uc-state.h"

#include <glib/gi18n.h>

#define KEY "import-report"

/* The name, the counts of dungeons, tests and faults, the faults, the skipped files and the
 * remarks. */
#define REPORT_TYPE "(suixa" FAULT_TYPE "asas)"
/* The file, the dungeon's number, the line, the column and the cause. */
#define FAULT_TYPE "(msxxxs)"

enum { MAX_KEPT_LINES = 1000, MAX_COUNT = 100 * 1000 * 1000 };

/* @room is the number of lines that may still be kept. */
static GVariant *
pack_lines (const GPtrArray *lines, int *room)
{
  const int n_kept = CLAMP (*room, 0, (int) lines->len);

  *room -= n_kept;
  return g_variant_new_strv ((const char *const *) lines->pdata, n_kept);
}

static GVariant *
pack (const UcImportReport *report, int *room)
{
  GVariantBuilder faults = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" FAULT_TYPE));
  GVariant *remarks = pack_lines (report->remarks, room);

  for (guint i = 0; i < report->faults->len && (*room)-- > 0; i++) {
    const UcFault *fault = report->faults->pdata[i];

    if (!fault->is_mended)
      g_variant_builder_add (&faults, FAULT_TYPE, fault->file, fault->gap.number, fault->place.line,
                             (gint64) fault->place.column, fault->cause);
  }
  return g_variant_new ("(suixa" FAULT_TYPE "@as@as)", report->name != NULL ? report->name : "",
                        report->ids->len, report->n_tests, report->n_faults, &faults,
                        pack_lines (report->skipped, room), remarks);
}

static UcImportReport *
unpack (GVariant *packed)
{
  UcImportReport *report = uc_import_report_new (NULL);
  g_autoptr (GVariantIter) faults = NULL;
  g_autoptr (GVariantIter) skipped = NULL;
  g_autoptr (GVariantIter) remarks = NULL;
  UcFault read = { 0 };
  gint64 column;
  guint n_dungeons;
  char *line;

  g_variant_get (packed, REPORT_TYPE, &report->name, &n_dungeons, &report->n_tests,
                 &report->n_faults, &faults, &skipped, &remarks);
  /* Only their number is of any use now. */
  g_array_unref (report->ids);
  report->ids =
    g_array_set_size (g_array_new (FALSE, TRUE, sizeof (UcId)), MIN (n_dungeons, MAX_COUNT));
  while (g_variant_iter_next (faults, FAULT_TYPE, &read.file, &read.gap.number, &read.place.line,
                              &column, &read.cause)) {
    read.place.column = column;
    g_ptr_array_add (report->faults, g_memdup2 (&read, sizeof read));
  }
  while (g_variant_iter_next (skipped, "s", &line))
    g_ptr_array_add (report->skipped, line);
  while (g_variant_iter_next (remarks, "s", &line))
    g_ptr_array_add (report->remarks, line);
  return report;
}

void
uc_last_report_set (UcWorkspace *workspace, GPtrArray *reports)
{
  g_return_if_fail (UC_IS_WORKSPACE (workspace));

  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" REPORT_TYPE));
  g_autoptr (GVariant) packed = NULL;
  g_autofree char *text = NULL;
  int room = MAX_KEPT_LINES;

  for (guint i = 0; i < reports->len; i++)
    g_variant_builder_add_value (&builder, pack (reports->pdata[i], &room));
  packed = g_variant_ref_sink (g_variant_builder_end (&builder));
  text = g_variant_print (packed, FALSE);
  uc_state_set_text (uc_workspace_get_path (workspace), KEY, text);
  g_object_set_data_full (G_OBJECT (workspace), KEY, g_ptr_array_ref (reports),
                          (GDestroyNotify) g_ptr_array_unref);
}

static GPtrArray *
load (UcWorkspace *workspace)
{
  g_autofree char *text = uc_state_get_text (uc_workspace_get_path (workspace), KEY);
  g_autoptr (GVariant) packed =
    text != NULL ? g_variant_parse (G_VARIANT_TYPE ("a" REPORT_TYPE), text, NULL, NULL, NULL)
                 : NULL;
  GPtrArray *reports = g_ptr_array_new_with_free_func ((GDestroyNotify) uc_import_report_free);

  for (gsize i = 0; packed != NULL && i < g_variant_n_children (packed); i++) {
    g_autoptr (GVariant) report = g_variant_get_child_value (packed, i);

    g_ptr_array_add (reports, unpack (report));
  }
  return reports;
}

GPtrArray *
uc_last_report_get (UcWorkspace *workspace)
{
  GPtrArray *kept = g_object_get_data (G_OBJECT (workspace), KEY);

  return kept != NULL ? g_ptr_array_ref (kept) : load (workspace);
}

void
uc_last_report_forget_text (UcWorkspace *workspace)
{
  g_return_if_fail (UC_IS_WORKSPACE (workspace));

  g_object_set_data (G_OBJECT (workspace), KEY, NULL);
}

UcImportReport *
uc_import_reports_sum (const GPtrArray *reports)
{
  UcImportReport *total = uc_import_report_new (NULL);

  for (guint i = 0; i < reports->len; i++) {
    const UcImportReport *report = reports->pdata[i];

    /* The oldest, so that no id is used in a later one. */
    if (total->ids->len == 0)
      total->generation = report->generation;
    g_array_append_vals (total->ids, report->ids->data, report->ids->len);
    total->n_duplicates += report->n_duplicates;
    total->n_known += report->n_known;
    total->n_mended += report->n_mended;
    total->n_assignments += report->n_assignments;
    total->n_faults += report->n_faults;
    total->collection_id = reports->len == 1 ? report->collection_id : 0;
    total->n_tests += report->n_tests;
    total->notes.prose_line = MAX (total->notes.prose_line, report->notes.prose_line);
    if (report->notes.bare_size.levels > 0)
      total->notes.bare_size = report->notes.bare_size;
    if (report->notes.model_size.levels > 0)
      total->notes.model_size = report->notes.model_size;
    total->notes.n_unended += report->notes.n_unended;
    if (report->notes.n_unended > 0)
      total->notes.problem = report->notes.problem;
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
  const UcSize model = report->notes.model_size;
  const gboolean is_unended = report->notes.n_unended > 0 && report->n_faults == 0;
  const char *zeros = uc_problem_get_terminator (uc_problem_or_default (report->notes.problem));

  add_clause (text, TRUE, ngettext ("Imported %u dungeon", "Imported %u dungeons", n_added),
              n_added);
  add_clause (text, report->n_tests > 0,
              ngettext ("made %d test", "made %d tests", report->n_tests), report->n_tests);
  add_clause (text, size.levels > 0, _ ("read rows with no header as %d×%d×%d"), size.levels,
              size.rows, size.columns);
  add_clause (text, model.levels > 0, _ ("read a model with no marks as %d×%d×%d"), model.levels,
              model.rows, model.columns);
  add_clause (text, is_unended && zeros != NULL, _ ("found no %s, so the file may be cut short"),
              zeros != NULL ? zeros : "");
  add_clause (text, is_unended && zeros == NULL, "%s",
              _ ("found no number of dungeons before the first"));
  add_clause (text, report->n_duplicates > 0,
              ngettext ("flagged %d duplicate", "flagged %d duplicates", report->n_duplicates),
              report->n_duplicates);
  add_clause (text, report->n_mended > 0,
              ngettext ("mended %d damaged grid", "mended %d damaged grids", report->n_mended),
              report->n_mended);
  add_clause (text, report->n_assignments > 0,
              ngettext ("added %d assignment", "added %d assignments", report->n_assignments),
              report->n_assignments);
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
uc_import_undo (UcWorkspace *workspace, const GPtrArray *reports)
{
  g_autoptr (UcImportReport) total = uc_import_reports_sum (reports);
  GArray *ids = total->ids;

  for (guint i = 0; i < ids->len; i++)
    if (g_array_index (ids, UcId, i) == uc_workspace_get_id (workspace))
      uc_workspace_open (workspace, 0, UC_INTENT_BROWSE);
  uc_change_archive_as_undo (workspace, total->generation, &(UcChange){ UC_CHANGE_TRASH, ids });
}
