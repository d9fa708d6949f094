/* The pages of a book, for a file, a printer or a preview. */

#pragma once

#include "uc-book-layout.h"

/* @layout is from uc_page_layout_new(). It leaves the paper itself unpainted. */
void uc_draw_book_page (cairo_t *cr, const UcBookLayout *book, PangoLayout *layout, int page);

/* Transforms @cr so that a page is as large as fits in @room, and in its middle. */
void uc_book_fit_page (cairo_t *cr, const UcBookLayout *book, UcPoint room);
