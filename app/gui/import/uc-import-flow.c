#include "uc-import-flow.h"

#include "uc-chooser.h"
#include "uc-generate-job.h"
#include "uc-import-summary.h"
#include "uc-last-report.h"
#include "uc-report-window.h"
#include "uc-samples.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

static void
undo (GtkWidget *job_overlay, gpointer ids)
{
  uc_import_undo (UC_JOB_OVERLAY (job_overlay), ids);
}

static void
show_first (GtkWidget *job_overlay, gpointer ids)
{
  uc_session_open (uc_job_overlay_get_session (UC_JOB_OVERLAY (job_overlay)),
                   g_array_index ((GArray *) ids, UcId, 0), UC_INTENT_IMPORTED);
}

static UcOffer *
make_offer (UcJobOverlay *job_overlay, const char *label, UcOfferFunc func, GArray *ids)
{
  return uc_offer_new (label, func, GTK_WIDGET (job_overlay), g_array_ref (ids),
                       (GDestroyNotify) g_array_unref);
}

static void
show_report (GtkWidget *job_overlay, gpointer reports)
{
  gtk_window_present (uc_report_window_new (UC_JOB_OVERLAY (job_overlay), reports, TRUE));
}

/* A test set is shown as its collection, since only that shows its tests. */
static void
show_result (UcJobOverlay *job_overlay, const UcImportReport *total, UcIntent intent)
{
  const gboolean is_set = total->n_tests > 0 && total->collection_id != 0;

  if (is_set)
    gtk_widget_activate_action (GTK_WIDGET (job_overlay), "browser.show-collection", "x",
                                total->collection_id);
  uc_session_open (uc_job_overlay_get_session (job_overlay), g_array_index (total->ids, UcId, 0),
                   is_set ? UC_INTENT_BROWSE : intent);
}

/* Opens the first of the new dungeons. If the user has gone on, it only offers to, and Ctrl+Z stays
 * with what they are doing now. */
static void
announce (UcJobOverlay *job_overlay, UcJob *job, const char *summary, const UcImportReport *total,
          UcIntent intent)
{
  g_autoptr (UcOffer) undo_offer = make_offer (job_overlay, _ ("Undo"), undo, total->ids);
  g_autoptr (UcOffer) offer = NULL;

  if (uc_job_overlay_has_user_gone_on (job_overlay, job)) {
    offer = make_offer (job_overlay, _ ("Show"), show_first, total->ids);
  } else {
    show_result (job_overlay, total, intent);
    uc_undo_stack_push (uc_job_overlay_get_undo_stack (job_overlay), undo_offer);
    if (total->skipped->len > 0)
      offer = uc_offer_new (_ ("Report"), show_report, GTK_WIDGET (job_overlay),
                            g_ptr_array_ref (uc_import_job_get_reports (job)),
                            (GDestroyNotify) g_ptr_array_unref);
  }
  uc_toast_with_offers (GTK_WIDGET (job_overlay), summary, offer, undo_offer);
}

static void
on_imported (UcJobOverlay *job_overlay, UcJob *job)
{
  GPtrArray *reports = uc_import_job_get_reports (job);
  g_autoptr (UcImportReport) total = uc_import_reports_sum (reports);
  g_autofree char *summary = uc_import_report_summarize (total);

  if (reports->len > 0)
    uc_last_report_set (job_overlay, reports);
  if (total->n_faults > 0) {
    if (total->ids->len > 0 && !uc_job_overlay_has_user_gone_on (job_overlay, job))
      show_result (job_overlay, total, UC_INTENT_IMPORTED);
    uc_job_overlay_present (job_overlay, job, uc_report_window_new (job_overlay, reports, TRUE),
                            summary);
  } else if (total->ids->len > 0) {
    announce (job_overlay, job, summary, total, UC_INTENT_IMPORTED);
  } else if (reports->len > 0) {
    uc_toast (GTK_WIDGET (job_overlay), "%s", summary);
  }
}

static void
run (UcJobOverlay *job_overlay, UcJob *job)
{
  uc_job_overlay_run (job_overlay, job,
                      (UcJobInfo){ _ ("Importing…"), _ ("Could Not Import"), on_imported });
}

void
uc_import_files (UcJobOverlay *job_overlay, GListModel *files, const char *encoding)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  g_autoptr (UcJob) job =
    uc_import_job_new_for_files (uc_job_overlay_get_queue (job_overlay), files, encoding);

  run (job_overlay, job);
}

void
uc_import_text (UcJobOverlay *job_overlay, const char *text, const UcImportOptions *options)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  g_autoptr (UcJob) job =
    uc_import_job_new_for_text (uc_job_overlay_get_queue (job_overlay), text, options);

  run (job_overlay, job);
}

static UcSource *
open_samples (gpointer unused, GCancellable *cancellable)
{
  return uc_series_source_new (uc_samples_series (), cancellable);
}

static UcSource *
open_puzzles (gpointer unused, GCancellable *cancellable)
{
  return uc_series_source_new (uc_sample_puzzles_series (), cancellable);
}

static UcSource *
open_lessons (gpointer unused, GCancellable *cancellable)
{
  return uc_series_source_new (uc_sample_lessons_series (), cancellable);
}

void
uc_import_samples (UcJobOverlay *job_overlay)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  g_autoptr (UcJob) job = uc_import_job_new_for_source (uc_job_overlay_get_queue (job_overlay),
                                                        (UcSourceMaker){ open_samples },
                                                        &(UcImportOptions){ _ ("Samples") });

  uc_import_job_add_source (job, (UcSourceMaker){ open_puzzles },
                            &(UcImportOptions){ _ ("Puzzles") });
  uc_import_job_add_source (job, (UcSourceMaker){ open_lessons },
                            &(UcImportOptions){ _ ("Lessons") });
  run (job_overlay, job);
}

static void
show_generated (UcJobOverlay *job_overlay, UcJob *job, UcIntent intent)
{
  g_autoptr (UcImportReport) total = uc_import_reports_sum (uc_import_job_get_reports (job));
  g_autofree char *summary =
    total->n_tests > 0
      ? g_strdup_printf (ngettext ("Generated %d test", "Generated %d tests", total->n_tests),
                         total->n_tests)
      : g_strdup_printf (
          ngettext ("Generated %u dungeon", "Generated %u dungeons", total->ids->len),
          total->ids->len);

  if (total->ids->len > 0)
    announce (job_overlay, job, summary, total, intent);
}

static void
on_generated_here (UcJobOverlay *job_overlay, UcJob *job)
{
  show_generated (job_overlay, job, UC_INTENT_NEW);
}

static void
on_generated_elsewhere (UcJobOverlay *job_overlay, UcJob *job)
{
  show_generated (job_overlay, job, UC_INTENT_IMPORTED);
}

void
uc_import_generated (UcJobOverlay *job_overlay, const UcBatch *batch, const char *collection,
                     gboolean is_listed)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  g_autoptr (UcJob) job =
    uc_generate_job_new (uc_job_overlay_get_queue (job_overlay), batch, collection);

  uc_job_overlay_run (job_overlay, job,
                      (UcJobInfo){ _ ("Generating…"), _ ("Could Not Generate"),
                                   is_listed ? on_generated_here : on_generated_elsewhere });
}

UcJob *
uc_import_standard_set (UcJobOverlay *job_overlay, guint64 seed, UcTraits missing,
                        const char *collection)
{
  g_return_val_if_fail (UC_IS_JOB_OVERLAY (job_overlay), NULL);

  g_autoptr (UcJob) job =
    uc_standard_set_job_new (uc_job_overlay_get_queue (job_overlay), seed, missing, collection);

  uc_job_overlay_run (
    job_overlay, job,
    (UcJobInfo){ _ ("Generating…"), _ ("Could Not Generate"), on_generated_elsewhere });
  return job;
}

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GListModel) files = uc_choose_finish (result);

  if (files != NULL)
    uc_import_files (UC_JOB_OVERLAY (source), files, uc_choose_get_encoding (result));
}

void
uc_import_choose (UcJobOverlay *job_overlay)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  uc_choose_async (GTK_WIDGET (job_overlay),
                   &(UcChoice){ GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Import Judge Files"),
                                _ ("_Import"), .multiple = TRUE, .asks_encoding = TRUE },
                   on_chosen, NULL);
}

void
uc_import_choose_folder (UcJobOverlay *job_overlay)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  uc_choose_async (GTK_WIDGET (job_overlay),
                   &(UcChoice){ GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                _ ("Import a Folder of Tests"), _ ("_Import"),
                                .asks_encoding = TRUE },
                   on_chosen, NULL);
}
