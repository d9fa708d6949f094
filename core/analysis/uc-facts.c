#include "uc-facts.h"

#include "uc-distances.h"
#include "uc-loops.h"
#include "uc-padded-floor.h"
#include "uc-region.h"
#include "uc-route-count.h"
#include "uc-solver.h"
#include "uc-text.h"
#include "uc-tunnel.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum { N_NEIGHBORS = 6 };

/* Cells that are flooded, and whose neighbours may not be. */
typedef struct {
  guint word;
  UcBits cells;
} Piece;

/* The runs of @open that hold any of @seeds, which are among them. */
static inline UcBits
fill_runs (UcBits seeds, UcBits open)
{
  /* The carry of a sum runs eastwards. Westwards, each round doubles the reach. */
  seeds |= ((open + seeds) ^ open) & open;
  for (int reach = 1; reach < UC_WORD_BITS; reach *= 2) {
    seeds |= open & seeds >> reach;
    open &= open >> reach;
  }
  return seeds;
}

static inline Piece *
enter (UcBits *dry, Piece *next, guint word, UcBits cells)
{
  if ((cells & dry[word]) == 0)
    return next;
  *next = (Piece){ word, fill_runs (cells & dry[word], dry[word]) };
  dry[word] ^= next->cells;
  return next + 1;
}

/* Gives the length of @next. */
static gsize
spread (UcPaddedFloor *dry, const Piece *pieces, gsize length, Piece *next)
{
  const guint row = dry->row_words;
  const guint level = dry->level_words;
  Piece *end = next;

  for (const Piece *from = pieces; from < pieces + length; from++) {
    end = enter (dry->bits, end, from->word - level, from->cells);
    end = enter (dry->bits, end, from->word - row, from->cells);
    end = enter (dry->bits, end, from->word - 1, from->cells << (UC_WORD_BITS - 1));
    end = enter (dry->bits, end, from->word + 1, from->cells >> (UC_WORD_BITS - 1));
    end = enter (dry->bits, end, from->word + row, from->cells);
    end = enter (dry->bits, end, from->word + level, from->cells);
  }
  return end - next;
}

/* The floor that @from does not reach. Fails only when cancelled. */
static UcRegion *
flood (const UcDungeon *dungeon, UcMarker from, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcPaddedFloor) dry = uc_padded_floor_new (dungeon);
  const guint origin = uc_padded_floor_locate (dry, uc_dungeon_get_marker (dungeon, from));
  g_autofree Piece *pieces = g_new (Piece, 1);
  g_autofree Piece *next = g_new (Piece, 1);
  gsize capacity = 1;
  gsize length =
    enter (dry->bits, pieces, origin / UC_WORD_BITS, 1U << origin % UC_WORD_BITS) - pieces;

  while (length > 0) {
    Piece *spent;

    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return NULL;
    if (N_NEIGHBORS * length > capacity) {
      capacity = (N_NEIGHBORS + 2) * length;
      pieces = g_renew (Piece, pieces, capacity);
      next = g_renew (Piece, next, capacity);
    }
    length = spread (dry, pieces, length, next);
    spent = pieces;
    pieces = next;
    next = spent;
  }
  return uc_padded_floor_to_region (dry);
}

static gboolean
explain_trap (UcFacts *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcRegion) unreached = flood (self->dungeon, UC_EXIT, cancellable, error);
  const UcLattice lattice = uc_lattice_choose (self->dungeon, UC_WALLS_AS_SUITS);
  g_autoptr (GArray) walls = NULL;

  if (unreached == NULL)
    return FALSE;
  self->exit_side = uc_region_new_floor (self->dungeon, unreached);
  self->n_exit_side = uc_region_count (self->exit_side);

  self->rocks = uc_tunnel_find (self->dungeon, UC_LATTICE_OF_BLOCKS, cancellable, error);
  if (self->rocks == NULL || !lattice.has_walls)
    return self->rocks != NULL;

  /* Of equally few rocks, those are better that leave a maze of thin walls what it is. */
  walls = uc_tunnel_find (self->dungeon, lattice, cancellable, error);
  if (walls != NULL && walls->len == self->rocks->len) {
    g_array_unref (self->rocks);
    self->rocks = g_array_ref (walls);
  }
  return walls != NULL;
}

/* A word of cells at a time: those with at least one floor neighbour, less those with two. */
static UcBits
find_lone_neighbors (const UcRegion *floor, UcCell row, int word)
{
  const UcBits *here = floor->bits + uc_region_locate_row (floor, row.level, row.row);
  const UcBits east =
    here[word] >> 1 | (word + 1 < floor->row_words ? here[word + 1] << (UC_WORD_BITS - 1) : 0);
  const UcBits west = here[word] << 1 | (word > 0 ? here[word - 1] >> (UC_WORD_BITS - 1) : 0);
  UcBits once = east | west;
  UcBits twice = east & west;

  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++) {
    const UcCell next = uc_cell_move (row, direction, 1);

    if (next.column == row.column && uc_size_contains (floor->size, next)) {
      const UcBits there = floor->bits[uc_region_locate_row (floor, next.level, next.row) + word];

      twice |= once & there;
      once |= there;
    }
  }
  return once & ~twice;
}

static void
find_dead_ends (UcFacts *self, const UcRegion *floor)
{
  self->dead_ends = uc_region_new_floor (self->dungeon, self->unreachable);
  for (UcCell row = { 0 }; row.level < floor->size.levels; row.level++)
    for (row.row = 0; row.row < floor->size.rows; row.row++)
      for (int word = 0; word < floor->row_words; word++)
        self->dead_ends->bits[uc_region_locate_row (floor, row.level, row.row) + word] &=
          find_lone_neighbors (floor, row, word);
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++)
    uc_region_set (self->dead_ends, uc_dungeon_get_marker (self->dungeon, marker), FALSE);
  self->n_dead_ends = uc_region_count (self->dead_ends);
}

static gboolean
count_routes (UcFacts *self, const UcSolution *solution, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcRegion) reachable = uc_region_new_floor (self->dungeon, self->unreachable);
  g_autoptr (UcSolution) found = NULL;

  self->n_loops = uc_region_count_joints (reachable) - self->n_reachable + 1;
  if (!uc_region_contains (reachable, uc_dungeon_get_marker (self->dungeon, UC_EXIT)))
    return TRUE;

  self->n_routes = 1;
  if (self->n_loops == 0)
    return TRUE;
  g_clear_pointer (&reachable, g_free);
  if (solution == NULL)
    solution = found = uc_solve (self->dungeon, cancellable, error);
  if (solution == NULL || !uc_count_routes (self->dungeon, uc_solution_get_minutes (solution),
                                            &self->n_routes, cancellable, error))
    return FALSE;
  self->n_routes = fmin (self->n_routes, G_MAXDOUBLE);
  return TRUE;
}

UcFacts *
uc_facts_new (const UcDungeon *dungeon, const UcSolution *solution, GCancellable *cancellable,
              GError **error)
{
  g_autoptr (UcFacts) self = g_new0 (UcFacts, 1);
  g_autoptr (UcRegion) floor = uc_region_new_floor (dungeon, NULL);

  self->dungeon = uc_dungeon_ref (dungeon);
  self->difficulty = UC_UNRATED;
  self->unreachable = flood (dungeon, UC_START, cancellable, error);
  if (self->unreachable == NULL)
    return NULL;
  self->n_floor = uc_region_count (floor);
  self->n_reachable = self->n_floor - uc_region_count (self->unreachable);
  if (!count_routes (self, solution, cancellable, error))
    return NULL;

  find_dead_ends (self, floor);
  if (uc_facts_is_trapped (self))
    return explain_trap (self, cancellable, error) ? g_steal_pointer (&self) : NULL;
  self->rocks = g_array_new (FALSE, FALSE, sizeof (UcCell));
  return uc_rate (dungeon, &self->difficulty, cancellable, error) ? g_steal_pointer (&self) : NULL;
}

gboolean
uc_facts_add_routes (UcFacts *self, GCancellable *cancellable, GError **error)
{
  self->blind_difficulty = self->difficulty;
  if (uc_size_count_cells (uc_dungeon_get_size (self->dungeon)) > UC_MAX_CELLS_MEASURED)
    return TRUE;
  if (self->n_loops > 0) {
    self->loops = uc_loops_find (self->dungeon, cancellable, error);
    if (self->loops == NULL)
      return FALSE;
  }
  if (uc_facts_is_trapped (self))
    return uc_rate_blindly (self->dungeon, &self->blind_difficulty, cancellable, error);
  self->routes = uc_shortest_routes_new (self->dungeon, cancellable, error);
  return self->routes != NULL;
}

void
uc_facts_free (UcFacts *self)
{
  uc_dungeon_unref (self->dungeon);
  g_free (self->unreachable);
  g_free (self->dead_ends);
  g_free (self->loops);
  g_clear_pointer (&self->routes, uc_shortest_routes_free);
  g_free (self->exit_side);
  g_clear_pointer (&self->rocks, g_array_unref);
  g_free (self);
}

UcDungeon *
uc_facts_fill_unreachable (const UcFacts *self)
{
  g_autoptr (UcRegion) reachable = uc_region_new_floor (self->dungeon, self->unreachable);

  if (self->exit_side != NULL)
    uc_region_add (reachable, self->exit_side);
  return uc_region_to_dungeon (reachable, uc_dungeon_get_marker (self->dungeon, UC_START),
                               uc_dungeon_get_marker (self->dungeon, UC_EXIT));
}

/* "3.05 × 10³⁹" */
static char *
format_power (double number)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  g_autofree char *plain = g_strdup_printf ("%.2e", number);
  g_auto (GStrv) parts = g_strsplit (plain, "e+", 2);
  GString *text = g_string_append (g_string_new (parts[0]), " × 10");

  for (const char *digit = parts[1] + strspn (parts[1], "0"); *digit != '\0'; digit++)
    g_string_append (text, raised[g_ascii_digit_value (*digit)]);
  return g_string_free (text, FALSE);
}

char *
uc_facts_describe_routes (const UcFacts *self)
{
  g_autofree char *power = NULL;

  if (self->n_routes == 1 && self->n_loops == 0)
    return g_strdup (_ ("1 (unique)"));
  if (self->n_routes <= UC_MAX_EXACT_ROUTES)
    return uc_text_format_count ((gint64) self->n_routes);
  if (self->n_routes == G_MAXDOUBLE)
    return g_strdup (_ ("over 10³⁰⁸"));
  power = format_power (self->n_routes);
  return g_strdup_printf (_ ("about %s"), power);
}

char *
uc_facts_abbreviate_routes (const UcFacts *self)
{
  g_autofree char *power = NULL;
  GString *text;

  if (self->n_routes < 1e9 || self->n_routes == G_MAXDOUBLE)
    return uc_facts_describe_routes (self);
  power = format_power (self->n_routes);
  text = g_string_append (g_string_new ("≈"), power);
  g_string_replace (text, " ", "", 0);
  return g_string_free (text, FALSE);
}

char *
uc_facts_describe_difficulty (const UcFacts *self)
{
  g_autofree char *turns = uc_text_format_count ((gint64) self->difficulty);

  if (self->difficulty == UC_UNRATED)
    return g_strdup ("–");
  /* Translators: a difficulty as a word, and as a number. */
  return g_strdup_printf (C_ ("difficulty", "%s (%s)"), uc_rating_get_title (self->difficulty),
                          turns);
}
