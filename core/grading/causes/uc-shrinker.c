/* Each step tries large changes before small ones, and keeps any after which the program fails with
 * the same mistake. Every change makes the input smaller or takes rock away, so the steps end. */

#include "uc-shrinker.h"

#include "uc-small-dungeons.h"

enum {
  N_AXES = 3,
  N_CONFIRMATIONS = 4,
  MAX_TRIED_ALONE = 30,
  MAX_REPLACED = 3,
  MAX_ROCKY_TRIALS = 64
};

typedef struct {
  const UcShrinking *shrinking;
  const UcProblem *problem;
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
  g_autoptr (GPtrArray) dungeons = uc_dungeon_array_new ();
  g_autoptr (GBytes) text = NULL;
  g_autoptr (UcAttempt) attempt = NULL;
  g_autofree char *hash = NULL;

  for (guint i = 0; i < present->len && has_time (self); i++)
    if ((i >= first && i < end) == keeps)
      g_ptr_array_add (dungeons, uc_dungeon_ref (present->pdata[i]));
    else if (i == first && other != NULL)
      g_ptr_array_add (dungeons, uc_dungeon_ref (other));
  if (!has_time (self) || dungeons->len == 0 || (other == NULL && dungeons->len == present->len))
    return FALSE;
  text = uc_write_input (self->problem, (UcSpacing){ 0 }, dungeons);
  hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, text);
  if (g_hash_table_contains (self->passed, hash))
    return FALSE;

  attempt = self->shrinking->run (dungeons, self->shrinking->data);
  if (attempt == NULL)
    self->deadline = 0;
  if (attempt == NULL || attempt->verdict != self->verdict ||
      !self->shrinking->is_alike (attempt, self->shrinking->data)) {
    g_hash_table_add (self->passed, g_steal_pointer (&hash));
    return FALSE;
  }
  self->number = attempt->number;
  g_ptr_array_add (self->failed, uc_test_file_ref (attempt->test));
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

/* Takes over @other, which may be NULL. It must keep the guarantees of the problem. */
static gboolean
try_dungeon (Shrinker *self, guint index, UcDungeon *other)
{
  g_autoptr (UcDungeon) owned = other;
  g_autofree char *objection =
    owned != NULL ? uc_problem_find_objection (self->problem, owned) : NULL;

  return owned != NULL && objection == NULL &&
         !uc_dungeon_equal (owned, get_dungeons (self)->pdata[index]) &&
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

  /* In a large dungeon, single rocks make it no easier to read. */
  for (int count = n_cells; count > 0 && count >= n_cells / MAX_ROCKY_TRIALS; count /= 2)
    for (int first = 0; first < n_cells && has_time (self); first += count)
      try_dungeon (self, index, clear (get_dungeons (self)->pdata[index], first, count));
}

/* Cutting keeps the places of S and E, which a smaller dungeon may need to have otherwise. */
static void
replace_with_tiny (Shrinker *self, guint index)
{
  const GPtrArray *small = uc_small_dungeons_get (self->problem);
  const int n_cells = uc_size_count_cells (uc_dungeon_get_size (get_dungeons (self)->pdata[index]));

  for (int i = 0; i < MIN (UC_N_TINY_DUNGEONS, (int) small->len) &&
                  uc_size_count_cells (uc_dungeon_get_size (small->pdata[i])) < n_cells;
       i++)
    if (try_dungeon (self, index, uc_dungeon_ref (small->pdata[i])))
      return;
}

/* Goes back through the failed inputs until one fails again. An input that was shrunk against a
 * limit lies just at that limit, so its passing does not show that the program is erratic. */
static UcAttempt *
confirm (const Shrinker *self, gboolean is_limit, gboolean *is_intermittent)
{
  const gint64 deadline = g_get_monotonic_time () + 3 * G_USEC_PER_SEC;
  UcAttempt *result = NULL;

  *is_intermittent = FALSE;
  for (int i = (int) self->failed->len - 1; i >= 0 && result == NULL;
       i = i > 0 && g_get_monotonic_time () > deadline ? 0 : i - 1)
    for (int run = 0; run < (is_limit ? 1 : N_CONFIRMATIONS); run++) {
      g_autoptr (UcAttempt) attempt = self->shrinking->run (
        ((UcTestFile *) self->failed->pdata[i])->dungeons, self->shrinking->data);

      if (attempt == NULL)
        return result;
      *is_intermittent |= uc_attempt_passes (attempt) && (!is_limit || i == 0);
      if (!uc_attempt_passes (attempt) && result == NULL)
        result = uc_attempt_ref (attempt);
    }
  return result;
}

UcAttempt *
uc_shrink (const UcAttempt *failure, const UcShrinking *shrinking, gboolean *is_intermittent)
{
  g_return_val_if_fail (!uc_attempt_passes (failure), NULL);

  g_autoptr (GPtrArray) failed =
    g_ptr_array_new_with_free_func ((GDestroyNotify) uc_test_file_unref);
  g_autoptr (GHashTable) passed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Shrinker self = { shrinking,        failure->test->problem,
                    failure->verdict, g_get_monotonic_time () + shrinking->budget,
                    failed,           passed,
                    failure->number };

  g_ptr_array_add (failed, uc_test_file_ref (failure->test));
  isolate (&self);
  for (guint n_before = 0; failed->len > n_before && has_time (&self);) {
    n_before = failed->len;
    drop_dungeons (&self);
    for (guint i = get_dungeons (&self)->len; i-- > 0;)
      cut_slices (&self, i);
    for (guint i = get_dungeons (&self)->len; i-- > 0;)
      clear_rocks (&self, i);
    for (guint i = get_dungeons (&self)->len;
         get_dungeons (&self)->len > 1 && get_dungeons (&self)->len <= MAX_REPLACED && i-- > 0;)
      replace_with_tiny (&self, i);
  }
  return confirm (&self, uc_attempt_is_at_limit (failure), is_intermittent);
}
