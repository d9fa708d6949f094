#include "uc-action-table.h"

void
uc_actions_install (const UcAction *table, GtkWidgetClass *widget_class)
{
  for (const UcAction *action = table; action->name != NULL; action++)
    gtk_widget_class_install_action (widget_class, action->name, action->parameter_type,
                                     action->activate);
}

void
uc_actions_update (const UcAction *table, GtkWidget *widget, const gboolean *met)
{
  for (const UcAction *action = table; action->name != NULL; action++)
    gtk_widget_action_set_enabled (widget, action->name, met[action->need]);
}
