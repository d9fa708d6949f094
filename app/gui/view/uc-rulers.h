/* The row and column numbers beside a level. They stay in sight when the level is scrolled. */

#pragma once

#include "uc-level-layout.h"

#include <gtk/gtk.h>

#define UC_RULER_WIDTH 38.0
#define UC_RULER_HEIGHT 26.0

/* What the rulers depend on. */
typedef struct {
  UcPoint origin;
  UcPoint room;
  double cell;
  int rows;
  int columns;
  const UcPalette *palette;
} UcRulerLayout;

/* Keeps the last picture of the rulers, since most frames repeat it. A zeroed struct is ready to
 * use. */
typedef struct {
  UcRulerLayout layout;
  GskRenderNode *node;
} UcRulers;

void uc_rulers_snapshot (UcRulers *self, GtkWidget *widget, GtkSnapshot *snapshot,
                         const UcRulerLayout *layout);
void uc_rulers_clear (UcRulers *self);
