#include "uc-commands.h"
#include "uc-export.h"
#include "uc-format.h"
#include "uc-interrupt.h"
#include "uc-judge-exporter.h"
#include "uc-pack-options.h"
#include "uc-path.h"
#include "uc-selection-options.h"

#include <glib/gi18n.h>

static gboolean answers_option;
static char *output_option;
static char *split_option;

static gboolean
writes_to_stdout (void)
{
  return split_option == NULL && !uc_pack_options_are_given () &&
         (output_option == NULL || g_str_equal (output_option, "-"));
}

static UcSink *
open_sink (GError **error)
{
  g_autoptr (GOutputStream) stream = NULL;
  g_autoptr (GFile) target = NULL;

  if (uc_pack_options_are_given ())
    return uc_pack_options_open_sink (error);
  if (writes_to_stdout ()) {
    stream = uc_cli_open_stdout ();
    return uc_judge_exporter_new_for_streams (answers_option ? NULL : stream,
                                              answers_option ? stream : NULL);
  }
  target = uc_file_new_for_path (split_option != NULL ? split_option : output_option);
  if (split_option != NULL)
    return uc_format_open_sink (UC_FORMAT_PAIRS, target, error);
  return uc_format_open_sink (answers_option ? UC_FORMAT_ANSWERS : UC_FORMAT_INPUT, target, error);
}

static UcStatus
export_dungeons (UcArchive *archive, const UcSelectionRequest *selection)
{
  GCancellable *cancellable = writes_to_stdout () ? NULL : uc_interrupt_catch ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) ids = uc_selection_request_find (
    selection, archive, uc_pack_options_are_given () ? UC_ORDER_OF_TESTS : UC_ORDER_OF_EXPORT,
    &error);
  g_autoptr (UcSink) sink = ids != NULL ? open_sink (&error) : NULL;
  g_autoptr (UcExportReport) report =
    sink != NULL ? uc_archive_export (archive, ids, sink, cancellable, &error) : NULL;
  g_auto (GStrv) notes = NULL;

  if (error != NULL)
    return uc_cli_fail_with (error);
  g_assert (report != NULL);

  notes = uc_export_report_list_notes (report);
  for (char **note = notes; *note != NULL; note++)
    uc_cli_say ("undercroft-cli: %s", *note);
  return report->damaged->len > 0 ? uc_cli_offer_recovery () : UC_STATUS_SUCCESS;
}

static UcStatus
run (const char *const *arguments)
{
  g_auto (UcSelectionRequest) selection = { 0 };
  g_autoptr (UcArchive) archive = NULL;

  if (split_option != NULL && (output_option != NULL || answers_option))
    return uc_cli_misuse (
      _ ("--split writes inputs and answers itself, so it takes neither -o nor --answers"));
  if (uc_pack_options_are_given () &&
      (output_option != NULL || answers_option || split_option != NULL))
    return uc_cli_misuse (_ ("--pack goes with none of -o, --answers and --split"));
  if (!uc_selection_request_parse (&selection, arguments))
    return UC_STATUS_USAGE;

  archive = uc_cli_open_archive (UC_OPEN_EXISTING);
  return archive != NULL ? export_dungeons (archive, &selection) : UC_STATUS_FAILURE;
}

const UcCommand uc_export_command = {
  .name = "export",
  .arguments = N_ ("[ID…]"),
  .summary = N_ ("Write saved dungeons as judge input, their answers, or a test set"),
  .example = "export --collection week3.in --answers -o week3.ans",
  .uses_archive = TRUE,
  .takes_selection = TRUE,
  .writes_pack = TRUE,
  .options =
    (const GOptionEntry[]){
      { "answers", 0, 0, G_OPTION_ARG_NONE, &answers_option,
        N_ ("Write the answers instead of the input") },
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output_option, N_ ("Write to this file"),
        N_ ("FILE") },
      { "split", 0, 0, G_OPTION_ARG_FILENAME, &split_option,
        N_ ("Write 001.in, 001.ans and so on into this folder"), N_ ("FOLDER") },
      { NULL },
    },
  .run = run,
};
