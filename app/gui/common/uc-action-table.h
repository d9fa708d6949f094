/* A widget's class actions as a table, in which each names what it needs to be enabled. */

#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *name;
  GtkWidgetActionActivateFunc activate;
  int need; /* One of the widget's own enum of needs. */
  const char *parameter_type;
} UcAction;

/* A table ends with an action that has no name. */
void uc_actions_install (const UcAction *table, GtkWidgetClass *widget_class);

/* @met tells for each need whether it is met. */
void uc_actions_update (const UcAction *table, GtkWidget *widget, const gboolean *met);
