/* What is on the screen: its pixels, the cells of the grid, and the facts. */

#pragma once

#include "uc-driver.h"
#include "uc-shade.h"

UcColor read_pixel (UcPoint point);

/* Whether any pixel of @widget has @color. It reads them in one request, since a wait whose
 * condition is slow leaves the main loop no turn in which to paint. */
gboolean has_color (GtkWidget *widget, UcColor color);

/* Writes @window as a PNG. */
void photograph_window (GtkWidget *window, const char *path);

/* Beside the middle, where a sign or a number may be. */
UcColor read_cell (UcCell cell);
UcColor get_color (UcShade shade);
void wait_for_color (UcCell cell, UcColor color);
void wait_for_fact (const char *id, const char *text);
