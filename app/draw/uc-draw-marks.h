/* The signs on a dungeon, each centred on a point and sized for a cell of side @cell. */

#pragma once

#include "uc-scene.h"

/* In smaller cells a letter could not be read. */
#define UC_MIN_CELL_FOR_LETTERS 11.0

/* S on a disc, or E on a square. Never too small to see. */
void uc_draw_marker (cairo_t *cr, const UcPalette *palette, UcMarker marker, double x, double y,
                     double cell);

/* A tag that points the way that the stairs lead, with @letter unless that is '\0'. Stairs that the
 * route takes have its colour. */
void uc_draw_stair_sign (cairo_t *cr, const UcScene *scene, UcStairs stairs, char letter,
                         gboolean is_taken, UcPoint centre, double cell);

/* S or E in the shape of the stairs that it stands on, with their @letter in a corner. */
void uc_draw_marker_on_stairs (cairo_t *cr, const UcPalette *palette, UcMarker marker,
                               UcStairs stairs, char letter, UcPoint centre, double cell);

/* A disc with a triangle, where the route leaves a level going up or down. */
void uc_draw_departure (cairo_t *cr, const UcScene *scene, UcDirection direction, double x,
                        double y, double cell);

/* A ring, where the route arrives on a level. */
void uc_draw_arrival (cairo_t *cr, const UcScene *scene, double x, double y, double cell);

/* Adds to the path the corner triangle that marks floor as open to the level in @direction. */
void uc_trace_opening (cairo_t *cr, UcDirection direction, double x, double y, double cell);

/* Adds to the path an arrowhead that fills the cell, or one for each way. */
void uc_trace_stairs (cairo_t *cr, UcStairs stairs, UcPoint centre, double cell);

/* A bright disc, with the stairs that the player stands on. Never too small to see. */
void uc_draw_player (cairo_t *cr, const UcScene *scene, UcPoint centre, double cell);

/* An arrow from @from that ends on @to. */
void uc_draw_hint (cairo_t *cr, const UcPalette *palette, UcPoint from, UcPoint to, double cell);

/* A cross on a bright square: a rock to dig. Never too small to see. */
void uc_draw_dig (cairo_t *cr, const UcPalette *palette, double x, double y, double cell);

/* A bright diamond, where two searches meet. Never too small to see. */
void uc_draw_meeting (cairo_t *cr, const UcPalette *palette, double x, double y, double cell);

/* The sign where the route goes through a level in the 3D view. */
void uc_draw_crossing (cairo_t *cr, const UcPalette *palette, double x, double y, double radius);
