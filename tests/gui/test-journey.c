#include "uc-driver.h"
#include "uc-theme.h"

#include "uc-screen.h"
#include <signal.h>

#define SAVED \
  "SELECT name, minutes FROM dungeons LEFT JOIN solutions USING (grid_id) WHERE trashed IS NULL " \
  "ORDER BY id"

static void
wait_for_pixel (UcCell cell, UcColor color)
{
  wait_until (read_pixel (locate_cell (cell)) == color);
}

static void
test_whole_job (Fixture *fixture)
{
  const UcPalette *palette = uc_theme_get_palette ();
  g_autofree char *input = write_scratch ("week3.in", TRAPPED TWO_LEVELS "0 0 0\n");
  g_autofree char *output = scratch_path ("exported.in");
  g_autofree char *exported = NULL;

  wait_until (shows ("Welcome"));
  click_text ("Main Menu (F10)", 1);
  click_text ("Import…", 1);
  choose_file ("Import Files", input);
  wait_for_status ("Trapped!");

  click_text ("week3.in #2", 1);
  wait_for_status ("Escaped in 8 minute(s).");
  wait_for_pixel ((UcCell){ 0, 0, 1 }, palette->route);
  wait_for_pixel ((UcCell){ 0, 0, 3 }, palette->rock);
  click_text ("Answers", 1);
  wait_for_pixel ((UcCell){ 0, 0, 1 }, palette->floor);
  click_text ("Answers", 1);
  click_text ("Level 2", 1);
  wait_for_pixel ((UcCell){ 1, 0, 1 }, palette->rock);
  wait_for_pixel ((UcCell){ 1, 2, 0 }, palette->route);

  drag_between (locate_cell ((UcCell){ 1, 2, 0 }), locate_cell ((UcCell){ 1, 2, 1 }), 1);
  wait_for_status ("Trapped!");
  wait_for_pixel ((UcCell){ 1, 2, 0 }, palette->rock);
  drag_between (locate_cell ((UcCell){ 1, 0, 0 }), locate_cell ((UcCell){ 1, 0, 0 }), 3);
  wait_for_status ("Escaped in 2 minute(s).");
  press ("F2");
  type_text ("Shortcut\n");
  press ("ctrl+s ctrl+w");
  wait_until_closed ();
  assert_rows (fixture->path, SAVED "; SELECT count(*) FROM drafts",
               "week3.in #1|NULL\nShortcut|2\n0");

  open_window (fixture->path);
  wait_for_status ("Escaped in 2 minute(s).");
  wait_until (find_text ("2 min") != NULL);
  open_export ("ctrl+e", NULL);
  press ("Return");
  choose_file ("Export to a File", output);
  wait_until (shows ("Exported 1 dungeon"));
  exported = read_file (output);
  g_assert_cmpstr (exported, ==, "2 3 4\nS..#\n##.#\n#...\n\n.###\nE#.#\n##..\n\n0 0 0\n");
}

static void
test_samples (Fixture *fixture)
{
  click_text ("Add Samples", 1);
  wait_for_status ("Escaped in 46 minute(s).");
  assert_rows (fixture->path, "SELECT count(*), count(minutes) FROM solutions", "21|19");
  assert_matches (ON_ARCHIVE ("list", "--collection", "Puzzles", "--sort", "difficulty")->out,
                  "(?s)^7\t.*\n8\t.*\n9\t.*\n10\t.*\n11\t.*\n12\t.*\n13\t.*\n14\t.*\n15\t.*\n16\t.*"
                  "\n17\t.*\n18\t");
}

static void
test_first_lesson (Fixture *fixture)
{
  click_text ("Watch a Search", 1);
  wait_until (find_id ("scale") != NULL);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (get_window ())), ==, "The Long Way Round");
}

static void
test_first_tests (Fixture *fixture)
{
  click_text ("Standard Test Set…", 1);
  wait_for_window ("Standard Test Set");
  click_text ("Add", 1);
  wait_until (shows ("^Generated 20 tests"));
}

static void
test_drafts (Fixture *fixture)
{
  press ("Right numbersign ctrl+w");
  wait_until_closed ();
  assert_rows (fixture->path, SAVED, "set #1|4");

  open_window (fixture->path);
  wait_for_status ("Trapped!");
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (get_window ())), ==, "• set #1");
  click_text ("Main Menu (F10)", 1);
  click_text ("Revert", 1);
  wait_for_status ("Escaped in 4 minute(s).");
  click_text ("Undo", 1);
  wait_for_status ("Trapped!");
  press ("ctrl+shift+s");
  wait_for_rows (fixture->path, SAVED, "set #1|4\nset #1 (copy)|NULL");
}

static gboolean
has_window (const char *pattern)
{
  g_autoptr (GSubprocess) focus =
    g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL,
                      "xdotool", "getactivewindow", "getwindowname", NULL);
  g_autofree char *title = NULL;

  return g_subprocess_communicate_utf8 (focus, NULL, NULL, &title, NULL, NULL) &&
         g_regex_match_simple (pattern, title, 0, 0);
}

/* The program itself: a kill, a restart, and a second launch that hands over its file. */
static void
test_killed_window (void)
{
  g_autofree char *archive = scratch_path ("killed.undercroft");
  g_autofree char *first = write_scratch ("first.in", CORRIDOR);
  g_autofree char *second = write_scratch ("second.in", TRAPPED);
  g_autofree char *state =
    g_build_filename (g_get_user_state_dir (), "undercroft", "state.ini", NULL);
  g_autoptr (GSubprocess) killed =
    g_subprocess_new (0, NULL, TEST_GUI, "--archive", archive, first, NULL);
  g_autoptr (GSubprocess) restarted = NULL;
  g_autoptr (GSubprocess) guest = NULL;

  wait_until (has_window ("^first.in #1"));
  press ("Right numbersign");
  wait_for_rows (archive, "SELECT count(*) FROM drafts", "1");
  wait_until (g_file_test (state, G_FILE_TEST_EXISTS));
  g_subprocess_force_exit (killed);
  g_subprocess_wait (killed, NULL, NULL);
  wait_until (!has_window ("first.in"));

  restarted = g_subprocess_new (0, NULL, TEST_GUI, archive, NULL);
  wait_until (has_window ("^• first.in #1"));
  guest = g_subprocess_new (0, NULL, TEST_GUI, archive, second, NULL);
  g_assert_true (g_subprocess_wait_check (guest, NULL, NULL));
  wait_until (has_window ("^second.in #1"));
  press ("ctrl+q");
  g_assert_true (g_subprocess_wait_check (restarted, NULL, NULL));
  assert_rows (archive, "SELECT minutes FROM drafts JOIN solutions USING (grid_id)", "NULL");
}

static void
reset_hangup (gpointer data)
{
  signal (SIGHUP, SIG_DFL);
}

/* The signal comes before the draft is due. The file's name looks like a URI, and is none. */
static void
test_hangup (void)
{
  g_autofree char *archive = scratch_path ("hangup.undercroft");
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GSubprocess) program = NULL;

  g_free (write_scratch ("week3:a.in", CORRIDOR));
  g_subprocess_launcher_set_cwd (launcher, scratch_folder ());
  g_subprocess_launcher_set_child_setup (launcher, reset_hangup, NULL, NULL);
  program = g_subprocess_launcher_spawn (launcher, NULL, TEST_GUI, "--archive", archive,
                                         "week3:a.in", NULL);
  wait_until (has_window ("^week3:a.in #1"));
  press ("Right numbersign");
  wait_until (has_window ("^• week3:a.in #1"));
  g_subprocess_send_signal (program, SIGHUP);
  g_assert_true (g_subprocess_wait_check (program, NULL, NULL));
  assert_rows (archive, "SELECT count(*) FROM drafts", "1");
}

int
main (int argc, char **argv)
{
  driver_init_tests (&argc, &argv);
  /* First, while only the program that it starts has written the state file. */
  g_test_add_func ("/journey/killed-window", test_killed_window);
  g_test_add_func ("/journey/hangup", test_hangup);
  add_window_test ("/journey/whole-job", NULL, test_whole_job);
  add_window_test ("/journey/samples", NULL, test_samples);
  add_window_test ("/journey/drafts", CORRIDOR, test_drafts);
  add_window_test ("/journey/first-lesson", NULL, test_first_lesson);
  add_window_test ("/journey/first-tests", NULL, test_first_tests);
  return g_test_run ();
}
