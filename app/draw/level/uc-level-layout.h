/* Levels laid side by side: one alone, or a range of them in rows under captions. The cursor and
 * the selection are drawn over them. */

#pragma once

#include "uc-scene.h"

#include <pango/pango.h>

#define UC_CAPTION_HEIGHT 22.0

typedef struct {
  UcSize size;
  int first_level;
  int n_levels; /* Those that are shown. */
  int across;   /* Levels to a row. */
  double cell;
  gboolean has_captions;
  gboolean has_numbers; /* Row and column numbers around every level. */
  UcLattice lattice;
  UcPoint spacing;     /* More space between levels than their captions need. */
  gboolean is_centred; /* A last row that is not full lies in the middle. */
} UcLevelLayout;

/* All levels under captions, not yet fitted. */
UcLevelLayout uc_level_layout_of_all (UcSize size, UcLattice lattice);

/* The level that is shown as number @index, from 0. */
int uc_level_layout_get_level (const UcLevelLayout *self, int index);

/* Sets the members cell and across so that the layout is as large as will fit in @room. Gives the
 * cell size, which is 0 if not even the captions fit. */
double uc_level_layout_fit_whole (UcLevelLayout *self, UcPoint room);

/* Like uc_level_layout_fit_whole(), but if the levels would become too small to read, it fits only
 * the width. */
void uc_level_layout_fit (UcLevelLayout *self, UcPoint room);

/* Like uc_level_layout_fit_whole(), but it lowers n_levels until the cells can be read on paper,
 * and then so that all pages are about as full. */
void uc_level_layout_fit_page (UcLevelLayout *self, UcPoint room, double least_cell);

/* The smallest cell for paper. Lettered stairs need larger ones. */
double uc_level_layout_get_least_cell (const UcLevelLayout *self, gboolean has_letters);

/* The nearest cell size, at or below @cell, that keeps cell edges sharp. */
double uc_level_layout_round_cell (double cell);

UcPoint uc_level_layout_get_extent (const UcLevelLayout *self);

/* The north-west corner of a level, and the place of some of its cells. */
UcPoint uc_level_layout_locate (const UcLevelLayout *self, int level);
UcBox uc_level_layout_locate_area (const UcLevelLayout *self, UcArea area);

/* The level whose place in the layout is nearest to @point. */
int uc_level_layout_find_level (const UcLevelLayout *self, UcPoint point);

/* The cell at @point in the grid of @level. The cell may be outside the dungeon. */
UcCell uc_level_layout_find_cell (const UcLevelLayout *self, int level, UcPoint point);

/* Draws the levels that the clip lets through. The caption of @current_level stands out. */
void uc_level_layout_draw (const UcLevelLayout *self, cairo_t *cr, const UcScene *scene,
                           PangoLayout *layout, int current_level);

#define UC_MIN_CURSOR_SIDE 8.0

void uc_draw_selection (cairo_t *cr, const UcLevelLayout *level_layout, const UcPalette *palette,
                        UcArea area);

/* Bright on dark, so that it shows on rock and floor alike. It is tinted while the tool is down. */
void uc_draw_cursor (cairo_t *cr, const UcLevelLayout *level_layout, const UcPalette *palette,
                     UcCell cell, gboolean has_focus, gboolean is_down);

/* Frames the row and column of @cell on each other level. */
void uc_draw_mirrors (cairo_t *cr, const UcLevelLayout *level_layout, const UcPalette *palette,
                      UcCell cell);
