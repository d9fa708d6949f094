#include "uc-problem-option.h"

#include "uc-catalog.h"
#include "uc-path.h"

#include <glib/gi18n.h>

static char *problem_option;
static const UcProblem *chosen;

const GOptionEntry uc_problem_options[] = {
  { "problem", 0, 0, G_OPTION_ARG_FILENAME, &problem_option,
    N_ ("One that “problems” lists, or a key file (default: dungeon)"), N_ ("NAME|FILE") },
  { NULL },
};

UcStatus
uc_problem_option_check (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;
  g_autofree char *name = problem_option != NULL ? g_ascii_strdown (problem_option, -1) : NULL;

  if (name == NULL || (strpbrk (name, "/.") == NULL && (chosen = uc_problem_find (name)) != NULL))
    return UC_STATUS_SUCCESS;
  if (strpbrk (name, "/.") == NULL && !uc_path_is_taken (problem_option))
    return uc_cli_misuse (_ ("unknown problem “%s”; “undercroft-cli problems” lists them"),
                          problem_option);
  file = uc_file_new_for_path (problem_option);
  chosen = uc_problem_load (file, &error);
  return chosen != NULL ? UC_STATUS_SUCCESS : uc_cli_fail ("%s", error->message);
}

const UcProblem *
uc_cli_get_chosen_problem (void)
{
  return chosen;
}

const UcProblem *
uc_cli_get_problem (void)
{
  return uc_problem_or_default (chosen);
}

const UcProblem *
uc_cli_find_problem (UcArchive *archive, const char *collection)
{
  g_autoptr (GError) error = NULL;
  const UcProblem *problem =
    chosen != NULL ? chosen : uc_archive_find_problem (archive, collection, &error);

  if (problem == NULL)
    uc_cli_fail_with (error);
  return problem;
}

void
uc_cli_suggest_problem (const char *name, const UcProblem *suggested)
{
  if (suggested != NULL)
    uc_cli_say (_ ("%s: note: it seems to be for another problem, “%s”; try --problem %s"), name,
                uc_problem_get_title (suggested), suggested->name);
}
