#include "uc-commands.h"
#include "uc-enum.h"
#include "uc-format.h"
#include "uc-interrupt.h"
#include "uc-package.h"
#include "uc-path.h"
#include "uc-problem-option.h"
#include "uc-standard-set.h"
#include "uc-test-input.h"

#include <glib/gi18n.h>

static char *for_option;
static char *collection_option;
static char *output_option;
static char *title_option;
static char *language_option;
static char *files_option;
static char *seed_option;

static gboolean
parse_options (UcPackageOptions *options)
{
  g_autoptr (GError) error = NULL;
  int judge = 0;
  int tongues = UC_IN_BOTH_TONGUES;

  if (for_option == NULL || output_option == NULL) {
    uc_cli_misuse (_ ("%s is needed"), for_option == NULL ? "--for" : "-o");
  } else if (!uc_enum_parse_nick (UC_TYPE_JUDGE, for_option, &judge)) {
    uc_cli_misuse (_ ("unknown judge “%s”; use hydro, fps, kattis or lemon"), for_option);
  } else if (language_option != NULL &&
             !uc_enum_parse_nick (UC_TYPE_TONGUES, language_option, &tongues)) {
    uc_cli_misuse (_ ("unknown language “%s”; use zh, en or both"), language_option);
  } else if (*output_option == '\0' || g_str_equal (output_option, "-")) {
    uc_cli_misuse (_ ("-o takes the name of a file or of a folder"));
  } else if (collection_option != NULL && seed_option != NULL) {
    uc_cli_misuse (_ ("give either --collection or --seed"));
  } else {
    *options = (UcPackageOptions){ (UcJudge) judge, (UcTongues) tongues, .files = files_option };
    if (uc_package_check_options (options, &error))
      return TRUE;
    uc_cli_misuse ("--files: %s", error->message);
  }
  return FALSE;
}

/* Where a judge takes a zip, any other name is a folder's. */
static gboolean
check_name (UcJudge judge, GFile *target)
{
  const char *ending = uc_judge_get_ending (judge);
  const gboolean is_folder =
    g_str_equal (ending, "zip") && !uc_name_has_ending (output_option, "zip|xml");
  g_autoptr (GError) error = NULL;

  if (uc_format_check_name (&(UcFormatInfo){ .ending = is_folder ? NULL : ending }, target, &error))
    return TRUE;
  uc_cli_misuse ("%s", error->message);
  return FALSE;
}

static UcStatus
send_standard_set (UcSink *sink, guint64 seed)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UcSource) source = uc_standard_set_new (sink->problem = uc_cli_get_problem (), seed);
  g_autoptr (UcExportReport) report =
    uc_export_series (source, sink, uc_interrupt_catch (), &error);

  return report != NULL ? uc_cli_report_export (report) : uc_cli_fail ("%s", error->message);
}

static UcStatus
run (const char *const *arguments)
{
  g_autofree char *title = uc_cli_decode (title_option != NULL ? title_option : collection_option);
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) target = NULL;
  g_autoptr (UcSink) sink = NULL;
  GCancellable *cancellable = uc_interrupt_catch ();
  UcPackageOptions options;
  guint64 seed = 1;

  if (!parse_options (&options) ||
      !uc_cli_parse_number ("--seed", seed_option, 0, G_MAXUINT64, &seed))
    return UC_STATUS_USAGE;
  target = uc_file_new_for_path (output_option);
  if (!check_name (options.judge, target))
    return UC_STATUS_USAGE;
  options.title = title;
  sink = uc_package_new (NULL, &options, target, &error);
  if (sink == NULL)
    return uc_cli_fail ("%s", error->message);
  return collection_option != NULL ? uc_cli_read_collection (collection_option, sink, cancellable)
                                   : send_standard_set (sink, seed);
}

const UcCommand uc_package_command = {
  .name = "package",
  .summary = N_ ("Write a whole problem for a judge: statement, tests, scores and solution"),
  .example = "package --for hydro --problem ybt1256 -o algernon.zip",
  .uses_archive = TRUE,
  .takes_problem = TRUE,
  .options =
    (const GOptionEntry[]){
      { "for", 0, 0, G_OPTION_ARG_FILENAME, &for_option, N_ ("The judge that is to import it"),
        "hydro|fps|kattis|lemon" },
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output_option,
        N_ ("A folder or a .zip, or for FPS a .xml"), N_ ("PATH") },
      { "collection", 0, 0, G_OPTION_ARG_FILENAME, &collection_option,
        N_ ("Take the tests of this collection"), N_ ("NAME") },
      { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_option,
        N_ ("Another seed gives other dungeons (default: 1)"), "N" },
      { "title", 0, 0, G_OPTION_ARG_FILENAME, &title_option,
        N_ ("In place of the collection’s name, or the problem’s title"), N_ ("TEXT") },
      { "language", 0, 0, G_OPTION_ARG_FILENAME, &language_option,
        N_ ("Of the statement (default: both)"), "zh|en|both" },
      { "files", 0, 0, G_OPTION_ARG_FILENAME, &files_option,
        N_ ("Programs must use NAME.in and NAME.out"), N_ ("NAME") },
      { NULL },
    },
  .run = run,
};
