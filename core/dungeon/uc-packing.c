#include "uc-packing.h"

#include "uc-error.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static gsize
count_bytes (UcSize size)
{
  return ((gsize) uc_size_count_cells (size) + 7) / 8;
}

/* Converts in either direction, since the swap is its own inverse. */
static void
swap_little_endian (UcBits *words, int n_words)
{
  for (int i = 0; i < n_words; i++)
    words[i] = GUINT32_TO_LE (words[i]);
}

void
uc_packed_init (UcPacked *packed, const UcDungeon *dungeon)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  const int n_words = uc_bits_count_words (uc_size_count_cells (size));
  UcBits *words = g_new0 (UcBits, n_words);

  for (int level = 0; level < size.levels; level++)
    for (int row = 0; row < size.rows; row++)
      uc_bits_copy (words, uc_size_index_of (size, (UcCell){ level, row, 0 }),
                    uc_dungeon_get_row (dungeon, level, row), 0, size.columns);
  swap_little_endian (words, n_words);

  packed->size = size;
  packed->start = uc_size_index_of (size, uc_dungeon_get_marker (dungeon, UC_START));
  packed->exit = uc_size_index_of (size, uc_dungeon_get_marker (dungeon, UC_EXIT));
  packed->cells = g_bytes_new_take (words, count_bytes (size));
}

void
uc_packed_clear (UcPacked *packed)
{
  g_clear_pointer (&packed->cells, g_bytes_unref);
}

GBytes *
uc_hash_record (const int *numbers, gsize n_numbers, GBytes *bytes)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[32];
  gsize length = sizeof digest;

  for (gsize i = 0; i < n_numbers; i++) {
    const gint32 number = GINT32_TO_LE (numbers[i]);

    g_checksum_update (checksum, (const guchar *) &number, sizeof number);
  }
  g_checksum_update (checksum, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  g_checksum_get_digest (checksum, digest, &length);
  return g_bytes_new (digest, length);
}

GBytes *
uc_packed_hash (const UcPacked *packed)
{
  const int numbers[] = { packed->size.levels, packed->size.rows, packed->size.columns,
                          packed->start, packed->exit };

  return uc_hash_record (numbers, G_N_ELEMENTS (numbers), packed->cells);
}

static gboolean
is_floor (const UcPacked *packed, int index)
{
  const guint8 *bytes = g_bytes_get_data (packed->cells, NULL);

  return index >= 0 && index < uc_size_count_cells (packed->size) &&
         (bytes[index / 8] >> (index % 8) & 1) != 0;
}

gboolean
uc_packed_is_valid (const UcPacked *packed)
{
  return uc_size_check (packed->size, NULL) &&
         g_bytes_get_size (packed->cells) == count_bytes (packed->size) &&
         packed->start != packed->exit && is_floor (packed, packed->start) &&
         is_floor (packed, packed->exit);
}

UcDungeon *
uc_packed_decode (const UcPacked *packed, GError **error)
{
  const UcSize size = packed->size;
  g_autofree UcBits *words = NULL;
  UcBuilder *builder;
  int n_words;

  if (!uc_packed_is_valid (packed)) {
    g_set_error_literal (error, UC_ERROR, UC_ERROR_DAMAGED, _ ("its grid is damaged"));
    return NULL;
  }

  n_words = uc_bits_count_words (uc_size_count_cells (size));
  words = g_new0 (UcBits, n_words);
  memcpy (words, g_bytes_get_data (packed->cells, NULL), count_bytes (size));
  swap_little_endian (words, n_words);

  builder = uc_builder_new (size, UC_ROCK);
  for (int level = 0; level < size.levels; level++)
    for (int row = 0; row < size.rows; row++)
      uc_bits_copy (uc_builder_edit_row (builder, level, row), 0, words,
                    uc_size_index_of (size, (UcCell){ level, row, 0 }), size.columns);
  uc_builder_set_marker (builder, UC_START, uc_size_cell_at (size, packed->start));
  uc_builder_set_marker (builder, UC_EXIT, uc_size_cell_at (size, packed->exit));
  return uc_builder_finish (builder);
}
