#include "uc-import-flow.h"

#include "uc-chooser.h"
#include "uc-import-job.h"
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
    uc_toast_with_undo (GTK_WIDGET (workshop), summary, undo, g_array_ref (total->ids),
                        (GDestroyNotify) g_array_unref);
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
  g_autoptr (GPtrArray) samples = uc_samples_load ();
  g_autoptr (UcJob) job =
    uc_import_job_new_for_contents (uc_workshop_get_store (workshop), samples, _ ("Samples"));

  run (workshop, job);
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
