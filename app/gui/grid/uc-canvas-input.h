/* Turns keys and pointer gestures on a canvas into commands for its editor and its viewport.
 *
 * Signals: "hovered", when the pointer has moved over the canvas or left it. */

#pragma once

#include "uc-canvas.h"

#define UC_TYPE_CANVAS_INPUT (uc_canvas_input_get_type ())
G_DECLARE_FINAL_TYPE (UcCanvasInput, uc_canvas_input, UC, CANVAS_INPUT, GObject)

/* The canvas owns the result. */
UcCanvasInput *uc_canvas_input_attach (UcCanvas *canvas);

/* Where the pointer is, or NULL if it is not over the canvas. */
const UcPoint *uc_canvas_input_get_pointer (UcCanvasInput *self);
