#include "uc-problem-offer.h"

#include "uc-change-flow.h"
#include "uc-import-reports.h"

#include <glib/gi18n.h>

typedef struct {
  const UcProblem *problem;
  GPtrArray *reports; /* Of the whole import. */
  UcJob *again;
  UcImportFunc import;
} Retry;

static void
retry_free (gpointer data)
{
  g_autofree Retry *retry = data;

  g_ptr_array_unref (retry->reports);
  g_object_unref (retry->again);
}

/* Whether it stored the very dungeons that @problem would read, with nothing left to report. Only a
 * fault in a dungeon has a beginning. */
static gboolean
is_read_alike (const UcImportReport *report, const UcProblem *problem)
{
  for (guint i = 0; i < report->faults->len; i++)
    if (((const UcFault *) report->faults->pdata[i])->begin.line > 0)
      return FALSE;
  return report->collection_id != 0 && !report->notes.has_lasting_faults &&
         memcmp (&report->notes.problem->letters, &problem->letters, sizeof problem->letters) == 0;
}

static void
change_problem (UcWorkspace *workspace, UcImportReport *report, const UcProblem *problem)
{
  uc_change_archive (
    workspace, report->generation,
    &(UcChange){ UC_CHANGE_SET_PROBLEM, .collection = report->collection_id, .problem = problem });
  g_ptr_array_set_size (report->faults, 0);
  report->n_faults = 0;
  report->notes = (UcReadNotes){ problem };
}

/* Dungeons that were read rightly stay, and only their collection changes its problem. */
static void
take (gpointer workspace, gpointer data)
{
  const Retry *retry = data;
  g_autoptr (GPtrArray) mistaken = g_ptr_array_new ();
  gboolean are_alike = TRUE;
  guint n_stored = 0;

  for (guint i = 0; i < retry->reports->len; i++) {
    UcImportReport *report = retry->reports->pdata[i];

    if (report->notes.suggested != retry->problem)
      continue;
    g_ptr_array_add (mistaken, report);
    are_alike &= is_read_alike (report, retry->problem);
    n_stored += report->ids->len;
  }
  if (are_alike) {
    for (guint i = 0; i < mistaken->len; i++)
      change_problem (workspace, mistaken->pdata[i], retry->problem);
    uc_last_report_set (workspace, retry->reports);
    return;
  }
  if (n_stored > 0)
    uc_import_undo (workspace, mistaken);
  retry->import (workspace, g_object_ref (retry->again));
}

UcOffer *
uc_problem_offer_new (UcWorkspace *workspace, UcJob *job, UcImportFunc import, UcReadNotes *notes)
{
  GPtrArray *reports = uc_import_job_get_reports (job);
  Retry retry = { .import = import };

  for (guint i = 0; i < reports->len && retry.problem == NULL; i++) {
    *notes = ((const UcImportReport *) reports->pdata[i])->notes;
    retry.problem = notes->suggested;
  }
  if (retry.problem == NULL)
    return NULL;
  retry.reports = g_ptr_array_ref (reports);
  retry.again = uc_import_job_new_again (job, retry.problem);
  return uc_offer_new (_ ("Use That _Problem"), take, workspace, g_memdup2 (&retry, sizeof retry),
                       retry_free);
}
