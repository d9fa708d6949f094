#include "uc-editor-selection.h"

#include "uc-editor-private.h"
#include "uc-judge-writer.h"

#include <glib/gi18n-lib.h>

void
uc_editor_select_all (UcEditor *self)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  const UcSize size = uc_dungeon_get_size (uc_editor_get_dungeon (self));

  uc_editor_end (self);
  uc_editor_select (self, (UcArea){ { .level = self->cursor.level }, size.rows, size.columns });
}

char *
uc_editor_copy (UcEditor *self)
{
  g_return_val_if_fail (UC_IS_EDITOR (self), NULL);

  g_autofree char *whole = NULL;
  GString *rows;

  if (self->selection.rows == 0) {
    whole = uc_dungeon_to_text (uc_editor_get_dungeon (self));
    return g_strconcat (whole, UC_TERMINATOR, NULL);
  }
  rows = g_string_new (NULL);
  uc_write_area (rows, uc_editor_get_dungeon (self), self->selection);
  g_free (self->copied);
  self->copied = g_strdup (rows->str);
  return g_string_free (rows, FALSE);
}

void
uc_editor_clear (UcEditor *self)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  g_clear_pointer (&self->copied, g_free);
  if (self->selection.rows > 0)
    uc_editor_put (self, UC_PAINT_ROCK);
}

static void
place (UcEditor *self)
{
  uc_editor_place_floating (self);
  uc_editor_reveal_cursor (self);
}

static void
place_and_warn (UcEditor *self)
{
  const UcPatch *patch = self->floating->patch;

  place (self);
  if (self->selection.rows < patch->rows || self->selection.columns < patch->columns)
    uc_editor_notify (self, _ ("Only a part fits, since the level is smaller"));
}

void
uc_editor_paste (UcEditor *self, const char *text)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  g_autoptr (GError) error = NULL;
  g_autofree char *rows =
    g_strdelimit (g_strdup (text), g_strcmp0 (text, self->copied) == 0 ? "SE" : "", '.');
  g_autoptr (UcPatch) patch = uc_patch_parse (rows, &error);
  g_autofree char *notice = NULL;
  UcCell corner;

  if (patch == NULL) {
    notice = g_strdup_printf (_ ("Nothing was pasted: %s"), error->message);
    uc_editor_notify (self, notice);
    return;
  }

  uc_editor_end (self);
  corner = self->selection.rows > 0 ? self->selection.corner : self->cursor;
  uc_editor_select (self, (UcArea){ 0 });
  self->floating = uc_floating_selection_paste (uc_editor_get_dungeon (self), patch, corner);
  place_and_warn (self);
  /* So that the next drag puts it in its place instead of painting over it. */
  g_object_set (self, "tool", UC_TOOL_SELECT, NULL);
}

/* The selection as a floating one, or NULL if nothing is selected. */
static UcFloatingSelection *
lift (UcEditor *self)
{
  uc_editor_end (self);
  return self->selection.rows > 0 ? uc_editor_lift (self) : NULL;
}

void
uc_editor_nudge (UcEditor *self, UcDirection direction)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  UcFloatingSelection *floating = lift (self);

  if (floating != NULL) {
    uc_floating_selection_move (floating, uc_cell_move (floating->corner, direction, 1));
    place (self);
  }
}

void
uc_editor_flip_selection (UcEditor *self, UcFlip flip)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  UcFloatingSelection *floating = lift (self);

  if (floating != NULL) {
    uc_floating_selection_take_patch (floating, uc_patch_flip (floating->patch, flip));
    place (self);
  }
}

void
uc_editor_rotate_selection (UcEditor *self, UcTurn turn)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  UcFloatingSelection *floating = lift (self);

  if (floating != NULL) {
    uc_floating_selection_take_patch (floating, uc_patch_rotate (floating->patch, turn));
    place_and_warn (self);
  }
}

void
uc_editor_invert_selection (UcEditor *self)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  UcFloatingSelection *floating = lift (self);

  if (floating != NULL) {
    uc_floating_selection_take_patch (floating, uc_patch_invert (floating->patch));
    place (self);
  }
}
