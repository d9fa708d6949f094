#include "uc-draw-text.h"

#include "uc-text.h"

#include <pango/pangocairo.h>

/* Outside East Asia, fontconfig would set Han characters in their Japanese forms. */
static gboolean
needs_chinese (const char *text)
{
  if (pango_language_matches (pango_language_get_default (), "zh;ja;ko"))
    return FALSE;
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (g_unichar_get_script (g_utf8_get_char (text)) == G_UNICODE_SCRIPT_HAN)
      return TRUE;
  return FALSE;
}

UcPoint
uc_lay_out_text (PangoLayout *layout, const char *text, UcTextStyle style)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width;
  int height;

  pango_attr_list_insert (attributes, pango_attr_scale_new (style.scale));
  pango_attr_list_insert (
    attributes, pango_attr_weight_new (style.is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
  if (needs_chinese (text))
    pango_attr_list_insert (attributes,
                            pango_attr_language_new (pango_language_from_string ("zh-cn")));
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

UcPoint
uc_draw_text_in (cairo_t *cr, PangoLayout *layout, const char *text, UcPoint place,
                 UcTextStyle style, UcTextBox box)
{
  g_autoptr (PangoLayout) boxed = pango_layout_copy (layout);
  g_autofree char *line = uc_text_ellipsize (text);
  UcPoint size;

  pango_layout_set_width (boxed, pango_units_from_double (box.width));
  pango_layout_set_height (boxed, -box.n_lines);
  pango_layout_set_wrap (boxed, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (boxed, PANGO_ELLIPSIZE_END);
  pango_layout_set_auto_dir (boxed, FALSE);
  pango_layout_set_alignment (boxed, style.anchor.x > 0 ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
  size = uc_lay_out_text (boxed, line, style);
  if (cr != NULL) {
    cairo_move_to (cr, place.x - style.anchor.x * box.width, place.y - style.anchor.y * size.y);
    pango_cairo_show_layout (cr, boxed);
    cairo_new_path (cr);
  }
  return size;
}

PangoLayout *
uc_lay_out_paragraphs (PangoLayout *layout, const char *text, UcTextStyle style, double width)
{
  PangoLayout *wrapped = pango_layout_copy (layout);

  pango_layout_set_width (wrapped, pango_units_from_double (width));
  pango_layout_set_wrap (wrapped, PANGO_WRAP_WORD_CHAR);
  uc_lay_out_text (wrapped, text, style);
  return wrapped;
}
