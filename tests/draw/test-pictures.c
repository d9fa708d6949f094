#include "uc-draw-3d-level.h"
#include "uc-draw-3d-shafts.h"
#include "uc-error.h"
#include "uc-fixtures.h"
#include "uc-paint-3d-levels.h"
#include "uc-paint.h"
#include "uc-picture-file.h"

static char *
save (const UcDungeon *dungeon, UcPicture picture, const char *name, GError **error)
{
  char *path = scratch_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *title = g_strdup ("<b>地牢</b> & \"co\"\n%s");

  picture.dungeon = (UcDungeon *) dungeon;
  picture.title = title;
  picture.camera = UC_CAMERA_DEFAULT;
  uc_picture_save (&picture, file, NULL, error);
  return path;
}

static int
count_pixels (const UcDungeon *dungeon, UcPicture picture, UcColor color)
{
  g_autofree char *path = save (dungeon, picture, "picture.PNG", NULL);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create_from_png (path);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  int count = 0;

  g_assert_cmpint (cairo_surface_status (image), ==, CAIRO_STATUS_SUCCESS);
  for (int i = 0;
       i < cairo_image_surface_get_width (image) * cairo_image_surface_get_height (image); i++)
    count += (pixels[i] & 0xffffff) == color;
  return count;
}

/* The key holds a sample of each colour, so a drawing must have well over that. */
static void
test_worksheet_hides_the_answer (void)
{
  g_autoptr (UcDungeon) open = parse_dungeon (TWO_LEVELS);
  g_autoptr (UcDungeon) trapped = parse_dungeon (TRAPPED);

  for (int i = 0; i < 4; i++) {
    const UcPicture worksheet = { .is_3d = i % 2, .is_dark = i / 2 };
    const UcPicture key = { .is_3d = i % 2, .is_dark = i / 2, .shows_answer = TRUE };
    const UcPalette *palette = uc_palette_get (key.is_dark, FALSE);
    const UcColor route = key.is_3d ? palette->route_3d : palette->route;

    g_assert_cmpint (count_pixels (open, key, route), >, 4000);
    g_assert_cmpint (count_pixels (open, worksheet, route), ==, 0);
    g_assert_cmpint (count_pixels (trapped, key, palette->highlight), >, 1500);
    g_assert_cmpint (count_pixels (trapped, worksheet, palette->highlight), ==, 0);
  }
}

static void
test_svg_is_all_outlines (void)
{
  g_autoptr (UcDungeon) dungeon = parse_dungeon (TWO_LEVELS);

  for (gboolean is_3d = FALSE; is_3d <= TRUE; is_3d++) {
    g_autofree char *path =
      save (dungeon, (UcPicture){ .is_3d = is_3d, .shows_answer = TRUE }, "a.svg", NULL);
    g_autofree char *text = run_tool (ARGUMENTS ("xmllint", "--nonet", path));

    assert_matches (text, "<svg ");
    g_assert_null (strstr (text, "<image"));
  }
}

/* S and E are at the two ends, and cells that small have little room for their colours. So each
 * picture is compared with that of the same dungeon in which only one of them has moved. */
static void
test_odd_sizes (void)
{
  static const UcSize sizes[] = {
    { 1, 1, 3 }, { 3, 1, 1 }, { 1024, 1, 1 }, { 1, 1024, 1 }, { 40, 1, 1024 }
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (sizes); i++) {
    const UcPicture picture = { .is_3d = i % 2 == 1 };
    const UcSize size = sizes[i / 2];
    const UcCell middle = uc_size_cell_at (size, uc_size_count_cells (size) / 2);
    g_autoptr (UcDungeon) dungeon = uc_dungeon_new (size, UC_FLOOR);
    g_autofree char *path = save (dungeon, picture, "ends.png", NULL);
    g_autoptr (GBytes) image = read_bytes (path);

    for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++) {
      g_autoptr (UcDungeon) moved = uc_place_marker (dungeon, marker, middle);
      g_autofree char *moved_path = save (moved, picture, "moved.png", NULL);
      g_autoptr (GBytes) moved_image = read_bytes (moved_path);

      g_assert_false (g_bytes_equal (image, moved_image));
    }
  }
}

static void
test_refusals_leave_the_file (void)
{
  g_autoptr (UcDungeon) dungeon = uc_dungeon_new ((UcSize){ 129, 128, 128 }, UC_FLOOR);
  g_autoptr (UcDungeon) thin = uc_dungeon_new ((UcSize){ 1024, 1024, 1 }, UC_FLOOR);
  g_autofree char *path = write_scratch ("old.png", "old");
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;

  g_free (save (dungeon, (UcPicture){ 0 }, "old.png", &error));
  g_assert_error (error, UC_ERROR, UC_ERROR_INVALID);
  assert_matches (error->message, "at most 2097152 cells");
  g_assert_cmpstr (text = read_file (path), ==, "old");

  g_clear_error (&error);
  g_free (save (thin, (UcPicture){ 0 }, "old.png", &error));
  assert_matches (error->message, "at most 64 million pixels");

  g_clear_error (&error);
  g_free (save (dungeon, (UcPicture){ .is_3d = TRUE }, "old.png", &error));
  g_assert_no_error (error);
}

/* From any side the stack fits its room, and a click on a cell of its top level finds that cell. */
static void
test_picking (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 500; i++) {
    const UcCell last = pick_cell (random, (UcSize){ 50, 50, 50 });
    const UcSize size = { last.level + 1, last.row + 1, last.column + 2 };
    const UcCell cell = pick_cell (random, size);
    UcCamera camera = UC_CAMERA_DEFAULT;
    UcProjection projection;
    UcPoint point;
    UcCell found;

    uc_camera_turn (&camera, i * 0.37, i % 7 * 0.3 - 1);
    projection = uc_projection_lay_out (size, camera, (UcPoint){ 700, 500 });
    projection.top_level = cell.level;
    point = uc_projection_locate (&projection, cell);
    g_assert_true (point.x > 0 && point.x < 700 && point.y > 0 && point.y < 500);
    g_assert_true (uc_projection_pick (&projection, point, cell.level, &found));
    g_assert_true (uc_cell_equal (found, cell));
    g_assert_false (uc_projection_pick (&projection, (UcPoint){ 699, 1 }, cell.level, &found));
  }
}

static void
test_stack_fills_its_room (void)
{
  static const UcSize sizes[] = { { 1, 30, 30 }, { 3, 11, 11 }, { 5, 10, 20 }, { 30, 30, 30 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    const UcProjection projection =
      uc_projection_lay_out (sizes[i], UC_CAMERA_DEFAULT, (UcPoint){ 720, 580 });
    const UcPoint extent = uc_projection_measure (&projection);

    g_assert_cmpfloat (extent.x * extent.y, >, 0.8 * 720 * 580);
    g_assert_true (extent.x < 720.5 && extent.y < 580.5);
  }
}

static cairo_surface_t *
draw_levels (const UcScene *scene, const UcProjection *projection, gboolean is_outlined)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 400, 400);
  g_autoptr (cairo_t) cr = cairo_create (image);
  const UcStackDrawing drawing = { cr, scene, projection, -1 };

  for (int level = 0; is_outlined && level <= projection->top_level; level++)
    uc_draw_3d_level (&drawing, level);
  if (!is_outlined)
    uc_paint_3d_levels (&drawing);
  cairo_surface_flush (image);
  return image;
}

/* From any side, whole or zoomed, the two ways of drawing differ only along edges. */
static void
test_bitmap_matches_outlines (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 48; i++) {
    const UcSize size = { 1 + i % 3, 4, 5 };
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (random, size, 40);
    const UcScene scene = { dungeon, .palette = uc_palette_get (FALSE, FALSE), .pixel_scale = 1 };
    const UcCamera camera = { i * G_PI / 12, i % 5 * 0.35 - 0.4, i % 4 == 3 ? 2 : 1 };
    const UcProjection projection = uc_projection_lay_out (size, camera, (UcPoint){ 400, 400 });
    g_autoptr (cairo_surface_t) outlined = draw_levels (&scene, &projection, TRUE);
    g_autoptr (cairo_surface_t) painted = draw_levels (&scene, &projection, FALSE);
    const guint32 *a = (const guint32 *) cairo_image_surface_get_data (outlined);
    const guint32 *b = (const guint32 *) cairo_image_surface_get_data (painted);
    int n_drawn = 0;
    int n_different = 0;

    for (int p = 0; p < 400 * 400; p++) {
      n_drawn += (a[p] & 0xffffff) != 0;
      n_different += ABS ((int) (a[p] >> 8 & 0xff) - (int) (b[p] >> 8 & 0xff)) > 60;
    }
    g_assert_cmpint (n_drawn, >, 5000);
    g_assert_cmpint (n_different, <, n_drawn / 20);
  }
}

static guint
count_shafts (const UcDungeon *dungeon, int current_level)
{
  const UcProjection projection =
    uc_projection_lay_out (uc_dungeon_get_size (dungeon), UC_CAMERA_DEFAULT, (UcPoint){ 700, 700 });
  g_autoptr (GArray) shafts = uc_find_3d_shafts (
    &(UcStackDrawing){ NULL, &(UcScene){ dungeon }, &projection, current_level });

  return shafts->len;
}

/* A worksheet keeps even those that are too many for the window. */
static void
test_shafts (void)
{
  g_autoptr (UcDungeon) few = parse_dungeon (TWO_LEVELS);
  g_autoptr (UcDungeon) many = uc_dungeon_new ((UcSize){ 2, 10, 10 }, UC_FLOOR);

  g_assert_cmpuint (count_shafts (few, 0), ==, 4);
  g_assert_cmpuint (count_shafts (many, 0), ==, 0);
  g_assert_cmpuint (count_shafts (many, -1), ==, 100);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/pictures/worksheet-hides-the-answer", test_worksheet_hides_the_answer);
  g_test_add_func ("/pictures/svg-is-all-outlines", test_svg_is_all_outlines);
  g_test_add_func ("/pictures/odd-sizes", test_odd_sizes);
  g_test_add_func ("/pictures/refusals-leave-the-file", test_refusals_leave_the_file);
  g_test_add_func ("/pictures/stack-fills-its-room", test_stack_fills_its_room);
  g_test_add_func ("/pictures/bitmap-matches-outlines", test_bitmap_matches_outlines);
  g_test_add_func ("/pictures/shafts", test_shafts);
  g_test_add_func ("/pictures/picking", test_picking);
  return g_test_run ();
}
