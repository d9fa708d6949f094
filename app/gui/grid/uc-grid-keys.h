/* The keys that work while the grid has the focus. */

#pragma once

#include <gtk/gtk.h>

/* Binds them on @canvas, to the "editor" actions. */
void uc_grid_keys_attach (GtkWidget *canvas);
