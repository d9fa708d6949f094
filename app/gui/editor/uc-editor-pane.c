#include "uc-editor-pane.h"

#include "uc-cell-speech.h"
#include "uc-editor-actions.h"
#include "uc-feedback.h"
#include "uc-grid-keys.h"
#include "uc-level-strip.h"
#include "uc-resources.h"
#include "uc-state.h"
#include "uc-text.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

struct _UcEditorPane {
  GtkBox parent_instance;

  UcLevelStrip *strip;
  UcCanvas *canvas;
  GtkMenuButton *edit_button;
  GtkLabel *status;
  GtkInscription *position;

  UcEditor *editor;
  UcCanvasInput *input;
  UcCell last_cursor;
  gboolean follows_pointer; /* The pointer has moved since the cursor last did. */
};

G_DEFINE_FINAL_TYPE (UcEditorPane, uc_editor_pane, GTK_TYPE_BOX)

static void
update_status (UcEditorPane *self)
{
  UcRouter *router = uc_document_get_router (uc_editor_get_document (self->editor));
  const GError *error = uc_router_get_error (router);
  const gboolean is_current = uc_router_is_current (router);
  const int minutes =
    is_current ? uc_solution_get_minutes (uc_route_get_solution (uc_router_get_route (router))) : 0;
  g_autofree char *text = NULL;

  if (is_current)
    text = uc_judge_line (minutes);
  else
    text = error != NULL ? uc_text_capitalize (error->message) : g_strdup (_ ("Searching…"));
  gtk_label_set_text (self->status, text);
  uc_widget_set_class (GTK_WIDGET (self->status), "success", minutes > 0);
  uc_widget_set_class (GTK_WIDGET (self->status), "error", minutes == UC_TRAPPED || error != NULL);
  uc_widget_set_class (GTK_WIDGET (self->status), "dim-label", !is_current && error == NULL);
}

static void
update_position (UcEditorPane *self)
{
  const UcPoint *pointer = self->follows_pointer ? uc_canvas_input_get_pointer (self->input) : NULL;
  g_autofree char *text = NULL;
  UcCell cell;

  if (pointer == NULL || !uc_canvas_pick (self->canvas, *pointer, &cell))
    cell = uc_editor_get_cursor (self->editor);
  text = uc_describe_position (cell);
  gtk_inscription_set_text (self->position, text);
}

static void
on_hovered (UcEditorPane *self)
{
  self->follows_pointer = TRUE;
  if (uc_editor_get_document (self->editor) != NULL)
    update_position (self);
}

static void
on_editor_changed (UcEditorPane *self)
{
  if (uc_editor_get_document (self->editor) == NULL)
    return;

  self->follows_pointer &= uc_cell_equal (self->last_cursor, uc_editor_get_cursor (self->editor));
  self->last_cursor = uc_editor_get_cursor (self->editor);
  update_status (self);
  update_position (self);
}

static void
on_notice (UcEditorPane *self, const char *notice)
{
  uc_toast (GTK_WIDGET (self), "%s", notice);
}

static void
show_menu (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_menu_button_popup (UC_EDITOR_PANE (widget)->edit_button);
}

UcEditor *
uc_editor_pane_get_editor (UcEditorPane *self)
{
  return self->editor;
}

GSimpleActionGroup *
uc_editor_pane_make_actions (UcEditorPane *self)
{
  return uc_editor_actions_new (self->canvas, self->input);
}

void
uc_editor_pane_restore_view (UcEditorPane *self, const char *archive)
{
  const gint64 view = uc_state_get_number (archive, "view", UC_VIEW_LEVEL);

  g_object_set (self->canvas, "view", view <= UC_VIEW_ALL ? (UcView) view : UC_VIEW_LEVEL,
                "show-route", uc_state_get_number (archive, "show-route", TRUE) != 0, NULL);
}

void
uc_editor_pane_remember_view (UcEditorPane *self, const char *archive)
{
  UcView view;

  g_object_get (self->canvas, "view", &view, NULL);
  uc_state_set_number (archive, "view", view);
  uc_state_set_number (archive, "show-route", uc_canvas_get_show_route (self->canvas));
}

void
uc_editor_pane_focus_grid (UcEditorPane *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

void
uc_editor_pane_ask_level (UcEditorPane *self)
{
  uc_level_strip_ask_level (self->strip);
}

static void
uc_editor_pane_finalize (GObject *object)
{
  g_clear_object (&UC_EDITOR_PANE (object)->editor);

  G_OBJECT_CLASS (uc_editor_pane_parent_class)->finalize (object);
}

static void
uc_editor_pane_class_init (UcEditorPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_editor_pane_finalize;

  g_type_ensure (UC_TYPE_CANVAS);
  g_type_ensure (UC_TYPE_LEVEL_STRIP);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/editor-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, strip);
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, canvas);
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, edit_button);
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, status);
  gtk_widget_class_bind_template_child (widget_class, UcEditorPane, position);
  gtk_widget_class_bind_template_callback (widget_class, uc_editor_pane_focus_grid);
  gtk_widget_class_install_action (widget_class, "pane.show-menu", NULL, show_menu);
}

static void
uc_editor_pane_init (UcEditorPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->editor = uc_editor_new ();
  uc_canvas_set_editor (self->canvas, self->editor);
  uc_level_strip_set_editor (self->strip, self->editor);
  self->input = uc_canvas_input_attach (self->canvas);
  uc_grid_keys_attach (GTK_WIDGET (self->canvas));

  g_signal_connect_object (gtk_menu_button_get_popover (self->edit_button), "closed",
                           G_CALLBACK (uc_editor_pane_focus_grid), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "notice", G_CALLBACK (on_notice), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "hovered", G_CALLBACK (on_hovered), self,
                           G_CONNECT_SWAPPED);
}
