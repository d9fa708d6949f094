#include "uc-route.h"

#include "uc-solver.h"

typedef struct {
  guint16 level;
  guint16 row;
  guint16 column;
  guint16 length : 13;
  guint16 direction : 3;
} PackedRun;

struct UcRoute {
  UcSolution *solution;
  GArray *runs;      /* PackedRun */
  GPtrArray *levels; /* For each level, a GArray of indices into runs. */
};

static void
add_run (UcRoute *self, UcRun run)
{
  const PackedRun packed = { run.from.level, run.from.row, run.from.column, run.length,
                             run.direction };
  const int end_level = uc_run_get_end (run).level;

  for (int level = MIN (run.from.level, end_level); level <= MAX (run.from.level, end_level);
       level++)
    g_array_append_val (g_ptr_array_index (self->levels, level), self->runs->len);
  g_array_append_val (self->runs, packed);
}

UcRoute *
uc_route_new (const UcDungeon *dungeon, const UcSolution *solution)
{
  UcRoute *self = g_atomic_rc_box_new (UcRoute);
  gsize n_pieces;
  const guint8 *pieces = g_bytes_get_data (uc_solution_get_pieces (solution), &n_pieces);
  UcRun run = { .from = uc_dungeon_get_marker (dungeon, UC_START) };

  self->solution = uc_solution_ref (solution);
  self->runs = g_array_new (FALSE, FALSE, sizeof (PackedRun));
  self->levels = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  for (int level = 0; level < uc_dungeon_get_size (dungeon).levels; level++)
    g_ptr_array_add (self->levels, g_array_new (FALSE, FALSE, sizeof (guint)));

  for (gsize i = 0; i < n_pieces; i++) {
    run.direction = uc_piece_get_direction (pieces[i]);
    run.length += uc_piece_get_length (pieces[i]);
    if (i + 1 == n_pieces || uc_piece_get_direction (pieces[i + 1]) != run.direction) {
      add_run (self, run);
      run = (UcRun){ .from = uc_run_get_end (run) };
    }
  }
  return self;
}

UcRoute *
uc_route_find (const UcDungeon *dungeon, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcSolution) solution = uc_solve (dungeon, cancellable, error);

  return solution != NULL ? uc_route_new (dungeon, solution) : NULL;
}

UcRoute *
uc_route_ref (const UcRoute *self)
{
  return g_atomic_rc_box_acquire ((UcRoute *) self);
}

static void
route_clear (gpointer data)
{
  const UcRoute *self = data;

  uc_solution_unref (self->solution);
  g_array_unref (self->runs);
  g_ptr_array_unref (self->levels);
}

void
uc_route_unref (UcRoute *self)
{
  g_atomic_rc_box_release_full (self, route_clear);
}

const UcSolution *
uc_route_get_solution (const UcRoute *self)
{
  return self->solution;
}

guint
uc_route_count_runs (const UcRoute *self)
{
  return self->runs->len;
}

UcRun
uc_route_get_run (const UcRoute *self, guint index)
{
  g_return_val_if_fail (index < uc_route_count_runs (self), (UcRun){ 0 });

  const PackedRun run = g_array_index (self->runs, PackedRun, index);

  return (UcRun){ { run.level, run.row, run.column }, run.direction, run.length };
}

const guint *
uc_route_list_runs_on (const UcRoute *self, int level, guint *n_runs)
{
  const GArray *indices = (guint) level < self->levels->len ? self->levels->pdata[level] : NULL;

  *n_runs = indices != NULL ? indices->len : 0;
  return indices != NULL ? (const guint *) indices->data : NULL;
}

static gboolean
run_visits (UcRun run, UcCell cell)
{
  const int distance = uc_cell_measure_distance (run.from, cell);

  return distance <= run.length &&
         uc_cell_equal (uc_cell_move (run.from, run.direction, distance), cell);
}

gboolean
uc_route_visits (const UcRoute *self, UcCell cell)
{
  guint n_runs;
  const guint *indices = uc_route_list_runs_on (self, cell.level, &n_runs);

  for (guint i = 0; i < n_runs; i++)
    if (run_visits (uc_route_get_run (self, indices[i]), cell))
      return TRUE;
  return FALSE;
}

gboolean
uc_route_follow (const UcRoute *self, UcCell cell, UcCell *destination)
{
  guint n_runs;
  const guint *indices = uc_route_list_runs_on (self, cell.level, &n_runs);

  for (guint i = 0; i < n_runs; i++) {
    const UcRun run = uc_route_get_run (self, indices[i]);

    if (uc_direction_is_vertical (run.direction) && run_visits (run, cell)) {
      *destination = uc_cell_equal (cell, uc_run_get_end (run)) ? run.from : uc_run_get_end (run);
      return TRUE;
    }
  }
  return FALSE;
}
