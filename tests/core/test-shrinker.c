/* The shrinker, with programs that are functions. */

#include "uc-fixtures.h"
#include "uc-shrinker.h"

typedef struct {
  int n_runs;
  int passing_period;       /* It passes one run in so many, unless this is 0. */
  int least_rows;           /* With fewer, the crash counts as another mistake. */
  gboolean is_intermittent; /* As the shrinker found. */
} Program;

/* It crashes on any dungeon of three levels or more. */
static UcAttempt *
run_program (GPtrArray *dungeons, gpointer data)
{
  Program *program = data;
  g_autoptr (UcTestFile) test =
    uc_test_file_new (uc_problem_get_default (), "", dungeons, UC_SPACING_AFTER_LEVELS, NULL, NULL);
  g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);
  UcAttempt *result =
    uc_attempt_new (&(UcExecutionResult){ .output = nothing, .messages = (char *) "" }, test, NULL);

  result->verdict = UC_VERDICT_AC;
  result->number = 0;
  for (guint i = 0; i < dungeons->len; i++)
    if (uc_dungeon_get_size (dungeons->pdata[i]).levels >= 3 &&
        (program->passing_period == 0 || program->n_runs == 0 ||
         program->n_runs % program->passing_period != 0))
      result->verdict = UC_VERDICT_RE;
  program->n_runs++;
  return result;
}

static gboolean
is_alike (const UcAttempt *attempt, gpointer data)
{
  const GPtrArray *dungeons = attempt->test->dungeons;

  return uc_dungeon_get_size (dungeons->pdata[dungeons->len - 1]).rows >=
         ((const Program *) data)->least_rows;
}

static UcAttempt *
shrink (guint32 seed, Program *program, gint64 budget)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GPtrArray) dungeons = uc_dungeon_array_new ();
  g_autoptr (UcAttempt) failure = NULL;

  for (int i = 1; i <= 6; i++)
    g_ptr_array_add (dungeons, make_random_dungeon (random, (UcSize){ i, 9, 7 }, 30));
  failure = run_program (dungeons, program);
  return uc_shrink (failure, &(UcShrinking){ run_program, is_alike, program, budget },
                    &program->is_intermittent);
}

static void
test_smallest (void)
{
  for (guint32 seed = 0; seed < 30; seed++) {
    Program program = { .least_rows = seed % 2 == 0 ? 1 : 4 };
    g_autoptr (UcAttempt) result = shrink (seed, &program, G_TIME_SPAN_HOUR);
    const UcSize size = uc_dungeon_get_size (result->test->dungeons->pdata[0]);

    g_assert_false (program.is_intermittent);
    g_assert_cmpuint (result->test->dungeons->len, ==, 1);
    g_assert_cmpint (size.levels, ==, 3);
    g_assert_cmpint (size.rows, >=, program.least_rows);
    g_assert_cmpint (uc_size_count_cells (size), <=, 6 * program.least_rows);
  }
}

static void
test_intermittent (void)
{
  Program erratic = { .passing_period = 3 };
  Program mended = { .passing_period = 1 };
  g_autoptr (UcAttempt) sometimes = shrink (1, &erratic, G_TIME_SPAN_HOUR);

  g_assert_cmpint (sometimes->verdict, ==, UC_VERDICT_RE);
  g_assert_true (erratic.is_intermittent);
  g_assert_null (shrink (1, &mended, G_TIME_SPAN_HOUR));
  g_assert_true (mended.is_intermittent);
}

static void
test_no_time (void)
{
  g_autoptr (UcAttempt) result = shrink (1, &(Program){ 0 }, 0);

  g_assert_cmpuint (result->test->dungeons->len, ==, 6);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/shrinker/smallest", test_smallest);
  g_test_add_func ("/shrinker/intermittent", test_intermittent);
  g_test_add_func ("/shrinker/no-time", test_no_time);
  return g_test_run ();
}
