#include "uc-judge-writer.h"

void
uc_write_area (GString *text, const UcDungeon *dungeon, UcArea area)
{
  const gsize begin = text->len;
  const gsize width = area.columns + 1;

  g_string_set_size (text, begin + width * area.rows);
  for (int row = 0; row < area.rows; row++) {
    const UcBits *bits = uc_dungeon_get_row (dungeon, area.corner.level, area.corner.row + row);
    char *line = text->str + begin + width * row;

    for (int column = 0; column < area.columns; column++)
      line[column] = uc_bits_get (bits, area.corner.column + column) ? '.' : '#';
    line[area.columns] = '\n';
  }

  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++) {
    const UcCell cell = uc_dungeon_get_marker (dungeon, marker);

    if (uc_area_contains (area, cell))
      text->str[begin + width * (cell.row - area.corner.row) + (cell.column - area.corner.column)] =
        uc_marker_get_letter (marker);
  }
}

/* The first level brings the header with it. */
static void
write_level (GString *text, const UcDungeon *dungeon, int level)
{
  const UcSize size = uc_dungeon_get_size (dungeon);

  if (level == 0)
    g_string_append_printf (text, "%d %d %d\n", size.levels, size.rows, size.columns);
  uc_write_area (text, dungeon, (UcArea){ { .level = level }, size.rows, size.columns });
  g_string_append_c (text, '\n');
}

gboolean
uc_write_dungeon (GOutputStream *stream, const UcDungeon *dungeon, GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int level = 0; level < uc_dungeon_get_size (dungeon).levels; level++) {
    write_level (g_string_truncate (text, 0), dungeon, level);
    if (!g_output_stream_write_all (stream, text->str, text->len, NULL, cancellable, error))
      return FALSE;
  }
  return TRUE;
}

char *
uc_dungeon_to_text (const UcDungeon *dungeon)
{
  GString *text = g_string_new (NULL);

  for (int level = 0; level < uc_dungeon_get_size (dungeon).levels; level++)
    write_level (text, dungeon, level);
  return g_string_free (text, FALSE);
}
