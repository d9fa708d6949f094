#include "uc-picture.h"

#include "uc-atomic-file.h"
#include "uc-error.h"
#include "uc-pages.h"
#include "uc-text.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>
#include <pango/pangocairo.h>

#define POINTS_PER_UNIT 0.75
#define FONT "sans-serif 14px"
#define MAX_DOUBLED_PIXELS 4e6 /* A PNG of fewer is drawn at twice the size, to print well. */

enum { MAX_LEVEL_CELLS = 128 * 128 * 128, MAX_MEGAPIXELS = 64 };

typedef struct {
  GOutputStream *stream;
  GCancellable *cancellable;
  GError *error;
} Sink;

UcPicture *
uc_picture_copy (const UcPicture *picture)
{
  UcPicture *copy = g_memdup2 (picture, sizeof *picture);

  copy->dungeon = uc_dungeon_ref (picture->dungeon);
  copy->title = g_strdup (picture->title);
  return copy;
}

void
uc_picture_free (UcPicture *picture)
{
  uc_dungeon_unref (picture->dungeon);
  g_free (picture->title);
  g_free (picture);
}

const char *
uc_picture_format_get_ending (UcPictureFormat format)
{
  static const char *const endings[] = {
    [UC_PICTURE_PNG] = ".png",
    [UC_PICTURE_SVG] = ".svg",
    [UC_PICTURE_PDF] = ".pdf",
  };

  return endings[format];
}

gboolean
uc_picture_find_format (GFile *file, UcPictureFormat *format, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_autofree char *lower = g_ascii_strdown (name, -1);

  for (*format = UC_PICTURE_PNG; *format <= UC_PICTURE_PDF; ++*format)
    if (g_str_has_suffix (lower, uc_picture_format_get_ending (*format)))
      return TRUE;
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID, _ ("%s must end in .png, .svg or .pdf"), name);
  return FALSE;
}

gboolean
uc_picture_check_levels (UcSize size, GError **error)
{
  g_autofree char *cells = uc_text_format_count (uc_size_count_cells (size));
  g_autofree char *limit = uc_text_format_count (MAX_LEVEL_CELLS);

  if (uc_size_count_cells (size) <= MAX_LEVEL_CELLS)
    return TRUE;
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
               _ ("a picture of the levels holds at most %s cells, and this dungeon has %s; the 3D "
                  "view has no limit"),
               limit, cells);
  return FALSE;
}

static cairo_status_t
write_to_sink (void *closure, const unsigned char *data, unsigned int length)
{
  Sink *sink = closure;

  return sink->error == NULL && g_output_stream_write_all (sink->stream, data, length, NULL,
                                                           sink->cancellable, &sink->error)
           ? CAIRO_STATUS_SUCCESS
           : CAIRO_STATUS_WRITE_ERROR;
}

static cairo_surface_t *
create_surface (UcPictureFormat format, UcPoint size, double scale, Sink *sink)
{
  if (format == UC_PICTURE_PNG)
    return cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) ceil (size.x * scale),
                                       (int) ceil (size.y * scale));
  if (format == UC_PICTURE_SVG)
    return cairo_svg_surface_create_for_stream (write_to_sink, sink, size.x * scale,
                                                size.y * scale);
  return cairo_pdf_surface_create_for_stream (write_to_sink, sink, size.x * scale, size.y * scale);
}

static PangoLayout *
create_layout (void)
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

static cairo_status_t
draw_pages (const UcPicture *picture, UcScene *scene, UcPictureFormat format, Sink *sink)
{
  g_autoptr (PangoLayout) layout = create_layout ();
  g_autoptr (cairo_surface_t) surface = NULL;
  g_autoptr (cairo_t) cr = NULL;
  UcPages pages = { picture, scene, layout };
  double scale = POINTS_PER_UNIT;
  cairo_status_t status;

  uc_pages_lay_out (&pages, format == UC_PICTURE_PDF);
  if (format == UC_PICTURE_PNG && pages.size.x * pages.size.y > MAX_MEGAPIXELS * 1e6) {
    g_set_error (&sink->error, UC_ERROR, UC_ERROR_INVALID,
                 _ ("a PNG holds at most %d million pixels, and this one would have %.0f million; "
                    "use PDF or SVG"),
                 MAX_MEGAPIXELS, ceil (pages.size.x * pages.size.y / 1e6));
    return CAIRO_STATUS_INVALID_SIZE;
  }
  if (format == UC_PICTURE_PNG)
    scale = scene->pixel_scale = pages.size.x * pages.size.y <= MAX_DOUBLED_PIXELS ? 2 : 1;
  surface = create_surface (format, pages.size, scale, sink);
  cr = cairo_create (surface);
  cairo_scale (cr, scale, scale);

  for (int page = 0; page < pages.n_pages && !g_cancellable_is_cancelled (sink->cancellable);
       page++) {
    uc_pages_draw (&pages, cr, page);
    cairo_show_page (cr);
  }
  status = cairo_status (cr);
  if (status == CAIRO_STATUS_SUCCESS && format == UC_PICTURE_PNG)
    status = cairo_surface_write_to_png_stream (surface, write_to_sink, sink);
  cairo_surface_finish (surface);
  return status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status (surface);
}

static gboolean
write_file (const UcPicture *picture, UcScene *scene, UcPictureFormat format, GFile *file,
            GCancellable *cancellable, GError **error)
{
  g_autoptr (UcAtomicFile) output = uc_atomic_file_new (file, cancellable, error);
  Sink sink = { .cancellable = cancellable };
  cairo_status_t status;

  if (output == NULL)
    return FALSE;

  sink.stream = uc_atomic_file_get_stream (output);
  status = draw_pages (picture, scene, format, &sink);
  if (sink.error != NULL)
    g_propagate_error (error, sink.error);
  else if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, UC_ERROR, UC_ERROR_NO_MEMORY, _ ("cannot draw the picture: %s"),
                 cairo_status_to_string (status));
  else if (!g_cancellable_set_error_if_cancelled (cancellable, error))
    return uc_atomic_file_commit (output, cancellable, error);
  return FALSE;
}

gboolean
uc_picture_save (const UcPicture *picture, GFile *file, GCancellable *cancellable, GError **error)
{
  UcPalette palette = *uc_palette_get (picture->is_dark, FALSE);
  UcScene scene = { .dungeon = picture->dungeon, .palette = &palette, .pixel_scale = 4 };
  g_autoptr (UcRoute) route = NULL;
  g_autoptr (UcFacts) facts = NULL;
  UcPictureFormat format;

  if (!uc_picture_find_format (file, &format, error) ||
      (!picture->is_3d && !uc_picture_check_levels (uc_dungeon_get_size (picture->dungeon), error)))
    return FALSE;

  if (picture->shows_answer) {
    scene.route = route = uc_route_find (picture->dungeon, cancellable, error);
    if (route == NULL)
      return FALSE;
  }
  if (route != NULL && uc_route_count_runs (route) == 0) {
    scene.trap = facts = uc_facts_new (picture->dungeon, cancellable, error);
    if (facts == NULL)
      return FALSE;
  }

  /* A printer would spend ink on the window's off-white. */
  if (!picture->is_dark)
    palette.background = 0xffffff;
  scene.is_vector = format != UC_PICTURE_PNG;
  return write_file (picture, &scene, format, file, cancellable, error);
}
