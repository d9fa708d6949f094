#include "uc-grid-checks.h"

#include "uc-theme.h"

UcColor
read_cell (UcCell cell)
{
  const double side = uc_canvas_get_viewport (get_canvas ())->level_layout.cell;
  const UcPoint centre = locate_cell (cell);

  return read_pixel ((UcPoint){ centre.x - 0.34 * side, centre.y });
}

UcColor
get_color (UcShade shade)
{
  const UcScene scene = { .palette = uc_theme_get_palette () };
  UcColor colors[UC_N_SHADES];

  uc_shades_get_colors (&scene, scene.palette->floor, 0, colors);
  return colors[shade];
}

void
wait_for_color (UcCell cell, UcColor color)
{
  wait_until (read_cell (cell) == color);
}

void
wait_for_fact (const char *id, const char *text)
{
  wait_naming (text,
               g_strcmp0 (gtk_inscription_get_text (GTK_INSCRIPTION (find_id (id))), text) == 0);
}
