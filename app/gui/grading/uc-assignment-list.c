#include "uc-assignment-list.h"

#include "uc-choices.h"
#include "uc-text.h"

#include <glib/gi18n.h>

#define SUMMARY_KEY "uc-summary"

struct _UcAssignmentList {
  AdwBin parent_instance;

  GtkListBox *rows;
  UcGradingFlow *flow; /* Weak. */
};

G_DEFINE_FINAL_TYPE (UcAssignmentList, uc_assignment_list, ADW_TYPE_BIN)

/* That of the row which is or holds @widget. */
static const UcAssignmentSummary *
get_summary (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX_ROW)),
                            SUMMARY_KEY);
}

static UcGradingFlow *
get_flow (GtkWidget *widget)
{
  return UC_ASSIGNMENT_LIST (gtk_widget_get_ancestor (widget, UC_TYPE_ASSIGNMENT_LIST))->flow;
}

static void
open_row (GtkWidget *row)
{
  uc_grading_flow_open (get_flow (row), get_summary (row)->uuid);
}

static void
rename_row (GtkWidget *button)
{
  uc_grading_flow_rename (get_flow (button), get_summary (button)->uuid,
                          get_summary (button)->name);
}

static void
delete_row (GtkWidget *button)
{
  uc_grading_flow_delete (get_flow (button), get_summary (button)->uuid,
                          get_summary (button)->name);
}

static gboolean
on_key (GtkWidget *row, GVariant *arguments, gpointer button)
{
  g_signal_emit_by_name (button, "clicked");
  return TRUE;
}

static void
add_button (AdwActionRow *row, const char *icon, const char *tooltip, guint key, GCallback clicked)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tooltip,
                                    "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip,
                                  -1);
  g_signal_connect (button, "clicked", clicked, NULL);
  adw_action_row_add_suffix (row, button);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_keyval_trigger_new (key, 0),
                      gtk_callback_action_new (on_key, button, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (row), keys);
}

static GtkListBoxRow *
add_row (UcAssignmentList *self)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                    "title-lines", 1, NULL);

  add_button (row, "uc-rename-symbolic", _ ("Rename (F2)"), GDK_KEY_F2, G_CALLBACK (rename_row));
  add_button (row, "uc-trash-symbolic", _ ("Delete (Del)"), GDK_KEY_Delete,
              G_CALLBACK (delete_row));
  g_signal_connect (row, "activated", G_CALLBACK (open_row), NULL);
  gtk_list_box_append (self->rows, GTK_WIDGET (row));
  return GTK_LIST_BOX_ROW (row);
}

static void
fill_row (GtkListBoxRow *row, const UcAssignmentSummary *summary)
{
  g_autoptr (GDateTime) created = g_date_time_new_from_unix_local (summary->created);
  g_autofree char *date =
    created != NULL ? g_date_time_format (created, _ ("%-d %b %Y, %H:%M")) : g_strdup ("");
  g_autofree char *result = uc_assignment_summary_describe (summary);
  g_autofree char *subtitle = g_strjoin (" · ", date, result, NULL);
  g_autofree char *title = uc_text_ellipsize (summary->name);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  g_object_set_data_full (G_OBJECT (row), SUMMARY_KEY, uc_assignment_summary_copy (summary),
                          (GDestroyNotify) uc_assignment_summary_free);
}

/* The rows stay and change their texts, so that the keyboard keeps its place. */
static void
update (UcAssignmentList *self)
{
  UcGradebook *gradebook = uc_grading_flow_get_gradebook (self->flow);
  const GPtrArray *summaries = uc_gradebook_get_summaries (gradebook);
  const int count = summaries != NULL ? (int) summaries->len : 0;
  GtkListBoxRow *row;

  if (uc_gradebook_get_assignment (gradebook) != NULL)
    return;
  for (int i = 0; i < count; i++) {
    row = gtk_list_box_get_row_at_index (self->rows, i);
    fill_row (row != NULL ? row : add_row (self), summaries->pdata[count - 1 - i]);
  }
  uc_list_box_truncate (self->rows, count);
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
}

void
uc_assignment_list_start (UcAssignmentList *self, UcGradingFlow *flow)
{
  g_return_if_fail (UC_IS_ASSIGNMENT_LIST (self));

  g_set_weak_pointer (&self->flow, flow);
  g_signal_connect_object (flow, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

gboolean
uc_assignment_list_focus (UcAssignmentList *self, const char *uuid)
{
  g_return_val_if_fail (UC_IS_ASSIGNMENT_LIST (self), FALSE);

  GtkListBoxRow *found = gtk_list_box_get_row_at_index (self->rows, 0);
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->rows, i)) != NULL; i++)
    if (g_strcmp0 (get_summary (GTK_WIDGET (row))->uuid, uuid) == 0)
      found = row;
  return found != NULL && gtk_widget_grab_focus (GTK_WIDGET (found));
}

static void
uc_assignment_list_dispose (GObject *object)
{
  g_clear_weak_pointer (&UC_ASSIGNMENT_LIST (object)->flow);

  G_OBJECT_CLASS (uc_assignment_list_parent_class)->dispose (object);
}

static void
uc_assignment_list_class_init (UcAssignmentListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = uc_assignment_list_dispose;
}

static void
uc_assignment_list_init (UcAssignmentList *self)
{
  self->rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->rows), "boxed-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->rows), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Assignments"), -1);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->rows));
}
