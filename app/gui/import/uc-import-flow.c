#include "uc-import-flow.h"

#include "uc-chooser.h"
#include "uc-generate-job.h"
#include "uc-import-summary.h"
#include "uc-report-window.h"
#include "uc-samples.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

static void
undo (GtkWidget *workshop, gpointer ids)
{
  uc_import_undo (UC_WORKSHOP (workshop), ids);
}

static void
show_first (GtkWidget *workshop, gpointer ids)
{
  uc_desk_open (uc_workshop_get_desk (UC_WORKSHOP (workshop)),
                g_array_index ((GArray *) ids, UcId, 0), UC_INTENT_IMPORTED);
}

static UcOffer *
make_offer (UcWorkshop *workshop, const char *label, UcOfferFunc func, GArray *ids)
{
  return uc_offer_new (label, func, GTK_WIDGET (workshop), g_array_ref (ids),
                       (GDestroyNotify) g_array_unref);
}

/* Opens the first of the new dungeons. If the user has gone on, it only offers to, and Ctrl+Z stays
 * with what they are doing now. */
static void
announce (UcWorkshop *workshop, UcJob *job, const char *summary, GArray *ids, UcIntent intent)
{
  g_autoptr (UcOffer) undo_offer = make_offer (workshop, _ ("Undo"), undo, ids);
  g_autoptr (UcOffer) show_offer = NULL;

  if (uc_workshop_has_user_gone_on (workshop, job)) {
    show_offer = make_offer (workshop, _ ("Show"), show_first, ids);
  } else {
    uc_desk_open (uc_workshop_get_desk (workshop), g_array_index (ids, UcId, 0), intent);
    uc_undo_stack_push (uc_workshop_get_undo_stack (workshop), undo_offer);
  }
  uc_toast_with_offers (GTK_WIDGET (workshop), summary, show_offer, undo_offer);
}

static void
on_imported (UcWorkshop *workshop, UcJob *job)
{
  GPtrArray *reports = uc_import_job_get_reports (job);
  g_autoptr (UcImportReport) total = uc_import_reports_sum (reports);
  g_autofree char *summary = uc_import_report_summarize (total);

  if (total->n_faults > 0) {
    if (total->ids->len > 0 && !uc_workshop_has_user_gone_on (workshop, job))
      show_first (GTK_WIDGET (workshop), total->ids);
    uc_workshop_present (workshop, job, uc_report_window_new (workshop, reports), summary);
  } else if (total->ids->len > 0) {
    announce (workshop, job, summary, total->ids, UC_INTENT_IMPORTED);
  } else if (reports->len > 0) {
    uc_toast (GTK_WIDGET (workshop), "%s", summary);
  }
}

static void
run (UcWorkshop *workshop, UcJob *job)
{
  uc_workshop_run (workshop, job,
                   (UcJobWording){ _ ("Importing…"), _ ("Could Not Import"), on_imported });
}

void
uc_import_files (UcWorkshop *workshop, GListModel *files)
{
  g_autoptr (UcJob) job = uc_import_job_new_for_files (uc_workshop_get_store (workshop), files);

  run (workshop, job);
}

void
uc_import_text (UcWorkshop *workshop, const char *text)
{
  g_autoptr (UcJob) job = uc_import_job_new_for_text (uc_workshop_get_store (workshop), text,
                                                      &(UcImportOptions){ _ ("Pasted") });

  run (workshop, job);
}

void
uc_import_samples (UcWorkshop *workshop)
{
  g_autoptr (UcJob) job =
    uc_import_job_new_for_supply (uc_workshop_get_store (workshop), uc_samples_supply (), NULL,
                                  &(UcImportOptions){ _ ("Samples") });

  run (workshop, job);
}

static void
show_generated (UcWorkshop *workshop, UcJob *job, UcIntent intent)
{
  g_autoptr (UcImportReport) total = uc_import_reports_sum (uc_import_job_get_reports (job));
  g_autofree char *summary = g_strdup_printf (
    ngettext ("Generated %u dungeon", "Generated %u dungeons", total->ids->len), total->ids->len);

  if (total->ids->len > 0)
    announce (workshop, job, summary, total->ids, intent);
}

static void
on_generated_here (UcWorkshop *workshop, UcJob *job)
{
  show_generated (workshop, job, UC_INTENT_NEW);
}

static void
on_generated_elsewhere (UcWorkshop *workshop, UcJob *job)
{
  show_generated (workshop, job, UC_INTENT_IMPORTED);
}

void
uc_import_generated (UcWorkshop *workshop, const UcRecipe *recipe, int count,
                     const char *collection, gboolean is_listed)
{
  g_autoptr (UcJob) job =
    uc_generate_job_new (uc_workshop_get_store (workshop), recipe, count, collection);

  uc_workshop_run (workshop, job,
                   (UcJobWording){ _ ("Generating…"), _ ("Could Not Generate"),
                                   is_listed ? on_generated_here : on_generated_elsewhere });
}

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GListModel) files = uc_choose_finish (result);

  if (files != NULL)
    uc_import_files (UC_WORKSHOP (source), files);
}

void
uc_import_choose (UcWorkshop *workshop)
{
  uc_choose_async (GTK_WIDGET (workshop),
                   &(UcChoice){ GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Import Judge Files"),
                                _ ("_Import"), .multiple = TRUE },
                   on_chosen, NULL);
}
