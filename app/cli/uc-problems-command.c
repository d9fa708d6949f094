#include "uc-commands.h"
#include "uc-problems.h"

#include <glib/gi18n.h>

static gboolean json_option;

static void
print_json (const UcProblem *problem)
{
  g_autoptr (JsonBuilder) json = uc_json_begin ();

  uc_json_add_text (json, "name", problem->name);
  uc_json_add_text (json, "title", uc_problem_get_title (problem));
  uc_cli_print_json (json);
}

static UcStatus
print_key_file (const char *const *arguments)
{
  const UcProblem *problem = uc_problem_find (arguments[0]);

  if (json_option || arguments[1] != NULL)
    return uc_cli_misuse (_ ("unexpected argument “%s”"), arguments[arguments[1] != NULL]);
  if (problem == NULL)
    return uc_cli_misuse (_ ("unknown problem “%s”; “undercroft-cli problems” lists them"),
                          arguments[0]);
  uc_cli_print ("%s", problem->text);
  return UC_STATUS_SUCCESS;
}

static UcStatus
run (const char *const *arguments)
{
  g_autoptr (GPtrArray) problems = uc_problems_list ();

  if (arguments[0] != NULL)
    return print_key_file (arguments);
  for (guint i = 0; i < problems->len; i++) {
    const UcProblem *problem = problems->pdata[i];

    if (json_option)
      print_json (problem);
    else
      uc_cli_print ("%-10s%s\n", problem->name, uc_problem_get_title (problem));
  }
  return UC_STATUS_SUCCESS;
}

const UcCommand uc_problems_command = {
  .name = "problems",
  .arguments = N_ ("[NAME]"),
  .summary = N_ ("List the problems, or print the key file of one to copy"),
  .example = "problems ybt1254 > maze.problem",
  .options =
    (const GOptionEntry[]){
      { "json", 0, 0, G_OPTION_ARG_NONE, &json_option, N_ ("Print one JSON object a line") },
      { NULL },
    },
  .run = run,
};
