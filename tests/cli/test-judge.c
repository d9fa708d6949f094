/* Fair verdicts: right programs as students hand them in, under each of the rules. */

#include "uc-class.h"
#include "uc-fixtures.h"
#include "uc-language.h"
#include "uc-outsider.h"

#include <glib/gstdio.h>

static void
test_right (gconstpointer name)
{
  g_autofree char *path = copy_program (name);
  const Outcome *outcome;

  if (!require_compiler (name))
    return;
  outcome = JUDGE ("--json", path);
  assert_matches (outcome->out, "\"verdict\":\"AC\",\"passed\":20,\"tests\":20,\"test\":null");
  assert_matches (outcome->out, "\"score\":100,\"cause\":null,\"line\":null,\"explanation\":null");
  g_assert_cmpint (outcome->status, ==, 0);
  if (g_str_has_suffix (name, ".py"))
    assert_matches (outcome->err, "Python gets 10 s and 128 MB");
}

static void
test_other_verdicts (void)
{
  g_autofree char *tests = write_scratch ("tests.in", CORRIDOR TRAPPED);
  g_autofree char *sleeper = write_solver ("sleeps.c", "SLEEPS");

  g_autofree char *broken = write_program ("broken.cpp", "int main () { return missing; }");

  assert_matches (JUDGE ("--tests", tests, sleeper)->out, "(?s)^TLE .*slept or waited");
  assert_matches (JUDGE ("--tests", tests, broken)->out, "(?s)^CE .*‘missing’ was not declared");
  assert_matches (JUDGE ("--tests", tests, TEST_SOLVER)->out, "^AC ");
}

#define ONE_TEST "1 1 2\nSE\n\n0 0 0\n"
#define ANSWER "\"Escaped in 1 minute(s).\""
#define ANSWERS_IN_CPP(before) "#include <cstdio>\n" before "\nint main () { puts (" ANSWER "); }"

/* Judges one program on ONE_TEST, with up to two more arguments. */
static const char *
judge_one (const char *name, const char *source, const char *option, const char *value)
{
  g_autofree char *tests = write_scratch ("one.in", ONE_TEST);
  g_autofree char *path = write_program (name, source);

  return JUDGE ("--json", "--tests", tests, path, option, value)->out;
}

static void
test_files (void)
{
  g_autofree char *tests = write_scratch ("tests.in", CORRIDOR TRAPPED);
  g_autofree char *opener = write_solver ("opens.c", "OPENS_FILES");
  g_autofree char *plain = write_solver ("plain.c", "NONE");

  assert_matches (JUDGE ("--tests", tests, opener)->out, "^AC ");
  assert_matches (JUDGE ("--tests", tests, "--files", "maze", opener)->out,
                  "opens “dungeon.in”, but .* “maze.in”");
  assert_matches (JUDGE ("--tests", tests, "--contest", opener)->out, "^AC ");
  assert_matches (JUDGE ("--tests", tests, "--contest", "--json", plain)->out,
                  "\"WA\".*\"file-name\".*freopen");
  assert_matches (judge_one ("empty.py", "open('dungeon.out', 'w')\nprint(" ANSWER ")", NULL, NULL),
                  "\"AC\"");
}

static void
test_contest (void)
{
  static const char source[] =
    "#include <cstdio>\nint big[50000000];\nint main () {\n#ifndef ONLINE_JUDGE\n"
    "freopen (\"dungeon.out\", \"w\", stdout);\n#endif\nputs (" ANSWER
    "); return big[getchar () & 1]; }";

  assert_matches (judge_one ("big.cpp", source, NULL, NULL), "\"AC\"");
  assert_matches (judge_one ("big.cpp", source, "--contest", NULL), "\"MLE\".*arrays take 190 MB");
  assert_matches (judge_one ("big.cpp", source, "--contest", "--memory=256"),
                  "\"AC\".*\"standard\":\"C\\+\\+14\"");
  assert_matches (
    judge_one ("new.cpp", ANSWERS_IN_CPP ("template <auto n> int a;"), "--contest", NULL),
    "\"CE\".*C\\+\\+14 does not have");
}

static void
test_standards (void)
{
  assert_matches (
    judge_one ("20.cpp", ANSWERS_IN_CPP ("template <class T> concept c = true;"), NULL, NULL),
    "\"AC\".*needs C\\+\\+20");
  assert_matches (
    judge_one ("14.cpp", ANSWERS_IN_CPP ("auto f () throw (int) { return 1; }"), NULL, NULL),
    "\"AC\".*needs C\\+\\+14");
  assert_matches (judge_one ("98.cpp", ANSWERS_IN_CPP ("int nullptr;"), NULL, NULL),
                  "\"AC\".*needs C\\+\\+98");
  assert_matches (judge_one ("89.c",
                             "int restrict; main () { puts (" ANSWER "); return restrict = 0; }",
                             NULL, NULL),
                  "\"AC\".*needs C89");
  assert_matches (
    judge_one ("flags.c", "int main () { puts (LINE); }", "--flags", "'-DLINE=" ANSWER "' -w"),
    "\"AC\"");
  assert_matches (judge_one ("flags.c", "", "--flags", "--nonsense"),
                  "\"verdict\":null.*refuses the flags");
  assert_matches (judge_one ("98.cpp", ANSWERS_IN_CPP ("int nullptr;"), "--flags", "-std=c++11"),
                  "\"CE\"");
}

static void
test_headers (void)
{
  g_free (write_program ("ann/first.h", "#include \"second.hpp\"\n"));
  g_free (write_program ("ann/second.hpp", "int a;"));
  assert_matches (judge_one ("ann/a.cpp", ANSWERS_IN_CPP ("#include \"first.h\""), NULL, NULL),
                  "\"AC\"");
  g_free (write_program ("ann/wrong.h", "\n\nint a = b;"));
  assert_matches (judge_one ("ann/b.cpp", ANSWERS_IN_CPP ("#include \"wrong.h\""), NULL, NULL),
                  "header “wrong.h”, line 3: “b”");
  assert_matches (
    judge_one ("bo/a.cpp", ANSWERS_IN_CPP ("#include \"../ann/first.h\""), NULL, NULL),
    "\"CE\".*\"line\":2");
}

static void
test_java (void)
{
  if (require_compiler ("A.java"))
    assert_matches (judge_one ("a.java",
                               "\uFEFFpackage 作业.第一周;\npublic class 迷宫 { public static void "
                               "main (String[] a) { System.out.println (" ANSWER "); } }",
                               NULL, NULL),
                    "\"AC\"");
}

static void
test_encoding (void)
{
  g_autofree char *tests = write_scratch ("tests.in", ONE_TEST);
  g_autofree char *class = scratch_path ("class");
  g_autofree char *notepad = scratch_path ("class/notepad.py");
  gsize size;
  g_autofree char *utf16 =
    g_convert ("\uFEFFprint(" ANSWER ")", -1, "UTF-16LE", "UTF-8", NULL, &size, NULL);
  const Outcome *outcome;

  /* 张三, and 郑伟, which is also valid UTF-8. */
  g_free (write_program ("\xd5\xc5\xc8\xfd.py", "# \xb9\xe3\xcb\xd1\nprint(" ANSWER ")"));
  g_free (write_program ("\xd6\xa3\xce\xb0.c", "int main () { puts (\"\xb4\xf0\xb0\xb8\"); }"));
  g_free (
    write_program ("李四.py", "# coding: gbk\n# \xb9\xe3\xcb\xd1\xb5\xc4\nprint(" ANSWER ")"));
  g_assert_true (g_file_set_contents (notepad, utf16, (gssize) size, NULL));
  outcome = JUDGE ("--json", "--tests", tests, class);
  assert_matches (outcome->out, "\"\\\\\\\\D5\\\\\\\\C5.*\"RE\".*--encoding GBK");
  assert_matches (outcome->err, "not in UTF-8; try --encoding");
  outcome = JUDGE ("--json", "--encoding", "GBK", "--tests", tests, class);
  assert_matches (outcome->out, "\"张三.py\",\"verdict\":\"AC\"");
  assert_matches (outcome->out, "\"notepad.py\",\"verdict\":\"AC\"");
  assert_matches (outcome->out, "\"李四.py\",\"verdict\":\"AC\"");
  assert_matches (outcome->out, "\"郑伟.c\".*\"got\":\"答案\"");
}

static void
test_endings (void)
{
  g_autofree char *class = scratch_path ("class");
  const Outcome *outcome;

  g_assert_cmpstr (uc_language_for_path ("U2_P1_R65.cc.cc14o2")->name, ==, "C++");
  g_assert_cmpstr (uc_language_for_path ("U2_P1_R66.py.py3")->name, ==, "Python");
  g_assert_null (uc_language_for_path ("a.cc.bak"));
  g_free (write_program ("ann/main.go", "package main"));
  outcome = JUDGE ("--json", class);
  assert_matches (outcome->out, "\"ann/main.go\",\"verdict\":null.*\"score\":null");
  g_assert_cmpint (outcome->status, ==, 1);
}

static void
test_own_lines (void)
{
  static const char own[] = "\n2 1 1\nS\nE\n\n\n1 1 2\nSE\n0 0 0\n\n";
  g_autofree char *odd = write_scratch ("odd.in", own);
  g_autofree char *textbook =
    write_scratch ("textbook.in", "\uFEFF2 1 1\r\nS\r\nE\r\n1 1 2\r\nES\r\n0 0 0\r\n");
  g_autofree char *echo = write_program ("echo.py", "import sys\nsys.exit(sys.stdin.read() + '$')");
  g_autofree char *west = write_solver ("west.c", "NEVER_GOES_WEST");
  g_autofree char *found = scratch_path ("found");
  g_autofree char *smallest = NULL;
  g_autofree char *input = NULL;
  const Outcome *outcome = JUDGE ("--json", "--tests", odd, echo);

  g_assert_nonnull (
    strstr (outcome->out, "\"messages\":\"\\n2 1 1\\nS\\nE\\n\\n\\n1 1 2\\nSE\\n0 0 0\\n\\n$"));
  g_assert_null (strstr (outcome->err, "cleaned"));
  outcome = JUDGE ("--json", "--tests", textbook, "--shrink", found, echo, west);
  g_assert_nonnull (strstr (outcome->out, "\"messages\":\"2 1 1\\nS\\nE\\n1 1 2\\nES\\n0 0 0\\n$"));
  assert_matches (outcome->err, "note: .*cleaned");
  smallest = g_strdup (strstr (strstr (outcome->out, "west.c\""), "\"smallest\":\"") +
                       strlen ("\"smallest\":\""));
  input = read_file (g_strdelimit (smallest, "\"", '\0'));
  g_assert_cmpstr (input, ==, "1 1 2\nES\n0 0 0\n");
}

static void
test_small_dungeons (void)
{
  g_autofree char *tests = write_scratch ("tests.in", ONE_TEST);
  g_autofree char *rare = write_solver ("rare.c", "FORBIDS_TINY_MOVE");
  g_autofree char *keeper = write_solver ("keeps.c", "KEEPS_ANSWERS");
  const Outcome *outcome = JUDGE ("--json", "--tests", tests, rare);

  assert_matches (outcome->out, "\"AC\".*\"score\":100.*fails on a small dungeon");
  g_assert_cmpint (outcome->status, ==, 0);
  assert_matches (JUDGE ("--json", rare)->out,
                  "\"WA\",\"passed\":20,\"tests\":20,\"test\":\"small\".*\"score\":95,");
  assert_matches (JUDGE ("--json", keeper)->out, "\"AC\".*\"explanation\":null.*\"small\":45002");
}

static gboolean
holds (const char *path, const char *text)
{
  g_autofree char *content = read_file (path);

  return g_str_equal (content, text);
}

static void
test_shrink_folder (void)
{
  g_autofree char *tests = write_scratch ("tests.in", ONE_TEST);
  g_autofree char *class = scratch_path ("class");
  g_autofree char *theirs = write_scratch ("a.c.in", "the coach's own");
  g_autofree char *ours = scratch_path ("a.c-2.in");
  g_autofree char *edited = scratch_path ("b.c.in");
  g_autofree char *list = scratch_path (".undercroft-shrink");

  g_free (write_solver ("a.c", "COUNTS_CELLS"));
  g_free (write_solver ("b.c", "COUNTS_CELLS"));
  for (int run = 0; run < 2; run++)
    assert_matches (JUDGE ("--tests", tests, "--shrink", scratch_folder (), class)->out,
                    "(?s)a.c-2.in.*b.c.in");
  g_assert_no_errno (g_remove (edited));

  g_free (write_scratch ("b.c.in", "edited"));
  g_free (write_solver ("a.c", "NONE"));
  g_free (write_solver ("b.c", "NONE"));
  g_assert_cmpint (JUDGE ("--tests", tests, "--shrink", scratch_folder (), class)->status, ==, 0);
  g_assert_false (g_file_test (ours, G_FILE_TEST_EXISTS));
  g_assert_false (g_file_test (list, G_FILE_TEST_EXISTS));
  g_assert_true (holds (theirs, "the coach's own"));
  g_assert_true (holds (edited, "edited"));
}

static void
test_text_stays_text (void)
{
  g_autofree char *tests = write_scratch ("tests.in", TRAPPED);
  g_autofree char *class = scratch_path ("class");
  g_autofree char *link = scratch_path ("class/link.py");
  g_autofree char *spaced = write_program ("spaced.py", "print('Trapped! \\t\\r\\n\\n')");
  G_GNUC_UNUSED g_autofree char *path =
    write_program ("=1+1\033.py", "print('@SUM(\"a\",1)\\x1b[2J')");
  const Outcome *outcome;

  g_assert_no_errno (symlink (spaced, link));
  outcome = JUDGE ("--tests", tests, "--csv", class);
  assert_matches (outcome->out,
                  "\n'=1\\+1\\\\u001b.py,WA,0,1,.*tests,1,Trapped!,\"'@SUM\\(\"\"a\"\",1\\)");
  assert_matches (outcome->out, "\nspaced.py,AC,");
  assert_matches (outcome->err, "skipped link.py");
  g_assert_null (strchr (outcome->out, '\033'));
  g_assert_null (strchr (JUDGE ("--tests", tests, class)->out, '\033'));
  g_assert_null (strchr (JUDGE ("--tests", tests, "--json", class)->out, '\033'));
}

static void
test_usage (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (CLI ("judge")->status, ==, 2);
  g_assert_cmpint (CLI ("judge", "--time", "nan", "a.c")->status, ==, 2);
  g_assert_cmpint (CLI ("judge", "--files", "../a", "a.c")->status, ==, 2);
  g_assert_cmpint (CLI ("judge", "--flags", "'", "a.c")->status, ==, 2);
  g_assert_cmpint (CLI ("judge", "--json", "--csv", "a.c")->status, ==, 2);
  assert_matches (JUDGE (scratch_folder ())->err, "found no programs|No such file");

  g_assert_false (
    uc_language_check_tool (uc_language_for_path ("A.PAS"), scratch_folder (), &error));
  assert_matches (error->message, "fpc is not installed.*fp-compiler");
}

int
main (int argc, char **argv)
{
  static const char *const right[] = { "solver.c", "right.cpp", "right.py", "Dungeon.java",
                                       "right.pas" };

  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (right); i++) {
    g_autofree char *path = g_strconcat ("/judge/right/", right[i], NULL);

    g_test_add_data_func (path, right[i], test_right);
  }
  g_test_add_func ("/judge/other-verdicts", test_other_verdicts);
  g_test_add_func ("/judge/files", test_files);
  g_test_add_func ("/judge/contest", test_contest);
  g_test_add_func ("/judge/standards", test_standards);
  g_test_add_func ("/judge/headers", test_headers);
  g_test_add_func ("/judge/java", test_java);
  g_test_add_func ("/judge/encoding", test_encoding);
  g_test_add_func ("/judge/endings", test_endings);
  g_test_add_func ("/judge/own-lines", test_own_lines);
  g_test_add_func ("/judge/small-dungeons", test_small_dungeons);
  g_test_add_func ("/judge/shrink-folder", test_shrink_folder);
  g_test_add_func ("/judge/text-stays-text", test_text_stays_text);
  g_test_add_func ("/judge/usage", test_usage);
  return g_test_run ();
}
