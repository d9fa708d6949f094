/* Telling the user things. All text here is plain, never markup. */

#pragma once

#include <adwaita.h>

/* Shows a toast in the overlay around @widget, in place of the last one, and lends it. */
AdwToast *uc_toast_for (GtkWidget *widget, guint seconds, const char *text);

/* A brief one. */
G_GNUC_PRINTF (2, 3) void uc_toast (GtkWidget *widget, const char *format, ...);

/* A message over the window of @widget, with a Close button. The caller may add other responses. */
AdwMessageDialog *uc_alert (GtkWidget *widget, const char *heading, const char *body);

/* Gives @widget a style class or takes it away. */
void uc_widget_set_class (GtkWidget *widget, const char *name, gboolean present);

/* Names the row or tab that holds @widget, since that is what a screen reader lands on. */
void uc_widget_name_parent (GtkWidget *widget, const char *name);
