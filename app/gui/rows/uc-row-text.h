/* The three lines of text in a row or on a card: the name, then the size and the answer, then a
 * remark. They are drawn directly, since a list binds hundreds of rows that it never shows, and
 * labels would be styled and measured for each. */

#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *name;
  const char *size;
  const char *answer;
  const char *answer_color; /* A named colour of the theme. */
  const char *remark;
} UcRowText;

/* The height of three lines in the font of @widget. */
int uc_row_text_measure (GtkWidget *widget);

/* Draws @text across @area: at its top, or else centred in its height. */
void uc_row_text_draw (const UcRowText *text, GtkWidget *widget, GtkSnapshot *snapshot,
                       GdkRectangle area, gboolean at_top);

/* Whether @name is shortened at this @width. */
gboolean uc_row_text_cuts_name (GtkWidget *widget, const char *name, int width);

/* Draws the heading of a group: above @widget, or else on a label in its top corner. */
void uc_row_text_draw_heading (const char *text, GtkWidget *widget, GtkSnapshot *snapshot,
                               gboolean is_inside);
