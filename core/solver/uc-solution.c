#include "uc-solution.h"

#include <string.h>

struct UcSolution {
  int minutes;
  GBytes *pieces;
};

UcSolution *
uc_solution_new_take (int minutes, GBytes *pieces)
{
  UcSolution *self = g_atomic_rc_box_new (UcSolution);

  self->minutes = minutes;
  self->pieces = pieces;
  return self;
}

static gboolean
leads_out (const UcDungeon *dungeon, int minutes, GBytes *bytes)
{
  gsize n_pieces;
  const guint8 *pieces = g_bytes_get_data (bytes, &n_pieces);
  UcCell cell = uc_dungeon_get_marker (dungeon, UC_START);
  gint64 walked = 0;

  for (gsize i = 0; i < n_pieces; i++) {
    const UcDirection direction = uc_piece_get_direction (pieces[i]);

    if ((int) direction >= UC_N_DIRECTIONS)
      return FALSE;
    for (int left = uc_piece_get_length (pieces[i]); left > 0; left--, walked++) {
      cell = uc_cell_move (cell, direction, 1);
      if (!uc_dungeon_is_floor (dungeon, cell))
        return FALSE;
    }
  }
  return walked == minutes && uc_cell_equal (cell, uc_dungeon_get_marker (dungeon, UC_EXIT));
}

UcSolution *
uc_solution_decode (const UcDungeon *dungeon, int minutes, GBytes *pieces)
{
  const gboolean sound =
    minutes == UC_TRAPPED ? g_bytes_get_size (pieces) == 0 : leads_out (dungeon, minutes, pieces);

  return sound ? uc_solution_new_take (minutes, g_bytes_ref (pieces)) : NULL;
}

UcSolution *
uc_solution_ref (const UcSolution *self)
{
  return g_atomic_rc_box_acquire ((UcSolution *) self);
}

static void
solution_clear (gpointer data)
{
  const UcSolution *self = data;

  g_bytes_unref (self->pieces);
}

void
uc_solution_unref (UcSolution *self)
{
  g_atomic_rc_box_release_full (self, solution_clear);
}

int
uc_solution_get_minutes (const UcSolution *self)
{
  return self->minutes;
}

int
uc_solution_count_level_changes (const UcSolution *self)
{
  gsize n_pieces;
  const guint8 *pieces = g_bytes_get_data (self->pieces, &n_pieces);
  int count = 0;

  for (gsize i = 0; i < n_pieces; i++)
    if (uc_direction_is_vertical (uc_piece_get_direction (pieces[i])))
      count += uc_piece_get_length (pieces[i]);
  return count;
}

GBytes *
uc_solution_get_pieces (const UcSolution *self)
{
  return self->pieces;
}

char *
uc_solution_spell (const UcSolution *self)
{
  gsize n_pieces;
  const guint8 *pieces = g_bytes_get_data (self->pieces, &n_pieces);
  char *letters;
  char *next;

  if (self->minutes == UC_TRAPPED)
    return NULL;

  next = letters = g_malloc0 (self->minutes + 1);
  for (gsize i = 0; i < n_pieces; i++) {
    const int length = uc_piece_get_length (pieces[i]);

    memset (next, uc_direction_get_letter (uc_piece_get_direction (pieces[i])), length);
    next += length;
  }
  return letters;
}
