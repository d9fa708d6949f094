#include "uc-commands.h"
#include "uc-enum.h"
#include "uc-floors.h"
#include "uc-generator.h"
#include "uc-judge-writer.h"
#include "uc-progress.h"

#include <glib/gi18n.h>

/* Numbers are taken as text, since GOption reads 010 as eight. */
static char *size_option;
static char *seed_option;
static char *count_option;
static char *rock_option;
static char *difficulty_option;
static char *minutes_option;
static gboolean solvable_option;
static gboolean trapped_option;

static gboolean
parse_shape (const char *name, UcShape *shape)
{
  for (*shape = UC_SHAPE_EMPTY; *shape <= UC_SHAPE_FLOORS; ++*shape)
    if (g_ascii_strcasecmp (name, uc_shape_get_name (*shape)) == 0)
      return TRUE;
  uc_cli_misuse (_ ("unknown shape “%s”; use empty, random, maze, rooms, snake, puzzle or floors"),
                 name);
  return FALSE;
}

static gboolean
parse_size (const char *text, UcShape shape, UcSize *size)
{
  g_auto (GStrv) words = g_regex_split_simple ("[xX×]", text, 0, 0);
  int *sides[] = { &size->levels, &size->rows, &size->columns };
  gboolean is_valid = g_strv_length (words) == G_N_ELEMENTS (sides);
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; is_valid && i < G_N_ELEMENTS (sides); i++) {
    guint64 side = 0;

    is_valid = g_ascii_string_to_unsigned (words[i], 10, 0, G_MAXINT, &side, NULL);
    *sides[i] = (int) side;
  }
  if (!is_valid)
    uc_cli_misuse (_ ("--size takes levels, rows and columns as in 3x13x15, not “%s”"), text);
  else if (!uc_size_check (*size, &error) ||
           (shape == UC_SHAPE_FLOORS && !uc_floors_check_size (*size, &error)))
    uc_cli_misuse ("--size: %s", error->message);
  return is_valid && error == NULL;
}

static gboolean
parse_puzzle_options (UcRecipe *recipe)
{

  if ((difficulty_option != NULL || minutes_option != NULL) &&
      !uc_shape_is_for_people (recipe->shape)) {
    uc_cli_misuse (_ ("--difficulty and --minutes go only with the shapes floors and puzzle"));
    return FALSE;
  }
  recipe->difficulty = UC_DIFFICULTY_MEDIUM;
  recipe->takes_any_difficulty = difficulty_option == NULL;
  if (difficulty_option != NULL &&
      !uc_cli_parse_difficulty (difficulty_option, &recipe->difficulty))
    return FALSE;
  return minutes_option == NULL || uc_cli_parse_minutes (minutes_option, &recipe->minutes);
}

static void
note_other_rating (const UcRecipe *recipe, const UcDungeon *dungeon)
{
  g_autofree char *note = NULL;
  double turns = UC_UNRATED;

  if (uc_shape_is_for_people (recipe->shape))
    uc_rate (dungeon, &turns, NULL, NULL);
  if (turns == UC_UNRATED || uc_difficulty_for_turns (turns) == recipe->difficulty)
    return;
  /* Translators: the last two are easy, medium or hard, as the command line spells them. */
  note = g_strdup_printf (_ ("seed %llu is rated %s, not %s"), (unsigned long long) recipe->seed,
                          uc_rating_get_name (turns),
                          uc_enum_get_nick (UC_TYPE_DIFFICULTY, (int) recipe->difficulty));
  uc_cli_say ("undercroft-cli: %s", note);
}

static UcStatus
write_dungeons (UcRecipe recipe, guint64 count)
{
  g_autoptr (GOutputStream) stream = uc_cli_open_stdout ();
  g_autoptr (GOutputStream) buffered = g_buffered_output_stream_new_sized (stream, 1 << 16);
  g_autoptr (GError) error = NULL;

  for (guint64 i = 0; i < count && error == NULL; i++, recipe.seed++) {
    g_autoptr (UcDungeon) dungeon = uc_generate (&recipe, NULL, &error);

    if (dungeon != NULL &&
        uc_write_dungeon (buffered, uc_problem_get_default (), dungeon, NULL, &error))
      note_other_rating (&recipe, dungeon);
    uc_progress_set ((double) (i + 1) / (double) count, NULL);
  }
  if (error == NULL && uc_write_terminator (buffered, uc_problem_get_default (), NULL, &error))
    g_output_stream_flush (buffered, NULL, &error);
  return error == NULL ? UC_STATUS_SUCCESS : uc_cli_fail ("%s", error->message);
}

static UcStatus
run (const char *const *arguments)
{
  g_autofree char *size = uc_cli_decode (size_option);
  UcRecipe recipe = { .seed = 1, .solvable = solvable_option, .trapped = trapped_option };
  guint64 rock = UC_DEFAULT_ROCK_PERCENT;
  guint64 count = 1;

  if (arguments[0] == NULL || arguments[1] != NULL)
    return uc_cli_misuse (
      _ ("one shape is needed: empty, random, maze, rooms, snake, puzzle or floors"));
  if (!parse_shape (arguments[0], &recipe.shape))
    return UC_STATUS_USAGE;
  if (size == NULL)
    return uc_cli_misuse (_ ("%s is needed"), "--size");
  if (!parse_size (size, recipe.shape, &recipe.size) || !parse_puzzle_options (&recipe) ||
      !uc_cli_parse_number ("--seed", seed_option, 0, G_MAXUINT64, &recipe.seed) ||
      !uc_cli_parse_number ("--count", count_option, 1, G_MAXINT, &count) ||
      !uc_cli_parse_number ("--rock", rock_option, 0, 100, &rock))
    return UC_STATUS_USAGE;

  if (trapped_option && (solvable_option || recipe.shape != UC_SHAPE_RANDOM))
    return uc_cli_misuse (_ ("--trapped goes only with the random shape, and not with --solvable"));
  if (trapped_option && uc_size_count_cells (recipe.size) == 2)
    return uc_cli_misuse (_ ("--trapped needs a third cell, for the rock between S and E"));
  if (rock_option != NULL && recipe.shape != UC_SHAPE_RANDOM)
    uc_cli_say ("undercroft-cli: %s", _ ("--rock changes only the random shape"));
  recipe.rock_percent = (int) rock;
  return write_dungeons (recipe, count);
}

const UcCommand uc_generate_command = {
  .name = "generate",
  .arguments = "empty|random|maze|rooms|snake|puzzle|floors",
  .summary = N_ ("Make new dungeons, as judge input"),
  .example = "generate floors --size 5x21x21 --difficulty hard --count 10",
  .options =
    (const GOptionEntry[]){
      { "size", 0, 0, G_OPTION_ARG_FILENAME, &size_option, N_ ("Levels, rows and columns"),
        "LxRxC" },
      { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_option,
        N_ ("Of the first dungeon; each next one adds 1 (default: 1)"), "N" },
      { "count", 0, 0, G_OPTION_ARG_FILENAME, &count_option, N_ ("How many to make (default: 1)"),
        "N" },
      { "rock", 0, 0, G_OPTION_ARG_FILENAME, &rock_option,
        N_ ("The share of rock in a random dungeon (default: 35)"), N_ ("PERCENT") },
      { "solvable", 0, 0, G_OPTION_ARG_NONE, &solvable_option,
        N_ ("Dig a way out where there is none") },
      { "trapped", 0, 0, G_OPTION_ARG_NONE, &trapped_option,
        N_ ("Block the way out where there is one") },
      { "difficulty", 0, 0, G_OPTION_ARG_FILENAME, &difficulty_option,
        N_ ("How hard floors or a puzzle are (default: medium)"), "easy|medium|hard" },
      { "minutes", 0, 0, G_OPTION_ARG_FILENAME, &minutes_option,
        N_ ("Make the answer from A to B minutes"), "A-B" },
      { NULL },
    },
  .run = run,
};
