#include "uc-float.h"

UcFloat *
uc_float_lift (const UcDungeon *dungeon, UcArea area)
{
  UcFloat *self = g_new (UcFloat, 1);

  *self = (UcFloat){ uc_dungeon_ref (dungeon), area, uc_patch_new (dungeon, area), area.corner };
  return self;
}

UcFloat *
uc_float_paste (const UcDungeon *dungeon, const UcPatch *patch, UcCell corner)
{
  UcFloat *self = g_new (UcFloat, 1);

  *self = (UcFloat){ .under = uc_dungeon_ref (dungeon), .patch = uc_patch_copy (patch) };
  uc_float_move (self, corner);
  return self;
}

void
uc_float_free (UcFloat *self)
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
uc_float_move (UcFloat *self, UcCell corner)
{
  const UcSize size = uc_dungeon_get_size (self->under);

  self->corner = (UcCell){
    clamp_to_slack (corner.level, size.levels - 1),
    clamp_to_slack (corner.row, size.rows - self->patch->rows),
    clamp_to_slack (corner.column, size.columns - self->patch->columns),
  };
}

void
uc_float_take_patch (UcFloat *self, UcPatch *patch)
{
  g_autoptr (UcPatch) previous = self->patch;
  UcCell corner = self->corner;

  corner.row += (previous->rows - patch->rows) / 2;
  corner.column += (previous->columns - patch->columns) / 2;
  self->patch = patch;
  uc_float_move (self, corner);
}

UcArea
uc_float_get_area (const UcFloat *self)
{
  return uc_area_clip ((UcArea){ self->corner, self->patch->rows, self->patch->columns },
                       uc_dungeon_get_size (self->under));
}

UcDungeon *
uc_float_stamp (const UcFloat *self)
{
  return uc_patch_stamp (self->patch, self->under, self->vacated, self->corner);
}
