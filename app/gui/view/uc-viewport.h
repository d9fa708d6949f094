/* Where a layout of levels lies in a widget: its zoom, and how it is scrolled or centred. */

#pragma once

#include "uc-level-layout.h"

#include <gtk/gtk.h>

typedef struct {
  UcLevelLayout level_layout;
  UcPoint room; /* The widget's size. */
  double zoom;  /* The side of a cell, or 0 to fit the layout. */
  GtkAdjustment *horizontal;
  GtkAdjustment *vertical;
} UcViewport;

/* Recomputes the layout. Call it after the levels, the room or the zoom have changed. */
void uc_viewport_update (UcViewport *self);

/* Where the layout's corner is in the widget. */
UcPoint uc_viewport_get_origin (const UcViewport *self);

/* A point of the widget as a point of the layout. */
UcPoint uc_viewport_to_layout (const UcViewport *self, UcPoint point);

/* Zooms by @factor, and keeps what is at @fixed in its place. */
void uc_viewport_zoom (UcViewport *self, double factor, UcPoint fixed);
void uc_viewport_pan (const UcViewport *self, UcPoint distance);

/* Scrolls just far enough to show @cell. */
void uc_viewport_reveal (const UcViewport *self, UcCell cell);

/* The zoom factor for a scroll of @dy. */
double uc_scroll_to_zoom (GtkEventControllerScroll *controller, double dy);
