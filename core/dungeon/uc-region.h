/* A mutable set of a dungeon's cells, one bit each. Its rows are laid out as a dungeon's are. */

#pragma once

#include "uc-dungeon.h"

typedef struct {
  UcSize size;
  int row_words;
  UcBits bits[];
} UcRegion;

/* An empty region. Free any region with g_free(). */
UcRegion *uc_region_new (UcSize size);

/* The floor of @dungeon, less the cells of @without, which may be NULL. */
UcRegion *uc_region_new_floor (const UcDungeon *dungeon, const UcRegion *without);

/* Adds the cells of @other, which has the same size. */
void uc_region_add (UcRegion *self, const UcRegion *other);

int uc_region_count (const UcRegion *self);

/* The pairs of its cells that are neighbours. */
int uc_region_count_joints (const UcRegion *self);

/* A dungeon whose floor is the region and the two markers, which must differ. */
UcDungeon *uc_region_to_dungeon (const UcRegion *self, UcCell start, UcCell exit);

static inline int
uc_region_locate_row (const UcRegion *self, int level, int row)
{
  return (level * self->size.rows + row) * self->row_words;
}

/* @cell may lie outside the dungeon. */
static inline gboolean
uc_region_contains (const UcRegion *self, UcCell cell)
{
  return uc_size_contains (self->size, cell) &&
         uc_bits_get (self->bits + uc_region_locate_row (self, cell.level, cell.row), cell.column);
}

static inline void
uc_region_set (UcRegion *self, UcCell cell, gboolean value)
{
  uc_bits_set (self->bits + uc_region_locate_row (self, cell.level, cell.row), cell.column, value);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcRegion, g_free)
