/* generate, analyze and render. */

#include "uc-fixtures.h"
#include "uc-outsider.h"

static void
test_generate (void)
{
  g_autofree char *both =
    g_strdup (CLI ("generate", "maze", "--size", "3x5x7", "--seed", "09", "--count", "2")->out);
  g_autofree char *snake = g_strdup (CLI ("generate", "snake", "--size", "30x30x30")->out);
  g_autofree char *dug = g_strdup (
    CLI ("generate", "random", "--size", "9X9×9", "--rock", "100", "--solvable", "--count", "20")
      ->out);

  g_assert_cmpstr (CLI ("generate", "empty", "--size", "1x1x5")->out, ==, CORRIDOR "0 0 0\n");
  g_assert_true (
    g_str_has_suffix (both, CLI ("generate", "maze", "--size", "3x5x7", "--seed", "10")->out));
  g_assert_cmpint (run_cli (both, ARGUMENTS ("validate"))->status, ==, 0);
  assert_matches (run_cli (snake, ARGUMENTS ("solve"))->out, "^Escaped in (69|70)\\d\\d minute");
  assert_matches (run_cli (dug, ARGUMENTS ("solve"))->out, "\\A(Escaped.*\\n){20}\\z");
}

static void
assert_refused (const Outcome *outcome, int status, const char *pattern)
{
  g_assert_cmpint (outcome->status, ==, status);
  g_assert_cmpstr (outcome->out, ==, "");
  assert_matches (outcome->err, pattern);
}

static void
test_generate_usage (void)
{
  assert_refused (CLI ("generate", "--size", "2x2x2"), 2, "one shape is needed");
  assert_refused (CLI ("generate", "cave", "--size", "2x2x2"), 2, "unknown shape “cave”");
  assert_refused (CLI ("generate", "maze"), 2, "--size is needed");
  assert_refused (CLI ("generate", "maze", "--size", "2x2"), 2, "not “2x2”");
  assert_refused (CLI ("generate", "maze", "--size", "1x1x1"), 2, "--size: ");
  assert_refused (CLI ("generate", "maze", "--size", "1024x1024x1024"), 2, "--size: ");
  assert_refused (CLI ("generate", "maze", "--size", "2x2x2", "--count", "0"), 2, "--count takes");
  assert_refused (CLI ("generate", "maze", "--size", "2x2x2", "--seed", "-1"), 2, "--seed takes");
  assert_refused (CLI ("generate", "random", "--size", "2x2x2", "--rock", "101"), 2, "0 to 100");
  assert_matches (CLI ("generate", "maze", "--size", "2x2x2", "--rock", "5")->err,
                  "only the random");
}

static void
test_puzzle (void)
{
  g_autofree char *medium =
    g_strdup (CLI ("generate", "puzzle", "--size", "2x9x9", "--difficulty", "medium")->out);
  const Outcome *outcome = CLI ("generate", "puzzle", "--size", "2x9x9", "--minutes", "500-600");

  g_assert_cmpint (outcome->status, ==, 1);
  g_assert_cmpstr (outcome->out, ==, "");
  assert_matches (outcome->err, "it reached [0-9]+ to [0-9]+");
  g_assert_cmpstr (CLI ("generate", "puzzle", "--size", "2x9x9")->out, ==, medium);
  g_assert_cmpstr (CLI ("generate", "puzzle", "--size", "2x9x9", "--difficulty", "hard")->out, !=,
                   medium);
  g_assert_cmpint (CLI ("generate", "puzzle", "--size", "2x9x9", "--difficulty", "evil")->status,
                   ==, 2);
  g_assert_cmpint (CLI ("generate", "puzzle", "--size", "2x9x9", "--minutes", "9-3")->status, ==,
                   2);
  g_assert_cmpint (CLI ("generate", "maze", "--size", "2x9x9", "--minutes", "3-9")->status, ==, 2);
}

static void
test_floors (void)
{
  g_autofree char *hard = g_strdup (
    CLI ("generate", "floors", "--size", "5x21x21", "--difficulty", "hard", "--count", "2")->out);
  const Outcome *outcome = CLI ("generate", "floors", "--size", "1x7x7");

  g_assert_cmpint (outcome->status, ==, 0);
  g_assert_cmpstr (outcome->err, ==, "undercroft-cli: seed 1 is rated easy, not medium\n");
  assert_matches (CLI ("generate", "puzzle", "--size", "1x4x4", "--difficulty", "hard")->err,
                  "rated easy, not hard");
  assert_matches (run_cli (hard, ARGUMENTS ("analyze", "--json"))->out,
                  "\\A(.*\"loops\":0,\"rating\":\"hard\"}\n){2}\\z");
  assert_refused (CLI ("generate", "floors", "--size", "1x7x7", "--difficulty", "medium"), 1,
                  "needs 48 squares");
  assert_refused (CLI ("generate", "floors", "--size", "3x10x10"), 2, "nearest size is 3x11x11");
}

static void
test_longer_way_is_not_unique (void)
{
  assert_matches (run_cli ("1 3 3\nS.E\n.#.\n...\n", ARGUMENTS ("analyze"))->out,
                  "(?s)Shortest routes: 1\n.*Loops: 1\n");
}

static void
test_analyze (void)
{
  g_autofree char *wide = g_strdup (CLI ("generate", "empty", "--size", "1x600x600")->out);
  const Outcome *outcome;

  g_assert_cmpstr (
    run_cli (TRAPPED CORRIDOR, ARGUMENTS ("analyze", "--json"))->out, ==,
    "{\"minutes\":null,\"floor\":4,\"reachable\":1,\"shortest_routes\":0,\"rocks_to_dig\":1,"
    "\"level_changes\":0,\"dead_ends\":0,\"difficulty\":null,\"loops\":0,\"rating\":null}\n"
    "{\"minutes\":4,\"floor\":5,\"reachable\":5,\"shortest_routes\":1,\"rocks_to_dig\":0,"
    "\"level_changes\":0,\"dead_ends\":0,\"difficulty\":0,\"loops\":0,\"rating\":\"easy\"}\n");
  assert_matches (run_cli (wide, ARGUMENTS ("analyze", "--json"))->out,
                  "\"shortest_routes\":1.7976931348623157e\\+308,");

  outcome = run_cli (CORRIDOR "1 1 2\nS?\n", ARGUMENTS ("analyze"));
  g_assert_cmpstr (outcome->out, ==,
                   "Escaped in 4 minute(s).\n  Floor cells: 5\n  Unreachable: 0\n"
                   "  Level changes: 0\n  Shortest routes: 1 (unique)\n  Rocks to dig: 0\n"
                   "  Dead ends: 0\n  Loops: 0\n  Difficulty: Easy (0)\n");
  g_assert_cmpint (outcome->status, ==, 1);
}

/* Rooms of 3 × 4 cells, corner to corner. Each can be crossed in ten ways. */
static char *
make_chain_of_rooms (int n_rooms)
{
  const int rows = 2 * n_rooms + 1;
  const int columns = 3 * n_rooms + 1;
  GString *text = g_string_new (NULL);

  g_string_printf (text, "1 %d %d\n", rows, columns);
  for (int row = 0; row < rows; row++) {
    const int first = 3 * (MAX (row - 1, 0) / 2);
    const int last = 3 * (row / 2 + 1);

    for (int column = 0; column < columns; column++)
      g_string_append_c (text, column >= first && column <= last ? '.' : '#');
    g_string_append_c (text, '\n');
  }
  *strchr (text->str, '.') = 'S';
  *strrchr (text->str, '.') = 'E';
  return g_string_free (text, FALSE);
}

static void
test_round_counts (void)
{
  g_autofree char *exact = make_chain_of_rooms (15);
  g_autofree char *approximate = make_chain_of_rooms (17);

  assert_matches (run_cli (exact, ARGUMENTS ("analyze", "--json"))->out,
                  "\"shortest_routes\":1000000000000000,");
  assert_matches (run_cli (approximate, ARGUMENTS ("analyze", "--json"))->out,
                  "\"shortest_routes\":1e\\+17,");
}

static void
test_judge_facts (void)
{
  const char *folder = g_getenv ("UNDERCROFT_JUDGE_DATA");
  g_autofree char *path = folder != NULL ? g_build_filename (folder, "uva532.in", NULL) : NULL;

  if (path == NULL) {
    g_test_skip ("UNDERCROFT_JUDGE_DATA does not name a folder with uva532.in");
    return;
  }
  assert_matches (CLI ("analyze", "--json", path)->out,
                  "\\A.*:11,.*:17,.*:16,.*:1,.*\\n"
                  ".*:null,.*:2,.*:1,.*:0,.*\\n"
                  ".*:418,.*:421,.*:419,.*:1,.*\\n"
                  ".*:40,.*:508,.*:491,.*:270,.*\\n"
                  ".*:87,.*:27000,.*:27000,.*:3\\.049\\d+e\\+39,.*\\n"
                  ".*:98,.*:10701,.*:9135,.*:3888,.*\\n\\z");
}

static GBytes *
render (const char *input, const char *const *arguments)
{
  g_assert_cmpint (run_cli (input, arguments)->status, ==, 0);
  return read_bytes (arguments[2]);
}

static void
test_render (void)
{
  g_autofree char *path = scratch_path ("a.png");
  g_autoptr (GBytes) second =
    render (TRAPPED TWO_LEVELS, ARGUMENTS ("render", "-o", path, "--case", "2"));
  g_autoptr (GBytes) after_fault =
    render ("1 1 2\nS?\n\n" TWO_LEVELS,
            ARGUMENTS ("render", "-o", path, "--case", "2", "--view", "levels"));
  const char *const options[] = { "--case=1", "--view=3d", "--no-route", "--dark",
                                  "--style=walls" };

  g_assert_cmpmem (g_bytes_get_data (second, NULL), 4, "\x89PNG", 4);
  g_assert_true (g_bytes_equal (second, after_fault));
  g_bytes_unref (render (".. 1 1 2\nSE\n", ARGUMENTS ("render", "-o", path)));
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++) {
    g_autoptr (GBytes) other =
      render (TRAPPED TWO_LEVELS, ARGUMENTS ("render", "-o", path, "--case", "2", options[i]));

    g_assert_false (g_bytes_equal (second, other));
  }
}

static void
test_render_refusals (void)
{
  g_autofree char *path = scratch_path ("a.svg");
  g_autofree char *nowhere = scratch_path ("missing/a.pdf");
  g_autofree char *archive = scratch_path ("archive.png");

  assert_refused (CLI ("render"), 2, "-o is needed");
  assert_refused (CLI ("render", "-o", "a.jpg"), 2, "must end in .png, .svg or .pdf");
  assert_refused (CLI ("render", "-o", path, "--view", "2d"), 2, "unknown view");
  assert_refused (CLI ("render", "-o", path, "--style", "thin"), 2, "unknown style");
  assert_refused (CLI ("render", "-o", path, "a", "b"), 2, "unexpected argument");
  assert_refused (run_cli (CORRIDOR "0 0 0\n", ARGUMENTS ("render", "-o", path, "--case", "2")), 1,
                  "no dungeon 2; it holds 1");
  assert_refused (run_cli ("1 1 2\nS?\n", ARGUMENTS ("render", "-o", path)), 1,
                  "<stdin>:2:2: dungeon 1");
  assert_refused (run_cli (CORRIDOR, ARGUMENTS ("render", "-o", nowhere)), 1, "missing/a.pdf");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  run_cli (CORRIDOR, ARGUMENTS ("import", "--archive", archive));
  assert_refused (run_cli (CORRIDOR, ARGUMENTS ("render", "-o", archive)), 1, "archive.png");
  g_assert_cmpstr (query (archive, "SELECT count(*) FROM dungeons"), ==, "1");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/making/generate", test_generate);
  g_test_add_func ("/making/generate-usage", test_generate_usage);
  g_test_add_func ("/making/puzzle", test_puzzle);
  g_test_add_func ("/making/floors", test_floors);
  g_test_add_func ("/making/longer-way-is-not-unique", test_longer_way_is_not_unique);
  g_test_add_func ("/making/analyze", test_analyze);
  g_test_add_func ("/making/round-counts", test_round_counts);
  g_test_add_func ("/making/judge-facts", test_judge_facts);
  g_test_add_func ("/making/render", test_render);
  g_test_add_func ("/making/render-refusals", test_render_refusals);
  return g_test_run ();
}
