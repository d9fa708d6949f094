#include "uc-query-bar.h"

#include "uc-choices.h"
#include "uc-feedback.h"
#include "uc-filter-popover.h"
#include "uc-resources.h"

#include <glib/gi18n.h>

/* The rows of the scope list. */
enum { SCOPE_ALL, SCOPE_TRASH, SCOPE_FIRST_COLLECTION };

struct _UcQueryBar {
  GtkBox parent_instance;

  GtkEditable *search;
  GtkDropDown *scope;
  GtkWidget *filter_button;
  UcFilterPopover *filters;

  UcDungeonList *dungeon_list;
  UcQuery *query; /* A copy of the list's, to change and hand back. */
  gboolean is_updating;
};

enum { PROP_SORT = 1, PROP_REVERSED, PROP_SHOWS_SCOPE, N_PROPERTIES };

static GParamSpec *properties[N_PROPERTIES];
static guint finished_signal;

G_DEFINE_FINAL_TYPE (UcQueryBar, uc_query_bar, GTK_TYPE_BOX)

static void
show_scopes (UcQueryBar *self, const UcCatalog *catalog)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();
  guint selected = self->query->in_trash ? SCOPE_TRASH : SCOPE_ALL;

  g_ptr_array_add (labels, _ ("All Dungeons"));
  g_ptr_array_add (labels, _ ("Trash"));
  for (guint i = 0; catalog != NULL && i < catalog->collections->len; i++) {
    const UcCollection *collection = catalog->collections->pdata[i];

    selected = collection->id == self->query->collection ? labels->len : selected;
    g_ptr_array_add (labels, collection->name);
  }
  uc_drop_down_set_choices (self->scope, labels, selected);
}

static void
show_query (UcQueryBar *self)
{
  const UcCatalog *catalog = uc_dungeon_list_get_catalog (self->dungeon_list);
  const char *search = self->query->search != NULL ? self->query->search : "";

  self->is_updating = TRUE;
  if (!g_str_equal (gtk_editable_get_text (self->search), search))
    gtk_editable_set_text (self->search, search);
  if (gtk_widget_get_visible (GTK_WIDGET (self->scope)))
    show_scopes (self, catalog);
  uc_filter_popover_show_query (self->filters, self->query, catalog);
  uc_widget_set_class (self->filter_button, "filtering", uc_query_has_filters (self->query));
  self->is_updating = FALSE;
}

static void
submit (UcQueryBar *self)
{
  uc_dungeon_list_set_query (self->dungeon_list, self->query);
}

static void
on_query_changed (UcQueryBar *self)
{
  uc_query_free (self->query);
  self->query = uc_query_copy (uc_dungeon_list_get_query (self->dungeon_list));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SORT]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REVERSED]);
}

static void
on_scope_changed (UcQueryBar *self)
{
  const guint row = gtk_drop_down_get_selected (self->scope);
  const UcCollection *collection = NULL;

  if (self->is_updating || self->dungeon_list == NULL || row == GTK_INVALID_LIST_POSITION)
    return;
  if (row >= SCOPE_FIRST_COLLECTION)
    collection = uc_dungeon_list_get_catalog (self->dungeon_list)
                   ->collections->pdata[row - SCOPE_FIRST_COLLECTION];
  uc_query_set_scope (self->query, collection != NULL ? collection->id : 0, row == SCOPE_TRASH);
  submit (self);
}

static void
on_search_changed (UcQueryBar *self)
{
  const char *text = gtk_editable_get_text (self->search);

  if (self->is_updating)
    return;
  g_free (self->query->search);
  self->query->search = *text != '\0' ? g_strdup (text) : NULL;
  submit (self);
}

static void
on_search_stopped (UcQueryBar *self)
{
  gtk_editable_set_text (self->search, "");
}

static void
on_search_entered (UcQueryBar *self)
{
  g_signal_emit (self, finished_signal, 0);
}

static void
on_filters_changed (UcQueryBar *self)
{
  uc_filter_popover_apply (self->filters, self->query);
  submit (self);
}

void
uc_query_bar_focus_search (UcQueryBar *self)
{
  g_return_if_fail (UC_IS_QUERY_BAR (self));

  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_select_region (self->search, 0, -1);
}

void
uc_query_bar_set_dungeon_list (UcQueryBar *self, UcDungeonList *dungeon_list)
{
  g_return_if_fail (UC_IS_QUERY_BAR (self));

  self->dungeon_list = g_object_ref (dungeon_list);
  g_signal_connect_object (dungeon_list, "query-changed", G_CALLBACK (on_query_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dungeon_list, "refreshed", G_CALLBACK (show_query), self,
                           G_CONNECT_SWAPPED);
  on_query_changed (self);
  show_query (self);
}

static void
clear_filters (GtkWidget *widget, const char *name, GVariant *parameter)
{
  UcQueryBar *self = UC_QUERY_BAR (widget);

  uc_query_clear_filters (self->query);
  submit (self);
}

static void
uc_query_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const UcQuery *query = UC_QUERY_BAR (object)->query;

  if (id == PROP_SORT)
    g_value_set_enum (value, (int) query->sort);
  else
    g_value_set_boolean (value, query->reversed);
}

static void
uc_query_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  UcQueryBar *self = UC_QUERY_BAR (object);

  if (id == PROP_SHOWS_SCOPE) {
    gtk_widget_set_visible (GTK_WIDGET (self->scope), g_value_get_boolean (value));
    return;
  }
  if (id == PROP_SORT)
    self->query->sort = g_value_get_enum (value);
  else
    self->query->reversed = g_value_get_boolean (value);
  submit (self);
}

static void
uc_query_bar_finalize (GObject *object)
{
  UcQueryBar *self = UC_QUERY_BAR (object);

  g_clear_object (&self->dungeon_list);
  uc_query_free (self->query);

  G_OBJECT_CLASS (uc_query_bar_parent_class)->finalize (object);
}

static void
uc_query_bar_class_init (UcQueryBarClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = uc_query_bar_get_property;
  object_class->set_property = uc_query_bar_set_property;
  object_class->finalize = uc_query_bar_finalize;
  properties[PROP_SORT] =
    g_param_spec_enum ("sort", NULL, NULL, UC_TYPE_SORT, UC_SORT_ADDED, flags);
  properties[PROP_REVERSED] = g_param_spec_boolean ("reversed", NULL, NULL, FALSE, flags);
  properties[PROP_SHOWS_SCOPE] = g_param_spec_boolean ("shows-scope", NULL, NULL, TRUE,
                                                       G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
  finished_signal = g_signal_new ("finished", UC_TYPE_QUERY_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);

  g_type_ensure (UC_TYPE_FILTER_POPOVER);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/query-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcQueryBar, search);
  gtk_widget_class_bind_template_child (widget_class, UcQueryBar, scope);
  gtk_widget_class_bind_template_child (widget_class, UcQueryBar, filter_button);
  gtk_widget_class_bind_template_child (widget_class, UcQueryBar, filters);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_search_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_scope_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_filters_changed);

  gtk_widget_class_install_property_action (widget_class, "query.sort", "sort");
  gtk_widget_class_install_property_action (widget_class, "query.reversed", "reversed");
  gtk_widget_class_install_action (widget_class, "query.clear-filters", NULL, clear_filters);
}

static void
uc_query_bar_init (UcQueryBar *self)
{
  self->query = g_new0 (UcQuery, 1);
  gtk_widget_init_template (GTK_WIDGET (self));
}
