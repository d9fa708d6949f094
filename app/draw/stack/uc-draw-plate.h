/* One level of the 3D view: its floor, tilted, with the rock left out. */

#pragma once

#include "uc-stack.h"

/* @opacity is that of plain floor. Shades are stronger, and frontiers are solid. A level that
 * @is_clear of the others gets joints between its tiles, and signs from the caller. */
void uc_draw_plate (cairo_t *cr, const UcScene *scene, const UcStack *stack, int level,
                    double opacity, gboolean is_clear);

/* Adds the edge of the level, rock included. */
void uc_trace_plate (cairo_t *cr, const UcStack *stack, int level);

/* The cells of the level that the clip lets through. */
UcArea uc_plate_find_visible (cairo_t *cr, const UcScene *scene, const UcStack *stack, int level);
