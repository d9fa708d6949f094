#include "uc-dungeon-picture.h"

#include "uc-draw-overview.h"
#include "uc-theme.h"

struct _UcDungeonPicture {
  GtkDrawingArea parent_instance;

  UcDungeon *dungeon;
  UcRoute *route;
  UcWalls walls;
  gboolean has_captions;
};

G_DEFINE_FINAL_TYPE (UcDungeonPicture, uc_dungeon_picture, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const UcDungeonPicture *self = data;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), NULL);
  UcScene scene = { .palette = uc_theme_get_palette (),
                    .pixel_scale = gtk_widget_get_scale_factor (GTK_WIDGET (area)) };
  UcPoint corner;

  if (self->dungeon == NULL)
    return;

  scene.dungeon = self->dungeon;
  scene.route = self->route;
  scene.lattice = uc_lattice_choose (scene.dungeon, self->walls);
  if (self->has_captions)
    uc_draw_captioned (cr, &scene, layout, (UcPoint){ width, height }, &corner);
  else
    uc_draw_overview (cr, &scene, (UcPoint){ width, height });
}

void
uc_dungeon_picture_show (UcDungeonPicture *self, const UcDungeon *dungeon, const UcRoute *route)
{
  g_return_if_fail (UC_IS_DUNGEON_PICTURE (self));

  uc_dungeon_assign (&self->dungeon, dungeon);
  g_clear_pointer (&self->route, uc_route_unref);
  self->route = route != NULL ? uc_route_ref (route) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
uc_dungeon_picture_set_style (UcDungeonPicture *self, UcWalls walls, gboolean has_captions)
{
  g_return_if_fail (UC_IS_DUNGEON_PICTURE (self));

  self->walls = walls;
  self->has_captions = has_captions;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
uc_dungeon_picture_dispose (GObject *object)
{
  UcDungeonPicture *self = UC_DUNGEON_PICTURE (object);

  g_clear_pointer (&self->dungeon, uc_dungeon_unref);
  g_clear_pointer (&self->route, uc_route_unref);

  G_OBJECT_CLASS (uc_dungeon_picture_parent_class)->dispose (object);
}

static void
uc_dungeon_picture_class_init (UcDungeonPictureClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = uc_dungeon_picture_dispose;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
uc_dungeon_picture_init (UcDungeonPicture *self)
{
  self->walls = UC_WALLS_BLOCKS;
  self->has_captions = TRUE;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, self, NULL);
  uc_theme_watch (GTK_WIDGET (self), G_CALLBACK (gtk_widget_queue_draw));
}
