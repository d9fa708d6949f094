/* The searches of uc-listing.c, which note each time that they enter a cell and leave it. The web
 * page has the same in search.js. */

#include "uc-frontier.h"
#include "uc-replay-private.h"

enum { NO_ENTRY = -1 };

/* One time that a cell joined a queue or the stack. */
typedef struct {
  UcCellKey cell;
  UcMarker side;
  int distance;
  int parent; /* The entry that it was reached from. */
  int put_at;
  int taken_at; /* 0 if it never is. */
} Entry;

/* A side's queue is the part of its line from the head to the tail. A stack needs neither: it is
 * the way back from its top. */
typedef struct {
  guint8 event;
  int entry;
  int n_visited;
  int heads[UC_N_MARKERS];
  int tails[UC_N_MARKERS];
} Step;

struct UcCellSearch {
  GArray *entries;
  GArray *steps;
  GArray *lines[UC_N_MARKERS]; /* The entries of each side. */
  GArray *records;             /* The entries of E by which backtracking found a better way. */
  int touched;                 /* The entry of the other side, where two sides met. */
  /* The entries by cell, and then by time. Those of cell i are from firsts[i] to firsts[i + 1]. */
  int *by_cell;
  int *firsts;
};

/* What only the recording needs. */
typedef struct {
  UcReplay *replay;
  UcCellSearch *search;
  const UcDungeon *dungeon;
  int *marks; /* For each marked cell, 1 more than the entry that marked it. */
  Step next;
} Recorder;

static Entry *
get_entry (const UcCellSearch *search, int entry)
{
  return &g_array_index (search->entries, Entry, entry);
}

static UcCell
get_cell (const UcCellSearch *search, int entry)
{
  return uc_cell_from_key (get_entry (search, entry)->cell);
}

static int *
locate_mark (const Recorder *self, UcCell cell)
{
  return &self->marks[uc_size_index_of (self->replay->size, cell)];
}

static void
mark (const Recorder *self, int entry)
{
  *locate_mark (self, get_cell (self->search, entry)) = entry + 1;
}

static gboolean
is_at_exit (const Recorder *self, int entry)
{
  return uc_cell_equal (get_cell (self->search, entry),
                        uc_dungeon_get_marker (self->dungeon, UC_EXIT));
}

static void
add_step (Recorder *self, UcEvent event, int entry)
{
  self->next.event = event;
  self->next.entry = entry;
  g_array_append_val (self->search->steps, self->next);
  self->replay->n_steps++;
}

static gboolean
may_go_on (const Recorder *self)
{
  return self->replay->n_steps <= UC_MAX_REPEATING_STEPS ||
         !uc_method_repeats (self->replay->plan.method);
}

static void
finish (Recorder *self, int entry, gboolean has_met)
{
  if (!may_go_on (self))
    return;
  self->replay->ending = has_met ? UC_PHASE_MET : UC_PHASE_TRAPPED;
  add_step (self, UC_EVENT_END, entry);
}

/* As part of the step that is added next. Gives the new entry. */
static int
put (Recorder *self, UcCell cell, UcMarker side, int parent)
{
  UcCellSearch *search = self->search;
  const int number = (int) search->entries->len;
  const Entry entry = { uc_cell_to_key (cell), side,
                        parent == NO_ENTRY ? 0 : get_entry (search, parent)->distance + 1, parent,
                        self->replay->n_steps };

  g_array_append_val (search->entries, entry);
  g_array_append_val (search->lines[side], number);
  self->next.tails[side]++;
  /* They are counts, until index_entries() sums them. */
  self->next.n_visited += search->firsts[uc_size_index_of (self->replay->size, cell)]++ == 0;
  if (self->replay->plan.method != UC_LATE_MARKING)
    mark (self, number);
  return number;
}

/* Puts in the next unmarked neighbour, from place *@tried of the order on. NO_ENTRY for none. */
static int
put_neighbor (Recorder *self, int entry, int *tried)
{
  while (*tried < UC_N_DIRECTIONS) {
    const UcCell next = uc_cell_move (get_cell (self->search, entry),
                                      self->replay->plan.order.directions[(*tried)++], 1);

    if (uc_dungeon_is_floor (self->dungeon, next) && *locate_mark (self, next) == 0)
      return put (self, next, get_entry (self->search, entry)->side, entry);
  }
  return NO_ENTRY;
}

static gboolean
touches_other_side (const Recorder *self, int entry)
{
  for (int i = 0; i < UC_N_DIRECTIONS; i++) {
    const UcCell next =
      uc_cell_move (get_cell (self->search, entry), self->replay->plan.order.directions[i], 1);
    const int other =
      uc_dungeon_is_floor (self->dungeon, next) ? *locate_mark (self, next) - 1 : NO_ENTRY;

    if (other != NO_ENTRY &&
        get_entry (self->search, other)->side != get_entry (self->search, entry)->side) {
      self->search->touched = other;
      return TRUE;
    }
  }
  return FALSE;
}

static int
count_queued (const Recorder *self, UcMarker side)
{
  return self->next.tails[side] - self->next.heads[side];
}

static int
get_head (const Recorder *self, UcMarker side)
{
  return g_array_index (self->search->lines[side], int, self->next.heads[side]);
}

static void
search_breadth (Recorder *self)
{
  const gboolean has_sides = self->replay->plan.method == UC_BIDIRECTIONAL;
  UcMarker side = UC_EXIT;
  int entry = 0;

  do {
    side = uc_replay_choose_side (self->replay, count_queued (self, UC_START),
                                  count_queued (self, UC_EXIT), side);
    if (has_sides)
      add_step (self, UC_EVENT_CHOOSE, get_head (self, side));
    for (int left = count_queued (self, side); left > 0 && may_go_on (self); left--) {
      entry = get_head (self, side);
      self->next.heads[side]++;
      get_entry (self->search, entry)->taken_at = self->replay->n_steps;
      mark (self, entry);
      add_step (self, UC_EVENT_TAKE, entry);
      if (has_sides ? touches_other_side (self, entry) : is_at_exit (self, entry)) {
        finish (self, entry, TRUE);
        return;
      }
      if (!may_go_on (self))
        return;
      for (int tried = 0; put_neighbor (self, entry, &tried) != NO_ENTRY;)
        continue;
      add_step (self, UC_EVENT_PUT, entry);
    }
  } while (count_queued (self, side) > 0 && may_go_on (self));
  finish (self, entry, FALSE);
}

static void
keep_fewest (Recorder *self, int entry)
{
  GArray *records = self->search->records;

  if (records->len == 0 ||
      get_entry (self->search, entry)->distance <
        get_entry (self->search, g_array_index (records, int, records->len - 1))->distance)
    g_array_append_val (records, entry);
  add_step (self, UC_EVENT_FIND, entry);
}

static void
search_depth (Recorder *self)
{
  const gboolean unmarks = self->replay->plan.method == UC_BACKTRACKING;
  const GArray *records = self->search->records;
  /* How many directions each cell on the stack has tried, by its depth. */
  g_autofree int *tried = g_new0 (int, uc_size_count_cells (self->replay->size));
  int top = 0;

  while (may_go_on (self)) {
    const int depth = get_entry (self->search, top)->distance;
    const gboolean is_out = is_at_exit (self, top);
    const int next = is_out ? NO_ENTRY : put_neighbor (self, top, &tried[depth]);

    if (next != NO_ENTRY) {
      tried[depth + 1] = 0;
      add_step (self, UC_EVENT_PUT, top = next);
      continue;
    }
    if (is_out && !unmarks) {
      finish (self, top, TRUE);
      return;
    }
    if (is_out)
      keep_fewest (self, top);
    if (!may_go_on (self))
      return;
    get_entry (self->search, top)->taken_at = self->replay->n_steps;
    if (depth == 0) {
      finish (self, records->len > 0 ? g_array_index (records, int, records->len - 1) : top,
              records->len > 0);
      return;
    }
    if (unmarks)
      *locate_mark (self, get_cell (self->search, top)) = 0;
    add_step (self, UC_EVENT_TAKE, top);
    top = get_entry (self->search, top)->parent;
  }
}

/* A counting sort. */
static void
index_entries (UcCellSearch *search, UcSize size)
{
  for (int i = 1; i <= uc_size_count_cells (size); i++)
    search->firsts[i] += search->firsts[i - 1];
  search->by_cell = g_new (int, search->entries->len);
  for (int entry = (int) search->entries->len; entry-- > 0;)
    search->by_cell[--search->firsts[uc_size_index_of (size, get_cell (search, entry))]] = entry;
}

/* The cells from the marker of its side to that of @entry, which may be NO_ENTRY. */
static GArray *
trace_back (const UcCellSearch *search, int entry)
{
  GArray *cells =
    g_array_set_size (g_array_new (FALSE, FALSE, sizeof (UcCell)),
                      entry != NO_ENTRY ? get_entry (search, entry)->distance + 1 : 0);

  for (guint i = cells->len; i-- > 0; entry = get_entry (search, entry)->parent)
    g_array_index (cells, UcCell, i) = get_cell (search, entry);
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

/* Through @last, and the entry that it touched if there are two sides. */
static UcRoute *
trace_route (const UcCellSearch *search, const UcDungeon *dungeon, int last)
{
  const gboolean is_from_start = get_entry (search, last)->side == UC_START;
  g_autoptr (GArray) cells = trace_back (search, is_from_start ? last : search->touched);
  g_autoptr (GArray) rest = trace_back (search, is_from_start ? search->touched : last);
  g_autoptr (UcSolution) solution = NULL;
  guint8 *pieces;

  for (guint i = rest->len; i-- > 0;)
    g_array_append_val (cells, g_array_index (rest, UcCell, i));
  pieces = g_malloc (cells->len - 1);
  for (guint i = 1; i < cells->len; i++)
    pieces[i - 1] = uc_piece_new (
      find_direction (g_array_index (cells, UcCell, i - 1), g_array_index (cells, UcCell, i)), 1);
  solution = uc_solution_new_take ((int) cells->len - 1, g_bytes_new_take (pieces, cells->len - 1));
  return uc_route_new (dungeon, solution);
}

/* Within its limits it is too quick to need cancelling on the way. */
gboolean
uc_cell_search_record (UcReplay *replay, const UcDungeon *dungeon, GCancellable *cancellable,
                       GError **error)
{
  UcCellSearch *search = replay->by_cell = g_new (UcCellSearch, 1);
  g_autofree int *marks = g_new0 (int, uc_size_count_cells (replay->size));
  Recorder recorder = { replay, search, dungeon, marks };

  *search = (UcCellSearch){
    .entries = g_array_new (FALSE, FALSE, sizeof (Entry)),
    .steps = g_array_new (FALSE, FALSE, sizeof (Step)),
    .lines = { g_array_new (FALSE, FALSE, sizeof (int)), g_array_new (FALSE, FALSE, sizeof (int)) },
    .records = g_array_new (FALSE, FALSE, sizeof (int)),
    .touched = NO_ENTRY,
    .firsts = g_new0 (int, uc_size_count_cells (replay->size) + 1),
  };
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  replay->ending = UC_PHASE_STOPPED;
  put (&recorder, uc_dungeon_get_marker (dungeon, UC_START), UC_START, NO_ENTRY);
  if (replay->plan.method == UC_BIDIRECTIONAL)
    put (&recorder, uc_dungeon_get_marker (dungeon, UC_EXIT), UC_EXIT, NO_ENTRY);
  add_step (&recorder, UC_EVENT_BEGIN, 0);
  (uc_method_has_stack (replay->plan.method) ? search_depth : search_breadth) (&recorder);
  index_entries (search, replay->size);

  if (replay->ending == UC_PHASE_MET) {
    replay->route = trace_route (search, dungeon, recorder.next.entry);
    replay->meeting =
      get_cell (search, search->touched != NO_ENTRY ? search->touched : recorder.next.entry);
  }
  return TRUE;
}

void
uc_cell_search_free (UcCellSearch *self)
{
  g_array_unref (self->entries);
  g_array_unref (self->steps);
  g_array_unref (self->lines[UC_START]);
  g_array_unref (self->lines[UC_EXIT]);
  g_array_unref (self->records);
  g_free (self->by_cell);
  g_free (self->firsts);
  g_free (self);
}

void
uc_cell_search_describe (const UcReplay *replay, int step, UcMoment *moment)
{
  const UcCellSearch *search = replay->by_cell;
  const Step *now = &g_array_index (search->steps, Step, step);
  const Entry *entry = get_entry (search, now->entry);

  *moment = (UcMoment){
    .event = now->event,
    .side = entry->side,
    .depths = { -1, -1 },
    .n_visited = now->n_visited,
    .n_entries = now->tails[UC_START] + now->tails[UC_EXIT],
    .cell = uc_cell_from_key (entry->cell),
    .n_put = now->tails[entry->side] - (step > 0 ? now[-1].tails[entry->side] : 0),
    .heads = { now->heads[UC_START], now->heads[UC_EXIT] },
    .tails = { now->tails[UC_START], now->tails[UC_EXIT] },
  };
  moment->depths[entry->side] = entry->distance;
  if (now->event == UC_EVENT_END && search->touched != NO_ENTRY) {
    moment->depths[entry->side]++;
    moment->depths[uc_marker_get_other (entry->side)] =
      get_entry (search, search->touched)->distance;
  }
  for (guint i = 0; i < search->records->len; i++) {
    const Entry *record = get_entry (search, g_array_index (search->records, int, i));

    /* It is kept at the step after that which enters E. */
    if (record->put_at + 1 < step)
      moment->fewest = record->distance;
  }
}

gboolean
uc_cell_search_find_visit (const UcReplay *replay, const UcMoment *moment, UcCell cell,
                           UcVisit *visit)
{
  const UcCellSearch *search = replay->by_cell;
  const int *firsts = &search->firsts[uc_size_index_of (replay->size, cell)];
  const Entry *last;
  int end = firsts[0];

  for (int later = firsts[1]; end < later;) {
    const int middle = (end + later) / 2;

    if (search->by_cell[middle] < moment->n_entries)
      end = middle + 1;
    else
      later = middle;
  }
  *visit = (UcVisit){ 0 };
  if (end == firsts[0])
    return FALSE;
  last = get_entry (search, search->by_cell[end - 1]);
  *visit = (UcVisit){ last->side, last->distance, end - firsts[0],
                      last->taken_at == 0 || last->taken_at > moment->step };
  return TRUE;
}

GArray *
uc_replay_list_waiting (const UcReplay *self, const UcMoment *moment, UcMarker side)
{
  g_return_val_if_fail (self->by_cell != NULL, NULL);

  const UcCellSearch *search = self->by_cell;
  int top = g_array_index (search->steps, Step, MIN (moment->step, self->n_steps - 1)).entry;
  GArray *cells;

  if (uc_method_has_stack (self->plan.method) && side == UC_START) {
    while (top != NO_ENTRY && get_entry (search, top)->taken_at != 0 &&
           get_entry (search, top)->taken_at <= moment->step)
      top = get_entry (search, top)->parent;
    return trace_back (search, top);
  }
  cells = g_array_new (FALSE, FALSE, sizeof (UcCell));
  for (int i = moment->heads[side]; i < moment->tails[side]; i++) {
    const UcCell cell = get_cell (search, g_array_index (search->lines[side], int, i));

    g_array_append_val (cells, cell);
  }
  return cells;
}
