/* The engine for small dungeons, where a row is one word and the whole state fits the first cache.
 * A wide frontier is swept, eight rows to an instruction. A narrow one is a list of rows. */

#include "uc-cpu.h"
#include "uc-trace.h"

#include <string.h>

enum {
  MAX_LEVELS = 32,
  PITCH = 32, /* Rows to a level. The last is always rock, and parts it from the next. */
  N_ROWS = (MAX_LEVELS + 2) * PITCH,
  BAND_ROWS = 8,
  SWEEP_ABOVE = 20,
  LIST_BELOW = 10,
  MAX_LISTED = 5 * SWEEP_ABOVE + 1,
};

/* Eight rows. It need not be aligned. */
typedef UcBits Band
  __attribute__ ((vector_size (BAND_ROWS * sizeof (UcBits)), aligned (4), may_alias));

typedef struct {
  guint32 row;
  UcBits cells;
} Piece;

/* Either a list or a plane, with a second of each that the next layer is written to. A plane may
 * keep cells of old layers, since all of their neighbours are reached. */
typedef struct {
  UcBits planes[2][N_ROWS];
  Piece lists[2][MAX_LISTED];
  int current;
  gboolean is_swept;
  gboolean planes_are_cleared;
  guint64 levels; /* As bits, those that hold cells of a swept frontier. */
} Frontier;

typedef struct {
  UcSearch base;
  UcBits unreached[UC_N_MARKERS][N_ROWS] __attribute__ ((aligned (64)));
  UcBits phases[N_ROWS];
  Frontier frontiers[UC_N_MARKERS] __attribute__ ((aligned (64)));
} Search;

gboolean
uc_row_engine_takes (UcSize size)
{
  return size.levels <= MAX_LEVELS && size.rows < PITCH && size.columns <= UC_WORD_BITS;
}

static int
locate (UcCell cell)
{
  return (cell.level + 1) * PITCH + cell.row;
}

static UcCell
get_first_cell (Piece piece)
{
  return (UcCell){ (int) piece.row / PITCH - 1, (int) piece.row % PITCH,
                   __builtin_ctz (piece.cells) };
}

static UcBits
spread_phase (int depth)
{
  return uc_get_phase (depth) ? G_MAXUINT32 : 0;
}

static void
claim (UcSearch *search, UcMarker side, const UcSpan *span)
{
  Search *self = (Search *) search;
  Frontier *frontier = &self->frontiers[side];
  const int row = locate (span->first);
  const UcBits cells = uc_bits_low_mask (span->length) << span->first.column;

  self->unreached[side][row] &= ~cells;
  self->phases[row] |= span->phases << span->first.column & cells;
  frontier->lists[frontier->current][0] = (Piece){ row, 1U << span->end.column };
}

static UcSearch *
begin (const UcDungeon *dungeon, GCancellable *cancellable)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  Search *self = g_aligned_alloc (1, sizeof (Search), G_ALIGNOF (Search));

  self->base = (UcSearch){ dungeon, cancellable, .widths = { 1, 1 } };
  memset (self->phases, 0, sizeof self->phases);
  memset (self->unreached[UC_START], 0, sizeof self->unreached[UC_START]);
  for (int level = 0; level < size.levels; level++)
    memcpy (&self->unreached[UC_START][locate ((UcCell){ level })],
            uc_dungeon_get_row (dungeon, level, 0), sizeof (UcBits) * size.rows);
  memcpy (self->unreached[UC_EXIT], self->unreached[UC_START], sizeof self->unreached[UC_START]);

  for (UcMarker side = UC_START; side <= UC_EXIT; side++) {
    const UcCell origin = uc_dungeon_get_marker (dungeon, side);

    self->frontiers[side].current = 0;
    self->frontiers[side].is_swept = self->frontiers[side].planes_are_cleared = FALSE;
    claim (&self->base, side, &(UcSpan){ origin, 1, 0, origin });
  }
  return &self->base;
}

static void
free_search (UcSearch *search)
{
  g_aligned_free (search);
}

/* Rock is reached by both sides too, so the dungeon has to say which cells are floor. */
static void
find_meeting (Search *self)
{
  const UcSize size = uc_dungeon_get_size (self->base.dungeon);

  self->base.state = UC_SEARCH_MET;
  for (int level = 0; level < size.levels; level++) {
    const UcBits *floor = uc_dungeon_get_row (self->base.dungeon, level, 0);

    for (int row = 0; row < size.rows; row++) {
      const int at = locate ((UcCell){ level, row });
      const UcBits shared =
        floor[row] & ~(self->unreached[UC_START][at] | self->unreached[UC_EXIT][at]);

      if (shared != 0) {
        self->base.meeting = get_first_cell ((Piece){ at, shared });
        return;
      }
    }
  }
}

/* Lists what is unreached of @cells. There is no branch, since a maze would defeat its prediction.
 */
static inline Piece *
enter (UcBits *unreached, Piece *next, guint32 row, UcBits cells)
{
  const UcBits fresh = cells & unreached[row];

  unreached[row] ^= fresh;
  *next = (Piece){ row, fresh };
  return next + (fresh != 0);
}

/* Gives the layers grown. */
static int
grow_list (Search *self, UcMarker side, int max_layers, int max_width)
{
  Frontier *frontier = &self->frontiers[side];
  UcBits *unreached = self->unreached[side];
  const UcBits *other = self->unreached[uc_marker_get_other (side)];
  const int depth = self->base.depths[side];
  Piece *list = frontier->lists[frontier->current];
  Piece *spare = frontier->lists[!frontier->current];
  const Piece *end = list + self->base.widths[side];
  UcBits shared = 0;
  int n_layers = 0;

  do {
    const UcBits phase = spread_phase (depth + ++n_layers);
    Piece *grown = spare;
    Piece *next = grown;

    for (const Piece *piece = list; piece < end; piece++) {
      const Piece from = *piece;

      next = enter (unreached, next, from.row, from.cells << 1 | from.cells >> 1);
      next = enter (unreached, next, from.row - 1, from.cells);
      next = enter (unreached, next, from.row + 1, from.cells);
      next = enter (unreached, next, from.row - PITCH, from.cells);
      next = enter (unreached, next, from.row + PITCH, from.cells);
    }
    for (const Piece *piece = grown; piece < next; piece++) {
      self->phases[piece->row] |= piece->cells & phase;
      shared |= piece->cells & ~other[piece->row];
    }
    spare = list;
    list = grown;
    end = next;
  } while (shared == 0 && end > list && end - list <= max_width && n_layers < max_layers);

  frontier->current ^= n_layers & 1;
  self->base.widths[side] = (int) (end - list);
  self->base.depths[side] += n_layers;
  if (shared != 0)
    find_meeting (self);
  return n_layers;
}

static inline gboolean
is_empty (const Band *band)
{
  guint64 quarters[4];

  memcpy (quarters, band, sizeof quarters);
  return (quarters[0] | quarters[1] | quarters[2] | quarters[3]) == 0;
}

static inline const Band *
band_at (const UcBits *rows)
{
  return (const Band *) rows;
}

/* One layer, over the levels that hold the frontier and those next to them. */
G_ALWAYS_INLINE static inline void
sweep (Search *self, UcMarker side)
{
  Frontier *frontier = &self->frontiers[side];
  const UcBits *from = frontier->planes[frontier->current];
  UcBits *to = frontier->planes[!frontier->current];
  const UcBits *other = self->unreached[uc_marker_get_other (side)];
  const UcBits phase = spread_phase (++self->base.depths[side]);
  const guint64 inside = (guint64) uc_bits_low_mask (MAX_LEVELS) << 1;
  guint64 levels = 0;
  Band shared = { 0 };
  Band n_rows = { 0 };

  for (guint64 left = (frontier->levels << 1 | frontier->levels | frontier->levels >> 1) & inside;
       left != 0; left &= left - 1) {
    const int level = __builtin_ctzll (left);
    Band any = { 0 };

#pragma GCC unroll 4
    for (int band = 0; band < PITCH / BAND_ROWS; band++) {
      const int row = level * PITCH + band * BAND_ROWS;
      const Band here = *band_at (from + row);
      const Band fresh =
        (here << 1 | here >> 1 | *band_at (from + row - 1) | *band_at (from + row + 1) |
         *band_at (from + row - PITCH) | *band_at (from + row + PITCH)) &
        *band_at (self->unreached[side] + row);

      *(Band *) (to + row) = fresh;
      *(Band *) (self->unreached[side] + row) ^= fresh;
      *(Band *) (self->phases + row) |= fresh & phase;
      shared |= fresh & ~*band_at (other + row);
      n_rows -= (Band) (fresh != 0);
      any |= fresh;
    }
    levels |= (guint64) !is_empty (&any) << level;
  }

  frontier->current = !frontier->current;
  frontier->levels = levels;
  self->base.widths[side] = 0;
  for (int i = 0; i < BAND_ROWS; i++)
    self->base.widths[side] += (int) n_rows[i];
  if (!is_empty (&shared))
    find_meeting (self);
}

#ifdef __x86_64__
__attribute__ ((target ("avx2"))) static void
sweep_avx2 (Search *self, UcMarker side)
{
  sweep (self, side);
}
#endif

static void
grow_plane (Search *self, UcMarker side)
{
#ifdef __x86_64__
  if (uc_cpu_get () == UC_CPU_AVX2) {
    sweep_avx2 (self, side);
    return;
  }
#endif
  sweep (self, side);
}

static void
switch_to_plane (Frontier *frontier, int width)
{
  if (!frontier->planes_are_cleared)
    memset (frontier->planes, 0, sizeof frontier->planes);
  frontier->planes_are_cleared = frontier->is_swept = TRUE;
  frontier->levels = 0;
  for (int i = 0; i < width; i++) {
    const Piece piece = frontier->lists[frontier->current][i];

    frontier->planes[frontier->current][piece.row] |= piece.cells;
    frontier->levels |= (guint64) 1 << (piece.row / PITCH);
  }
}

/* The last sweep wrote its levels whole, so they hold no cells of old layers. */
static void
switch_to_list (Frontier *frontier)
{
  Piece *next = frontier->lists[frontier->current];

  frontier->is_swept = FALSE;
  for (guint64 left = frontier->levels; left != 0; left &= left - 1)
    for (int row = __builtin_ctzll (left) * PITCH, end = row + PITCH; row < end; row++) {
      *next = (Piece){ row, frontier->planes[frontier->current][row] };
      next += next->cells != 0;
    }
}

static void
grow (UcSearch *search, UcMarker side, int max_layers, int max_width)
{
  Search *self = (Search *) search;
  Frontier *frontier = &self->frontiers[side];
  const int *width = &search->widths[side];

  do {
    if (!frontier->is_swept && *width > SWEEP_ABOVE)
      switch_to_plane (frontier, *width);

    if (frontier->is_swept) {
      grow_plane (self, side);
      max_layers--;
    } else {
      max_layers -= grow_list (self, side, max_layers, MIN (max_width, SWEEP_ABOVE));
    }

    if (frontier->is_swept && *width < LIST_BELOW)
      switch_to_list (frontier);
  } while (search->state == UC_SEARCH_GOING && *width > 0 && *width <= max_width && max_layers > 0);
}

static gboolean
find_lone_cell (const UcSearch *search, UcMarker side, UcCell *cell)
{
  const Frontier *frontier = &((const Search *) search)->frontiers[side];
  const Piece piece = frontier->lists[frontier->current][0];

  *cell = get_first_cell (piece);
  return (piece.cells & (piece.cells - 1)) == 0;
}

static gboolean
is_unreached (const UcSearch *search, UcCell cell)
{
  const Search *self = (const Search *) search;

  return cell.column < UC_WORD_BITS &&
         (self->unreached[UC_START][locate (cell)] & self->unreached[UC_EXIT][locate (cell)]) >>
             cell.column &
           1;
}

static inline UcBits
find_nearer (const Search *self, UcMarker side, int row, UcBits wrong_phase)
{
  return ~self->unreached[side][row] & self->unreached[uc_marker_get_other (side)][row] &
         (self->phases[row] ^ wrong_phase);
}

static inline guint
find_ways_back (const UcSearch *search, UcMarker side, UcCell cell, gboolean phase)
{
  const Search *self = (const Search *) search;
  const UcBits wrong_phase = phase ? 0 : G_MAXUINT32;
  const int row = locate (cell);
  const UcBits beside = find_nearer (self, side, row, wrong_phase);

  return (find_nearer (self, side, row - 1, wrong_phase) >> cell.column & 1) << UC_NORTH |
         (find_nearer (self, side, row + 1, wrong_phase) >> cell.column & 1) << UC_SOUTH |
         (beside >> 1 >> cell.column & 1) << UC_EAST | (beside << 1 >> cell.column & 1) << UC_WEST |
         (find_nearer (self, side, row + PITCH, wrong_phase) >> cell.column & 1) << UC_UP |
         (find_nearer (self, side, row - PITCH, wrong_phase) >> cell.column & 1) << UC_DOWN;
}

static void
trace (const UcSearch *search, UcTrail *trail)
{
  uc_trace (search, trail, find_ways_back);
}

const UcEngine uc_row_engine = { begin,        free_search, grow, find_lone_cell,
                                 is_unreached, claim,       trace };
