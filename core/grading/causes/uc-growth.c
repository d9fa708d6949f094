#include "uc-growth.h"

#include "uc-fitting.h"
#include "uc-small-dungeons.h"

#include <glib/gi18n-lib.h>

enum { N_SIDES = 18 };

/* From 6 on, each has about twice the cells of the one before. */
static const int cubes[N_SIDES] = { 3,  4,  5,  6,  8,  10, 12, 15,  19,
                                    24, 30, 38, 48, 60, 76, 96, 120, 128 };
static const int squares[N_SIDES] = { 3,  4,  6,   8,   11,  14,  20,  28,  40,
                                      56, 80, 112, 160, 224, 320, 448, 640, 1024 };

enum {
  CLEAR_MS = 80,          /* A time that stands out from the noise, in C. */
  MAX_SMALL_CELLS = 1728, /* No search that enters each cell once fills the memory with so few. */
  N_REPEATS = 50,
  N_SNAKES = 8,
};

/* Runs on ever larger dungeons, up to the first that fails or takes a clear time. */
typedef struct {
  int n_runs;
  UcSize size;        /* Of the last. */
  gint64 ms[N_SIDES]; /* Beyond what starting takes. */
  UcAttempt *last;
} Ladder;

/* Open, with E walled in or in the far corner, so that any search must go everywhere. */
static UcDungeon *
make_hall (const UcProblem *problem, UcSize size)
{
  return uc_make_hall (size, (UcCell){ 0 }, uc_size_get_corner (size, UC_EXIT),
                       problem->trapped != NULL);
}

static UcDungeon *
make_snake (const UcProblem *problem, UcSize size)
{
  return uc_fit_snake (problem, size, 0);
}

static gint64
get_clear_ms (const UcExaminer *examiner)
{
  return CLEAR_MS * examiner->submission->language->time_factor;
}

static Ladder
climb (const UcExaminer *examiner, UcDungeon *(*make) (const UcProblem *problem, UcSize size),
       gint64 start_ms)
{
  const UcProblem *problem = examiner->problem;
  Ladder ladder = { 0 };

  do {
    const int side = (problem->has_levels ? cubes : squares)[ladder.n_runs];

    g_clear_pointer (&ladder.last, uc_attempt_unref);
    ladder.size = uc_fit_size (problem, uc_problem_make_size (problem, side));
    ladder.last = uc_examine_one (examiner, make (problem, ladder.size), UC_AS_JUDGED);
    ladder.ms[ladder.n_runs++] = MAX (ladder.last->cpu_ms - start_ms, 0);
  } while (ladder.size.rows < problem->sides.most && ladder.last->ending == NULL &&
           ladder.ms[ladder.n_runs - 1] < get_clear_ms (examiner));
  return ladder;
}

/* Four times the cells take over eight times as long. A run that was ended shows no growth: it may
 * have hung. */
static gboolean
grows_fast (const UcExaminer *examiner, const Ladder *ladder)
{
  const int top = ladder->n_runs - 1 - (ladder->last->ending != NULL);

  return top >= 2 && ladder->ms[top] >= get_clear_ms (examiner) / 2 &&
         ladder->ms[top] > 8 * ladder->ms[top - 2];
}

/* The mean time of several, since one is too quick to measure. Negative if it does not get through.
 */
static double
time_snake (const UcExaminer *examiner, int side, gint64 start_ms, int *length)
{
  const int count = MIN (N_SNAKES, examiner->problem->most_cases);
  g_autoptr (UcDungeon) snake =
    make_snake (examiner->problem, uc_problem_make_size (examiner->problem, side));
  g_autoptr (GPtrArray) snakes = uc_dungeon_array_new ();
  g_autoptr (UcAttempt) attempt = NULL;

  for (int i = 0; i < count; i++)
    g_ptr_array_add (snakes, uc_dungeon_ref (snake));
  attempt = uc_examine (examiner, snakes, UC_AS_JUDGED);
  *length = attempt->test->minutes[0];
  return attempt->ending == NULL ? (double) MAX (attempt->cpu_ms - start_ms, 1) / count : -1;
}

/* The snake's time is scaled up to the hall as if it grew with the square of the cells. A hall also
 * has three times the neighbours. */
static gboolean
needs_many_routes (const UcExaminer *examiner, const Ladder *halls, gint64 start_ms)
{
  const int n_cells = uc_size_count_cells (halls->size);
  const double hall_ms = (double) halls->ms[halls->n_runs - 1];
  int length;
  /* A long snake may be too deep for recursion, and a small hall needs none. */
  const double snake_ms = time_snake (examiner, 2 * halls->size.rows, start_ms, &length);
  const double scale = MAX (1, (double) n_cells / length);

  if (snake_ms < 0)
    return FALSE;
  if (halls->last->verdict == UC_VERDICT_MLE)
    return n_cells <= MAX_SMALL_CELLS;
  return (halls->last->ending == NULL ||
          (halls->last->verdict == UC_VERDICT_TLE && n_cells <= MAX_SMALL_CELLS)) &&
         hall_ms >= (double) get_clear_ms (examiner) && hall_ms > 10 * scale * scale * snake_ms;
}

static gboolean
explain_cost_of_each (UcReason *reason, const UcExaminer *examiner, gint64 start_ms)
{
  const GPtrArray *small = uc_small_dungeons_get (examiner->problem);
  g_autoptr (UcAttempt) many = uc_examine_some (
    examiner, small, 0, MIN (MIN (N_REPEATS, (int) small->len), examiner->problem->most_cases),
    (UcRunOptions){ start_ms + 2 * get_clear_ms (examiner) });

  return many->cpu_ms - start_ms >= get_clear_ms (examiner) &&
         uc_reason_add (reason, UC_CAUSE_NONE,
                        _ ("It is slow even on the tiniest dungeons, and a test has many. Look for "
                           "work that it repeats for each, such as clearing a huge array."));
}

gboolean
uc_explain_growth (UcReason *reason, const UcExaminer *examiner, UcAttempt **failure)
{
  const gboolean is_limit = uc_attempt_is_at_limit (*failure);
  g_autoptr (UcAttempt) start =
    uc_examine_one (examiner, uc_small_dungeon_new_row ("S#E"), UC_AS_JUDGED);

  if (start->ending != NULL)
    return FALSE;

  const Ladder halls = climb (examiner, make_hall, start->cpu_ms);
  g_autoptr (UcAttempt) hall = halls.last;

  if ((is_limit || uc_size_count_cells (halls.size) <= MAX_SMALL_CELLS) &&
      needs_many_routes (examiner, &halls, start->cpu_ms)) {
    if (is_limit && hall->ending != NULL)
      uc_attempt_assign (failure, hall);
    return uc_reason_add (reason, UC_CAUSE_REVISITS,
                          _ ("It goes through the same cells again and again: it is quick in one "
                             "long corridor, but not in an open room. Search breadth first with a "
                             "queue, and mark each cell as soon as it joins that queue."));
  }
  if ((*failure)->verdict != UC_VERDICT_TLE)
    return FALSE;

  const Ladder snakes =
    grows_fast (examiner, &halls) ? (Ladder){ 0 } : climb (examiner, make_snake, start->cpu_ms);
  g_autoptr (UcAttempt) snake = snakes.last;

  if (snake == NULL || grows_fast (examiner, &snakes))
    return uc_reason_add (reason, UC_CAUSE_SLOW,
                          _ ("Its time grows much faster than the dungeon. Look for a loop over "
                             "all cells, or over a long list, inside the search."));
  return explain_cost_of_each (reason, examiner, start->cpu_ms);
}

/* Room to walk, and no way out. If there must be one, it is too far for a walk that may turn back.
 */
static UcDungeon *
make_walk (const UcProblem *problem)
{
  return problem->trapped != NULL ? uc_small_dungeon_new_row ("S..#E")
                                  : make_snake (problem, uc_problem_make_size (problem, 9));
}

gboolean
uc_explain_circling (UcReason *reason, const UcExaminer *examiner)
{
  g_autoptr (UcAttempt) still =
    uc_examine_one (examiner, uc_small_dungeon_new_row ("S#E"), UC_AS_JUDGED);
  g_autoptr (UcAttempt) walking =
    uc_attempt_passes (still)
      ? uc_examine_one (examiner, make_walk (examiner->problem), UC_AS_JUDGED)
      : NULL;

  return walking != NULL && uc_attempt_is_at_limit (walking) &&
         uc_reason_add (reason, UC_CAUSE_REVISITS,
                        _ ("It walks back and forth between the same cells for ever. Mark each "
                           "cell that it has reached, and never enter a marked one."));
}
