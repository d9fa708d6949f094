/* The windows that tell about the application. Each shows over the window of @widget. */

#pragma once

#include <gtk/gtk.h>

void uc_help_show (GtkWidget *widget);
void uc_about_show (GtkWidget *widget);
