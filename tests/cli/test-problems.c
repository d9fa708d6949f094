/* The commands with --problem, a collection's own problem, and the causes that the judge names. */

#include "uc-class.h"
#include "uc-problems.h"
#include "uc-symptom.h"
#include "uc-test-archive.h"

#define PROBLEMS \
  "SELECT c.name, p.name FROM collections c JOIN collection_problems p ON collection_id = id"
#define CORNERS "1 2 3\nS#.\n..E\n\n"

static void
test_answers (void)
{
  static const char *const cases[][3] = {
    { "ybt1248", "2 1 2\nS.\n#E\n0 0 0\n", "Escaped in 2 minute(s).\n" },
    { "ybt1251", "1 3\n@.*\n1 3\n*#@\n0 0\n", "2\n-1\n" },
    { "ybt1252", "2 3\n.#.\n...\n", "4\n" },
    { "ybt1254", "2 3\nS#T\n...\n", "4\n" },
    { "ybt1256", "2\n2 2\nS.\n.E\n2 2\nS#\n#E\n", "2\noop!\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const Outcome *outcome = run_cli (cases[i][1], ARGUMENTS ("solve", "--problem", cases[i][0]));

    g_assert_cmpstr (outcome->out, ==, cases[i][2]);
    g_assert_cmpstr (outcome->err, ==, "");
    g_assert_cmpint (
      run_cli (cases[i][1], ARGUMENTS ("validate", "--problem", cases[i][0]))->status, ==, 0);
    assert_matches (run_cli (cases[i][1], ARGUMENTS ("validate"))->err, cases[i][0]);
  }
  assert_matches (run_cli ("1 3\nS#T\n", ARGUMENTS ("solve", "--problem", "ybt1254"))->err,
                  "<stdin>:1: dungeon 1: it has no way out, but ybt1254 always has one");
  assert_matches (run_cli (cases[3][1], ARGUMENTS ("solve"))->err,
                  "found “T”.*\n.*--problem ybt1254\n$");
}

static void
test_suggestions (void)
{
  const Outcome *outcome =
    run_cli ("3\n2 2\nS.\n.E\n", ARGUMENTS ("solve", "--problem", "ybt1256"));

  /* The default would read this file only by skipping its count. */
  assert_matches (outcome->err, "^.*2 dungeons fewer.*\n$");

  g_assert_cmpint (CLI ("testset", "--problem", "ybt1256", "--pack", "set")->status, ==, 0);
  g_free (write_scratch ("set/1.out", "0\n"));
  assert_matches (CLI ("validate", "set")->err,
                  "^(.*\n){3}set: and \\d+ more faults\n.*try --problem ybt1256\n$");
  assert_matches (CLI ("validate", "--problem", "ybt1256", "set")->err, "^(set/1.out.*\n)+$");
}

static void
test_validating (void)
{
  static const char *const cases[][3] = {
    { "ybt1256", "2 2\nSE\n..\n", ":1: .*found no number of dungeons" },
    { "ybt1256", "11\n2 2\nSE\n..\n", ":1: .*found 11 dungeons, expected at most 10" },
    { "ybt1256", "01\n2 2\nSE\n..\n", ":1:1: " },
    { "ybt1256", "2\n2 2\nSE\n..\n", ":5: dungeon 2: found the end of the input" },
    { "ybt1256", "1\n2 2\nSE\n..\n\n", ":5:1: .*expected the end of the input" },
    { "ybt1256", "1\n1 2\nSE\n", ":2: .*it is 1 × 2, but ybt1256 has sides of 2 to 200" },
    { "ybt1254", "1 2\nST\n1 2\nST\n", ":3:1: .*expected the end of the input" },
    { "ybt1252", "1 3\n.#.\n", ":1: .*no way out" },
    { "ybt1251", "1 21\n@...................*\n0 0\n", ":1: .*a side above 20" },
    { "ybt1251", "1 2\n@*\n", "expected 0 0\n" },
    { "ybt1248", CORRIDOR "0 0 0\n", ":3:1: .*found a blank line" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const Outcome *outcome =
      run_cli (cases[i][1], ARGUMENTS ("validate", "--problem", cases[i][0]));

    g_assert_cmpint (outcome->status, ==, 1);
    assert_matches (outcome->err, cases[i][2]);
  }
}

static void
test_own_key_file (Fixture *fixture)
{
  g_autoptr (GString) text = g_string_new (CLI ("problems", "ybt1254")->out);
  g_autofree char *path = NULL;

  assert_matches (CLI ("problems", "--json")->out,
                  "^{\"name\":\"dungeon\",\"title\":\"Dungeon Master\"}\n(.*\n){5}$");
  g_string_replace (text, "Exit=T", "Exit=X", 1);
  path = write_scratch ("迷宫.problem", text->str);
  g_assert_cmpint (
    run_cli ("1 3\nS.X\n", ARGUMENTS ("import", "--archive", fixture->path, "--problem", path))
      ->status,
    ==, 0);

  /* The archive has a copy. */
  g_string_replace (text, "Exit=X", "Exit=", 1);
  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
  g_assert_cmpstr (ON_ARCHIVE ("export", "--collection", "Imported")->out, ==, "1 3\nS.X\n");
  assert_matches (CLI ("solve", "--problem", path)->err, "迷宫.problem:14: found “Exit=”");
  g_assert_cmpint (CLI ("solve", "--problem", path)->status, ==, 1);
  g_assert_cmpint (CLI ("solve", "--problem", "ybt9999")->status, ==, 2);
}

static void
test_refusals (Fixture *fixture)
{
  static const char *const cases[][3] = {
    { "ybt1254", TWO_LEVELS, "it has 2 levels, but ybt1254 has only one" },
    { "ybt1251", "1 1 21\nS...................E\n",
      "it is 1 × 21, but ybt1251 has sides of 1 to 20" },
    { "ybt1252", "1 2 2\n.S\n.E\n", "it has S elsewhere" },
    { "ybt1252", "1 2 2\nSE\n..\n", "it has E elsewhere" },
    { "ybt1254", TRAPPED, "it has no way out" },
  };

  add_dungeon (fixture, CORNERS, "fine");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *id =
      g_strdup_printf ("%d", (int) add_dungeon (fixture, cases[i][1], "odd one"));
    g_autofree char *pattern =
      g_strconcat ("“odd one” does not suit the problem: ", cases[i][2], NULL);
    g_autofree char *before = g_strdup (list_scratch ());

    for (const char *const *way = ARGUMENTS ("-o", "--pack", "--split", "--answers"); *way != NULL;
         way++) {
      const Outcome *outcome = ON_ARCHIVE ("export", "--problem", cases[i][0], "1", id, *way,
                                           g_str_equal (*way, "--answers") ? NULL : "made");

      g_assert_cmpint (outcome->status, ==, 1);
      g_assert_cmpstr (outcome->out, ==, "");
      assert_matches (outcome->err, pattern);
      g_assert_cmpstr (list_scratch (), ==, before);
    }
  }
}

static void
test_splitting (Fixture *fixture)
{
  uc_import_report_free (
    import_text (fixture, CORNERS CORNERS CORNERS, &(UcImportOptions){ "three" }, NULL));
  assert_matches (ON_ARCHIVE ("export", "--problem", "ybt1252")->err,
                  "has at most 1 dungeon; export these as a test set");
  assert_matches (ON_ARCHIVE ("export", "--problem", "ybt1252", "--pack", "set")->err,
                  "became several");
  g_assert_cmpstr (CLI ("validate", "--problem", "ybt1252", "set")->out, ==,
                   "set: valid, 3 tests\n");
  g_assert_cmpstr (ON_ARCHIVE ("export", "--problem", "ybt1256")->out, ==,
                   "3\n2 3\nS#.\n..E\n2 3\nS#.\n..E\n2 3\nS#.\n..E\n");
}

static void
test_collection_remembers (Fixture *fixture)
{
  Fixture copy;
  UcUndo *undo;

  g_assert_cmpint (CLI ("testset", "--problem", "ybt1251", "--pack", "set")->status, ==, 0);
  assert_matches (ON_ARCHIVE ("import", "set")->err, "try --problem ybt1251");
  g_assert_cmpint (ON_ARCHIVE ("import", "--problem", "ybt1251", "set")->status, ==, 0);
  g_assert_cmpint (
    run_cli ("1 2\n*@\n", ARGUMENTS ("import", "--archive", fixture->path, "--collection", "set"))
      ->status,
    ==, 0);
  assert_matches (ON_ARCHIVE ("export", "--collection", "set")->out, "\n1 2\n\\*@\n0 0\n$");
  assert_matches (ON_ARCHIVE ("coverage", "--collection", "set", "--json")->out,
                  "^((?!.*(needs-up|\\[\\])).*\n){17}$");

  undo = change_archive (fixture, "", (UcChange){ UC_CHANGE_DELETE_COLLECTION, .collection = 1 });
  assert_rows (fixture->path, "SELECT count(*) FROM collection_problems", "0");
  g_assert_true (uc_archive_undo (fixture->archive, undo, NULL));
  uc_undo_free (undo);
  assert_rows (fixture->path, PROBLEMS, "set|ybt1251");

  copy = copy_archive (fixture, "copy");
  uc_undo_free (change_archive (
    &copy, "",
    (UcChange){ UC_CHANGE_SET_PROBLEM, .collection = 1, .problem = uc_problem_find ("ybt1256") }));
  assert_matches (ON_ARCHIVE ("import", copy.path)->err, "“set” keeps its problem");
  g_assert_cmpint (CLI ("import", "--archive", "merged", copy.path)->status, ==, 0);
  g_assert_cmpint (CLI ("recover", "--archive", "merged", "-o", "recovered")->status, ==, 0);
  close_copy (&copy);
  copy.path = scratch_path ("recovered");
  assert_rows (copy.path, PROBLEMS, "set|ybt1256");

  query (copy.path, "UPDATE collection_problems SET key_file = x'00'");
  assert_matches (CLI ("verify", "--archive", copy.path)->err,
                  "problem of the collection “set” is damaged");
  g_assert_cmpint (CLI ("export", "--archive", copy.path, "--collection", "set")->status, ==, 1);
  assert_matches (CLI ("recover", "--archive", copy.path, "-o", "again")->err,
                  "no longer know their problems");
  assert_matches (CLI ("verify", "--archive", "again")->out, "sound");
  g_free (copy.path);
}

typedef struct {
  const char *problem;
  const char *name;
  const char *reason; /* A pattern for the cause, and then for the explanation. */
} Mistake;

static const Mistake mistakes[] = {
  { "1251", "ONE_TOO_MANY", "off-by-one.*too large by 1" },
  { "1251", "ALL_ONE_TOO_MANY", "off-by-one.*too large by 1" },
  { "1251", "WALKS_OUTSIDE", "wrong-bounds.*at the edges" },
  { "1251", "NO_LINE_END", "wording" },
  { "1251", "MARKS_WHEN_LEAVING", "revisits" },
  { "1252", "NEVER_GOES_NORTH", "missing-move.*never move north" },
  { "1252", "ONE_TOO_FEW", "off-by-one.*Count each cell" },
  { "1252", "SWAPS_SIDES", "wrong-bounds.*rows and columns" },
  { "1254", "DEPTH_FIRST", "not-shortest" },
  { "1254", "PRINTS_DEBUG", "extra-output.*rows=1" },
  { "1254", "OPENS_OTHER_FILE", "file-name.*“ybt1254.in”" },
  { "1256", "KEEPS_MARKS", "left-over" },
  { "1256", "GOES_DIAGONALLY", "missing-move.*diagonally" },
  { "1256", "OTHER_TRAPPED", "wording.*must be “o”" },
  { "1256", "READS_LINE_ENDS", "null.*ends of lines for cells" },
};

static void
test_mistake (gconstpointer data)
{
  const Mistake *mistake = data;
  g_autofree char *problem = g_strconcat ("ybt", mistake->problem, NULL);
  g_autofree char *pattern = g_strconcat ("\"cause\":\"?", mistake->reason, NULL);

  g_free (write_flat_solver ("a.c", mistake->problem, mistake->name));
  assert_matches (
    JUDGE ("--problem", problem, "--time", "0.4", "--json", "--shrink", "found", "class")->out,
    pattern);
  g_assert_cmpint (CLI ("validate", "--problem", problem, "found/a.c.in")->status, ==, 0);
}

static void
test_other_problem (void)
{
  g_free (write_flat_solver ("a.c", "1256", "NONE"));
  assert_matches (JUDGE ("--problem", "ybt1251", "class")->out, "another\\s+problem:\\s+ybt1256");
}

/* What a student meant by a line, whatever the wording of the problem. */
static void
test_reading_answers (void)
{
  static const struct {
    const char *keys;
    const char *line;
    int minutes;
  } cases[] = {
    { "Answer={cells}", "0", 0 },
    { "Answer={cells}", "4", 3 },
    { "Answer={moves}\nTrapped=oop!", "-1", UC_TRAPPED },
    { "Answer={moves}\nTrapped=-1", "-7", UC_NO_ANSWER },
    { "Answer={moves}\nTrapped=0", "0", UC_TRAPPED },
    { "Answer=Escape in {moves}\nTrapped=No escape", "No escape", UC_TRAPPED },
    { "Answer=Escape in {moves}\nTrapped=No escape", "no Escape!", UC_TRAPPED },
    { "Answer=Escape in {moves}\nTrapped=No escape", "Escape in 5 now", 5 },
    { "Answer={moves} steps in 2D", "7 step in 2D", 7 },
    { "Answer={moves} steps in 2D", "7", 7 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat (
      "[Problem]\nHeader=R C\nSides=1-9\nCases=one\nStart=S\nExit=E\n", cases[i].keys, NULL);
    g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
    g_autoptr (GPtrArray) lines = g_ptr_array_new ();
    const UcAnswers answers = { uc_problem_parse ("own", bytes, "own", NULL), .lines = lines };

    g_ptr_array_add (lines, (gpointer) cases[i].line);
    g_assert_cmpint (uc_answers_get (&answers, 0), ==, cases[i].minutes);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/problems/answers", test_answers);
  g_test_add_func ("/problems/suggestions", test_suggestions);
  g_test_add_func ("/problems/validating", test_validating);
  add_archive_test ("/problems/own-key-file", test_own_key_file);
  add_archive_test ("/problems/refusals", test_refusals);
  add_archive_test ("/problems/splitting", test_splitting);
  add_archive_test ("/problems/collection-remembers", test_collection_remembers);
  g_test_add_func ("/problems/other-problem", test_other_problem);
  g_test_add_func ("/problems/reading-answers", test_reading_answers);
  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    g_autofree char *path =
      g_strdup_printf ("/problems/mistake/%s/%s", mistakes[i].problem, mistakes[i].name);

    g_test_add_data_func (path, &mistakes[i], test_mistake);
  }
  return g_test_run ();
}
