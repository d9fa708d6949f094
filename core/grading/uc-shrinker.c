/* Each step tries large changes before small ones, and keeps any after which the program fails with
 * the same verdict. Every change makes the input smaller or takes rock away, so the steps end. */

#include "uc-shrinker.h"

#include <glib/gi18n-lib.h>

enum { N_AXES = 3, N_CONFIRMATIONS = 4, MAX_TRIED_ALONE = 30 };

typedef struct {
  UcAttemptFunc func;
  gpointer user_data;
  UcVerdict verdict;
  gint64 deadline;
  GPtrArray *failed;  /* UcTestFile, each smaller than the one before. */
  GHashTable *passed; /* The hashes of inputs. */
  int number;         /* Of the dungeon that the last failure was at, or 0. */
} Shrinker;

static GPtrArray *
get_dungeons (const Shrinker *self)
{
  return ((const UcTestFile *) self->failed->pdata[self->failed->len - 1])->dungeons;
}

static gboolean
has_time (const Shrinker *self)
{
  return g_get_monotonic_time () < self->deadline;
}

/* Tries the present dungeons with those from @first to before @end replaced by @other, which may be
 * NULL. With @keeps, it tries just those instead. */
static gboolean
try_change (Shrinker *self, guint first, guint end, gboolean keeps, const UcDungeon *other)
{
  const GPtrArray *present = get_dungeons (self);
  g_autoptr (GPtrArray) dungeons =
    g_ptr_array_new_with_free_func ((GDestroyNotify) uc_dungeon_unref);
  g_autoptr (UcTestFile) test = NULL;
  g_autoptr (UcAttempt) attempt = NULL;
  g_autofree char *hash = NULL;

  for (guint i = 0; i < present->len && has_time (self); i++)
    if ((i >= first && i < end) == keeps)
      g_ptr_array_add (dungeons, uc_dungeon_ref (present->pdata[i]));
    else if (i == first && other != NULL)
      g_ptr_array_add (dungeons, uc_dungeon_ref (other));
  if (!has_time (self) || dungeons->len == 0 || (other == NULL && dungeons->len == present->len))
    return FALSE;
  test = uc_test_file_new ("", dungeons, NULL, NULL);
  hash = test != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, test->input) : NULL;
  if (test == NULL || g_hash_table_contains (self->passed, hash))
    return FALSE;

  attempt = self->func (test, self->user_data);
  if (attempt == NULL)
    self->deadline = 0;
  if (attempt == NULL || attempt->verdict != self->verdict) {
    g_hash_table_add (self->passed, g_steal_pointer (&hash));
    return FALSE;
  }
  self->number = attempt->number;
  g_ptr_array_add (self->failed, g_steal_pointer (&test));
  return TRUE;
}

/* Most failures need only their own dungeon, or that and the one before. */
static void
isolate (Shrinker *self)
{
  const guint number = self->number;

  if (number > 0 && (try_change (self, number - 1, number, TRUE, NULL) ||
                     (number > 1 && try_change (self, number - 2, number, TRUE, NULL)) ||
                     try_change (self, 0, number, TRUE, NULL)))
    return;
  for (guint i = 0; number == 0 && i < MIN (get_dungeons (self)->len, MAX_TRIED_ALONE); i++)
    try_change (self, i, i + 1, TRUE, NULL);
}

static void
drop_dungeons (Shrinker *self)
{
  for (guint count = get_dungeons (self)->len / 2; count > 0; count /= 2)
    for (guint first = 0; first < get_dungeons (self)->len && has_time (self);)
      if (!try_change (self, first, first + count, FALSE, NULL))
        first += count;
}

static int *
pick_side (UcSize *size, int axis)
{
  return axis == 0 ? &size->levels : axis == 1 ? &size->rows : &size->columns;
}

static int *
pick_coordinate (UcCell *cell, int axis)
{
  return axis == 0 ? &cell->level : axis == 1 ? &cell->row : &cell->column;
}

/* Without @count levels, rows or columns from @first on. A marker in them moves to the slice after
 * them or, with @backwards, before. NULL if S and E would meet, or nothing is left. */
static UcDungeon *
cut (const UcDungeon *dungeon, int axis, int first, int count, gboolean backwards)
{
  UcSize size = uc_dungeon_get_size (dungeon);
  UcCell markers[UC_N_MARKERS];
  UcBuilder *builder;

  *pick_side (&size, axis) -= count;
  if (*pick_side (&size, axis) < MAX (first, 1))
    return NULL;
  for (int marker = 0; marker < UC_N_MARKERS; marker++) {
    int *place = pick_coordinate (&markers[marker], axis);

    markers[marker] = uc_dungeon_get_marker (dungeon, marker);
    if (*place >= first)
      *place = *place >= first + count ? *place - count : first - backwards;
    markers[marker] = uc_size_clamp (size, markers[marker]);
  }
  if (uc_cell_equal (markers[UC_START], markers[UC_EXIT]))
    return NULL;

  builder = uc_builder_new (size, UC_ROCK);
  for (int i = 0; i < uc_size_count_cells (size); i++) {
    UcCell source = uc_size_cell_at (size, i);

    *pick_coordinate (&source, axis) += *pick_coordinate (&source, axis) >= first ? count : 0;
    if (uc_dungeon_is_floor (dungeon, source))
      uc_builder_set_cell (builder, uc_size_cell_at (size, i), UC_FLOOR);
  }
  for (int marker = 0; marker < UC_N_MARKERS; marker++)
    uc_builder_set_marker (builder, marker, markers[marker]);
  return uc_builder_finish (builder);
}

/* Takes over @other, which may be NULL. */
static gboolean
try_dungeon (Shrinker *self, guint index, UcDungeon *other)
{
  g_autoptr (UcDungeon) owned = other;

  return owned != NULL && !uc_dungeon_equal (owned, get_dungeons (self)->pdata[index]) &&
         try_change (self, index, index + 1, FALSE, owned);
}

static int
measure_side (const Shrinker *self, guint index, int axis)
{
  UcSize size = uc_dungeon_get_size (get_dungeons (self)->pdata[index]);

  return *pick_side (&size, axis);
}

static void
cut_slices (Shrinker *self, guint index)
{
  for (int count = UC_MAX_SIDE / 2; count > 0; count /= 2)
    for (int axis = 0; axis < N_AXES; axis++)
      for (int first = measure_side (self, index, axis) - count; first > -count && has_time (self);
           first -= count)
        for (int backwards = 0; backwards < 2; backwards++)
          if (try_dungeon (
                self, index,
                cut (get_dungeons (self)->pdata[index], axis, MAX (first, 0), count, backwards)))
            break;
}

/* With floor in @count cells from @first on, in file order. */
static UcDungeon *
clear (const UcDungeon *dungeon, int first, int count)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  UcBuilder *builder = uc_builder_new_from (dungeon);

  for (int i = first; i < MIN (first + count, uc_size_count_cells (size)); i++)
    uc_builder_set_cell (builder, uc_size_cell_at (size, i), UC_FLOOR);
  return uc_builder_finish (builder);
}

static void
clear_rocks (Shrinker *self, guint index)
{
  const int n_cells = uc_size_count_cells (uc_dungeon_get_size (get_dungeons (self)->pdata[index]));

  for (int count = n_cells; count > 0; count /= 2)
    for (int first = 0; first < n_cells && has_time (self); first += count)
      try_dungeon (self, index, clear (get_dungeons (self)->pdata[index], first, count));
}

/* Goes back through the failed inputs until one fails again. An input that was shrunk against a
 * limit lies just at that limit, so its passing does not show that the program is erratic. */
static void
confirm (const Shrinker *self, UcCounterexample *result)
{
  const gint64 deadline = g_get_monotonic_time () + 3 * G_USEC_PER_SEC;
  const gboolean is_limit = self->verdict == UC_VERDICT_TLE || self->verdict == UC_VERDICT_MLE;

  for (int i = (int) self->failed->len - 1; i >= 0 && result->test == NULL;
       i = i > 0 && g_get_monotonic_time () > deadline ? 0 : i - 1)
    for (int run = 0; run < (is_limit ? 1 : N_CONFIRMATIONS); run++) {
      g_autoptr (UcAttempt) attempt = self->func (self->failed->pdata[i], self->user_data);

      if (attempt == NULL)
        return;
      result->is_intermittent |= attempt->verdict == UC_VERDICT_AC && (!is_limit || i == 0);
      if (attempt->verdict != UC_VERDICT_AC && result->test == NULL) {
        result->test = uc_test_file_ref (self->failed->pdata[i]);
        result->attempt = uc_attempt_ref (attempt);
      }
    }
}

UcCounterexample *
uc_shrink (const UcTestFile *test, const UcAttempt *failure, gint64 budget, UcAttemptFunc func,
           gpointer user_data)
{
  g_return_val_if_fail (failure->verdict != UC_VERDICT_AC, NULL);

  g_autoptr (GPtrArray) failed =
    g_ptr_array_new_with_free_func ((GDestroyNotify) uc_test_file_unref);
  g_autoptr (GHashTable) passed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Shrinker self = { func,   user_data, failure->verdict, g_get_monotonic_time () + budget,
                    failed, passed,    failure->number };
  UcCounterexample *result = g_atomic_rc_box_new0 (UcCounterexample);

  g_ptr_array_add (failed, uc_test_file_ref (test));
  isolate (&self);
  for (guint n_before = 0; failed->len > n_before && has_time (&self);) {
    n_before = failed->len;
    drop_dungeons (&self);
    for (guint i = get_dungeons (&self)->len; i-- > 0;)
      cut_slices (&self, i);
    for (guint i = get_dungeons (&self)->len; i-- > 0;)
      clear_rocks (&self, i);
  }
  confirm (&self, result);
  result->routes = g_ptr_array_new_with_free_func ((GDestroyNotify) uc_route_unref);
  for (guint i = 0; result->test != NULL && i < result->test->dungeons->len; i++)
    g_ptr_array_add (result->routes, uc_route_new (result->test->dungeons->pdata[i],
                                                   result->test->solutions->pdata[i]));
  /* Only a trial can tell that the failure needs the dungeons before it. */
  if (result->test != NULL && result->test->dungeons->len > 1 && !result->is_intermittent) {
    const guint last = result->test->dungeons->len - 1;

    self.deadline = G_MAXINT64;
    result->needs_another =
      !try_change (&self, last, last + 1, TRUE, NULL) && result->attempt->number != 1;
  }
  return result;
}

UcCounterexample *
uc_counterexample_ref (const UcCounterexample *self)
{
  return g_atomic_rc_box_acquire ((UcCounterexample *) self);
}

static void
counterexample_clear (gpointer data)
{
  UcCounterexample *self = data;

  g_clear_pointer (&self->test, uc_test_file_unref);
  g_clear_pointer (&self->attempt, uc_attempt_unref);
  g_ptr_array_unref (self->routes);
}

void
uc_counterexample_unref (UcCounterexample *self)
{
  g_atomic_rc_box_release_full (self, counterexample_clear);
}

char *
uc_counterexample_diagnose (const UcCounterexample *self)
{
  const char *kind = self->attempt != NULL ? uc_attempt_diagnose (self->attempt) : NULL;

  if (self->test == NULL)
    return g_strdup (_ ("The failure comes and goes, and did not happen again."));
  if (self->is_intermittent)
    return g_strjoin (" ", _ ("The failure comes and goes."), kind, NULL);
  if (self->needs_another)
    return g_strjoin (" ", _ ("It fails only after another dungeon."), kind, NULL);
  return g_strdup (kind != NULL ? kind : "");
}
