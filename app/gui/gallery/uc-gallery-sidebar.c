#include "uc-gallery-sidebar.h"

#include "uc-dungeon-view.h"
#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-scope.h"
#include "uc-text.h"

#include <glib/gi18n.h>

#define ITEM_KEY "uc-item"

struct _UcGallerySidebar {
  AdwBin parent_instance;

  GtkSingleSelection *selection;

  UcBrowser *browser;
  GListStore *scopes;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (UcGallerySidebar, uc_gallery_sidebar, ADW_TYPE_BIN)

static const UcQuery *
get_query (UcGallerySidebar *self)
{
  return uc_dungeon_list_get_query (uc_browser_get_dungeon_list (self->browser));
}

static void
update (UcGallerySidebar *self)
{
  const UcCatalog *catalog =
    uc_dungeon_list_get_catalog (uc_browser_get_dungeon_list (self->browser));
  guint shown = GTK_INVALID_LIST_POSITION;

  if (catalog == NULL)
    return;
  self->is_updating = TRUE;
  uc_scopes_update (self->scopes, catalog);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->scopes)); i++) {
    g_autoptr (UcScope) scope = g_list_model_get_item (G_LIST_MODEL (self->scopes), i);

    shown = uc_scope_is_shown (scope, get_query (self)) ? i : shown;
  }
  gtk_single_selection_set_selected (self->selection, shown);
  self->is_updating = FALSE;
}

static void
on_selected (UcGallerySidebar *self)
{
  UcScope *scope = gtk_single_selection_get_selected_item (self->selection);
  g_autoptr (UcQuery) query = NULL;

  if (self->is_updating || scope == NULL || uc_scope_get_kind (scope) == UC_SCOPE_HEADING)
    return;
  query = uc_query_copy (get_query (self));
  uc_scope_apply (scope, query);
  uc_dungeon_list_set_query (uc_browser_get_dungeon_list (self->browser), query);
}

/* The scope under a drag of the selected cards, if they can be dropped there. */
static UcScope *
find_drop_scope (UcGallerySidebar *self, GtkDropTarget *target)
{
  UcScope *scope = gtk_list_item_get_item (g_object_get_data (G_OBJECT (target), ITEM_KEY));

  if (scope == NULL ||
      !uc_drag_holds_selection (gtk_drop_target_get_value (target), self->browser) ||
      uc_scope_get_kind (scope) == UC_SCOPE_HEADING || uc_scope_is_shown (scope, get_query (self)))
    return NULL;
  /* From the trash the only way is back. */
  return get_query (self)->in_trash == (uc_scope_get_kind (scope) == UC_SCOPE_ALL) ? scope : NULL;
}

static GdkDragAction
on_drag_motion (UcGallerySidebar *self, double x, double y, GtkDropTarget *target)
{
  return find_drop_scope (self, target) != NULL ? GDK_ACTION_MOVE : 0;
}

static gboolean
on_drop (UcGallerySidebar *self, const GValue *value, double x, double y, GtkDropTarget *target)
{
  UcScope *scope = find_drop_scope (self, target);
  char *title = scope != NULL ? (char *) uc_scope_get_title (scope) : NULL;

  if (scope == NULL)
    return FALSE;
  if (uc_scope_get_kind (scope) == UC_SCOPE_TRASH)
    uc_browser_trash (self->browser);
  else if (uc_scope_get_kind (scope) == UC_SCOPE_ALL)
    uc_browser_apply (self->browser, (UcChange){ UC_CHANGE_RESTORE });
  else
    uc_browser_apply (
      self->browser,
      (UcChange){ uc_scope_get_kind (scope) == UC_SCOPE_TAG ? UC_CHANGE_TAG : UC_CHANGE_MOVE,
                  .text = title });
  return TRUE;
}

static void
on_setup (UcGallerySidebar *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *count = gtk_label_new (NULL);
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_POINTER, GDK_ACTION_MOVE);

  gtk_widget_add_css_class (count, "dim-label");
  gtk_widget_add_css_class (count, "numeric");
  gtk_box_append (GTK_BOX (row), gtk_image_new ());
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL));
  gtk_box_append (GTK_BOX (row), count);

  gtk_drop_target_set_preload (target, TRUE);
  g_object_set_data (G_OBJECT (target), ITEM_KEY, item);
  g_signal_connect_swapped (target, "enter", G_CALLBACK (on_drag_motion), self);
  g_signal_connect_swapped (target, "motion", G_CALLBACK (on_drag_motion), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (target));
  gtk_list_item_set_child (item, row);
}

static void
show_scope (GtkListItem *item)
{
  static const char *const icons[] = {
    [UC_SCOPE_ALL] = "uc-gallery-symbolic",
    [UC_SCOPE_TRASH] = "uc-trash-symbolic",
    [UC_SCOPE_COLLECTION] = "uc-collection-symbolic",
    [UC_SCOPE_TAG] = "uc-tag-symbolic",
    [UC_SCOPE_HEADING] = NULL,
  };
  UcScope *scope = gtk_list_item_get_item (item);
  const gboolean is_heading = uc_scope_get_kind (scope) == UC_SCOPE_HEADING;
  GtkWidget *row = gtk_list_item_get_child (item);
  GtkWidget *icon = gtk_widget_get_first_child (row);
  g_autofree char *title = uc_text_ellipsize (uc_scope_get_title (scope));
  g_autofree char *count = is_heading ? NULL : uc_text_format_count (uc_scope_get_count (scope));
  g_autofree char *name = g_strjoin (_ (", "), title, count, NULL);

  gtk_list_item_set_selectable (item, !is_heading);
  gtk_list_item_set_activatable (item, !is_heading);
  uc_widget_set_class (row, "scope-heading", is_heading);
  gtk_widget_set_visible (icon, !is_heading);
  gtk_image_set_from_icon_name (GTK_IMAGE (icon), icons[uc_scope_get_kind (scope)]);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (icon)), title);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (row)), count);
  uc_widget_name_parent (row, name);
}

static void
on_bind (UcGallerySidebar *self, GtkListItem *item)
{
  g_signal_connect_object (gtk_list_item_get_item (item), "notify::count", G_CALLBACK (show_scope),
                           item, G_CONNECT_SWAPPED);
  show_scope (item);
}

static void
on_unbind (UcGallerySidebar *self, GtkListItem *item)
{
  g_signal_handlers_disconnect_by_data (gtk_list_item_get_item (item), item);
}

void
uc_gallery_sidebar_start (UcGallerySidebar *self, UcBrowser *browser)
{
  g_return_if_fail (UC_IS_GALLERY_SIDEBAR (self));

  self->browser = g_object_ref (browser);
  g_signal_connect_object (uc_browser_get_dungeon_list (browser), "refreshed", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  update (self);
}

static void
uc_gallery_sidebar_finalize (GObject *object)
{
  UcGallerySidebar *self = UC_GALLERY_SIDEBAR (object);

  g_clear_object (&self->browser);
  g_clear_object (&self->scopes);

  G_OBJECT_CLASS (uc_gallery_sidebar_parent_class)->finalize (object);
}

static void
uc_gallery_sidebar_class_init (UcGallerySidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_gallery_sidebar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/gallery-sidebar.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcGallerySidebar, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
uc_gallery_sidebar_init (UcGallerySidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->scopes = g_list_store_new (UC_TYPE_SCOPE);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (self->scopes));
}
