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
offer_undo (UcWorkshop *workshop, const char *summary, GArray *ids)
{
  uc_toast_with_undo (GTK_WIDGET (workshop), summary, undo, g_array_ref (ids),
                      (GDestroyNotify) g_array_unref);
}

static void
on_imported (UcWorkshop *workshop, UcJob *job)
{
  GPtrArray *reports = uc_import_job_get_reports (job);
  g_autoptr (UcImportReport) total = uc_import_reports_sum (reports);
  g_autofree char *summary = uc_import_report_summarize (total);

  if (total->ids->len > 0)
    uc_desk_open (uc_workshop_get_desk (workshop), g_array_index (total->ids, UcId, 0),
                  UC_INTENT_IMPORTED);

  if (total->n_faults > 0)
    uc_report_window_show (workshop, reports);
  else if (total->ids->len > 0)
    offer_undo (workshop, summary, total->ids);
  else if (reports->len > 0)
    uc_toast (GTK_WIDGET (workshop), "%s", summary);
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

  if (total->ids->len == 0)
    return;
  uc_desk_open (uc_workshop_get_desk (workshop), g_array_index (total->ids, UcId, 0), intent);
  offer_undo (workshop, summary, total->ids);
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
