/* Whole problems: what each package holds, that it imports again, and that its programs work. */

#include "uc-class.h"
#include "uc-json.h"
#include "uc-test-archive.h"

#define TITLE "a\"b\\ <c> & {d}_%#$ ]]> 迷宫: 'e'"

/* With signs that C++, TeX, XML and Markdown each take for their own. */
#define AWKWARD \
  "[Problem]\nStory=*a* <b> `c` @most@ \\d\nHeader=L R " \
  "C\nSides=2-4\nCases=counted\nBlankLines=true\n" \
  "Rock=\\\nFloor='\nStart=first\nExit=&\nAnswer=\"%d?\?/ {cells}步\nSeconds=0.5\nMegabytes=32\n"

static char *
read_scratch (const char *name)
{
  g_autofree char *path = scratch_path (name);

  return read_file (path);
}

static void
assert_file_matches (const char *name, const char *pattern)
{
  g_autofree char *text = read_scratch (name);

  assert_matches (text, pattern);
}

static void
assert_same_files (const char *one, const char *other)
{
  g_free (run_tool (ARGUMENTS ("diff", "-r", one, other)));
}

static void
test_round_trip (gconstpointer judge)
{
  const gboolean is_fps = g_str_equal (judge, "fps");

  for (const char *const *problem = ARGUMENTS ("ybt1251", "ybt1252"); *problem != NULL; problem++) {
    const char *name = is_fps ? "p.xml" : "p.zip";
    const char *other = is_fps ? "q.xml" : "q.zip";

    g_assert_cmpint (CLI ("package", "--for", judge, "--problem", *problem, "-o", name)->status, ==,
                     0);
    g_setenv ("LANGUAGE", "zh_CN", TRUE);
    g_assert_cmpint (CLI ("package", "--for", judge, "--problem", *problem, "-o", other)->status,
                     ==, 0);
    g_setenv ("LANGUAGE", "", TRUE);
    assert_same_files (name, other);

    g_assert_cmpint (CLI ("import", "--archive", "a", "--collection", *problem, name)->status, ==,
                     0);
    g_assert_cmpint (
      CLI ("export", "--archive", "a", "--collection", *problem, "--pack", "back.zip")->status, ==,
      0);
    g_assert_cmpint (CLI ("testset", "--problem", *problem, "--pack", "set.zip")->status, ==, 0);
    assert_same_files ("back.zip", "set.zip");
  }
}

/* The status of the validator on the file @input. */
static int
validate (const char *input)
{
  g_autofree char *status =
    run_tool (ARGUMENTS ("sh", "-c", "./validate <\"$0\" 2>/dev/null; echo $?", input));

  return (int) g_ascii_strtoll (status, NULL, 10);
}

static void
assert_validator_refuses (const char *sample, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autofree char *changed = g_regex_replace (regex, sample, -1, 0, replacement, 0, NULL);
  g_autofree char *path = scratch_path ("changed.in");

  g_assert_cmpstr (changed, !=, sample);
  g_assert_true (g_file_set_contents (path, changed, -1, NULL));
  g_assert_cmpint (validate (path), ==, 43);
}

static void
compile (const char *source, const char *program)
{
  g_free (run_tool (ARGUMENTS ("g++", "-std=c++11", "-Wall", "-Wextra", "-Wpedantic", "-Werror",
                               source, "-o", program)));
}

static void
test_programs (gconstpointer name)
{
  g_autofree char *sample = NULL;

  g_free (write_scratch ("own.problem", AWKWARD));
  g_assert_cmpint (
    CLI ("package", "--for", "kattis", "--language", "zh", "--problem", name, "-o", "p")->status,
    ==, 0);
  compile ("p/submissions/accepted/bfs.cpp", "solve");
  compile ("p/input_validators/validate.cpp", "validate");
  g_free (run_tool (ARGUMENTS ("sh", "-ec",
                               "for f in p/data/*/*.in; do ./solve <$f | cmp - ${f%.in}.ans;"
                               " ./validate <$f || test $? = 42; done")));
  sample = read_scratch ("p/data/sample/1.in");
  g_assert_cmpint (validate ("p/data/sample/1.in"), ==, 42);
  assert_validator_refuses (sample, "^", "0");
  assert_validator_refuses (sample, "\\n", "\r\n");
  assert_validator_refuses (sample, "\\z", "\n");
  assert_validator_refuses (sample, "[#\\\\]", "x");
  assert_validator_refuses (sample, "[^0-9 \\n]", g_str_equal (name, "own.problem") ? "\\\\" : "#");
  if (g_str_equal (name, "ybt1252"))
    assert_validator_refuses (sample, "\\.#\\.#\\.", "##.#.");
}

static void
test_contest (void)
{
  g_assert_cmpint (CLI ("package", "--for", "lemon", "--problem", "ybt1251", "-o", "p")->status, ==,
                   0);
  assert_matches (JUDGE ("--contest", "--json", "--tests", "p", "p/source/std/ybt1251.cpp")->out,
                  "\"verdict\":\"AC\",\"passed\":20,.*\"explanation\":null");
  g_assert_cmpint (CLI ("package", "--for", "hydro", "--files", "maze", "-o", "h")->status, ==, 0);
  assert_file_matches ("h/dungeon/testdata/config.yaml", "\nfilename: \"maze\"\n");
  assert_file_matches ("h/dungeon/problem_zh.md", "`maze.in`");
  g_assert_cmpint (JUDGE ("--contest", "--tests", "h", "h/dungeon/std/std.cc")->status, ==, 0);
  g_assert_cmpint (CLI ("package", "--for", "lemon", "--problem", "h/dungeon/dungeon.problem",
                        "--files", "cave", "-o", "again")
                     ->status,
                   ==, 0);
  assert_file_matches ("again/dungeon.problem", "\nMegabytes=64\nFiles=cave\n$");
}

static int
add_up (const char *text, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int total = 0;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_autofree char *digits = g_match_info_fetch (match, 1);

    total += (int) g_ascii_strtoll (digits, NULL, 10);
  }
  return total;
}

static void
test_scores (Fixture *fixture)
{
  g_autofree char *own = write_scratch (
    "own.problem",
    "[Problem]\nHeader=L R C\nSides=1-9\nCases=one\nStart=S\nExit=E\nAnswer={moves}\nTrapped=-1\n");

  for (const char *const *count = ARGUMENTS ("7", "130"); *count != NULL; count++) {
    const int n_tests = (int) g_ascii_strtoll (*count, NULL, 10);
    g_autofree char *text = NULL;
    g_autofree char *valid = g_strdup_printf ("valid, %d tests", n_tests);

    import_random (fixture, *count, n_tests, (UcSize){ 2, 3, 3 });
    for (const char *const *judge = ARGUMENTS ("hydro", "kattis", "lemon"); *judge != NULL;
         judge++) {
      g_assert_cmpint (ON_ARCHIVE ("package", "--for", *judge, "--collection", *count, "--problem",
                                   own, "-o", "p.zip")
                         ->status,
                       ==, 0);
      assert_matches (CLI ("validate", "p.zip")->out, valid);
      g_free (text);
      text = run_tool (
        ARGUMENTS ("unzip", "-p", "p.zip", "-x", "*data/testdata.yaml", "*secret/testdata.yaml"));
      g_assert_cmpint (add_up (text, "(?:score: |fullScore\":)(\\d+)"), ==, 100);
    }
  }
}

static void
test_text_stays_text (Fixture *fixture)
{
  g_autofree char *own = write_scratch ("own.problem", AWKWARD);
  g_autofree char *contest = NULL;
  g_autofree char *title = NULL;
  g_autoptr (JsonNode) json = NULL;

  g_assert_cmpint (
    run_cli ("2 2 2\n''\n''\n''\n'&\n", ARGUMENTS ("import", "--archive", fixture->path,
                                                   "--problem", own, "--collection", TITLE))
      ->status,
    ==, 0);
  for (const char *const *judge = ARGUMENTS ("hydro", "fps", "kattis", "lemon"); *judge != NULL;
       judge++)
    g_assert_cmpint (
      ON_ARCHIVE ("package", "--for", *judge, "--collection", TITLE, "-o", *judge)->status, ==, 0);

  title = run_tool (ARGUMENTS ("xmllint", "--xpath", "string(//title)", "fps"));
  g_assert_cmpstr (g_strchomp (title), ==, TITLE);
  assert_file_matches ("fps", "&amp;lt;b&amp;gt; `c` @most@");
  contest = read_scratch ("lemon/own.cdf");
  json = json_from_string (contest, NULL);
  g_assert_cmpstr (uc_json_get_text (uc_json_get_member (json, "contestTitle")), ==, TITLE);
  assert_matches (contest, "\"timeLimit\":500,\"memoryLimit\":32,");
  assert_file_matches ("hydro/own/problem.yaml", "^\\Qtitle: \"a\\\"b\\\\ <c> &\\E");
  assert_file_matches ("hydro/own/problem_en.md", "\\Q\\*a\\* \\<b\\> \\`c\\` \\@most\\@ \\\\d\\E");
  assert_file_matches ("kattis/problem_statement/problem.en.tex",
                       "^\\Q\\problemname{a\\textquotedbl{}b\\textbackslash{} "
                       "\\textless{}c\\textgreater{} \\& \\{d\\}\\_\\%\\#\\$ \\E");
  assert_matches (CLI ("validate", "fps")->out, "valid, 1 test");
}

static void
test_refusals (Fixture *fixture)
{
  g_autofree char *before = NULL;

  import_random (fixture, "large", 1, (UcSize){ 1, 1, 31 });
  before = g_strdup (list_scratch ());
  for (const char *const *judge = ARGUMENTS ("hydro", "fps", "kattis", "lemon"); *judge != NULL;
       judge++) {
    assert_matches (
      ON_ARCHIVE ("package", "--for", *judge, "--collection", "large", "-o", "p")->err,
      "“large #1” does not suit the problem: it is 1 × 1 × 31");
    g_assert_cmpint (
      CLI ("package", "--for", *judge, "-o", g_str_equal (*judge, "fps") ? "p.zip" : "p.xml")
        ->status,
      ==, 2);
    g_assert_cmpint (CLI ("package", "--for", *judge, "--files", "../a", "-o", "p")->status, ==, 2);
    g_assert_cmpstr (list_scratch (), ==, before);
  }
  g_assert_cmpint (
    CLI ("package", "--for", "kattis", "--problem", "ybt1251", "-o", "第一周")->status, ==, 0);
  assert_file_matches ("第一周/ybt1251/problem.yaml", "^name: ");
  g_assert_cmpint (
    CLI ("package", "--for", "kattis", "--problem", "ybt1251", "-o", "第一周")->status, ==, 1);
  g_assert_cmpint (
    CLI ("package", "--for", "kattis", "--problem", "ybt1251", "-o", "week1")->status, ==, 0);
  assert_matches (CLI ("package", "--for", "kattis", "--problem", "ybt1251", "-o", "week1")->err,
                  "already holds tests");
}

int
main (int argc, char **argv)
{
  static const char *const judges[] = { "hydro", "fps", "kattis", "lemon" };
  static const char *const problems[] = { "dungeon", "ybt1251", "ybt1252", "ybt1256",
                                          "own.problem" };

  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (judges); i++) {
    g_autofree char *path = g_strconcat ("/packages/round-trip/", judges[i], NULL);

    g_test_add_data_func (path, judges[i], test_round_trip);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (problems); i++) {
    g_autofree char *path = g_strconcat ("/packages/programs/", problems[i], NULL);

    g_test_add_data_func (path, problems[i], test_programs);
  }
  g_test_add_func ("/packages/contest", test_contest);
  add_archive_test ("/packages/scores", test_scores);
  add_archive_test ("/packages/text-stays-text", test_text_stays_text);
  add_archive_test ("/packages/refusals", test_refusals);
  return g_test_run ();
}
