#include "uc-stair-letters.h"

/* Without S and E, what reads as an arrow or a wall (V, I, J, L), as up or down (U, D), or as
 * another sign (O, Z, 8). */
static const char alphabet[] = "ABCFGHKMNPQRTWXY2345679";

enum { N_LETTERS = sizeof alphabet - 1 };

struct UcStairLetters {
  UcSize size;
  GHashTable *letters; /* From a cell's index in file order. */
};

static void
set_letter (UcStairLetters *self, UcCell cell, char letter)
{
  g_hash_table_insert (self->letters, GINT_TO_POINTER (uc_size_index_of (self->size, cell)),
                       GINT_TO_POINTER (letter));
}

/* Letters the shaft that begins at @cell. @last_levels holds the highest level on which each letter
 * shows, or -1. */
static gboolean
letter_shaft (UcStairLetters *self, const UcDungeon *dungeon, UcCell cell,
              int last_levels[N_LETTERS])
{
  int chosen = 0;

  for (int i = 1; i < N_LETTERS; i++)
    if (last_levels[i] < last_levels[chosen])
      chosen = i;
  if (last_levels[chosen] >= cell.level)
    return FALSE;

  for (; uc_dungeon_is_floor (dungeon, cell); cell.level++) {
    set_letter (self, cell, alphabet[chosen]);
    last_levels[chosen] = cell.level;
  }
  return TRUE;
}

UcStairLetters *
uc_stair_letters_new (const UcDungeon *dungeon)
{
  g_return_val_if_fail (dungeon != NULL, NULL);

  g_autoptr (UcStairLetters) self = g_new0 (UcStairLetters, 1);
  int last_levels[N_LETTERS];

  self->size = uc_dungeon_get_size (dungeon);
  self->letters = g_hash_table_new (NULL, NULL);
  for (int i = 0; i < N_LETTERS; i++)
    last_levels[i] = -1;

  for (int index = 0; index < uc_size_count_cells (self->size); index++) {
    const UcCell cell = uc_size_cell_at (self->size, index);

    if (uc_dungeon_get_stairs (dungeon, cell) == UC_STAIRS_UP &&
        !letter_shaft (self, dungeon, cell, last_levels))
      return NULL;
  }
  return g_steal_pointer (&self);
}

void
uc_stair_letters_free (UcStairLetters *self)
{
  g_hash_table_unref (self->letters);
  g_free (self);
}

char
uc_stair_letters_get (const UcStairLetters *self, UcCell cell)
{
  g_return_val_if_fail (self != NULL, '\0');

  return (char) GPOINTER_TO_INT (
    g_hash_table_lookup (self->letters, GINT_TO_POINTER (uc_size_index_of (self->size, cell))));
}
