/* What one student is told of an assignment, set in a column. It is a list of strips, each a line
 * or a picture, so that a page can end after any of them. */

#pragma once

#include "uc-scene.h"
#include "uc-standings.h"

#include <pango/pango.h>

typedef struct {
  double height;
  UcColor ground;
  gboolean keeps_next; /* A page should not end after it. */
  PangoLayout *text;   /* Or NULL. */
  int line;            /* The one of that text which it shows. */
  UcPoint origin;      /* Of that line's baseline. */
  UcColor ink;
  const UcReason *example; /* Or NULL. */
} UcStrip;

typedef struct {
  GArray *strips;
  PangoLayout *font;
  double width;
  double height;
} UcNote;

/* @font is from uc_page_layout_new(). It must outlive the note, and so must @assignment. @earlier
 * is what @standing is compared with, or NULL. */
UcNote *uc_note_new (const UcAssignment *assignment, const UcAssignmentSummary *earlier,
                     const UcStanding *standing, PangoLayout *font, double width);
void uc_note_free (UcNote *self);

/* The first strip from @first on that no longer fits into @height. At least one does. */
guint uc_note_find_break (const UcNote *self, guint first, double height);

/* Draws the strips from @first up to @end, from the origin down. */
void uc_note_draw (const UcNote *self, cairo_t *cr, guint first, guint end, double pixel_scale);

gboolean uc_note_lacks_glyphs (const UcNote *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcNote, uc_note_free)
