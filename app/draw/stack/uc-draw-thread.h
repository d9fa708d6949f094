/* The route in the 3D view: one unbroken line through the levels. */

#pragma once

#include "uc-stack.h"

/* It is strongest on @current_level, which may be -1. */
void uc_draw_thread (cairo_t *cr, const UcScene *scene, const UcStack *stack, int current_level);
