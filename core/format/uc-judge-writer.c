#include "uc-judge-writer.h"

UcSpacing
uc_spacing_get_canonical (const UcProblem *problem)
{
  const int blank = problem->has_blank_lines ? 1 : 0;

  return (UcSpacing){ 0, blank, blank, blank };
}

void
uc_write_area (GString *text, const UcProblem *problem, const UcDungeon *dungeon, UcArea area)
{
  const char letters[] = { [UC_ROCK] = problem->letters.rock, [UC_FLOOR] = problem->letters.floor };
  const gsize begin = text->len;
  const gsize width = area.columns + 1;

  g_string_set_size (text, begin + width * area.rows);
  for (int row = 0; row < area.rows; row++) {
    const UcBits *bits = uc_dungeon_get_row (dungeon, area.corner.level, area.corner.row + row);
    char *line = text->str + begin + width * row;

    for (int column = 0; column < area.columns; column++)
      line[column] = letters[uc_bits_get (bits, area.corner.column + column) ? UC_FLOOR : UC_ROCK];
    line[area.columns] = '\n';
  }

  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++) {
    const UcCell cell = uc_dungeon_get_marker (dungeon, marker);

    if (uc_area_contains (area, cell))
      text->str[begin + width * (cell.row - area.corner.row) + (cell.column - area.corner.column)] =
        problem->letters.markers[marker];
  }
}

static void
add_blank_lines (GString *text, int count)
{
  for (int i = 0; i < count; i++)
    g_string_append_c (text, '\n');
}

/* The first level brings the header with it. */
static void
write_level (GString *text, const UcProblem *problem, UcSpacing spacing, const UcDungeon *dungeon,
             int level)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  char header[32];

  if (level == 0) {
    g_snprintf (header, sizeof header, "%d %d %d\n", size.levels, size.rows, size.columns);
    g_string_append (text, problem->has_levels ? header : strchr (header, ' ') + 1);
    add_blank_lines (text, spacing.after_header);
  }
  uc_write_area (text, problem, dungeon, (UcArea){ { .level = level }, size.rows, size.columns });
  add_blank_lines (text,
                   level + 1 < size.levels ? spacing.between_levels : spacing.between_dungeons);
}

static void
write_levels (GString *text, const UcProblem *problem, UcSpacing spacing, const UcDungeon *dungeon)
{
  for (int level = 0; level < uc_dungeon_get_size (dungeon).levels; level++)
    write_level (text, problem, spacing, dungeon, level);
}

GBytes *
uc_write_input (const UcProblem *problem, UcSpacing spacing, const GPtrArray *dungeons)
{
  GString *text = g_string_new (NULL);

  if (problem->framing == UC_CASES_COUNTED)
    g_string_append_printf (text, "%u\n", dungeons->len);
  for (guint i = 0; i < dungeons->len; i++) {
    if (i + 1 == dungeons->len)
      spacing.between_dungeons = spacing.before_end;
    write_levels (text, problem, spacing, dungeons->pdata[i]);
  }
  if (problem->framing == UC_CASES_UNTIL_ZEROS)
    g_string_append_printf (text, "%s\n", uc_problem_get_terminator (problem));
  return g_string_free_to_bytes (text);
}

gboolean
uc_write_dungeon (GOutputStream *stream, const UcProblem *problem, const UcDungeon *dungeon,
                  GCancellable *cancellable, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int level = 0; level < uc_dungeon_get_size (dungeon).levels; level++) {
    write_level (g_string_truncate (text, 0), problem, uc_spacing_get_canonical (problem), dungeon,
                 level);
    if (!g_output_stream_write_all (stream, text->str, text->len, NULL, cancellable, error))
      return FALSE;
  }
  return TRUE;
}

char *
uc_dungeon_to_text_for (const UcDungeon *dungeon, const UcProblem *problem)
{
  GString *text = g_string_new (NULL);

  write_levels (text, problem, uc_spacing_get_canonical (problem), dungeon);
  return g_string_free (text, FALSE);
}

gboolean
uc_write_terminator (GOutputStream *stream, const UcProblem *problem, GCancellable *cancellable,
                     GError **error)
{
  return problem->framing != UC_CASES_UNTIL_ZEROS ||
         g_output_stream_printf (stream, NULL, cancellable, error, "%s\n",
                                 uc_problem_get_terminator (problem));
}
