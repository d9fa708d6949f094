/* A class week after week: judge --save, grades, and what the archive's other commands do to it. */

#include "uc-assignments.h"
#include "uc-class.h"
#include "uc-test-archive.h"

#include <glib/gstdio.h>

#define SAVE(name, ...) JUDGE ("--archive", fixture->path, "--save", name, __VA_ARGS__)

/* Two tests keep these quick. */
static void
write_tests (void)
{
  g_free (write_program ("../tests/1.in", "1 1 2\nSE\n\n0 0 0\n"));
  g_free (write_program ("../tests/2.in", "1 1 2\nES\n\n0 0 0\n"));
}

static char *
read_grades (const char *archive, const char *name)
{
  const Outcome *outcome = CLI ("grades", "--archive", archive, "--json", name);

  g_assert_cmpint (outcome->status, ==, 0);
  return g_strdup (outcome->out);
}

static void
assert_same_grades (const char *archive, const char *name, const char *expected)
{
  g_autofree char *grades = read_grades (archive, name);

  g_assert_cmpstr (grades, ==, expected);
}

static void
test_weeks (void)
{
  const Fixture *fixture = &(Fixture){ (char *) "new.undercroft" };

  write_tests ();
  g_free (write_solver ("\xd5\xc5\xc8\xfd/dungeon.c", "NEVER_GOES_WEST"));
  g_free (write_program ("\xc0\xee\xcb\xc4/a.c", "int main (void) { return missing; }"));
  g_free (write_program ("exe/dungeon.exe", "MZ"));
  g_free (run_tool (ARGUMENTS ("zip", "-qrm", "one.zip", "class")));
  assert_matches (
    SAVE ("一", "--tests=tests", "--encoding=GBK", "--json", "one.zip")->out,
    "^{\"program\":\"class/张三/dungeon.c\",.*\"student\":\"张三\"}\n.*\"student\":\"李四\"}\n$");

  g_free (write_solver ("张三.c", "NONE"));
  g_free (write_program ("new.go", ""));
  assert_matches (JUDGE ("--archive", fixture->path, "--tests=tests", "--csv", "class")->out,
                  "^\uFEFFprogram,verdict,");
  assert_matches (ON_ARCHIVE ("grades")->out, "^一\t20.*Z\t0 of 3 accepted, mean score 25\n$");
  SAVE ("二", "--tests=tests", "class");
  g_free (run_tool (ARGUMENTS ("rm", "-r", "class", "one.zip", "tests")));

  assert_matches (
    ON_ARCHIVE ("grades", "一")->out,
    "^- +exe  Only an .exe\nWA   50  张三  left out a move\nCE    0  李四  did not compile\n\n"
    "1 left out a move\n1 did not compile\n$");
  assert_matches (ON_ARCHIVE ("grades", "二", "--against", "一", "--json")->out,
                  "^{\"student\":\"exe\",\"verdict\":null,\"score\":null,\"cause\":null,\"absent\":"
                  "true,\"previous\":null,\"change\":null,.*\n"
                  "{\"student\":\"new\",\"verdict\":null,.*\"absent\":true,.*\n"
                  "{\"student\":\"张三\",\"verdict\":\"AC\",\"score\":100,\"cause\":null,"
                  "\"absent\":false,\"previous\":50,\"change\":50,.*\n"
                  "{\"student\":\"李四\",.*\"absent\":true,\"previous\":0,\"change\":null,.*\n$");
  assert_matches (ON_ARCHIVE ("grades", "一", "--against", "二", "--csv")->out,
                  "^\uFEFFstudent,(.*\n)+张三,WA,50,100,-50,missing-move,");
  assert_matches (ON_ARCHIVE ("grades", "--csv")->out,
                  "^\uFEFFname,created,students,accepted,mean\n一,.*,3,0,25\n二,");
  assert_matches (ON_ARCHIVE ("grades", "--json")->out,
                  "\n{\"name\":\"二\",.*\"students\":2,\"accepted\":1,\"mean\":100}\n$");
  g_assert_cmpint (ON_ARCHIVE ("verify")->status, ==, 0);
}

static void
test_updating (Fixture *fixture)
{
  g_autofree char *before = NULL;

  write_tests ();
  ON_ARCHIVE ("import", "--collection", "Tests", "tests/1.in");
  g_free (write_solver ("ann.c", "NEVER_GOES_WEST"));
  g_free (write_solver ("../late/bo.c", "NEVER_GOES_WEST"));
  SAVE ("Week", "--collection=Tests", "class");
  query (fixture->path, "UPDATE students SET comment = 'Kept'");
  before = read_grades (fixture->path, "Week");

  ON_ARCHIVE ("import", "--collection", "Tests", "tests/2.in");
  assert_same_grades (fixture->path, "Week", before);

  /* With other tests, the kept sources are judged again too. */
  g_free (run_tool (ARGUMENTS ("rm", "-r", "class")));
  assert_matches (SAVE ("Week", "--collection=Tests", "--json", "late/bo.c")->out,
                  "^.*\"student\":\"bo\"}\n$");
  assert_rows (
    fixture->path,
    "SELECT name, verdict, points, comment FROM students; SELECT count(*) FROM test_sets",
    "ann|WA|1|Kept\nbo|WA|1|\n1");

  /* An option that is left out is no wish for the default. */
  SAVE ("Week", "--time=3", "late/bo.c");
  g_assert_cmpstr (SAVE ("Week", "late/bo.c")->err, ==, "");
  assert_rows (fixture->path, "SELECT points, n_tests FROM students", "1|2\n1|2");
}

static void
test_two_writers (Fixture *fixture)
{
  g_autoptr (GPtrArray) summaries = NULL;
  g_autoptr (UcAssignment) ours = NULL;

  write_tests ();
  g_free (write_solver ("ann.c", "NONE"));
  g_free (write_solver ("../late/bo.c", "NONE"));
  SAVE ("Week", "--tests=tests", "class");
  summaries = uc_archive_list_assignments (fixture->archive, NULL);
  ours = uc_archive_load_assignment (
    fixture->archive, ((const UcAssignmentSummary *) summaries->pdata[0])->uuid, NULL);
  SAVE ("Week", "--contest", "late/bo.c");
  g_assert_true (uc_archive_store_assignment (fixture->archive, ours, ours, NULL));
  assert_matches (ON_ARCHIVE ("grades", "Week")->out, "^AC  100  ann\n- +bo  Not Finished\n$");
  assert_sound (fixture);
}

static void
test_crash (Fixture *fixture)
{
  g_autoptr (GSubprocess) judge = NULL;

  write_tests ();
  g_free (write_solver ("ann.c", "NONE"));
  g_free (write_solver ("bo.c", "BACKTRACKS"));
  g_free (write_program ("cy.c", "int main (void) { for (;;); }"));
  judge =
    spawn_cli (ARGUMENTS ("judge", has_sandbox () ? "--memory=64" : "--no-sandbox", "--archive",
                          fixture->path, "--save=Week", "--time=60", "--tests=tests", "class"),
               NULL);
  wait_until (query_number (fixture->path, "SELECT count(*) FROM students WHERE verdict = 'AC'") >
              0);
  g_subprocess_force_exit (judge);
  g_subprocess_wait (judge, NULL, NULL);
  assert_matches (ON_ARCHIVE ("grades", "Week")->out,
                  "(?m)^AC  100  (ann|bo)(.*\n)+- +cy  Not Finished\n");
  assert_sound (fixture);
}

static void
test_usage (Fixture *fixture)
{
  g_assert_cmpint (ON_ARCHIVE ("grades", "--notes", "notes")->status, ==, 2);
  g_assert_cmpint (ON_ARCHIVE ("grades", "--json", "--csv")->status, ==, 2);
  g_assert_cmpint (ON_ARCHIVE ("judge", "--save", "", "class")->status, ==, 2);
  assert_matches (ON_ARCHIVE ("grades", "\033[2J")->err, "no assignment called “\\\\u001b\\[2J”");
  g_assert_cmpint (CLI ("grades", "--archive", "missing")->status, ==, 1);
  g_assert_null (strstr (list_scratch (), "missing"));
}

static void
test_backup_and_merge (Fixture *fixture)
{
  g_autofree char *other = scratch_path ("other");
  g_autofree char *grades = NULL;

  copy_sample ("other");
  grades = read_grades ("other", "Week 2");
  CLI ("backup", "--archive", "other", "backup");
  assert_same_grades ("backup", "Week 2", grades);

  assert_matches (ON_ARCHIVE ("import", "other")->err, "2 assignments");
  assert_same_grades (fixture->path, "Week 2", grades);
  ON_ARCHIVE ("import", "backup");
  assert_rows (fixture->path, "SELECT name FROM assignments", "Week 1\nWeek 2");

  query (other, "UPDATE students SET comment = 'Newer' WHERE comment LIKE '<b>%'");
  ON_ARCHIVE ("import", "other");
  ON_ARCHIVE ("import", "other");
  assert_rows (fixture->path, "SELECT name FROM assignments",
               "Week 1\nWeek 2\nWeek 2 (other version)");
  assert_same_grades (fixture->path, "Week 2", grades);
  assert_matches (ON_ARCHIVE ("grades", "--json", "Week 2 (other version)")->out,
                  "\"comment\":\"Newer\"");
  assert_sound (fixture);
}

static void
test_damage (void)
{
  static const char *const damages[][3] = {
    { "UPDATE students SET record = substr(record, 1, 99) WHERE name = 'bo'", "Week 2",
      "\nWA .* 张三" },
    { "UPDATE test_sets SET record = zeroblob(9)", "Week 2", "\nAC  100  bo" },
    { "UPDATE assignments SET rules = x'00'", "Week 2", "\nAC  100  bo" },
    { "DELETE FROM assignments WHERE id = 2", "Recovered assignment 2", "\nAC  100  bo" },
  };
  g_autofree char *path = scratch_path ("damaged");
  g_autofree char *recovered = scratch_path ("recovered");

  for (gsize i = 0; i < G_N_ELEMENTS (damages); i++) {
    copy_sample ("damaged");
    query (path, damages[i][0]);
    g_assert_cmpint (CLI ("verify", "--archive", path)->status, ==, 1);
    g_assert_cmpint (CLI ("grades", "--archive", path, "Week 2")->status, ==, 1);
    g_assert_cmpint (CLI ("recover", "--archive", path, "-o", recovered)->status, ==, 1);
    assert_file_is_sound (recovered);
    assert_matches (CLI ("grades", "--archive", recovered, damages[i][1])->out, damages[i][2]);
    assert_matches (CLI ("grades", "--archive", recovered, "--json", damages[i][1])->out,
                    "<b>Clear</b>");
    g_assert_no_errno (g_unlink (recovered));
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/grades/weeks", test_weeks);
  add_archive_test ("/grades/updating", test_updating);
  add_archive_test ("/grades/two-writers", test_two_writers);
  add_archive_test ("/grades/crash", test_crash);
  add_archive_test ("/grades/usage", test_usage);
  add_archive_test ("/grades/backup-and-merge", test_backup_and_merge);
  g_test_add_func ("/grades/damage", test_damage);
  return g_test_run ();
}
