#include "uc-answers.h"
#include "uc-commands.h"
#include "uc-inputs.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gboolean route_option;
static gboolean json_option;

static void
print_json (const UcDungeon *dungeon, const UcSolution *solution)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  g_autofree char *route = uc_solution_spell (solution);

  uc_cli_json_size (json, uc_dungeon_get_size (dungeon));
  uc_cli_json_minutes (json, uc_solution_get_minutes (solution));
  uc_cli_json_text (json, "route", route);
  uc_cli_json_print (json);
}

static void
print_plain (const UcSolution *solution)
{
  g_autofree char *line = uc_judge_line (uc_solution_get_minutes (solution));
  g_autofree char *route = route_option ? uc_solution_spell (solution) : NULL;

  uc_cli_print ("%s\n", line);
  if (route != NULL)
    puts (route);
}

static gboolean
print_answer (const UcDungeon *dungeon, const UcSolution *solution, GError **error)
{
  if (json_option)
    print_json (dungeon, solution);
  else
    print_plain (solution);
  return TRUE;
}

static UcStatus
solve_input (GInputStream *stream, const char *name)
{
  return uc_answer_input (stream, name, print_answer);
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
  .options =
    (const GOptionEntry[]){
      { "route", 0, 0, G_OPTION_ARG_NONE, &route_option, N_ ("Print each route under its answer") },
      { "json", 0, 0, G_OPTION_ARG_NONE, &json_option, N_ ("Print one JSON object a line") },
      { NULL },
    },
  .run = run,
};
