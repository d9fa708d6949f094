/* Walking a dungeon from S to E. Each cell takes a minute, and taking a move back returns that.
 * Between thin walls a move goes from square to square, and so passes two cells. */

#pragma once

#include "uc-distances.h"
#include "uc-lattice.h"
#include "uc-region.h"

/* Read its members, and change it only through the functions. */
typedef struct {
  UcDungeon *dungeon;
  UcLattice lattice;
  UcDistances *to_exit;
  GArray *trail; /* A UcCell for S, and one for each minute. */
  /* What a torch has lit: the straight ways from each cell of the walk, and their walls. */
  UcRegion *seen;
  gboolean is_hinted;
  gboolean has_hint; /* For the cell that the player is on. */
  UcDirection hint;
} UcGame;

/* Refuses a dungeon of more than UC_MAX_CELLS_MEASURED cells. */
UcGame *uc_game_new (const UcDungeon *dungeon, UcLattice lattice, GError **error);
void uc_game_free (UcGame *self);

/* Each tells whether the player has moved. Nothing moves the player once out. */
gboolean uc_game_move (UcGame *self, UcDirection direction);
gboolean uc_game_take_back (UcGame *self);

/* Walks to @cell, or to the square behind it, if a straight way of floor leads there. It stops at
 * E. */
gboolean uc_game_walk_to (UcGame *self, UcCell cell);

void uc_game_restart (UcGame *self);

/* Sets the hint to the next move of a shortest way out. FALSE if there is no way. */
gboolean uc_game_ask_hint (UcGame *self);

static inline int
uc_game_get_minutes (const UcGame *self)
{
  return (int) self->trail->len - 1;
}

static inline UcCell
uc_game_get_cell (const UcGame *self)
{
  return g_array_index (self->trail, UcCell, uc_game_get_minutes (self));
}

/* Those that the player stands on. */
static inline UcStairs
uc_game_get_stairs (const UcGame *self)
{
  return uc_lattice_get_stairs (self->lattice, self->dungeon, uc_game_get_cell (self));
}

static inline gboolean
uc_game_is_out (const UcGame *self)
{
  return uc_distances_get (self->to_exit, uc_game_get_cell (self)) == 0;
}

static inline int
uc_game_get_best_possible (const UcGame *self)
{
  return uc_distances_get (self->to_exit, g_array_index (self->trail, UcCell, 0));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcGame, uc_game_free)
