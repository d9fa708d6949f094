/* The cause that the judge names for each of our wrong programs, and its counterexample. */

#include "uc-class.h"
#include "uc-fixtures.h"
#include "uc-outsider.h"
#include "uc-reason.h"

typedef struct {
  const char *name;
  const char *verdicts;
  const char *cause; /* NULL for none. */
  const char *explanation;
  int n_cells;      /* Of the true smallest input, or 0 if the mistake needs a large one. */
  const char *code; /* A part of the line that it names. */
} Mistake;

static const Mistake mistakes[] = {
  { "NEVER_GOES_WEST", "WA", "missing-move", "never move west", 2 },
  { "DEPTH_FIRST", "WA", "not-shortest", "not always the shortest", 4 },
  { "OVERWRITES_ANSWER", "WA", "not-shortest", "not always the shortest", 4 },
  { "CLEARS_PART", "WA", "left-over", "after another", 4 },
  { "KEEPS_QUEUE", "WA", "left-over", "after another", 5 },
  { "KEEPS_QUEUE_AND_MISSES_WEST", "WA", "missing-move", "never move west.*second mistake", 2 },
  { "READS_LINE_ENDS", "WA", NULL, "ends of lines for cells", 2 },
  { "COUNTS_CELLS", "WA", "off-by-one", "too large by 1", 2 },
  { "WRAPS_ROWS", "WA", "wrong-bounds", "at the edges", 4 },
  { "SWAPS_SIDES", "WA", "wrong-bounds", "equally long", 2 },
  { "MARKS_WHEN_LEAVING", "TLE|WA", "revisits", "same cells again" },
  { "BACKTRACKS", "TLE", "revisits", "same cells again" },
  { "SEARCHES_VISITED_LIST", "TLE", "slow", "grows much faster" },
  { "READS_BEFORE_BOUNDS", "RE", "out-of-bounds", "memory that is not its own", 2, "READS_BEFORE" },
  { "SHORT_QUEUE", "RE", "out-of-bounds", "“short_queue”, which only has the positions 0 to 999", 0,
    "short_queue[tail" },
  { "READS_HARMLESSLY", "AC", "out-of-bounds", "position -1 .*no harm", 0, "tally.cells" },
  { "SAYS_ONE_MINUTE", "WA", "wording", "Character 20 must be “\\(”, and not “\\.”", 2 },
  { "PRINTS_DEBUG", "WA", "extra-output", "also prints “1”", 2 },
  { "PRINTS_NO_TRAP", "WA", "no-output", "nothing when there is no way out", 3 },
  { "OPENS_OTHER_FILE", "RE", "file-name", "opens “dungoen.in”", 2, "dungoen.in" },
  { "FORBIDS_RARE_MOVE", "WA", NULL, "no way out|too large" },
  { "FORBIDS_TINY_MOVE", "WA", NULL, "passes every test, but fails on a small dungeon", 8 },
  { "EXIT_IS_NO_FLOOR", "WA", NULL, "for every dungeon", 2 },
  { "STOPS_AFTER_ONE", "WA", NULL, "fewer answers", 4 },
  { "SHORT_RING_QUEUE", "WA", NULL, "too small for a large one" },
  { "HOARDS_MEMORY", "MLE", NULL, "too much memory", 2 },
  { "PRINTS_FOR_EVER", "OLE", NULL, "wrote too much", 2 },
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
assert_reason (const char *json, const char *path, const char *cause, const char *explanation,
               const char *code)
{
  g_autofree char *quoted = cause != NULL ? g_strdup_printf ("\"%s\"", cause) : g_strdup ("null");
  g_autofree char *pattern =
    g_strdup_printf ("\"cause\":%s,\"line\":%s,\"explanation\":\"[^\"]*(%s)", quoted,
                     code != NULL ? "\\d+" : "null", explanation);
  g_autofree char *source = read_file (path);
  g_autofree char *line = NULL;

  assert_matches (json, pattern);
  line = uc_source_text_get_line (
    source, (int) g_ascii_strtoll (strstr (json, "\"line\":") + strlen ("\"line\":"), NULL, 10));
  g_assert_true (code == NULL || strstr (line, code) != NULL);
}

static void
test_mistake (gconstpointer data)
{
  const Mistake *mistake = data;
  g_autofree char *path = write_solver ("dungeon.c", mistake->name);
  g_autofree char *class = scratch_path ("class");
  g_autofree char *found = scratch_path ("found");
  g_autofree char *smallest = scratch_path ("found/dungeon.c.in");
  g_autofree char *pattern = g_strdup_printf ("\"verdict\":\"(%s)\"", mistake->verdicts);
  g_autofree char *input = NULL;
  const Outcome *outcome =
    JUDGE ("--json", "--time", "0.4", class, mistake->n_cells > 0 ? "--shrink" : NULL, found);

  assert_matches (outcome->out, pattern);
  g_assert_cmpint (outcome->status, ==, !g_str_equal (mistake->verdicts, "AC"));
  assert_reason (outcome->out, path, mistake->cause, mistake->explanation, mistake->code);
  if (mistake->n_cells == 0)
    return;
  input = read_file (smallest);
  g_assert_cmpint (count_cells (input), ==, mistake->n_cells);
  g_assert_cmpint (CLI ("validate", smallest)->status, ==, 0);
}

typedef struct {
  const char *name;
  const char *source;
  const char *cause;
  const char *explanation;
  const char *code;
} Program;

#define CPP(body) "#include <cstdio>\n#include <vector>\n" body
#define PASCAL(body) "var a: array[1..3] of integer; n: integer;\nbegin read(n);\n" body "\nend."

static const Program programs[] = {
  { "y1.cpp", "#include <cmath>\nint y1;\nint main () {}", "compile", "name “y1”", "y1" },
  { "windows.cpp", "#include <windows.h>", "compile", "only on Windows", "windows" },
  { "wide.cpp", "int main () {\n  return 0； // ，\n}", "compile", "“；” is a full-width", "；" },
  { "comment.cpp", "int main () {\n  return x; // 你好，世界\n}", "compile", "“x” is used",
    "return" },
  { "include.cpp", "int main () {\n  memset (0, 0, 0);\n}", "compile", "#include <cstring>",
    "memset" },
  { "old.cpp", CPP ("int main () { char b[9]; gets (b);\n  typo = 1; }"), "compile", "“typo”",
    "typo" },
  { "warned.c", "int main (void) {\n  puts (1);\n  return missing;\n}", "compile", "“missing”",
    "missing" },
  { "return.cpp", CPP ("int n;\nint f () { scanf (\"%d\", &n); }\nint main () { f (); }"),
    "no-return", "without a “return”", "int f" },
  { "vector.cpp", CPP ("int main () { std::vector<int> v;\n  return v[getchar ()]; }"),
    "out-of-bounds", "outside", "v[" },
  { "divide.c", "int getchar (void);\nint main (void) {\n  return 7 / (getchar () - '1');\n}", NULL,
    "divides by zero", "7 /" },
  { "sum.py", "a, b, c = input().split()\nprint(int(a) * int(b))", NULL,
    "no answer to this problem" },
  { "index.py", "def f(a):\n    return a[3]\nf([])", "out-of-bounds", "outside", "a[3]" },
  { "path.py", "line = open('/home/a/in.txt').read()\nprint('Escaped in 1 minute(s).')",
    "file-name", "opens “/home/a/in.txt”", "open" },
  { "remark.py", "x = 1 # see a/in.txt", "no-output", "prints nothing" },
  { "space.py", "print('Escaped in\\xa01 minute(s).')", "wording",
    "11 is an invisible one, with the code 160" },
  { "name.py", "x = 1\nprint(y)", NULL, "NameError", "print" },
  { "Index.java", "public class Index { public static void main (String[] a) {\n  a[2] = null; } }",
    "out-of-bounds", "outside", "a[2]" },
  { "Library.java",
    "public class Library { public static void main (String[] a) {\n  Integer.parseInt (\"\"); } }",
    NULL, "NumberFormatException", "parseInt" },
  { "stack.cpp", CPP ("int main () { volatile int a[30000000]; a[0] = getchar (); return a[0]; }"),
    NULL, "out of stack", "main" },
  { "range.pas", PASCAL ("a[n * 30000] := 1; writeln(a[1]); halt(3);"), "out-of-bounds",
    "outside an array", "a[n" },
  { "semicolon.pas", PASCAL ("n := 1 n := 2;"), "compile", "semicolon", "n := 1" },
};

static void
test_report (gconstpointer data)
{
  const Program *program = data;
  g_autofree char *tests = write_scratch ("tests.in", "1 1 2\nSE\n\n0 0 0\n");
  g_autofree char *path = write_program (program->name, program->source);
  const Outcome *outcome;

  if (!require_compiler (program->name))
    return;
  outcome = JUDGE ("--json", "--time", "0.2", "--tests", tests, path);
  assert_reason (outcome->out, path, program->cause, program->explanation, program->code);
  g_assert_null (strstr (outcome->out, "warning"));
}

/* It is the sum of many dungeons that is too slow, and nothing is left over. */
static void
test_slow_on_each (void)
{
  g_autofree char *solver = read_file (TEST_SOURCE_ROOT "/tests/programs/solver.c");
  g_autoptr (GString) source = g_string_new (solver);
  g_autofree char *tests =
    write_scratch ("tests.in", CORRIDOR CORRIDOR CORRIDOR CORRIDOR CORRIDOR CORRIDOR);
  g_autofree char *found = scratch_path ("found");
  g_autofree char *path = NULL;

  g_string_replace (
    source, "int minutes;\n\n    memset",
    "int minutes;\n for (clock_t t = clock (); clock () - t < CLOCKS_PER_SEC / 16;) ;\n memset", 1);
  path = write_program ("slow.c", g_string_prepend (source, "#include <time.h>\n")->str);
  assert_reason (JUDGE ("--json", "--time", "0.1", "--tests", tests, "--shrink", found, path)->out,
                 path, NULL, "slow even on the tiniest", NULL);
}

static void
test_drawing (void)
{
  g_autofree char *path = write_solver ("deep.c", "DEPTH_FIRST");

  assert_matches (JUDGE (path)->out, "Move by move.*\n +S  1 +\\|  S  3\n +\\.  \\. +\\|  1  2\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    g_autofree char *path = g_strconcat ("/causes/mistake/", mistakes[i].name, NULL);

    g_test_add_data_func (path, &mistakes[i], test_mistake);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (programs); i++) {
    g_autofree char *path = g_strconcat ("/causes/report/", programs[i].name, NULL);

    g_test_add_data_func (path, &programs[i], test_report);
  }
  g_test_add_func ("/causes/slow-on-each", test_slow_on_each);
  g_test_add_func ("/causes/drawing", test_drawing);
  return g_test_run ();
}
