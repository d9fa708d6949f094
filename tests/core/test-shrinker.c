/* The shrinker, with programs that are functions. */

#include "uc-fixtures.h"
#include "uc-shrinker.h"

typedef struct {
  int n_runs;
  int passing_period; /* It passes one run in so many, unless this is 0. */
} Program;

/* It crashes on any dungeon of three levels or more. */
static UcAttempt *
attempt (const UcTestFile *test, gpointer data)
{
  Program *program = data;
  UcAttempt *result = g_atomic_rc_box_new0 (UcAttempt);

  program->n_runs++;
  for (guint i = 0; i < test->dungeons->len; i++)
    if (uc_dungeon_get_size (test->dungeons->pdata[i]).levels >= 3 &&
        (program->passing_period == 0 || program->n_runs % program->passing_period != 0))
      result->verdict = UC_VERDICT_RE;
  return result;
}

static UcCounterexample *
shrink (guint32 seed, Program program, gint64 budget)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GPtrArray) dungeons =
    g_ptr_array_new_with_free_func ((GDestroyNotify) uc_dungeon_unref);
  g_autoptr (UcTestFile) test = NULL;

  for (int i = 1; i <= 6; i++)
    g_ptr_array_add (dungeons, make_random_dungeon (random, (UcSize){ i, 9, 7 }, 30));
  test = uc_test_file_new ("", dungeons, NULL, NULL);
  return uc_shrink (test, &(UcAttempt){ UC_VERDICT_RE }, budget, attempt, &program);
}

static void
test_smallest (void)
{
  for (guint32 seed = 0; seed < 30; seed++) {
    g_autoptr (UcCounterexample) result = shrink (seed, (Program){ 0 }, G_TIME_SPAN_HOUR);

    g_assert_false (result->is_intermittent);
    g_assert_cmpuint (result->test->dungeons->len, ==, 1);
    g_assert_cmpint (uc_size_count_cells (uc_dungeon_get_size (result->test->dungeons->pdata[0])),
                     <=, 6);
    g_assert_cmpint (uc_dungeon_get_size (result->test->dungeons->pdata[0]).levels, ==, 3);
  }
}

static void
test_intermittent (void)
{
  g_autoptr (UcCounterexample) sometimes =
    shrink (1, (Program){ .passing_period = 3 }, G_TIME_SPAN_HOUR);
  g_autoptr (UcCounterexample) never =
    shrink (1, (Program){ .passing_period = 1 }, G_TIME_SPAN_HOUR);
  g_autofree char *diagnosis = uc_counterexample_diagnose (sometimes);

  g_assert_cmpint (sometimes->attempt->verdict, ==, UC_VERDICT_RE);
  assert_matches (diagnosis, "comes and goes");
  g_assert_true (never->is_intermittent);
  g_assert_null (never->test);
}

static void
test_no_time (void)
{
  g_autoptr (UcCounterexample) result = shrink (1, (Program){ 0 }, 0);

  g_assert_cmpuint (result->test->dungeons->len, ==, 6);
  g_assert_false (result->needs_another);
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
