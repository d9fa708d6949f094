/* The grid: it draws a view state's scene, cursor and selection, and can be scrolled and zoomed.
 * uc-canvas-input.h makes it answer to the pointer. */

#pragma once

#include "uc-view-state.h"
#include "uc-viewport.h"

#define UC_TYPE_CANVAS (uc_canvas_get_type ())
G_DECLARE_FINAL_TYPE (UcCanvas, uc_canvas, UC, CANVAS, GtkWidget)

void uc_canvas_set_view_state (UcCanvas *self, UcViewState *view_state);
UcViewState *uc_canvas_get_view_state (UcCanvas *self);

const UcViewport *uc_canvas_get_viewport (UcCanvas *self);

/* Zooms about @fixed, or about the cursor if that is NULL. */
void uc_canvas_zoom (UcCanvas *self, double factor, const UcPoint *fixed);
void uc_canvas_zoom_to_fit (UcCanvas *self);

/* The centre of @cell, in the widget. */
UcPoint uc_canvas_locate (UcCanvas *self, UcCell cell);

/* The cell at a point of the widget. FALSE if there is none, and then @cell is outside the nearest
 * level. */
gboolean uc_canvas_pick (UcCanvas *self, UcPoint point, UcCell *cell);
