/* The colours of a drawn dungeon. */

#pragma once

#include <cairo.h>
#include <glib.h>

/* 0xRRGGBB */
typedef guint32 UcColor;

typedef struct {
  UcColor background;
  UcColor text;
  UcColor rock;
  UcColor floor;
  UcColor floor_3d; /* Floor with no rock around it, in the 3D view. */
  UcColor shadow;   /* Mixed into that floor for its sides. */
  UcColor lines;
  double line_alpha;
  UcColor opening;
  UcColor route;
  UcColor route_3d; /* The route in the 3D view, where it also crosses the background. */
  UcColor start;
  UcColor exit;
  UcColor fronts[2]; /* The frontiers from S and E in the 3D view, against the background. */
  UcColor ink;       /* For what is drawn on top of the route and the markers. */
  UcColor highlight; /* Rocks to dig, and where searches meet. */
  UcColor cursor;
  UcColor selection;
  UcColor difference; /* Cells that differ from another version. */
  UcColor trail;      /* Where a player has walked. */
  UcColor darkness;   /* What a torch has not lit. */
  UcColor above;      /* The outlines of the neighbouring levels, on rock and floor alike. */
  UcColor below;
} UcPalette;

const UcPalette *uc_palette_get (gboolean is_dark, gboolean high_contrast);

/* Its rock is the black of outlines. uc-draw-paper.c gives rock a pale fill. */
const UcPalette *uc_palette_get_paper (void);

void uc_set_color (cairo_t *cr, UcColor color, double alpha);

/* The colour @percent of the way from @from to @to. */
UcColor uc_color_mix (UcColor from, UcColor to, int percent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
