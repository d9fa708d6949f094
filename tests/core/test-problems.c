/* Key files, and what the reader, the writer and the standard set make of each problem. */

#include "uc-coverage.h"
#include "uc-fitting.h"
#include "uc-fixtures.h"
#include "uc-judge-writer.h"
#include "uc-small-dungeons.h"
#include "uc-standard-set.h"
#include "uc-suggestion.h"
#include "uc-transfer.h"

#define LEAST "[Problem]\nHeader=R C\nSides=1-9\nCases=one\nStart=S\nExit=T\nAnswer={moves}\n"

static const UcProblem *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return uc_problem_parse ("own", bytes, "own.problem", error);
}

static void
test_faulty_key_files (void)
{
  static const char *const cases[][3] = {
    { "[Problem]", "", "own.problem:2: found “Header=R C”, expected \\[Problem\\]" },
    { "Exit=T\n", "", "own.problem:1: found no line with Exit" },
    { "Exit=T", "Exit=S", "own.problem:6: found “Exit=S”, expected a letter that no other" },
    { "Exit=T", "Exit=TT", ":6: .*expected one letter" },
    { "Exit=T", "Exit=1", ":6: .*no digit" },
    { "Exit=T", "Exit＝T", ":6: found “Exit＝T”, expected a key" },
    { "Exit=T", "Exti=T", ":6: found “Exti”, expected a key such as" },
    { "Exit=T", "Exit=T\nexit=E", ":7: found a second Exit, expected only the one on line 6" },
    { "Exit=T", "Exit=T\nTitle=\xc3\xd4\xb9\xac", ":7: found text that is not UTF-8" },
    { "Exit=T", "Exit=T\nTitle=a\033b", ":7: found “Title=a\\\\u001bb”" },
    { "Exit=T", "Exit=T\nSeconds=nan", ":7: .*seconds from" },
    { "Exit=T", "Exit=T\nTrapped=1", ":7: .*not also the answer for a route" },
    { "Exit=T", "Exit=T\nMostCases=abc", ":7: .*a number from 1" },
    { "Exit=T", "Exit=T\nFiles=../a", ":7: .*up to 60 letters" },
    { "1-9", "9-1", ":3: .*a range such as" },
    { "1-9", "1-1025", ":3: .*3 to 1024" },
    { "R C", "C R", ":2: .*expected R C or L R C" },
    { "=one", "=two", ":4: .*until-zeros or counted or one" },
    { "{moves}", "%d", ":7: .*one {moves} or one {cells}" },
    { "{moves}", "{moves}{cells}", ":7: .*one {moves} or one {cells}" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GString) text = g_string_new (LEAST);
    g_autoptr (GError) error = NULL;

    g_string_replace (text, cases[i][0], cases[i][1], 1);
    g_assert_null (parse (text->str, &error));
    assert_matches (error->message, cases[i][2]);
  }
}

static void
test_key_file_as_saved (void)
{
  const UcProblem *problem = parse (
    "\xef\xbb\xbf# 题目\r\n\r\n[problem]\r\n header = r c \r\nSides=2 - 9\r\nCases=counted\r\n"
    "Start=s\r\nExit=S\r\nTitle[zh_CN]=迷宫\r\nAnswer=%s\\n {cells}\r\nTrapped=无解",
    NULL);
  g_autofree char *answer = uc_problem_make_answer (problem, 4);

  g_assert_cmpstr (answer, ==, "%s\\n 5");
  g_assert_cmpstr (problem->trapped, ==, "无解");
  g_assert_cmpstr (problem->titles[UC_ENGLISH], ==, "迷宫");
  g_assert_cmpint (problem->sides.least, ==, 2);
  g_assert_true (parse (problem->text, NULL) == problem);
}

/* Each answer, "|" for an end of the input, and a fault as its line and cause. Free it. */
static char *
read_all (const UcProblem *problem, const char *text)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);
  g_autoptr (UcJudgeReader) reader = uc_judge_reader_new (stream, problem, NULL);
  GString *found = g_string_new (NULL);

  for (const UcReading *reading;
       (reading = uc_judge_reader_next (reader, NULL))->kind != UC_READ_END;)
    if (reading->kind == UC_READ_DUNGEON)
      g_string_append_printf (found, "%d ", solve_plainly (reading->dungeon));
    else if (reading->kind == UC_READ_FAULT)
      g_string_append_printf (found, "%d: %s ", (int) reading->place.line, reading->cause);
    else
      g_string_append (found, "| ");
  return g_strchomp (g_string_free (found, FALSE));
}

static void
test_reading (void)
{
  static const char *const cases[][3] = {
    { "ybt1251", "2 2\n*.\n#@\n1 3\n@#*\n0 0\n", "^2 -1 \\|$" },
    { "ybt1251", "> 2 1\r\n> *\r\n> @\r\n> 0 0", "^1 \\|$" },
    { "ybt1251", "1 2\nSE\n", "^2: found “S”, expected a cell: #, ., @ or \\*$" },
    { "ybt1251", "1 1 2\n@*\n", "^1: found a header of three numbers, expected two" },
    { "ybt1252", "3 3\n..#\n#.#\n#..\n", "^4 \\|$" },
    { "ybt1252", "..#\n#..\n", "^3$" },
    { "ybt1252", "3 3\n#..\n...\n...\n", "^2: found rock in the first cell" },
    { "ybt1252", "3 3\n...\n...\n..#\n", "^4: found rock in the last cell" },
    { "ybt1252", "2 3\n...\n...\n...\n", "^4: found another row" },
    { "ybt1252", "2 x\n..#\n...\n", "^2: found cells that belong to no dungeon" },
    { "ybt1254", "样例输入\n1 3\ns.t\n样例输出\n2\n", "^2 \\|$" },
    { "ybt1254", "S.\n\n.T\n", "^3: found a second level" },
    { "ybt1256", "2\n2 2\nS.\n.E\n\n2 2\nSE\n..", "^2 1 \\|$" },
    { "ybt1256", "1\n2 2\nS.\n.E\n2 2\nSE\n..", "^2 \\| 1$" },
    { "ybt1256", "1\n2 2\nS.\n.E\n1\n2 2\nSE\n..", "^2 \\| 1 \\|$" },
    { "ybt1256", "2 2\nS.\n.E\n", "^2$" },
    { "ybt1256", "3\n2 2\nS.\n.E\n", "^2 1: found 2 dungeons fewer than this line announces$" },
    { "ybt1256", "2\n2 2\nS.\n.E\n0 0\n", "^2 1: found 1 dungeon fewer" },
    { "ybt1256", "2\n2 2\nS.\n.x\n2 2\nSE\n..\n", "^4: found “x”.* 1 \\|$" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *found = read_all (uc_problem_find (cases[i][0]), cases[i][1]);

    assert_matches (found, cases[i][2]);
  }
}

static void
test_suggestions (void)
{
  static const char *const cases[][3] = {
    { "dungeon", "2 3\nS#T\n...\n", "ybt1254" },
    { "dungeon", "2 3\r\n.#.\r\n...\r\n", "ybt1252" },
    { "dungeon", "1 2\n@*\n0 0\n", "ybt1251" },
    { "dungeon", "1\n2 2\nS.\n.E\n", "ybt1256" },
    { "ybt1256", "2 1 1\nS\nE\n0 0 0\n", "ybt1248" },
    { "ybt1256", "2 1 1\nS\n\nE\n\n0 0 0\n", "dungeon" },
    /* It has no way out, two cases, a second fault, no header, and nothing wrong. */
    { "dungeon", "1 3\nS#T\n" },
    { "dungeon", "1 2\nST\n1 2\nST\n" },
    { "dungeon", "2 3\nS#T\n..\n" },
    { "dungeon", "...\n...\n" },
    { "dungeon", "2 2\nS.\n.E\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) input = g_bytes_new_static (cases[i][1], strlen (cases[i][1]));
    const UcProblem *suggested =
      uc_suggest_problem (input, uc_problem_find (cases[i][0]), UC_MATCH_CLEAN);

    g_assert_cmpstr (suggested != NULL ? suggested->name : NULL, ==, cases[i][2]);
  }
}

static void
assert_reads_back (const UcProblem *problem, const GPtrArray *dungeons)
{
  g_autoptr (GBytes) input = uc_write_input (problem, uc_spacing_get_canonical (problem), dungeons);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (input);
  g_autoptr (UcJudgeReader) reader = uc_judge_reader_new (stream, problem, NULL);

  g_assert_cmpint (uc_problem_match (problem, input, NULL), ==, UC_MATCH_CANONICAL);
  for (guint i = 0; i < dungeons->len; i++)
    g_assert_true (
      uc_dungeon_equal (uc_judge_reader_next (reader, NULL)->dungeon, dungeons->pdata[i]));
}

static void
assert_strong_set (const UcProblem *problem, guint64 seed)
{
  g_autoptr (UcSource) source = uc_standard_set_new (problem, seed);
  g_autoptr (UcSink) coverage = uc_coverage_new (problem);

  g_test_message ("Seed %d of\n%s", (int) seed, problem->text);
  g_assert_cmpint (uc_transfer (source, coverage, (UcTest){ 0 }, NULL, NULL), ==,
                   UC_STANDARD_SET_SIZE);
  g_assert_true (uc_sink_finish (coverage, NULL, NULL));
  g_assert_cmphex (uc_coverage_find_missing (coverage), ==, 0);
  for (int i = 0; i < UC_STANDARD_SET_SIZE; i++) {
    g_autoptr (GPtrArray) dungeons = uc_scaled_set_make_test (problem, i, seed);

    assert_reads_back (problem, dungeons);
  }
}

static void
test_shipped (gconstpointer name)
{
  const UcProblem *problem = uc_problem_find (name);
  const GPtrArray *small = uc_small_dungeons_get (problem);

  assert_strong_set (problem, 1);
  assert_strong_set (problem, 2);
  g_assert_cmpuint (small->len, >, 4000);
  for (guint i = 0; i < small->len; i++)
    g_assert_true (uc_problem_allows (problem, small->pdata[i]));
}

static const char *
pick (GRand *random, const char *const *choices)
{
  return choices[g_rand_int_range (random, 0, (int) g_strv_length ((char **) choices))];
}

static void
test_coaches_own (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint64 seed = 0; seed < (g_test_thorough () ? 3000U : 30U); seed++) {
    g_autoptr (GString) text = g_string_new ("[Problem]\nAnswer={moves}\n");
    const char *const *choices[] = {
      ARGUMENTS ("Header=R C", "Header=L R C"),
      ARGUMENTS ("Sides=1-3", "Sides=3-3", "Sides=2-7", "Sides=1-10", "Sides=5-10", "Sides=1-13",
                 "Sides=3-16", "Sides=9-12"),
      ARGUMENTS ("Cases=one", "Cases=counted", "Cases=until-zeros", "Cases=counted\nMostCases=2"),
      ARGUMENTS ("Start=S", "Start=first", "Start=e"),
      ARGUMENTS ("Exit=E", "Exit=last", "Exit=*"),
      ARGUMENTS ("", "Rock=X", "Rock=-\nFloor=/", "Rock=.\nFloor=#"),
      ARGUMENTS ("", "Trapped=no"),
      ARGUMENTS ("", "BlankLines=true"),
    };

    for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
      g_string_append_printf (text, "%s\n", pick (random, choices[i]));
    assert_strong_set (parse (text->str, NULL), seed);
  }
}

/* People keep a seed in place of the files. */
static void
test_seeds_are_kept (void)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  for (const char *const *name = ARGUMENTS ("ybt1251", "ybt1252", "ybt1254", "ybt1256");
       *name != NULL; name++) {
    g_autoptr (GPtrArray) tests = uc_test_files_new_standard (uc_problem_find (*name));

    for (guint i = 0; i < tests->len; i++)
      g_checksum_update (checksum, g_bytes_get_data (((UcTestFile *) tests->pdata[i])->input, NULL),
                         -1);
  }
  g_assert_cmpstr (g_checksum_get_string (checksum), ==, "b711730487aa15c65aa9fe271b272d00");
}

int
main (int argc, char **argv)
{
  static const char *const flat[] = { "ybt1251", "ybt1252", "ybt1254", "ybt1256" };

  test_init (&argc, &argv);
  g_test_add_func ("/problems/faulty-key-files", test_faulty_key_files);
  g_test_add_func ("/problems/key-file-as-saved", test_key_file_as_saved);
  g_test_add_func ("/problems/reading", test_reading);
  g_test_add_func ("/problems/suggestions", test_suggestions);
  for (gsize i = 0; i < G_N_ELEMENTS (flat); i++) {
    g_autofree char *path = g_strconcat ("/problems/shipped/", flat[i], NULL);

    g_test_add_data_func (path, flat[i], test_shipped);
  }
  g_test_add_func ("/problems/coaches-own", test_coaches_own);
  g_test_add_func ("/problems/seeds-are-kept", test_seeds_are_kept);
  return g_test_run ();
}
