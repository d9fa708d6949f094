/* Drawn pages as the bytes of a PNG, SVG or PDF file. */

#pragma once

#include "uc-book.h"
#include "uc-scene.h"

#include <pango/pango.h>

/* Pages are measured in the pixels of a screen, 96 to an inch. */
#define UC_POINTS_PER_UNIT 0.75

typedef enum {
  UC_PICTURE_PNG,
  UC_PICTURE_SVG,
  UC_PICTURE_PDF,
} UcPictureFormat;

typedef struct {
  UcPictureFormat format;
  const char *title;
  UcPoint size;
  double scale; /* From units to the pixels or points of the file. */
  int n_pages;
  void (*draw) (gconstpointer data, cairo_t *cr, int page);
  gconstpointer data;
  const char *author; /* May be NULL. */
} UcPageSet;

gboolean uc_write_pages (const UcPageSet *pages, GOutputStream *stream, GCancellable *cancellable,
                         GError **error);

/* In a PDF, for a page that is or will be drawn. It gives the @parent for those below it. */
int uc_add_bookmark (cairo_t *cr, int parent, const char *name, int page, double top);

/* A layout for text that is the same on every screen, and that one thread may use. Unref it. */
PangoLayout *uc_page_layout_new (void);

UcPoint uc_paper_get_size (UcPaper paper);
