#include "uc-thumbnail.h"

#include "uc-draw-level.h"
#include "uc-preview.h"
#include "uc-theme.h"

struct _UcThumbnail {
  GtkWidget parent_instance;

  UcArchiveQueue *queue;
  UcId dungeon;
  UcId grid;
  GdkTexture *texture;
  GCancellable *loading; /* Set from the first draw on, until the picture is outdated. */
};

enum { LOADED, FAILED, N_SIGNALS };

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (UcThumbnail, uc_thumbnail, GTK_TYPE_WIDGET)

static GdkTexture *
render (const UcPreview *preview, int scale)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, UC_THUMBNAIL_WIDTH * scale, UC_THUMBNAIL_HEIGHT * scale);
  g_autoptr (cairo_t) cr = cairo_create (image);
  const UcScene scene = { preview->dungeon, preview->route, .palette = uc_theme_get_palette (),
                          .pixel_scale = scale };
  const gsize stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = NULL;

  cairo_scale (cr, scale, scale);
  uc_draw_thumbnail (cr, &scene, UC_THUMBNAIL_WIDTH, UC_THUMBNAIL_HEIGHT);
  cairo_surface_flush (image);
  pixels = g_bytes_new (cairo_image_surface_get_data (image), stride * UC_THUMBNAIL_HEIGHT * scale);
  return gdk_memory_texture_new (UC_THUMBNAIL_WIDTH * scale, UC_THUMBNAIL_HEIGHT * scale,
                                 GDK_MEMORY_DEFAULT, pixels, stride);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UcPreview) preview = uc_preview_load_finish (result, &error);
  UcThumbnail *self = user_data;

  /* The widget may be gone by now. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&self->texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (preview == NULL) {
    g_signal_emit (self, signals[FAILED], 0, error);
    return;
  }
  self->texture = render (preview, gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  g_signal_emit (self, signals[LOADED], 0,
                 uc_solution_get_minutes (uc_route_get_solution (preview->route)));
}

/* The old picture stays until the new one is there, so that drawing does not make it blink. */
static void
outdate (UcThumbnail *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
uc_thumbnail_set_dungeon (UcThumbnail *self, UcId dungeon, UcId grid)
{
  g_return_if_fail (UC_IS_THUMBNAIL (self));

  if (dungeon != self->dungeon)
    g_clear_object (&self->texture);
  if (dungeon != self->dungeon || grid != self->grid)
    outdate (self);
  self->dungeon = dungeon;
  self->grid = grid;
}

static void
uc_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  UcThumbnail *self = UC_THUMBNAIL (widget);

  if (self->dungeon != 0 && self->loading == NULL) {
    self->loading = g_cancellable_new ();
    uc_preview_load_async (self->queue, self->dungeon, self->loading, on_loaded, self);
  }
  if (self->texture != NULL)
    gtk_snapshot_append_texture (
      snapshot, self->texture, &GRAPHENE_RECT_INIT (0, 0, UC_THUMBNAIL_WIDTH, UC_THUMBNAIL_HEIGHT));
}

static void
uc_thumbnail_dispose (GObject *object)
{
  uc_thumbnail_set_dungeon (UC_THUMBNAIL (object), 0, 0);
  g_clear_object (&UC_THUMBNAIL (object)->queue);

  G_OBJECT_CLASS (uc_thumbnail_parent_class)->dispose (object);
}

static void
uc_thumbnail_class_init (UcThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_thumbnail_dispose;
  widget_class->snapshot = uc_thumbnail_snapshot;
  gtk_widget_class_set_css_name (widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);

  signals[LOADED] = g_signal_new ("loaded", UC_TYPE_THUMBNAIL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  signals[FAILED] = g_signal_new ("failed", UC_TYPE_THUMBNAIL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
uc_thumbnail_init (UcThumbnail *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_set_size_request (widget, UC_THUMBNAIL_WIDTH, UC_THUMBNAIL_HEIGHT);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  uc_theme_watch (widget, G_CALLBACK (outdate));
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (outdate), NULL);
}

GtkWidget *
uc_thumbnail_new (UcArchiveQueue *queue)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  UcThumbnail *self = g_object_new (UC_TYPE_THUMBNAIL, NULL);

  self->queue = g_object_ref (queue);
  return GTK_WIDGET (self);
}
