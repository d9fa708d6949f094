#include "uc-commands.h"
#include "uc-solver.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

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

  puts (line);
  if (route != NULL)
    puts (route);
}

static UcStatus
answer (const char *name, const UcReading *reading)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UcSolution) solution = uc_solve (reading->dungeon, NULL, &error);

  if (solution == NULL) {
    g_autofree char *fault =
      uc_fault_to_string (name, (UcPlace){ reading->begin.line }, reading->number, error->message);

    return uc_cli_fail ("%s", fault);
  }

  if (json_option)
    print_json (reading->dungeon, solution);
  else
    print_plain (solution);
  return ferror (stdout) ? UC_STATUS_FAILURE : UC_STATUS_SUCCESS;
}

/* The judge ignores what follows 0 0 0, but whoever put a dungeon there should hear of it. */
static UcStatus
check_rest (UcReader *reader, const char *name, gint64 terminator_line, gboolean answered)
{
  g_autoptr (GError) error = NULL;
  const UcReading *reading;

  fflush (stdout);
  do
    reading = uc_reader_next (reader, &error);
  while (reading != NULL && reading->kind == UC_READ_TERMINATOR);

  if (reading == NULL)
    return uc_cli_fail ("%s: %s", name, error->message);
  if (reading->kind == UC_READ_END)
    return UC_STATUS_SUCCESS;

  if (answered)
    uc_cli_say (_ ("%s:%lld: warning: not solved, since 0 0 0 on line %lld ends the input"), name,
                (long long) reading->begin.line, (long long) terminator_line);
  else
    uc_cli_say (
      _ ("%s:%lld: dungeon 1: found 0 0 0 before the first dungeon, expected it after the last"),
      name, (long long) terminator_line);
  return answered ? UC_STATUS_SUCCESS : UC_STATUS_FAILURE;
}

static gboolean
is_typed (GInputStream *stream)
{
  return G_IS_UNIX_INPUT_STREAM (stream) && isatty (STDIN_FILENO);
}

static UcStatus
solve_input (GInputStream *stream, const char *name)
{
  g_autoptr (UcReader) reader = uc_reader_new (stream, NULL);
  g_autoptr (GError) error = NULL;
  const UcReading *reading;

  while ((reading = uc_reader_next (reader, &error)) != NULL && reading->kind == UC_READ_DUNGEON)
    if (answer (name, reading) != UC_STATUS_SUCCESS)
      return UC_STATUS_FAILURE;

  if (reading == NULL)
    return uc_cli_fail ("%s: %s", name, error->message);
  if (reading->kind == UC_READ_FAULT)
    return uc_cli_report_fault (name, reading);

  uc_cli_note_prose (name, uc_reader_get_prose_line (reader));
  if (reading->kind == UC_READ_TERMINATOR && !is_typed (stream))
    return check_rest (reader, name, reading->begin.line, reading->number > 1);
  return UC_STATUS_SUCCESS;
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
  .options =
    (const GOptionEntry[]){
      { "route", 0, 0, G_OPTION_ARG_NONE, &route_option, N_ ("Print each route under its answer") },
      { "json", 0, 0, G_OPTION_ARG_NONE, &json_option, N_ ("Print one JSON object a line") },
      { NULL },
    },
  .run = run,
};
