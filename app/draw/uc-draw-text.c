#include "uc-draw-text.h"

#include <pango/pangocairo.h>

UcPoint
uc_lay_out_text (PangoLayout *layout, const char *text, UcTextStyle style)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width;
  int height;

  pango_attr_list_insert (attributes, pango_attr_scale_new (style.scale));
  pango_attr_list_insert (
    attributes, pango_attr_weight_new (style.is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  return (UcPoint){ width, height };
}

void
uc_draw_text (cairo_t *cr, PangoLayout *layout, const char *text, UcPoint place, UcTextStyle style)
{
  const UcPoint size = uc_lay_out_text (layout, text, style);

  cairo_move_to (cr, round (place.x - style.anchor.x * size.x),
                 round (place.y - style.anchor.y * size.y));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}
