#include "uc-padded-floor.h"

#include <string.h>

static guint
locate_row (const UcPaddedFloor *self, int level, int row)
{
  return uc_padded_floor_locate (self, (UcCell){ level, row }) / UC_WORD_BITS;
}

UcPaddedFloor *
uc_padded_floor_new (const UcDungeon *dungeon)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  const guint row_words = uc_bits_count_words (size.columns + 1);
  const guint level_words = row_words * (size.rows + 1);
  UcPaddedFloor *self =
    g_malloc0 (sizeof *self + sizeof (UcBits) * level_words * (size.levels + 2));

  *self = (UcPaddedFloor){ size, row_words, level_words };
  for (int level = 0; level < size.levels; level++)
    for (int row = 0; row < size.rows; row++)
      memcpy (self->bits + locate_row (self, level, row), uc_dungeon_get_row (dungeon, level, row),
              sizeof (UcBits) * uc_bits_count_words (size.columns));
  return self;
}

UcRegion *
uc_padded_floor_to_region (const UcPaddedFloor *self)
{
  UcRegion *region = uc_region_new (self->size);

  for (int level = 0; level < self->size.levels; level++)
    for (int row = 0; row < self->size.rows; row++)
      memcpy (region->bits + uc_region_locate_row (region, level, row),
              self->bits + locate_row (self, level, row), sizeof (UcBits) * region->row_words);
  return region;
}
