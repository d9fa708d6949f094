/* The key under an exported picture, for a reader who has never seen such a picture. */

#pragma once

#include "uc-scene.h"

#include <pango/pango.h>

/* Explains the signs that @scene shows, in lines no wider than @width, from the origin down. Gives
 * their height. With a NULL @cr it only measures. */
double uc_draw_legend (cairo_t *cr, const UcScene *scene, gboolean is_3d, PangoLayout *layout,
                       double width);
