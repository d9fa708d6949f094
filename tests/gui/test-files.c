/* The window while its archive is moved, replaced, deleted or damaged. */

#include "uc-driver.h"
#include "uc-window.h"

#include <glib/gstdio.h>

#define SAVED "SELECT name, minutes FROM dungeons JOIN solutions USING (grid_id) ORDER BY id"
#define BLOCKED "1 1 5\nS#..E\n\n"

static gboolean inhibits_logout;

/* These take the place of GTK's, since the test's desktop has no session to log out of. */
guint
gtk_application_inhibit (GtkApplication *application, GtkWindow *window,
                         GtkApplicationInhibitFlags flags, const char *reason)
{
  inhibits_logout = flags == GTK_APPLICATION_INHIBIT_LOGOUT;
  return 1;
}

void
gtk_application_uninhibit (GtkApplication *application, guint cookie)
{
  inhibits_logout = FALSE;
}

static void
test_follow_a_move (Fixture *fixture)
{
  g_autofree char *moved = scratch_path ("<b>&term1.undercroft");

  g_assert_no_errno (g_rename (fixture->path, moved));
  wait_until (shows ("^The archive was moved to “<b>&term1.undercroft”"));
  press ("Right numbersign ctrl+s");
  g_assert_true (inhibits_logout);
  g_assert_cmpint (run_cli (TWO_LEVELS, ARGUMENTS ("import", "--archive", fixture->path))->status,
                   ==, 0);
  wait_until (shows ("another file has its old name") && find_text ("Open the New One") != NULL);

  click_text ("Follow It", 1);
  wait_for_rows (moved, SAVED, "set #1|NULL");
  wait_until (!shows ("was moved") && !inhibits_logout);
  assert_rows (fixture->path, SAVED, "Imported #1|8");
  close_window ();
  g_assert_no_errno (g_rename (moved, fixture->path));
}

static void
test_take_work_to_the_new_one (Fixture *fixture)
{
  g_autofree char *other = make_archive ("other.undercroft", TWO_LEVELS);
  g_autofree char *own = scratch_path ("own.undercroft");

  copy_file (fixture->path, own);
  copy_file (other, fixture->path);
  press ("Right numbersign ctrl+s");
  wait_until (shows ("was replaced by another archive"));
  assert_rows (fixture->path, SAVED, "other #1|8");

  click_text ("Open the New One", 1);
  wait_for_rows (fixture->path, SAVED, "other #1|8\nset #1|NULL");
  wait_until (find_text ("other #1") != NULL && !shows ("not saved"));
  wait_for_dungeon (BLOCKED);
  close_window ();
  copy_file (own, fixture->path);
}

static void
test_put_back (Fixture *fixture)
{
  g_assert_no_errno (g_unlink (fixture->path));
  press ("Right numbersign ctrl+s");
  wait_until (shows ("was deleted"));
  press ("ctrl+w");
  wait_for_window ("Close and Lose the Changes?");
  press ("Escape");
  wait_for_window (NULL);
  click_text ("Put It Back", 1);
  wait_until (g_file_test (fixture->path, G_FILE_TEST_EXISTS));
  wait_for_rows (fixture->path, SAVED, "set #1|NULL");
}

static void
test_locate (Fixture *fixture)
{
  g_autofree char *elsewhere = scratch_path ("elsewhere.undercroft");

  copy_file (fixture->path, elsewhere);
  g_assert_no_errno (g_unlink (fixture->path));
  press ("Right numbersign ctrl+s");
  click_text ("Locate…", 1);
  choose_file ("Locate the Archive", elsewhere);
  wait_for_rows (elsewhere, SAVED, "set #1|NULL");
  close_window ();
  copy_file (elsewhere, fixture->path);
}

static void
test_synced (Fixture *fixture)
{
  g_autofree char *download = scratch_path ("download");

  copy_file (fixture->path, download);
  g_assert_cmpint (run_cli (TWO_LEVELS, ARGUMENTS ("import", "--archive", download))->status, ==,
                   0);
  g_assert_no_errno (g_rename (download, fixture->path));
  wait_until (shows ("new copy of the archive") && find_text ("Imported #1") != NULL);
  press ("Right numbersign ctrl+s");
  wait_for_rows (fixture->path, SAVED, "set #1|NULL\nImported #1|8");
}

static void
test_recover (void)
{
  g_autofree char *path = make_archive ("damaged.undercroft", CORRIDOR TRAPPED);
  g_autofree char *target = scratch_path ("recovered.undercroft");
  g_autofree char *losses = NULL;

  zero_page (path,
             query_number (path, "SELECT rootpage FROM sqlite_schema WHERE name = 'dungeons'"));
  open_window (path);
  click_text ("Recover…", 1);
  choose_file ("Recover into a New Archive", target);
  wait_for_window ("Recovered 2 Dungeons");
  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (find_id ("losses_view"))), "text", &losses,
                NULL);
  assert_matches (losses, "“Recovered grid 1”: its name, tags and notes are lost");
  press ("Return");
  wait_until (find_text ("Recovered grid 2") != NULL);
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (find_text ("Recovered grid 2"))));
  wait_until (find_text ("Recovered grid 2") == NULL);
  close_window ();
}

#define LIVE "SELECT id, name FROM dungeons WHERE trashed IS NULL"

/* A copy of the archive that has given the next id to another dungeon. Free it. */
static char *
make_fork (Fixture *fixture)
{
  char *fork = scratch_path ("fork.undercroft");
  Fixture other = { fork };

  copy_file (fixture->path, fork);
  other.archive = open_archive (fork, UC_OPEN_EXISTING, NULL);
  add_dungeon (&other, TWO_LEVELS, "theirs");
  uc_archive_close (other.archive);
  add_dungeon (fixture, TRAPPED, "ours");
  return fork;
}

static void
test_retry_on_another_copy (Fixture *fixture)
{
  g_autofree char *fork = make_fork (fixture);
  g_autofree char *away = scratch_path ("away.undercroft");

  click_text ("ours", 1);
  wait_for_dungeon (TRAPPED);
  g_assert_no_errno (g_rename (fixture->path, away));
  press ("Delete");
  wait_for_window ("Could Not Change the Archive");
  g_assert_no_errno (g_rename (fork, fixture->path));
  wait_for_text ("theirs");
  click_text ("Retry", 1);
  wait_until (shows ("has taken the place"));
  wait_for_window ("Could Not Change the Archive");
  g_assert_null (find_text ("Retry"));
  press ("Escape");
  assert_rows (fixture->path, LIVE, "1|set #1\n2|theirs");
}

/* In the copy, the listed collection's id is another's. */
static void
test_collection_in_another_copy (Fixture *fixture)
{
  g_autofree char *fork = scratch_path ("collections.undercroft");

  copy_file (fixture->path, fork);
  g_assert_cmpint (
    run_cli (TRAPPED, ARGUMENTS ("import", "--collection", "Theirs", "--archive", fork))->status,
    ==, 0);
  for (const char *const *path = ARGUMENTS (fork, fixture->path); *path != NULL; path++)
    g_assert_cmpint (
      run_cli (TWO_LEVELS, ARGUMENTS ("import", "--collection", "Ours", "--archive", *path))
        ->status,
      ==, 0);
  wait_until (uc_dungeon_list_get_catalog (get_dungeon_list ())->collections->len == 2);
  gtk_widget_activate_action (get_window (), "browser.show-collection", "x", (gint64) 2);
  press ("ctrl+n");
  wait_for_window ("New Dungeon");
  g_assert_no_errno (g_rename (fork, fixture->path));
  wait_until (uc_dungeon_list_get_query (get_dungeon_list ())->collection == 3);
  press ("Return");
  wait_for_rows (fixture->path, "SELECT collection_id FROM dungeons WHERE name = 'Untitled'", "3");
}

/* Each run of an import has its own Undo. */
static void
test_undo_after_a_retry (Fixture *fixture)
{
  g_autofree char *first = write_scratch ("first.in", TRAPPED);
  g_autofree char *late = scratch_path ("late.in");
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

  for (const char *const *path = ARGUMENTS (first, late); *path != NULL; path++) {
    g_autoptr (GFile) file = g_file_new_for_path (*path);

    g_list_store_append (files, file);
  }
  uc_window_import (UC_WINDOW (get_window ()), G_LIST_MODEL (files));
  wait_for_window ("Could Not Import");
  g_free (write_scratch ("late.in", TWO_LEVELS));
  click_text ("Retry", 1);
  wait_for_dungeon (TWO_LEVELS);
  wait_for_window (NULL);
  press ("ctrl+z");
  wait_for_rows (fixture->path, "SELECT id FROM dungeons WHERE trashed IS NULL", "1\n2");
  press ("ctrl+z");
  wait_for_rows (fixture->path, "SELECT id FROM dungeons WHERE trashed IS NULL", "1");
}

static void
test_merge_says_what_it_left (Fixture *fixture)
{
  g_autofree char *fork = make_fork (fixture);

  g_assert_cmpint (CLI ("trash", "1", "--archive", fork)->status, ==, 0);
  press ("ctrl+o");
  choose_file ("Import Files", fork);
  wait_until (shows ("did not take every change"));
  click_text ("Report", 1);
  wait_until (shows ("^1 dungeon was not moved into or out of the trash"));
  wait_for_window ("Import Report");
  press ("Escape");
}

static void
test_copies_after_a_crash (void)
{
  g_autofree char *path = make_archive ("crashed.undercroft", CORRIDOR);
  Fixture ahead = { scratch_path ("ahead.undercroft") };

  copy_file (path, ahead.path);
  ahead.archive = open_archive (ahead.path, UC_OPEN_EXISTING, NULL);
  import_random (&ahead, "ahead", 3, (UcSize){ 30, 30, 30 });
  uc_archive_close (ahead.archive);
  crash_in_write (path);
  copy_file (ahead.path, path);
  g_free (ahead.path);
  open_window (path);
  wait_for_text ("ahead #3");
  wait_until (shows ("^Copies Were Kept After a Crash"));
  click_text ("Show Details", 1);
  wait_until (shows ("crashed.undercroft.crash-1.bak"));
  wait_for_window ("Copies Were Kept After a Crash");
  press ("Escape");
  close_window ();
}

static void
test_long_texts (Fixture *fixture)
{
  g_autofree char *too_long = g_strnfill (uc_field_get_limit (UC_FIELD_NOTES) + 1, 'x');

  gdk_clipboard_set_text (gtk_widget_get_clipboard (get_window ()), too_long);
  press ("F2 End ctrl+v");
  wait_until (shows ("^A name can have at most 1,?000 characters$"));
  click (find_id ("notes_view"), 1);
  press ("ctrl+v");
  wait_until (shows ("^Notes can have at most 50,?000 characters$"));
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (get_window ())), ==, "set #1");

  gdk_clipboard_set_text (gtk_widget_get_clipboard (get_window ()), "Two\nlines");
  press ("F2 ctrl+v");
  wait_until (g_str_equal (gtk_window_get_title (GTK_WINDOW (get_window ())), "• Two lines"));

  query (
    fixture->path,
    "UPDATE dungeons SET name = hex(zeroblob(50000)), notes = hex(zeroblob(5000000)) WHERE id = 2");
  click_text ("Trapped", 1);
  wait_for_dungeon (TRAPPED);
  press ("F2 x Return Down space ctrl+s");
  wait_for_rows (fixture->path,
                 "SELECT revision, length(name), length(notes) FROM dungeons WHERE id = 2",
                 "2|100000|10000000");
  click_text ("Shorten", 1);
  press ("ctrl+s");
  wait_for_rows (fixture->path, "SELECT length(name), length(notes) FROM dungeons WHERE id = 2",
                 "1000|50000");
}

int
main (int argc, char **argv)
{
  driver_init_tests (&argc, &argv);
  add_window_test ("/files/follow-a-move", CORRIDOR, test_follow_a_move);
  add_window_test ("/files/take-work-to-the-new-one", CORRIDOR, test_take_work_to_the_new_one);
  add_window_test ("/files/put-back", CORRIDOR, test_put_back);
  add_window_test ("/files/locate", CORRIDOR, test_locate);
  add_window_test ("/files/synced", CORRIDOR, test_synced);
  add_window_test ("/files/long-texts", CORRIDOR TRAPPED, test_long_texts);
  add_window_test ("/files/retry-on-another-copy", CORRIDOR, test_retry_on_another_copy);
  add_window_test ("/files/collection-in-another-copy", CORRIDOR, test_collection_in_another_copy);
  add_window_test ("/files/undo-after-a-retry", CORRIDOR, test_undo_after_a_retry);
  add_window_test ("/files/merge-says-what-it-left", CORRIDOR, test_merge_says_what_it_left);
  g_test_add_func ("/files/copies-after-a-crash", test_copies_after_a_crash);
  g_test_add_func ("/files/recover", test_recover);
  return g_test_run ();
}
