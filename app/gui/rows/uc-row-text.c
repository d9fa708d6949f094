#include "uc-row-text.h"

#include "uc-text.h"

#include <adwaita.h>

#define SMALL_TEXT 0.82

enum { ANSWER_GAP = 5, HEADING_GAP = 8 };

static PangoLayout *
lay_out (GtkWidget *widget, const char *text, double scale, PangoWeight weight, int width)
{
  g_autofree char *shown = uc_text_ellipsize (text);
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, shown);
  g_autoptr (PangoAttrList) style = pango_attr_list_new ();

  pango_attr_list_insert (style, pango_attr_scale_new (scale));
  pango_attr_list_insert (style, pango_attr_weight_new (weight));
  pango_layout_set_attributes (layout, style);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_width (layout, width * PANGO_SCALE);
  return layout;
}

static PangoRectangle
get_extent (PangoLayout *layout)
{
  PangoRectangle extent;

  pango_layout_get_pixel_extents (layout, NULL, &extent);
  return extent;
}

static void
append_text (GtkSnapshot *snapshot, PangoLayout *layout, int x, int y, const GdkRGBA *color)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_append_layout (snapshot, layout, color);
  gtk_snapshot_restore (snapshot);
}

int
uc_row_text_measure (GtkWidget *widget)
{
  const PangoFontDescription *font =
    pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  return 3 * pango_font_description_get_size (font) * 6 / 5 / PANGO_SCALE;
}

void
uc_row_text_draw (const UcRowText *text, GtkWidget *widget, GtkSnapshot *snapshot,
                  GdkRectangle area, gboolean at_top)
{
  g_autoptr (PangoLayout) name = lay_out (widget, text->name, 1, PANGO_WEIGHT_BOLD, area.width);
  g_autoptr (PangoLayout) answer =
    lay_out (widget, text->answer, SMALL_TEXT, PANGO_WEIGHT_BOLD, area.width);
  g_autoptr (PangoLayout) size = lay_out (widget, text->size, SMALL_TEXT, PANGO_WEIGHT_NORMAL,
                                          area.width - get_extent (answer).width - ANSWER_GAP);
  g_autoptr (PangoLayout) remark =
    lay_out (widget, text->remark, SMALL_TEXT, PANGO_WEIGHT_NORMAL, area.width);
  const int heights[] = { get_extent (name).height, get_extent (size).height + 2,
                          *text->remark != '\0' ? get_extent (remark).height : 0 };
  const int top = area.y + (at_top ? 0 : (area.height - heights[0] - heights[1] - heights[2]) / 2);
  GdkRGBA plain;
  GdkRGBA verdict;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &plain);
  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), text->answer_color,
                                  &verdict);
  append_text (snapshot, name, area.x, top, &plain);
  append_text (snapshot, answer, area.x + area.width - get_extent (answer).width,
               top + heights[0] + 2, &verdict);
  plain.alpha *= adw_style_manager_get_high_contrast (adw_style_manager_get_default ()) ? 1 : 0.7F;
  append_text (snapshot, size, area.x, top + heights[0] + 2, &plain);
  append_text (snapshot, remark, area.x, top + heights[0] + heights[1], &plain);
}

gboolean
uc_row_text_cuts_name (GtkWidget *widget, const char *name, int width)
{
  g_autoptr (PangoLayout) layout = lay_out (widget, name, 1, PANGO_WEIGHT_BOLD, width);

  return pango_layout_is_ellipsized (layout);
}

void
uc_row_text_draw_heading (const char *text, GtkWidget *widget, GtkSnapshot *snapshot,
                          gboolean is_inside)
{
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  g_autoptr (PangoLayout) layout =
    lay_out (widget, text, SMALL_TEXT, PANGO_WEIGHT_BOLD,
             gtk_widget_get_width (widget) - (is_inside ? 3 * HEADING_GAP : 0));
  const PangoRectangle extent = get_extent (layout);
  const GskRoundedRect label = { GRAPHENE_RECT_INIT (0, 0, extent.width + 2 * HEADING_GAP,
                                                     extent.height + HEADING_GAP),
                                 { { 12, 12 }, { 0, 0 }, { 8, 8 }, { 0, 0 } } };
  GdkRGBA color;

  if (!is_inside) {
    gtk_style_context_lookup_color (style, "accent_color", &color);
    append_text (snapshot, layout, 0, -extent.height - HEADING_GAP, &color);
    return;
  }
  gtk_style_context_lookup_color (style, "accent_bg_color", &color);
  gtk_snapshot_push_rounded_clip (snapshot, &label);
  gtk_snapshot_append_color (snapshot, &color, &label.bounds);
  gtk_snapshot_pop (snapshot);
  gtk_style_context_lookup_color (style, "accent_fg_color", &color);
  append_text (snapshot, layout, HEADING_GAP, HEADING_GAP / 2, &color);
}
