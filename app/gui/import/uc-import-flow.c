#include "uc-import-flow.h"

#include "uc-chooser.h"
#include "uc-generate-job.h"
#include "uc-import-summary.h"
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

/* Opens the first of the new dungeons. If the user has gone on, it only offers to, and Ctrl+Z stays
 * with what they are doing now. */
static void
announce (UcJobOverlay *job_overlay, UcJob *job, const char *summary, GArray *ids, UcIntent intent)
{
  g_autoptr (UcOffer) undo_offer = make_offer (job_overlay, _ ("Undo"), undo, ids);
  g_autoptr (UcOffer) show_offer = NULL;

  if (uc_job_overlay_has_user_gone_on (job_overlay, job)) {
    show_offer = make_offer (job_overlay, _ ("Show"), show_first, ids);
  } else {
    uc_session_open (uc_job_overlay_get_session (job_overlay), g_array_index (ids, UcId, 0),
                     intent);
    uc_undo_stack_push (uc_job_overlay_get_undo_stack (job_overlay), undo_offer);
  }
  uc_toast_with_offers (GTK_WIDGET (job_overlay), summary, show_offer, undo_offer);
}

static void
on_imported (UcJobOverlay *job_overlay, UcJob *job)
{
  GPtrArray *reports = uc_import_job_get_reports (job);
  g_autoptr (UcImportReport) total = uc_import_reports_sum (reports);
  g_autofree char *summary = uc_import_report_summarize (total);

  if (total->n_faults > 0) {
    if (total->ids->len > 0 && !uc_job_overlay_has_user_gone_on (job_overlay, job))
      show_first (GTK_WIDGET (job_overlay), total->ids);
    uc_job_overlay_present (job_overlay, job, uc_report_window_new (job_overlay, reports), summary);
  } else if (total->ids->len > 0) {
    announce (job_overlay, job, summary, total->ids, UC_INTENT_IMPORTED);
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
uc_import_files (UcJobOverlay *job_overlay, GListModel *files)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  g_autoptr (UcJob) job =
    uc_import_job_new_for_files (uc_job_overlay_get_queue (job_overlay), files);

  run (job_overlay, job);
}

void
uc_import_text (UcJobOverlay *job_overlay, const char *text)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  g_autoptr (UcJob) job = uc_import_job_new_for_text (uc_job_overlay_get_queue (job_overlay), text,
                                                      &(UcImportOptions){ _ ("Pasted") });

  run (job_overlay, job);
}

void
uc_import_samples (UcJobOverlay *job_overlay)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  g_autoptr (UcJob) job =
    uc_import_job_new_for_series (uc_job_overlay_get_queue (job_overlay), uc_samples_series (),
                                  NULL, &(UcImportOptions){ _ ("Samples") });

  run (job_overlay, job);
}

static void
show_generated (UcJobOverlay *job_overlay, UcJob *job, UcIntent intent)
{
  g_autoptr (UcImportReport) total = uc_import_reports_sum (uc_import_job_get_reports (job));
  g_autofree char *summary = g_strdup_printf (
    ngettext ("Generated %u dungeon", "Generated %u dungeons", total->ids->len), total->ids->len);

  if (total->ids->len > 0)
    announce (job_overlay, job, summary, total->ids, intent);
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
uc_import_generated (UcJobOverlay *job_overlay, const UcRecipe *recipe, int count,
                     const char *collection, gboolean is_listed)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  g_autoptr (UcJob) job =
    uc_generate_job_new (uc_job_overlay_get_queue (job_overlay), recipe, count, collection);

  uc_job_overlay_run (job_overlay, job,
                      (UcJobInfo){ _ ("Generating…"), _ ("Could Not Generate"),
                                   is_listed ? on_generated_here : on_generated_elsewhere });
}

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GListModel) files = uc_choose_finish (result);

  if (files != NULL)
    uc_import_files (UC_JOB_OVERLAY (source), files);
}

void
uc_import_choose (UcJobOverlay *job_overlay)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  uc_choose_async (GTK_WIDGET (job_overlay),
                   &(UcChoice){ GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Import Judge Files"),
                                _ ("_Import"), .multiple = TRUE },
                   on_chosen, NULL);
}
