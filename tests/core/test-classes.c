/* Finding a class's students, and keeping their standings, without running a program. */

#include "uc-class-reader.h"
#include "uc-class.h"
#include "uc-fixtures.h"
#include "uc-records.h"
#include "uc-small-dungeons.h"
#include "uc-standings.h"

/* Writes the files of @names, which have spaces between them, each with its name as its text. */
static void
write_files (const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);

  g_free (run_tool (ARGUMENTS ("rm", "-rf", "class", "class.zip", "class.tar.gz")));
  for (char **name = list; *name != NULL; name++)
    g_free (write_program (*name, *name));
}

static UcClass *
read_class (const char *name, const char *encoding)
{
  g_autofree char *path = scratch_path (name);
  g_autoptr (GError) error = NULL;
  UcClass *class =
    uc_class_read (ARGUMENTS (path), (UcClassOptions){ encoding, "dungeon" }, NULL, &error);

  g_assert_no_error (error);
  return class;
}

/* With two tests, whose answers are 1 and 2 minutes. */
static UcAssignment *
make_assignment (void)
{
  const UcRules rules = uc_rules_for_problem (uc_problem_get_default ());
  g_autoptr (GPtrArray) tests =
    g_ptr_array_new_with_free_func ((GDestroyNotify) uc_test_file_unref);

  for (int i = 0; i < 2; i++) {
    g_autoptr (GPtrArray) dungeons = uc_dungeon_array_new ();

    g_ptr_array_add (dungeons, uc_small_dungeon_new_row (i == 0 ? "SE" : "S.E"));
    g_ptr_array_add (tests, uc_test_file_new (rules.problem, i == 0 ? "1" : "2", dungeons,
                                              UC_SPACING_AFTER_LEVELS, NULL, NULL));
  }
  return uc_assignment_new ("Week", &rules, tests, NULL);
}

static int
take (UcAssignment *assignment, const char *name, const char *encoding)
{
  g_autoptr (UcClass) class = read_class (name, encoding);

  return uc_assignment_take_class (assignment, class, (UcUptake){ 0 });
}

/* Each student, with the source that counts or else why there is none. */
static void
assert_standings (const UcAssignment *assignment, const char *expected)
{
  g_autoptr (GArray) standings = uc_standings_list (assignment, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < standings->len; i++) {
    const UcStanding *standing = &g_array_index (standings, UcStanding, i);

    g_string_append_printf (text, "%s%s=%s", i > 0 ? "; " : "", standing->name,
                            standing->grade != NULL
                              ? uc_program_get_short_name (standing->grade->program)
                              : uc_standing_get_title (standing));
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_layouts (void)
{
  static const char *const cases[][2] = {
    { "ann/a.c bo/deep/er/b.py", "ann=a.c; bo=deep/er/b.py" },
    { "s10.cpp s2.cpp notes.txt", "s2=s2.cpp; s10=s10.cpp" },
    { "week/3/ann/a.c week/3/bo.c week/readme.txt", "ann=a.c; bo=bo.c" },
    { "ann/dungeon.c", "ann=dungeon.c" },
    { "ann/dungeon/dungeon.c", "ann=dungeon/dungeon.c" },
    { "ann/a.c ann/Dungeon.CPP bo.c", "ann=Dungeon.CPP; bo=bo.c" },
    { "ann/a.exe bo/a.docx cy/a.rar di.exe ed/a.c ed/a.exe",
      "ann=Only an .exe; bo=No Source; cy=Only a Packed File; di=Only an .exe; ed=a.c" },
    { "week/ann.c week/bo.c __MACOSX/week/._ann.c .git/x.c", "ann=ann.c; bo=bo.c" },
    { "template.c w/ann/a.c w/bo/a.c w/cy/a.c", "ann=a.c; bo=a.c; cy=a.c; template=template.c" },
    { "ann/a.c ann/b.c bo.exe", "ann=a.c; bo=Only an .exe" },
    { "ann.c bo.cpp.txt cy.c list.txt", "ann=ann.c; bo=No Source; cy=cy.c" },
    { "dungeon-ann.c dungeon-bo.c", "dungeon-ann=dungeon-ann.c; dungeon-bo=dungeon-bo.c" },
    { "ann/dungeon.go ann/z.c bo.c", "ann=z.c; bo=bo.c" },
    { "ann.c bo.c dungeon.c", "ann=ann.c; bo=bo.c; dungeon=dungeon.c" },
    { "U2_P1_R65.cc.cc14 U3_P1_R6a.py.py3", "U2=U2_P1_R65.cc.cc14; U3=U3_P1_R6a.py.py3" },
    { "\xd5\xc5\xc8\xfd/\xb5\xd8\xc0\xce.c 李四/a.c", "张三=地牢.c; 李四=a.c" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    write_files (cases[i][0]);
    g_free (run_tool (ARGUMENTS ("zip", "-qr", "class.zip", "class")));
    g_free (run_tool (ARGUMENTS ("tar", "-czf", "class.tar.gz", "-C", "class", ".")));
    for (int form = 0; form < 3; form++) {
      g_autoptr (UcAssignment) assignment = make_assignment ();

      take (assignment, ARGUMENTS ("class", "class.zip", "class.tar.gz")[form], "GBK");
      assert_standings (assignment, cases[i][1]);
    }
  }
}

/* Notes carry the assignment's name, so it must never be a student's. */
static void
test_class_name (void)
{
  static const char *const cases[][2] = { { "class", "class" },
                                          { "class/ann", NULL },
                                          { "class/bo.c", NULL } };

  write_files ("ann/dungeon.c bo.c");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (UcClass) class = read_class (cases[i][0], NULL);

    g_assert_cmpstr (class->name, ==, cases[i][1]);
  }
}

static void
test_late_folders (void)
{
  g_autoptr (UcAssignment) assignment = make_assignment ();
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) summaries = g_ptr_array_new ();

  g_hash_table_add (known, (char *) "ed");
  g_ptr_array_add (summaries, &(UcAssignmentSummary){ .scores = known });
  write_files ("ann/main.c bo/main.c cy/a+b.c cy/dungeon.c di/dungeon.c di/dungeon最终版.c "
               "ed/地牢.c late/flo.c");
  for (int i = 0; i < 6; i++) {
    g_autofree char *path = g_build_filename (
      scratch_folder (), "class", ARGUMENTS ("ann", "bo", "cy", "di", "ed", "late")[i], NULL);
    g_autoptr (UcClass) class = uc_class_read (
      ARGUMENTS (path), (UcClassOptions){ .stem = "dungeon", .summaries = summaries }, NULL, NULL);

    g_assert_cmpint (uc_assignment_take_class (assignment, class, (UcUptake){ 0 }), ==, 0);
  }
  assert_standings (assignment,
                    "ann=main.c; bo=main.c; cy=dungeon.c; di=dungeon.c; ed=地牢.c; flo=flo.c");
}

static void
test_large_source (void)
{
  g_autofree char *largest = g_strnfill (UC_MAX_SOURCE, ' ');
  g_autofree char *larger = g_strconcat (largest, " ", NULL);

  g_free (write_program ("ann.c", largest));
  g_free (write_program ("bo.c", larger));
  g_free (run_tool (ARGUMENTS ("zip", "-qr", "class.zip", "class")));
  for (int form = 0; form < 2; form++) {
    g_autoptr (UcClass) class = read_class (form == 0 ? "class" : "class.zip", NULL);

    g_assert_null (((const UcProgram *) class->programs->pdata[0])->refusal);
    assert_matches (((const UcProgram *) class->programs->pdata[1])->refusal, "1 MB");
  }
}

/* Finishes the program with this @index as one that passes the first @n_passed tests. */
static void
grade (UcAssignment *assignment, guint index, guint n_passed, UcCause cause)
{
  g_autoptr (GPtrArray) programs = uc_assignment_list_programs (assignment, FALSE);
  g_autoptr (UcGrade) result = uc_grade_new (programs->pdata[index], assignment->tests);

  for (guint i = 0; i < assignment->tests->len; i++) {
    const UcTestFile *test = assignment->tests->pdata[i];
    char *line = i < n_passed ? uc_test_file_make_answer (test, 0) : g_strdup ("Trapped!");
    g_autoptr (GBytes) output = g_bytes_new_take (line, strlen (line));

    g_ptr_array_add (
      result->attempts,
      uc_attempt_new (&(UcExecutionResult){ .output = output, .messages = (char *) "" }, test,
                      NULL));
  }
  if (n_passed < assignment->tests->len) {
    result->reason = uc_reason_new ();
    uc_reason_add (result->reason, cause, "Why.");
    result->reason->example = uc_attempt_ref (result->attempts->pdata[n_passed]);
  }
  result->state = UC_GRADE_DONE;
  g_assert_true (uc_assignment_offer_grade (assignment, result));
}

static void
test_source_that_counts (void)
{
  g_autoptr (UcAssignment) assignment = make_assignment ();

  write_files ("ann/a.c ann/b.c ann/c.c bo/a.c bo/dungeon.c");
  take (assignment, "class", NULL);
  for (guint i = 0; i < 5; i++)
    grade (assignment, i, (guint[]){ 0, 2, 1, 2, 0 }[i], UC_CAUSE_NONE);
  assert_standings (assignment, "ann=b.c; bo=dungeon.c");
  uc_assignment_find_student (assignment, "bo")->chosen = g_strdup ("bo/a.c");
  take (assignment, "class", NULL);
  assert_standings (assignment, "ann=b.c; bo=a.c");
}

static guint
count_unfinished (const UcAssignment *assignment)
{
  g_autoptr (GPtrArray) programs = uc_assignment_list_programs (assignment, TRUE);

  return programs->len;
}

static void
test_reading_again (void)
{
  g_autoptr (UcAssignment) assignment = make_assignment ();
  UcRules rules = uc_rules_for_problem (uc_problem_get_default ());

  write_files ("ann/a.c bo/b.c cy/c.c di/d.c ed/e.c");
  take (assignment, "class", NULL);
  for (guint i = 0; i < 5; i++)
    grade (assignment, i, 2, UC_CAUSE_NONE);
  uc_assignment_set_comment (assignment, "cy", "Moved");
  uc_assignment_set_comment (assignment, "di", "Gone");

  g_free (write_program ("bo/b.c", "another"));
  g_free (run_tool (ARGUMENTS ("mv", "class/cy", "class/cyril")));
  g_free (run_tool (ARGUMENTS ("rm", "-r", "class/di", "class/ed")));
  g_assert_cmpint (take (assignment, "class", NULL), ==, 3);
  assert_standings (assignment, "ann=a.c; bo=b.c; cyril=c.c; di=No Source");
  g_assert_cmpstr (uc_assignment_find_student (assignment, "cyril")->comment, ==, "Moved");
  g_assert_cmpuint (count_unfinished (assignment), ==, 1);

  g_assert_false (uc_assignment_set_rules (assignment, &rules, assignment->tests, NULL));
  rules.seconds = 2;
  g_assert_true (uc_assignment_set_rules (assignment, &rules, assignment->tests, NULL));
  g_assert_cmpuint (count_unfinished (assignment), ==, 3);
}

/* The small dungeons may still cost it a test, so a score before them would be too high. */
static void
test_no_early_score (void)
{
  g_autoptr (UcAssignment) assignment = make_assignment ();
  UcGrade *result;

  write_files ("ann/a.c");
  take (assignment, "class", NULL);
  grade (assignment, 0, 1, UC_CAUSE_NONE);
  result = uc_assignment_find_student (assignment, "ann")->grades->pdata[0];
  result->counts_small = TRUE;
  result->state = UC_GRADE_EXPLAINING;
  uc_grade_stop (result);
  g_assert_cmpfloat (uc_grade_get_score (result), <, 0);
  result->n_small = 10;
  g_assert_cmpfloat (uc_grade_get_score (result), ==, 50);
}

static void
test_table (void)
{
  static const double scores[] = { 100, 0, 50 };
  g_autoptr (UcAssignment) assignment = make_assignment ();
  g_autoptr (GHashTable) earlier = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) standings = NULL;
  g_autoptr (GArray) tallies = NULL;
  g_autofree char *first = NULL;
  g_autofree char *table = NULL;

  write_files ("=cmd.c 007.c ann.c bo.c");
  take (assignment, "class", NULL);
  grade (assignment, 0, 0, UC_CAUSE_WORDING);
  grade (assignment, 1, 1, UC_CAUSE_LEFT_OVER);
  grade (assignment, 2, 0, UC_CAUSE_LEFT_OVER);
  grade (assignment, 3, 2, UC_CAUSE_NONE);
  uc_assignment_set_comment (assignment, "bo", "+1,\n\"good\"");
  for (int i = 0; i < 3; i++)
    g_hash_table_insert (earlier, (char *) ARGUMENTS ("ann", "bo", "away")[i],
                         (double *) &scores[i]);

  standings = uc_standings_list (assignment, &(UcAssignmentSummary){ .scores = earlier });
  table = uc_standings_to_csv (standings, UC_TABLE_COMPARED);
  assert_matches (table,
                  "^\uFEFFstudent,verdict,score,previous,change,cause,program,note,comment\n");
  assert_matches (table, "\n\"?007\t\"?,WA,");
  assert_matches (table, "\n'=cmd,WA,");
  assert_matches (table, "\nann,WA,0,100,-100,left-over,ann.c,Why.,\naway,,,50,,,,.+,\n"
                         "bo,AC,100,0,100,,bo.c,,\"'\\+1, \"\"good\"\"\"\n$");
  tallies = uc_standings_tally (standings);
  first = uc_tally_describe (&g_array_index (tallies, UcTally, 0));
  g_assert_cmpuint (tallies->len, ==, 2);
  g_assert_cmpstr (first, ==, "2 did not clear between dungeons");
}

/* A checksum guards a record against accidents, but not against another program's faults. */
static void
test_damaged_records (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (UcAssignment) assignment = make_assignment ();
  g_autoptr (GBytes) record = NULL;
  int n_refused = 0;

  write_files ("ann/a.c");
  take (assignment, "class", NULL);
  grade (assignment, 0, 1, UC_CAUSE_LEFT_OVER);
  record = uc_record_pack_work (assignment->students->pdata[0]);
  for (int round = 0; round < 3000; round++) {
    const gsize size = g_bytes_get_size (record);
    guint8 *bytes = g_memdup2 (g_bytes_get_data (record, NULL), size);
    g_autoptr (GBytes) damaged = g_bytes_new_take (bytes, size);
    g_autoptr (UcAssignment) copy = make_assignment ();
    UcStudent *student = uc_assignment_ensure_student (copy, "ann");
    g_autoptr (GArray) standings = NULL;
    g_autoptr (GBytes) again = NULL;

    if (round > 0)
      bytes[g_rand_int_range (random, 0, (int) size)] = g_rand_int (random);
    n_refused += !uc_record_unpack_work (damaged, copy, student, TRUE);
    standings = uc_standings_list (copy, NULL);
    g_free (uc_standings_to_csv (standings, UC_TABLE_TRANSLATED));
    again = uc_record_pack_work (student);
    g_assert_true (round > 0 || g_bytes_equal (again, record));
  }
  g_assert_cmpint (n_refused, >, 100);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/classes/layouts", test_layouts);
  g_test_add_func ("/classes/name", test_class_name);
  g_test_add_func ("/classes/late-folders", test_late_folders);
  g_test_add_func ("/classes/large-source", test_large_source);
  g_test_add_func ("/classes/source-that-counts", test_source_that_counts);
  g_test_add_func ("/classes/reading-again", test_reading_again);
  g_test_add_func ("/classes/no-early-score", test_no_early_score);
  g_test_add_func ("/classes/table", test_table);
  g_test_add_func ("/classes/damaged-records", test_damaged_records);
  return g_test_run ();
}
