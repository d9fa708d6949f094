#include "uc-page-writer.h"

#include "uc-error.h"
#include "uc-text.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>
#include <pango/pangocairo.h>

#define FONT "sans-serif 14px"

typedef struct {
  GOutputStream *stream;
  GCancellable *cancellable;
  GError *error;
} Output;

static cairo_status_t
write_to_output (void *closure, const unsigned char *data, unsigned int length)
{
  Output *output = closure;

  return output->error == NULL && g_output_stream_write_all (output->stream, data, length, NULL,
                                                             output->cancellable, &output->error)
           ? CAIRO_STATUS_SUCCESS
           : CAIRO_STATUS_WRITE_ERROR;
}

static cairo_surface_t *
create_surface (UcPictureFormat format, UcPoint size, double scale, Output *output)
{
  if (format == UC_PICTURE_PNG)
    return cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) ceil (size.x * scale),
                                       (int) ceil (size.y * scale));
  if (format == UC_PICTURE_SVG)
    return cairo_svg_surface_create_for_stream (write_to_output, output, size.x * scale,
                                                size.y * scale);
  return cairo_pdf_surface_create_for_stream (write_to_output, output, size.x * scale,
                                              size.y * scale);
}

static cairo_status_t
draw_pages (const UcPageSet *pages, Output *output)
{
  g_autoptr (cairo_surface_t) surface =
    create_surface (pages->format, pages->size, pages->scale, output);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autofree char *title = uc_text_ellipsize (pages->title);
  g_autofree char *author = uc_text_ellipsize (pages->author != NULL ? pages->author : "");
  cairo_status_t status;

  if (pages->format == UC_PICTURE_PDF)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  if (pages->format == UC_PICTURE_PDF && *author != '\0')
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_AUTHOR, author);
  cairo_scale (cr, pages->scale, pages->scale);
  for (int page = 0; page < pages->n_pages && !g_cancellable_is_cancelled (output->cancellable);
       page++) {
    pages->draw (pages->data, cr, page);
    cairo_show_page (cr);
  }
  status = cairo_status (cr);
  if (status == CAIRO_STATUS_SUCCESS && pages->format == UC_PICTURE_PNG)
    status = cairo_surface_write_to_png_stream (surface, write_to_output, output);
  cairo_surface_finish (surface);
  return status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status (surface);
}

gboolean
uc_write_pages (const UcPageSet *pages, GOutputStream *stream, GCancellable *cancellable,
                GError **error)
{
  Output output = { stream, cancellable };
  const cairo_status_t status = draw_pages (pages, &output);

  if (output.error != NULL)
    g_propagate_error (error, output.error);
  else if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, UC_ERROR, UC_ERROR_NO_MEMORY, _ ("cannot draw the picture: %s"),
                 cairo_status_to_string (status));
  else
    return !g_cancellable_set_error_if_cancelled (cancellable, error);
  return FALSE;
}

int
uc_add_bookmark (cairo_t *cr, int parent, const char *name, int page, double top)
{
  /* Whole points, since a decimal comma would not be read. */
  g_autofree char *target =
    g_strdup_printf ("page=%d pos=[0 %d]", page + 1, (int) (top * UC_POINTS_PER_UNIT));

  return cairo_pdf_surface_add_outline (cairo_get_target (cr), parent, name, target, 0);
}

PangoLayout *
uc_page_layout_new (void)
{
  g_autoptr (PangoFontMap) fonts = pango_cairo_font_map_new ();
  PangoContext *context = pango_font_map_create_context (fonts);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FONT);
  cairo_font_options_t *options = cairo_font_options_create ();
  PangoLayout *layout;

  /* The file will not be seen on this screen's pixels. */
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);
  pango_context_set_font_description (context, font);
  layout = pango_layout_new (context);
  g_object_unref (context);
  return layout;
}

UcPoint
uc_paper_get_size (UcPaper paper)
{
  return paper == UC_PAPER_A4 ? (UcPoint){ 793.7, 1122.5 } : (UcPoint){ 816, 1056 };
}
