/* Books, pictures and files for other programs, from the window. */

#include "uc-driver.h"

#include <glib/gstdio.h>

#define THREE TWO_LEVELS TRAPPED CORRIDOR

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
  open_export ("F10 x", "Print");
  wait_for_text ("3 selected");
  press ("alt+t");
  type_text ("Week 3");
  press ("alt+a Next ctrl+e");
  choose_file ("Export to a File", stem);
  wait_until (shows ("^Exported “week.pdf”$"));
  assert_pdf (path, "(?s)^Week 3\\n3 puzzles\\n(?!.*Answers).*3 set #3");

  open_export ("F10 x", "Phone or Browser");
  wait_until (find_id ("web_picture") != NULL);
  g_assert_false (gtk_check_button_get_active (GTK_CHECK_BUTTON (find_id ("answers"))));
  press ("alt+a Escape");
}

static void
test_web_page_has_unsaved_work (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("page.html");
  g_autofree char *page = NULL;

  click (find_id ("canvas"), 1);
  wait_for_status ("Trapped!");
  open_export ("F10 x", "Phone or Browser");
  wait_until (find_id ("web_picture") != NULL);
  g_assert_null (find_id ("print_button"));
  press ("ctrl+e");
  choose_file ("Export to a File", path);
  wait_until (shows ("^Exported “page.html”$"));
  assert_matches (page = read_file (path), "S\\.#\\.E");
}

static void
test_nothing_to_print (Fixture *fixture)
{
  press ("ctrl+p");
  wait_until (shows ("no dungeons here"));
  wait_for_window ("Export");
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
  wait_for_window ("Export");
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
  wait_for_window ("Export");
  press ("Escape");
  wait_for_window (NULL);

  open_export ("F10 x", NULL);
  ON_ARCHIVE ("trash", "1", "3");
  press ("Return");
  choose_file ("Export to a File", path);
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
  open_export ("ctrl+p", NULL);
  press ("alt+t");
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

static void
test_print_no_pages (Fixture *fixture)
{
  g_autofree char *before = g_get_current_dir ();

  g_assert_no_errno (g_chdir (scratch_folder ()));
  open_export ("ctrl+p", NULL);
  press ("Return");
  wait_for_window ("Print");
  click_text ("Print to File", 1);
  press ("alt+e alt+p");
  wait_until (shows ("^Choose some of the pages from 1 to [0-9]"));
  press ("Escape");
  wait_for_window ("Export");
  press ("Escape");
  wait_for_window (NULL);
  g_assert_no_errno (g_chdir (before));
}

/* A quick Escape still reaches the book's window while the dialog is on its way. */
static void
test_preview_outlives_the_book (Fixture *fixture)
{
  GtkWindow *book;

  open_export ("ctrl+p", NULL);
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
  open_export ("ctrl+shift+e", "Include the answer");
  click_text ("Export…", 1);
  choose_file ("Export into a Folder", folder);
  wait_until (shows ("^Exported"));
  names = run_tool (ARGUMENTS ("ls", folder));
  assert_matches (names, "^0*1 set #1 \\(worksheet\\).png\\n.*#2.*\\n.*#3.*\\n$");
}

/* FALSE, with the test skipped, where @reader is missing outside CI. */
static gboolean
export_for (const char *reader, const char *format, const char *path)
{
  g_autofree char *program = g_find_program_in_path (reader);

  open_export ("ctrl+e", "Other Programs");
  click_text (format, 1);
  click_text ("Export…", 1);
  choose_file ("Export to a File", path);
  wait_until (shows ("^Exported"));
  if (program == NULL && g_getenv ("CI") == NULL)
    g_test_skip_printf ("%s is not installed", reader);
  return !g_test_failed ();
}

static void
import_map (const char *path, const char *response)
{
  wait_for_window (NULL);
  press ("ctrl+o");
  choose_file ("Import Files", path);
  click_text (response, 1);
}

static void
test_tiled_reads_the_map (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("map.tmj");
  g_autofree char *copy = scratch_path ("copy.tmx");
  g_autofree char *text = NULL;
  g_autoptr (GString) changed = NULL;

  if (!export_for ("tiled", "Tiled Map", path))
    return;
  g_free (run_tool (ARGUMENTS ("tiled", "--export-map", "tmx", path, copy)));
  /* It has counted the tiles in the picture. */
  assert_matches (text = read_file (copy), "(?s)tilecount=\"7\".*"
                                           "\"Level 1\".*\\n6,2,2,1,\\n1,1,3,1,\\n1,3,3,3\\n.*"
                                           "\"Level 2\".*\\n1,1,1,1,\\n7,1,4,1,\\n2,4,4,4\\n");

  /* A rock becomes floor, and Tiled saves the map again. */
  changed = g_string_new (text);
  g_string_replace (changed, "1,1,1,1,\n7,", "2,1,1,1,\n7,", 1);
  g_string_replace (changed, "6,2,2,1,\n1,", "6,2,2,1,\n2,", 1);
  g_free (write_scratch ("copy.tmx", changed->str));
  g_free (run_tool (ARGUMENTS ("tiled", "--export-map", "json", copy, path)));
  import_map (path, "New Version");
  wait_for_status ("Escaped in 2 minute(s).");
  wait_until (shows ("^Made a new version"));
  wait_until_settled ();
  assert_matches (ON_ARCHIVE ("history", "1")->out,
                  "^1\t.*set #1.* 8 minute.*\n2\t.*set #1.* 2 minute.*\n$");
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

/* Goxel crops a model to its voxels, and numbers the colours anew. */
static void
test_goxel_keeps_the_extent (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("model.vox");
  g_autofree char *copy = scratch_path ("copy.vox");

  if (!export_for ("goxel", "MagicaVoxel Model", path))
    return;
  g_free (run_tool (ARGUMENTS ("goxel", path, "--export", copy)));
  import_map (copy, "New Dungeon");
  wait_until (shows ("^Imported 1 dungeon, flagged 1 duplicate$"));
}

static void
test_unsaved_work_becomes_a_version (Fixture *fixture)
{
  g_autofree char *path = write_scratch ("map.json", "{\"cells\": [[\"SE\"], [\"..\"]]}");

  press ("Right numbersign");
  wait_for_status ("Trapped!");
  import_map (path, "New Version");
  wait_for_dungeon ("2 1 2\nSE\n\n..\n\n");
  wait_until_settled ();
  assert_matches (ON_ARCHIVE ("history", "1")->out,
                  "^1.* 4 minute.*\n2.*Trapped!\n3.* 1 minute.*\n$");
  press ("ctrl+z");
  wait_for_status ("Trapped!");
}

static void
test_asks_before_replacing (Fixture *fixture)
{
  g_autofree char *input = scratch_path ("w.in");
  g_autofree char *wrong = scratch_path ("w.vox");
  g_autofree char *answers = write_scratch ("w.ans", "mine");
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  open_export ("ctrl+e", "Input and Answers");
  press ("Return");
  choose_file ("Export to a File", wrong);
  wait_until (shows ("“w.vox” would not hold"));
  click_text ("Close", 1);
  for (int i = 0; i < 2; i++) {
    wait_for_window ("Export");
    g_free (before);
    g_assert_cmpstr (before = read_file (answers), ==, "mine");
    press ("ctrl+e");
    choose_file ("Export to a File", input);
    wait_until (shows ("writes “w.ans”"));
    press (i == 0 ? "Escape" : "alt+r");
  }
  wait_until (shows ("^Exported 1 dungeon"));
  g_assert_cmpstr (after = read_file (answers), ==, "Escaped in 4 minute(s).\n");
}

static void
test_standard_set_needs_no_dungeon (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("tests.zip");

  wait_until (shows ("^Welcome"));
  open_export ("ctrl+e", "Test Set in a Zip");
  wait_for_text ("1.out");
  click (find_id ("prefix"), 1);
  type_text ("d1");
  wait_until (shows ("QDUOJ.*Hydro"));
  press ("Return");
  choose_file ("Export to a File", path);
  wait_until (shows ("^Exported 20 tests"));
  assert_matches (CLI ("validate", path)->out, "valid, 20 tests");
}

static void
test_worksheets_and_key (Fixture *fixture)
{
  const char *const parts[][2] = { { "Worksheets", "(?s)^1 set #1\n(?!.*Answers)" },
                                   { "An answer key", "^Answers\n1 set #1 4 minutes" } };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++) {
    g_autofree char *name = g_strconcat (parts[i][0], ".pdf", NULL);
    g_autofree char *path = scratch_path (name);

    open_export ("ctrl+p", parts[i][0]);
    press ("ctrl+e");
    choose_file ("Export to a File", path);
    wait_until (g_file_test (path, G_FILE_TEST_EXISTS));
    assert_pdf (path, parts[i][1]);
  }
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
  add_window_test ("/publishing/print-no-pages", TWO_LEVELS, test_print_no_pages);
  add_window_test ("/publishing/preview-outlives-the-book", TWO_LEVELS,
                   test_preview_outlives_the_book);
  add_window_test ("/publishing/pictures-of-a-selection", THREE, test_pictures_of_a_selection);
  add_window_test ("/publishing/tiled-reads-the-map", TWO_LEVELS, test_tiled_reads_the_map);
  add_window_test ("/publishing/goxel-reads-the-model", TWO_LEVELS, test_goxel_reads_the_model);
  add_window_test ("/publishing/goxel-keeps-the-extent",
                   "3 3 4\n....\n....\n....\n....\n.SE.\n....\n....\n....\n....\n",
                   test_goxel_keeps_the_extent);
  add_window_test ("/publishing/unsaved-work-becomes-a-version", CORRIDOR,
                   test_unsaved_work_becomes_a_version);
  add_window_test ("/publishing/asks-before-replacing", CORRIDOR, test_asks_before_replacing);
  add_window_test ("/publishing/standard-set-needs-no-dungeon", NULL,
                   test_standard_set_needs_no_dungeon);
  add_window_test ("/publishing/worksheets-and-key", CORRIDOR, test_worksheets_and_key);
  return g_test_run ();
}
