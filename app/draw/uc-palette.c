#include "uc-palette.h"

/* Rock is darker than floor in every style, so that a dungeon never looks inverted. */
static const UcPalette light = {
  .background = 0xfafafa,
  .text = 0x6e6c73,
  .rock = 0x3d3846,
  .floor = 0xf6f1e5,
  .floor_3d = 0xefe2c2,
  .shadow = 0x2e2000,
  .lines = 0x8c8690,
  .line_alpha = 0.25,
  .opening = 0x5e5642,
  .route = 0x1c71d8,
  .route_3d = 0x1c71d8,
  .start = 0x1b8553,
  .exit = 0xc64600,
  .fronts = { 0x1b8553, 0xc64600 },
  .ink = 0xffffff,
  .highlight = 0xffd52e,
  .cursor = 0xf5c211,
  .selection = 0xa347ba,
  .difference = 0xff1f8e,
  .trail = 0xdca3e6,
  .darkness = 0x17151b,
  .above = 0xe0569a,
  .below = 0x12a5a0,
};

static const UcPalette dark = {
  .background = 0x242424,
  .text = 0xa8a6ad,
  .rock = 0x35313d,
  .floor = 0xbdb6a6,
  .floor_3d = 0xbdb298,
  .shadow = 0x1c1508,
  .lines = 0x77727d,
  .line_alpha = 0.3,
  .opening = 0x453f31,
  .route = 0x1a5fb4,
  .route_3d = 0x4a9bff,
  .start = 0x17794a,
  .exit = 0xb83f00,
  .fronts = { 0x4dff9a, 0xffa040 },
  .ink = 0xffffff,
  .highlight = 0xffd52e,
  .cursor = 0xf8e45c,
  .selection = 0xc061cb,
  .difference = 0xff1f8e,
  .trail = 0xb273c4,
  .darkness = 0x0e0d10,
  .above = 0xe0569a,
  .below = 0x12a5a0,
};

static const UcPalette light_contrast = {
  .background = 0xfafafa,
  .text = 0x000000,
  .rock = 0x000000,
  .floor = 0xffffff,
  .floor_3d = 0xffffff,
  .shadow = 0x000000,
  .lines = 0x808080,
  .line_alpha = 0.8,
  .opening = 0x303030,
  .route = 0x0b4fc4,
  .route_3d = 0x0b4fc4,
  .start = 0x00602c,
  .exit = 0xa82a00,
  .fronts = { 0x00602c, 0xa82a00 },
  .ink = 0xffffff,
  .highlight = 0xffd52e,
  .cursor = 0xffd400,
  .selection = 0xb020d0,
  .difference = 0xff1f8e,
  .trail = 0xd58ae6,
  .darkness = 0x555555,
  .above = 0xe0569a,
  .below = 0x12a5a0,
};

static const UcPalette dark_contrast = {
  .background = 0x242424,
  .text = 0xffffff,
  .rock = 0x000000,
  .floor = 0xeeeeee,
  .floor_3d = 0xeeeeee,
  .shadow = 0x000000,
  .lines = 0x808080,
  .line_alpha = 0.8,
  .opening = 0x303030,
  .route = 0x0b4fc4,
  .route_3d = 0x3d8bff,
  .start = 0x00602c,
  .exit = 0xa82a00,
  .fronts = { 0x4dff9a, 0xffa040 },
  .ink = 0xffffff,
  .highlight = 0xffd52e,
  .cursor = 0xffd400,
  .selection = 0xd050f0,
  .difference = 0xff1f8e,
  .trail = 0xd58ae6,
  .darkness = 0x555555,
  .above = 0xe0569a,
  .below = 0x12a5a0,
};

static const UcPalette paper = {
  .background = 0xffffff,
  .text = 0x000000,
  .rock = 0x000000,
  .floor = 0xffffff,
  .floor_3d = 0xffffff,
  .shadow = 0x000000,
  .lines = 0x808080,
  .line_alpha = 0.5,
  .opening = 0x000000,
  .route = 0x1c71d8,
  .route_3d = 0x1c71d8,
  .selection = 0x808080,
  .start = 0x000000,
  .exit = 0x000000,
  .ink = 0xffffff,
  .highlight = 0xffd52e,
};

const UcPalette *
uc_palette_get_paper (void)
{
  return &paper;
}

const UcPalette *
uc_palette_get (gboolean is_dark, gboolean high_contrast)
{
  if (high_contrast)
    return is_dark ? &dark_contrast : &light_contrast;
  return is_dark ? &dark : &light;
}

void
uc_set_color (cairo_t *cr, UcColor color, double alpha)
{
  cairo_set_source_rgba (cr, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                         (color & 0xff) / 255.0, alpha);
}

UcColor
uc_color_mix (UcColor from, UcColor to, int percent)
{
  UcColor mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= ((from >> shift & 0xff) * (100 - percent) + (to >> shift & 0xff) * percent) / 100
             << shift;
  return mixed;
}
