#include "uc-stack-view.h"

#include "uc-cell-speech.h"
#include "uc-draw-stack.h"
#include "uc-theme.h"

#include <glib/gi18n.h>

#define MAX_PLAYED_OVERLAP 1.5

struct _UcStackView {
  GtkWidget parent_instance;

  UcViewState *view_state;
  UcCamera camera;
  int hovered;
  int spoken_level;
};

G_DEFINE_FINAL_TYPE (UcStackView, uc_stack_view, GTK_TYPE_WIDGET)

static void
speak (UcStackView *self, int level)
{
  g_autofree char *label = g_strdup_printf (_ ("3D view, level %d"), level + 1);

  self->spoken_level = level;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static UcEditor *
get_editor (UcStackView *self)
{
  return uc_view_state_get_editor (self->view_state);
}

/* Another dungeon is seen from the same side, but whole. */
static void
on_document_changed (UcStackView *self)
{
  uc_stack_view_set_camera (self, uc_camera_unzoom (self->camera));
}

static void
on_scene_changed (UcStackView *self)
{
  const int level = uc_editor_get_cursor (get_editor (self)).level;

  if (uc_view_state_get_mode (self->view_state) == UC_MODE_PLAYING &&
      uc_editor_get_document (get_editor (self)) != NULL) {
    g_autofree char *speech = uc_describe_cursor (self->view_state);

    self->spoken_level = -1;
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, speech,
                                    -1);
  } else if (level != self->spoken_level) {
    speak (self, level);
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Pans a zoomed view just enough to keep the player in it. */
static void
follow_player (UcStackView *self)
{
  const UcPoint room = { gtk_widget_get_width (GTK_WIDGET (self)),
                         gtk_widget_get_height (GTK_WIDGET (self)) };
  UcProjection projection;
  UcPoint player;

  if (uc_view_state_get_mode (self->view_state) != UC_MODE_PLAYING || self->camera.zoom <= 1)
    return;
  projection = uc_stack_view_get_projection (self);
  player = uc_projection_locate (&projection, uc_editor_get_cursor (get_editor (self)));
  self->camera.pan.x += CLAMP (player.x, room.x / 4, 3 * room.x / 4) - player.x;
  self->camera.pan.y += CLAMP (player.y, room.y / 4, 3 * room.y / 4) - player.y;
}

UcProjection
uc_stack_view_get_projection (UcStackView *self)
{
  g_return_val_if_fail (UC_IS_STACK_VIEW (self), (UcProjection){ 0 });

  GtkWidget *widget = GTK_WIDGET (self);
  UcProjection projection = uc_projection_lay_out (
    uc_dungeon_get_size (uc_editor_get_dungeon (get_editor (self))), self->camera,
    (UcPoint){ gtk_widget_get_width (widget), gtk_widget_get_height (widget) });

  /* A player cannot walk under floors that cover the level. */
  if (uc_view_state_hides_above (self->view_state) ||
      (uc_view_state_get_mode (self->view_state) == UC_MODE_PLAYING &&
       uc_projection_measure_overlap (&projection) > MAX_PLAYED_OVERLAP))
    projection.top_level = uc_editor_get_cursor (get_editor (self)).level;
  return projection;
}

static void
uc_stack_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  UcStackView *self = UC_STACK_VIEW (widget);
  const int width = gtk_widget_get_width (widget);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  g_autoptr (cairo_t) cr = NULL;
  UcScene scene;
  UcProjection projection;

  if (uc_editor_get_document (get_editor (self)) == NULL)
    return;

  scene = uc_view_state_get_scene (self->view_state, widget);
  projection = uc_stack_view_get_projection (self);
  cr = gtk_snapshot_append_cairo (
    snapshot, &GRAPHENE_RECT_INIT (0, 0, width, gtk_widget_get_height (widget)));
  uc_draw_stack (cr, &scene, &projection, layout, uc_editor_get_cursor (get_editor (self)).level,
                 self->hovered <= projection.top_level ? self->hovered : -1);
  uc_draw_compass (cr, &scene, &projection, layout, (UcPoint){ width - 42, 40 });
}

void
uc_stack_view_set_view_state (UcStackView *self, UcViewState *view_state)
{
  g_return_if_fail (UC_IS_STACK_VIEW (self));

  self->view_state = g_object_ref (view_state);
  g_signal_connect_object (view_state, "scene-changed", G_CALLBACK (on_scene_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_editor (self), "reveal", G_CALLBACK (follow_player), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_editor (self), "notify::document", G_CALLBACK (on_document_changed),
                           self, G_CONNECT_SWAPPED);
}

UcViewState *
uc_stack_view_get_view_state (UcStackView *self)
{
  g_return_val_if_fail (UC_IS_STACK_VIEW (self), NULL);

  return self->view_state;
}

UcCamera
uc_stack_view_get_camera (UcStackView *self)
{
  g_return_val_if_fail (UC_IS_STACK_VIEW (self), (UcCamera){ 0 });

  return self->camera;
}

void
uc_stack_view_set_camera (UcStackView *self, UcCamera camera)
{
  g_return_if_fail (UC_IS_STACK_VIEW (self));

  self->camera = camera;
  self->hovered = -1;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
uc_stack_view_zoom (UcStackView *self, double factor, const UcPoint *fixed)
{
  g_return_if_fail (UC_IS_STACK_VIEW (self));

  GtkWidget *widget = GTK_WIDGET (self);
  UcCamera camera = self->camera;
  UcPoint offset = { 0 };

  if (fixed != NULL)
    offset = (UcPoint){ fixed->x - gtk_widget_get_width (widget) / 2.0,
                        fixed->y - gtk_widget_get_height (widget) / 2.0 };
  uc_camera_zoom (&camera, factor, offset);
  uc_stack_view_set_camera (self, camera);
}

void
uc_stack_view_set_hovered (UcStackView *self, int level)
{
  g_return_if_fail (UC_IS_STACK_VIEW (self));

  if (level != self->hovered)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hovered = level;
}

static void
uc_stack_view_finalize (GObject *object)
{
  g_clear_object (&UC_STACK_VIEW (object)->view_state);

  G_OBJECT_CLASS (uc_stack_view_parent_class)->finalize (object);
}

static void
uc_stack_view_class_init (UcStackViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_stack_view_finalize;
  widget_class->snapshot = uc_stack_view_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_css_name (widget_class, "dungeon");
}

static void
uc_stack_view_init (UcStackView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->camera = UC_CAMERA_DEFAULT;
  self->hovered = -1;
  speak (self, 0);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  uc_theme_watch (widget, G_CALLBACK (gtk_widget_queue_draw));
}
