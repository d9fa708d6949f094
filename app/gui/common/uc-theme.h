/* The palette that goes with the system's style. */

#pragma once

#include "uc-palette.h"

#include <adwaita.h>

const UcPalette *uc_theme_get_palette (void);

/* Calls @callback with @widget whenever the palette changes, for as long as the widget lives. */
void uc_theme_watch (GtkWidget *widget, GCallback callback);

GdkRGBA uc_color_to_rgba (UcColor color, float alpha);
