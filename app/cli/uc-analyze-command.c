#include "uc-answers.h"
#include "uc-commands.h"
#include "uc-facts.h"
#include "uc-inputs.h"
#include "uc-problem-option.h"
#include "uc-text.h"

#include <glib/gi18n.h>

static gboolean json_option;

/* Not through JSON-GLib, which writes 10^17 as 1e+17.0. */
static char *
describe_in_json (const UcFacts *facts, const UcSolution *solution)
{
  const int minutes = uc_solution_get_minutes (solution);
  g_autofree char *answer =
    minutes == UC_TRAPPED ? g_strdup ("null") : g_strdup_printf ("%d", minutes);
  const char *word = uc_rating_get_name (facts->difficulty);
  g_autofree char *rating = word != NULL ? g_strdup_printf ("\"%s\"", word) : g_strdup ("null");
  char routes[G_ASCII_DTOSTR_BUF_SIZE];
  char difficulty[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup_printf (
    "{\"minutes\":%s,\"floor\":%d,\"reachable\":%d,\"shortest_routes\":%s,\"rocks_to_dig\":%u,"
    "\"level_changes\":%d,\"dead_ends\":%d,\"difficulty\":%s,\"loops\":%d,\"rating\":%s}",
    answer, facts->n_floor, facts->n_reachable,
    g_ascii_dtostr (routes, sizeof routes, facts->n_routes), facts->rocks->len,
    uc_solution_count_level_changes (solution), facts->n_dead_ends,
    facts->difficulty != UC_UNRATED
      ? g_ascii_dtostr (difficulty, sizeof difficulty, facts->difficulty)
      : "null",
    facts->n_loops, rating);
}

static void
add_fact (GString *text, const char *name, const char *value)
{
  g_string_append (text, "\n  ");
  /* Translators: the name of a fact, and its value. */
  g_string_append_printf (text, _ ("%s: %s"), name, value);
}

static void
add_count (GString *text, const char *name, int count)
{
  g_autofree char *value = uc_text_format_count (count);

  add_fact (text, name, value);
}

static char *
describe (const UcFacts *facts, const UcSolution *solution)
{
  g_autofree char *line =
    uc_problem_make_answer (uc_cli_get_problem (), uc_solution_get_minutes (solution));
  g_autofree char *routes = uc_facts_describe_routes (facts);
  g_autofree char *difficulty = uc_facts_describe_difficulty (facts);
  GString *text = g_string_new (line);

  add_count (text, _ ("Floor cells"), facts->n_floor);
  add_count (text, _ ("Unreachable"), facts->n_floor - facts->n_reachable);
  add_count (text, _ ("Level changes"), uc_solution_count_level_changes (solution));
  add_fact (text, _ ("Shortest routes"), routes);
  add_count (text, _ ("Rocks to dig"), (int) facts->rocks->len);
  add_count (text, _ ("Dead ends"), facts->n_dead_ends);
  add_count (text, _ ("Loops"), facts->n_loops);
  add_fact (text, _ ("Difficulty"), difficulty);
  return g_string_free (text, FALSE);
}

static char *
analyze (const UcDungeon *dungeon, const UcSolution *solution, GError **error)
{
  g_autoptr (UcFacts) facts = uc_facts_new (dungeon, solution, NULL, error);

  return facts != NULL ? (json_option ? describe_in_json : describe) (facts, solution) : NULL;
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
  .takes_problem = TRUE,
  .options =
    (const GOptionEntry[]){
      { "json", 0, 0, G_OPTION_ARG_NONE, &json_option, N_ ("Print one JSON object a line") },
      { NULL },
    },
  .run = run,
};
