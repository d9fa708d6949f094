#include "uc-editor-levels.h"

#include "uc-editor-private.h"
#include "uc-paint.h"

#include <glib/gi18n-lib.h>

/* The dungeon, once any gesture has ended. */
static const UcDungeon *
settle (UcEditor *self)
{
  uc_editor_end (self);
  return uc_editor_get_dungeon (self);
}

/* Commits @dungeon and shows @level, or tells why there is no dungeon. */
static void
conclude (UcEditor *self, const UcDungeon *dungeon, int level, const GError *error)
{
  g_autofree char *refusal = NULL;

  if (error != NULL) {
    refusal = g_strdup_printf (_ ("That cannot be done: %s"), error->message);
    uc_editor_notify (self, refusal);
    return;
  }
  uc_editor_select (self, (UcArea){ 0 });
  uc_editor_commit (self, dungeon, (UcCell){ level, self->cursor.row, self->cursor.column });
}

static void
report_displaced (UcEditor *self, UcDisplaced displaced)
{
  if (displaced.markers[UC_START] && displaced.markers[UC_EXIT])
    uc_editor_notify (self, _ ("S and E moved to the nearest remaining cells"));
  else if (displaced.markers[UC_START])
    uc_editor_notify (self, _ ("S moved to the nearest remaining cell"));
  else if (displaced.markers[UC_EXIT])
    uc_editor_notify (self, _ ("E moved to the nearest remaining cell"));
}

void
uc_editor_dig (UcEditor *self, UcDirection direction)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  const UcDungeon *dungeon = settle (self);
  g_autoptr (UcDungeon) opened = uc_paint_area (dungeon, (UcArea){ self->cursor, 1, 1 }, UC_FLOOR);
  UcCell target = uc_cell_move (self->cursor, direction, 1);
  const gboolean needs_level = !uc_size_contains (uc_dungeon_get_size (dungeon), target);
  g_autoptr (GError) error = NULL;
  g_autoptr (UcDungeon) grown = NULL;
  g_autoptr (UcDungeon) dug = NULL;

  target.level = MAX (target.level, 0);
  grown =
    needs_level ? uc_insert_level (opened, target.level, UC_ROCK, &error) : uc_dungeon_ref (opened);
  if (grown != NULL)
    dug = uc_paint_area (grown, (UcArea){ target, 1, 1 }, UC_FLOOR);

  /* Undo should show the level that was dug into, if the cursor's own stays as it is. */
  if (!needs_level && uc_dungeon_is_floor (dungeon, self->cursor))
    self->cursor = target;
  conclude (self, dug, target.level, error);
  if (dug != NULL && needs_level)
    uc_editor_notify (self, _ ("Added a level to dig into"));
}

void
uc_editor_insert_level (UcEditor *self, int level)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  g_autoptr (GError) error = NULL;
  g_autoptr (UcDungeon) dungeon = uc_insert_level (settle (self), level, UC_ROCK, &error);

  conclude (self, dungeon, level, error);
}

void
uc_editor_duplicate_level (UcEditor *self)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  g_autoptr (GError) error = NULL;
  g_autoptr (UcDungeon) dungeon = uc_duplicate_level (settle (self), self->cursor.level, &error);

  conclude (self, dungeon, self->cursor.level + 1, error);
}

void
uc_editor_delete_level (UcEditor *self)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  UcDisplaced displaced = { 0 };
  g_autoptr (GError) error = NULL;
  g_autoptr (UcDungeon) dungeon =
    uc_delete_level (settle (self), self->cursor.level, &displaced, &error);

  conclude (self, dungeon, self->cursor.level, error);
  report_displaced (self, displaced);
}

void
uc_editor_move_level (UcEditor *self, int from, int to)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  g_autoptr (UcDungeon) dungeon = NULL;

  if (to < 0 || to >= uc_dungeon_get_size (settle (self)).levels)
    return;
  dungeon = uc_move_level (settle (self), from, to);
  conclude (self, dungeon, to, NULL);
}

void
uc_editor_resize (UcEditor *self, UcSize size, UcAnchor anchor, UcTerrain terrain)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  UcDisplaced displaced = { 0 };
  g_autoptr (GError) error = NULL;
  g_autoptr (UcDungeon) dungeon =
    uc_resize (settle (self), size, anchor, terrain, &displaced, &error);

  conclude (self, dungeon, self->cursor.level, error);
  report_displaced (self, displaced);
}

void
uc_editor_flip_dungeon (UcEditor *self, UcFlip flip)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  g_autoptr (UcDungeon) dungeon = uc_flip (settle (self), flip);
  const int level = self->cursor.level;

  conclude (self, dungeon,
            flip == UC_FLIP_LEVELS ? uc_dungeon_get_size (dungeon).levels - 1 - level : level,
            NULL);
}

void
uc_editor_rotate_dungeon (UcEditor *self, UcTurn turn)
{
  g_return_if_fail (UC_IS_EDITOR (self));

  g_autoptr (UcDungeon) dungeon = uc_rotate (settle (self), turn);
  const UcSize size = uc_dungeon_get_size (dungeon);
  const UcCell at = self->cursor;

  uc_editor_select (self, (UcArea){ 0 });
  uc_editor_commit (self, dungeon,
                    turn == UC_CLOCKWISE
                      ? (UcCell){ at.level, at.column, size.columns - 1 - at.row }
                      : (UcCell){ at.level, size.rows - 1 - at.column, at.row });
}
