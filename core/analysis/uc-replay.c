#include "uc-replay.h"

#include "uc-frontier.h"

/* 1 more than a cell's distance from S, or the negative of that from E. 0 if it was not visited. */
typedef gint32 Mark;

typedef struct {
  int n_visited; /* With all the layers before. */
  UcLevelSpan span;
} Layer;

struct UcReplay {
  UcSize size;
  UcMethod method;
  Mark *marks;
  GArray *layers; /* One for each step but that of the route. */
  gboolean has_met;
  UcCell meeting;
  int exit_level;
  UcRoute *route;
};

static Mark
make_mark (UcMarker side, int distance)
{
  return side == UC_START ? distance + 1 : -distance - 1;
}

static Mark *
locate (const UcReplay *self, UcCell cell)
{
  return &self->marks[uc_size_index_of (self->size, cell)];
}

static int
get_last_layer (const UcReplay *self)
{
  return (int) self->layers->len - 1;
}

/* The side and the depths of a moment follow from its step alone. */
static UcMoment
plan (UcMethod method, int step)
{
  if (method == UC_PLAIN)
    return (UcMoment){ .side = UC_START, .depths = { step, -1 } };
  return (UcMoment){ .side = step % 2 == 1 ? UC_START : UC_EXIT,
                     .depths = { (step + 1) / 2, step / 2 } };
}

static void
grow (UcReplay *self, const UcDungeon *dungeon, const GArray *frontier, GArray *next, Mark mark)
{
  const UcCell exit = uc_dungeon_get_marker (dungeon, UC_EXIT);

  for (guint i = 0; i < frontier->len; i++) {
    for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++) {
      const UcCell cell = uc_cell_move (uc_frontier_get (frontier, i), direction, 1);
      Mark *found = uc_dungeon_is_floor (dungeon, cell) ? locate (self, cell) : NULL;

      if (found == NULL)
        continue;
      if (*found == 0) {
        *found = mark;
        uc_frontier_add (next, cell);
      }
      self->has_met |=
        self->method == UC_PLAIN ? uc_cell_equal (cell, exit) : (*found > 0) != (mark > 0);
    }
  }
}

static void
add_layer (UcReplay *self, const GArray *cells, int n_visited)
{
  Layer layer = { n_visited, { UC_MAX_SIDE, -1 } };

  for (guint i = 0; i < cells->len; i++) {
    layer.span.lowest = MIN (layer.span.lowest, uc_frontier_get (cells, i).level);
    layer.span.highest = MAX (layer.span.highest, uc_frontier_get (cells, i).level);
  }
  g_array_append_val (self->layers, layer);
}

static gboolean
search (UcReplay *self, const UcDungeon *dungeon, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) from_start = uc_frontier_new ();
  g_autoptr (GArray) from_exit = uc_frontier_new ();
  g_autoptr (GArray) next = uc_frontier_new ();
  GArray **frontiers[UC_N_MARKERS] = { &from_start, &from_exit };
  const UcMarker last_side = self->method == UC_PLAIN ? UC_START : UC_EXIT;
  gboolean is_stuck = FALSE;
  int n_visited = 0;

  for (UcMarker side = UC_START; side <= last_side; side++, n_visited++) {
    *locate (self, uc_dungeon_get_marker (dungeon, side)) = make_mark (side, 0);
    uc_frontier_add (*frontiers[side], uc_dungeon_get_marker (dungeon, side));
  }
  add_layer (self, from_start, n_visited);

  for (int step = 1; !self->has_met && !is_stuck; step++) {
    const UcMoment moment = plan (self->method, step);

    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;
    grow (self, dungeon, *frontiers[moment.side], next,
          make_mark (moment.side, moment.depths[moment.side]));
    is_stuck = next->len == 0;
    n_visited += (int) next->len;
    add_layer (self, next, n_visited);
    uc_frontier_advance (frontiers[moment.side], &next);
  }
  return TRUE;
}

/* The last layers may touch in many cells, and every shortest route goes through one of them. */
static UcCell
find_meeting (const UcReplay *self)
{
  int moves_left = plan (self->method, get_last_layer (self)).depths[UC_START];
  UcRun run = uc_route_get_run (self->route, 0);

  for (guint i = 1; moves_left > run.length; i++) {
    moves_left -= run.length;
    run = uc_route_get_run (self->route, i);
  }
  return uc_cell_move (run.from, run.direction, moves_left);
}

UcReplay *
uc_replay_new (const UcDungeon *dungeon, const UcRoute *route, UcMethod method,
               GCancellable *cancellable, GError **error)
{
  g_autoptr (UcReplay) self = g_new0 (UcReplay, 1);

  self->route = uc_route_ref (route);
  self->size = uc_dungeon_get_size (dungeon);
  self->method = method;
  self->exit_level = uc_dungeon_get_marker (dungeon, UC_EXIT).level;
  self->layers = g_array_new (FALSE, FALSE, sizeof (Layer));
  self->marks = uc_allocate_for_cells (self->size, sizeof (Mark), error);
  if (self->marks == NULL || !search (self, dungeon, cancellable, error))
    return NULL;

  if (self->has_met)
    self->meeting = find_meeting (self);
  return g_steal_pointer (&self);
}

void
uc_replay_free (UcReplay *self)
{
  g_free (self->marks);
  g_array_unref (self->layers);
  uc_route_unref (self->route);
  g_free (self);
}

UcSize
uc_replay_get_size (const UcReplay *self)
{
  return self->size;
}

int
uc_replay_get_last_step (const UcReplay *self)
{
  return get_last_layer (self) + (self->has_met ? 1 : 0);
}

static UcLevelSpan
find_span (const UcReplay *self, UcMarker side, int depth)
{
  if (side == UC_EXIT && depth <= 0)
    return (UcLevelSpan){ self->exit_level, depth == 0 ? self->exit_level : -1 };
  if (self->method == UC_BIDIRECTIONAL && depth > 0)
    depth = side == UC_START ? 2 * depth - 1 : 2 * depth;
  return g_array_index (self->layers, Layer, depth).span;
}

UcMoment
uc_replay_get_moment (const UcReplay *self, int step)
{
  const int layer = MIN (step, get_last_layer (self));
  UcMoment moment = plan (self->method, layer);

  moment.n_visited = g_array_index (self->layers, Layer, layer).n_visited;
  for (UcMarker side = UC_START; side <= UC_EXIT; side++)
    moment.spans[side] = find_span (self, side, moment.depths[side]);
  if (step > layer)
    moment.phase = UC_PHASE_ROUTED;
  else if (layer == get_last_layer (self))
    moment.phase = self->has_met ? UC_PHASE_MET : UC_PHASE_TRAPPED;
  return moment;
}

gboolean
uc_replay_find_visit (const UcReplay *self, const UcMoment *moment, UcCell cell, UcVisit *visit)
{
  const Mark mark = *locate (self, cell);

  *visit = (UcVisit){ mark > 0 ? UC_START : UC_EXIT, ABS (mark) - 1 };
  return mark != 0 && visit->distance <= moment->depths[visit->side];
}

UcCell
uc_replay_get_meeting (const UcReplay *self)
{
  return self->meeting;
}

const UcRoute *
uc_replay_get_route (const UcReplay *self)
{
  return self->route;
}
