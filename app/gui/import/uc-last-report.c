#include "uc-last-report.h"

#include "uc-import.h"
#include "uc-state.h"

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
