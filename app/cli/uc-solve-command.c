#include "uc-answers.h"
#include "uc-commands.h"
#include "uc-inputs.h"
#include "uc-problem-option.h"

#include <glib/gi18n.h>

static gboolean route_option;
static gboolean json_option;

static char *
describe (const UcDungeon *dungeon, const UcSolution *solution, GError **error)
{
  const int minutes = uc_solution_get_minutes (solution);
  g_autofree char *route = uc_solution_spell (solution);
  g_autofree char *line = NULL;

  if (json_option) {
    g_autoptr (JsonBuilder) json = uc_json_begin ();

    uc_json_add_size (json, uc_dungeon_get_size (dungeon));
    uc_json_add_minutes (json, minutes);
    uc_json_add_text (json, "route", route);
    return uc_json_end (json);
  }
  line = uc_problem_make_answer (uc_cli_get_problem (), minutes);
  return route != NULL ? g_strconcat (line, "\n", route, NULL) : g_steal_pointer (&line);
}

static UcStatus
solve_input (GInputStream *stream, const char *name)
{
  return uc_answer_input (stream, name, route_option || json_option ? describe : NULL);
}

static UcStatus
run (const char *const *arguments)
{
  return uc_cli_read_inputs (arguments, solve_input);
}

const UcCommand uc_solve_command = {
  .name = "solve",
  .arguments = N_ ("[FILE…]"),
  .summary = N_ ("Print the judge’s answer for each dungeon"),
  .example = "solve --route week3.in",
  .reads_input = TRUE,
  .takes_problem = TRUE,
  .options =
    (const GOptionEntry[]){
      { "route", 0, 0, G_OPTION_ARG_NONE, &route_option, N_ ("Print each route under its answer") },
      { "json", 0, 0, G_OPTION_ARG_NONE, &json_option, N_ ("Print one JSON object a line") },
      { NULL },
    },
  .run = run,
};
