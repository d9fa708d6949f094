#include "uc-picture-file.h"

#include "uc-atomic-file.h"
#include "uc-draw-stack.h"
#include "uc-error.h"
#include "uc-file-guard.h"
#include "uc-new-files.h"
#include "uc-pages.h"
#include "uc-path.h"
#include "uc-replay-text.h"
#include "uc-text.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UcSink sink;
  UcNewFiles *files;
  UcPicture picture;
  UcPictureFormat format;
  int n_added;
} Folder;

/* Its message has it in words, since languages group digits differently. */
#define MAX_PIXELS 64e6
#define MAX_DOUBLED_PIXELS 4e6 /* A PNG of fewer is drawn at twice the size, to print well. */

enum { MAX_LEVEL_CELLS = 128 * 128 * 128 };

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

static char *
qualify_name (const UcPicture *picture, const char *stem)
{
  switch (picture->numbers) {
  case UC_NUMBERS_BLANK:
    /* Translators: these are names of files. The first %s is the name of a dungeon. */
    return g_strdup_printf (_ ("%s (distances to fill in)"), stem);
  case UC_NUMBERS_DISTANCES:
    return g_strdup_printf (_ ("%s (distances)"), stem);
  case UC_NUMBERS_STEP:
    return g_strdup_printf (_ ("%s (%s, step %d)"), stem, uc_method_get_name (picture->plan.method),
                            picture->step);
  default:
    return g_strdup_printf (picture->shows_answer ? _ ("%s (answer key)") : _ ("%s (worksheet)"),
                            stem);
  }
}

char *
uc_picture_propose_name (const UcPicture *picture, UcPictureFormat format)
{
  g_autofree char *stem = uc_make_file_name (picture->title, "");
  g_autofree char *name = qualify_name (picture, stem);

  return g_strconcat (name, uc_picture_format_get_ending (format), NULL);
}

gboolean
uc_picture_find_format (GFile *file, UcPictureFormat *format, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  for (*format = UC_PICTURE_PNG; *format <= UC_PICTURE_PDF; ++*format)
    if (uc_file_has_ending (file, uc_picture_format_get_ending (*format)))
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

static void
draw_page (gconstpointer data, cairo_t *cr, int page)
{
  uc_pages_draw (data, cr, page);
}

static gboolean
write_scene (const UcPicture *picture, UcScene *scene, UcPictureFormat format,
             GOutputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (PangoLayout) layout = uc_page_layout_new ();
  UcPages pages = { picture, scene, layout };
  double scale = UC_POINTS_PER_UNIT;

  uc_pages_lay_out (&pages, format == UC_PICTURE_PDF);
  if (picture->is_3d && scene->is_exercise && !uc_stack_shows_distances (&pages.projection)) {
    g_set_error_literal (
      error, UC_ERROR, UC_ERROR_INVALID,
      _ ("the 3D view of this dungeon has no room for distances; draw its levels"));
    return FALSE;
  }
  if (format == UC_PICTURE_PNG && pages.size.x * pages.size.y > MAX_PIXELS) {
    g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
                 _ ("a PNG holds at most 64 million pixels, and this one would be %.0f × %.0f; "
                    "use PDF or SVG"),
                 pages.size.x, pages.size.y);
    return FALSE;
  }
  if (picture->preview_side > 0) {
    scale = scene->pixel_scale =
      fmin (picture->preview_side / fmax (pages.size.x, pages.size.y), 2);
    scene->is_vector = FALSE;
    return uc_write_pages (
      &(UcPageSet){ UC_PICTURE_PNG, "", pages.size, scale, 1, draw_page, &pages }, stream,
      cancellable, error);
  }
  if (format == UC_PICTURE_PNG)
    scale = scene->pixel_scale = pages.size.x * pages.size.y <= MAX_DOUBLED_PIXELS ? 2 : 1;
  return uc_write_pages (
    &(UcPageSet){ format, picture->title, pages.size, scale, pages.n_pages, draw_page, &pages },
    stream, cancellable, error);
}

static UcReplay *
record (const UcPicture *picture, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcRoute) route = NULL;

  if (picture->numbers == UC_NUMBERS_DISTANCES)
    return uc_replay_new_exhaustive (picture->dungeon, cancellable, error);
  route = uc_route_find (picture->dungeon, cancellable, error);
  return route != NULL ? uc_replay_new (picture->dungeon, route, picture->plan, cancellable, error)
                       : NULL;
}

gboolean
uc_picture_write (const UcPicture *picture, UcPictureFormat format, GOutputStream *stream,
                  GCancellable *cancellable, GError **error)
{
  const gboolean is_paper = format == UC_PICTURE_PDF && !picture->is_dark;
  UcPalette palette =
    is_paper ? *uc_palette_get_paper () : *uc_palette_get (picture->is_dark, FALSE);
  UcScene scene = { .dungeon = picture->dungeon, .palette = &palette, .pixel_scale = 4 };
  g_autoptr (UcRoute) route = NULL;
  g_autoptr (UcFacts) facts = NULL;
  g_autoptr (UcReplay) replay = NULL;
  g_autoptr (UcStairLetters) letters = NULL;

  if (!picture->is_3d && !uc_picture_check_levels (uc_dungeon_get_size (picture->dungeon), error))
    return FALSE;

  if (picture->numbers >= UC_NUMBERS_DISTANCES) {
    replay = record (picture, cancellable, error);
    if (replay == NULL)
      return FALSE;
    uc_scene_set_replay (&scene, replay,
                         picture->numbers == UC_NUMBERS_STEP ? picture->step : G_MAXINT);
  }
  if (picture->shows_answer && picture->numbers != UC_NUMBERS_STEP) {
    scene.route = route = uc_route_find (picture->dungeon, cancellable, error);
    if (route == NULL)
      return FALSE;
  }
  if (route != NULL && replay == NULL && uc_route_count_runs (route) == 0) {
    scene.trap = facts = uc_facts_new (picture->dungeon, NULL, cancellable, error);
    if (facts == NULL)
      return FALSE;
  }

  /* A printer would spend ink on the window's off-white. */
  if (!picture->is_dark)
    palette.background = 0xffffff;
  scene.is_vector = format != UC_PICTURE_PNG;
  scene.is_paper = is_paper;
  scene.is_exercise =
    picture->numbers == UC_NUMBERS_BLANK || picture->numbers == UC_NUMBERS_DISTANCES;
  if (!picture->is_3d && picture->numbers == UC_NUMBERS_NONE) {
    scene.lattice = uc_lattice_choose (picture->dungeon, picture->walls);
    scene.letters = letters = uc_stair_letters_new (picture->dungeon);
  }
  return write_scene (picture, &scene, format, stream, cancellable, error);
}

static gboolean
add (UcSink *sink, const UcContent *content, const UcSolution *solution, GCancellable *cancellable,
     GError **error)
{
  Folder *self = (Folder *) sink;
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autofree char *name = NULL;
  g_autofree char *numbered = NULL;
  g_autoptr (GBytes) bytes = NULL;

  self->picture.dungeon = content->dungeon;
  self->picture.title = content->name;
  name = uc_picture_propose_name (&self->picture, self->format);
  numbered = g_strdup_printf ("%02d %s", ++self->n_added, name);
  if (!uc_picture_write (&self->picture, self->format, stream, cancellable, error)) {
    g_prefix_error (error, "%s: ", numbered);
    return FALSE;
  }
  g_output_stream_close (stream, NULL, NULL);
  bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
  return uc_new_files_add (self->files, numbered, bytes, error);
}

static gboolean
finish (UcSink *sink, GCancellable *cancellable, GError **error)
{
  return uc_new_files_commit (((Folder *) sink)->files, error);
}

static void
folder_free (UcSink *sink)
{
  g_autofree Folder *self = (Folder *) sink;

  uc_new_files_free (self->files);
}

UcSink *
uc_picture_folder_new (GFile *folder, const UcPicture *model, UcPictureFormat format,
                       GError **error)
{
  g_return_val_if_fail (G_IS_FILE (folder) && model != NULL, NULL);

  static const UcSinkKind kind = { add, finish, folder_free };
  const Folder self = { { &kind }, uc_new_files_new (folder, error), *model, format };

  return self.files != NULL ? g_memdup2 (&self, sizeof self) : NULL;
}

gboolean
uc_picture_save (const UcPicture *picture, GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcAtomicFile) output = NULL;
  UcPictureFormat format;

  if (!uc_picture_find_format (file, &format, error) || !uc_file_check_overwrite (file, error))
    return FALSE;
  output = uc_atomic_file_new (file, cancellable, error);
  return output != NULL &&
         uc_picture_write (picture, format, uc_atomic_file_get_stream (output), cancellable,
                           error) &&
         uc_atomic_file_commit (output, cancellable, error);
}
