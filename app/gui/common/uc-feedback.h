/* Telling the user things. All text here is plain, never markup. */

#pragma once

#include <adwaita.h>

/* Shows a toast in the overlay around @widget, in place of the last one, and lends it. */
G_GNUC_PRINTF (2, 3) AdwToast *uc_toast (GtkWidget *widget, const char *format, ...);

/* A message over the window of @widget, with a Close button. The caller may add other responses. */
AdwMessageDialog *uc_alert (GtkWidget *widget, const char *heading, const char *body);

/* Gives @widget a style class or takes it away. */
void uc_widget_set_class (GtkWidget *widget, const char *name, gboolean present);
