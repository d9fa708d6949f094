#include "uc-answers.h"
#include "uc-commands.h"
#include "uc-facts.h"
#include "uc-inputs.h"
#include "uc-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gboolean json_option;

/* Not through JSON-GLib, which writes 10^17 as 1e+17.0. */
static void
print_json (const UcFacts *facts, const UcSolution *solution)
{
  const int minutes = uc_solution_get_minutes (solution);
  g_autofree char *answer =
    minutes == UC_TRAPPED ? g_strdup ("null") : g_strdup_printf ("%d", minutes);
  char routes[G_ASCII_DTOSTR_BUF_SIZE];
  char difficulty[G_ASCII_DTOSTR_BUF_SIZE];

  uc_cli_print (
    "{\"minutes\":%s,\"floor\":%d,\"reachable\":%d,\"shortest_routes\":%s,\"rocks_to_dig\":%u,"
    "\"level_changes\":%d,\"dead_ends\":%d,\"difficulty\":%s}\n",
    answer, facts->n_floor, facts->n_reachable,
    g_ascii_dtostr (routes, sizeof routes, facts->n_routes), facts->rocks->len,
    uc_solution_count_level_changes (solution), facts->n_dead_ends,
    facts->difficulty != UC_UNRATED
      ? g_ascii_dtostr (difficulty, sizeof difficulty, facts->difficulty)
      : "null");
}

static void
print_fact (const char *name, const char *value)
{
  fputs ("  ", stdout);
  /* Translators: the name of a fact, and its value. */
  uc_cli_print (_ ("%s: %s"), name, value);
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
  g_autofree char *difficulty = uc_facts_describe_difficulty (facts);

  uc_cli_print ("%s\n", line);
  print_count (_ ("Floor cells"), facts->n_floor);
  print_count (_ ("Unreachable"), facts->n_floor - facts->n_reachable);
  print_count (_ ("Level changes"), uc_solution_count_level_changes (solution));
  print_fact (_ ("Shortest routes"), routes);
  print_count (_ ("Rocks to dig"), (int) facts->rocks->len);
  print_count (_ ("Dead ends"), facts->n_dead_ends);
  print_fact (_ ("Difficulty"), difficulty);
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
  .reads_input = TRUE,
  .options =
    (const GOptionEntry[]){
      { "json", 0, 0, G_OPTION_ARG_NONE, &json_option, N_ ("Print one JSON object a line") },
      { NULL },
    },
  .run = run,
};
