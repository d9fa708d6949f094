#include "uc-commands.h"
#include "uc-verify.h"

#include <glib/gi18n.h>

static UcStatus
run (const char *const *arguments)
{
  g_autoptr (UcArchive) archive = uc_cli_open_archive (UC_OPEN_EXISTING);
  g_autoptr (UcVerifyReport) report = NULL;
  g_autoptr (GError) error = NULL;
  guint n_problems;

  if (archive == NULL)
    return UC_STATUS_FAILURE;
  report = uc_archive_verify (archive, &error);
  if (report == NULL)
    return uc_cli_fail ("%s", error->message);

  n_problems = report->problems->len;
  for (guint i = 0; i < n_problems; i++)
    uc_cli_say ("%s", (const char *) report->problems->pdata[i]);
  if (n_problems > 0) {
    uc_cli_fail (ngettext ("found %u problem", "found %u problems", n_problems), n_problems);
    return uc_cli_offer_recovery ();
  }

  uc_cli_print (ngettext ("Checked %u grid: the archive is sound\n",
                          "Checked %u grids: the archive is sound\n", report->n_grids),
                report->n_grids);
  return UC_STATUS_SUCCESS;
}

const UcCommand uc_verify_command = {
  .name = "verify",
  .summary = N_ ("Check the archive, its grids and its cached solutions"),
  .example = "verify --archive contest.undercroft",
  .uses_archive = TRUE,
  .run = run,
};
