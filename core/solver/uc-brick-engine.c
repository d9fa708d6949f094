/* The engine for any size. A word is a brick of 4×4×4 cells, so that a frontier fills its words
 * well whichever way it faces, and the frontier is a list of bricks. It takes half a byte a cell.
 */

#include "uc-trace.h"

#include <sys/mman.h>

/* Bit 16 × level + 4 × row + column. */
typedef guint64 Cells;

enum { SIDE = 4, PREFETCH_AHEAD = 8 };

typedef struct {
  Cells unreached[UC_N_MARKERS];
  Cells phases;
  Cells fresh; /* Gathers a layer, and is clear between layers. */
} Brick;

typedef struct {
  Brick *brick;
  Cells cells;
} Piece;

typedef struct {
  Piece *pieces;
  int capacity;
} List;

typedef struct {
  UcSearch base;
  UcSize size;   /* In bricks, with the rock that parts one line or plane from the next. */
  void *storage; /* Has rock at either end too, so that no move needs a bounds check. */
  Brick *bricks;
  gssize column_pitch;
  gssize line_pitch;
  gssize plane_pitch;
  List frontiers[UC_N_MARKERS];
  List spare;
} Search;

/* A move within a brick is a shift. The cells of one face leave the brick instead. */
static const struct {
  Cells face;
  int shift;
} moves[UC_N_DIRECTIONS] = {
  [UC_NORTH] = { 0x000f000f000f000fU, -4 }, [UC_SOUTH] = { 0xf000f000f000f000U, 4 },
  [UC_EAST] = { 0x8888888888888888U, 1 },   [UC_WEST] = { 0x1111111111111111U, -1 },
  [UC_UP] = { 0xffff000000000000U, 16 },    [UC_DOWN] = { 0x000000000000ffffU, -16 },
};

static inline Cells
shift (Cells cells, int distance)
{
  return distance > 0 ? cells << distance : cells >> -distance;
}

/* Where those of @cells get to that stay in their brick. */
static inline Cells
move_within (Cells cells, UcDirection direction)
{
  return shift (cells & ~moves[direction].face, moves[direction].shift);
}

/* Where the others get to, in the next brick. */
static inline Cells
move_across (Cells cells, UcDirection direction)
{
  return shift (cells & moves[direction].face, -(SIDE - 1) * moves[direction].shift);
}

static inline gssize
get_offset (const Search *self, UcDirection direction)
{
  const UcCell step = uc_cell_move ((UcCell){ 0 }, direction, 1);

  return step.level * self->plane_pitch + step.row * self->line_pitch +
         step.column * self->column_pitch;
}

/* Shifts and masks round down, which takes a coordinate of -1 into the rock around the grid. */
static inline Piece
locate (const Search *self, UcCell cell)
{
  return (Piece){ self->bricks + (cell.level >> 2) * self->plane_pitch +
                    (cell.row >> 2) * self->line_pitch + (cell.column >> 2) * self->column_pitch,
                  (Cells) 1 << ((cell.level & 3) << 4 | (cell.row & 3) << 2 | (cell.column & 3)) };
}

static UcCell
get_first_cell (const Search *self, Piece piece)
{
  const UcCell brick = uc_size_cell_at (self->size, (int) (piece.brick - self->bricks));
  const int bit = __builtin_ctzll (piece.cells);

  return (UcCell){ brick.level * SIDE + bit / (SIDE * SIDE), brick.row * SIDE + bit / SIDE % SIDE,
                   brick.column * SIDE + bit % SIDE };
}

static gboolean
reserve (List *list, int capacity)
{
  Piece *pieces;

  if (G_LIKELY (capacity <= list->capacity))
    return TRUE;
  pieces = g_try_renew (Piece, list->pieces, 2 * (gsize) capacity);
  if (pieces != NULL)
    *list = (List){ pieces, 2 * capacity };
  return pieces != NULL;
}

/* Four groups of 4 bits, each to the start of a group of 16. */
static inline Cells
spread_groups (Cells groups)
{
  groups = (groups | groups << 24) & 0x000000ff000000ffU;
  return (groups | groups << 12) & 0x000f000f000f000fU;
}

/* Fills the bricks from @corner eastwards, four at a time, from their sixteen rows. */
static void
lay_line (const Search *self, UcCell corner)
{
  static const UcBits rock[UC_MAX_SIDE / UC_WORD_BITS];
  const UcSize size = uc_dungeon_get_size (self->base.dungeon);
  Brick *bricks = locate (self, corner).brick;
  const UcBits *rows[SIDE][SIDE];

  for (int level = 0; level < SIDE; level++) {
    const UcBits *first =
      corner.level + level < size.levels
        ? uc_dungeon_get_row (self->base.dungeon, corner.level + level, corner.row)
        : NULL;

    for (int row = 0; row < SIDE; row++)
      rows[level][row] = first != NULL && corner.row + row < size.rows
                           ? first + row * uc_bits_count_words (size.columns)
                           : rock;
  }

  for (int column = 0; column < size.columns; column += SIDE * SIDE) {
    Cells slices[SIDE] = { 0 }; /* For each level, its 16 cells of each of the four bricks. */

    for (int level = 0; level < SIDE; level++)
      for (int row = 0; row < SIDE; row++)
        slices[level] |=
          spread_groups (rows[level][row][column / UC_WORD_BITS] >> (column % UC_WORD_BITS) &
                         0xffff)
          << (SIDE * row);
    for (int i = 0; i < SIDE && column + i * SIDE < size.columns; i++) {
      Cells floor = 0;

      for (int level = 0; level < SIDE; level++)
        floor |= (slices[level] >> (16 * i) & 0xffff) << (16 * level);
      *bricks++ = (Brick){ { floor, floor } };
    }
  }
}

static void
claim (UcSearch *search, UcMarker side, const UcSpan *span)
{
  Search *self = (Search *) search;
  const int skipped = span->first.column % SIDE;
  const Piece first = locate (self, uc_cell_move (span->first, UC_WEST, skipped));
  const Cells phases = (span->phases >> (SIDE - skipped) & 0xf) * first.cells;
  Brick *brick = first.brick;
  guint from_first = 0xfU << skipped;

  for (int left = skipped + span->length; left > 0; left -= SIDE, brick++, from_first = 0xf) {
    const Cells cells = (from_first & uc_bits_low_mask (MIN (left, SIDE))) * first.cells;

    brick->unreached[side] &= ~cells;
    brick->phases |= phases & cells;
  }
  self->frontiers[side].pieces[0] = locate (self, span->end);
}

static void
free_search (UcSearch *search)
{
  Search *self = (Search *) search;

  g_free (self->frontiers[UC_START].pieces);
  g_free (self->frontiers[UC_EXIT].pieces);
  g_free (self->spare.pieces);
  g_free (self->storage);
  g_free (self);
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

static int
count_bricks (int n_cells, gboolean parted)
{
  return n_cells < SIDE ? 1 : (n_cells + SIDE - 1) / SIDE + (parted ? 1 : 0);
}

/* Along an axis thinner than a brick, the brick's own rock is border enough: it is its own
 * neighbour, with a pitch of 0. That saves two thirds of a flat grid's memory. */
static void
choose_layout (Search *self, UcSize cells)
{
  self->size = (UcSize){ count_bricks (cells.levels, FALSE), count_bricks (cells.rows, TRUE),
                         count_bricks (cells.columns, TRUE) };
  self->column_pitch = cells.columns < SIDE ? 0 : 1;
  self->line_pitch = cells.rows < SIDE ? 0 : self->size.columns;
  self->plane_pitch = cells.levels < SIDE ? 0 : self->size.rows * self->size.columns;
}

static UcSearch *
begin (const UcDungeon *dungeon, GCancellable *cancellable)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  Search *self = g_new0 (Search, 1);
  gsize border;
  gsize n_bricks;

  self->base = (UcSearch){ dungeon, cancellable, .widths = { 1, 1 } };
  choose_layout (self, size);
  border = self->plane_pitch + self->line_pitch + 1;
  n_bricks = uc_size_count_cells (self->size) + 2 * border + 1;
  self->storage = g_try_new0 (Brick, n_bricks);
  if (self->storage == NULL || !reserve (&self->frontiers[UC_START], 1) ||
      !reserve (&self->frontiers[UC_EXIT], 1)) {
    free_search (&self->base);
    return NULL;
  }

  ask_for_huge_pages (self->storage, n_bricks * sizeof (Brick));
  /* Aligned, so that no brick straddles two cache lines. */
  self->bricks =
    (Brick *) ((char *) self->storage + -(guintptr) self->storage % sizeof (Brick)) + border;
  for (int level = 0; level < size.levels && !g_cancellable_is_cancelled (cancellable);
       level += SIDE)
    for (int row = 0; row < size.rows; row += SIDE)
      lay_line (self, (UcCell){ level, row });
  for (UcMarker side = UC_START; side <= UC_EXIT; side++) {
    const UcCell origin = uc_dungeon_get_marker (dungeon, side);

    claim (&self->base, side, &(UcSpan){ origin, 1, 0, origin });
  }
  return &self->base;
}

/* Adds @cells to the layer, and lists the brick if it is new to that. There is
 * no branch, since a maze would defeat its prediction. */
static inline Piece *
enter (Piece *next, Brick *brick, Cells cells)
{
  const Cells before = brick->fresh;
  const Cells after = before | cells;

  brick->fresh = after;
  next->brick = brick;
  return next + ((before == 0) & (after != 0));
}

static inline Piece *
spread (const Search *self, Piece from, UcMarker side, Piece *next)
{
  Cells across[UC_N_DIRECTIONS];
  Cells any_across = 0;
  Cells within = 0;

#pragma GCC unroll 6
  for (int direction = 0; direction < UC_N_DIRECTIONS; direction++) {
    within |= move_within (from.cells, direction);
    across[direction] = move_across (from.cells, direction) &
                        from.brick[get_offset (self, direction)].unreached[side];
    any_across |= across[direction];
  }

  /* A frontier crosses a brick in several layers, and most of them stay inside it. */
  if (any_across != 0)
#pragma GCC unroll 6
    for (int direction = 0; direction < UC_N_DIRECTIONS; direction++)
      next = enter (next, from.brick + get_offset (self, direction), across[direction]);
  return enter (next, from.brick, within & from.brick->unreached[side]);
}

static inline void
prefetch_around (const Search *self, const Brick *brick)
{
#pragma GCC unroll 6
  for (int direction = 0; direction < UC_N_DIRECTIONS; direction++)
    __builtin_prefetch (brick + get_offset (self, direction));
}

/* Makes the gathered cells reached, and gives those that the other side has reached too. */
static inline Cells
settle (Piece *piece, UcMarker side, Cells phase)
{
  Brick *brick = piece->brick;

  piece->cells = brick->fresh;
  brick->fresh = 0;
  brick->unreached[side] ^= piece->cells;
  brick->phases |= piece->cells & phase;
  return piece->cells & ~brick->unreached[uc_marker_get_other (side)];
}

static void
find_meeting (Search *self, UcMarker side)
{
  const UcSize size = uc_dungeon_get_size (self->base.dungeon);
  int least = G_MAXINT;

  for (int i = 0; i < self->base.widths[side]; i++) {
    Piece piece = self->frontiers[side].pieces[i];

    piece.cells &= ~piece.brick->unreached[uc_marker_get_other (side)];
    if (piece.cells != 0)
      least = MIN (least, uc_size_index_of (size, get_first_cell (self, piece)));
  }
  self->base.meeting = uc_size_cell_at (size, least);
  self->base.state = UC_SEARCH_MET;
}

G_ALWAYS_INLINE static inline void
grow_side (UcSearch *search, UcMarker side, int max_layers, int max_width)
{
  Search *self = (Search *) search;
  const Search layout = *self; /* A copy that stores to the bricks cannot seem to change. */
  List frontier = self->frontiers[side];
  List spare = self->spare;
  int width = search->widths[side];
  int depth = search->depths[side];
  Cells shared = 0;

  if (!reserve (&frontier, (UC_N_DIRECTIONS + 1) * max_width + 1) ||
      !reserve (&spare, (UC_N_DIRECTIONS + 1) * max_width + 1))
    search->state = UC_SEARCH_NO_MEMORY;

  for (int n_layers = 0; search->state == UC_SEARCH_GOING && n_layers < max_layers && shared == 0 &&
                         width > 0 && width <= max_width;
       n_layers++) {
    const Cells phase = uc_get_phase (++depth) ? G_MAXUINT64 : 0;
    const List grown = spare;
    Piece *next = grown.pieces;

    for (int i = 0; i < width; i++) {
      if (i + PREFETCH_AHEAD < width)
        prefetch_around (&layout, frontier.pieces[i + PREFETCH_AHEAD].brick);
      next = spread (&layout, frontier.pieces[i], side, next);
    }
    width = (int) (next - grown.pieces);
    for (int i = 0; i < width; i++) {
      if (i + 2 * PREFETCH_AHEAD < width)
        __builtin_prefetch (grown.pieces[i + 2 * PREFETCH_AHEAD].brick);
      shared |= settle (&grown.pieces[i], side, phase);
    }
    spare = frontier;
    frontier = grown;
  }

  self->frontiers[side] = frontier;
  self->spare = spare;
  search->widths[side] = width;
  search->depths[side] = depth;
  if (shared != 0)
    find_meeting (self, side);
}

/* One copy for each side, in which the side is a constant. */
static void
grow (UcSearch *search, UcMarker side, int max_layers, int max_width)
{
  if (side == UC_START)
    grow_side (search, UC_START, max_layers, max_width);
  else
    grow_side (search, UC_EXIT, max_layers, max_width);
}

static gboolean
find_lone_cell (const UcSearch *search, UcMarker side, UcCell *cell)
{
  const Search *self = (const Search *) search;
  const Piece piece = self->frontiers[side].pieces[0];

  *cell = get_first_cell (self, piece);
  return (piece.cells & (piece.cells - 1)) == 0;
}

static gboolean
is_unreached (const UcSearch *search, UcCell cell)
{
  const Piece piece = locate ((const Search *) search, cell);

  return (piece.brick->unreached[UC_START] & piece.brick->unreached[UC_EXIT] & piece.cells) != 0;
}

static inline gboolean
is_nearer (const UcSearch *search, UcMarker side, UcCell cell, gboolean phase)
{
  const Piece at = locate ((const Search *) search, cell);

  return (~at.brick->unreached[side] & at.brick->unreached[uc_marker_get_other (side)] &
          (at.brick->phases ^ (phase ? 0 : G_MAXUINT64)) & at.cells) != 0;
}

static void
trace (const UcSearch *search, UcTrail *trail)
{
  uc_trace (search, trail, is_nearer);
}

const UcEngine uc_brick_engine = { begin,        free_search, grow, find_lone_cell,
                                   is_unreached, claim,       trace };
