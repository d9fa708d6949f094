#include "uc-thumbnail-task.h"

#include "uc-difference.h"
#include "uc-draw-level.h"
#include "uc-draw-overview.h"
#include "uc-dungeons.h"
#include "uc-solver.h"
#include "uc-versions.h"

#include <pango/pangocairo.h>

#define MARGIN 9.0

void
uc_thumbnail_result_free (UcThumbnailResult *result)
{
  g_clear_pointer (&result->image, cairo_surface_destroy);
  g_clear_pointer (&result->content, uc_content_unref);
  g_free (result);
}

static void
request_free (gpointer data)
{
  g_autofree UcThumbnailRequest *request = data;

  g_clear_pointer (&request->compared, uc_dungeon_unref);
}

static UcContent *
load_current (UcArchive *archive, UcId id, UcSolution **solution, GCancellable *cancellable,
              GError **error)
{
  g_autoptr (UcRecord) record = uc_archive_load (archive, id, error);

  if (record == NULL)
    return NULL;
  if (record->solution == NULL) {
    record->solution = uc_solve (record->current->dungeon, cancellable, error);
    if (record->solution == NULL)
      return NULL;
    /* An archive that cannot be written is merely solved again next time. */
    uc_archive_cache_solution (archive, record->current->dungeon, record->solution, NULL);
  }
  *solution = g_steal_pointer (&record->solution);
  return g_steal_pointer (&record->current);
}

static void
draw_comparison (cairo_t *cr, const UcScene *scene, const UcDungeon *compared, UcPoint room)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("sans 11");

  pango_layout_set_font_description (layout, font);
  uc_draw_comparison (cr, scene, compared, layout, room);
}

static cairo_surface_t *
draw (const UcThumbnailRequest *request, const UcDungeon *dungeon, const UcRoute *route)
{
  cairo_surface_t *image = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, request->width * request->scale, request->height * request->scale);
  g_autoptr (cairo_t) cr = cairo_create (image);
  const UcWalls walls =
    request->kind == UC_THUMBNAIL_COMPARISON ? UC_WALLS_BLOCKS : UC_WALLS_AS_SUITS;
  const UcScene scene = { dungeon, route, .lattice = uc_lattice_choose (dungeon, walls),
                          .palette = request->palette, .pixel_scale = request->scale };
  const UcPoint room = { request->width - 2 * MARGIN, request->height - 2 * MARGIN };

  cairo_scale (cr, request->scale, request->scale);
  if (request->kind == UC_THUMBNAIL_START_LEVEL) {
    uc_draw_thumbnail (cr, &scene, request->width, request->height);
    return image;
  }
  cairo_translate (cr, MARGIN, MARGIN);
  if (request->kind == UC_THUMBNAIL_OVERVIEW)
    uc_draw_overview (cr, &scene, room);
  else
    draw_comparison (cr, &scene, request->compared, room);
  return image;
}

static gpointer
load (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  const UcThumbnailRequest *request = data;
  g_autoptr (UcThumbnailResult) result = g_new0 (UcThumbnailResult, 1);
  g_autoptr (UcSolution) solution = NULL;
  g_autoptr (UcRoute) route = NULL;
  const UcDungeon *dungeon;

  result->content = request->version == UC_CURRENT_STATE
                      ? load_current (archive, request->dungeon, &solution, cancellable, error)
                      : uc_archive_load_version (archive, request->dungeon, request->version,
                                                 &solution, cancellable, error);
  if (result->content == NULL)
    return NULL;

  dungeon = result->content->dungeon;
  if (request->shows_route)
    route = uc_route_new (dungeon, solution);
  result->difficulty = UC_UNRATED;
  if (request->rates && !uc_rate_blindly (dungeon, &result->difficulty, cancellable, error))
    return NULL;
  result->image = draw (request, dungeon, route);
  result->minutes = uc_solution_get_minutes (solution);
  cairo_surface_flush (result->image);
  for (int level = 0; request->compared != NULL && level < uc_dungeon_get_size (dungeon).levels;
       level++)
    result->n_differences += uc_difference_count_on_level (dungeon, request->compared, level);
  return g_steal_pointer (&result);
}

void
uc_thumbnail_load_async (UcArchiveQueue *queue, const UcThumbnailRequest *request,
                         GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_return_if_fail (UC_IS_ARCHIVE_QUEUE (queue));

  g_autoptr (GTask) task = g_task_new (queue, cancellable, callback, user_data);
  UcThumbnailRequest *copy = g_memdup2 (request, sizeof *request);

  if (copy->compared != NULL)
    uc_dungeon_ref (copy->compared);
  g_task_set_task_data (task, copy, request_free);
  uc_archive_queue_run (queue, UC_LANE_PREVIEW, task, load,
                        (GDestroyNotify) uc_thumbnail_result_free);
}

UcThumbnailResult *
uc_thumbnail_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
