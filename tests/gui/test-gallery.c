/* The gallery, and finding duplicates. */

#include "uc-driver.h"

#define THREE CORRIDOR TRAPPED TWO_LEVELS
#define LIVE "SELECT group_concat(id, '') FROM dungeons NOT INDEXED WHERE trashed IS NULL"

static void
enter_gallery (void)
{
  press ("ctrl+l");
  wait_until (find_id ("scopes") != NULL);
  wait_for_text ("set #1");
}

static void
test_opens_a_card (Fixture *fixture)
{
  enter_gallery ();
  g_assert_null (find_id ("canvas"));
  press ("Right Right Return");
  wait_for_status ("Escaped in 8 minute(s).");
  g_assert_true (gtk_widget_has_focus (find_id ("canvas")));

  enter_gallery ();
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 60 * 1000, NULL);
  click_text ("set #2", 1);
  xdo ("click 1");
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, NULL);
  wait_for_status ("Trapped!");
  wait_until (gtk_widget_has_focus (find_id ("canvas")));

  /* The window comes back as it was left. */
  enter_gallery ();
  close_window ();
  open_window (fixture->path);
  wait_until (find_id ("scopes") != NULL && shows ("^set #2, "));
}

static void
test_keys_leave_the_dungeon_alone (Fixture *fixture)
{
  press ("Right numbersign ctrl+a ctrl+c");
  enter_gallery ();
  press ("Insert ctrl+z ctrl+x ctrl+r shift+F8 ctrl+g F5");
  wait_for_window (NULL);
  press ("ctrl+l");
  wait_for_dungeon ("1 1 5\nS#..E\n\n");
  press ("ctrl+z");
  wait_for_dungeon (CORRIDOR);
}

static void
test_shares_the_list (Fixture *fixture)
{
  enter_gallery ();
  press ("ctrl+f");
  type_text ("#2\n");
  wait_until (!shows ("^set #1, ") && shows ("^1 dungeon$"));
  press ("ctrl+l");
  wait_until (find_id ("canvas") != NULL);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find_id ("search"))), ==, "#2");
  press ("ctrl+f Escape");
  click_text ("set #3", 1);

  enter_gallery ();
  press ("shift+Left Delete");
  wait_for_rows (fixture->path, LIVE, "1");
  click_text ("Trash", 1);
  wait_until (shows ("^set #3, ") && !shows ("^set #1, "));
  press ("ctrl+z");
  wait_for_rows (fixture->path, LIVE, "123");
  wait_for_text ("The Trash Is Empty");
}

static const char *
read_count (const char *scope)
{
  return gtk_label_get_text (GTK_LABEL (gtk_widget_get_next_sibling (wait_for_text (scope))));
}

static void
drop_card (const char *name, const char *scope)
{
  GtkWidget *card = wait_for_text (name);
  GtkWidget *row = gtk_widget_get_parent (wait_for_text (scope));

  drag_and_drop (card, locate_widget (row), row);
}

static void
test_drag_to_sidebar (Fixture *fixture)
{
  g_assert_cmpint (ON_ARCHIVE ("edit", "3", "--move-to", "other", "--add-tag", "hard")->status, ==,
                   0);
  enter_gallery ();
  g_assert_cmpstr (read_count ("other"), ==, "1");

  drop_card ("set #2", "other");
  wait_until (g_str_equal (read_count ("other"), "2"));
  g_assert_cmpstr (read_count ("set"), ==, "1");
  drop_card ("set #1", "hard");
  wait_until (g_str_equal (read_count ("hard"), "2"));
  drop_card ("set #3", "Trash");
  wait_for_rows (fixture->path, LIVE, "12");

  click_text ("hard", 1);
  wait_until (shows ("^set #1, ") && !shows ("^set #2, "));
  click_text ("other", 1);
  wait_until (shows ("^set #2, ") && !shows ("^set #1, "));
}

static void
find_duplicates (void)
{
  click_text ("Main Menu (F10)", 1);
  click_text ("Archive", 1);
  click_text ("Find Duplicates", 1);
}

static void
test_duplicates (Fixture *fixture)
{
  find_duplicates ();
  wait_for_text ("There are no duplicates");

  add_dungeon (fixture, "5 1 1\nE\n.\n.\n.\nS\n", "upright");
  add_dungeon (fixture, "1 2 3\n.#S\nE.#\n", "mirrored");
  add_dungeon (fixture, CORRIDOR, "same");
  find_duplicates ();
  wait_for_window ("Duplicates");
  wait_until (shows ("^Group 1 of 2$") && shows ("^upright, 5 × 1 × 1, 4 min"));
  press ("Right Return");
  wait_for_rows (fixture->path, LIVE, "2345");
  wait_until (shows ("^Group 1 of 1$"));
  press ("ctrl+z");
  wait_for_rows (fixture->path, LIVE, "123456");

  wait_until (shows ("^Group 1 of 2$"));
  press ("Return Return Return");
  wait_for_rows (fixture->path, LIVE, "123");
  wait_for_text ("No Duplicates Left");
  press ("Escape");
  wait_for_window (NULL);
  press ("ctrl+z");
  wait_for_rows (fixture->path, LIVE, "1235");
}

static void
test_duplicates_changed_elsewhere (Fixture *fixture)
{
  add_dungeon (fixture, CORRIDOR, "twin");
  find_duplicates ();
  wait_for_window ("Duplicates");
  g_assert_cmpint (ON_ARCHIVE ("trash", "1")->status, ==, 0);
  press ("Return");
  wait_for_window ("Could Not Change the Archive");
  assert_rows (fixture->path, LIVE, "234");
  press ("Escape");
  wait_for_window ("Duplicates");
  press ("Escape");
}

static void
test_duplicates_of_a_replaced_file (Fixture *fixture)
{
  g_autofree char *backup = scratch_path ("before-twin.undercroft");

  g_assert_true (uc_archive_back_up (fixture->archive, backup, TRUE, NULL, NULL));
  add_dungeon (fixture, CORRIDOR, "twin");
  find_duplicates ();
  wait_for_window ("Duplicates");
  g_assert_no_errno (rename (backup, fixture->path));
  wait_until (shows ("Look for duplicates again"));
  press ("Return Escape");
  wait_for_window (NULL);
  assert_rows (fixture->path, LIVE, "123");
}

int
main (int argc, char **argv)
{
  driver_init_tests (&argc, &argv);
  add_window_test ("/gallery/opens-a-card", THREE, test_opens_a_card);
  add_window_test ("/gallery/keys-leave-the-dungeon-alone", THREE,
                   test_keys_leave_the_dungeon_alone);
  add_window_test ("/gallery/shares-the-list", THREE, test_shares_the_list);
  add_window_test ("/gallery/drag-to-sidebar", THREE, test_drag_to_sidebar);
  add_window_test ("/gallery/duplicates", THREE, test_duplicates);
  add_window_test ("/gallery/duplicates-of-a-replaced-file", THREE,
                   test_duplicates_of_a_replaced_file);
  add_window_test ("/gallery/duplicates-changed-elsewhere", THREE,
                   test_duplicates_changed_elsewhere);
  return g_test_run ();
}
