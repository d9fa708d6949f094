/* Each replay by cell against the textbook's program, which reports every step as it takes it. */

#include "uc-error.h"
#include "uc-fixtures.h"
#include "uc-replay-text.h"

typedef struct {
  const UcDungeon *dungeon;
  const UcReplay *replay;
  int step;
  int *distances; /* Plus 1, and negative from E. */
  GArray *waiting[UC_N_MARKERS];
} Textbook;

static int *
distance_of (const Textbook *self, UcCell cell)
{
  return &self->distances[uc_size_index_of (uc_dungeon_get_size (self->dungeon), cell)];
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
expect (Textbook *self, UcEvent event, UcCell cell, int n_put)
{
  const UcSize size = uc_dungeon_get_size (self->dungeon);
  const UcMoment moment = uc_replay_get_moment (self->replay, self->step++);
  g_autofree char *narration = uc_replay_narrate (self->replay, &moment);
  int n_visited = 0;

  g_assert_cmpint (moment.event, ==, event);
  g_assert_true (uc_cell_equal (moment.cell, cell));
  g_assert_cmpint (moment.n_put, ==, n_put);
  g_assert_null (strstr (narration, "-1"));
  for (UcMarker side = UC_START; side <= UC_EXIT; side++) {
    g_autoptr (GArray) waiting = uc_replay_list_waiting (self->replay, &moment, side);

    g_assert_cmpuint (waiting->len, ==, self->waiting[side]->len);
    for (guint i = 0; i < waiting->len; i++)
      g_assert_true (uc_cell_equal (g_array_index (waiting, UcCell, i),
                                    g_array_index (self->waiting[side], UcCell, i)));
  }
  for (int i = 0; i < uc_size_count_cells (size); i++) {
    UcVisit visit;

    g_assert_cmpint (
      uc_replay_find_visit (self->replay, &moment, uc_size_cell_at (size, i), &visit), ==,
      self->distances[i] != 0);
    if (self->distances[i] == 0)
      continue;
    n_visited++;
    g_assert_cmpint ((visit.side == UC_START ? 1 : -1) * (visit.distance + 1), ==,
                     self->distances[i]);
    g_assert_cmpint (visit.is_waiting, ==,
                     contains (self->waiting[visit.side], uc_size_cell_at (size, i)));
  }
  g_assert_cmpint (moment.n_visited, ==, n_visited);
}

static gboolean
visit (Textbook *self, UcCell cell, int distance)
{
  if (!uc_dungeon_is_floor (self->dungeon, cell) || *distance_of (self, cell) != 0)
    return FALSE;
  *distance_of (self, cell) = distance;
  g_array_append_val (self->waiting[distance < 0], cell);
  return TRUE;
}

/* These give the minutes that they find. */
static int
search_depth (Textbook *self, UcCell cell) /* NOLINT(misc-no-recursion) */
{
  if (uc_cell_equal (cell, uc_dungeon_get_marker (self->dungeon, UC_EXIT))) {
    expect (self, UC_EVENT_END, cell, 0);
    return *distance_of (self, cell) - 1;
  }
  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++) {
    const UcCell next = uc_cell_move (cell, direction, 1);
    int minutes;

    if (!visit (self, next, *distance_of (self, cell) + 1))
      continue;
    expect (self, UC_EVENT_PUT, next, 1);
    minutes = search_depth (self, next);
    if (minutes != UC_TRAPPED)
      return minutes;
  }
  g_array_set_size (self->waiting[UC_START], self->waiting[UC_START]->len - 1);
  expect (self, UC_EVENT_TAKE, cell, 0);
  if (self->waiting[UC_START]->len == 0)
    expect (self, UC_EVENT_END, cell, 0);
  return UC_TRAPPED;
}

static int
take_one (Textbook *self, UcMarker side, gboolean has_sides)
{
  const UcCell cell = g_array_index (self->waiting[side], UcCell, 0);
  const int distance = *distance_of (self, cell);
  int minutes = UC_TRAPPED;
  int n_put = 0;

  g_array_remove_index (self->waiting[side], 0);
  expect (self, UC_EVENT_TAKE, cell, 0);
  if (!has_sides && uc_cell_equal (cell, uc_dungeon_get_marker (self->dungeon, UC_EXIT)))
    minutes = distance - 1;
  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++) {
    const UcCell next = uc_cell_move (cell, direction, 1);

    if (uc_dungeon_is_floor (self->dungeon, next) && *distance_of (self, next) * distance < 0)
      minutes = ABS (distance) + ABS (*distance_of (self, next)) - 1;
  }
  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN && minutes == UC_TRAPPED; direction++)
    n_put += visit (self, uc_cell_move (cell, direction, 1), distance + (distance > 0 ? 1 : -1));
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

  while (minutes == UC_TRAPPED && queues[side]->len > 0) {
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

static int
check_method (const UcDungeon *dungeon, const UcRoute *shortest, UcMethod method)
{
  const UcCell start = uc_dungeon_get_marker (dungeon, UC_START);
  g_autoptr (UcReplay) replay = uc_replay_new (dungeon, shortest, method, UC_BY_CELL, NULL, NULL);
  g_autoptr (GArray) from_start = g_array_new (FALSE, FALSE, sizeof (UcCell));
  g_autoptr (GArray) from_exit = g_array_new (FALSE, FALSE, sizeof (UcCell));
  g_autofree int *distances = g_new0 (int, uc_size_count_cells (uc_dungeon_get_size (dungeon)));
  g_autoptr (UcSolution) walked = NULL;
  Textbook self = { dungeon, replay, 0, distances, { from_start, from_exit } };
  int minutes;

  visit (&self, start, 1);
  if (method == UC_BIDIRECTIONAL)
    visit (&self, uc_dungeon_get_marker (dungeon, UC_EXIT), -1);
  expect (&self, UC_EVENT_BEGIN, start, 1);
  minutes = method == UC_DEPTH_FIRST ? search_depth (&self, start)
                                     : search_breadth (&self, method == UC_BIDIRECTIONAL);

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
    const int deep = check_method (dungeon, shortest, UC_DEPTH_FIRST);

    g_assert_cmpint (check_method (dungeon, shortest, UC_BREADTH_FIRST), ==, least);
    g_assert_cmpint (check_method (dungeon, shortest, UC_BIDIRECTIONAL), ==, least);
    g_assert_cmpint (deep == UC_TRAPPED, ==, least == UC_TRAPPED);
    n_longer += deep > least;
    n_trapped += least == UC_TRAPPED;
  }
  g_assert_cmpint (n_longer, >, 50);
  g_assert_cmpint (n_trapped, >, 20);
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
  g_assert_null (uc_replay_new (dungeon, route, UC_DEPTH_FIRST, UC_BY_CELL, NULL, &error));
  g_assert_error (error, UC_ERROR, UC_ERROR_INVALID);
  assert_matches (error->message, "at most 262144 cells");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/replay/against-the-textbook", test_against_the_textbook);
  g_test_add_func ("/replay/exhaustive", test_exhaustive);
  g_test_add_func ("/replay/limits", test_limits);
  return g_test_run ();
}
