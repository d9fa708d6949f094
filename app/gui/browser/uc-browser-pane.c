#include "uc-browser-pane.h"

#include "uc-dungeon-view.h"
#include "uc-menus.h"
#include "uc-query-bar.h"
#include "uc-resources.h"

struct _UcBrowserPane {
  GtkBox parent_instance;

  UcQueryBar *query_bar;
  UcDungeonView *view;
  GtkLabel *count;
  GtkMenuButton *collection_button;
};

G_DEFINE_FINAL_TYPE (UcBrowserPane, uc_browser_pane, GTK_TYPE_BOX)

static void
update_count (UcBrowserPane *self, UcBrowser *browser)
{
  g_autofree char *text = uc_browser_describe_count (browser);

  gtk_label_set_text (self->count, text);
}

void
uc_browser_pane_start (UcBrowserPane *self, UcBrowser *browser)
{
  g_return_if_fail (UC_IS_BROWSER_PANE (self));

  uc_query_bar_set_dungeon_list (self->query_bar, uc_browser_get_dungeon_list (browser));
  uc_dungeon_view_start (self->view, browser, UC_STYLE_ROW);
  g_signal_connect_object (browser, "changed", G_CALLBACK (update_count), self, G_CONNECT_SWAPPED);
}

void
uc_browser_pane_focus_search (UcBrowserPane *self)
{
  g_return_if_fail (UC_IS_BROWSER_PANE (self));

  uc_query_bar_focus_search (self->query_bar);
}

void
uc_browser_pane_focus_list (UcBrowserPane *self)
{
  g_return_if_fail (UC_IS_BROWSER_PANE (self));

  if (!uc_dungeon_view_focus (self->view))
    uc_browser_pane_focus_search (self);
}

void
uc_browser_pane_reveal_open (UcBrowserPane *self)
{
  g_return_if_fail (UC_IS_BROWSER_PANE (self));

  uc_dungeon_view_reveal_open (self->view);
}

static void
uc_browser_pane_class_init (UcBrowserPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (UC_TYPE_DUNGEON_VIEW);
  g_type_ensure (UC_TYPE_QUERY_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/browser-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcBrowserPane, query_bar);
  gtk_widget_class_bind_template_child (widget_class, UcBrowserPane, view);
  gtk_widget_class_bind_template_child (widget_class, UcBrowserPane, count);
  gtk_widget_class_bind_template_child (widget_class, UcBrowserPane, collection_button);
  gtk_widget_class_bind_template_callback (widget_class, uc_browser_pane_focus_list);
}

static void
uc_browser_pane_init (UcBrowserPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  uc_menu_button_load_menu (self->collection_button, UC_RESOURCE ("ui/collection-menu.ui"),
                            "collection_menu");
}
