/* A line of plain text on a picture. */

#pragma once

#include "uc-scene.h"

#include <pango/pango.h>

typedef struct {
  double scale; /* Multiplies the size of the layout's font. */
  gboolean is_bold;
  UcPoint anchor; /* The point of the text that is put in place, from 0 to 1 across and down. */
} UcTextStyle;

/* Gives @layout the text and its style, and tells its size. */
UcPoint uc_lay_out_text (PangoLayout *layout, const char *text, UcTextStyle style);

/* Draws @text in cairo's current colour. */
void uc_draw_text (cairo_t *cr, PangoLayout *layout, const char *text, UcPoint place,
                   UcTextStyle style);

typedef struct {
  double width;
  int n_lines;
} UcTextBox;

/* The same for text of any length, which is wrapped and cut to fit @box. The anchor across is 0 or
 * 0.5. Gives the size that it takes. With a NULL @cr it only measures. */
UcPoint uc_draw_text_in (cairo_t *cr, PangoLayout *layout, const char *text, UcPoint place,
                         UcTextStyle style, UcTextBox box);

/* A layout like @layout that holds all of @text, wrapped to @width. Unref it. */
PangoLayout *uc_lay_out_paragraphs (PangoLayout *layout, const char *text, UcTextStyle style,
                                    double width);
