#include "uc-search-pane.h"

#include "uc-draw-stack.h"
#include "uc-level-layout.h"
#include "uc-listing-panel.h"
#include "uc-queue-view.h"
#include "uc-replay-text.h"
#include "uc-resources.h"
#include "uc-theme.h"

#define MARGIN 8.0

struct _UcSearchPane {
  GtkBox parent_instance;

  GtkWidget *header;
  GtkInscription *heading;
  GtkInscription *caption;
  GtkWidget *picture;
  UcListingPanel *listing;
  UcQueueView *queue;

  UcViewState *view_state;
  int index;
  double magnification;
  const UcReplay *shown; /* It is only compared. */
  int step;
  int level; /* The editor follows the first method, and the second follows itself. */
};

G_DEFINE_FINAL_TYPE (UcSearchPane, uc_search_pane, GTK_TYPE_BOX)

static UcReplayController *
get_controller (UcSearchPane *self)
{
  return uc_view_state_get_replay_controller (self->view_state);
}

static const UcReplay *
get_replay (UcSearchPane *self)
{
  UcMethod methods[2];

  uc_replay_controller_list_methods (get_controller (self), methods);
  return uc_replay_controller_get_replay_by (get_controller (self), methods[self->index]);
}

/* Where all levels would not fit, the one will do. */
static void
draw_levels (UcSearchPane *self, cairo_t *cr, const UcScene *scene, PangoLayout *layout,
             UcPoint room)
{
  const UcSize size = uc_dungeon_get_size (scene->dungeon);
  const UcPoint inner = { room.x - 2 * MARGIN, room.y - 2 * MARGIN };
  UcLevelLayout levels = { size, 0, size.levels, .has_captions = size.levels > 1,
                           .has_numbers = TRUE };
  UcPoint extent;

  if (uc_view_state_get_view (self->view_state) == UC_VIEW_LEVEL ||
      uc_level_layout_fit_whole (&levels, inner) < 1) {
    levels.first_level = MIN (self->level, size.levels - 1);
    levels.n_levels = 1;
  }
  if (uc_level_layout_fit_whole (&levels, inner) <= 0)
    return;
  extent = uc_level_layout_get_extent (&levels);
  cairo_translate (cr, round ((room.x - extent.x) / 2), round ((room.y - extent.y) / 2));
  uc_level_layout_draw (&levels, cr, scene, layout, self->level);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  UcSearchPane *self = data;
  const UcPoint room = { width / self->magnification, height / self->magnification };
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->picture, NULL);
  UcScene scene = { .palette = uc_theme_get_palette (),
                    .pixel_scale =
                      self->magnification * gtk_widget_get_scale_factor (self->picture) };

  if (!uc_replay_controller_is_open (get_controller (self)))
    return;
  scene.dungeon = uc_editor_get_dungeon (uc_view_state_get_editor (self->view_state));
  if (get_replay (self) != NULL)
    uc_scene_set_replay (&scene, get_replay (self), self->step);

  cairo_scale (cr, self->magnification, self->magnification);
  if (uc_view_state_get_view (self->view_state) == UC_VIEW_3D) {
    const UcProjection projection =
      uc_projection_lay_out (uc_dungeon_get_size (scene.dungeon), UC_CAMERA_DEFAULT, room);

    uc_draw_stack (cr, &scene, &projection, layout, MIN (self->level, projection.top_level), -1);
  } else {
    draw_levels (self, cr, &scene, layout, room);
  }
}

static void
describe (UcSearchPane *self, const UcReplay *replay)
{
  const UcMoment moment = uc_replay_get_moment (replay, self->step);
  g_autofree char *caption = uc_replay_narrate (replay, &moment);
  g_autofree char *heading = uc_replay_describe_work (replay, &moment);

  gtk_inscription_set_text (self->heading, heading);
  gtk_inscription_set_text (self->caption, caption);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->picture), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  caption, -1);
}

static void
update (UcSearchPane *self)
{
  UcMethod methods[2];
  const int n_methods = uc_replay_controller_list_methods (get_controller (self), methods);
  const UcReplay *replay = self->index < n_methods ? get_replay (self) : NULL;
  const UcNotation notation = uc_replay_controller_get_notation (get_controller (self));
  const int earlier = replay == self->shown ? self->step : 0;

  gtk_widget_set_visible (GTK_WIDGET (self), self->index < n_methods);
  /* One that is not needed empties itself, or its sizes would count for the other. */
  if (replay != NULL && !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->shown = replay;
  self->step = uc_replay_controller_get_step (get_controller (self));
  if (self->index == 0 || replay == NULL || self->step == 0)
    self->level = uc_editor_get_cursor (uc_view_state_get_editor (self->view_state)).level;
  else if (uc_replay_controller_can_be_followed (get_controller (self)))
    self->level = uc_replay_choose_level (replay, earlier, self->step, self->level);
  gtk_widget_set_visible (self->header, n_methods > 1 && replay != NULL);
  if (replay != NULL)
    describe (self, replay);
  uc_listing_panel_show (self->listing, replay, self->step, notation,
                         n_methods > 1 && notation != UC_CPP);
  uc_queue_view_show (self->queue, replay, self->step, notation);
  gtk_widget_queue_draw (self->picture);
}

static void
start (UcSearchPane *self, UcViewState *view_state, int index, double magnification)
{
  self->view_state = g_object_ref (view_state);
  self->index = index;
  self->magnification = magnification;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw, self, NULL);
  g_signal_connect_object (view_state, "scene-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  update (self);
}

void
uc_search_panes_start (UcSearchPane *first, UcSearchPane *second, UcViewState *view_state,
                       double magnification)
{
  g_return_if_fail (UC_IS_SEARCH_PANE (first) && UC_IS_SEARCH_PANE (second));

  /* The grids are equally large, though one method may have two queues. */
  g_autoptr (GtkSizeGroup) heights = gtk_size_group_new (GTK_SIZE_GROUP_VERTICAL);

  gtk_size_group_add_widget (heights, GTK_WIDGET (first->queue));
  gtk_size_group_add_widget (heights, GTK_WIDGET (second->queue));
  uc_listing_panels_match (first->listing, second->listing);
  start (first, view_state, 0, magnification);
  start (second, view_state, 1, magnification);
}

static void
uc_search_pane_finalize (GObject *object)
{
  g_clear_object (&UC_SEARCH_PANE (object)->view_state);

  G_OBJECT_CLASS (uc_search_pane_parent_class)->finalize (object);
}

static void
uc_search_pane_class_init (UcSearchPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_search_pane_finalize;

  g_type_ensure (UC_TYPE_LISTING_PANEL);
  g_type_ensure (UC_TYPE_QUEUE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/search-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcSearchPane, header);
  gtk_widget_class_bind_template_child (widget_class, UcSearchPane, heading);
  gtk_widget_class_bind_template_child (widget_class, UcSearchPane, caption);
  gtk_widget_class_bind_template_child (widget_class, UcSearchPane, picture);
  gtk_widget_class_bind_template_child (widget_class, UcSearchPane, listing);
  gtk_widget_class_bind_template_child (widget_class, UcSearchPane, queue);
}

static void
uc_search_pane_init (UcSearchPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  uc_theme_watch (self->picture, G_CALLBACK (gtk_widget_queue_draw));
}
