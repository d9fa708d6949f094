#include "uc-floating-selection.h"

UcFloatingSelection *
uc_floating_selection_lift (const UcDungeon *dungeon, UcArea area)
{
  UcFloatingSelection *self = g_new (UcFloatingSelection, 1);

  *self = (UcFloatingSelection){ uc_dungeon_ref (dungeon), area, uc_patch_new (dungeon, area),
                                 area.corner };
  return self;
}

UcFloatingSelection *
uc_floating_selection_paste (const UcDungeon *dungeon, const UcPatch *patch, UcCell corner)
{
  UcFloatingSelection *self = g_new (UcFloatingSelection, 1);

  *self =
    (UcFloatingSelection){ .under = uc_dungeon_ref (dungeon), .patch = uc_patch_copy (patch) };
  uc_floating_selection_move (self, corner);
  return self;
}

void
uc_floating_selection_free (UcFloatingSelection *self)
{
  uc_dungeon_unref (self->under);
  g_free (self->patch);
  g_free (self);
}

/* @slack is negative for a patch that is larger than the dungeon. */
static int
clamp_to_slack (int position, int slack)
{
  return slack >= 0 ? CLAMP (position, 0, slack) : CLAMP (position, slack, 0);
}

void
uc_floating_selection_move (UcFloatingSelection *self, UcCell corner)
{
  const UcSize size = uc_dungeon_get_size (self->under);

  self->corner = (UcCell){
    clamp_to_slack (corner.level, size.levels - 1),
    clamp_to_slack (corner.row, size.rows - self->patch->rows),
    clamp_to_slack (corner.column, size.columns - self->patch->columns),
  };
}

void
uc_floating_selection_take_patch (UcFloatingSelection *self, UcPatch *patch)
{
  g_autoptr (UcPatch) previous = self->patch;
  UcCell corner = self->corner;

  corner.row += (previous->rows - patch->rows) / 2;
  corner.column += (previous->columns - patch->columns) / 2;
  self->patch = patch;
  uc_floating_selection_move (self, corner);
}

UcArea
uc_floating_selection_get_area (const UcFloatingSelection *self)
{
  return uc_area_clip ((UcArea){ self->corner, self->patch->rows, self->patch->columns },
                       uc_dungeon_get_size (self->under));
}

UcDungeon *
uc_floating_selection_stamp (const UcFloatingSelection *self)
{
  return uc_patch_stamp (self->patch, self->under, self->vacated, self->corner);
}
