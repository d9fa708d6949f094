#include "uc-pack-options.h"

#include "uc-enum.h"
#include "uc-format.h"
#include "uc-path.h"

#include <glib/gi18n.h>

static char *pack_option;
static char *layout_option;
static char *prefix_option;

static int layout = UC_LAYOUT_PLAIN;

static const GOptionEntry entries[] = {
  { "pack", 0, 0, G_OPTION_ARG_FILENAME, &pack_option,
    N_ ("Write a pair of files for each test, to this folder or .zip"), N_ ("PATH") },
  { "layout", 0, 0, G_OPTION_ARG_FILENAME, &layout_option,
    N_ ("1.in and 1.out, or 01.in and 01.ans (default: plain)"), "plain|kattis" },
  { "prefix", 0, 0, G_OPTION_ARG_FILENAME, &prefix_option,
    N_ ("Put this before the number in each file’s name"), N_ ("TEXT") },
  { NULL },
};

gboolean
uc_pack_options_are_given (void)
{
  return pack_option != NULL;
}

static const char *
get_prefix (void)
{
  return prefix_option != NULL ? prefix_option : "";
}

static UcFormat
get_format (void)
{
  return uc_name_has_ending (pack_option, "zip") ? UC_FORMAT_ZIP : UC_FORMAT_FOLDER;
}

static gboolean
check (void)
{
  g_autoptr (GFile) target = pack_option != NULL ? uc_file_new_for_path (pack_option) : NULL;
  g_autoptr (GError) error = NULL;

  if (pack_option == NULL && (layout_option != NULL || prefix_option != NULL))
    uc_cli_misuse (_ ("--layout and --prefix go with --pack"));
  else if (pack_option != NULL && (*pack_option == '\0' || g_str_equal (pack_option, "-")))
    uc_cli_misuse (_ ("--pack takes the name of a folder or of a .zip"));
  else if (layout_option != NULL && !uc_enum_parse_nick (UC_TYPE_LAYOUT, layout_option, &layout))
    uc_cli_misuse (_ ("unknown layout “%s”; use plain or kattis"), layout_option);
  else if (!uc_pack_check_prefix (get_prefix (), &error))
    uc_cli_misuse ("--prefix: %s", error->message);
  else if (target != NULL &&
           !uc_format_check_name (uc_format_get_info (get_format ()), target, &error))
    uc_cli_misuse ("--pack: %s", error->message);
  else
    return TRUE;
  return FALSE;
}

const UcOptionGroup uc_pack_options = { entries, check };

UcSink *
uc_pack_options_open_sink (const UcProblem *problem, GError **error)
{
  g_autoptr (GFile) target = uc_file_new_for_path (pack_option);
  g_autofree char *risks = uc_pack_describe_prefix (get_prefix (), (UcLayout) layout);

  if (risks != NULL)
    uc_cli_say (_ ("undercroft-cli: warning: %s"), risks);
  return uc_format_open_sink (
    &(UcFormatOptions){ get_format (), (UcLayout) layout, get_prefix (), .problem = problem },
    target, error);
}
