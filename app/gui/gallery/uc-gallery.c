#include "uc-gallery.h"

#include "uc-dungeon-view.h"
#include "uc-gallery-sidebar.h"
#include "uc-menus.h"
#include "uc-query-bar.h"
#include "uc-resources.h"
#include "uc-text.h"

#include <glib/gi18n.h>

struct _UcGallery {
  AdwBin parent_instance;

  AdwFlap *flap;
  UcGallerySidebar *sidebar;
  GtkLabel *heading;
  GtkLabel *count;
  UcQueryBar *query_bar;
  GtkMenuButton *collection_button;
  UcDungeonView *view;
};

G_DEFINE_FINAL_TYPE (UcGallery, uc_gallery, ADW_TYPE_BIN)

static const char *
get_heading (UcDungeonList *dungeon_list)
{
  const UcQuery *query = uc_dungeon_list_get_query (dungeon_list);

  if (query->in_trash)
    return _ ("Trash");
  if (query->collection != 0)
    return uc_dungeon_list_get_collection_name (dungeon_list);
  return query->tag != NULL ? query->tag : _ ("All Dungeons");
}

static void
update_heading (UcGallery *self, UcBrowser *browser)
{
  g_autofree char *heading =
    uc_text_ellipsize (get_heading (uc_browser_get_dungeon_list (browser)));
  g_autofree char *count = uc_browser_describe_count (browser);

  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->count, count);
}

AdwFlap *
uc_gallery_get_flap (UcGallery *self)
{
  g_return_val_if_fail (UC_IS_GALLERY (self), NULL);

  return self->flap;
}

void
uc_gallery_enter (UcGallery *self)
{
  g_return_if_fail (UC_IS_GALLERY (self));

  uc_gallery_focus_cards (self);
  uc_dungeon_view_reveal_open (self->view);
}

void
uc_gallery_focus_search (UcGallery *self)
{
  g_return_if_fail (UC_IS_GALLERY (self));

  uc_query_bar_focus_search (self->query_bar);
}

void
uc_gallery_focus_cards (UcGallery *self)
{
  g_return_if_fail (UC_IS_GALLERY (self));

  if (!uc_dungeon_view_focus (self->view))
    uc_gallery_focus_search (self);
}

void
uc_gallery_focus_next_pane (UcGallery *self)
{
  g_return_if_fail (UC_IS_GALLERY (self));

  const gboolean in_sidebar =
    gtk_widget_get_state_flags (GTK_WIDGET (self->sidebar)) & GTK_STATE_FLAG_FOCUS_WITHIN;

  if (in_sidebar && adw_flap_get_folded (self->flap))
    adw_flap_set_reveal_flap (self->flap, FALSE);
  if (in_sidebar || !adw_flap_get_reveal_flap (self->flap) ||
      !gtk_widget_child_focus (GTK_WIDGET (self->sidebar), GTK_DIR_TAB_FORWARD))
    uc_gallery_focus_cards (self);
}

static void
uc_gallery_class_init (UcGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (UC_TYPE_DUNGEON_VIEW);
  g_type_ensure (UC_TYPE_GALLERY_SIDEBAR);
  g_type_ensure (UC_TYPE_QUERY_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/gallery.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcGallery, flap);
  gtk_widget_class_bind_template_child (widget_class, UcGallery, sidebar);
  gtk_widget_class_bind_template_child (widget_class, UcGallery, heading);
  gtk_widget_class_bind_template_child (widget_class, UcGallery, count);
  gtk_widget_class_bind_template_child (widget_class, UcGallery, query_bar);
  gtk_widget_class_bind_template_child (widget_class, UcGallery, collection_button);
  gtk_widget_class_bind_template_child (widget_class, UcGallery, view);
  gtk_widget_class_bind_template_callback (widget_class, uc_gallery_focus_cards);
}

static void
uc_gallery_init (UcGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  uc_menu_button_load_menu (self->collection_button, UC_RESOURCE ("ui/collection-menu.ui"),
                            "collection_menu");
  uc_widget_prepare_menus (GTK_WIDGET (self));
}

GtkWidget *
uc_gallery_new (UcBrowser *browser)
{
  g_return_val_if_fail (UC_IS_BROWSER (browser), NULL);

  UcGallery *self = g_object_new (UC_TYPE_GALLERY, NULL);

  uc_gallery_sidebar_start (self->sidebar, browser);
  uc_query_bar_set_dungeon_list (self->query_bar, uc_browser_get_dungeon_list (browser));
  uc_dungeon_view_start (self->view, browser, UC_STYLE_CARD);
  g_signal_connect_object (browser, "changed", G_CALLBACK (update_heading), self,
                           G_CONNECT_SWAPPED);
  update_heading (self, browser);
  return GTK_WIDGET (self);
}
