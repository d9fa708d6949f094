#include "uc-workloads.h"

#include "uc-atomic-file.h"
#include "uc-judge-writer.h"

#include <string.h>

typedef enum { ROCK, FLOOR, UNVISITED } Cell;

typedef struct {
  UcSize size;
  int n_cells;
  guint8 *cells; /* Cell */
  int *work;
  int start;
  int exit;
  GRand *random;
} Plan;

const char *const workload_shapes[] = { "empty",  "rock20", "rock35", "rock60", "door",
                                        "halves", "pocket", "maze",   "snake",  NULL };

static int
locate (const Plan *plan, int level, int row, int column)
{
  return uc_size_index_of (plan->size, (UcCell){ level, row, column });
}

/* The index of the cell @distance away, or -1 outside. */
static int
step (const Plan *plan, UcCell from, UcDirection direction, int distance)
{
  const UcCell cell = uc_cell_move (from, direction, distance);

  return uc_size_contains (plan->size, cell) ? uc_size_index_of (plan->size, cell) : -1;
}

/* Makes floor of the region around @first, and gives its size and its last cell. */
static int
flood (const Plan *plan, int first, int *last)
{
  int n_found = 1;

  plan->cells[first] = FLOOR;
  plan->work[0] = *last = first;
  for (int i = 0; i < n_found; i++) {
    const UcCell cell = uc_size_cell_at (plan->size, plan->work[i]);

    for (int direction = 0; direction < UC_N_DIRECTIONS; direction++) {
      const int next = step (plan, cell, direction, 1);

      if (next >= 0 && plan->cells[next] == UNVISITED) {
        plan->cells[next] = FLOOR;
        plan->work[n_found++] = next;
        *last = MAX (*last, next);
      }
    }
  }
  return n_found;
}

/* Random rock, with S and E at the two ends of the largest region. */
static void
scatter (Plan *plan, int percent)
{
  int largest = 1;

  for (int i = 0; i < plan->n_cells; i++)
    plan->cells[i] = g_rand_int (plan->random) % 100 < (guint) percent ? ROCK : UNVISITED;
  for (int first = 0, last = 0; first < plan->n_cells; first++) {
    const int n_found = plan->cells[first] == UNVISITED ? flood (plan, first, &last) : 0;

    if (n_found > largest) {
      largest = n_found;
      plan->start = first;
      plan->exit = last;
    }
  }
}

/* A depth-first maze on the even cells. */
static void
carve_maze (Plan *plan)
{
  const UcSize size = plan->size;
  int depth = 1;

  memset (plan->cells, ROCK, plan->n_cells);
  plan->cells[0] = FLOOR;
  plan->work[0] = 0;
  while (depth > 0) {
    const int here = plan->work[depth - 1];
    const UcCell cell = uc_size_cell_at (size, here);
    int choices[UC_N_DIRECTIONS];
    int n_choices = 0;

    for (int direction = 0; direction < UC_N_DIRECTIONS; direction++) {
      const int next = step (plan, cell, direction, 2);

      if (next >= 0 && plan->cells[next] == ROCK)
        choices[n_choices++] = next;
    }
    if (n_choices == 0) {
      depth--;
    } else {
      const int next = plan->work[depth++] = choices[g_rand_int_range (plan->random, 0, n_choices)];

      plan->cells[next] = plan->cells[(here + next) / 2] = FLOOR;
    }
  }
  plan->exit = locate (plan, (size.levels - 1) & ~1, (size.rows - 1) & ~1, (size.columns - 1) & ~1);
}

/* One corridor, to and fro through every other row of every other level. */
static void
carve_snake (Plan *plan)
{
  UcDirection heading = UC_SOUTH;
  UcCell cell = { 0 };

  memset (plan->cells, ROCK, plan->n_cells);
  for (;;) {
    const UcDirection onward = step (plan, cell, heading, 2) >= 0 ? heading : UC_UP;

    memset (plan->cells + locate (plan, cell.level, cell.row, 0), FLOOR, plan->size.columns);
    cell.column = plan->size.columns - 1 - cell.column;
    if (step (plan, cell, onward, 2) < 0)
      break;
    plan->cells[step (plan, cell, onward, 1)] = FLOOR;
    cell = uc_cell_move (cell, onward, 2);
    heading = onward == UC_UP ? uc_direction_reverse (heading) : heading;
  }
  plan->exit = uc_size_index_of (plan->size, cell);
}

/* E is walled in, far from S. */
static void
seal_pocket (Plan *plan)
{
  const UcCell exit = { plan->size.levels * 3 / 4, plan->size.rows * 3 / 4,
                        plan->size.columns * 3 / 4 };

  scatter (plan, 20);
  plan->exit = uc_size_index_of (plan->size, exit);
  for (int direction = 0; direction < UC_N_DIRECTIONS; direction++)
    if (step (plan, exit, direction, 1) >= 0)
      plan->cells[step (plan, exit, direction, 1)] = ROCK;
}

/* A wall down the middle. Its one door, if it has one, is in a corner far from S and E. */
static void
divide (Plan *plan, gboolean has_door)
{
  const UcSize size = plan->size;

  for (int i = size.columns / 2; i < plan->n_cells; i += size.columns)
    plan->cells[i] = ROCK;
  if (has_door) {
    plan->cells[size.columns / 2] = FLOOR;
    plan->start = locate (plan, size.levels / 2, size.rows / 2, size.columns / 4);
    plan->exit = locate (plan, size.levels / 2, size.rows / 2, size.columns * 3 / 4);
  }
}

UcDungeon *
make_workload (const char *shape, UcSize size, GRand *random)
{
  const int n_cells = uc_size_count_cells (size);
  g_autofree guint8 *cells = memset (g_malloc (n_cells), FLOOR, n_cells);
  g_autofree int *work = g_new (int, n_cells);
  Plan plan = { size, n_cells, cells, work, 0, n_cells - 1, random };
  UcBuilder *builder = uc_builder_new (size, UC_ROCK);

  if (g_str_has_prefix (shape, "rock"))
    scatter (&plan, (int) g_ascii_strtoll (shape + strlen ("rock"), NULL, 10));
  else if (g_str_equal (shape, "maze"))
    carve_maze (&plan);
  else if (g_str_equal (shape, "snake"))
    carve_snake (&plan);
  else if (g_str_equal (shape, "pocket"))
    seal_pocket (&plan);
  else if (!g_str_equal (shape, "empty"))
    divide (&plan, g_str_equal (shape, "door"));

  for (int line = 0; line < size.levels * size.rows; line++) {
    UcBits *bits = uc_builder_edit_row (builder, line / size.rows, line % size.rows);

    for (int column = 0; column < size.columns; column++)
      uc_bits_set (bits, column, cells[line * size.columns + column] == FLOOR);
  }
  uc_builder_set_marker (builder, UC_START, uc_size_cell_at (size, plan.start));
  uc_builder_set_marker (builder, UC_EXIT, uc_size_cell_at (size, plan.exit));
  return uc_builder_finish (builder);
}

void
write_workload (const char *path, const char *shape, UcSize size, int count)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (UcAtomicFile) output = uc_atomic_file_new (file, NULL, NULL);

  for (int i = 0; i < count; i++) {
    g_autoptr (UcDungeon) dungeon = make_workload (shape, size, random);

    g_assert_true (uc_write_dungeon (uc_atomic_file_get_stream (output), uc_problem_get_default (),
                                     dungeon, NULL, NULL));
  }
  g_assert_true (
    g_output_stream_printf (uc_atomic_file_get_stream (output), NULL, NULL, NULL, "0 0 0\n"));
  g_assert_true (uc_atomic_file_commit (output, NULL, NULL));
}
