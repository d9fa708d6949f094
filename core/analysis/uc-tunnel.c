/* A search in rounds: round k floods all that k rocks can open, and sets aside the rocks that it
 * touches, from which the next round begins. */

#include "uc-tunnel.h"

#include "uc-frontier.h"

typedef struct {
  const UcDungeon *dungeon;
  UcLattice lattice;
  UcSize size;
  guint8 *entered; /* For each cell, 1 more than the direction that led into it, or 0. */
  GArray *frontier;
  GArray *next;
  GArray *rocks;
} Search;

static void
search_clear (Search *search)
{
  g_free (search->entered);
  g_array_unref (search->frontier);
  g_array_unref (search->next);
  g_array_unref (search->rocks);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

static guint8 *
locate (const Search *search, UcCell cell)
{
  return &search->entered[uc_size_index_of (search->size, cell)];
}

static void
spread_from (const Search *search, UcCell from)
{
  for (UcDirection direction = UC_NORTH; direction <= UC_DOWN; direction++) {
    const UcCell cell = uc_cell_move (from, direction, 1);

    if (uc_size_contains (search->size, cell) && *locate (search, cell) == 0 &&
        (!search->lattice.has_walls || uc_lattice_may_open (search->lattice, search->size, cell))) {
      *locate (search, cell) = direction + 1;
      uc_frontier_add (uc_dungeon_is_floor (search->dungeon, cell) ? search->next : search->rocks,
                       cell);
    }
  }
}

static GArray *
list_rocks (const Search *search, UcCell from, UcCell to)
{
  GArray *rocks = g_array_new (FALSE, FALSE, sizeof (UcCell));

  for (UcCell cell = from; !uc_cell_equal (cell, to);
       cell = uc_cell_move (cell, *locate (search, cell) - 1, -1))
    if (!uc_dungeon_is_floor (search->dungeon, cell))
      g_array_append_val (rocks, cell);
  return rocks;
}

GArray *
uc_tunnel_find (const UcDungeon *dungeon, UcLattice lattice, GCancellable *cancellable,
                GError **error)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  const UcCell start = uc_dungeon_get_marker (dungeon, UC_START);
  const UcCell exit = uc_dungeon_get_marker (dungeon, UC_EXIT);
  g_auto (Search) search = { dungeon,
                             lattice,
                             size,
                             uc_allocate_for_cells (size, 1, error),
                             uc_frontier_new (),
                             uc_frontier_new (),
                             uc_frontier_new () };

  if (search.entered == NULL)
    return NULL;

  /* From E, so that the way back lists the rocks from S. */
  *locate (&search, exit) = G_MAXUINT8;
  uc_frontier_add (search.frontier, exit);
  while (*locate (&search, start) == 0) {
    for (guint i = 0; i < search.frontier->len; i++) {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      spread_from (&search, uc_frontier_get (search.frontier, i));
    }
    uc_frontier_advance (&search.frontier, search.next->len > 0 ? &search.next : &search.rocks);
  }
  return list_rocks (&search, start, exit);
}

UcDungeon *
uc_tunnel_dig (const UcDungeon *dungeon, const GArray *rocks)
{
  UcBuilder *builder = uc_builder_new_from (dungeon);

  for (guint i = 0; i < rocks->len; i++)
    uc_builder_set_cell (builder, g_array_index (rocks, UcCell, i), UC_FLOOR);
  return uc_builder_finish (builder);
}
