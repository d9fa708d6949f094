#include "uc-preview.h"

UcPreview *
uc_preview_new (const UcDungeon *dungeon, UcRoute *route)
{
  const UcPreview preview = { uc_dungeon_ref (dungeon), route };

  return g_memdup2 (&preview, sizeof preview);
}

void
uc_preview_free (UcPreview *self)
{
  uc_dungeon_unref (self->dungeon);
  uc_route_unref (self->route);
  g_free (self);
}
