#include "uc-bricks.h"

#include <sys/mman.h>

enum { SIDE = 4, FLAT_SIDE = 8, MIN_PADDED_BRICKS = 16 };

static const UcBits rock[UC_MAX_SIDE];

/* Four groups of 4 bits, each to the start of a group of 16. */
static inline UcCells
spread_groups (UcCells groups)
{
  groups = (groups | groups << 24) & 0x000000ff000000ffU;
  return (groups | groups << 12) & 0x000f000f000f000fU;
}

/* Fills the bricks from @corner eastwards, four at a time, from their sixteen rows. */
static void
lay_cubes (const UcBricks *self, const UcDungeon *dungeon, UcCell corner)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  UcBrick *bricks = uc_bricks_locate (UC_BRICK_CUBE, self, corner).brick;
  const UcBits *rows[SIDE][SIDE];

  for (int level = 0; level < SIDE; level++) {
    const UcBits *first = corner.level + level < size.levels
                            ? uc_dungeon_get_row (dungeon, corner.level + level, corner.row)
                            : NULL;

    for (int row = 0; row < SIDE; row++)
      rows[level][row] = first != NULL && corner.row + row < size.rows
                           ? first + row * uc_bits_count_words (size.columns)
                           : rock;
  }

  for (int column = 0; column < size.columns; column += SIDE * SIDE) {
    UcCells slices[SIDE] = { 0 }; /* For each level, its 16 cells of each of the four bricks. */

    for (int level = 0; level < SIDE; level++)
      for (int row = 0; row < SIDE; row++)
        slices[level] |=
          spread_groups (rows[level][row][column / UC_WORD_BITS] >> (column % UC_WORD_BITS) &
                         0xffff)
          << (SIDE * row);
    for (int i = 0; i < SIDE && column + i * SIDE < size.columns; i++) {
      UcCells floor = 0;

      for (int level = 0; level < SIDE; level++)
        floor |= (slices[level] >> (16 * i) & 0xffff) << (16 * level);
      *bricks++ = (UcBrick){ { floor, floor } };
    }
  }
}

/* Fills the flat bricks from @corner eastwards. Each takes a byte of each of eight rows. */
static void
lay_tiles (const UcBricks *self, const UcDungeon *dungeon, UcCell corner)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  UcBrick *bricks = uc_bricks_locate (UC_BRICK_TILE, self, corner).brick;
  const UcBits *rows[FLAT_SIDE];

  for (int i = 0; i < FLAT_SIDE; i++)
    rows[i] = corner.row + i < size.rows ? uc_dungeon_get_row (dungeon, 0, corner.row + i) : rock;
  for (int column = 0; column < size.columns; column += FLAT_SIDE) {
    UcCells floor = 0;

#pragma GCC unroll 8
    for (int i = 0; i < FLAT_SIDE; i++)
      floor |= (UcCells) (rows[i][column / UC_WORD_BITS] >> column % UC_WORD_BITS & 0xff)
               << FLAT_SIDE * i;
    *bricks++ = (UcBrick){ { floor, floor } };
  }
}

/* A frontier is spread over the whole grid, and with small pages most moves would miss the TLB.
 * It is only advice, so a refusal does not matter. */
static void
ask_for_huge_pages (char *memory, gsize n_bytes)
{
  const gsize huge_page = 2 << 20;
  const gsize lead = -(guintptr) memory % huge_page;

  if (n_bytes > lead + huge_page)
    madvise (memory + lead, n_bytes - lead, MADV_HUGEPAGE);
}

/* A frontier runs along the axes and their diagonals. If a step along one of those were a large
 * power of 2 in bytes, all its bricks would compete for one set of the cache. So a long line of
 * bricks is made twice an odd number. */
static int
count_bricks (int n_cells, int power, gboolean parted)
{
  const int side = 1 << power;
  const int count = (n_cells + side - 1) / side;

  if (n_cells < side || power == 0)
    return 1;
  if (!parted)
    return count;
  return count < MIN_PADDED_BRICKS ? count + 1 : (count + 2) / 4 * 4 + 2;
}

/* Along an axis thinner than a brick, the brick's own rock is border enough: it is its own
 * neighbour, with a pitch of 0. That saves two thirds of a thin grid's memory. */
static void
choose_layout (UcBricks *self, UcSize cells)
{
  const UcBrickShape shape = cells.levels == 1 ? UC_BRICK_TILE : UC_BRICK_CUBE;

  self->shape = shape;
  self->size = (UcSize){ count_bricks (cells.levels, shape.levels, FALSE),
                         count_bricks (cells.rows, shape.rows, TRUE),
                         count_bricks (cells.columns, shape.columns, TRUE) };
  self->column_pitch = self->size.columns == 1 ? 0 : 1;
  self->line_pitch = self->size.rows == 1 ? 0 : self->size.columns;
  self->plane_pitch =
    cells.levels < MAX (1 << shape.levels, 2) ? 0 : self->size.rows * self->size.columns;
}

gboolean
uc_bricks_init (UcBricks *self, const UcDungeon *dungeon, GCancellable *cancellable)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  gsize border;
  gsize n_bricks;

  choose_layout (self, size);
  border = self->plane_pitch + self->line_pitch + 1;
  n_bricks = uc_size_count_cells (self->size) + 2 * border + 1;
  self->storage = g_try_new0 (UcBrick, n_bricks);
  if (self->storage == NULL)
    return FALSE;

  ask_for_huge_pages (self->storage, n_bricks * sizeof (UcBrick));
  /* Aligned, so that no brick straddles two cache lines. */
  self->first =
    (UcBrick *) ((char *) self->storage + -(guintptr) self->storage % sizeof (UcBrick)) + border;
  for (UcCell corner = { 0 };
       corner.level < size.levels && !g_cancellable_is_cancelled (cancellable);
       corner.level += 1 << self->shape.levels) {
    for (corner.row = 0; corner.row < size.rows; corner.row += 1 << self->shape.rows)
      (uc_brick_is_flat (self->shape) ? lay_tiles : lay_cubes) (self, dungeon, corner);
  }
  return TRUE;
}

UcCell
uc_bricks_get_first_cell (const UcBricks *self, UcBrickPiece piece)
{
  const UcBrickShape shape = self->shape;
  const UcCell brick = uc_size_cell_at (self->size, (int) (piece.brick - self->first));
  const int bit = __builtin_ctzll (piece.cells);

  return (UcCell){ brick.level << shape.levels | bit >> (shape.rows + shape.columns),
                   brick.row << shape.rows | (bit >> shape.columns & ((1 << shape.rows) - 1)),
                   brick.column << shape.columns | (bit & ((1 << shape.columns) - 1)) };
}
