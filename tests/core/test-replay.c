/* Each replay by cell against the textbook's program, which reports every step as it takes it. */

#include "uc-error.h"
#include "uc-fixtures.h"
#include "uc-listing.h"
#include "uc-replay-text.h"

/* The methods that repeat are followed only so far. */
enum { MOST_STEPS = 400 };

typedef struct {
  const UcDungeon *dungeon;
  const UcReplay *replay;
  UcSearchPlan plan;
  int step;
  int fewest;
  UcVisit *visits;
  gboolean *is_marked;
  GArray *waiting[UC_N_MARKERS];
} Textbook;

static int
index_of (const Textbook *self, UcCell cell)
{
  return uc_size_index_of (uc_dungeon_get_size (self->dungeon), cell);
}

static gboolean
is_exit (const Textbook *self, UcCell cell)
{
  return uc_cell_equal (cell, uc_dungeon_get_marker (self->dungeon, UC_EXIT));
}

static gboolean
contains (const GArray *cells, UcCell cell)
{
  for (guint i = 0; i < cells->len; i++)
    if (uc_cell_equal (g_array_index (cells, UcCell, i), cell))
      return TRUE;
  return FALSE;
}

static void
assert_marks_a_line (UcMethod method, const UcMoment *moment)
{
  for (UcNotation notation = UC_PSEUDOCODE; notation <= UC_CPP; notation++) {
    UcListingLine line;
    int n_present = 0;

    for (int i = 0; uc_listing_get_line (method, notation, i, &line); i++)
      n_present += uc_listing_line_is_present (&line, method, moment);
    g_assert_cmpint (n_present, >, 0);
  }
}

static void
expect (Textbook *self, UcEvent event, UcCell cell, int n_put)
{
  const UcSize size = uc_dungeon_get_size (self->dungeon);
  const UcMoment moment = uc_replay_get_moment (self->replay, self->step++);
  g_autofree char *narration = uc_replay_narrate (self->replay, &moment);
  int n_visited = 0;
  int n_entries = 0;

  g_assert_cmpint (moment.event, ==, event);
  g_assert_true (uc_cell_equal (moment.cell, cell));
  g_assert_cmpint (moment.n_put, ==, n_put);
  g_assert_cmpint (moment.fewest, ==, self->fewest);
  g_assert_null (strstr (narration, "-1"));
  assert_marks_a_line (self->plan.method, &moment);
  for (UcMarker side = UC_START; side <= UC_EXIT; side++) {
    g_autoptr (GArray) waiting = uc_replay_list_waiting (self->replay, &moment, side);

    g_assert_cmpmem (waiting->data, waiting->len * sizeof (UcCell), self->waiting[side]->data,
                     self->waiting[side]->len * sizeof (UcCell));
  }
  for (int i = 0; i < uc_size_count_cells (size); i++) {
    UcVisit *wanted = &self->visits[i];
    UcVisit visit;

    wanted->is_waiting = contains (self->waiting[wanted->side], uc_size_cell_at (size, i));
    g_assert_cmpint (
      uc_replay_find_visit (self->replay, &moment, uc_size_cell_at (size, i), &visit), ==,
      wanted->n_entries > 0);
    g_assert_cmpmem (&visit, sizeof visit, wanted, sizeof *wanted);
    n_visited += wanted->n_entries > 0;
    n_entries += wanted->n_entries;
  }
  g_assert_cmpint (moment.n_visited, ==, n_visited);
  g_assert_cmpint (moment.n_entries, ==, n_entries);
}

static gboolean
enter (Textbook *self, UcCell cell, UcMarker side, int distance)
{
  UcVisit *visit;

  if (!uc_dungeon_is_floor (self->dungeon, cell) || self->is_marked[index_of (self, cell)])
    return FALSE;
  visit = &self->visits[index_of (self, cell)];
  *visit = (UcVisit){ side, distance, visit->n_entries + 1 };
  self->is_marked[index_of (self, cell)] = self->plan.method != UC_LATE_MARKING;
  g_array_append_val (self->waiting[side], cell);
  return TRUE;
}

/* These give the minutes that they find. */
static int
search_depth (Textbook *self, UcCell cell, int depth) /* NOLINT(misc-no-recursion) */
{
  const gboolean unmarks = self->plan.method == UC_BACKTRACKING;

  if (is_exit (self, cell)) {
    expect (self, unmarks ? UC_EVENT_FIND : UC_EVENT_END, cell, 0);
    if (!unmarks)
      return depth;
    self->fewest = self->fewest > 0 ? MIN (self->fewest, depth) : depth;
  }
  for (int i = 0; i < UC_N_DIRECTIONS && !is_exit (self, cell); i++) {
    const UcCell next = uc_cell_move (cell, self->plan.order.directions[i], 1);
    int minutes;

    if (!enter (self, next, UC_START, depth + 1))
      continue;
    expect (self, UC_EVENT_PUT, next, 1);
    minutes = search_depth (self, next, depth + 1);
    if (minutes != UC_TRAPPED || self->step > MOST_STEPS)
      return minutes;
  }
  g_array_set_size (self->waiting[UC_START], self->waiting[UC_START]->len - 1);
  self->is_marked[index_of (self, cell)] = !unmarks;
  if (depth > 0) {
    expect (self, UC_EVENT_TAKE, cell, 0);
    return UC_TRAPPED;
  }
  expect (self, UC_EVENT_END,
          self->fewest > 0 ? uc_dungeon_get_marker (self->dungeon, UC_EXIT) : cell, 0);
  return self->fewest > 0 ? self->fewest : UC_TRAPPED;
}

static int
take_one (Textbook *self, UcMarker side, gboolean has_sides)
{
  const UcCell cell = g_array_index (self->waiting[side], UcCell, 0);
  const int distance = self->visits[index_of (self, cell)].distance;
  int minutes = !has_sides && is_exit (self, cell) ? distance : UC_TRAPPED;
  int n_put = 0;

  g_array_remove_index (self->waiting[side], 0);
  self->is_marked[index_of (self, cell)] = TRUE;
  expect (self, UC_EVENT_TAKE, cell, 0);
  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++) {
    const UcCell next = uc_cell_move (cell, direction, 1);

    if (uc_dungeon_is_floor (self->dungeon, next) && self->is_marked[index_of (self, next)] &&
        self->visits[index_of (self, next)].side != side)
      minutes = distance + 1 + self->visits[index_of (self, next)].distance;
  }
  for (int i = 0; i < UC_N_DIRECTIONS && minutes == UC_TRAPPED; i++)
    n_put +=
      enter (self, uc_cell_move (cell, self->plan.order.directions[i], 1), side, distance + 1);
  if (minutes == UC_TRAPPED)
    expect (self, UC_EVENT_PUT, cell, n_put);
  if (minutes != UC_TRAPPED || self->waiting[side]->len == 0)
    expect (self, UC_EVENT_END, cell, 0);
  return minutes;
}

static int
search_breadth (Textbook *self, gboolean has_sides)
{
  GArray *const *queues = self->waiting;
  UcMarker side = has_sides ? UC_EXIT : UC_START;
  int minutes = UC_TRAPPED;

  while (minutes == UC_TRAPPED && queues[side]->len > 0 && self->step <= MOST_STEPS) {
    if (has_sides) {
      if (queues[uc_marker_get_other (side)]->len <= queues[side]->len)
        side = uc_marker_get_other (side);
      expect (self, UC_EVENT_CHOOSE, g_array_index (queues[side], UcCell, 0), 0);
    }
    for (guint n = has_sides ? queues[side]->len : 1; n > 0 && minutes == UC_TRAPPED; n--)
      minutes = take_one (self, side, has_sides);
  }
  return minutes;
}

/* Gives the minutes that it finds, or the right ones if it is not followed to its end. */
static int
check_method (const UcDungeon *dungeon, const UcRoute *shortest, UcSearchPlan plan)
{
  const UcCell start = uc_dungeon_get_marker (dungeon, UC_START);
  const int n_cells = uc_size_count_cells (uc_dungeon_get_size (dungeon));
  g_autoptr (UcReplay) replay = uc_replay_new (dungeon, shortest, plan, NULL, NULL);
  g_autoptr (GArray) from_start = g_array_new (FALSE, FALSE, sizeof (UcCell));
  g_autoptr (GArray) from_exit = g_array_new (FALSE, FALSE, sizeof (UcCell));
  g_autofree UcVisit *visits = g_new0 (UcVisit, n_cells);
  g_autofree gboolean *is_marked = g_new0 (gboolean, n_cells);
  g_autoptr (UcSolution) walked = NULL;
  Textbook self = { dungeon, replay, plan, 0, 0, visits, is_marked, { from_start, from_exit } };
  int minutes;

  enter (&self, start, UC_START, 0);
  if (plan.method == UC_BIDIRECTIONAL)
    enter (&self, uc_dungeon_get_marker (dungeon, UC_EXIT), UC_EXIT, 0);
  expect (&self, UC_EVENT_BEGIN, start, 1);
  minutes = uc_method_has_stack (plan.method)
              ? search_depth (&self, start, 0)
              : search_breadth (&self, plan.method == UC_BIDIRECTIONAL);
  if (self.step > MOST_STEPS) {
    g_assert_true (uc_method_repeats (plan.method));
    return solve_plainly (dungeon);
  }

  g_assert_cmpint (uc_replay_get_last_step (replay), ==, self.step - (minutes == UC_TRAPPED));
  g_assert_cmpint (uc_replay_get_moment (replay, G_MAXINT).phase, ==,
                   minutes == UC_TRAPPED ? UC_PHASE_TRAPPED : UC_PHASE_ROUTED);
  if (minutes == UC_TRAPPED)
    return minutes;
  walked = uc_solution_decode (
    dungeon, minutes,
    uc_solution_get_pieces (uc_route_get_solution (uc_replay_get_route (replay))));
  g_assert_nonnull (walked);
  g_assert_true (uc_route_visits (uc_replay_get_route (replay), uc_replay_get_meeting (replay)));
  return minutes;
}

static UcOrder
shuffle_order (GRand *random)
{
  UcOrder order = UC_ORDER_DEFAULT;

  for (int i = 1; i < UC_N_DIRECTIONS; i++) {
    const int other = g_rand_int_range (random, 0, i + 1);

    order.directions[i] = order.directions[other];
    order.directions[other] = (UcDirection) i;
  }
  return order;
}

static void
test_against_the_textbook (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int n_longer = 0;
  int n_trapped = 0;

  for (int round = 0; round < 300; round++) {
    const UcCell last = pick_cell (random, (UcSize){ 3, 6, 6 });
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (
      random, (UcSize){ last.level + 1, last.row + 1, last.column + 2 }, round % 55);
    g_autoptr (UcRoute) shortest = uc_route_find (dungeon, NULL, NULL);
    const int least = solve_plainly (dungeon);
    UcSearchPlan plan = { UC_DEPTH_FIRST, UC_BY_CELL, shuffle_order (random) };
    const int deep = check_method (dungeon, shortest, plan);

    for (plan.method = UC_BREADTH_FIRST; plan.method <= UC_LATE_MARKING; plan.method++)
      if (plan.method != UC_DEPTH_FIRST)
        g_assert_cmpint (check_method (dungeon, shortest, plan), ==, least);
    g_assert_cmpint (deep == UC_TRAPPED, ==, least == UC_TRAPPED);
    n_longer += deep > least;
    n_trapped += least == UC_TRAPPED;
  }
  g_assert_cmpint (n_longer, >, 50);
  g_assert_cmpint (n_trapped, >, 20);
}

static UcReplay *
search_room (int side, UcMethod method)
{
  g_autoptr (UcDungeon) room = uc_dungeon_new ((UcSize){ 1, side, side }, UC_FLOOR);
  g_autoptr (UcRoute) route = uc_route_find (room, NULL, NULL);

  return uc_replay_new (room, route, (UcSearchPlan){ method, UC_BY_CELL, UC_ORDER_DEFAULT }, NULL,
                        NULL);
}

/* From corner to corner of 4 × 4 cells, 20 ways are shortest, and 184 never cross themselves. */
static void
test_repeating (void)
{
  for (UcMethod method = UC_BACKTRACKING; method <= UC_LATE_MARKING; method++) {
    g_autoptr (UcReplay) small = search_room (4, method);
    g_autoptr (UcReplay) large = search_room (12, method);
    const UcMoment end = uc_replay_get_moment (small, G_MAXINT);
    const UcMoment stop = uc_replay_get_moment (large, G_MAXINT);
    g_autofree char *narration = uc_replay_narrate (large, &stop);
    UcVisit visit;

    g_assert_true (uc_replay_find_visit (small, &end, (UcCell){ 0, 3, 3 }, &visit));
    g_assert_cmpint (visit.n_entries, ==, method == UC_BACKTRACKING ? 184 : 20);
    g_assert_cmpint (end.depths[UC_START], ==, 6);
    g_assert_cmpint (stop.step, ==, UC_MAX_REPEATING_STEPS);
    g_assert_cmpint (stop.phase, ==, UC_PHASE_STOPPED);
    g_assert_cmpstr (narration, ==, "Stopped after 100000 steps, and still not done");
  }
}

static void
test_order (void)
{
  const char *const letters[][2] = {
    { "DUWESN", "DUWESN" }, { "NNEWUD", "NSEWUD" }, { "WE", "NSEWUD" }, { NULL, "NSEWUD" }
  };
  g_autofree char *flat = uc_order_describe (uc_order_from_letters ("UEDSWN"), (UcSize){ 1, 2, 2 });

  for (gsize i = 0; i < G_N_ELEMENTS (letters); i++) {
    g_autofree char *kept = uc_order_to_letters (uc_order_from_letters (letters[i][0]));

    g_assert_cmpstr (kept, ==, letters[i][1]);
  }
  g_assert_cmpstr (flat, ==, "Neighbors are tried east, south, west, north");
}

static void
test_exhaustive (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  const UcSize size = { 3, 6, 7 };

  for (int round = 0; round < 100; round++) {
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (random, size, round % 60);
    g_autoptr (UcReplay) replay = uc_replay_new_exhaustive (dungeon, NULL, NULL);
    g_autofree int *distances = measure_distances (dungeon, UC_START);
    const UcMoment end = uc_replay_get_moment (replay, G_MAXINT);
    UcVisit found;

    for (int i = 0; i < uc_size_count_cells (size); i++)
      g_assert_cmpint (uc_replay_find_visit (replay, &end, uc_size_cell_at (size, i), &found)
                         ? found.distance
                         : -1,
                       ==, distances[i]);
  }
}

static void
test_limits (void)
{
  g_autoptr (UcDungeon) dungeon = uc_dungeon_new ((UcSize){ 65, 64, 64 }, UC_FLOOR);
  g_autoptr (UcRoute) route = uc_route_find (dungeon, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (uc_replay_check_size ((UcSize){ 64, 64, 64 }, UC_BY_CELL, NULL));
  g_assert_true (uc_replay_check_size ((UcSize){ 256, 256, 256 }, UC_BY_LAYER, NULL));
  g_assert_false (uc_replay_check_size ((UcSize){ 257, 256, 256 }, UC_BY_LAYER, NULL));
  g_assert_null (uc_replay_new (
    dungeon, route, (UcSearchPlan){ UC_DEPTH_FIRST, UC_BY_CELL, UC_ORDER_DEFAULT }, NULL, &error));
  g_assert_error (error, UC_ERROR, UC_ERROR_INVALID);
  assert_matches (error->message, "at most 262144 cells");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/replay/against-the-textbook", test_against_the_textbook);
  g_test_add_func ("/replay/repeating", test_repeating);
  g_test_add_func ("/replay/order", test_order);
  g_test_add_func ("/replay/exhaustive", test_exhaustive);
  g_test_add_func ("/replay/limits", test_limits);
  return g_test_run ();
}
