/* A level in the paper style: pale rock, black outlines and lettered stairs. It takes little ink,
 * and survives a black-and-white copier. */

#pragma once

#include "uc-scene.h"

#include <pango/pango.h>

#define UC_PAPER_ROCK 0xdedede
#define UC_PAPER_BAND 0xa3b9d7 /* The route, where numbers are written on it. */

/* In smaller cells a letter could not be read, and stairs have only their arrows. */
#define UC_MIN_CELL_FOR_LETTERS 13.0

/* Draws the whole level, with the north-west corner at the origin. */
void uc_draw_paper_level (cairo_t *cr, const UcScene *scene, PangoLayout *layout, int level,
                          double cell);

/* Arrows in cairo's current colour, around @letter unless that is '\0'. */
void uc_draw_paper_stairs (cairo_t *cr, PangoLayout *layout, UcStairs stairs, char letter,
                           UcPoint centre, double cell);

/* The same in reverse, for the stairs that the route takes. */
void uc_draw_paper_climb (cairo_t *cr, const UcPalette *palette, PangoLayout *layout,
                          UcStairs stairs, char letter, UcPoint centre, double cell);

static inline gboolean
uc_scene_shows_letters (const UcScene *scene, double cell)
{
  return scene->letters != NULL && cell >= UC_MIN_CELL_FOR_LETTERS;
}
