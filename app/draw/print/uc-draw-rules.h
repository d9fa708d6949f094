/* The rules of the puzzle, for a reader of paper who has never seen one. */

#pragma once

#include "uc-book-layout.h"
#include "uc-draw-text.h"

/* In short, with a line for the reader's result. A low @box takes them in two columns. @scene and
 * @cell are those of the puzzle's levels. */
void uc_draw_short_rules (cairo_t *cr, PangoLayout *layout, const UcScene *scene, double cell,
                          UcBox box);

/* In full, for a title page. */
void uc_draw_rules (cairo_t *cr, PangoLayout *layout, const UcBook *book, UcBox box);

/* Draws @label, with a line to write on in the place of its underscore. */
void uc_draw_blank (cairo_t *cr, PangoLayout *layout, const char *label, double length,
                    UcPoint place, UcTextStyle style);
