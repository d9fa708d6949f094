#include "uc-answers.h"
#include "uc-commands.h"
#include "uc-facts.h"
#include "uc-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gboolean json_option;

static void
print_json (const UcFacts *facts, const UcSolution *solution)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());

  uc_cli_json_minutes (json, uc_solution_get_minutes (solution));
  json_builder_add_int_value (json_builder_set_member_name (json, "floor"), facts->n_floor);
  json_builder_add_int_value (json_builder_set_member_name (json, "reachable"), facts->n_reachable);
  json_builder_set_member_name (json, "shortest_routes");
  if (facts->n_routes <= UC_MAX_EXACT_ROUTES)
    json_builder_add_int_value (json, (gint64) facts->n_routes);
  else
    json_builder_add_double_value (json, facts->n_routes);
  json_builder_add_int_value (json_builder_set_member_name (json, "rocks_to_dig"),
                              facts->rocks->len);
  uc_cli_json_print (json);
}

static void
print_fact (const char *name, const char *value)
{
  fputs ("  ", stdout);
  /* Translators: the name of a fact, and its value. */
  printf (_ ("%s: %s"), name, value);
  putchar ('\n');
}

static void
print_count (const char *name, int count)
{
  g_autofree char *value = uc_text_format_count (count);

  print_fact (name, value);
}

static void
print_plain (const UcFacts *facts, const UcSolution *solution)
{
  g_autofree char *line = uc_judge_line (uc_solution_get_minutes (solution));
  g_autofree char *routes = uc_facts_describe_routes (facts);

  puts (line);
  print_count (_ ("Floor cells"), facts->n_floor);
  print_count (_ ("Unreachable"), facts->n_floor - facts->n_reachable);
  print_count (_ ("Level changes"), uc_solution_count_level_changes (solution));
  print_fact (_ ("Shortest routes"), routes);
  print_count (_ ("Rocks to dig"), (int) facts->rocks->len);
}

static gboolean
analyze (const UcDungeon *dungeon, const UcSolution *solution, GError **error)
{
  g_autoptr (UcFacts) facts = uc_facts_new (dungeon, NULL, error);

  if (facts != NULL)
    (json_option ? print_json : print_plain) (facts, solution);
  return facts != NULL;
}

static UcStatus
analyze_input (GInputStream *stream, const char *name)
{
  return uc_answer_input (stream, name, analyze);
}

static UcStatus
run (const char *const *arguments)
{
  return uc_cli_read_inputs (arguments, analyze_input);
}

const UcCommand uc_analyze_command = {
  .name = "analyze",
  .arguments = N_ ("[FILE…]"),
  .summary = N_ ("Print the facts of each dungeon"),
  .example = "analyze --json week3.in",
  .options =
    (const GOptionEntry[]){
      { "json", 0, 0, G_OPTION_ARG_NONE, &json_option, N_ ("Print one JSON object a line") },
      { NULL },
    },
  .run = run,
};
