#include "uc-state.h"
#include "uc-window-private.h"

AdwFlap *
uc_window_get_sidebar_flap (UcWindow *self)
{
  return self->gallery != NULL ? uc_gallery_get_flap (self->gallery) : self->browser_flap;
}

/* Without their actions, the editor's keys cannot change a dungeon that is out of sight. */
void
uc_window_update_controls (UcWindow *self)
{
  const gboolean edits = self->gallery == NULL;

  g_clear_pointer (&self->sidebar_binding, g_binding_unbind);
  self->sidebar_binding =
    g_object_bind_property (uc_window_get_sidebar_flap (self), "reveal-flap", self->sidebar_button,
                            "active", G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  gtk_widget_set_visible (self->redo_button, edits);
  gtk_widget_set_visible (self->save_button, edits);
  gtk_widget_set_visible (self->details_button, edits && !uc_window_is_playing (self));
  gtk_widget_set_visible (GTK_WIDGET (self->details), !uc_window_is_playing (self));
  uc_editor_pane_offer_actions (self->editor_pane, GTK_WIDGET (self), edits);
}

/* It is made when it is first wanted, since it binds hundreds of cards. */
static UcGallery *
ensure_gallery (UcWindow *self)
{
  if (adw_bin_get_child (self->gallery_bin) == NULL)
    adw_bin_set_child (self->gallery_bin, uc_gallery_new (self->browser));
  return UC_GALLERY (adw_bin_get_child (self->gallery_bin));
}

void
uc_window_show_gallery (UcWindow *self, gboolean shows)
{
  if (shows == (self->gallery != NULL))
    return;

  uc_editor_end (uc_editor_pane_get_editor (self->editor_pane));
  self->gallery = shows ? ensure_gallery (self) : NULL;
  g_simple_action_set_state (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "gallery")),
    g_variant_new_boolean (shows));
  uc_state_set_number (uc_archive_queue_get_path (self->queue), "gallery", shows);
  uc_window_update_controls (self);
  uc_window_update (self);

  if (shows) {
    uc_gallery_enter (self->gallery);
    return;
  }
  uc_browser_pane_reveal_open (self->browser_pane);
  if (uc_session_get_document (self->session) != NULL)
    uc_editor_pane_focus_grid (self->editor_pane);
  else
    uc_browser_pane_focus_list (self->browser_pane);
}

static void
on_change_state (UcWindow *self, GVariant *state)
{
  uc_window_show_gallery (self, g_variant_get_boolean (state));
}

void
uc_window_init_gallery (UcWindow *self)
{
  g_autoptr (GSimpleAction) action =
    g_simple_action_new_stateful ("gallery", NULL, g_variant_new_boolean (FALSE));

  g_signal_connect_swapped (action, "change-state", G_CALLBACK (on_change_state), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  uc_window_update_controls (self);
}
