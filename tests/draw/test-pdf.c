/* Apart from the other pictures, since looking for leaks in a PDF slows the sanitizer fivefold. */

#include "uc-fixtures.h"
#include "uc-generator.h"
#include "uc-picture-file.h"

static char *
save (UcDungeon *dungeon, UcPicture picture)
{
  char *path = scratch_path ("a.pdf");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *title = g_strdup ("<b>地牢</b> & \"co\"\n%s");

  picture.dungeon = dungeon;
  picture.title = title;
  picture.camera = UC_CAMERA_DEFAULT;
  g_assert_true (uc_picture_save (&picture, file, NULL, NULL));
  return path;
}

static void
assert_pages (UcSize size, gboolean is_3d, const char *pattern)
{
  g_autoptr (UcDungeon) dungeon = uc_generate (&(UcRecipe){ UC_SHAPE_ROOMS, size }, NULL, NULL);
  g_autofree char *path = save (dungeon, (UcPicture){ .is_3d = is_3d, .shows_answer = TRUE });
  g_autofree char *info = run_tool (ARGUMENTS ("pdfinfo", path));

  assert_matches (info, pattern);
}

static void
test_pdf_runs_over_pages (void)
{
  assert_pages ((UcSize){ 5, 13, 15 }, FALSE, "(?s)Pages: +1\\n.*\\(A4\\)");
  assert_pages ((UcSize){ 30, 30, 30 }, FALSE, "(?s)Pages: +15\\n.*\\(A4\\)");
  assert_pages ((UcSize){ 30, 30, 30 }, TRUE, "(?s)Pages: +1\\n.*\\(A4\\)");
  assert_pages ((UcSize){ 2, 8, 1024 }, FALSE, "(?s)Pages: +2\\n.*Page size: +2372.25 x");
}

static void
assert_pdf_text (UcSize size, const char *pattern)
{
  g_autoptr (UcDungeon) dungeon = uc_dungeon_new (size, UC_FLOOR);
  g_autofree char *path = save (dungeon, (UcPicture){ 0 });
  g_autofree char *text = run_tool (ARGUMENTS ("pdftotext", "-raw", path, "-"));

  assert_matches (text, pattern);
}

static void
test_rows_and_columns_are_numbered (void)
{
  assert_pdf_text ((UcSize){ 2, 2, 3 },
                   "Level 1\\s1 2 3\\s1\\s2[A-H\\s]+Level 2\\s1 2 3\\s1\\s2\\s\\D");
  assert_pdf_text ((UcSize){ 1, 7, 150 }, "Level 1\\s10 20 [0-9 ]+ 150\\s5\\s\\D");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/pdf/runs-over-pages", test_pdf_runs_over_pages);
  g_test_add_func ("/pdf/rows-and-columns-are-numbered", test_rows_and_columns_are_numbered);
  return g_test_run ();
}
