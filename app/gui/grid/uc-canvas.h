/* The grid: it draws the scene, the cursor and the selection, and can be scrolled and zoomed.
 * uc-canvas-input.h handles its pointer input. */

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

/* The All view marks the same place on every level, and a thin wall shows that it would be hit.
 * @cell may be NULL. */
void uc_canvas_set_hovered (UcCanvas *self, const UcCell *cell);

/* The centre of @cell, in the widget. */
UcPoint uc_canvas_locate (UcCanvas *self, UcCell cell);

/* Finds the cell at a point of the widget. FALSE if the point is on a ruler or on no cell. @cell is
 * set even then, by the grid of the nearest level, and may be outside the dungeon. */
gboolean uc_canvas_pick (UcCanvas *self, UcPoint point, UcCell *cell);

/* The square at @point, whose walls count as part of it. Where the dungeon does not fit its
 * lattice, the cell. */
UcCell uc_canvas_pick_square (UcCanvas *self, UcPoint point);
