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
  MAX_LISTED = 6 * SWEEP_ABOVE,
  QUEUE_SIZE = 1024,
  NEXT_LAYER = 1 << 16,
};

/* From a row to those that hold its cells' neighbours. */
static const int row_steps[] = { 0, -1, 1, -PITCH, PITCH };

/* Eight rows. It need not be aligned. */
typedef UcBits Band
  __attribute__ ((vector_size (BAND_ROWS * sizeof (UcBits)), aligned (4), may_alias));

typedef struct {
  guint32 row; /* In a queue, plus NEXT_LAYER for each layer since the queue began. */
  UcBits cells;
} Piece;

/* Either a list, or a plane with a second one that the next layer is written to. A plane may
 * keep cells of old layers, since all of their neighbours are reached. */
typedef struct {
  UcBits planes[2][N_ROWS] __attribute__ ((aligned (64)));
  Piece list[MAX_LISTED];
  int current;
  gboolean is_swept;
  gboolean planes_are_cleared;
  guint64 levels; /* As bits, those that hold cells of a swept frontier. */
} Frontier;

typedef struct {
  UcSearch base;
  gpointer block; /* The memory in which this is aligned. */
  guint64 all_levels;
  int crow_flight; /* From S to E. */
  UcBits unreached[UC_N_MARKERS][N_ROWS] __attribute__ ((aligned (64)));
  UcBits phases[N_ROWS];
  Frontier frontiers[UC_N_MARKERS];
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
  frontier->list[0] = (Piece){ row, 1U << span->end.column };
}

static UcSearch *
begin (const UcDungeon *dungeon, GCancellable *cancellable)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  /* Not g_aligned_alloc(): before 2.38, glibc cannot reuse such a block once something small lies
   * beside it, and thousands of searches would take hundreds of megabytes. */
  char *block = g_malloc (sizeof (Search) + G_ALIGNOF (Search));
  Search *self = (Search *) (gpointer) (block + -(guintptr) block % G_ALIGNOF (Search));

  self->base = (UcSearch){ dungeon, cancellable, .widths = { 1, 1 } };
  self->block = block;
  self->all_levels = (guint64) uc_bits_low_mask (size.levels) << 1;
  self->crow_flight = uc_cell_measure_distance (uc_dungeon_get_marker (dungeon, UC_START),
                                                uc_dungeon_get_marker (dungeon, UC_EXIT));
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
  g_free (((Search *) search)->block);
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

/* The unreached cells beside @from, in the row that is @step away. */
static inline UcBits
look_beside (const UcBits *unreached, Piece from, int step)
{
  return (step == 0 ? from.cells << 1 | from.cells >> 1 : from.cells) &
         (unreached + from.row % NEXT_LAYER)[step];
}

/* Queues the unreached cells beside @from. There is no branch, since a maze would defeat its
 * prediction. */
static inline Piece *
spread_piece (UcBits *unreached, Piece from, Piece *next)
{
#pragma GCC unroll 5
  for (gsize i = 0; i < G_N_ELEMENTS (row_steps); i++) {
    const UcBits fresh = look_beside (unreached, from, row_steps[i]);

    (unreached + from.row % NEXT_LAYER)[row_steps[i]] ^= fresh;
    *next = (Piece){ from.row + NEXT_LAYER + row_steps[i], fresh };
    next += fresh != 0;
  }
  return next;
}

/* A lone piece moves on in registers for as long as it has one way to go and meets nothing, which
 * is most of a maze. Each step through the queue would wait for the one before. Gives the last
 * piece, whose layer is below @max_layers, and whose phase is not yet recorded. */
static inline Piece
walk_passage (Search *self, UcMarker side, Piece piece, int max_layers)
{
  UcBits *unreached = self->unreached[side];
  const UcBits *other = self->unreached[uc_marker_get_other (side)];

  for (int layer = (int) (piece.row / NEXT_LAYER); layer + 1 < max_layers; layer++) {
    Piece onward = { piece.row + NEXT_LAYER };
    int n_ways = 0;

#pragma GCC unroll 5
    for (gsize i = 0; i < G_N_ELEMENTS (row_steps); i++) {
      const UcBits fresh = look_beside (unreached, piece, row_steps[i]);

      onward.row += (fresh != 0) * row_steps[i];
      onward.cells |= fresh;
      n_ways += fresh != 0;
    }
    if (n_ways != 1 || (onward.cells & ~other[onward.row % NEXT_LAYER]) != 0)
      break;
    self->phases[piece.row % NEXT_LAYER] |=
      piece.cells & spread_phase (self->base.depths[side] + layer);
    unreached[onward.row % NEXT_LAYER] ^= onward.cells;
    piece = onward;
  }
  return piece;
}

/* Makes the layer of @head the side's frontier, and takes back the part of the next that is queued.
 */
static void
stop_at_layer (Search *self, UcMarker side, const Piece *queue, const Piece *head, const Piece *end)
{
  const int n_layers = (int) (head->row / NEXT_LAYER);
  const UcBits phase = spread_phase (self->base.depths[side] += n_layers);
  UcBits shared = 0;

  while (head > queue && (int) (head[-1].row / NEXT_LAYER) == n_layers)
    head--;
  for (self->base.widths[side] = 0; head < end; head++) {
    const Piece piece = { head->row % NEXT_LAYER, head->cells };

    if ((int) (head->row / NEXT_LAYER) > n_layers) {
      self->unreached[side][piece.row] |= piece.cells;
    } else {
      self->frontiers[side].list[self->base.widths[side]++] = piece;
      self->phases[piece.row] |= piece.cells & phase;
      shared |= piece.cells & ~self->unreached[uc_marker_get_other (side)][piece.row];
    }
  }
  if (shared != 0)
    find_meeting (self);
}

/* Several layers in one queue, so that the end of a layer costs nothing. Gives how many. */
static int
grow_list (Search *self, UcMarker side, int max_layers, int max_width)
{
  UcBits *unreached = self->unreached[side];
  const UcBits *other = self->unreached[uc_marker_get_other (side)];
  const int depth = self->base.depths[side];
  Piece queue[QUEUE_SIZE];
  const Piece *head =
    memcpy (queue, self->frontiers[side].list, sizeof (Piece) * self->base.widths[side]);
  const Piece *first_layer_end = head + self->base.widths[side];
  Piece *next = queue + self->base.widths[side];

  for (; head < next; head++) {
    Piece from = *head;
    const int layer = (int) (from.row / NEXT_LAYER);

    if (G_UNLIKELY ((from.cells & ~other[from.row % NEXT_LAYER]) != 0 || layer >= max_layers ||
                    next - head > max_width || (head >= queue + QUEUE_SIZE - MAX_LISTED - 5)) &&
        head >= first_layer_end) {
      stop_at_layer (self, side, queue, head, next);
      return layer;
    }
    if (head + 1 == next)
      from = walk_passage (self, side, from, max_layers);
    self->phases[from.row % NEXT_LAYER] |=
      from.cells & spread_phase (depth + (int) (from.row / NEXT_LAYER));
    next = spread_piece (unreached, from, next);
  }
  self->base.widths[side] = 0;
  return max_layers;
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

/* The cells beside those of a band of @plane. */
G_ALWAYS_INLINE static inline void
spread_band (const UcBits *plane, Band *beside)
{
  const Band here = *band_at (plane);

  *beside = here << 1 | here >> 1 | *band_at (plane - 1) | *band_at (plane + 1) |
            *band_at (plane - PITCH) | *band_at (plane + PITCH);
}

/* One layer, over the levels that hold the frontier and those next to them. The two flags are
 * constants, so that each variant touches only the planes that it needs. */
G_ALWAYS_INLINE static inline void
sweep_as (Search *self, UcMarker side, gboolean phase, gboolean may_meet)
{
  Frontier *frontier = &self->frontiers[side];
  const UcBits *from = frontier->planes[frontier->current];
  UcBits *to = frontier->planes[!frontier->current];
  UcBits *unreached = self->unreached[side];
  const UcBits *other = self->unreached[uc_marker_get_other (side)];
  const UcCell origin = uc_dungeon_get_marker (self->base.dungeon, side);
  Band levels = { 0 };
  Band shared = { 0 };
  Band n_rows = { 0 };

  for (guint64 left =
         (frontier->levels << 1 | frontier->levels | frontier->levels >> 1) & self->all_levels;
       left != 0; left &= left - 1) {
    const gsize first = (gsize) __builtin_ctzll (left) * PITCH;
    /* Rows further off than the depth have never held a cell of this side. */
    const int reach = self->base.depths[side] - ABS (__builtin_ctzll (left) - 1 - origin.level);
    const gsize end = first + MIN (origin.row + reach + 1, PITCH);
    Band any = { 0 };

    for (gsize row = first + (gsize) MAX (origin.row - reach, 0) / BAND_ROWS * BAND_ROWS; row < end;
         row += BAND_ROWS) {
      const Band open = *band_at (unreached + row);
      Band fresh;

      spread_band (from + row, &fresh);
      fresh &= open;
      *(Band *) (to + row) = fresh;
      *(Band *) (unreached + row) = open ^ fresh;
      if (phase)
        *(Band *) (self->phases + row) |= fresh;
      if (may_meet)
        shared |= fresh & ~*band_at (other + row);
      n_rows -= (Band) (fresh != 0);
      any |= fresh;
    }
    levels |= (Band) (any != 0) & (UcBits) ((left & -left) >> 1);
  }

  frontier->current = !frontier->current;
  frontier->levels = 0;
  self->base.widths[side] = 0;
  for (int i = 0; i < BAND_ROWS; i++) {
    self->base.widths[side] += (int) n_rows[i];
    frontier->levels |= (guint64) levels[i] << 1;
  }
  if (!is_empty (&shared))
    find_meeting (self);
}

G_ALWAYS_INLINE static inline void
sweep (Search *self, UcMarker side)
{
  const gboolean phase = uc_get_phase (++self->base.depths[side]);
  const int slack = self->base.depths[UC_START] + self->base.depths[UC_EXIT] - self->crow_flight;
  /* Every route is as long as the distance without rock, or longer by an even number. */
  const gboolean may_meet = slack >= 0 && slack % 2 == 0;

  if (phase)
    may_meet ? sweep_as (self, side, TRUE, TRUE) : sweep_as (self, side, TRUE, FALSE);
  else
    may_meet ? sweep_as (self, side, FALSE, TRUE) : sweep_as (self, side, FALSE, FALSE);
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
    const Piece piece = frontier->list[i];

    frontier->planes[frontier->current][piece.row] |= piece.cells;
    frontier->levels |= (guint64) 1 << (piece.row / PITCH);
  }
}

/* The last sweep wrote all the rows of its levels that the side can have reached, so they hold no
 * cells of old layers. */
static void
switch_to_list (Frontier *frontier)
{
  Piece *next = frontier->list;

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
  const Piece piece = frontier->list[0];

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

static inline gboolean
is_nearer (UcSize shape, const UcSearch *search, UcMarker side, UcCell cell, gboolean phase)
{
  const Search *self = (const Search *) search;
  const int row = locate (cell);
  /* Twice as wide, so that the columns -1 and 32 find a clear bit. */
  const guint64 nearer = ~self->unreached[side][row] &
                         self->unreached[uc_marker_get_other (side)][row] &
                         (self->phases[row] ^ (phase ? 0 : G_MAXUINT32));

  return (nearer >> (cell.column & 63) & 1) != 0;
}

static void
trace (const UcSearch *search, UcTrail *trail)
{
  uc_trace (&(UcTracing){ search, is_nearer }, trail);
}

const UcEngine uc_row_engine = { begin,        free_search, grow, find_lone_cell,
                                 is_unreached, claim,       trace };
