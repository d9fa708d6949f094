/* Helpers shared by the searches that analyse a dungeon. */

#pragma once

#include "uc-geometry.h"

#include <gio/gio.h>

/* A cell packed into a third of the size of a UcCell. Keys sort in the file order of their
 * cells. */
typedef guint32 UcCellKey;

enum { UC_KEY_BITS = 10 };

G_STATIC_ASSERT (UC_MAX_SIDE == 1 << UC_KEY_BITS);

/* An empty array of UcCellKey. */
GArray *uc_frontier_new (void);

void uc_set_out_of_memory (GError **error, gsize bytes);

/* Allocates @bytes zeroed bytes for each cell. On failure it gives NULL, and an error that says how
 * much memory was needed. */
gpointer uc_allocate_for_cells (UcSize size, gsize bytes, GError **error);

static inline UcCellKey
uc_cell_to_key (UcCell cell)
{
  return ((guint) cell.level << UC_KEY_BITS | (guint) cell.row) << UC_KEY_BITS |
         (guint) cell.column;
}

static inline UcCell
uc_cell_from_key (UcCellKey key)
{
  return (UcCell){ (int) (key >> 2 * UC_KEY_BITS), (int) (key >> UC_KEY_BITS) % UC_MAX_SIDE,
                   (int) key % UC_MAX_SIDE };
}

static inline void
uc_frontier_add (GArray *frontier, UcCell cell)
{
  const UcCellKey key = uc_cell_to_key (cell);

  g_array_append_val (frontier, key);
}

static inline UcCell
uc_frontier_get (const GArray *frontier, guint index)
{
  return uc_cell_from_key (g_array_index (frontier, UcCellKey, index));
}

/* Makes *@next the frontier, and puts the old frontier, emptied, in *@next. */
static inline void
uc_frontier_advance (GArray **frontier, GArray **next)
{
  GArray *spent = *frontier;

  *frontier = *next;
  *next = g_array_set_size (spent, 0);
}
