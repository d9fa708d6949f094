#include "uc-last-report.h"

#include "uc-import.h"
#include "uc-report-window.h"
#include "uc-state.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

#define KEY "import-report"

/* The name, the counts of dungeons, tests and faults, the faults, and the skipped files. */
#define REPORT_TYPE "(suixa" FAULT_TYPE "as)"
/* The file, the dungeon's number, the line, the column and the cause. */
#define FAULT_TYPE "(msxxxs)"

enum { MAX_KEPT_LINES = 1000, MAX_COUNT = 100 * 1000 * 1000 };

static const char *
get_path (UcJobOverlay *job_overlay)
{
  return uc_archive_queue_get_path (uc_job_overlay_get_queue (job_overlay));
}

/* @room is the number of lines that may still be kept. */
static GVariant *
pack (const UcImportReport *report, int *room)
{
  GVariantBuilder faults = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" FAULT_TYPE));
  GVariantBuilder skipped = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);

  for (guint i = 0; i < report->faults->len && (*room)-- > 0; i++) {
    const UcFault *fault = report->faults->pdata[i];

    if (!fault->is_mended)
      g_variant_builder_add (&faults, FAULT_TYPE, fault->file, fault->gap.number, fault->place.line,
                             (gint64) fault->place.column, fault->cause);
  }
  for (guint i = 0; i < report->skipped->len && (*room)-- > 0; i++)
    g_variant_builder_add (&skipped, "s", report->skipped->pdata[i]);
  return g_variant_new (REPORT_TYPE, report->name != NULL ? report->name : "", report->ids->len,
                        report->n_tests, report->n_faults, &faults, &skipped);
}

static UcImportReport *
unpack (GVariant *packed)
{
  UcImportReport *report = uc_import_report_new (NULL);
  g_autoptr (GVariantIter) faults = NULL;
  g_autoptr (GVariantIter) skipped = NULL;
  UcFault read = { 0 };
  gint64 column;
  guint n_dungeons;
  char *line;

  g_variant_get (packed, REPORT_TYPE, &report->name, &n_dungeons, &report->n_tests,
                 &report->n_faults, &faults, &skipped);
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
  return report;
}

void
uc_last_report_set (UcJobOverlay *job_overlay, GPtrArray *reports)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" REPORT_TYPE));
  g_autoptr (GVariant) packed = NULL;
  g_autofree char *text = NULL;
  int room = MAX_KEPT_LINES;

  for (guint i = 0; i < reports->len; i++)
    g_variant_builder_add_value (&builder, pack (reports->pdata[i], &room));
  packed = g_variant_ref_sink (g_variant_builder_end (&builder));
  text = g_variant_print (packed, FALSE);
  uc_state_set_text (get_path (job_overlay), KEY, text);
  g_object_set_data_full (G_OBJECT (job_overlay), KEY, g_ptr_array_ref (reports),
                          (GDestroyNotify) g_ptr_array_unref);
}

static GPtrArray *
load (UcJobOverlay *job_overlay)
{
  g_autofree char *text = uc_state_get_text (get_path (job_overlay), KEY);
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

void
uc_last_report_show (UcJobOverlay *job_overlay)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  GPtrArray *kept = g_object_get_data (G_OBJECT (job_overlay), KEY);
  g_autoptr (GPtrArray) reports = kept != NULL ? g_ptr_array_ref (kept) : load (job_overlay);

  if (reports->len > 0)
    gtk_window_present (uc_report_window_new (job_overlay, reports, FALSE));
  else
    uc_toast (GTK_WIDGET (job_overlay), "%s", _ ("There is no report of an import yet"));
}

void
uc_last_report_forget_text (UcJobOverlay *job_overlay)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  g_object_set_data (G_OBJECT (job_overlay), KEY, NULL);
}
