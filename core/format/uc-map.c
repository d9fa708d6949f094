#include "uc-map.h"

#include "uc-error.h"

#include <glib/gi18n-lib.h>

gboolean
uc_map_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (UC_ERROR, UC_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
uc_map_refuse_cell (GError **error, UcCell cell, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (UC_ERROR, UC_ERROR_INVALID, format, arguments));
  va_end (arguments);
  g_prefix_error (error, _ ("level %d, row %d, column %d: "), cell.level + 1, cell.row + 1,
                  cell.column + 1);
  return FALSE;
}

gboolean
uc_map_begin (UcMap *self, UcSize size, UcTerrain terrain, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  g_autofree char *sides = uc_size_to_string (size);

  if (!uc_size_check (size, &refusal))
    return uc_map_refuse (error, _ ("found the size %s, but %s"), sides, refusal->message);
  self->builder = uc_builder_new (size, terrain);
  return TRUE;
}

void
uc_map_clear (UcMap *self)
{
  g_clear_pointer (&self->builder, uc_builder_free);
}

gboolean
uc_map_set (UcMap *self, UcCell cell, char sign, GError **error)
{
  const UcMarker marker = sign == 'S' ? UC_START : UC_EXIT;
  const UcCell first = self->markers[marker];

  uc_builder_set_cell (self->builder, cell, sign == '#' ? UC_ROCK : UC_FLOOR);
  if (sign == '#' || sign == '.')
    return TRUE;
  if (self->is_placed[marker])
    return uc_map_refuse_cell (
      error, cell, _ ("found a second %c, expected only the one at level %d, row %d, column %d"),
      sign, first.level + 1, first.row + 1, first.column + 1);
  if (self->is_placed[uc_marker_get_other (marker)] &&
      uc_cell_equal (cell, self->markers[uc_marker_get_other (marker)]))
    return uc_map_refuse_cell (error, cell, _ ("found both S and E, expected one of them"));
  self->is_placed[marker] = TRUE;
  self->markers[marker] = cell;
  uc_builder_set_marker (self->builder, marker, cell);
  return TRUE;
}

UcContent *
uc_map_finish (UcMap *self, const char *name, const char *tags, const char *notes, GError **error)
{
  const char *texts[UC_N_FIELDS] = { name, tags, notes };
  g_autoptr (UcDungeon) dungeon = NULL;

  if (!self->is_placed[UC_START] || !self->is_placed[UC_EXIT]) {
    uc_map_refuse (error, "%s",
                   self->is_placed[UC_START] ? _ ("found no exit, expected one E")
                                             : _ ("found no start, expected one S"));
    return NULL;
  }
  for (UcField field = UC_FIELD_NAME; field <= UC_FIELD_NOTES; field++) {
    if (texts[field] == NULL || !g_utf8_validate (texts[field], -1, NULL))
      texts[field] = "";
    if (!uc_field_check (field, texts[field], error))
      return NULL;
  }
  dungeon = uc_builder_finish (g_steal_pointer (&self->builder));
  return uc_content_new (dungeon, texts[UC_FIELD_NAME], texts[UC_FIELD_TAGS],
                         texts[UC_FIELD_NOTES]);
}
