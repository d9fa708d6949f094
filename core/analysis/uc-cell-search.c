#include "uc-frontier.h"
#include "uc-replay-private.h"

/* A side's queue is the part of its order from the head to the tail. A stack needs neither: it is
 * the way back from its top. */
typedef struct {
  guint8 event;
  guint8 side;
  UcCellKey cell;
  guint heads[UC_N_MARKERS];
  guint tails[UC_N_MARKERS];
} Step;

typedef struct {
  int put_at;
  int taken_at; /* 0 if it never is. */
  UcDirection came_by;
} Stay;

struct UcCellSearch {
  GArray *steps;
  GArray *orders[UC_N_MARKERS]; /* The cells as each side visits them. */
  guint heads[UC_N_MARKERS];
  Stay *stays; /* For each cell. */
};

static Stay *
get_stay (const UcReplay *replay, UcCell cell)
{
  return &replay->by_cell->stays[uc_size_index_of (replay->size, cell)];
}

static int
get_distance (const UcReplay *replay, UcCell cell)
{
  return uc_mark_get_distance (*uc_replay_locate (replay, cell));
}

static UcCell
get_parent (const UcReplay *replay, UcCell cell)
{
  return uc_cell_move (cell, get_stay (replay, cell)->came_by, -1);
}

static void
add_step (UcReplay *replay, UcEvent event, UcMarker side, UcCell cell)
{
  const UcCellSearch *search = replay->by_cell;
  const Step step = { event,
                      side,
                      uc_cell_to_key (cell),
                      { search->heads[UC_START], search->heads[UC_EXIT] },
                      { search->orders[UC_START]->len, search->orders[UC_EXIT]->len } };

  g_array_append_val (search->steps, step);
  replay->n_steps++;
}

/* As part of the step that is added next. */
static void
put (UcReplay *replay, UcCell cell, UcMark mark, UcDirection came_by)
{
  *uc_replay_locate (replay, cell) = mark;
  *get_stay (replay, cell) = (Stay){ replay->n_steps, 0, came_by };
  uc_frontier_add (replay->by_cell->orders[uc_mark_get_side (mark)], cell);
}

static void
take (UcReplay *replay, UcMarker side, UcCell cell)
{
  get_stay (replay, cell)->taken_at = replay->n_steps;
  add_step (replay, UC_EVENT_TAKE, side, cell);
}

/* Puts in the first new neighbour of @cell, and gives it. FALSE if there is none. */
static gboolean
put_neighbor (UcReplay *replay, const UcDungeon *dungeon, UcCell cell, UcCell *next)
{
  const UcMark mark = *uc_replay_locate (replay, cell);

  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++) {
    *next = uc_cell_move (cell, direction, 1);
    if (uc_dungeon_is_floor (dungeon, *next) && *uc_replay_locate (replay, *next) == 0) {
      put (replay, *next, uc_mark_new (uc_mark_get_side (mark), uc_mark_get_distance (mark) + 1),
           direction);
      return TRUE;
    }
  }
  return FALSE;
}

/* Whether the search ends at @cell, and if so sets the meeting. */
static gboolean
meets (UcReplay *replay, const UcDungeon *dungeon, UcCell cell)
{
  const UcMark mark = *uc_replay_locate (replay, cell);

  replay->meeting = cell;
  if (replay->method != UC_BIDIRECTIONAL)
    return uc_cell_equal (cell, uc_dungeon_get_marker (dungeon, UC_EXIT));
  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++) {
    replay->meeting = uc_cell_move (cell, direction, 1);
    if (uc_dungeon_is_floor (dungeon, replay->meeting) &&
        (gint64) mark * *uc_replay_locate (replay, replay->meeting) < 0)
      return TRUE;
  }
  return FALSE;
}

static guint
count_queued (const UcCellSearch *search, UcMarker side)
{
  return search->orders[side]->len - search->heads[side];
}

/* Gives the last cell that it took. */
static UcCell
search_breadth (UcReplay *replay, const UcDungeon *dungeon)
{
  UcCellSearch *search = replay->by_cell;
  UcMarker side = UC_EXIT;
  UcCell cell = { 0 };
  UcCell next;

  do {
    side = uc_replay_choose_side (replay, count_queued (search, UC_START),
                                  count_queued (search, UC_EXIT), side);
    if (replay->method == UC_BIDIRECTIONAL)
      add_step (replay, UC_EVENT_CHOOSE, side,
                uc_frontier_get (search->orders[side], search->heads[side]));
    for (guint left = count_queued (search, side); left > 0; left--) {
      cell = uc_frontier_get (search->orders[side], search->heads[side]++);
      take (replay, side, cell);
      replay->has_met = meets (replay, dungeon, cell);
      if (replay->has_met)
        return cell;
      while (put_neighbor (replay, dungeon, cell, &next))
        continue;
      add_step (replay, UC_EVENT_PUT, side, cell);
    }
  } while (count_queued (search, side) > 0);
  return cell;
}

/* Gives the last top of its stack. */
static UcCell
search_depth (UcReplay *replay, const UcDungeon *dungeon)
{
  UcCell top = uc_dungeon_get_marker (dungeon, UC_START);
  UcCell next;

  while (!meets (replay, dungeon, top)) {
    if (put_neighbor (replay, dungeon, top, &next)) {
      top = next;
      add_step (replay, UC_EVENT_PUT, UC_START, top);
      continue;
    }
    take (replay, UC_START, top);
    if (get_distance (replay, top) == 0)
      return top;
    top = get_parent (replay, top);
  }
  replay->has_met = TRUE;
  return top;
}

/* The cells from the marker of its side to @cell. */
static GArray *
trace_back (const UcReplay *replay, UcCell cell)
{
  GArray *cells =
    g_array_set_size (g_array_new (FALSE, FALSE, sizeof (UcCell)), get_distance (replay, cell) + 1);

  for (guint i = cells->len; i-- > 0; cell = get_parent (replay, cell))
    g_array_index (cells, UcCell, i) = cell;
  return cells;
}

static UcDirection
find_direction (UcCell from, UcCell to)
{
  UcDirection direction = UC_NORTH;

  while (!uc_cell_equal (uc_cell_move (from, direction, 1), to))
    direction++;
  return direction;
}

/* From S to @last and the meeting, in either order, and on to E. */
static UcRoute *
trace_route (const UcReplay *replay, const UcDungeon *dungeon, UcCell last)
{
  const gboolean is_from_start = *uc_replay_locate (replay, last) > 0;
  g_autoptr (GArray) cells = trace_back (replay, is_from_start ? last : replay->meeting);
  g_autoptr (GArray) rest = trace_back (replay, is_from_start ? replay->meeting : last);
  g_autoptr (UcSolution) solution = NULL;
  guint8 *pieces;

  for (guint i = rest->len; replay->method == UC_BIDIRECTIONAL && i-- > 0;)
    g_array_append_val (cells, g_array_index (rest, UcCell, i));
  pieces = g_malloc (cells->len - 1);
  for (guint i = 1; i < cells->len; i++)
    pieces[i - 1] = uc_piece_new (
      find_direction (g_array_index (cells, UcCell, i - 1), g_array_index (cells, UcCell, i)), 1);
  solution = uc_solution_new_take ((int) cells->len - 1, g_bytes_new_take (pieces, cells->len - 1));
  return uc_route_new (dungeon, solution);
}

/* Within its limit it is too quick to need cancelling on the way. */
gboolean
uc_cell_search_record (UcReplay *replay, const UcDungeon *dungeon, GCancellable *cancellable,
                       GError **error)
{
  UcCellSearch *search = replay->by_cell = g_new0 (UcCellSearch, 1);
  const UcCell start = uc_dungeon_get_marker (dungeon, UC_START);
  UcCell last;

  *search = (UcCellSearch){ g_array_new (FALSE, FALSE, sizeof (Step)),
                            { uc_frontier_new (), uc_frontier_new () },
                            .stays = g_new0 (Stay, uc_size_count_cells (replay->size)) };
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  put (replay, start, uc_mark_new (UC_START, 0), UC_NORTH);
  if (replay->method == UC_BIDIRECTIONAL)
    put (replay, uc_dungeon_get_marker (dungeon, UC_EXIT), uc_mark_new (UC_EXIT, 0), UC_NORTH);
  add_step (replay, UC_EVENT_BEGIN, UC_START, start);
  last = (replay->method == UC_DEPTH_FIRST ? search_depth : search_breadth) (replay, dungeon);
  add_step (replay, UC_EVENT_END, uc_mark_get_side (*uc_replay_locate (replay, last)), last);

  if (replay->has_met)
    replay->route = replay->method == UC_BREADTH_FIRST ? uc_route_ref (replay->shortest)
                                                       : trace_route (replay, dungeon, last);
  return TRUE;
}

void
uc_cell_search_free (UcCellSearch *self)
{
  g_array_unref (self->steps);
  g_array_unref (self->orders[UC_START]);
  g_array_unref (self->orders[UC_EXIT]);
  g_free (self->stays);
  g_free (self);
}

void
uc_cell_search_describe (const UcReplay *replay, int step, UcMoment *moment)
{
  const Step *now = &g_array_index (replay->by_cell->steps, Step, step);

  *moment = (UcMoment){
    .event = now->event,
    .side = now->side,
    .depths = { -1, -1 },
    .n_visited = (int) (now->tails[UC_START] + now->tails[UC_EXIT]),
    .cell = uc_cell_from_key (now->cell),
    .n_put = (int) (now->tails[now->side] - (step > 0 ? now[-1].tails[now->side] : 0)),
  };
  moment->depths[now->side] = get_distance (replay, moment->cell);
  if (now->event == UC_EVENT_END && replay->has_met && replay->method == UC_BIDIRECTIONAL) {
    moment->depths[now->side]++;
    moment->depths[uc_marker_get_other (now->side)] = get_distance (replay, replay->meeting);
  }
}

gboolean
uc_cell_search_find_visit (const UcReplay *replay, int step, UcCell cell, gboolean *is_waiting)
{
  const Stay *stay = get_stay (replay, cell);

  *is_waiting = stay->taken_at == 0 || stay->taken_at > step;
  return stay->put_at <= step;
}

GArray *
uc_replay_list_waiting (const UcReplay *self, const UcMoment *moment, UcMarker side)
{
  g_return_val_if_fail (self->by_cell != NULL, NULL);

  const Step *step =
    &g_array_index (self->by_cell->steps, Step, MIN (moment->step, self->n_steps - 1));
  GArray *cells;

  if (self->method == UC_DEPTH_FIRST && side == UC_START) {
    const gboolean has_left = step->event == UC_EVENT_TAKE || moment->phase == UC_PHASE_TRAPPED;

    cells = trace_back (self, moment->cell);
    return g_array_set_size (cells, cells->len - has_left);
  }
  cells = g_array_new (FALSE, FALSE, sizeof (UcCell));
  for (guint i = step->heads[side]; i < step->tails[side]; i++) {
    const UcCell cell = uc_frontier_get (self->by_cell->orders[side], i);

    g_array_append_val (cells, cell);
  }
  return cells;
}
