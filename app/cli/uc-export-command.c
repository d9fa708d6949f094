#include "uc-commands.h"
#include "uc-enum.h"
#include "uc-export.h"
#include "uc-format.h"
#include "uc-interrupt.h"
#include "uc-pack-options.h"
#include "uc-path.h"
#include "uc-selection-options.h"
#include "uc-tiled-exporter.h"

#include <glib/gi18n.h>
#include <unistd.h>

static gboolean answers_option;
static char *format_option;
static char *output_option;
static char *split_option;

static gboolean
writes_to_stdout (void)
{
  return split_option == NULL && !uc_pack_options_are_given () &&
         (output_option == NULL || g_str_equal (output_option, "-"));
}

static UcSink *
open_sink (UcFormat format, GError **error)
{
  g_autoptr (GOutputStream) stream = NULL;
  g_autoptr (GFile) target = NULL;

  if (uc_pack_options_are_given ())
    return uc_pack_options_open_sink (error);
  if (writes_to_stdout ()) {
    stream = uc_cli_open_stdout ();
    return uc_format_open_stream (format, stream);
  }
  target = uc_file_new_for_path (split_option != NULL ? split_option : output_option);
  return uc_format_open_sink (format, target, error);
}

static UcStatus
export_dungeons (UcArchive *archive, const UcSelectionRequest *selection, UcFormat format)
{
  GCancellable *cancellable = writes_to_stdout () ? NULL : uc_interrupt_catch ();
  g_autoptr (GError) error = NULL;
  g_autoptr (UcSink) sink = open_sink (format, &error);
  g_autoptr (UcExportReport) report =
    sink != NULL
      ? uc_archive_export (archive, uc_selection_request_find, selection, sink, cancellable, &error)
      : NULL;

  if (error != NULL)
    return uc_cli_fail_with (error);
  g_assert (report != NULL);

  if (format == UC_FORMAT_TILED && writes_to_stdout ())
    uc_cli_say (_ ("undercroft-cli: the map needs %s, which only -o writes"), UC_TILED_PICTURE);
  return uc_cli_report_export (report);
}

static gboolean
choose_format (UcFormat *format)
{
  g_autofree char *word = format_option != NULL ? g_ascii_strdown (format_option, -1) : NULL;
  int named;

  *format = answers_option ? UC_FORMAT_ANSWERS : UC_FORMAT_INPUT;
  if (split_option != NULL)
    *format = UC_FORMAT_PAIRS;
  if (word == NULL)
    return TRUE;

  if (*format != UC_FORMAT_INPUT || uc_pack_options_are_given ()) {
    uc_cli_misuse (_ ("--format goes with none of --answers, --split and --pack"));
  } else if (!uc_enum_parse_nick (UC_TYPE_FORMAT, word, &named) || named < UC_FORMAT_JSON) {
    uc_cli_misuse (_ ("unknown format “%s”; use json, tiled or vox"), format_option);
  } else if (named == UC_FORMAT_VOX && writes_to_stdout () && isatty (STDOUT_FILENO)) {
    uc_cli_misuse (_ ("%s is needed"), "-o");
  } else {
    *format = (UcFormat) named;
    return TRUE;
  }
  return FALSE;
}

static UcStatus
run (const char *const *arguments)
{
  g_auto (UcSelectionRequest) selection = { 0 };
  g_autoptr (UcArchive) archive = NULL;
  UcFormat format;

  if (split_option != NULL && (output_option != NULL || answers_option))
    return uc_cli_misuse (
      _ ("--split writes inputs and answers itself, so it takes neither -o nor --answers"));
  if (uc_pack_options_are_given () &&
      (output_option != NULL || answers_option || split_option != NULL))
    return uc_cli_misuse (_ ("--pack goes with none of -o, --answers and --split"));
  if (!choose_format (&format) || !uc_selection_request_parse (&selection, arguments))
    return UC_STATUS_USAGE;

  selection.order = uc_pack_options_are_given () ? UC_ORDER_OF_TESTS : UC_ORDER_OF_EXPORT;
  archive = uc_cli_open_archive (UC_OPEN_EXISTING);
  return archive != NULL ? export_dungeons (archive, &selection, format) : UC_STATUS_FAILURE;
}

const UcCommand uc_export_command = {
  .name = "export",
  .arguments = N_ ("[ID…]"),
  .summary = N_ ("Write saved dungeons as judge input, a test set, or for other tools"),
  .example = "export --collection week3.in --answers -o week3.ans",
  .uses_archive = TRUE,
  .takes_selection = TRUE,
  .shared_options = &uc_pack_options,
  .options =
    (const GOptionEntry[]){
      { "answers", 0, 0, G_OPTION_ARG_NONE, &answers_option,
        N_ ("Write the answers instead of the input") },
      { "format", 0, 0, G_OPTION_ARG_FILENAME, &format_option,
        N_ ("Write JSON, a Tiled map or a MagicaVoxel model"), "json|tiled|vox" },
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output_option, N_ ("Write to this file"),
        N_ ("FILE") },
      { "split", 0, 0, G_OPTION_ARG_FILENAME, &split_option,
        N_ ("Write 001.in, 001.ans and so on into this folder"), N_ ("FOLDER") },
      { NULL },
    },
  .run = run,
};
