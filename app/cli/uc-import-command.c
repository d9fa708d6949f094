#include "uc-commands.h"
#include "uc-import.h"
#include "uc-inputs.h"
#include "uc-interrupt.h"
#include "uc-path.h"
#include "uc-problem-option.h"
#include "uc-source-input.h"
#include "uc-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *collection_option;

static void
print_summary (const char *name, const UcImportReport *report)
{
  const guint n_added = report->ids->len;
  g_autofree char *line = NULL;
  g_autofree char *escaped = NULL;

  if (report->collection != NULL && n_added > 0)
    line = g_strdup_printf (
      ngettext ("Imported %u dungeon into “%s”", "Imported %u dungeons into “%s”", n_added),
      n_added, report->collection);
  else
    line = g_strdup_printf (
      ngettext ("Imported %u dungeon from %s", "Imported %u dungeons from %s", n_added), n_added,
      name);
  escaped = uc_text_escape_controls (line);
  uc_cli_print ("%s\n", escaped);
  /* This line tells the caller that the file is stored, so it must not wait in a buffer. */
  fflush (stdout);
}

static UcImportReport *
import_path (UcArchive *archive, const char *path, const UcProblem *usual, GError **error)
{
  g_autofree char *collection = uc_cli_decode (collection_option);
  const UcImportOptions options = { .name = "Imported",
                                    .collection = collection,
                                    .encoding = uc_cli_get_encoding (),
                                    uc_cli_get_chosen_problem (),
                                    usual };
  g_autoptr (UcSource) source = NULL;
  g_autoptr (GFile) file = NULL;

  if (g_str_equal (path, "-")) {
    source = uc_cli_open_source (path, usual, FALSE, uc_interrupt_catch (), error);
    return source != NULL
             ? uc_archive_import (archive, source, &options, uc_interrupt_catch (), error)
             : NULL;
  }

  file = uc_file_new_for_path (path);
  return uc_archive_import_file (archive, file, &options, uc_interrupt_catch (), error);
}

static UcStatus
import_input (UcArchive *archive, const char *path, const UcProblem *usual)
{
  g_autofree char *name = uc_cli_name_input (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (UcImportReport) report = import_path (archive, path, usual, &error);

  if (report == NULL)
    return uc_cli_fail (_ ("%s was not imported: %s"), name, error->message);

  uc_cli_report_skipped (name, report->skipped);
  uc_cli_report_faults (name, report->faults, report->n_faults, report->notes);
  if (report->n_mended > 0)
    uc_cli_say (
      ngettext ("%s: mended %d damaged grid", "%s: mended %d damaged grids", report->n_mended),
      name, report->n_mended);
  if (report->n_versions > 0)
    uc_cli_say (ngettext ("%s: added %d earlier version", "%s: added %d earlier versions",
                          report->n_versions),
                name, report->n_versions);
  if (report->n_assignments > 0)
    uc_cli_say (
      ngettext ("%s: added %d assignment", "%s: added %d assignments", report->n_assignments), name,
      report->n_assignments);
  for (guint i = 0; i < report->remarks->len; i++)
    uc_cli_say ("%s: %s", name, (const char *) report->remarks->pdata[i]);
  if (report->n_faults == 0)
    uc_cli_report_notes (name, report->notes);
  uc_cli_suggest_problem (name, report->notes.suggested);
  print_summary (name, report);
  return report->n_faults > 0 ? UC_STATUS_FAILURE : UC_STATUS_SUCCESS;
}

static UcStatus
run (const char *const *arguments)
{
  g_autofree char *collection = uc_cli_decode (collection_option);
  g_autoptr (UcArchive) archive = NULL;
  const UcProblem *usual;
  UcStatus status = UC_STATUS_SUCCESS;

  if (collection_option != NULL && *collection_option == '\0')
    return uc_cli_misuse (_ ("a collection needs a name"));
  archive = uc_cli_open_archive (UC_OPEN_OR_CREATE);
  usual = archive != NULL ? uc_cli_find_problem (archive, collection) : NULL;
  if (usual == NULL)
    return UC_STATUS_FAILURE;

  for (const char *const *path = uc_cli_default_to_stdin (arguments);
       *path != NULL && !uc_interrupt_is_caught (); path++)
    if (import_input (archive, *path, usual) != UC_STATUS_SUCCESS)
      status = UC_STATUS_FAILURE;
  return status;
}

const UcCommand uc_import_command = {
  .name = "import",
  .arguments = N_ ("[PATH…]"),
  .summary = N_ ("Store and solve judge files, test sets and maps, or merge other archives"),
  .example = "import --collection 'Week 3' easy.in hard.in",
  .uses_archive = TRUE,
  .reads_input = TRUE,
  .takes_problem = TRUE,
  .options =
    (const GOptionEntry[]){
      { "collection", 0, 0, G_OPTION_ARG_FILENAME, &collection_option,
        N_ ("Append to this collection"), N_ ("NAME") },
      { NULL },
    },
  .run = run,
};
