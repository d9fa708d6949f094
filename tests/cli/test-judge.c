/* Our own right and wrong programs, on the standard set. */

#include "uc-class.h"
#include "uc-fixtures.h"
#include "uc-language.h"
#include "uc-outsider.h"

#include <glib/gstdio.h>

/* These programs are ours, so they may run where the sandbox cannot. */
#define JUDGE(...) CLI ("judge", has_sandbox () ? "--memory=64" : "--no-sandbox", __VA_ARGS__)

typedef struct {
  const char *name;
  const char *verdicts;
  const char *diagnosis; /* NULL if the mistake needs a large dungeon. */
} Mistake;

static const Mistake mistakes[] = {
  { "OVERWRITES_ANSWER", "WA", "too long" },
  { "SAYS_ONE_MINUTE", "WA", "the words are wrong" },
  { "FORBIDS_RARE_MOVE", "WA", "misses the way|too long" },
  { "READS_BEFORE_BOUNDS", "RE", "Segmentation fault" },
  { "CLEARS_PART", "WA", "only after another dungeon" },
  { "DEPTH_FIRST", "WA", "too long" },
  { "KEEPS_QUEUE", "WA", "only after another dungeon" },
  { "EXIT_IS_NO_FLOOR", "WA", "misses the way" },
  { "WRAPS_ROWS", "WA", "too short|where there is none" },
  { "HOARDS_MEMORY", "MLE", "too much memory" },
  { "PRINTS_FOR_EVER", "OLE", "wrote too much" },
  { "SHORT_RING_QUEUE", "WA|RE" },
  { "SEARCHES_VISITED_LIST", "TLE" },
  { "MARKS_WHEN_LEAVING", "TLE|RE|WA" },
  { "BACKTRACKS", "TLE" },
};

static int
count_cells (const char *input)
{
  int count = 0;

  for (; *input != '\0'; input++)
    count += strchr ("#.SE", *input) != NULL;
  return count;
}

static void
test_mistake (gconstpointer data)
{
  const Mistake *mistake = data;
  G_GNUC_UNUSED g_autofree char *path = write_solver ("a/dungeon.c", mistake->name);
  g_autofree char *class = scratch_path ("class");
  g_autofree char *found = scratch_path ("found");
  g_autofree char *smallest = scratch_path ("found/a-dungeon.c.in");
  g_autofree char *pattern = g_strdup_printf ("^(%s) +a/dungeon.c ", mistake->verdicts);
  g_autofree char *input = NULL;
  const Outcome *outcome = JUDGE (class, mistake->diagnosis != NULL ? "--shrink" : NULL, found);

  g_assert_cmpint (outcome->status, ==, 1);
  assert_matches (outcome->out, pattern);
  if (mistake->diagnosis == NULL)
    return;
  assert_matches (outcome->out, mistake->diagnosis);
  input = read_file (smallest);
  g_assert_cmpint (count_cells (input), <=, 24);
  g_assert_cmpint (CLI ("validate", smallest)->status, ==, 0);
  assert_matches (JUDGE ("--tests", smallest, class)->out, pattern);
}

static void
test_right (gconstpointer name)
{
  g_autofree char *path = copy_program (name);
  g_autoptr (GError) error = NULL;
  const Outcome *outcome;

  if (!uc_language_check_tool (uc_language_for_path (name), UC_SYSTEM_PATH, &error) &&
      g_getenv ("CI") == NULL) {
    g_test_skip (error->message);
    return;
  }
  outcome = JUDGE ("--json", path);
  assert_matches (outcome->out, "\"verdict\":\"AC\",\"passed\":20,\"tests\":20,\"test\":null");
  g_assert_cmpint (outcome->status, ==, 0);
  if (g_str_has_suffix (name, ".py"))
    assert_matches (outcome->err, "Python gets 10 s and 128 MB");
}

static void
test_other_verdicts (void)
{
  g_autofree char *tests = write_scratch ("tests.in", CORRIDOR TRAPPED);
  g_autofree char *sleeper = write_solver ("sleeps.c", "SLEEPS");
  g_autofree char *opener = write_solver ("opens.c", "OPENS_FILES");
  g_autofree char *broken = write_program ("broken.cpp", "int main () { return missing; }");

  assert_matches (JUDGE ("--tests", tests, sleeper)->out, "(?s)^TLE .*slept or waited");
  assert_matches (JUDGE ("--tests", tests, broken)->out, "(?s)^CE .*‘missing’ was not declared");
  assert_matches (JUDGE ("--tests", tests, opener)->out, "(?s)^RE .*status 1");
  assert_matches (JUDGE ("--tests", tests, "--files", "dungeon", opener)->out, "^AC ");
  assert_matches (JUDGE ("--tests", tests, TEST_SOLVER)->out, "^AC ");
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
  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    g_autofree char *path = g_strconcat ("/judge/wrong/", mistakes[i].name, NULL);

    g_test_add_data_func (path, &mistakes[i], test_mistake);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (right); i++) {
    g_autofree char *path = g_strconcat ("/judge/right/", right[i], NULL);

    g_test_add_data_func (path, right[i], test_right);
  }
  g_test_add_func ("/judge/other-verdicts", test_other_verdicts);
  g_test_add_func ("/judge/text-stays-text", test_text_stays_text);
  g_test_add_func ("/judge/usage", test_usage);
  return g_test_run ();
}
