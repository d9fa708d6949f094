#include "uc-small-dungeons.h"

#include "uc-symptom.h"

enum {
  MAX_CELLS = 8,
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

static void
add_all (GPtrArray *dungeons, UcSize size, int n_rocks)
{
  const int n_cells = uc_size_count_cells (size);

  for (guint rocks = 0; rocks < 1U << n_cells; rocks++)
    for (int start = 0; start < n_cells && __builtin_popcount (rocks) == n_rocks; start++)
      for (int exit = 0; exit < n_cells; exit++)
        if (exit != start && (rocks & (1U << start | 1U << exit)) == 0)
          g_ptr_array_add (dungeons, make_dungeon (size, rocks, start, exit));
}

static gpointer
list_all (gpointer unused)
{
  GPtrArray *dungeons = uc_dungeon_array_new ();

  for (int n_cells = 2; n_cells <= MAX_CELLS; n_cells++)
    for (int n_rocks = 0; n_rocks <= n_cells - 2; n_rocks++)
      for (int levels = 1; levels <= n_cells; levels++)
        for (int rows = 1; rows <= n_cells; rows++)
          if (n_cells % (levels * rows) == 0)
            add_all (dungeons, (UcSize){ levels, rows, n_cells / (levels * rows) }, n_rocks);
  return dungeons;
}

const GPtrArray *
uc_small_dungeons_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, list_all, NULL);
}

/* NULL if it passes them under the real limits. */
static UcAttempt *
find_failure (const UcExaminer *examiner, int first, int end)
{
  const int begin = MAX (first, 0);
  g_autoptr (UcAttempt) attempt =
    uc_examine_some (examiner, uc_small_dungeons_get (), begin,
                     MIN (end, UC_N_SMALL_DUNGEONS) - begin, UC_AS_JUDGED);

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
    failure == NULL ? find_failure (examiner, wrong - 1, wrong + MAX_IN_A_ROW) : NULL;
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
  UcSmallCheck check = { 0 };
  gint64 left_ms = 1000 * UC_SMALL_CHECK_SECONDS;
  const gint64 deadline = g_get_monotonic_time () + G_TIME_SPAN_MINUTE; /* It may also sleep. */
  gint64 first_ms = 0;
  double each_ms = 0;
  int n_passes = 0; /* Since the last failure, or 0 if there has been none. */

  for (int count = 1; check.n_tried < UC_N_SMALL_DUNGEONS && check.failure == NULL && left_ms > 0 &&
                      g_get_monotonic_time () < deadline && *examiner->error == NULL;) {
    const int first = check.n_tried;
    g_autoptr (UcAttempt) batch = NULL;

    count = CLAMP ((int) MIN (count, (double) left_ms / MAX (each_ms, 0.001)), 1,
                   UC_N_SMALL_DUNGEONS - first);
    /* A close limit makes an endless loop quick to find. */
    batch = uc_examine_some (
      examiner, uc_small_dungeons_get (), first, count,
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
