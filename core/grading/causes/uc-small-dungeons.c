#include "uc-small-dungeons.h"

#include "uc-fitting.h"
#include "uc-symptom.h"

enum {
  MAX_CELLS = 15, /* So many are needed for a detour between two corners. */
  MAX_COUNT = 50000,
  GROWTH = 16,
  MAX_TRIED_ALONE = 16,
  MAX_IN_A_ROW = 256,
  START_MS = 10, /* What a run costs beyond the program's own time. */
};

/* @rocks has a bit for each cell. */
static UcDungeon *
make_dungeon (UcSize size, guint rocks, int start, int exit)
{
  UcBuilder *builder = uc_builder_new (size, UC_FLOOR);

  for (int i = 0; rocks >> i != 0; i++)
    if (rocks >> i & 1U)
      uc_builder_set_cell (builder, uc_size_cell_at (size, i), UC_ROCK);
  uc_builder_set_marker (builder, UC_START, uc_size_cell_at (size, start));
  uc_builder_set_marker (builder, UC_EXIT, uc_size_cell_at (size, exit));
  return uc_builder_finish (builder);
}

UcDungeon *
uc_small_dungeon_new_row (const char *cells)
{
  guint rocks = 0;

  for (int i = 0; cells[i] != '\0'; i++)
    rocks |= (guint) (cells[i] == '#') << i;
  return make_dungeon ((UcSize){ 1, 1, (int) strlen (cells) }, rocks, (int) strcspn (cells, "S"),
                       (int) strcspn (cells, "E"));
}

/* Only where @problem may have each marker. */
static void
add_placings (GPtrArray *dungeons, const UcProblem *problem, UcSize size, guint rocks)
{
  const int last = uc_size_count_cells (size) - 1;

  for (int start = 0; start <= (uc_problem_fixes_marker (problem, UC_START) ? 0 : last); start++)
    for (int exit = uc_problem_fixes_marker (problem, UC_EXIT) ? last : 0; exit <= last; exit++) {
      g_autoptr (UcDungeon) dungeon = exit != start && (rocks & (1U << start | 1U << exit)) == 0
                                        ? make_dungeon (size, rocks, start, exit)
                                        : NULL;

      if (dungeon != NULL && uc_problem_allows (problem, dungeon))
        g_ptr_array_add (dungeons, g_steal_pointer (&dungeon));
    }
}

/* It stops early once there are too many. */
static void
add_all (GPtrArray *dungeons, const UcProblem *problem, int n_cells)
{
  for (int n_rocks = 0; n_rocks <= n_cells - 2; n_rocks++)
    for (int i = 0; i < n_cells * n_cells; i++) {
      UcSize size = { 1 + i / n_cells, 1 + i % n_cells };

      size.columns = n_cells / (size.levels * size.rows);
      if (uc_size_count_cells (size) != n_cells || !uc_problem_allows_size (problem, size))
        continue;
      for (guint rocks = 0; rocks < 1U << n_cells && dungeons->len <= MAX_COUNT; rocks++)
        if (__builtin_popcount (rocks) == n_rocks)
          add_placings (dungeons, problem, size, rocks);
    }
}

/* Where even the smallest size has too many, smaller dungeons are filled up to it. */
static GPtrArray *
list_all (const UcProblem *problem)
{
  const gboolean is_filled =
    uc_size_count_cells (uc_problem_make_size (problem, problem->sides.least)) > 8;
  GPtrArray *dungeons = uc_dungeon_array_new ();
  UcProblem loose = *problem;
  guint n_whole = 0;

  loose.sides.least = is_filled ? 1 : problem->sides.least;
  for (int n_cells = 2; n_cells <= (is_filled ? 6 : MAX_CELLS) && dungeons->len <= MAX_COUNT;
       n_cells++) {
    add_all (dungeons, &loose, n_cells);
    n_whole = dungeons->len <= MAX_COUNT ? dungeons->len : n_whole;
  }
  g_ptr_array_set_size (dungeons, (int) n_whole);
  for (guint i = 0; i < dungeons->len && is_filled; i++)
    dungeons->pdata[i] = uc_fit_dungeon (problem, dungeons->pdata[i]);
  return dungeons;
}

const GPtrArray *
uc_small_dungeons_get (const UcProblem *problem)
{
  static GMutex mutex;
  static GHashTable *lists;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  lists = lists != NULL ? lists : g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (lists, problem))
    g_hash_table_insert (lists, (gpointer) problem, list_all (problem));
  return g_hash_table_lookup (lists, problem);
}

/* NULL if it passes them under the real limits. Of too many for one run, it takes the last. */
static UcAttempt *
find_failure (const UcExaminer *examiner, int first, int end)
{
  const GPtrArray *small = uc_small_dungeons_get (examiner->problem);
  const int stop = MIN (end, (int) small->len);
  const int begin = MAX (MAX (first, 0), stop - examiner->problem->most_cases);
  g_autoptr (UcAttempt) attempt =
    uc_examine_some (examiner, small, begin, stop - begin, UC_AS_JUDGED);

  /* Slowness adds up, and may be what took it over the limit. */
  return uc_attempt_passes (attempt) || (uc_attempt_is_at_limit (attempt) && end - begin > 2)
           ? NULL
           : g_steal_pointer (&attempt);
}

/* A dungeon that fails alone shows more than one that needs those before it. If a sample has one,
 * the first is looked for. */
static UcAttempt *
isolate_wrong_answer (const UcExaminer *examiner, int wrong)
{
  UcAttempt *failure = find_failure (examiner, wrong, wrong + 1);
  g_autoptr (UcAttempt) later =
    failure == NULL && examiner->problem->most_cases > 1
      ? find_failure (examiner, wrong - 1,
                      wrong + MIN (MAX_IN_A_ROW, examiner->problem->most_cases - 1))
      : NULL;
  g_autoptr (UcAnswers) answers = later != NULL ? uc_answers_new (later) : NULL;

  for (guint i = 0; later != NULL && failure == NULL && i < later->test->dungeons->len; i++) {
    if (uc_answers_get (answers, i) == later->test->minutes[i])
      continue;
    if (!uc_examiner_passes_alone (examiner, later->test->dungeons, i))
      for (int next = wrong; next < wrong + (int) i && failure == NULL; next++)
        failure = find_failure (examiner, next, next + 1);
    i += MAX_IN_A_ROW / MAX_TRIED_ALONE;
  }
  for (int count = 1; count <= MAX_IN_A_ROW && failure == NULL; count *= GROWTH)
    failure = find_failure (examiner, wrong - count, wrong + 1 + (count > 1));
  return failure;
}

/* Runs grow while it passes them. After a crash they halve, until one dungeon is left or the crash
 * turns out to need more of them than a test has. */
UcSmallCheck
uc_check_small_dungeons (const UcExaminer *examiner)
{
  const GPtrArray *small = uc_small_dungeons_get (examiner->problem);
  UcSmallCheck check = { 0 };
  gint64 left_ms = 1000 * UC_SMALL_CHECK_SECONDS;
  const gint64 deadline = g_get_monotonic_time () + G_TIME_SPAN_MINUTE; /* It may also sleep. */
  gint64 first_ms = 0;
  double each_ms = 0;
  int n_passes = 0; /* Since the last failure, or 0 if there has been none. */

  for (int count = 1; check.n_tried < (int) small->len && check.failure == NULL && left_ms > 0 &&
                      g_get_monotonic_time () < deadline && *examiner->error == NULL;) {
    const int first = check.n_tried;
    g_autoptr (UcAttempt) batch = NULL;

    count = CLAMP ((int) MIN (count, (double) left_ms / MAX (each_ms, 0.001)), 1,
                   MIN ((int) small->len - first, examiner->problem->most_cases));
    /* A close limit makes an endless loop quick to find. */
    batch = uc_examine_some (
      examiner, small, first, count,
      (UcRunOptions){ first > 0 ? 100 + 3 * MAX (first_ms, (gint64) (count * each_ms)) : 0 });
    left_ms -= batch->cpu_ms + START_MS;
    if (uc_attempt_passes (batch)) {
      first_ms = first == 0 ? batch->cpu_ms : first_ms;
      each_ms = (double) (batch->cpu_ms + 1) / count;
      check.n_tried += count;
      count *= n_passes == 0 ? GROWTH : ++n_passes > 3 ? 2 : 1;
      continue;
    }
    if (batch->verdict == UC_VERDICT_WA) {
      check.failure = isolate_wrong_answer (examiner, first + batch->number - 1);
      check.n_tried += batch->number - (check.failure != NULL);
      left_ms -= MAX_TRIED_ALONE * (first_ms + START_MS);
    } else if (count == 1) {
      check.failure = find_failure (examiner, first, first + 1);
      check.n_tried += check.failure == NULL;
    }
    count = MAX (count / 2, 1);
    n_passes = 1;
  }
  return check;
}
