/* A dungeon's floor with rock all around it, as one row of bits. A move adds a constant to the
 * number of a bit, and needs no bounds check. Bits are in file order. */

#pragma once

#include "uc-region.h"

typedef struct {
  UcSize size;
  guint row_words;
  guint level_words;
  UcBits bits[];
} UcPaddedFloor;

/* Free it with g_free(). */
UcPaddedFloor *uc_padded_floor_new (const UcDungeon *dungeon);
UcRegion *uc_padded_floor_to_region (const UcPaddedFloor *self);

static inline guint
uc_padded_floor_locate (const UcPaddedFloor *self, UcCell cell)
{
  return ((cell.level + 1) * self->level_words + (cell.row + 1) * self->row_words) * UC_WORD_BITS +
         cell.column;
}

static inline UcCell
uc_padded_floor_find_cell (const UcPaddedFloor *self, guint bit)
{
  const guint in_level = bit % (self->level_words * UC_WORD_BITS);

  return (UcCell){ (int) (bit / (self->level_words * UC_WORD_BITS)) - 1,
                   (int) (in_level / (self->row_words * UC_WORD_BITS)) - 1,
                   (int) (in_level % (self->row_words * UC_WORD_BITS)) };
}

/* What a move adds, modulo 2³². */
static inline guint
uc_padded_floor_get_step (const UcPaddedFloor *self, UcDirection direction)
{
  return uc_padded_floor_locate (self, uc_cell_move ((UcCell){ 0 }, direction, 1)) -
         uc_padded_floor_locate (self, (UcCell){ 0 });
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcPaddedFloor, g_free)
