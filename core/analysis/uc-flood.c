/* The order of the cells does not matter, so the flood takes whole runs of floor in a word at once.
 */

#include "uc-flood.h"

#include "uc-padded-floor.h"

enum { N_NEIGHBORS = 6 };

/* Cells that are flooded, and whose neighbours may not be. */
typedef struct {
  guint word;
  UcBits cells;
} Piece;

/* The runs of @open that hold any of @seeds, which are among them. */
static inline UcBits
fill_runs (UcBits seeds, UcBits open)
{
  /* The carry of a sum runs eastwards. Westwards, each round doubles the reach. */
  seeds |= ((open + seeds) ^ open) & open;
  for (int reach = 1; reach < UC_WORD_BITS; reach *= 2) {
    seeds |= open & seeds >> reach;
    open &= open >> reach;
  }
  return seeds;
}

static inline Piece *
enter (UcBits *dry, Piece *next, guint word, UcBits cells)
{
  if ((cells & dry[word]) == 0)
    return next;
  *next = (Piece){ word, fill_runs (cells & dry[word], dry[word]) };
  dry[word] ^= next->cells;
  return next + 1;
}

/* Gives the length of @next. */
static gsize
spread (UcPaddedFloor *dry, const Piece *pieces, gsize length, Piece *next)
{
  const guint row = dry->row_words;
  const guint level = dry->level_words;
  Piece *end = next;

  for (const Piece *from = pieces; from < pieces + length; from++) {
    end = enter (dry->bits, end, from->word - level, from->cells);
    end = enter (dry->bits, end, from->word - row, from->cells);
    end = enter (dry->bits, end, from->word - 1, from->cells << (UC_WORD_BITS - 1));
    end = enter (dry->bits, end, from->word + 1, from->cells >> (UC_WORD_BITS - 1));
    end = enter (dry->bits, end, from->word + row, from->cells);
    end = enter (dry->bits, end, from->word + level, from->cells);
  }
  return end - next;
}

UcRegion *
uc_flood (const UcDungeon *dungeon, UcMarker from, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcPaddedFloor) dry = uc_padded_floor_new (dungeon);
  const guint origin = uc_padded_floor_locate (dry, uc_dungeon_get_marker (dungeon, from));
  g_autofree Piece *pieces = g_new (Piece, 1);
  g_autofree Piece *next = g_new (Piece, 1);
  gsize capacity = 1;
  gsize length =
    enter (dry->bits, pieces, origin / UC_WORD_BITS, 1U << origin % UC_WORD_BITS) - pieces;

  while (length > 0) {
    Piece *spent;

    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return NULL;
    if (N_NEIGHBORS * length > capacity) {
      capacity = (N_NEIGHBORS + 2) * length;
      pieces = g_renew (Piece, pieces, capacity);
      next = g_renew (Piece, next, capacity);
    }
    length = spread (dry, pieces, length, next);
    spent = pieces;
    pieces = next;
    next = spent;
  }
  return uc_padded_floor_to_region (dry);
}
