#include "uc-region.h"

#include <string.h>

static int
count_level_words (const UcRegion *self)
{
  return self->size.rows * self->row_words;
}

UcRegion *
uc_region_new (UcSize size)
{
  const int row_words = uc_bits_count_words (size.columns);
  UcRegion *self = g_malloc0 (sizeof *self + sizeof (UcBits) * size.levels * size.rows * row_words);

  self->size = size;
  self->row_words = row_words;
  return self;
}

UcRegion *
uc_region_new_floor (const UcDungeon *dungeon, const UcRegion *without)
{
  UcRegion *self = uc_region_new (uc_dungeon_get_size (dungeon));

  for (int level = 0; level < self->size.levels; level++) {
    const UcBits *floor = uc_dungeon_get_row (dungeon, level, 0);
    const int first = uc_region_locate_row (self, level, 0);

    for (int i = 0; i < count_level_words (self); i++)
      self->bits[first + i] = floor[i] & ~(without != NULL ? without->bits[first + i] : 0);
  }
  return self;
}

void
uc_region_add (UcRegion *self, const UcRegion *other)
{
  for (int i = 0; i < self->size.levels * count_level_words (self); i++)
    self->bits[i] |= other->bits[i];
}

int
uc_region_count (const UcRegion *self)
{
  int count = 0;

  for (int i = 0; i < self->size.levels * count_level_words (self); i++)
    count += __builtin_popcount (self->bits[i]);
  return count;
}

int
uc_region_count_joints (const UcRegion *self)
{
  int count = 0;

  for (int level = 0; level < self->size.levels; level++) {
    for (int row = 0; row < self->size.rows; row++) {
      const UcBits *here = self->bits + uc_region_locate_row (self, level, row);

      for (int i = 0; i < self->row_words; i++) {
        const UcBits west = here[i] << 1 | (i > 0 ? here[i - 1] >> (UC_WORD_BITS - 1) : 0);
        const UcBits north = row > 0 ? here[i - self->row_words] : 0;
        const UcBits below = level > 0 ? here[i - count_level_words (self)] : 0;

        count +=
          __builtin_popcountll ((guint64) (here[i] & west) << UC_WORD_BITS | (here[i] & north)) +
          __builtin_popcount (here[i] & below);
      }
    }
  }
  return count;
}

UcDungeon *
uc_region_to_dungeon (const UcRegion *self, UcCell start, UcCell exit)
{
  UcBuilder *builder = uc_builder_new (self->size, UC_ROCK);

  for (int level = 0; level < self->size.levels; level++)
    memcpy (uc_builder_edit_row (builder, level, 0),
            self->bits + uc_region_locate_row (self, level, 0),
            sizeof (UcBits) * count_level_words (self));
  uc_builder_set_marker (builder, UC_START, start);
  uc_builder_set_marker (builder, UC_EXIT, exit);
  return uc_builder_finish (builder);
}
