#include "uc-traits.h"

#include "uc-text.h"

#include <glib/gi18n-lib.h>

enum {
  MAX_CELLS = 128 * 128 * 128,
  MANY_ROUTES = 1000000,
  SMALL_SIDE = 12,
  MANY_SMALL = 100,
  /* In place of a forbidden direction. */
  NONE_FORBIDDEN = -1,
  WRAPS = -2,
};

/* What counts as large in a problem. */
typedef struct {
  int trap;
  int route;
  int frontier;
  int cells;
  int flat_side;
} Scale;

static const struct {
  const char *name;
  const char *title; /* It may take a figure. */
  const char *purpose;
} texts[UC_N_TRAITS] = {
  [UC_TRAIT_ONE_MINUTE] = { "one-minute", N_ ("A way out of one move"),
                            N_ ("Catches special cases for 1, and searches that go on after the "
                                "exit.") },
  [UC_TRAIT_TRAPPED] = { "trapped", N_ ("A trapped dungeon"),
                         N_ ("Catches programs that never say that there is no way out.") },
  [UC_TRAIT_TRAPPED_LARGE] = { "trapped-large", N_ ("Trapped, with over %s cells in reach"),
                               N_ ("Catches small queues, and backtracking that never ends.") },
  [UC_TRAIT_NEEDS_NORTH] = { "needs-north", N_ ("An answer that needs a move north"),
                             N_ ("Catches a slip in the table of moves.") },
  [UC_TRAIT_NEEDS_SOUTH] = { "needs-south", N_ ("An answer that needs a move south"),
                             N_ ("Catches a slip in the table of moves.") },
  [UC_TRAIT_NEEDS_EAST] = { "needs-east", N_ ("An answer that needs a move east"),
                            N_ ("Catches a slip in the table of moves.") },
  [UC_TRAIT_NEEDS_WEST] = { "needs-west", N_ ("An answer that needs a move west"),
                            N_ ("Catches a slip in the table of moves.") },
  [UC_TRAIT_NEEDS_UP] = { "needs-up", N_ ("An answer that needs a move up"),
                          N_ ("Catches a slip in the table of moves.") },
  [UC_TRAIT_NEEDS_DOWN] = { "needs-down", N_ ("An answer that needs a move down"),
                            N_ ("Catches a slip in the table of moves.") },
  [UC_TRAIT_SMALLEST] = { "smallest", N_ ("The smallest size, of %s cells"),
                          N_ ("Catches slips at the edges.") },
  [UC_TRAIT_LARGEST] = { "largest", N_ ("The largest size, %s"),
                         N_ ("Catches arrays that are too small.") },
  [UC_TRAIT_THIN] = { "thin", N_ ("%s cells in a line, along each axis"),
                      N_ ("Catches bounds that are checked on the wrong axis, or not at all.") },
  [UC_TRAIT_FLAT] = { "flat", N_ ("A large flat dungeon, in each plane"),
                      N_ ("Catches reading a cell before its bounds are checked.") },
  [UC_TRAIT_UNEQUAL_SIDES] = { "unequal-sides", N_ ("Sides that all differ"),
                               N_ ("Catches sides that are mixed up.") },
  [UC_TRAIT_NO_WRAPPING] = { "no-wrapping", N_ ("A shortcut off the edge"),
                             N_ ("Catches walking off one edge and in at the other.") },
  [UC_TRAIT_LONG_ROUTE] = { "long-route", N_ ("A way out of over %s moves"),
                            N_ ("Catches deep recursion, and distances in too small a type.") },
  [UC_TRAIT_WIDE_FRONTIER] = { "wide-frontier", N_ ("Over %s cells at one distance"),
                               N_ ("Catches ring queues that are too short, and slow lookups.") },
  [UC_TRAIT_MANY_ROUTES] = { "many-routes", N_ ("Over a million shortest routes"),
                             N_ ("Catches depth-first search, and marking a cell only when it "
                                 "leaves the queue.") },
  [UC_TRAIT_SEVERAL_DUNGEONS] = { "several-dungeons",
                                  N_ ("A large dungeon left early, then a smaller one"),
                                  N_ ("Catches a queue or an array that is left over from the last "
                                      "dungeon.") },
  [UC_TRAIT_MANY_SMALL] = { "many-small", N_ ("At least 100 small dungeons"),
                            N_ ("Catches rare slips that no single case was made for.") },
};

/* What a search from S through all that it reaches has found. */
typedef struct {
  int minutes; /* -1 if it did not reach E. */
  int n_reached;
  int farthest;
  int widest;   /* The most cells at one distance, short of E's. */
  int n_routes; /* It stops just past MANY_ROUTES. */
} Survey;

const char *
uc_trait_get_name (UcTrait trait)
{
  return texts[trait].name;
}

/* To one significant digit. */
static int
round_down (int number)
{
  return number < 10 ? number : 10 * round_down (number / 10);
}

/* The shares are those of the default problem. A corridor fills twice as much of a plane as of a
 * cube, and a search from a corner has about half the frontier of one from the middle. */
static Scale
measure_scale (const UcProblem *problem)
{
  const int side = problem->sides.most;
  const int n_cells = uc_size_count_cells (uc_problem_make_size (problem, side));
  const int frontier = problem->has_levels ? side * side * 10 / 9 : side * 3 / 2;

  return (Scale){
    round_down (n_cells * 20 / 27), round_down (n_cells * (problem->has_levels ? 5 : 10) / 27),
    round_down (uc_problem_fixes_marker (problem, UC_START) ? frontier / 2 : frontier),
    round_down (n_cells / (problem->has_levels ? 27 : 9)), side * 2 / 3
  };
}

static int
count_least_cells (const UcProblem *problem)
{
  return MAX (uc_size_count_cells (uc_problem_make_size (problem, problem->sides.least)), 2);
}

UcTraits
uc_traits_get_possible (const UcProblem *problem)
{
  const UcRange sides = problem->sides;
  const gboolean has_room = sides.most >= 10 && 2 * sides.least <= sides.most;
  const gboolean has_several = problem->most_cases > 1;
  const gboolean is_possible[UC_N_TRAITS] = {
    [UC_TRAIT_ONE_MINUTE] = sides.least == 1 || !uc_problem_fixes_a_marker (problem),
    [UC_TRAIT_TRAPPED] = problem->trapped != NULL,
    [UC_TRAIT_TRAPPED_LARGE] = problem->trapped != NULL && has_room,
    [UC_TRAIT_NEEDS_NORTH] = has_room,
    [UC_TRAIT_NEEDS_SOUTH] = TRUE,
    [UC_TRAIT_NEEDS_EAST] = TRUE,
    [UC_TRAIT_NEEDS_WEST] = has_room,
    [UC_TRAIT_NEEDS_UP] = problem->has_levels,
    [UC_TRAIT_NEEDS_DOWN] = problem->has_levels && has_room,
    [UC_TRAIT_SMALLEST] = TRUE,
    [UC_TRAIT_LARGEST] = TRUE,
    [UC_TRAIT_THIN] = has_room,
    [UC_TRAIT_FLAT] = problem->has_levels && sides.least == 1 && has_room,
    [UC_TRAIT_UNEQUAL_SIDES] = has_room,
    [UC_TRAIT_NO_WRAPPING] = has_room,
    [UC_TRAIT_LONG_ROUTE] = has_room,
    [UC_TRAIT_WIDE_FRONTIER] = has_room,
    /* An open square of 13 is the first with a million. */
    [UC_TRAIT_MANY_ROUTES] = sides.most >= 13,
    [UC_TRAIT_SEVERAL_DUNGEONS] =
      has_several && has_room && !uc_problem_fixes_marker (problem, UC_EXIT),
    [UC_TRAIT_MANY_SMALL] = problem->most_cases >= MANY_SMALL && sides.least <= 4,
  };
  UcTraits traits = 0;

  for (int trait = 0; trait < UC_N_TRAITS; trait++)
    traits |= (UcTraits) is_possible[trait] << trait;
  return traits;
}

char *
uc_trait_describe (UcTrait trait, const UcProblem *problem)
{
  const Scale scale = measure_scale (problem);
  const int figures[UC_N_TRAITS] = {
    [UC_TRAIT_TRAPPED_LARGE] = scale.trap,     [UC_TRAIT_SMALLEST] = count_least_cells (problem),
    [UC_TRAIT_THIN] = problem->sides.most,     [UC_TRAIT_LONG_ROUTE] = scale.route,
    [UC_TRAIT_WIDE_FRONTIER] = scale.frontier,
  };
  g_autofree char *figure =
    trait == UC_TRAIT_LARGEST
      ? uc_problem_describe_size (problem, uc_problem_make_size (problem, problem->sides.most))
      : uc_text_format_count (figures[trait]);
  GString *title = g_string_new (_ (texts[trait].title));

  g_string_replace (title, "%s", figure, 1);
  return g_string_free (title, FALSE);
}

const char *
uc_trait_get_purpose (UcTrait trait)
{
  return _ (texts[trait].purpose);
}

/* The index of the floor cell that a move leads to, or -1. With WRAPS, the cells are one long
 * array, as in a program that checks only its two ends. */
static int
take_move (const UcDungeon *dungeon, UcSize size, UcCell from, UcDirection direction, int variant)
{
  UcCell to = uc_cell_move (from, direction, 1);
  const int index = uc_size_index_of (size, to);

  if (variant == WRAPS && index >= 0 && index < uc_size_count_cells (size))
    to = uc_size_cell_at (size, index);
  return (int) direction != variant && uc_dungeon_is_floor (dungeon, to) ? index : -1;
}

/* @variant is a direction to do without, NONE_FORBIDDEN or WRAPS. */
static Survey
survey (const UcDungeon *dungeon, int variant)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  const int exit = uc_size_index_of (size, uc_dungeon_get_marker (dungeon, UC_EXIT));
  g_autofree int *queue = g_new (int, uc_size_count_cells (size));
  g_autofree int *distances = g_new0 (int, uc_size_count_cells (size));
  g_autofree int *routes = g_new0 (int, uc_size_count_cells (size));
  Survey found = { .n_reached = 1 };

  queue[0] = uc_size_index_of (size, uc_dungeon_get_marker (dungeon, UC_START));
  routes[queue[0]] = 1;
  for (int head = 0, width = 0; head < found.n_reached; head++) {
    const int here = queue[head];
    const UcCell cell = uc_size_cell_at (size, here);

    width = distances[here] == found.farthest ? width + 1 : 1;
    found.farthest = distances[here];
    if (routes[exit] == 0 || distances[here] < distances[exit])
      found.widest = MAX (found.widest, width);
    for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++) {
      const int next = take_move (dungeon, size, cell, direction, variant);

      if (next >= 0 && routes[next] == 0) {
        distances[next] = distances[here] + 1;
        queue[found.n_reached++] = next;
      }
      if (next >= 0 && distances[next] == distances[here] + 1)
        routes[next] = MIN (routes[next] + routes[here], MANY_ROUTES + 1);
    }
  }
  found.minutes = routes[exit] > 0 ? distances[exit] : -1;
  found.n_routes = routes[exit];
  return found;
}

static void
note (UcTestTraits *self, UcTrait trait, gboolean holds)
{
  self->traits |= (UcTraits) (holds != FALSE) << trait;
}

static void
add_size (UcTestTraits *self, UcSize size, Scale scale)
{
  const UcProblem *problem = self->problem;
  const int sides[] = { size.levels, size.rows, size.columns };
  const int n_cells = uc_size_count_cells (size);
  const int n_across = uc_size_count_cells (uc_problem_make_size (problem, problem->sides.least)) /
                       problem->sides.least;

  for (guint axis = 0; axis < G_N_ELEMENTS (sides); axis++) {
    self->thin_axes |=
      (guint) (sides[axis] == problem->sides.most && n_cells == sides[axis] * n_across) << axis;
    self->flat_axes |= (guint) (sides[axis] == 1 && MIN (sides[(axis + 1) % 3],
                                                         sides[(axis + 2) % 3]) >= scale.flat_side)
                       << axis;
  }
  self->n_small += MAX (size.levels, MAX (size.rows, size.columns)) <= SMALL_SIDE;
  note (self, UC_TRAIT_SMALLEST, n_cells == count_least_cells (problem));
  note (self, UC_TRAIT_LARGEST,
        uc_size_equal (size, uc_problem_make_size (problem, problem->sides.most)));
  note (self, UC_TRAIT_THIN, self->thin_axes != 0);
  note (self, UC_TRAIT_FLAT, self->flat_axes != 0);
  note (self, UC_TRAIT_UNEQUAL_SIDES,
        sides[1] != sides[2] &&
          (!problem->has_levels || (sides[0] != sides[1] && sides[0] != sides[2])));
  note (self, UC_TRAIT_SEVERAL_DUNGEONS, n_cells < self->large_cells);
  note (self, UC_TRAIT_MANY_SMALL, self->n_small >= MANY_SMALL);
}

void
uc_test_traits_add (UcTestTraits *self, const UcDungeon *dungeon)
{
  const int n_cells = uc_size_count_cells (uc_dungeon_get_size (dungeon));
  const Scale scale = measure_scale (self->problem);
  Survey plain;

  /* It begins an input of its own. */
  if (self->n_dungeons++ % self->problem->most_cases == 0)
    self->large_cells = 0;
  if (n_cells > MAX_CELLS) {
    self->large_cells = 0;
    return;
  }
  add_size (self, uc_dungeon_get_size (dungeon), scale);
  plain = survey (dungeon, NONE_FORBIDDEN);
  self->large_cells =
    n_cells >= scale.cells && plain.minutes > 0 && plain.farthest > plain.minutes ? n_cells : 0;
  note (self, UC_TRAIT_ONE_MINUTE, plain.minutes == 1);
  note (self, UC_TRAIT_TRAPPED, plain.minutes < 0);
  note (self, UC_TRAIT_TRAPPED_LARGE, plain.minutes < 0 && plain.n_reached > scale.trap);
  note (self, UC_TRAIT_LONG_ROUTE, plain.minutes > scale.route);
  note (self, UC_TRAIT_WIDE_FRONTIER, plain.widest > scale.frontier);
  note (self, UC_TRAIT_MANY_ROUTES, plain.n_routes > MANY_ROUTES);

  for (UcDirection direction = UC_NORTH;
       direction <= uc_problem_get_last_direction (self->problem) && plain.minutes > 0;
       direction++) {
    const UcTrait trait = UC_TRAIT_NEEDS_NORTH + (int) direction;

    if (!uc_traits_contain (self->traits, trait))
      note (self, trait, survey (dungeon, (int) direction).minutes != plain.minutes);
  }
  if (!uc_traits_contain (self->traits, UC_TRAIT_NO_WRAPPING))
    note (self, UC_TRAIT_NO_WRAPPING, survey (dungeon, WRAPS).minutes != plain.minutes);
}
