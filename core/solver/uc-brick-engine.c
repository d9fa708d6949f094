/* The engine for any size. A word is a brick of cells, so that a frontier fills its words well
 * whichever way it faces, and the frontier is a list of bricks. It takes half a byte a cell. */

#include "uc-bricks.h"
#include "uc-trace.h"

enum { PREFETCH_AHEAD = 8 };

typedef struct {
  UcBrickPiece *pieces;
  int length;
  int capacity;
} List;

typedef struct {
  UcSearch base;
  UcBricks bricks;
  List frontiers[UC_N_MARKERS];
  List spare;
} Search;

/* A move within a brick is a shift. The cells of one face leave the brick instead. */
typedef struct {
  int side; /* 1 for a move that a flat brick does not have. */
  int shift;
  UcCells face;
  gssize offset; /* To the next brick. */
} Move;

G_ALWAYS_INLINE static inline Move
get_move (UcBrickShape shape, const UcBricks *bricks, UcDirection direction)
{
  const UcCell step = uc_cell_move ((UcCell){ 0 }, direction, 1);
  const int sign = step.level + step.row + step.column;
  const int side = 1 << (step.level != 0 ? shape.levels
                         : step.row != 0 ? shape.rows
                                         : shape.columns);
  const int stride = 1 << (step.level != 0 ? shape.rows + shape.columns
                           : step.row != 0 ? shape.columns
                                           : 0);
  /* The first of every @side groups of @stride bits. */
  const UcCells first_face =
    G_MAXUINT64 / (G_MAXUINT64 >> (64 - side * stride)) * (G_MAXUINT64 >> (64 - stride));

  return (Move){ side, sign * stride, sign < 0 ? first_face : first_face << (side - 1) * stride,
                 step.level * bricks->plane_pitch + step.row * bricks->line_pitch +
                   step.column * bricks->column_pitch };
}

static inline UcCells
shift (UcCells cells, int distance)
{
  return distance > 0 ? cells << distance : cells >> -distance;
}

static gboolean
reserve (List *list, int capacity)
{
  UcBrickPiece *pieces;

  if (G_LIKELY (capacity <= list->capacity))
    return TRUE;
  pieces = g_try_renew (UcBrickPiece, list->pieces, 2 * (gsize) capacity);
  if (pieces != NULL)
    *list = (List){ pieces, list->length, 2 * capacity };
  return pieces != NULL;
}

static void
claim (UcSearch *search, UcMarker side, const UcSpan *span)
{
  Search *self = (Search *) search;
  const UcBrickShape shape = self->bricks.shape;
  const int width = 1 << shape.columns;
  const int skipped = span->first.column % width;
  const UcBits whole = uc_bits_low_mask (width);
  const UcBrickPiece first =
    uc_bricks_locate (shape, &self->bricks, uc_cell_move (span->first, UC_WEST, skipped));
  const UcCells phases = (span->phases >> (4 - skipped % 4) & whole) * first.cells;
  UcBrick *brick = first.brick;
  UcBits from_first = whole << skipped;

  for (int left = skipped + span->length; left > 0; left -= width, brick++, from_first = whole) {
    const UcCells cells = (from_first & uc_bits_low_mask (MIN (left, width))) * first.cells;

    brick->unreached[side] &= ~cells;
    brick->phases |= phases & cells;
  }
  self->frontiers[side].pieces[0] = uc_bricks_locate (shape, &self->bricks, span->end);
  self->frontiers[side].length = 1;
}

static void
free_search (UcSearch *search)
{
  Search *self = (Search *) search;

  g_free (self->frontiers[UC_START].pieces);
  g_free (self->frontiers[UC_EXIT].pieces);
  g_free (self->spare.pieces);
  g_free (self->bricks.storage);
  g_free (self);
}

static UcSearch *
begin (const UcDungeon *dungeon, GCancellable *cancellable)
{
  Search *self = g_new0 (Search, 1);

  self->base = (UcSearch){ dungeon, cancellable, .widths = { 1, 1 } };
  if (!uc_bricks_init (&self->bricks, dungeon, cancellable) ||
      !reserve (&self->frontiers[UC_START], 1) || !reserve (&self->frontiers[UC_EXIT], 1)) {
    free_search (&self->base);
    return NULL;
  }
  for (UcMarker side = UC_START; side <= UC_EXIT; side++) {
    const UcCell origin = uc_dungeon_get_marker (dungeon, side);

    claim (&self->base, side, &(UcSpan){ origin, 1, 0, origin });
  }
  return &self->base;
}

/* Adds @cells to the layer. Gives whether their brick is new to that. */
static inline gboolean
gather (UcBrick *brick, UcCells cells)
{
  const UcCells before = brick->fresh;

  brick->fresh = before | cells;
  return (before == 0) & (cells != 0);
}

/* There is no branch, since a maze would defeat its prediction. */
static inline UcBrickPiece *
list_if (gboolean is_new, UcBrick *brick, UcBrickPiece *next)
{
  next->brick = brick;
  return next + is_new;
}

G_ALWAYS_INLINE static inline UcCells
spread_within (UcBrickShape shape, const UcBricks *bricks, UcCells cells)
{
  UcCells within = 0;

#pragma GCC unroll 6
  for (int direction = 0; direction < UC_N_DIRECTIONS; direction++) {
    const Move move = get_move (shape, bricks, direction);

    if (move.side > 1)
      within |= shift (cells & ~move.face, move.shift);
  }
  return within;
}

G_ALWAYS_INLINE static inline UcBrickPiece *
spread (UcBrickShape shape, const UcBricks *bricks, UcBrickPiece from, UcMarker side,
        UcBrickPiece *next)
{
  UcCells across[UC_N_DIRECTIONS] = { 0 };
  UcCells any_across = 0;
  gboolean is_new[UC_N_DIRECTIONS];
  const gboolean own_is_new =
    gather (from.brick, spread_within (shape, bricks, from.cells) & from.brick->unreached[side]);

#pragma GCC unroll 6
  for (int direction = 0; direction < UC_N_DIRECTIONS; direction++) {
    const Move move = get_move (shape, bricks, direction);

    if (move.side == 1)
      continue;
    across[direction] = shift (from.cells & move.face, -(move.side - 1) * move.shift) &
                        from.brick[move.offset].unreached[side];
    any_across |= across[direction];
  }

  /* A frontier crosses a brick in several layers, and most of them stay inside it. */
  if (any_across == 0)
    return list_if (own_is_new, from.brick, next);

    /* All bricks are read before any is listed, so that no read waits to learn where the list ends.
     */
#pragma GCC unroll 6
  for (int direction = 0; direction < UC_N_DIRECTIONS; direction++)
    if (get_move (shape, bricks, direction).side > 1)
      is_new[direction] =
        gather (from.brick + get_move (shape, bricks, direction).offset, across[direction]);
#pragma GCC unroll 6
  for (int direction = 0; direction < UC_N_DIRECTIONS; direction++)
    if (get_move (shape, bricks, direction).side > 1)
      next =
        list_if (is_new[direction], from.brick + get_move (shape, bricks, direction).offset, next);
  return list_if (own_is_new, from.brick, next);
}

G_ALWAYS_INLINE static inline void
prefetch_around (const UcBricks *bricks, const UcBrick *brick)
{
#pragma GCC unroll 6
  for (int direction = 0; direction < UC_N_DIRECTIONS; direction++)
    __builtin_prefetch (brick + get_move (UC_BRICK_CUBE, bricks, direction).offset);
}

/* Makes the gathered cells reached, and gives those that the other side has reached too. */
static inline UcCells
settle (UcBrickPiece *piece, UcMarker side, UcCells phase)
{
  UcBrick *brick = piece->brick;

  piece->cells = brick->fresh;
  brick->fresh = 0;
  brick->unreached[side] ^= piece->cells;
  brick->phases |= piece->cells & phase;
  return piece->cells & ~brick->unreached[uc_marker_get_other (side)];
}

/* A frontier of one piece grows in registers, for as long as it stays inside its brick and meets
 * nothing. Gives the number of layers. */
G_ALWAYS_INLINE static inline int
walk_brick (UcBrickShape shape, const UcBricks *bricks, UcBrickPiece *piece, UcMarker side,
            int depth, int max_layers)
{
  UcBrick *brick = piece->brick;
  const UcCells other = brick->unreached[uc_marker_get_other (side)];
  UcCells unreached = brick->unreached[side];
  UcCells phases = brick->phases;
  UcCells cells = piece->cells;
  UcCells exits = 0;
  int n_layers = 0;

#pragma GCC unroll 6
  for (int direction = 0; direction < UC_N_DIRECTIONS; direction++) {
    const Move move = get_move (shape, bricks, direction);

    if (move.side > 1)
      exits |= shift (brick[move.offset].unreached[side], (move.side - 1) * move.shift) & move.face;
  }
  for (; n_layers < max_layers && (cells & exits) == 0; n_layers++) {
    const UcCells next = spread_within (shape, bricks, cells) & unreached;

    if (next == 0 || (next & ~other) != 0)
      break;
    cells = next;
    unreached ^= cells;
    phases |= uc_get_phase (depth + n_layers + 1) ? cells : 0;
  }
  brick->unreached[side] = unreached;
  brick->phases = phases;
  piece->cells = cells;
  return n_layers;
}

static void
find_meeting (Search *self, UcMarker side)
{
  const UcSize size = uc_dungeon_get_size (self->base.dungeon);
  int least = G_MAXINT;

  for (int i = 0; i < self->frontiers[side].length; i++) {
    UcBrickPiece piece = self->frontiers[side].pieces[i];

    piece.cells &= ~piece.brick->unreached[uc_marker_get_other (side)];
    if (piece.cells != 0)
      least = MIN (least, uc_size_index_of (size, uc_bricks_get_first_cell (&self->bricks, piece)));
  }
  self->base.meeting = uc_size_cell_at (size, least);
  self->base.state = UC_SEARCH_MET;
}

/* Flat bricks are so few that they stay in the cache, and need no prefetching. */
G_ALWAYS_INLINE static inline void
grow_side (UcBrickShape shape, UcSearch *search, UcMarker side, int max_layers, int max_width)
{
  Search *self = (Search *) search;
  const gboolean is_flat = uc_brick_is_flat (shape);
  const UcBricks bricks =
    self->bricks; /* A copy that stores to the bricks cannot seem to change. */
  List frontier = self->frontiers[side];
  List spare = self->spare;
  int depth = search->depths[side];
  UcCells shared = 0;

  if (!reserve (&frontier, (UC_N_DIRECTIONS + 1) * max_width + 1) ||
      !reserve (&spare, (UC_N_DIRECTIONS + 1) * max_width + 1))
    search->state = UC_SEARCH_NO_MEMORY;

  for (int n_layers = 0; search->state == UC_SEARCH_GOING && n_layers < max_layers && shared == 0 &&
                         frontier.length > 0 && frontier.length <= max_width;
       n_layers++) {
    UcCells phase;
    List grown = spare;
    UcBrickPiece *next = grown.pieces;

    if (frontier.length == 1) {
      const int n_taken =
        walk_brick (shape, &bricks, frontier.pieces, side, depth, max_layers - n_layers - 1);

      depth += n_taken;
      n_layers += n_taken;
    }
    phase = uc_get_phase (++depth) ? G_MAXUINT64 : 0;
    for (int i = 0; i < frontier.length; i++) {
      if (!is_flat && i + PREFETCH_AHEAD < frontier.length)
        prefetch_around (&bricks, frontier.pieces[i + PREFETCH_AHEAD].brick);
      next = spread (shape, &bricks, frontier.pieces[i], side, next);
    }
    grown.length = (int) (next - grown.pieces);
    for (int i = 0; i < grown.length; i++) {
      if (!is_flat && i + 2 * PREFETCH_AHEAD < grown.length)
        __builtin_prefetch (grown.pieces[i + 2 * PREFETCH_AHEAD].brick);
      shared |= settle (&grown.pieces[i], side, phase);
    }
    spare = frontier;
    frontier = grown;
  }

  self->frontiers[side] = frontier;
  self->spare = spare;
  search->widths[side] = frontier.length;
  search->depths[side] = depth;
  if (shared != 0)
    find_meeting (self, side);
}

/* One copy for each shape and side, in which those are constants. */
static void
grow (UcSearch *search, UcMarker side, int max_layers, int max_width)
{
  const UcBrickShape shape = ((Search *) search)->bricks.shape;

  if (side == UC_START)
    UC_BRICK_SPECIALIZE (grow_side, shape, search, UC_START, max_layers, max_width);
  else
    UC_BRICK_SPECIALIZE (grow_side, shape, search, UC_EXIT, max_layers, max_width);
}

static gboolean
find_lone_cell (const UcSearch *search, UcMarker side, UcCell *cell)
{
  const Search *self = (const Search *) search;
  const UcBrickPiece piece = self->frontiers[side].pieces[0];

  *cell = uc_bricks_get_first_cell (&self->bricks, piece);
  return (piece.cells & (piece.cells - 1)) == 0;
}

static gboolean
is_unreached (const UcSearch *search, UcCell cell)
{
  const UcBricks *bricks = &((const Search *) search)->bricks;
  const UcBrickPiece piece = uc_bricks_locate (bricks->shape, bricks, cell);

  return (piece.brick->unreached[UC_START] & piece.brick->unreached[UC_EXIT] & piece.cells) != 0;
}

G_ALWAYS_INLINE static inline gboolean
is_nearer (UcBrickShape shape, const UcSearch *search, UcMarker side, UcCell cell, gboolean phase)
{
  const UcBrickPiece at = uc_bricks_locate (shape, &((const Search *) search)->bricks, cell);

  return (~at.brick->unreached[side] & at.brick->unreached[uc_marker_get_other (side)] &
          (at.brick->phases ^ (phase ? 0 : G_MAXUINT64)) & at.cells) != 0;
}

G_ALWAYS_INLINE static inline void
trace_shape (UcBrickShape shape, const UcSearch *search, UcTrail *trail)
{
  uc_trace (&(UcTracing){ search, is_nearer, shape }, trail);
}

static void
trace (const UcSearch *search, UcTrail *trail)
{
  UC_BRICK_SPECIALIZE (trace_shape, ((const Search *) search)->bricks.shape, search, trail);
}

const UcEngine uc_brick_engine = { begin,        free_search, grow, find_lone_cell,
                                   is_unreached, claim,       trace };
