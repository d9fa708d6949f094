#include "uc-theme.h"

const UcPalette *
uc_theme_get_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return uc_palette_get (adw_style_manager_get_dark (style),
                         adw_style_manager_get_high_contrast (style));
}

void
uc_theme_watch (GtkWidget *widget, GCallback callback)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  AdwStyleManager *style = adw_style_manager_get_default ();

  g_signal_connect_object (style, "notify::dark", callback, widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", callback, widget, G_CONNECT_SWAPPED);
}

GdkRGBA
uc_color_to_rgba (UcColor color, float alpha)
{
  return (GdkRGBA){ (float) (color >> 16 & 0xff) / 255, (float) (color >> 8 & 0xff) / 255,
                    (float) (color & 0xff) / 255, alpha };
}
