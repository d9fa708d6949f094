/* Books, pictures and files for other programs, from the window. */

#include "uc-driver.h"

#include <glib/gstdio.h>

#define THREE TWO_LEVELS TRAPPED CORRIDOR

static void
open_book (const char *keys, const char *title)
{
  press (keys);
  wait_for_window (title);
  wait_until (find_id ("export_button") != NULL &&
              gtk_widget_is_sensitive (find_id ("export_button")));
}

static void
select_all (void)
{
  click_text ("set #2", 1);
  wait_for_status ("Trapped!");
  press ("ctrl+a");
}

static void
assert_pdf (const char *path, const char *pattern)
{
  g_autofree char *text = run_tool (ARGUMENTS ("pdftotext", "-raw", path, "-"));

  assert_matches (text, pattern);
}

static void
test_book (Fixture *fixture)
{
  g_autofree char *stem = scratch_path ("week");
  g_autofree char *path = scratch_path ("week.pdf");

  select_all ();
  open_book ("F10 x b", "Export Book");
  wait_for_text ("3 selected");
  type_text ("Week 3");
  press ("alt+a Next ctrl+e");
  choose_file ("Save Book", stem);
  wait_until (shows ("^Exported “week.pdf”$"));
  assert_pdf (path, "(?s)^Week 3\\n3 puzzles\\n(?!.*Answers).*3 set #3");
}

static void
test_web_page_has_unsaved_work (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("page.html");
  g_autofree char *page = NULL;

  click (find_id ("canvas"), 1);
  wait_for_status ("Trapped!");
  open_book ("F10 x b", "Export Book");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (find_id ("format")), 1);
  g_assert_false (gtk_widget_is_sensitive (find_id ("print_button")));
  press ("Return");
  choose_file ("Save Book", path);
  wait_until (shows ("^Exported “page.html”$"));
  assert_matches (page = read_file (path), "S\\.#\\.E");
}

static void
test_nothing_to_print (Fixture *fixture)
{
  press ("ctrl+p");
  wait_until (shows ("needs at least one dungeon"));
  wait_for_window ("Print Book");
  press ("Escape");
  wait_for_window (NULL);
}

static void
test_too_large (Fixture *fixture)
{
  g_autofree char *text = g_strdup (CLI ("generate", "empty", "--size", "1x2x101")->out);

  add_dungeon (fixture, text, "Wide");
  click_text ("Wide", 1);
  wait_for_status ("Escaped in 101 minute(s).");
  press ("ctrl+p");
  wait_until (shows ("sides of at most 100"));
  g_assert_false (gtk_widget_is_sensitive (find_id ("print_button")));
  wait_for_window ("Print Book");
  press ("Escape");
  wait_for_window (NULL);
}

/* The preview has its own copy, and a window that closes while it loads leaves nothing behind. */
static void
test_two_things_at_once (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("late.pdf");

  select_all ();
  gtk_widget_activate_action (get_window (), "win.print", NULL);
  wait_for_window ("Print Book");
  press ("Escape");
  wait_for_window (NULL);

  open_book ("F10 x b", "Export Book");
  ON_ARCHIVE ("trash", "1", "3");
  press ("Return");
  choose_file ("Save Book", path);
  wait_until (shows ("^Exported “late.pdf”$"));
  assert_pdf (path, "3 puzzles");
}

static void
test_print (Fixture *fixture)
{
  /* With no Documents folder, GTK's Print to File proposes the current one. */
  g_autofree char *before = g_get_current_dir ();
  g_autofree char *path = scratch_path ("Printed.pdf");

  g_assert_no_errno (g_chdir (scratch_folder ()));
  open_book ("ctrl+p", "Print Book");
  type_text ("Printed");
  press ("Return");
  wait_for_window ("Print");
  click_text ("Print to File", 1);
  press ("alt+p");
  wait_until (g_file_test (path, G_FILE_TEST_EXISTS));
  wait_for_window (NULL);
  assert_pdf (path, "(?s)^Printed\\n.*Answers.*8 minutes");
  g_assert_no_errno (g_chdir (before));
}

/* A quick Escape still reaches the book's window while the dialog is on its way. */
static void
test_preview_outlives_the_book (Fixture *fixture)
{
  GtkWindow *book;

  open_book ("ctrl+p", "Print Book");
  book = GTK_WINDOW (gtk_widget_get_root (find_id ("print_button")));
  press ("Return");
  wait_for_window ("Print");
  gtk_window_destroy (book);
  click_text ("Print to File", 1);
  click_text ("Preview", 1);
  wait_until (find_text ("Print to File") == NULL);
}

static void
test_pictures_of_a_selection (Fixture *fixture)
{
  g_autofree char *folder = scratch_path ("sheets");
  g_autofree char *names = NULL;

  g_assert_no_errno (g_mkdir (folder, 0700));
  select_all ();
  press ("ctrl+shift+e");
  wait_for_window ("Export 3 Pictures");
  click_text ("Worksheet", 1);
  click_text ("Export…", 1);
  choose_file ("Save Pictures", folder);
  wait_until (shows ("^Exported"));
  names = run_tool (ARGUMENTS ("ls", folder));
  assert_matches (names, "^0*1 set #1 \\(worksheet\\).png\\n.*#2.*\\n.*#3.*\\n$");
}

/* FALSE, with the test skipped, where @reader is missing outside CI. */
static gboolean
export_for (const char *reader, const char *format, const char *path)
{
  g_autofree char *program = g_find_program_in_path (reader);

  press ("F10 x s");
  wait_for_window ("Export As");
  click_text (format, 1);
  click_text ("Export…", 1);
  choose_file ("Export", path);
  wait_until (shows ("^Exported"));
  if (program == NULL && g_getenv ("CI") == NULL)
    g_test_skip_printf ("%s is not installed", reader);
  return !g_test_failed ();
}

static void
test_tiled_reads_the_map (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("map.tmj");
  g_autofree char *copy = scratch_path ("copy.tmx");
  g_autofree char *text = NULL;

  if (!export_for ("tiled", "Tiled Map", path))
    return;
  g_free (run_tool (ARGUMENTS ("tiled", "--export-map", "tmx", path, copy)));
  /* It has counted the tiles in the picture. */
  assert_matches (text = read_file (copy), "(?s)tilecount=\"7\".*"
                                           "\"Level 1\".*\\n6,2,2,1,\\n1,1,3,1,\\n1,3,3,3\\n.*"
                                           "\"Level 2\".*\\n1,1,1,1,\\n7,1,4,1,\\n2,4,4,4\\n");
}

static void
test_goxel_reads_the_model (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("model.vox");
  g_autofree char *copy = scratch_path ("copy.txt");
  g_autofree char *text = NULL;
  g_auto (GStrv) rocks = NULL;

  if (!export_for ("goxel", "MagicaVoxel Model", path))
    return;
  g_free (run_tool (ARGUMENTS ("goxel", path, "--export", copy)));
  /* Goxel centres the model. S is in the north-west of the lower level, and E above and south. */
  assert_matches (text = read_file (copy), "(?m)^-2 1 -1 2ec27e$");
  assert_matches (text, "(?m)^-2 0 0 e66100$");
  assert_matches (text, "(?m)^-1 1 -1 1c71d8$");
  rocks = g_strsplit (text, "9a96a0", -1);
  g_assert_cmpuint (g_strv_length (rocks) - 1, ==, 11);
}

int
main (int argc, char **argv)
{
  driver_init_tests (&argc, &argv);
  add_window_test ("/publishing/book", THREE, test_book);
  add_window_test ("/publishing/web-page-has-unsaved-work", CORRIDOR,
                   test_web_page_has_unsaved_work);
  add_window_test ("/publishing/nothing-to-print", NULL, test_nothing_to_print);
  add_window_test ("/publishing/too-large", CORRIDOR, test_too_large);
  add_window_test ("/publishing/two-things-at-once", THREE, test_two_things_at_once);
  add_window_test ("/publishing/print", TWO_LEVELS, test_print);
  add_window_test ("/publishing/preview-outlives-the-book", TWO_LEVELS,
                   test_preview_outlives_the_book);
  add_window_test ("/publishing/pictures-of-a-selection", THREE, test_pictures_of_a_selection);
  add_window_test ("/publishing/tiled-reads-the-map", TWO_LEVELS, test_tiled_reads_the_map);
  add_window_test ("/publishing/goxel-reads-the-model", TWO_LEVELS, test_goxel_reads_the_model);
  return g_test_run ();
}
