#include "uc-frontier.h"
#include "uc-replay-private.h"

/* 1 more than a cell's distance from S, or the negative of that from E. 0 if it was not visited. */
typedef gint32 Mark;

/* A moment, less what follows from its place among the others. A maze has millions. */
typedef struct {
  int start_depth;
  int n_visited;
  UcLevelSpan spans[UC_N_MARKERS];
} Layer;

struct UcLayerSearch {
  Layer *layers; /* One for each step. */
  int room;
  Mark *marks; /* One for each cell. */
};

static Mark
make_mark (UcMarker side, int distance)
{
  return side == UC_START ? distance + 1 : -distance - 1;
}

static Mark *
locate_mark (const UcReplay *self, UcCell cell)
{
  return &self->by_layer->marks[uc_size_index_of (self->size, cell)];
}

static void
grow (UcReplay *self, const UcDungeon *dungeon, const GArray *frontier, GArray *next, Mark mark)
{
  const UcCell exit = uc_dungeon_get_marker (dungeon, UC_EXIT);

  for (guint i = 0; i < frontier->len; i++) {
    for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++) {
      const UcCell cell = uc_cell_move (uc_frontier_get (frontier, i), direction, 1);
      Mark *found = uc_dungeon_is_floor (dungeon, cell) ? locate_mark (self, cell) : NULL;

      if (found == NULL)
        continue;
      if (*found == 0) {
        *found = mark;
        uc_frontier_add (next, cell);
      }
      if (self->plan.method == UC_BIDIRECTIONAL
            ? (*found > 0) != (mark > 0)
            : self->shortest != NULL && uc_cell_equal (cell, exit))
        self->ending = UC_PHASE_MET;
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

static gboolean
add_layer (UcReplay *self, Layer layer, GError **error)
{
  UcLayerSearch *search = self->by_layer;

  if (search->layers == NULL || self->n_steps == search->room) {
    const int room = 64 + search->room + search->room / 2;
    Layer *layers = g_try_renew (Layer, search->layers, room);

    if (layers == NULL) {
      uc_set_out_of_memory (error, room * sizeof (Layer));
      return FALSE;
    }
    search->layers = layers;
    search->room = room;
  }
  search->layers[self->n_steps++] = layer;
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
    if (side == UC_START || self->plan.method == UC_BIDIRECTIONAL) {
      *locate_mark (self, uc_dungeon_get_marker (dungeon, side)) = make_mark (side, 0);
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
    side = uc_replay_choose_side (self, from_start->len, from_exit->len, side);
    grow (self, dungeon, *frontiers[side], next, make_mark (side, ++depths[side]));
    layer.start_depth = depths[UC_START];
    layer.n_visited += (int) next->len;
    layer.spans[side] = measure_span (next);
    if (!add_layer (self, layer, error))
      return FALSE;
    uc_frontier_advance (frontiers[side], &next);
  } while (self->ending != UC_PHASE_MET && (*frontiers[side])->len > 0);
  return TRUE;
}

/* The last layers may touch in many cells, and every shortest route goes through one of them. */
static UcCell
find_meeting (const UcReplay *self)
{
  int moves_left = self->by_layer->layers[self->n_steps - 1].start_depth;
  UcRun run = uc_route_get_run (self->route, 0);

  for (guint i = 1; moves_left > run.length; i++) {
    moves_left -= run.length;
    run = uc_route_get_run (self->route, i);
  }
  return uc_cell_move (run.from, run.direction, moves_left);
}

gboolean
uc_layer_search_record (UcReplay *replay, const UcDungeon *dungeon, GCancellable *cancellable,
                        GError **error)
{
  replay->by_layer = g_new0 (UcLayerSearch, 1);
  replay->by_layer->marks = uc_allocate_for_cells (replay->size, sizeof (Mark), error);
  replay->ending = UC_PHASE_TRAPPED;
  if (replay->by_layer->marks == NULL || !search (replay, dungeon, cancellable, error))
    return FALSE;
  if (replay->ending == UC_PHASE_MET) {
    replay->route = uc_route_ref (replay->shortest);
    replay->meeting = find_meeting (replay);
  }
  return TRUE;
}

void
uc_layer_search_free (UcLayerSearch *self)
{
  g_free (self->layers);
  g_free (self->marks);
  g_free (self);
}

void
uc_layer_search_describe (const UcReplay *replay, int step, UcMoment *moment)
{
  const Layer *layer = &replay->by_layer->layers[step];

  *moment = (UcMoment){
    .event = step == 0 ? UC_EVENT_BEGIN : UC_EVENT_GROW,
    .side = step == 0 || layer->start_depth > layer[-1].start_depth ? UC_START : UC_EXIT,
    .depths = { layer->start_depth,
                replay->plan.method == UC_BIDIRECTIONAL ? step - layer->start_depth : -1 },
    .n_visited = layer->n_visited,
    .n_entries = layer->n_visited,
    .spans = { layer->spans[UC_START], layer->spans[UC_EXIT] },
  };
}

gboolean
uc_layer_search_find_visit (const UcReplay *replay, const UcMoment *moment, UcCell cell,
                            UcVisit *visit)
{
  const Mark mark = *locate_mark (replay, cell);

  *visit = (UcVisit){ mark > 0 ? UC_START : UC_EXIT, ABS (mark) - 1, 1 };
  visit->is_waiting = visit->distance == moment->depths[visit->side];
  return mark != 0 && visit->distance <= moment->depths[visit->side];
}
