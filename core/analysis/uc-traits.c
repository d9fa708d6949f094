#include "uc-traits.h"

#include <glib/gi18n-lib.h>

enum {
  MAX_CELLS = 128 * 128 * 128,
  LARGE_TRAP = 20000,
  LONG_ROUTE = 5000,
  WIDE_FRONTIER = 1000,
  MANY_ROUTES = 1000000,
  LARGE_CELLS = 1000,
  SMALL_SIDE = 12,
  FLAT_SIDE = 20,
  MANY_SMALL = 100,
  /* In place of a forbidden direction. */
  NONE_FORBIDDEN = -1,
  WRAPS = -2,
};

static const struct {
  const char *name;
  const char *title;
  const char *purpose;
} texts[UC_N_TRAITS] = {
  [UC_TRAIT_ONE_MINUTE] = { "one-minute", N_ ("An answer of 1"),
                            N_ ("Catches “1 minute.”, and searches that go on after E.") },
  [UC_TRAIT_TRAPPED] = { "trapped", N_ ("A trapped dungeon"),
                         N_ ("Catches programs that never print “Trapped!”.") },
  [UC_TRAIT_TRAPPED_LARGE] = { "trapped-large", N_ ("Trapped, with over 20,000 cells in reach"),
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
  [UC_TRAIT_SMALLEST] = { "smallest", N_ ("Only two cells"), N_ ("Catches slips at the edges.") },
  [UC_TRAIT_LARGEST] = { "largest", N_ ("30 × 30 × 30"),
                         N_ ("Catches arrays that are too small.") },
  [UC_TRAIT_THIN] = { "thin", N_ ("30 cells in a line, along each axis"),
                      N_ ("Catches bounds that are checked on the wrong axis, or not at all.") },
  [UC_TRAIT_FLAT] = { "flat", N_ ("A large flat dungeon, in each plane"),
                      N_ ("Catches reading a cell before its bounds are checked.") },
  [UC_TRAIT_UNEQUAL_SIDES] = { "unequal-sides", N_ ("Three different sides"),
                               N_ ("Catches levels, rows and columns that are mixed up.") },
  [UC_TRAIT_NO_WRAPPING] = { "no-wrapping", N_ ("A shortcut off the edge"),
                             N_ ("Catches walking from the end of a row or level into the next.") },
  [UC_TRAIT_LONG_ROUTE] = { "long-route", N_ ("An answer above 5,000"),
                            N_ ("Catches deep recursion, and distances in too small a type.") },
  [UC_TRAIT_WIDE_FRONTIER] = { "wide-frontier", N_ ("Over 1,000 cells at one distance"),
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

const char *
uc_trait_get_title (UcTrait trait)
{
  return _ (texts[trait].title);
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
add_size (UcTestTraits *self, UcSize size)
{
  const int sides[] = { size.levels, size.rows, size.columns };
  const int n_cells = uc_size_count_cells (size);

  for (guint axis = 0; axis < G_N_ELEMENTS (sides); axis++) {
    self->thin_axes |= (guint) (sides[axis] == UC_JUDGE_SIDE && n_cells == UC_JUDGE_SIDE) << axis;
    self->flat_axes |=
      (guint) (sides[axis] == 1 && MIN (sides[(axis + 1) % 3], sides[(axis + 2) % 3]) >= FLAT_SIDE)
      << axis;
  }
  self->n_small += MAX (size.levels, MAX (size.rows, size.columns)) <= SMALL_SIDE;
  note (self, UC_TRAIT_SMALLEST, n_cells == 2);
  note (self, UC_TRAIT_LARGEST,
        uc_size_equal (size, (UcSize){ UC_JUDGE_SIDE, UC_JUDGE_SIDE, UC_JUDGE_SIDE }));
  note (self, UC_TRAIT_THIN, self->thin_axes != 0);
  note (self, UC_TRAIT_FLAT, self->flat_axes != 0);
  note (self, UC_TRAIT_UNEQUAL_SIDES,
        sides[0] != sides[1] && sides[1] != sides[2] && sides[0] != sides[2]);
  note (self, UC_TRAIT_SEVERAL_DUNGEONS, n_cells < self->large_cells);
  note (self, UC_TRAIT_MANY_SMALL, self->n_small >= MANY_SMALL);
}

void
uc_test_traits_add (UcTestTraits *self, const UcDungeon *dungeon)
{
  const int n_cells = uc_size_count_cells (uc_dungeon_get_size (dungeon));
  Survey plain;

  if (n_cells > MAX_CELLS) {
    self->large_cells = 0;
    return;
  }
  add_size (self, uc_dungeon_get_size (dungeon));
  plain = survey (dungeon, NONE_FORBIDDEN);
  self->large_cells =
    n_cells >= LARGE_CELLS && plain.minutes > 0 && plain.farthest > plain.minutes ? n_cells : 0;
  note (self, UC_TRAIT_ONE_MINUTE, plain.minutes == 1);
  note (self, UC_TRAIT_TRAPPED, plain.minutes < 0);
  note (self, UC_TRAIT_TRAPPED_LARGE, plain.minutes < 0 && plain.n_reached > LARGE_TRAP);
  note (self, UC_TRAIT_LONG_ROUTE, plain.minutes > LONG_ROUTE);
  note (self, UC_TRAIT_WIDE_FRONTIER, plain.widest > WIDE_FRONTIER);
  note (self, UC_TRAIT_MANY_ROUTES, plain.n_routes > MANY_ROUTES);

  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN && plain.minutes > 0; direction++) {
    const UcTrait trait = UC_TRAIT_NEEDS_NORTH + (int) direction;

    if (!uc_traits_contain (self->traits, trait))
      note (self, trait, survey (dungeon, (int) direction).minutes != plain.minutes);
  }
  if (!uc_traits_contain (self->traits, UC_TRAIT_NO_WRAPPING))
    note (self, UC_TRAIT_NO_WRAPPING, survey (dungeon, WRAPS).minutes != plain.minutes);
}
