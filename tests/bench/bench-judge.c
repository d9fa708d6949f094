#include "uc-class-reader.h"
#include "uc-class.h"
#include "uc-fixtures.h"
#include "uc-grader.h"
#include "uc-meter.h"
#include "uc-outsider.h"

enum { N_PROGRAMS = 30 };

typedef struct {
  int n_verdicts;
  double last_ms;
} Verdicts;

static void
on_graded (UcGrade *grade, gpointer data)
{
  Verdicts *verdicts = data;

  if (grade->state == UC_GRADE_CHECKING &&
      g_atomic_int_add (&verdicts->n_verdicts, 1) + 1 == N_PROGRAMS)
    verdicts->last_ms = now_ms ();
  uc_grade_unref (grade);
}

/* As the window judges. */
static double
time_verdicts (const char *class)
{
  const double start_ms = now_ms ();
  g_autoptr (UcClass) read =
    uc_class_read (ARGUMENTS (class), (UcClassOptions){ .stem = "dungeon" }, NULL, NULL);
  const GPtrArray *programs = read->programs;
  g_autoptr (GPtrArray) tests = uc_test_files_new_standard (uc_problem_get_default ());
  UcGrader *grader =
    uc_grader_new (tests, &(UcRules){ uc_problem_get_default (), 1, 64, .has_standard_set = TRUE },
                   (UcGraderPlan){ UC_GRADE_CHECKING });
  Verdicts verdicts = { 0 };

  for (guint i = 0; i < programs->len; i++)
    uc_grader_add (grader, programs->pdata[i], NULL, on_graded, &verdicts);
  uc_grader_free (grader);
  g_assert_cmpint (verdicts.n_verdicts, ==, N_PROGRAMS);
  return verdicts.last_ms - start_ms;
}

static double
time_command (const char *cli, const char *class)
{
  return run_measured (ARGUMENTS (cli, "judge", class), "/dev/null", "/dev/null").wall_ms;
}

int
main (void)
{
  const char *old_cli = g_getenv ("UNDERCROFT_CLI_2_0");
  g_autofree char *class = scratch_path ("class");
  g_autofree char *source = read_file (TEST_SOURCE_ROOT "/tests/programs/right.cpp");
  g_autoptr (GString) modern = g_string_new (source);
  double old;
  double whole;

  g_assert_nonnull (old_cli);
  /* Without that name, the first try compiles it. */
  g_string_replace (modern, "next", "neighbor", 0);
  for (int i = 0; i < N_PROGRAMS; i++) {
    g_autofree char *name = g_strdup_printf ("%d.cpp", i);

    g_free (write_program (name, modern->str));
  }
  old = time_command (old_cli, class);
  whole = time_command (TEST_CLI, class);
  report ("baseline: release 2.0 on 30 C++ programs", old, "ms", 0);
  report ("judging them with both checks", whole, "ms", 0);
  report ("that against the baseline", whole / old, "times", 2.5);
  report ("the window's last verdict, against the baseline", time_verdicts (class) / old, "times",
          1.15);
  return conclude_report ();
}
