#include "uc-screen.h"

#include "uc-theme.h"
#include <X11/Xutil.h>
#include <gdk/x11/gdkx.h>

UcColor
read_pixel (UcPoint point)
{
  Display *display = gdk_x11_display_get_xdisplay (gdk_display_get_default ());
  XImage *image = XGetImage (display, DefaultRootWindow (display), (int) point.x, (int) point.y, 1,
                             1, AllPlanes, ZPixmap);
  const UcColor color = XGetPixel (image, 0, 0) & 0xffffff;

  XDestroyImage (image);
  return color;
}

gboolean
has_color (GtkWidget *widget, UcColor color)
{
  Display *display = gdk_x11_display_get_xdisplay (gdk_display_get_default ());
  const UcPoint corner = to_screen (widget, (UcPoint){ 0, 0 });
  XImage *image =
    XGetImage (display, DefaultRootWindow (display), (int) corner.x, (int) corner.y,
               gtk_widget_get_width (widget), gtk_widget_get_height (widget), AllPlanes, ZPixmap);
  gboolean found = FALSE;

  for (int y = 0; y < image->height && !found; y++)
    for (int x = 0; x < image->width && !found; x++)
      found = (XGetPixel (image, x, y) & 0xffffff) == color;
  XDestroyImage (image);
  return found;
}

void
photograph_window (GtkWidget *window, const char *path)
{
  Display *display = gdk_x11_display_get_xdisplay (gdk_display_get_default ());
  GtkNative *native = GTK_NATIVE (window);
  g_autoptr (cairo_surface_t) surface = NULL;
  UcPoint shadow;
  XImage *image;

  wait_until_settled ();
  wait_for_frame ();
  gtk_native_get_surface_transform (native, &shadow.x, &shadow.y);
  image = XGetImage (display, gdk_x11_surface_get_xid (gtk_native_get_surface (native)),
                     (int) shadow.x, (int) shadow.y, gtk_widget_get_width (window),
                     gtk_widget_get_height (window), AllPlanes, ZPixmap);
  surface = cairo_image_surface_create_for_data (
    (guchar *) image->data, CAIRO_FORMAT_RGB24, image->width, image->height, image->bytes_per_line);
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  XDestroyImage (image);
}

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
