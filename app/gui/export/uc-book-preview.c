#include "uc-book-preview.h"

#include "uc-draw-book.h"
#include "uc-resources.h"

#include <glib/gi18n.h>

#define MARGIN 12.0

struct _UcBookPreview {
  AdwBin parent_instance;

  GtkDrawingArea *area;
  GtkAdjustment *page; /* From 1. */
  GtkLabel *position;

  UcBookLayout *book;
  PangoLayout *layout;
};

G_DEFINE_FINAL_TYPE (UcBookPreview, uc_book_preview, ADW_TYPE_BIN)

static int
get_page (const UcBookPreview *self)
{
  return (int) round (gtk_adjustment_get_value (self->page));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const UcBookPreview *self = data;

  if (self->book == NULL)
    return;
  cairo_translate (cr, MARGIN, MARGIN);
  uc_book_fit_page (cr, self->book, (UcPoint){ width - 2 * MARGIN, height - MARGIN - 2 });
  cairo_rectangle (cr, 0, 0, self->book->size.x, self->book->size.y);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.25);
  cairo_set_line_width (cr, 4);
  cairo_stroke_preserve (cr);
  uc_set_color (cr, uc_palette_get_paper ()->background, 1);
  cairo_fill (cr);
  uc_draw_book_page (cr, self->book, self->layout, get_page (self) - 1);
}

static void
show_page (UcBookPreview *self)
{
  g_autofree char *position =
    g_strdup_printf (_ ("Page %d of %d"), get_page (self), self->book->n_pages);

  gtk_label_set_text (self->position, position);
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
}

static void
turn (GtkWidget *widget, const char *name, GVariant *parameter)
{
  UcBookPreview *self = UC_BOOK_PREVIEW (widget);

  gtk_adjustment_set_value (self->page, get_page (self) + g_variant_get_int32 (parameter));
}

static gboolean
on_scroll (UcBookPreview *self, double dx, double dy)
{
  gtk_adjustment_set_value (self->page, get_page (self) + dy);
  return GDK_EVENT_STOP;
}

void
uc_book_preview_show (UcBookPreview *self, UcBook *book, const UcBookOptions *options)
{
  g_return_if_fail (UC_IS_BOOK_PREVIEW (self));

  g_clear_pointer (&self->book, uc_book_layout_free);
  self->book = uc_book_layout_new (book, options, self->layout);
  gtk_adjustment_set_upper (self->page, self->book->n_pages);
  gtk_adjustment_set_value (self->page, get_page (self));
  show_page (self);
}

static void
uc_book_preview_finalize (GObject *object)
{
  UcBookPreview *self = UC_BOOK_PREVIEW (object);

  g_clear_pointer (&self->book, uc_book_layout_free);
  g_object_unref (self->layout);

  G_OBJECT_CLASS (uc_book_preview_parent_class)->finalize (object);
}

static void
uc_book_preview_class_init (UcBookPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_book_preview_finalize;

  gtk_widget_class_install_action (widget_class, "preview.turn", "i", turn);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/book-preview.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcBookPreview, area);
  gtk_widget_class_bind_template_child (widget_class, UcBookPreview, page);
  gtk_widget_class_bind_template_child (widget_class, UcBookPreview, position);
  gtk_widget_class_bind_template_callback (widget_class, show_page);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
}

static void
uc_book_preview_init (UcBookPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->layout = uc_page_layout_new ();
  gtk_drawing_area_set_draw_func (self->area, draw, self, NULL);
}
