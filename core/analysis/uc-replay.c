#include "uc-replay.h"

#include "uc-frontier.h"

/* 1 more than a cell's distance from S, or the negative of that from E. 0 if it was not visited. */
typedef gint32 Mark;

/* A moment, less what follows from its place among the others. A maze has millions. */
typedef struct {
  int start_depth;
  int n_visited;
  UcLevelSpan spans[UC_N_MARKERS];
} Layer;

struct UcReplay {
  UcSize size;
  UcMethod method;
  Mark *marks;
  Layer *layers; /* One for each step but that of the route. */
  int n_layers;
  int room_for_layers;
  gboolean has_met;
  UcCell meeting;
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
  return self->n_layers - 1;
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

static UcLevelSpan
measure_span (const GArray *frontier)
{
  UcLevelSpan span = { UC_MAX_SIDE, -1 };

  for (guint i = 0; i < frontier->len; i++) {
    span.lowest = MIN (span.lowest, uc_frontier_get (frontier, i).level);
    span.highest = MAX (span.highest, uc_frontier_get (frontier, i).level);
  }
  return span;
}

static UcMarker
choose_side (UcMethod method, const GArray *from_start, const GArray *from_exit, UcMarker last)
{
  if (method == UC_PLAIN)
    return UC_START;
  if (from_start->len == from_exit->len)
    return uc_marker_get_other (last);
  return from_start->len < from_exit->len ? UC_START : UC_EXIT;
}

static gboolean
add_layer (UcReplay *self, Layer layer, GError **error)
{
  if (self->n_layers == self->room_for_layers) {
    const int room = 64 + self->n_layers + self->n_layers / 2;
    Layer *layers = g_try_renew (Layer, self->layers, room);

    if (layers == NULL) {
      uc_set_out_of_memory (error, room * sizeof (Layer));
      return FALSE;
    }
    self->layers = layers;
    self->room_for_layers = room;
  }
  self->layers[self->n_layers++] = layer;
  return TRUE;
}

static gboolean
search (UcReplay *self, const UcDungeon *dungeon, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) from_start = uc_frontier_new ();
  g_autoptr (GArray) from_exit = uc_frontier_new ();
  g_autoptr (GArray) next = uc_frontier_new ();
  GArray **frontiers[UC_N_MARKERS] = { &from_start, &from_exit };
  int depths[UC_N_MARKERS] = { 0 };
  Layer layer = { 0 };
  UcMarker side;

  for (side = UC_START; side <= UC_EXIT; side++) {
    if (side == UC_START || self->method == UC_BIDIRECTIONAL) {
      *locate (self, uc_dungeon_get_marker (dungeon, side)) = make_mark (side, 0);
      uc_frontier_add (*frontiers[side], uc_dungeon_get_marker (dungeon, side));
      layer.n_visited++;
    }
    layer.spans[side] = measure_span (*frontiers[side]);
  }
  if (!add_layer (self, layer, error))
    return FALSE;

  side = UC_EXIT;
  do {
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;
    side = choose_side (self->method, from_start, from_exit, side);
    grow (self, dungeon, *frontiers[side], next, make_mark (side, ++depths[side]));
    layer.start_depth = depths[UC_START];
    layer.n_visited += (int) next->len;
    layer.spans[side] = measure_span (next);
    if (!add_layer (self, layer, error))
      return FALSE;
    uc_frontier_advance (frontiers[side], &next);
  } while (!self->has_met && (*frontiers[side])->len > 0);
  return TRUE;
}

/* The last layers may touch in many cells, and every shortest route goes through one of them. */
static UcCell
find_meeting (const UcReplay *self)
{
  int moves_left = self->layers[get_last_layer (self)].start_depth;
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
  g_free (self->layers);
  uc_route_unref (self->route);
  g_free (self);
}

int
uc_replay_get_last_step (const UcReplay *self)
{
  return get_last_layer (self) + (self->has_met ? 1 : 0);
}

UcMoment
uc_replay_get_moment (const UcReplay *self, int step)
{
  g_return_val_if_fail (step >= 0, (UcMoment){ 0 });

  const int index = MIN (step, get_last_layer (self));
  const Layer *layer = &self->layers[index];
  UcMoment moment = {
    .side = index == 0 || layer->start_depth > layer[-1].start_depth ? UC_START : UC_EXIT,
    .depths = { layer->start_depth, self->method == UC_PLAIN ? -1 : index - layer->start_depth },
    .spans = { layer->spans[UC_START], layer->spans[UC_EXIT] },
    .n_visited = layer->n_visited,
  };

  if (step > index)
    moment.phase = UC_PHASE_ROUTED;
  else if (index == get_last_layer (self))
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
