/* A notebook with a thousand pages takes a second to show, so this one has empty pages and at most
 * 32 of them, which are reused for the levels around the current one. */

#include "uc-level-strip.h"

#include "uc-editor.h"
#include "uc-level-tab.h"
#include "uc-menus.h"
#include "uc-resources.h"

#include <glib/gi18n.h>

enum { MAX_TABS = 32 };

struct _UcLevelStrip {
  AdwBin parent_instance;

  GtkNotebook *notebook;
  GtkMenuButton *go_to_button;
  GtkSpinButton *go_to_spin;
  GtkWidget *add_button;
  GtkMenuButton *menu_button;

  UcViewState *view_state;
  UcEditor *editor; /* The view state's. */
  int first;        /* The first tab's place among the levels that are shown. */
  gboolean is_updating;
};

static guint finished_signal;

G_DEFINE_FINAL_TYPE (UcLevelStrip, uc_level_strip, ADW_TYPE_BIN)

static UcLevelTab *
get_tab (UcLevelStrip *self, GtkWidget *page)
{
  return UC_LEVEL_TAB (gtk_notebook_get_tab_label (self->notebook, page));
}

static int
get_stride (UcLevelStrip *self)
{
  return uc_lattice_get_stride (uc_editor_get_lattice (self->editor), UC_UP);
}

/* This and the next count only the levels that are shown. */
static int
count_levels (UcLevelStrip *self)
{
  return (uc_dungeon_get_size (uc_editor_get_dungeon (self->editor)).levels - 1) /
           get_stride (self) +
         1;
}

static int
get_current (UcLevelStrip *self)
{
  return uc_editor_get_cursor (self->editor).level / get_stride (self);
}

static void
on_tab_menu (UcLevelStrip *self, int n_presses, double x, double y, GtkEventController *gesture)
{
  GtkWidget *tab = gtk_event_controller_get_widget (gesture);
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (tab, GTK_WIDGET (self->menu_button), &bounds))
    gtk_popover_set_pointing_to (gtk_menu_button_get_popover (self->menu_button),
                                 &(GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y,
                                                  (int) bounds.size.width,
                                                  (int) bounds.size.height });
  uc_editor_set_level (self->editor, uc_level_tab_get_level (UC_LEVEL_TAB (tab)));
  if (gtk_widget_get_visible (GTK_WIDGET (self->menu_button)))
    gtk_menu_button_popup (self->menu_button);
}

static void
return_menu_to_button (GtkPopover *menu)
{
  gtk_popover_set_pointing_to (menu, NULL);
}

/* The tooltip would cover the menu's first item. */
static gboolean
on_tab_tooltip (GtkWidget *tab, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip,
                UcLevelStrip *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (gtk_menu_button_get_popover (self->menu_button))))
    g_signal_stop_emission_by_name (tab, "query-tooltip");
  return FALSE;
}

static void
add_tab (UcLevelStrip *self)
{
  GtkWidget *page = adw_bin_new ();
  GtkWidget *tab = uc_level_tab_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_tab_menu), self);
  g_signal_connect (tab, "query-tooltip", G_CALLBACK (on_tab_tooltip), self);
  gtk_widget_add_controller (tab, GTK_EVENT_CONTROLLER (click));
  /* GTK 4.8 never frees a label that comes with its page, nor the one that it makes for a shown tab
   * without. */
  gtk_notebook_set_show_tabs (self->notebook, FALSE);
  gtk_notebook_append_page (self->notebook, page, NULL);
  gtk_notebook_set_tab_label (self->notebook, page, tab);
  gtk_notebook_set_show_tabs (self->notebook, TRUE);
}

/* The tabs move on only when the current level comes to their edge, so that there is always one
 * more to step to. */
static void
choose_first_tab (UcLevelStrip *self, int level, int n_levels, int n_tabs)
{
  if (level <= self->first || level >= self->first + n_tabs - 1)
    self->first = level - n_tabs / 2;
  self->first = CLAMP (self->first, 0, n_levels - n_tabs);
}

static void
update (UcLevelStrip *self)
{
  UcScene scene;
  int n_levels;
  int n_tabs;

  if (uc_editor_get_document (self->editor) == NULL)
    return;

  scene = uc_view_state_get_scene (self->view_state, GTK_WIDGET (self));
  n_levels = count_levels (self);
  n_tabs = MIN (n_levels, MAX_TABS);
  choose_first_tab (self, get_current (self), n_levels, n_tabs);

  self->is_updating = TRUE;
  while (gtk_notebook_get_n_pages (self->notebook) < n_tabs)
    add_tab (self);
  gtk_notebook_set_current_page (self->notebook, get_current (self) - self->first);
  while (gtk_notebook_get_n_pages (self->notebook) > n_tabs)
    gtk_notebook_remove_page (self->notebook, -1);
  for (int i = 0; i < n_tabs; i++) {
    GtkWidget *page = gtk_notebook_get_nth_page (self->notebook, i);

    uc_level_tab_show (get_tab (self, page), &scene, get_stride (self) * (self->first + i));
    gtk_notebook_set_tab_reorderable (self->notebook, page, scene.game == NULL);
  }
  gtk_widget_set_visible (self->add_button, scene.game == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->menu_button), scene.game == NULL);
  self->is_updating = FALSE;
}

static void
on_page_switched (UcLevelStrip *self, GtkWidget *page)
{
  if (!self->is_updating && gtk_widget_get_mapped (GTK_WIDGET (self)))
    uc_editor_set_level (self->editor, uc_level_tab_get_level (get_tab (self, page)));
}

static void
on_page_reordered (UcLevelStrip *self, GtkWidget *page, guint position)
{
  /* A tab may have been picked up before the game began. */
  if (uc_view_state_get_mode (self->view_state) == UC_MODE_PLAYING)
    update (self);
  else
    uc_editor_move_level (self->editor, uc_level_tab_get_level (get_tab (self, page)),
                          get_stride (self) * (self->first + (int) position));
}

static void
finish (UcLevelStrip *self)
{
  g_signal_emit (self, finished_signal, 0);
}

/* After a click on a tab, the keys should still edit. */
static gboolean
on_notebook_event (UcLevelStrip *self, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_BUTTON_RELEASE &&
      gdk_button_event_get_button (event) == GDK_BUTTON_PRIMARY)
    finish (self);
  return GDK_EVENT_PROPAGATE;
}

static void
on_go_to_shown (UcLevelStrip *self)
{
  self->is_updating = TRUE;
  gtk_spin_button_set_range (self->go_to_spin, 1, count_levels (self));
  gtk_spin_button_set_value (self->go_to_spin, get_current (self) + 1);
  self->is_updating = FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self->go_to_spin));
  gtk_editable_select_region (GTK_EDITABLE (self->go_to_spin), 0, -1);
}

static void
on_go_to_changed (UcLevelStrip *self)
{
  /* Once it is unmapped, this is only the text that Esc left behind. */
  if (!self->is_updating && gtk_widget_get_mapped (GTK_WIDGET (self->go_to_spin)))
    uc_editor_set_level (self->editor, get_stride (self) *
                                         (gtk_spin_button_get_value_as_int (self->go_to_spin) - 1));
}

static void
on_go_to_entered (UcLevelStrip *self)
{
  gtk_spin_button_update (self->go_to_spin);
  gtk_menu_button_popdown (self->go_to_button);
}

void
uc_level_strip_ask_level (UcLevelStrip *self)
{
  g_return_if_fail (UC_IS_LEVEL_STRIP (self));

  gtk_menu_button_popup (self->go_to_button);
}

void
uc_level_strip_set_view_state (UcLevelStrip *self, UcViewState *view_state)
{
  g_return_if_fail (UC_IS_LEVEL_STRIP (self));

  self->view_state = g_object_ref (view_state);
  self->editor = uc_view_state_get_editor (view_state);
  g_signal_connect_object (view_state, "scene-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
}

static void
uc_level_strip_dispose (GObject *object)
{
  UcLevelStrip *self = UC_LEVEL_STRIP (object);

  /* A scrollable notebook warns when its last page goes. */
  if (self->view_state != NULL)
    gtk_notebook_set_scrollable (self->notebook, FALSE);
  g_clear_object (&self->view_state);

  G_OBJECT_CLASS (uc_level_strip_parent_class)->dispose (object);
}

static void
uc_level_strip_class_init (UcLevelStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_level_strip_dispose;
  finished_signal = g_signal_new ("finished", UC_TYPE_LEVEL_STRIP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/level-strip.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcLevelStrip, notebook);
  gtk_widget_class_bind_template_child (widget_class, UcLevelStrip, go_to_button);
  gtk_widget_class_bind_template_child (widget_class, UcLevelStrip, go_to_spin);
  gtk_widget_class_bind_template_child (widget_class, UcLevelStrip, menu_button);
  gtk_widget_class_bind_template_child (widget_class, UcLevelStrip, add_button);
  gtk_widget_class_bind_template_callback (widget_class, on_page_switched);
  gtk_widget_class_bind_template_callback (widget_class, on_page_reordered);
  gtk_widget_class_bind_template_callback (widget_class, on_notebook_event);
  gtk_widget_class_bind_template_callback (widget_class, on_go_to_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_go_to_changed);
}

/* GTK leaves the notebook's scroll arrows without names. */
static void
name_arrows (GtkWidget *widget)
{
  const char *name =
    gtk_widget_has_css_class (widget, "up") ? _ ("Next Level") : _ ("Previous Level");

  if (GTK_IS_BUTTON (widget)) {
    gtk_widget_set_tooltip_text (widget, name);
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                    -1);
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    name_arrows (child);
}

static void
uc_level_strip_init (UcLevelStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  name_arrows (GTK_WIDGET (self->notebook));
  g_signal_connect (gtk_menu_button_get_popover (self->menu_button), "closed",
                    G_CALLBACK (return_menu_to_button), NULL);
  uc_menu_button_after_closing (self->menu_button, (UcWidgetFunc) finish, self);
  uc_menu_button_after_closing (self->go_to_button, (UcWidgetFunc) finish, self);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->go_to_spin)), "activate",
                            G_CALLBACK (on_go_to_entered), self);
}
