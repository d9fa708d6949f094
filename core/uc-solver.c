/* Two searches grow a whole layer at a time, one from S and one from E, always the one with the
 * smaller frontier. Until they touch, no route is as short as their two depths together; so the
 * first step from one into the other closes a shortest route. */

#include "uc-solver.h"

#include "uc-error.h"

#include <glib/gi18n-lib.h>

/* What a cell holds. A reached cell has its side, and its distance from there modulo 4. */
enum {
  BLOCKED = 0,
  UNREACHED = 1,
  DISTANCE_MASK = 3,
  FROM_START = 4,
  FROM_EXIT = 8,
};

typedef struct {
  guint8 tag;
  int depth;
  GArray *frontier;
} Side;

typedef struct {
  guint8 *cells; /* Padded with rock, so that no move needs a bounds check. */
  int offsets[UC_N_DIRECTIONS];
  Side sides[UC_N_MARKERS];
  GArray *spare;
} Search;

static void
search_clear (Search *search)
{
  g_free (search->cells);
  g_clear_pointer (&search->sides[UC_START].frontier, g_array_unref);
  g_clear_pointer (&search->sides[UC_EXIT].frontier, g_array_unref);
  g_clear_pointer (&search->spare, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

static int
locate (UcSize padded, UcCell cell)
{
  return uc_size_index_of (padded, uc_cell_move (cell, UC_UP, 1));
}

static gboolean
search_init (Search *search, const UcDungeon *dungeon)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  const UcSize padded = { size.levels + 2, size.rows + 1, size.columns + 1 };

  search->cells = g_try_malloc0 (uc_size_count_cells (padded));
  if (search->cells == NULL)
    return FALSE;

  for (int level = 0; level < size.levels; level++)
    for (int row = 0; row < size.rows; row++) {
      const UcBits *bits = uc_dungeon_get_row (dungeon, level, row);
      guint8 *cells = search->cells + locate (padded, (UcCell){ level, row, 0 });

      for (int column = 0; column < size.columns; column++)
        cells[column] = uc_bits_get (bits, column) ? UNREACHED : BLOCKED;
    }
  for (UcDirection direction = 0; direction <= UC_DOWN; direction++)
    search->offsets[direction] =
      uc_size_index_of (padded, uc_cell_move ((UcCell){ 0 }, direction, 1));
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++) {
    const int origin = locate (padded, uc_dungeon_get_marker (dungeon, marker));
    Side *side = &search->sides[marker];

    side->tag = search->cells[origin] = marker == UC_START ? FROM_START : FROM_EXIT;
    side->frontier = g_array_new (FALSE, FALSE, sizeof (int));
    g_array_append_val (side->frontier, origin);
  }
  search->spare = g_array_new (FALSE, FALSE, sizeof (int));
  return TRUE;
}

/* Grows @side by a layer. Returns the cell where it met the other side, or -1. */
static int
expand (Search *search, Side *side)
{
  const guint8 mark = side->tag | (++side->depth & DISTANCE_MASK);
  const guint8 other_tag = side->tag ^ (FROM_START | FROM_EXIT);
  GArray *layer = side->frontier;

  side->frontier = g_array_set_size (search->spare, 0);
  search->spare = layer;
  for (guint i = 0; i < layer->len; i++)
    for (int direction = 0; direction < UC_N_DIRECTIONS; direction++) {
      const int to = g_array_index (layer, int, i) + search->offsets[direction];

      if (search->cells[to] & other_tag)
        return to;
      if (search->cells[to] == UNREACHED) {
        search->cells[to] = mark;
        g_array_append_val (side->frontier, to);
      }
    }
  return -1;
}

/* Walks from @cell to the origin of @side, straight on wherever that is no detour. */
static GByteArray *
walk_back (const Search *search, const Side *side, int cell, UcDirection heading)
{
  GByteArray *pieces = g_byte_array_new ();

  for (int distance = side->depth - 1; distance >= 0;) {
    guint8 piece;
    int length = 0;

    while (distance >= 0 && length < UC_PIECE_MAX_LENGTH &&
           search->cells[cell + search->offsets[heading]] ==
             (side->tag | (distance & DISTANCE_MASK))) {
      cell += search->offsets[heading];
      distance--;
      length++;
    }
    if (length == 0) {
      heading = (heading + 1) % UC_N_DIRECTIONS;
      continue;
    }
    piece = uc_piece_new (heading, length);
    g_byte_array_append (pieces, &piece, 1);
  }
  return pieces;
}

static UcSolution *
trace (const Search *search, int meeting)
{
  g_autoptr (GByteArray) to_start = walk_back (search, &search->sides[UC_START], meeting, UC_NORTH);
  g_autoptr (GByteArray) to_exit = NULL;
  GByteArray *pieces = g_byte_array_new ();
  UcDirection heading = UC_NORTH;

  for (guint i = to_start->len; i-- > 0;) {
    guint8 piece;

    heading = uc_direction_reverse (uc_piece_get_direction (to_start->data[i]));
    piece = uc_piece_new (heading, uc_piece_get_length (to_start->data[i]));
    g_byte_array_append (pieces, &piece, 1);
  }
  to_exit = walk_back (search, &search->sides[UC_EXIT], meeting, heading);
  g_byte_array_append (pieces, to_exit->data, to_exit->len);
  return uc_solution_new_take (search->sides[UC_START].depth + search->sides[UC_EXIT].depth,
                               g_byte_array_free_to_bytes (pieces));
}

UcSolution *
uc_solve (const UcDungeon *dungeon, GCancellable *cancellable, GError **error)
{
  g_auto (Search) search = { 0 };
  Side *sides = search.sides;

  if (!search_init (&search, dungeon)) {
    g_set_error_literal (error, UC_ERROR, UC_ERROR_NO_MEMORY,
                         _("there is not enough memory to solve this dungeon"));
    return NULL;
  }

  while (!g_cancellable_set_error_if_cancelled (cancellable, error)) {
    Side *side =
      &sides[sides[UC_EXIT].frontier->len < sides[UC_START].frontier->len ? UC_EXIT : UC_START];
    int meeting;

    if (side->frontier->len == 0)
      return uc_solution_new_take (UC_TRAPPED, g_bytes_new (NULL, 0));
    meeting = expand (&search, side);
    if (meeting >= 0)
      return trace (&search, meeting);
  }
  return NULL;
}
