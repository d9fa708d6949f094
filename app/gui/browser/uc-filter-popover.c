#include "uc-filter-popover.h"

#include "uc-choices.h"
#include "uc-resources.h"

#include "uc-size-fields.h"
#include <glib/gi18n.h>

struct _UcFilterPopover {
  GtkPopover parent_instance;

  GtkDropDown *outcome;
  GtkDropDown *difficulty;
  GtkDropDown *played;
  GtkDropDown *tag;
  GtkEditable *least_minutes;
  GtkEditable *most_minutes;
  GtkEditable *least_side;
  GtkEditable *most_side;
  GtkCheckButton *only_drafts;
  GtkCheckButton *only_duplicates;

  gboolean is_updating;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (UcFilterPopover, uc_filter_popover, GTK_TYPE_POPOVER)

static void
show_tags (UcFilterPopover *self, const char *chosen, const UcCatalog *catalog)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();
  guint index = 0;

  if (catalog != NULL)
    g_ptr_array_extend (labels, catalog->tags, NULL, NULL);
  /* A tag that nothing has any more is still the filter, until the user changes that. */
  if (chosen != NULL && !g_ptr_array_find_with_equal_func (labels, chosen, g_str_equal, &index))
    g_ptr_array_insert (labels, 0, (gpointer) chosen);
  g_ptr_array_insert (labels, 0, _ ("Any"));
  uc_drop_down_set_choices (self->tag, labels, chosen != NULL ? index + 1 : 0);
}

void
uc_filter_popover_show_query (UcFilterPopover *self, const UcQuery *query, const UcCatalog *catalog)
{
  g_return_if_fail (UC_IS_FILTER_POPOVER (self));

  self->is_updating = TRUE;
  gtk_drop_down_set_selected (self->outcome, query->outcome);
  gtk_drop_down_set_selected (self->difficulty, query->has_difficulty ? query->difficulty + 1 : 0);
  gtk_drop_down_set_selected (self->played, query->played);
  show_tags (self, query->tag, catalog);
  uc_entry_show_bound (self->least_minutes, query->minutes.least);
  uc_entry_show_bound (self->most_minutes, query->minutes.most);
  uc_entry_show_bound (self->least_side, query->longest_side.least);
  uc_entry_show_bound (self->most_side, query->longest_side.most);
  gtk_check_button_set_active (self->only_drafts, query->only_drafts);
  gtk_check_button_set_active (self->only_duplicates, query->only_duplicates);
  self->is_updating = FALSE;
}

void
uc_filter_popover_apply (UcFilterPopover *self, UcQuery *query)
{
  g_return_if_fail (UC_IS_FILTER_POPOVER (self));

  GtkStringObject *tag = gtk_drop_down_get_selected_item (self->tag);

  g_clear_pointer (&query->tag, g_free);
  if (tag != NULL && gtk_drop_down_get_selected (self->tag) > 0)
    query->tag = g_strdup (gtk_string_object_get_string (tag));
  query->outcome = gtk_drop_down_get_selected (self->outcome);
  query->has_difficulty = gtk_drop_down_get_selected (self->difficulty) > 0;
  query->difficulty = gtk_drop_down_get_selected (self->difficulty) - query->has_difficulty;
  query->played = gtk_drop_down_get_selected (self->played);
  query->minutes = (UcRange){ uc_entry_read_bound (self->least_minutes),
                              uc_entry_read_bound (self->most_minutes) };
  query->longest_side =
    (UcRange){ uc_entry_read_bound (self->least_side), uc_entry_read_bound (self->most_side) };
  query->only_drafts = gtk_check_button_get_active (self->only_drafts);
  query->only_duplicates = gtk_check_button_get_active (self->only_duplicates);
}

static void
on_changed (UcFilterPopover *self)
{
  if (!self->is_updating)
    g_signal_emit (self, changed_signal, 0);
}

static void
uc_filter_popover_class_init (UcFilterPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", UC_TYPE_FILTER_POPOVER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/filter-popover.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcFilterPopover, outcome);
  gtk_widget_class_bind_template_child (widget_class, UcFilterPopover, difficulty);
  gtk_widget_class_bind_template_child (widget_class, UcFilterPopover, played);
  gtk_widget_class_bind_template_child (widget_class, UcFilterPopover, tag);
  gtk_widget_class_bind_template_child (widget_class, UcFilterPopover, least_minutes);
  gtk_widget_class_bind_template_child (widget_class, UcFilterPopover, most_minutes);
  gtk_widget_class_bind_template_child (widget_class, UcFilterPopover, least_side);
  gtk_widget_class_bind_template_child (widget_class, UcFilterPopover, most_side);
  gtk_widget_class_bind_template_child (widget_class, UcFilterPopover, only_drafts);
  gtk_widget_class_bind_template_child (widget_class, UcFilterPopover, only_duplicates);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
uc_filter_popover_init (UcFilterPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
