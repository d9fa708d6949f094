/* A counterexample: all of its dungeons with their right routes, or the right search beside the
 * program's. */

#pragma once

#include "uc-reason.h"
#include "uc-scene.h"

#include <pango/pango.h>

/* White can be read on each. */
UcColor uc_verdict_get_color (UcVerdict verdict);

/* It fits all into @room. @scene gives the palette and the kind of surface. */
void uc_draw_example (cairo_t *cr, const UcReason *reason, UcScene scene, PangoLayout *layout,
                      UcPoint room);

/* The same for a column, in which it takes the height that it needs, up to that of a page. It gives
 * that height. With a NULL @cr it only measures. */
double uc_draw_example_down (cairo_t *cr, const UcReason *reason, UcScene scene,
                             PangoLayout *layout, double width);
