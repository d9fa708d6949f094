#include "uc-choices.h"

GtkStringList *
uc_string_list_new (const GPtrArray *strings)
{
  GtkStringList *list = gtk_string_list_new (NULL);

  for (guint i = 0; i < strings->len; i++)
    gtk_string_list_append (list, strings->pdata[i]);
  return list;
}

static gboolean
holds (GListModel *model, const GPtrArray *labels)
{
  if (model == NULL || g_list_model_get_n_items (model) != labels->len)
    return FALSE;
  for (guint i = 0; i < labels->len; i++)
    if (!g_str_equal (gtk_string_list_get_string (GTK_STRING_LIST (model), i), labels->pdata[i]))
      return FALSE;
  return TRUE;
}

void
uc_drop_down_set_choices (GtkDropDown *drop_down, const GPtrArray *labels, guint selected)
{
  if (!holds (gtk_drop_down_get_model (drop_down), labels)) {
    g_autoptr (GtkStringList) list = uc_string_list_new (labels);

    gtk_drop_down_set_model (drop_down, G_LIST_MODEL (list));
  }
  gtk_drop_down_set_selected (drop_down, selected);
}

void
uc_list_box_truncate (GtkListBox *list, int count)
{
  GtkWidget *last = GTK_WIDGET (gtk_list_box_get_row_at_index (list, count - 1));
  GtkWidget *row;

  while ((row = GTK_WIDGET (gtk_list_box_get_row_at_index (list, count))) != NULL) {
    /* GTK would go on using a focused row that has been removed. */
    if (gtk_widget_get_focus_child (GTK_WIDGET (list)) == row)
      gtk_root_set_focus (gtk_widget_get_root (row), last);
    gtk_list_box_remove (list, row);
  }
}
