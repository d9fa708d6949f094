#include "uc-help.h"

#include "uc-resources.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define HELP_KEY "uc-help"

static void
forget_help (GObject *parent)
{
  g_object_set_data (parent, HELP_KEY, NULL);
}

/* It is not modal, so that it can be read while working, and a window has only one. */
void
uc_help_show (GtkWidget *widget)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  GtkRoot *parent = gtk_widget_get_root (widget);
  GtkWindow *help = g_object_get_data (G_OBJECT (parent), HELP_KEY);

  if (help == NULL) {
    g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (UC_RESOURCE ("ui/help.ui"));

    help = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
    gtk_window_set_transient_for (help, GTK_WINDOW (parent));
    g_object_set_data (G_OBJECT (parent), HELP_KEY, help);
    g_signal_connect_object (help, "unrealize", G_CALLBACK (forget_help), parent,
                             G_CONNECT_SWAPPED);
  }
  gtk_window_present (help);
}

void
uc_about_show (GtkWidget *widget)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  adw_show_about_window (GTK_WINDOW (gtk_widget_get_root (widget)), "application-name",
                         _ ("Undercroft"), "application-icon", UC_APPLICATION_ID, "version",
                         UC_VERSION, "developer-name", _ ("The Undercroft developers"), "comments",
                         _ ("Design and solve 3D dungeons"), "license-type", GTK_LICENSE_MIT_X11,
                         "translator-credits", _ ("translator-credits"), NULL);
}
