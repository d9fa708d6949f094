#include "uc-class.h"
#include "uc-driver.h"

static void
judge_folder (const char *name)
{
  g_autofree char *class = scratch_path (name);

  press ("ctrl+j");
  wait_for_window ("Judge Programs");
  press ("ctrl+shift+o");
  choose_file ("Choose a Folder of Programs", class);
  wait_for_window ("Judge Programs");
  if (has_sandbox ())
    return;
  click_text ("Run Without the Sandbox…", 1);
  click_text ("Run", 1);
  wait_for_window ("Judge Programs");
}

static void
test_counterexample (Fixture *fixture)
{
  g_autofree char *csv = scratch_path ("results.csv");
  g_autofree char *table = NULL;

  g_free (write_solver ("ann/dungeon.c", "NONE"));
  g_free (write_solver ("<b>bo/dungeon.c", "SAYS_ONE_MINUTE"));
  g_free (write_program ("notes.txt", ""));
  judge_folder ("class");
  wait_until (shows ("^1 of 2 accepted$"));
  wait_for_text ("1 File Skipped");
  click_text ("<b>bo/dungeon.c", 1);
  wait_for_text ("Smallest input: 1 × 1 × 2");
  g_assert_true (shows ("^Escaped in 1 minute\\.$"));
  g_assert_true (shows ("a judge wants the exact text"));

  press ("ctrl+e");
  choose_file ("Export to a File", csv);
  wait_for_text ("Exported the table");
  table = read_file (csv);
  assert_matches (table, "\nann/dungeon.c,AC,20,20,");

  click_text ("Add to Collection…", 1);
  wait_for_window ("Add as a New Test");
  type_text ("Week 3");
  press ("Return");
  wait_for_rows (fixture->path, "SELECT name FROM collections; SELECT name FROM tests",
                 "Week 3\n<b>bo/dungeon.c");
  wait_for_window ("Judge Programs");

  click_text ("Open in Editor", 1);
  wait_for_window (NULL);
  wait_until (shows ("^Escaped in 1 minute\\(s\\)\\.$") &&
              uc_editor_get_document (get_editor ()) != NULL);
  g_assert_cmpint (uc_size_count_cells (uc_dungeon_get_size (
                     uc_document_get_content (uc_editor_get_document (get_editor ()))->dungeon)),
                   ==, 2);

  g_free (write_solver ("<b>bo/dungeon.c", "NONE"));
  press ("ctrl+j");
  wait_for_window ("Judge Programs");
  press ("F5");
  wait_until (shows ("^2 of 2 accepted$"));
  press ("ctrl+w");
}

static void
test_reasons (Fixture *fixture)
{
  g_free (write_solver ("a.c", "READS_HARMLESSLY"));
  g_free (write_solver ("b.c", "CLEARS_PART"));
  g_free (
    write_program ("\xd5\xc5.c", "/* \xb9\xe3\xcb\xd1 */\nint main (void) { return missing; }"));
  judge_folder ("class");
  wait_until (shows ("^1 of 3 accepted$"));
  click_text ("a.c", 1);
  wait_until (shows ("did no harm") && shows ("^Source, line [0-9]+$") && shows ("tally.cells"));
  click_text ("b.c", 1);
  wait_for_text ("Smallest input: 2 dungeons in a row");

  click_text ("\\D5\\C5.c", 1);
  wait_until (shows ("^Source, line 2 · choose its encoding"));
  press ("alt+l");
  click_text ("Simplified Chinese (GBK)", 1);
  press ("Escape");
  wait_until (shows ("^张.c$") && shows ("/\\* 广搜 \\*/"));

  press ("alt+n");
  wait_until (shows ("^0 of 3 accepted$") && shows ("Contest rules"));
  click_text ("a.c", 1);
  wait_until (shows ("must read from the file “dungeon.in”"));
  press ("ctrl+w");
}

static void
add_as_test (const char *collection)
{
  click_text ("Add to Collection…", 1);
  wait_for_window ("Add as a New Test");
  type_text (collection);
  press ("Return");
  wait_for_window ("Judge Programs");
}

static void
test_own_tests (Fixture *fixture)
{
  g_autofree char *tests = write_scratch ("east.in", "1 1 2\nSE\n\n0 0 0\n");

  g_assert_cmpint (
    CLI ("import", "--archive", fixture->path, "--collection", "Week 3", tests)->status, ==, 0);
  wait_for_text ("east.in #1");
  click_text ("All Dungeons", 1);
  click_text ("Week 3", 1);
  g_free (write_solver ("west.c", "NEVER_GOES_WEST"));
  judge_folder ("class");
  wait_until (shows ("^1 of 1 accepted$") && shows ("^Accepted, With a Mistake$"));
  add_as_test ("Week 3");
  wait_until (shows ("^0 of 1 accepted$") && shows ("^1/2$"));
  press ("ctrl+w");
}

/* The main window is closed while a program still runs. */
static void
test_stop (Fixture *fixture)
{
  g_free (write_solver ("slow/1.c", "SLEEPS"));
  judge_folder ("class/slow");
  wait_until (shows ("^Judged 0 of 1"));
  press ("Escape");
  wait_until (shows ("^0 of 1 accepted(, 1 not judged)?$"));
  press ("shift+F5");
  wait_until (shows ("^Judged 0 of 1"));
  gtk_window_present (GTK_WINDOW (get_window ()));
  wait_for_window (NULL);
  close_window ();
  g_assert_cmpuint (g_list_model_get_n_items (gtk_window_get_toplevels ()), ==, 0);
  open_window (fixture->path);
}

int
main (int argc, char **argv)
{
  driver_init_tests (&argc, &argv);
  add_window_test ("/judge/counterexample", NULL, test_counterexample);
  add_window_test ("/judge/reasons", NULL, test_reasons);
  add_window_test ("/judge/own-tests", NULL, test_own_tests);
  add_window_test ("/judge/stop", NULL, test_stop);
  return g_test_run ();
}
