#include "uc-lattice.h"

#include <glib/gi18n-lib.h>

/* Small dungeons fit a lattice by chance, and so does one that is nearly all rock. */
enum { MIN_SIDE = 5, MIN_FLOOR_PERCENT = 20 };

/* The bits of any word of a row that lie in the columns of squares. */
static UcBits
mask_wide_columns (UcLattice self)
{
  return self.border > 0 ? 0xaaaaaaaaU : 0x55555555U;
}

static UcBits
mask_squares (UcLattice self, int row)
{
  return uc_lattice_is_thin (self, row) ? 0 : mask_wide_columns (self);
}

static UcBits
mask_pillars (UcLattice self, int row)
{
  return uc_lattice_is_thin (self, row) ? ~mask_wide_columns (self) : 0;
}

static int
count_row (const UcDungeon *dungeon, int level, int row, UcBits mask)
{
  const UcBits *bits = uc_dungeon_get_row (dungeon, level, row);
  int count = 0;

  for (int i = uc_bits_count_words (uc_dungeon_get_size (dungeon).columns); i-- > 0;)
    count += __builtin_popcount (bits[i] & mask);
  return count;
}

static gboolean
row_fits (UcLattice self, const UcDungeon *dungeon, int level, int row)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  const UcBits *bits = uc_dungeon_get_row (dungeon, level, row);

  if (self.border > 0 && (row == 0 || row == size.rows - 1))
    return count_row (dungeon, level, row, G_MAXUINT32) == 0;
  if (self.border > 0 && (uc_bits_get (bits, 0) || uc_bits_get (bits, size.columns - 1)))
    return FALSE;
  return count_row (dungeon, level, row, mask_pillars (self, row)) == 0;
}

gboolean
uc_lattice_fits (UcLattice self, const UcDungeon *dungeon)
{
  const UcSize size = uc_dungeon_get_size (dungeon);

  if (!self.has_walls || size.rows % 2 == 0 || size.columns % 2 == 0 ||
      !uc_lattice_is_square (self, uc_dungeon_get_marker (dungeon, UC_START)) ||
      !uc_lattice_is_square (self, uc_dungeon_get_marker (dungeon, UC_EXIT)))
    return FALSE;
  for (int level = 0; level < size.levels; level++)
    for (int row = 0; row < size.rows; row++)
      if (!row_fits (self, dungeon, level, row))
        return FALSE;
  return TRUE;
}

gboolean
uc_lattice_may_open (UcLattice self, UcSize size, UcCell cell)
{
  const gboolean is_ceiling = cell.level % uc_lattice_get_stride (self, UC_UP) != 0;

  return uc_lattice_get_part (self, cell) <= (is_ceiling ? UC_PART_SQUARE : UC_PART_WALL) &&
         MIN (cell.row, cell.column) >= self.border && cell.row < size.rows - self.border &&
         cell.column < size.columns - self.border;
}

UcDungeon *
uc_lattice_confine (UcLattice self, const UcDungeon *before, const UcDungeon *painted, int level)
{
  const UcSize size = uc_dungeon_get_size (before);
  UcBuilder *builder = uc_builder_new_from (painted);

  for (int row = 0; row < size.rows; row++) {
    const UcBits *old = uc_dungeon_get_row (before, level, row);
    UcBits *bits = uc_builder_edit_row (builder, level, row);

    for (int i = 0; i < uc_bits_count_words (size.columns); i++)
      bits[i] = (bits[i] & ~mask_pillars (self, row)) | (old[i] & mask_squares (self, row));
    if (self.border > 0) {
      uc_bits_fill (bits, 0, row == 0 || row == size.rows - 1 ? size.columns : 1, FALSE);
      uc_bits_set (bits, size.columns - 1, FALSE);
    }
  }
  return uc_builder_finish (builder);
}

gboolean
uc_lattice_finds_floors (UcLattice self, const UcDungeon *dungeon)
{
  const UcSize size = uc_dungeon_get_size (dungeon);

  if (!self.has_walls || size.levels % 2 == 0 ||
      uc_dungeon_get_marker (dungeon, UC_START).level % 2 != 0 ||
      uc_dungeon_get_marker (dungeon, UC_EXIT).level % 2 != 0)
    return FALSE;
  for (int level = 1; level < size.levels; level += 2)
    for (int row = 0; row < size.rows; row++)
      if (count_row (dungeon, level, row, ~mask_squares (self, row)) > 0)
        return FALSE;
  return TRUE;
}

static gboolean
suits (UcLattice self, const UcDungeon *dungeon)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  gint64 n_floor = 0;

  if (MIN (size.rows, size.columns) < MIN_SIDE || !uc_lattice_fits (self, dungeon))
    return FALSE;
  for (int level = 0; level < size.levels; level++) {
    for (int row = 0; row < size.rows; row++) {
      const UcBits *here = uc_dungeon_get_row (dungeon, level, row);

      for (int i = 0; level > 0 && i < uc_bits_count_words (size.columns); i++)
        if (here[i] & uc_dungeon_get_row (dungeon, level - 1, row)[i] & ~mask_squares (self, row))
          return FALSE;
      n_floor += count_row (dungeon, level, row, mask_squares (self, row));
    }
  }
  return 100 * n_floor >=
         (gint64) MIN_FLOOR_PERCENT * uc_size_count_cells (uc_lattice_count_squares (self, size));
}

/* The border that leaves the least floor on pillars. */
static int
choose_border (const UcDungeon *dungeon)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  int n_on_pillars[2] = { 0 };

  for (int level = 0; level < size.levels; level++)
    for (int row = 0; row < size.rows; row++)
      n_on_pillars[1 - row % 2] +=
        count_row (dungeon, level, row, mask_pillars ((UcLattice){ TRUE, 1 - row % 2 }, row));
  return n_on_pillars[1] < n_on_pillars[0] && MIN (size.rows, size.columns) > 1;
}

UcLattice
uc_lattice_choose (const UcDungeon *dungeon, UcWalls walls)
{
  UcLattice self = { TRUE, uc_dungeon_get_marker (dungeon, UC_START).row % 2 };
  const gboolean fits = walls != UC_WALLS_BLOCKS && uc_lattice_fits (self, dungeon);

  if (!fits && walls != UC_WALLS_THIN)
    return UC_LATTICE_OF_BLOCKS;
  if (!fits)
    self.border = choose_border (dungeon);
  self.has_floors = uc_lattice_finds_floors (self, dungeon);
  return walls == UC_WALLS_THIN || suits (self, dungeon) ? self : UC_LATTICE_OF_BLOCKS;
}

UcStairs
uc_lattice_get_stairs (UcLattice self, const UcDungeon *dungeon, UcCell cell)
{
  UcStairs stairs = uc_dungeon_get_stairs (dungeon, cell);

  if (!self.has_floors || stairs == UC_STAIRS_NONE)
    return stairs;
  if (!uc_dungeon_is_floor (dungeon, uc_cell_move (cell, UC_UP, 2)))
    stairs &= UC_STAIRS_DOWN;
  if (!uc_dungeon_is_floor (dungeon, uc_cell_move (cell, UC_DOWN, 2)))
    stairs &= UC_STAIRS_UP;
  return stairs;
}

UcSize
uc_lattice_count_squares (UcLattice self, UcSize size)
{
  if (!self.has_walls)
    return size;
  return (UcSize){ self.has_floors ? (size.levels + 1) / 2 : size.levels,
                   (size.rows + 1 - self.border) / 2, (size.columns + 1 - self.border) / 2 };
}

UcSize
uc_lattice_count_cells (UcSize squares)
{
  return (UcSize){ 2 * squares.levels - 1, 2 * squares.rows + 1, 2 * squares.columns + 1 };
}

static int
find_square_line (UcLattice self, int index, int n_squares)
{
  const int stride = uc_lattice_get_stride (self, UC_EAST);

  return self.border + stride * CLAMP ((index - self.border) / stride, 0, n_squares - 1);
}

UcCell
uc_lattice_find_square (UcLattice self, UcSize size, UcCell cell)
{
  const UcSize squares = uc_lattice_count_squares (self, size);
  const int stride = uc_lattice_get_stride (self, UC_UP);

  return (UcCell){ stride * CLAMP (cell.level / stride, 0, squares.levels - 1),
                   find_square_line (self, cell.row, squares.rows),
                   find_square_line (self, cell.column, squares.columns) };
}

double
uc_lattice_locate (UcLattice self, int index, double pitch, double wall)
{
  const div_t place = div (index + 1 - self.border, 2);

  return self.has_walls ? place.quot * pitch + place.rem * wall : index * pitch;
}

char *
uc_lattice_describe (UcLattice self, UcSize size)
{
  const int count = uc_lattice_count_squares (self, size).levels;
  g_autofree char *levels = g_strdup_printf (
    self.has_floors ? g_dngettext (GETTEXT_PACKAGE, "%d floor", "%d floors", count)
                    : g_dngettext (GETTEXT_PACKAGE, "%d level", "%d levels", count),
    count);
  const char *time =
    self.has_floors || count == 1 ? _ ("2 minutes a step") : _ ("2 minutes a step, 1 a climb");

  return g_strjoin (" · ", levels, self.has_walls ? time : NULL, NULL);
}

char *
uc_lattice_name_level (UcLattice self, int level)
{
  /* Translators: a storey of a maze. */
  return self.has_floors ? g_strdup_printf (_ ("Floor %d"), level / 2 + 1)
                         : g_strdup_printf (_ ("Level %d"), level + 1);
}
