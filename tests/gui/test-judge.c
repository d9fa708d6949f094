#include "uc-class.h"
#include "uc-driver.h"

#include <glib/gstdio.h>

static void
judge_folder (const char *name)
{
  g_autofree char *class = scratch_path (name);

  press ("ctrl+j");
  wait_for_window ("Judge Programs");
  press ("ctrl+shift+o");
  choose_file ("Choose a Folder of Programs", class);
  if (!has_sandbox ())
    click_text ("Run Without the Sandbox", 1);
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
  click_text ("<b>bo", 1);
  wait_for_text ("Smallest input: 1 × 1 × 2");
  g_assert_true (shows ("^Escaped in 1 minute\\.$"));
  g_assert_true (shows ("a judge wants the exact text"));

  press ("ctrl+e");
  choose_file ("Export to a File", csv);
  wait_for_text ("Exported “results.csv”");
  table = read_file (csv);
  assert_matches (table, "^\uFEFFstudent,verdict,score,.*\n<b>bo,WA,.*\nann,AC,100,");

  click_text ("Add as Test…", 1);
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
  click_text ("a", 1);
  wait_until (shows ("did no harm") && shows ("^Source, line [0-9]+$") && shows ("tally.cells"));
  click_text ("b", 1);
  wait_for_text ("Smallest input: 2 dungeons in a row");

  click_text ("\\D5\\C5", 1);
  wait_until (shows ("^Source, line 2 · choose its encoding"));
  press ("alt+l");
  click_text ("Simplified Chinese (GBK)", 1);
  press ("Escape");
  click_text ("张", 1);
  wait_until (shows ("/\\* 广搜 \\*/"));

  press ("alt+n");
  wait_until (shows ("^0 of 3 accepted$") && shows ("Contest rules"));
  click_text ("a", 1);
  wait_until (shows ("must read from the file “dungeon.in”"));
  press ("ctrl+w");
}

static void
add_as_test (const char *collection)
{
  click_text ("Add as Test…", 1);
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
  wait_until (shows ("^0 of 1 accepted$") && shows ("^1 of 2 tests passed$"));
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
  wait_until (shows ("^0 of 1 accepted, 1 not judged$"));
  click_text ("Go On", 1);
  wait_until (shows ("^Judged 0 of 1"));
  gtk_window_present (GTK_WINDOW (get_window ()));
  wait_for_window (NULL);
  close_window ();
  g_assert_cmpuint (g_list_model_get_n_items (gtk_window_get_toplevels ()), ==, 0);
  assert_matches (ON_ARCHIVE ("grades")->out, "^slow\t.*0 of 1 accepted\n$");
  open_window (fixture->path);
}

/* The sample's classes are no longer on the disk. */
static void
open_sample_week (Fixture *fixture)
{
  g_autofree char *sample = data_path ("format-3.undercroft");

  g_assert_cmpint (ON_ARCHIVE ("import", sample)->status, ==, 0);
  press ("ctrl+j");
  wait_for_window ("Judge Programs");
  click_text ("Week 2", 1);
  wait_for_text ("Smallest input: 2 dungeons in a row");
}

#define COMMENT_OF(name) \
  "SELECT comment FROM students WHERE assignment_id = 2 AND name = '" name "'"

static void
test_kept (Fixture *fixture)
{
  g_autofree char *pdf = scratch_path ("notes.pdf");
  g_autofree char *text = NULL;

  open_sample_week (fixture);
  g_assert_true (shows ("^Week 1$") && shows ("^−[0-9]+$") && shows ("^Nothing Handed In$"));
  click_text ("old.c", 1);
  click_text ("Count This One", 1);
  wait_for_rows (fixture->path,
                 "SELECT verdict FROM students WHERE assignment_id = 2 AND name = 'bo'", "WA");
  click_text ("di", 1);
  press ("alt+m");
  type_text ("Where is it?");
  press ("ctrl+p");
  choose_file ("Export to a File", pdf);
  wait_for_text ("Exported “notes.pdf”");
  text = run_tool (ARGUMENTS ("pdftotext", "-raw", pdf, "-"));
  assert_matches (text, "\ndi\nNothing Handed In\n.*\nFrom your coach\nWhere is it\\?\n");

  for (int round = 0; round < 2; round++) {
    gtk_window_present (GTK_WINDOW (gtk_widget_get_root (find_id ("causes"))));
    wait_for_window ("Judge Programs");
    click_text ("1 did not clear between dungeons", 1);
    wait_for_window (NULL);
    wait_until_settled ();
    wait_until (shows ("^Did not clear between dungeons #2$") && shows ("^By Cell$"));
  }
  assert_rows (fixture->path, "SELECT count(*) FROM dungeons WHERE name LIKE 'Did not%'", "2");

  press ("ctrl+j");
  wait_for_window ("Judge Programs");
  press ("F2");
  wait_for_window ("Rename the Assignment");
  type_text ("<i>Two\n");
  wait_until (shows ("^<i>Two$"));
  wait_for_window ("Judge Programs");
  press ("alt+Left");
  wait_for_text ("Judge a Class’s Programs");
  press ("Delete");
  wait_for_text ("Deleted “<i>Two”");
  assert_rows (fixture->path, "SELECT name FROM assignments", "Week 1");
  press ("ctrl+z");
  wait_for_rows (fixture->path, COMMENT_OF ("di"), "Where is it?");
  assert_sound (fixture);
  press ("ctrl+w");
}

/* Other rules cost the results, and Undo brings them back with what was typed meanwhile. */
static void
test_undo (Fixture *fixture)
{
  if (!require_sandbox ())
    return;
  open_sample_week (fixture);
  click_text ("bo", 1);
  press ("alt+n");
  wait_for_text ("Replaced earlier results");
  press ("alt+m");
  type_text ("Meanwhile");
  click_text ("bo", 1);
  press ("ctrl+z");
  wait_until (!shows ("Contest rules"));
  press ("ctrl+w");
  wait_for_window (NULL);
  assert_matches (ON_ARCHIVE ("grades", "Week 2", "--csv")->out, "\nbo,AC,100,.*,Meanwhile\n");
}

static void
test_next_week (Fixture *fixture)
{
  g_autofree char *zip = scratch_path ("Week 3.zip");

  if (!require_sandbox ())
    return;
  g_free (write_solver ("ann/other-name.c", "NONE"));
  g_free (write_program ("cy/a.exe", ""));
  g_free (run_tool (ARGUMENTS ("zip", "-qr", zip, "class")));
  open_sample_week (fixture);
  press ("ctrl+o");
  choose_file ("Choose Programs", zip);
  wait_for_window ("Is This a New Assignment?");
  press ("Return");
  wait_until (shows ("^1 of 2 accepted, 1 not judged$"));
  g_assert_true (shows ("^Week 3$") && shows ("^Week 2$") && shows ("^\\+[0-9]+$") &&
                 shows ("^Only an .exe$"));
  press ("ctrl+w");
}

static void
test_next_problem (Fixture *fixture)
{
  g_autofree char *before = NULL;

  if (!require_sandbox ())
    return;
  open_sample_week (fixture);
  before = g_strdup (ON_ARCHIVE ("grades", "Week 2")->out);
  click_text ("Standard Set", 1);
  click_text ("Flat", 1);
  wait_for_window ("Is This a New Assignment?");
  press ("Return");
  wait_for_text ("Judge a Class’s Programs");
  g_assert_true (shows ("^ybt1254") && shows ("^Flat$"));
  g_assert_cmpstr (ON_ARCHIVE ("grades", "Week 2")->out, ==, before);
  wait_for_window ("Judge Programs");
  press ("ctrl+w");
}

/* A comment is typed while the file is away, and another program writes one meanwhile. */
static void
test_file_away (Fixture *fixture)
{
  g_autofree char *moved = scratch_path ("moved");

  open_sample_week (fixture);
  click_text ("bo", 1);
  g_assert_no_errno (g_rename (fixture->path, moved));
  press ("alt+m");
  type_text ("Not lost");
  wait_until (shows ("^The latest results and comments are not in the archive"));
  press ("ctrl+w");
  wait_for_window ("Close and Lose the Changes?");
  press ("Escape");
  wait_for_window ("Judge Programs");

  query (moved, "UPDATE students SET comment = 'Theirs' WHERE name = 'cy'");
  g_assert_no_errno (g_rename (moved, fixture->path));
  wait_for_rows (fixture->path, COMMENT_OF ("bo") ";" COMMENT_OF ("cy"), "Not lost\nTheirs");
  wait_until (!shows ("not in the archive"));
  press ("ctrl+w");
}

static void
test_closing_waits (Fixture *fixture)
{
  GSubprocess *holder;

  open_sample_week (fixture);
  click_text ("bo", 1);
  holder = hold_transaction (fixture->path, "BEGIN IMMEDIATE");
  press ("alt+m");
  type_text ("Last words");
  gtk_window_close (GTK_WINDOW (get_window ()));
  end_transaction (holder);
  wait_until_closed ();
  assert_rows (fixture->path, COMMENT_OF ("bo"), "Last words");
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
  add_window_test ("/judge/kept", NULL, test_kept);
  add_window_test ("/judge/undo", NULL, test_undo);
  add_window_test ("/judge/next-week", NULL, test_next_week);
  add_window_test ("/judge/next-problem", NULL, test_next_problem);
  add_window_test ("/judge/file-away", NULL, test_file_away);
  add_window_test ("/judge/closing-waits", NULL, test_closing_waits);
  return g_test_run ();
}
