/* Storeys of rooms on every other level, so that rock lies between them and only shafts lead
 * through. A storey is a grid of plots, each with a room or a mere junction, and corridors join
 * neighbouring plots. If that leaves the top level over, the east of the last storey moves up. */

#include "uc-carver.h"

enum {
  PLOT_SIDE = 6,
  PLOTS_PER_JUNCTION = 6,
  PLOTS_PER_LOOP = 8,
  PLOTS_PER_SHAFT = 12,
};

typedef struct {
  UcCarver *carver;
  UcSize plots; /* One level of them. */
  int level;
  int first_raised; /* The column from which the storey lies a level higher. */
  UcArea *rooms;    /* For each plot. */
} Storey;

/* A range of rows or columns. */
typedef struct {
  int first;
  int length;
} Span;

/* Where the plot with this index begins along a side. */
static int
find_plot_edge (int index, int n_plots, int side)
{
  return index * (side + 1) / n_plots;
}

/* The last line of a plot stays rock, as the wall to the next. */
static Span
place_span (UcCarver *carver, int index, int n_plots, int side, gboolean is_junction)
{
  const int first = find_plot_edge (index, n_plots, side);
  const int room = find_plot_edge (index + 1, n_plots, side) - 1 - first;
  const int least = MIN (3, room);
  const int length = is_junction ? 1 : least + uc_carver_draw_random (carver, room - least + 1);

  return (Span){ first + uc_carver_draw_random (carver, room - length + 1), length };
}

static void
carve_cell (const Storey *storey, UcCell cell)
{
  if (cell.column < storey->first_raised)
    uc_region_set (storey->carver->floor, (UcCell){ storey->level, cell.row, cell.column }, TRUE);
  /* The wall between the halves is open on both levels, which makes its doors stairs. */
  if (cell.column >= storey->first_raised - 1)
    uc_region_set (storey->carver->floor, (UcCell){ storey->level + 1, cell.row, cell.column },
                   TRUE);
}

static void
carve_area (const Storey *storey, UcArea area)
{
  for (int row = 0; row < area.rows; row++)
    for (int column = 0; column < area.columns; column++)
      carve_cell (storey, (UcCell){ 0, area.corner.row + row, area.corner.column + column });
}

static void
carve_corridor (const Storey *storey, UcCell from, UcCell to)
{
  const UcCell bend = { 0, from.row, to.column };

  carve_area (storey, uc_area_between (from, bend));
  carve_area (storey, uc_area_between (bend, to));
}

static UcCell
pick_cell (UcCarver *carver, UcArea room)
{
  const int row = room.corner.row + uc_carver_draw_random (carver, room.rows);

  return (UcCell){ 0, row, room.corner.column + uc_carver_draw_random (carver, room.columns) };
}

static UcCell
find_nearest (UcArea room, UcCell cell)
{
  return (UcCell){ 0, CLAMP (cell.row, room.corner.row, room.corner.row + room.rows - 1),
                   CLAMP (cell.column, room.corner.column, room.corner.column + room.columns - 1) };
}

static void
place_rooms (const Storey *storey)
{
  UcCarver *carver = storey->carver;
  const int n_plots = uc_size_count_cells (storey->plots);

  for (int i = 0; i < n_plots; i++) {
    const UcCell plot = uc_size_cell_at (storey->plots, i);
    const gboolean is_junction =
      i > 0 && i < n_plots - 1 && uc_carver_draw_random (carver, PLOTS_PER_JUNCTION) == 0;
    const Span rows =
      place_span (carver, plot.row, storey->plots.rows, carver->size.rows, is_junction);
    const Span columns =
      place_span (carver, plot.column, storey->plots.columns, carver->size.columns, is_junction);

    storey->rooms[i] = (UcArea){ { 0, rows.first, columns.first }, rows.length, columns.length };
    carve_area (storey, storey->rooms[i]);
  }
}

/* A room without the cells along its walls, if that leaves any. */
static UcArea
shrink (UcArea room)
{
  const int down = room.rows > 2 ? 1 : 0;
  const int across = room.columns > 2 ? 1 : 0;

  return (UcArea){ { 0, room.corner.row + down, room.corner.column + across },
                   room.rows - 2 * down,
                   room.columns - 2 * across };
}

/* Straight where the rooms face each other, and otherwise with one bend. Doors avoid corners. */
static void
join_rooms (const Storey *storey, int a, int b)
{
  const UcArea first = shrink (storey->rooms[a]);
  const UcCell to = find_nearest (shrink (storey->rooms[b]), pick_cell (storey->carver, first));

  carve_corridor (storey, find_nearest (first, to), to);
}

/* A random neighbour among those in @choices, or -1. */
static int
pick_neighbour (const Storey *storey, int index, const UcRegion *choices)
{
  const int first = uc_carver_draw_random (storey->carver, 4);

  for (int i = 0; i < 4; i++) {
    const UcCell plot = uc_cell_move (uc_size_cell_at (storey->plots, index), (first + i) % 4, 1);

    if (uc_region_contains (choices, plot))
      return uc_size_index_of (storey->plots, plot);
  }
  return -1;
}

/* A depth-first walk joins every plot, and on its way back it adds a loop here and there. */
static void
join_plots (const Storey *storey)
{
  const int n_plots = uc_size_count_cells (storey->plots);
  g_autoptr (UcRegion) waiting = uc_region_new (storey->plots);
  g_autoptr (UcRegion) finished = uc_region_new (storey->plots);
  g_autofree int *trail = g_new (int, n_plots);

  for (int i = 0; i < n_plots; i++)
    uc_region_set (waiting, uc_size_cell_at (storey->plots, i), TRUE);
  trail[0] = uc_carver_draw_random (storey->carver, n_plots);

  for (int depth = 0; depth >= 0;) {
    const int here = trail[depth];
    int next = pick_neighbour (storey, here, waiting);

    uc_region_set (waiting, uc_size_cell_at (storey->plots, here), FALSE);
    if (next >= 0) {
      trail[++depth] = next;
    } else {
      uc_region_set (finished, uc_size_cell_at (storey->plots, trail[depth--]), TRUE);
      if (uc_carver_draw_random (storey->carver, PLOTS_PER_LOOP) == 0)
        next = pick_neighbour (storey, here, finished);
    }
    if (next >= 0)
      join_rooms (storey, here, next);
  }
}

/* Opens the levels from @from to @to at one place of the plan. */
static void
carve_shaft (const UcCarver *carver, UcCell place, int from, int to)
{
  for (place.level = from; place.level <= to; place.level++)
    uc_region_set (carver->floor, place, TRUE);
}

static int
find_level (const Storey *storey, UcCell place)
{
  return storey->level + (place.column >= storey->first_raised ? 1 : 0);
}

static void
join_storeys (const Storey *storey, const UcArea *rooms_below)
{
  const int n_plots = uc_size_count_cells (storey->plots);

  for (int i = 0; i <= n_plots / PLOTS_PER_SHAFT; i++) {
    const int plot = uc_carver_draw_random (storey->carver, n_plots);
    const UcCell place =
      find_nearest (rooms_below[plot], pick_cell (storey->carver, storey->rooms[plot]));

    carve_shaft (storey->carver, place, storey->level - 1, find_level (storey, place));
    carve_corridor (storey, place, find_nearest (storey->rooms[plot], place));
  }
}

static int
count_plots (int side)
{
  return MAX (1, (side + PLOT_SIDE / 2) / PLOT_SIDE);
}

void
uc_carve_rooms (UcCarver *carver)
{
  const UcSize size = carver->size;
  const UcSize plots = { 1, count_plots (size.rows), count_plots (size.columns) };
  const int n_plots = uc_size_count_cells (plots);
  g_autofree UcArea *rooms = g_new0 (UcArea, 2 * n_plots);
  Storey storey = { carver, plots, .first_raised = G_MAXINT, .rooms = rooms };
  UcArea last;

  for (int level = 0; level < size.levels && !g_cancellable_is_cancelled (carver->cancellable);
       level += 2) {
    const UcArea *rooms_below = storey.rooms;

    storey.level = level;
    storey.rooms = rooms + level / 2 % 2 * n_plots;
    if (level == size.levels - 2 && plots.columns > 1)
      storey.first_raised = find_plot_edge (plots.columns / 2, plots.columns, size.columns);
    place_rooms (&storey);
    join_plots (&storey);
    if (level == 0)
      carver->markers[UC_START] = storey.rooms[0].corner;
    else
      join_storeys (&storey, rooms_below);
  }

  last = storey.rooms[n_plots - 1];
  carver->markers[UC_EXIT] = (UcCell){ size.levels - 1, last.corner.row + last.rows - 1,
                                       last.corner.column + last.columns - 1 };
}
