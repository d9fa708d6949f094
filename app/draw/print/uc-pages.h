/* How a picture is laid out on its pages: a heading, a drawing and a key on each. */

#pragma once

#include "uc-level-layout.h"
#include "uc-picture.h"

typedef struct {
  const UcPicture *picture;
  const UcScene *scene;
  PangoLayout *layout;
  UcPoint size;               /* The size of each page. A unit is one pixel on a screen. */
  UcPoint room;               /* The space for the drawing on a page. */
  UcLevelLayout level_layout; /* The layout of the levels on the first page. */
  UcProjection projection;    /* In their place, for a 3D picture. */
  int n_pages;
} UcPages;

/* Fills in the rest from the first three members. Without @on_paper there is one page, as large as
 * it needs to be. */
void uc_pages_lay_out (UcPages *self, gboolean on_paper);

void uc_pages_draw (const UcPages *self, cairo_t *cr, int page);
