#include "uc-thumbnail.h"

#include "uc-theme.h"

struct _UcThumbnail {
  GtkWidget parent_instance;

  UcWorkspace *workspace;
  UcThumbnailRequest request;
  UcId grid;
  gboolean was_drawn;
  GdkTexture *texture;
  GCancellable *loading; /* Set from the first draw on, until the picture is outdated. */
};

enum { LOADED, FAILED, N_SIGNALS };

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (UcThumbnail, uc_thumbnail, GTK_TYPE_WIDGET)

static GdkTexture *
wrap_image (cairo_surface_t *image)
{
  const int height = cairo_image_surface_get_height (image);
  const gsize stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
    cairo_image_surface_get_data (image), stride * height, (GDestroyNotify) cairo_surface_destroy,
    cairo_surface_reference (image));

  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 pixels, stride);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UcThumbnailResult) loaded = uc_thumbnail_load_finish (result, &error);
  UcThumbnail *self = user_data;

  /* The widget may be gone by now. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&self->texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (loaded == NULL) {
    g_signal_emit (self, signals[FAILED], 0, error);
    return;
  }
  self->texture = wrap_image (loaded->image);
  g_signal_emit (self, signals[LOADED], 0, loaded);
}

/* The old picture stays until the new one is there, so that drawing does not make it blink. */
static void
outdate (UcThumbnail *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_secrecy_changed (UcThumbnail *self)
{
  if (!uc_workspace_shows_answers (self->workspace))
    g_clear_object (&self->texture);
  outdate (self);
}

void
uc_thumbnail_set_dungeon (UcThumbnail *self, UcId dungeon, UcId version, UcId grid)
{
  g_return_if_fail (UC_IS_THUMBNAIL (self));

  const gboolean is_other = dungeon != self->request.dungeon || version != self->request.version;

  if (is_other)
    g_clear_object (&self->texture);
  if (is_other || grid != self->grid)
    outdate (self);
  self->request.dungeon = dungeon;
  self->request.version = version;
  self->grid = grid;
}

void
uc_thumbnail_set_rates (UcThumbnail *self, gboolean rates)
{
  g_return_if_fail (UC_IS_THUMBNAIL (self));

  self->request.rates = rates;
}

void
uc_thumbnail_set_compared (UcThumbnail *self, const UcDungeon *dungeon)
{
  g_return_if_fail (UC_IS_THUMBNAIL (self));

  uc_dungeon_assign (&self->request.compared, dungeon);
  outdate (self);
}

static void
uc_thumbnail_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  UcThumbnail *self = UC_THUMBNAIL (widget);

  if (width != self->request.width || height != self->request.height)
    outdate (self);
  self->request.width = width;
  self->request.height = height;
}

/* A list makes hundreds that it never draws, so this is left until the first draw. */
static void
watch_surroundings (UcThumbnail *self)
{
  uc_theme_watch (GTK_WIDGET (self), G_CALLBACK (outdate));
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (outdate), NULL);
  g_signal_connect_object (self->workspace, "notify::secrecy", G_CALLBACK (on_secrecy_changed),
                           self, G_CONNECT_SWAPPED);
}

static void
uc_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  UcThumbnail *self = UC_THUMBNAIL (widget);
  UcThumbnailRequest *request = &self->request;
  const int scale = gtk_widget_get_scale_factor (widget);
  int width;
  int height;

  if (!self->was_drawn)
    watch_surroundings (self);
  self->was_drawn = TRUE;
  if (request->dungeon != 0 && request->width > 0 && request->height > 0 && self->loading == NULL) {
    request->scale = scale;
    request->palette = uc_theme_get_palette ();
    request->shows_route = uc_workspace_shows_answers (self->workspace);
    self->loading = g_cancellable_new ();
    uc_thumbnail_load_async (uc_workspace_get_queue (self->workspace), request, self->loading,
                             on_loaded, self);
  }
  if (self->texture == NULL || uc_workspace_get_secrecy (self->workspace) == UC_HIDE_MAPS)
    return;

  /* It is centred and not stretched, for the moment in which it is of an older size. */
  width = gdk_texture_get_width (self->texture) / scale;
  height = gdk_texture_get_height (self->texture) / scale;
  gtk_snapshot_append_texture (snapshot, self->texture,
                               &GRAPHENE_RECT_INIT ((request->width - width) >> 1,
                                                    (request->height - height) >> 1, width,
                                                    height));
}

static void
uc_thumbnail_dispose (GObject *object)
{
  UcThumbnail *self = UC_THUMBNAIL (object);

  uc_thumbnail_set_dungeon (self, 0, 0, 0);
  g_clear_pointer (&self->request.compared, uc_dungeon_unref);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (uc_thumbnail_parent_class)->dispose (object);
}

static void
uc_thumbnail_class_init (UcThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_thumbnail_dispose;
  widget_class->size_allocate = uc_thumbnail_size_allocate;
  widget_class->snapshot = uc_thumbnail_snapshot;
  gtk_widget_class_set_css_name (widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);

  signals[LOADED] = g_signal_new ("loaded", UC_TYPE_THUMBNAIL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[FAILED] = g_signal_new ("failed", UC_TYPE_THUMBNAIL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
uc_thumbnail_init (UcThumbnail *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *
uc_thumbnail_new (UcWorkspace *workspace, UcThumbnailKind kind)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (workspace), NULL);

  UcThumbnail *self = g_object_new (UC_TYPE_THUMBNAIL, NULL);

  self->workspace = g_object_ref (workspace);
  self->request.kind = kind;
  return GTK_WIDGET (self);
}
