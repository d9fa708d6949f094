/* A dungeon with its route, for a preview. */

#pragma once

#include "uc-route.h"

typedef struct {
  UcDungeon *dungeon;
  UcRoute *route;
} UcPreview;

/* Takes over @route. */
UcPreview *uc_preview_new (const UcDungeon *dungeon, UcRoute *route);
void uc_preview_free (UcPreview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcPreview, uc_preview_free)
