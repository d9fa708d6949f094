#include "uc-import-flow.h"

#include "uc-chooser.h"
#include "uc-grading-jobs.h"
#include "uc-import-jobs.h"
#include "uc-import-reports.h"
#include "uc-job-bar.h"
#include "uc-problem-offer.h"
#include "uc-report-window.h"
#include "uc-samples.h"
#include "uc-suggestion.h"
#include "uc-toaster.h"
#include "uc-version-flow.h"

#include <glib/gi18n.h>

#define JOB_KEY "uc-import"

static void
show_first (gpointer workspace, gpointer reports)
{
  g_autoptr (UcImportReport) total = uc_import_reports_sum (reports);

  uc_workspace_open (workspace, g_array_index (total->ids, UcId, 0), UC_INTENT_IMPORTED);
}

static void
show_report (gpointer workspace, gpointer reports)
{
  gtk_window_present (uc_report_window_new (workspace, reports, TRUE));
}

/* It is about this run of @job, which may run again. */
static UcOffer *
make_offer (UcWorkspace *workspace, const char *label, UcOfferFunc func, UcJob *job)
{
  return uc_offer_new (label, func, workspace, g_ptr_array_ref (uc_import_job_get_reports (job)),
                       (GDestroyNotify) g_ptr_array_unref);
}

/* A test set is shown as its collection, since only that shows its tests. */
static void
show_result (UcWorkspace *workspace, const UcImportReport *total, UcIntent intent)
{
  const gboolean is_set = total->n_tests > 0 && total->collection_id != 0;

  if (is_set)
    gtk_widget_activate_action (uc_workspace_get_window (workspace), "browser.show-collection", "x",
                                total->collection_id);
  uc_workspace_open (workspace, g_array_index (total->ids, UcId, 0),
                     is_set ? UC_INTENT_BROWSE : intent);
}

static void run (UcWorkspace *workspace, UcJob *job);

/* Opens the first of the new dungeons. If the user has gone on, it only offers to, and Ctrl+Z stays
 * with what they are doing now. */
static void
announce (UcWorkspace *workspace, UcJob *job, const char *summary, const UcImportReport *total,
          UcIntent intent)
{
  g_autoptr (UcOffer) undo_offer =
    make_offer (workspace, _ ("Undo"), (UcOfferFunc) uc_import_undo, job);
  g_autoptr (UcOffer) offer = NULL;

  if (uc_user_has_gone_on (workspace, job)) {
    offer = make_offer (workspace, _ ("Show"), show_first, job);
  } else {
    show_result (workspace, total, intent);
    uc_workspace_push_undo (workspace, undo_offer);
    if (total->skipped->len + total->remarks->len > 0)
      offer = make_offer (workspace, _ ("Report"), show_report, job);
  }
  uc_toast_with_offers (uc_workspace_get_window (workspace), summary, offer, undo_offer);
}

static void
on_imported (UcWorkspace *workspace, UcJob *job)
{
  GPtrArray *reports = uc_import_job_get_reports (job);
  g_autoptr (UcImportReport) total = uc_import_reports_sum (reports);
  g_autofree char *summary = uc_import_report_summarize (total);
  UcReadNotes notes = { 0 };
  g_autoptr (UcOffer) other_offer = uc_problem_offer_new (workspace, job, run, &notes);

  if (reports->len > 0)
    uc_last_report_set (workspace, reports);
  if (total->n_faults > 0 || other_offer != NULL) {
    GtkWindow *report = uc_report_window_new (workspace, reports, TRUE);

    if (other_offer != NULL)
      uc_report_window_offer_problem (UC_REPORT_WINDOW (report), notes, other_offer);
    if (total->ids->len > 0 && !uc_user_has_gone_on (workspace, job))
      show_result (workspace, total, UC_INTENT_IMPORTED);
    uc_result_present (workspace, job, report, summary);
  } else if (total->ids->len > 0) {
    announce (workspace, job, summary, total, UC_INTENT_IMPORTED);
  } else if (reports->len > 0) {
    g_autoptr (UcOffer) offer =
      total->remarks->len > 0 ? make_offer (workspace, _ ("Report"), show_report, job) : NULL;

    uc_toast_with_offers (uc_workspace_get_window (workspace), summary, offer, NULL);
  }
}

/* A run that fails may have brought some of its files in. */
static void
run (UcWorkspace *workspace, UcJob *job)
{
  g_signal_connect_object (job, "finished", G_CALLBACK (on_imported), workspace, G_CONNECT_SWAPPED);
  uc_workspace_run (workspace, job, (UcJobInfo){ _ ("Importing…"), _ ("Could Not Import") });
}

static void
on_new_wanted (UcWorkspace *workspace, const char *response, GObject *dialog)
{
  run (workspace, g_object_steal_data (dialog, JOB_KEY));
}

/* @encoding and @problem may be NULL. */
static void
import_files (UcWorkspace *workspace, GListModel *files, const char *encoding,
              const UcProblem *problem)
{
  UcJob *job = uc_import_job_new_for_files (
    files,
    &(UcImportOptions){ .encoding = encoding, problem, uc_workspace_get_problem (workspace) });
  g_autoptr (GFile) map =
    uc_could_be_version (workspace, files) ? g_list_model_get_item (files, 0) : NULL;
  AdwMessageDialog *dialog;

  if (map == NULL) {
    run (workspace, job);
    return;
  }
  dialog = uc_ask_about_version (workspace, map, encoding);
  g_object_set_data_full (G_OBJECT (dialog), JOB_KEY, job, g_object_unref);
  g_signal_connect_object (dialog, "response::new", G_CALLBACK (on_new_wanted), workspace,
                           G_CONNECT_SWAPPED);
}

void
uc_import_files (UcWorkspace *workspace, GListModel *files)
{
  import_files (workspace, files, NULL, NULL);
}

/* The editor copies a dungeon as the default problem has it, whatever is listed. */
void
uc_import_pasted (UcWorkspace *workspace, const char *text)
{
  const UcProblem *problem = uc_problem_or_default (uc_workspace_get_problem (workspace));
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, MIN (strlen (text), UC_SCANNER_MAX_KEPT));

  if (problem != uc_problem_get_default () &&
      uc_suggest_problem (bytes, problem, UC_MATCH_CLEAN) == uc_problem_get_default ())
    problem = uc_problem_get_default ();
  run (workspace, uc_import_job_new_for_text (
                    text, &(UcImportOptions){ _ ("Pasted"), .chosen_problem = problem }));
}

void
uc_import_samples (UcWorkspace *workspace)
{
  run (workspace, uc_samples_job_new (FALSE));
}

static void
replay_if_imported (UcWorkspace *workspace, UcIntent intent)
{
  /* Opening is a toggle, and the same dungeon may be in a replay already. */
  if (intent == UC_INTENT_IMPORTED) {
    gtk_widget_activate_action (uc_workspace_get_window (workspace), "replay.close", NULL);
    gtk_widget_activate_action (uc_workspace_get_window (workspace), "replay.open", NULL);
  }
  g_signal_handlers_disconnect_by_func (workspace, replay_if_imported, NULL);
}

static void
replay_once_opened (UcWorkspace *workspace, UcJob *job)
{
  if (uc_job_get_error (job) == NULL && !uc_user_has_gone_on (workspace, job))
    g_signal_connect_after (workspace, "opened", G_CALLBACK (replay_if_imported), NULL);
}

void
uc_import_lessons (UcWorkspace *workspace)
{
  UcJob *job = uc_samples_job_new (TRUE);

  g_signal_connect_object (job, "finished", G_CALLBACK (replay_once_opened), workspace,
                           G_CONNECT_SWAPPED);
  run (workspace, job);
}

static void
open_example (UcWorkspace *workspace, UcJob *job)
{
  if (!uc_user_has_gone_on (workspace, job))
    uc_workspace_open (workspace, uc_example_job_get_id (job), UC_INTENT_IMPORTED);
}

static void
replay_example (UcWorkspace *workspace, UcJob *job)
{
  replay_once_opened (workspace, job);
  open_example (workspace, job);
}

void
uc_import_example (UcWorkspace *workspace, const UcAttempt *example, const char *name,
                   gboolean replays)
{
  gtk_window_present (GTK_WINDOW (uc_workspace_get_window (workspace)));
  uc_workspace_run (workspace, uc_example_job_new (example, name, _ ("Counterexamples")),
                    (UcJobInfo){ _ ("Importing…"), _ ("Could Not Import"),
                                 replays ? replay_example : open_example });
}

static void
show_generated (UcWorkspace *workspace, UcJob *job, UcIntent intent)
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
    announce (workspace, job, summary, total, intent);
}

static void
on_generated_here (UcWorkspace *workspace, UcJob *job)
{
  show_generated (workspace, job, UC_INTENT_NEW);
}

static void
on_generated_elsewhere (UcWorkspace *workspace, UcJob *job)
{
  show_generated (workspace, job, UC_INTENT_IMPORTED);
}

void
uc_import_generated (UcWorkspace *workspace, const UcBatch *batch, const char *collection,
                     gboolean is_listed)
{
  uc_workspace_run (workspace, uc_generate_job_new (batch, collection),
                    (UcJobInfo){ _ ("Generating…"), _ ("Could Not Generate"),
                                 is_listed ? on_generated_here : on_generated_elsewhere });
}

UcJob *
uc_import_standard_set (UcWorkspace *workspace, const UcProblem *problem, guint64 seed,
                        UcTraits missing, const char *collection)
{
  return uc_workspace_run (
    workspace, uc_standard_set_job_new (problem, seed, missing, collection),
    (UcJobInfo){ _ ("Generating…"), _ ("Could Not Generate"), on_generated_elsewhere });
}

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GListModel) files = uc_choose_finish (result);

  if (files != NULL)
    import_files (uc_window_get_workspace (GTK_WINDOW (source)), files,
                  uc_choose_get_encoding (result), uc_choose_get_problem (result));
}

void
uc_import_choose (UcWorkspace *workspace)
{
  g_return_if_fail (UC_IS_WORKSPACE (workspace));

  uc_choose_async (uc_workspace_get_window (workspace),
                   &(UcChoice){ GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Import Files"), _ ("_Import"),
                                .multiple = TRUE, .asks_encoding = TRUE,
                                uc_problem_or_default (uc_workspace_get_problem (workspace)) },
                   on_chosen, NULL);
}

void
uc_import_choose_folder (UcWorkspace *workspace)
{
  g_return_if_fail (UC_IS_WORKSPACE (workspace));

  uc_choose_async (uc_workspace_get_window (workspace),
                   &(UcChoice){ GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                _ ("Import a Folder of Tests"), _ ("_Import"),
                                .asks_encoding = TRUE,
                                uc_problem_or_default (uc_workspace_get_problem (workspace)) },
                   on_chosen, NULL);
}

void
uc_import_show_last_report (UcWorkspace *workspace)
{
  g_autoptr (GPtrArray) reports = uc_last_report_get (workspace);

  if (reports->len > 0)
    gtk_window_present (uc_report_window_new (workspace, reports, FALSE));
  else
    uc_toast (uc_workspace_get_window (workspace), "%s", _ ("There is no report of an import yet"));
}
