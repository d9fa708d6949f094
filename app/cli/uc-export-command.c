#include "uc-commands.h"
#include "uc-enum.h"
#include "uc-export.h"
#include "uc-format.h"
#include "uc-interrupt.h"
#include "uc-pack-options.h"
#include "uc-path.h"
#include "uc-problem-option.h"
#include "uc-selection-options.h"
#include "uc-tiled.h"

#include <glib/gi18n.h>
#include <unistd.h>

static gboolean answers_option;
static gboolean no_route_option;
static char *format_option;
static char *output_option;
static char *split_option;

/* NULL for stdout, and for --pack, which has its own. Unref it. */
static GFile *
find_target (void)
{
  if (split_option != NULL)
    return uc_file_new_for_path (split_option);
  return output_option != NULL && !g_str_equal (output_option, "-")
           ? uc_file_new_for_path (output_option)
           : NULL;
}

static UcSink *
open_sink (const UcFormatOptions *options, GFile *target, GError **error)
{
  g_autoptr (GOutputStream) stream = NULL;

  if (uc_pack_options_are_given ())
    return uc_pack_options_open_sink (options->problem, error);
  if (target != NULL)
    return uc_format_open_sink (options, target, error);
  stream = uc_cli_open_stdout ();
  return uc_format_open_stream (options, stream);
}

static UcStatus
export_dungeons (UcArchive *archive, const UcSelectionRequest *selection, UcFormat format,
                 const UcProblem *problem, GFile *target)
{
  const gboolean is_stdout = target == NULL && !uc_pack_options_are_given ();
  GCancellable *cancellable = is_stdout ? NULL : uc_interrupt_catch ();
  g_autoptr (GError) error = NULL;
  g_autoptr (UcSink) sink = open_sink (
    &(UcFormatOptions){ format, .omits_route = no_route_option, problem }, target, &error);
  g_autoptr (UcExportReport) report =
    sink != NULL
      ? uc_archive_export (archive, uc_selection_request_find, selection, sink, cancellable, &error)
      : NULL;

  if (error != NULL)
    return uc_cli_fail_with (error);
  g_assert (report != NULL);

  if (format == UC_FORMAT_TILED && is_stdout)
    uc_cli_say (_ ("undercroft-cli: the map needs %s, which only -o writes"), UC_TILED_PICTURE);
  return uc_cli_report_export (report);
}

static gboolean
parse_format (UcFormat *format)
{
  g_autofree char *word = g_ascii_strdown (format_option, -1);
  int named;

  if (answers_option || split_option != NULL || uc_pack_options_are_given ()) {
    uc_cli_misuse (_ ("--format goes with none of --answers, --split and --pack"));
  } else if (!uc_enum_parse_nick (UC_TYPE_FORMAT, word, &named) ||
             uc_format_get_info (named)->flags & UC_FORMAT_FOR_JUDGE) {
    uc_cli_misuse (_ ("unknown format “%s”; use json, tiled or vox"), format_option);
  } else {
    *format = (UcFormat) named;
    return TRUE;
  }
  return FALSE;
}

/* An option that names the format counts first, and then the ending of the file. */
static gboolean
choose_format (UcFormat *format)
{
  *format = UC_FORMAT_INPUT;
  if (format_option != NULL)
    return parse_format (format);
  if (answers_option)
    *format = UC_FORMAT_ANSWERS;
  else if (split_option != NULL)
    *format = UC_FORMAT_PAIRS;
  else if (uc_pack_options_are_given ())
    *format = UC_FORMAT_FOLDER;
  else if (output_option != NULL)
    uc_format_find (output_option, format);
  return TRUE;
}

static gboolean
check_format (UcFormat format, GFile *target)
{
  const UcFormatFlags flags = uc_format_get_info (format)->flags;
  g_autoptr (GError) error = NULL;

  if (target != NULL && !uc_format_check_name (uc_format_get_info (format), target, &error))
    uc_cli_misuse ("%s", error->message);
  else if (flags & UC_FORMAT_IS_BINARY && target == NULL && isatty (STDOUT_FILENO))
    uc_cli_misuse (_ ("%s is needed"), "-o");
  else if (no_route_option && !(flags & UC_FORMAT_MAY_OMIT_ROUTE))
    uc_cli_misuse (_ ("--no-route goes with a MagicaVoxel model"));
  else if (uc_cli_get_chosen_problem () != NULL && !(flags & UC_FORMAT_FOR_JUDGE))
    uc_cli_misuse (_ ("--problem goes with judge input"));
  else
    return TRUE;
  return FALSE;
}

static UcStatus
run (const char *const *arguments)
{
  g_auto (UcSelectionRequest) selection = { 0 };
  g_autoptr (UcArchive) archive = NULL;
  g_autoptr (GFile) target = find_target ();
  g_autofree char *collection = uc_selection_options_dup_collection ();
  const UcProblem *problem;
  UcFormat format;

  if (split_option != NULL && (output_option != NULL || answers_option))
    return uc_cli_misuse (
      _ ("--split writes inputs and answers itself, so it takes neither -o nor --answers"));
  if (uc_pack_options_are_given () &&
      (output_option != NULL || answers_option || split_option != NULL))
    return uc_cli_misuse (_ ("--pack goes with none of -o, --answers and --split"));
  if (!choose_format (&format) || !check_format (format, target) ||
      !uc_selection_request_parse (&selection, arguments))
    return UC_STATUS_USAGE;

  selection.order = uc_format_get_info (format)->flags & UC_FORMAT_TAKES_TESTS ? UC_ORDER_OF_TESTS
                                                                               : UC_ORDER_OF_EXPORT;
  archive = uc_cli_open_archive (UC_OPEN_EXISTING);
  problem = archive != NULL ? uc_cli_find_problem (archive, collection) : NULL;
  return problem != NULL ? export_dungeons (archive, &selection, format, problem, target)
                         : UC_STATUS_FAILURE;
}

const UcCommand uc_export_command = {
  .name = "export",
  .arguments = N_ ("[ID…]"),
  .summary = N_ ("Write saved dungeons as judge input, a test set, or for other tools"),
  .example = "export --collection week3.in --answers -o week3.ans",
  .uses_archive = TRUE,
  .takes_selection = TRUE,
  .takes_problem = TRUE,
  .shared_options = &uc_pack_options,
  .options =
    (const GOptionEntry[]){
      { "answers", 0, 0, G_OPTION_ARG_NONE, &answers_option,
        N_ ("Write the answers instead of the input") },
      { "format", 0, 0, G_OPTION_ARG_FILENAME, &format_option,
        N_ ("Write JSON, a Tiled map or a MagicaVoxel model"), "json|tiled|vox" },
      { "no-route", 0, 0, G_OPTION_ARG_NONE, &no_route_option,
        N_ ("Leave the route out of a MagicaVoxel model") },
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output_option,
        N_ ("The file to write; its ending picks the format"), N_ ("FILE") },
      { "split", 0, 0, G_OPTION_ARG_FILENAME, &split_option,
        N_ ("Write 001.in, 001.ans and so on into this folder"), N_ ("FOLDER") },
      { NULL },
    },
  .run = run,
};
