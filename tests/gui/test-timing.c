/* Two things at once: a job that ends during typing, and a key while a dialog closes. */

#include "uc-driver.h"
#include "uc-faulty-disk.h"

#define COUNT "SELECT count(*) FROM dungeons WHERE trashed IS NULL"
#define BLOCKED "1 1 5\nS#..E\n\n"

/* Starts an import that cannot end before the transaction that this gives. */
static GSubprocess *
start_slow_import (Fixture *fixture, const char *text)
{
  GSubprocess *holder = hold_transaction (fixture->path, "BEGIN IMMEDIATE");

  gdk_clipboard_set_text (gtk_widget_get_clipboard (get_window ()), text);
  press ("ctrl+v");
  wait_until (shows ("^Importing…"));
  return holder;
}

static void
test_import_ends_in_a_sentence (Fixture *fixture)
{
  GSubprocess *holder = start_slow_import (fixture, TWO_LEVELS);

  click (find_id ("notes_view"), 1);
  type_text ("Half a ");
  end_transaction (holder);
  wait_for_text ("Imported 1 dungeon");
  type_text ("sentence.");
  wait_for_rows (fixture->path, "SELECT dungeon_id, notes FROM drafts", "1|Half a sentence.");
  wait_for_dungeon (CORRIDOR);
  click_text ("Show", 1);
  wait_for_dungeon (TWO_LEVELS);
}

static void
test_report_waits_its_turn (Fixture *fixture)
{
  GSubprocess *holder = start_slow_import (fixture, TWO_LEVELS "1 1 2\nSx\n");

  press ("Right");
  end_transaction (holder);
  wait_for_text ("Imported 1 dungeon, found 1 fault");
  press ("numbersign");
  wait_for_dungeon (BLOCKED);
  click_text ("Show Details", 1);
  wait_for_window ("Import Report");
  press ("Escape");
}

static void
test_dialogs_keep_their_subject (Fixture *fixture)
{
  GSubprocess *holder = start_slow_import (fixture, TWO_LEVELS);

  press ("ctrl+r");
  wait_for_window ("Resize Dungeon");
  end_transaction (holder);
  wait_for_text ("Imported 1 dungeon");
  type_text ("2\n");
  wait_for_rows (fixture->path,
                 "SELECT dungeon_id, levels, columns FROM drafts JOIN grids ON id = grid_id",
                 "1|2|5");

  wait_for_window (NULL);
  holder = start_slow_import (fixture, TRAPPED);
  press ("F6 F6 ctrl+t");
  wait_for_window ("Add Tags");
  end_transaction (holder);
  wait_until (shows ("^3 dungeons$"));
  type_text ("hard\n");
  wait_for_rows (fixture->path, "SELECT id FROM dungeons WHERE tags = 'hard'", "1");
}

static void
test_key_after_enter (Fixture *fixture)
{
  press ("ctrl+n");
  wait_for_window ("New Dungeon");
  press ("Return space");
  wait_for_rows (fixture->path, "SELECT levels FROM grids ORDER BY id", "1\n3");
  wait_until (uc_dungeon_get_size (uc_editor_get_dungeon (get_editor ())).levels == 3);
  assert_rows (fixture->path, "SELECT count(*) FROM drafts WHERE dungeon_id = 1", "0");

  wait_for_window (NULL);
  press ("ctrl+r");
  wait_for_window ("Resize Dungeon");
  press ("2 Return space");
  wait_until (uc_dungeon_get_size (uc_editor_get_dungeon (get_editor ())).levels == 2);

  wait_for_window (NULL);
  press ("ctrl+r");
  wait_for_window ("Resize Dungeon");
  press ("BackSpace Escape");

  wait_for_window (NULL);
  press ("ctrl+shift+n");
  wait_for_window ("Generate Dungeons");
  press ("alt+n 2 Return 5");
  wait_for_rows (fixture->path, COUNT, "4");
}

static void
test_discard_in_a_report (Fixture *fixture)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (get_window ()), "1 1 2\nSx\n");
  press ("ctrl+v");
  wait_for_window ("Import Report");
  click_text ("Edit Text…", 1);
  wait_for_window ("Edit Text");
  press ("y Escape");
  wait_for_window ("Import Report");
  press ("Escape");
  wait_for_window ("Close and Lose the Changes?");
  click_text ("Discard", 1);
  wait_for_window (NULL);
  g_assert_false (shows ("Import Report"));
}

static void
test_key_in_a_menu_without_focus (Fixture *fixture)
{
  click_text ("set #1", 3);
  wait_for_text ("Move to Trash");
  gtk_window_set_focus (GTK_WINDOW (get_window ()), NULL);
  press ("Return Escape");
  wait_until (find_text ("Move to Trash") == NULL);
}

static void
test_toast_covers_nothing (Fixture *fixture)
{
  graphene_rect_t bounds;

  press ("F6 F6 ctrl+d");
  g_assert_true (
    gtk_widget_compute_bounds (wait_for_text ("Undo"), find_id ("content_box"), &bounds));
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=, 0);
}

static void
test_undo_takes_the_last_change (Fixture *fixture)
{
  press ("Right numbersign F2");
  type_text ("Renamed\n");
  press ("ctrl+z");
  wait_until (g_str_equal (gtk_window_get_title (GTK_WINDOW (get_window ())), "• set #1"));
  wait_for_dungeon (BLOCKED);

  press ("F6 F6 ctrl+t");
  wait_for_window ("Add Tags");
  type_text ("hard\n");
  wait_for_rows (fixture->path, "SELECT tags FROM dungeons", "hard");
  wait_for_window (NULL);
  press ("F6 ctrl+z");
  wait_for_rows (fixture->path, "SELECT count(*) FROM dungeons WHERE tags = ''", "1");
  wait_for_text ("Undone: Changed the tags of 1 dungeon");
  wait_for_dungeon (BLOCKED);
  press ("ctrl+z");
  wait_for_dungeon (CORRIDOR);
}

static gboolean
is_cursor_in_sight (void)
{
  const UcPoint point = uc_canvas_locate (get_canvas (), uc_editor_get_cursor (get_editor ()));

  return gtk_widget_contains (GTK_WIDGET (get_canvas ()), point.x, point.y);
}

static void
test_edit_reveals_the_cursor (Fixture *fixture)
{
  press ("Right ctrl+plus ctrl+plus ctrl+plus ctrl+plus ctrl+plus ctrl+plus ctrl+plus ctrl+plus");
  wait_for_frame ();
  uc_viewport_pan (uc_canvas_get_viewport (get_canvas ()), (UcPoint){ 100000, 0 });
  wait_until (!is_cursor_in_sight ());
  press ("space");
  wait_for_status ("Trapped!");
  g_assert_true (is_cursor_in_sight ());
}

static void
test_cancel_and_retry (Fixture *fixture)
{
  GSubprocess *holder = start_slow_import (fixture, TWO_LEVELS);

  wait_until (find_text ("Cancel") != NULL);
  click (find_text ("Cancel"), 1);
  wait_until (!shows ("^Importing…"));
  end_transaction (holder);
  assert_rows (fixture->path, COUNT, "1");

  fail_writes_after (0, SQLITE_FULL);
  press ("F6 F6 ctrl+d");
  wait_for_window ("Could Not Change the Archive");
  fail_writes_after (-1, SQLITE_OK);
  click_text ("Retry", 1);
  wait_for_rows (fixture->path, COUNT, "2");
}

static void
test_close_during_an_import (Fixture *fixture)
{
  GSubprocess *holder = start_slow_import (fixture, TWO_LEVELS);

  press ("Right numbersign ctrl+w");
  g_assert_nonnull (get_window ());
  end_transaction (holder);
  wait_until_closed ();
  assert_rows (fixture->path, COUNT "; SELECT dungeon_id FROM drafts", "2\n1");

  /* Faults must be seen, so they keep the window open. */
  open_window (fixture->path);
  holder = start_slow_import (fixture, "1 1 2\nSx\n" TRAPPED);
  press ("ctrl+w");
  end_transaction (holder);
  wait_for_window ("Import Report");
  press ("Escape");
}

static void
test_menu_key_in_a_drag (Fixture *fixture)
{
  point_at (locate_cell ((UcCell){ 0, 0, 1 }));
  xdo ("mousedown 1");
  press ("Menu F10 shift+F10");
  xdo ("mouseup 1");
  wait_for_status ("Trapped!");
  press ("ctrl+z");
  wait_for_status ("Escaped in 2 minute(s).");
}

static void
test_new_row_is_scrolled_to (Fixture *fixture)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (
    GTK_SCROLLABLE (gtk_widget_get_ancestor (find_text ("set #1"), GTK_TYPE_LIST_VIEW)));

  /* Rows are added below the last that shows, until two have not fitted. */
  for (int n_scrolled = 0; n_scrolled < 2;) {
    const guint n_listed = uc_dungeon_list_get_ids (get_dungeon_list ())->len;

    press ("ctrl+n");
    wait_for_window ("New Dungeon");
    press ("Return");
    wait_for_window (NULL);
    wait_until (uc_dungeon_list_get_ids (get_dungeon_list ())->len > n_listed);
    wait_for_frame ();
    wait_until (gtk_adjustment_get_value (scroll) + gtk_adjustment_get_page_size (scroll) >=
                gtk_adjustment_get_upper (scroll));
    n_scrolled += gtk_adjustment_get_value (scroll) > 0;
  }
}

static void
test_save_says_why_it_waits (Fixture *fixture)
{
  GSubprocess *holder = hold_transaction (fixture->path, "BEGIN IMMEDIATE");

  click (find_id ("notes_view"), 1);
  type_text ("Patience");
  press ("ctrl+s");
  wait_until (shows ("^Waiting until the archive is free"));
  end_transaction (holder);
  wait_for_rows (fixture->path, "SELECT notes FROM dungeons", "Patience");
  wait_until (!shows ("Waiting until"));
}

/* A program of ours is waited for without end, even one that was stopped with Ctrl+Z. */
static void
test_wait_can_be_cancelled (Fixture *fixture)
{
  g_assert_true (uc_archive_hold (fixture->archive, NULL));
  click (find_id ("notes_view"), 1);
  type_text ("Patience");
  press ("ctrl+s");
  wait_until (shows ("^Waiting until the archive is free"));
  click (find_text ("Cancel"), 1);
  wait_until (shows ("is not saved"));
  uc_archive_release (fixture->archive);
  wait_until (!shows ("Waiting until"));
  press ("ctrl+s");
  wait_for_rows (fixture->path, "SELECT notes FROM dungeons", "Patience");
}

int
main (int argc, char **argv)
{
  install_faulty_disk ();
  driver_init_tests (&argc, &argv);
  add_window_test ("/timing/import-ends-in-a-sentence", CORRIDOR, test_import_ends_in_a_sentence);
  add_window_test ("/timing/report-waits-its-turn", CORRIDOR, test_report_waits_its_turn);
  add_window_test ("/timing/dialogs-keep-their-subject", CORRIDOR, test_dialogs_keep_their_subject);
  add_window_test ("/timing/key-after-enter", CORRIDOR, test_key_after_enter);
  add_window_test ("/timing/discard-in-a-report", CORRIDOR, test_discard_in_a_report);
  add_window_test ("/timing/key-in-a-menu-without-focus", CORRIDOR,
                   test_key_in_a_menu_without_focus);
  add_window_test ("/timing/menu-key-in-a-drag", "1 1 3\nS.E\n", test_menu_key_in_a_drag);
  add_window_test ("/timing/new-row-is-scrolled-to", CORRIDOR, test_new_row_is_scrolled_to);
  add_window_test ("/timing/toast-covers-nothing", CORRIDOR, test_toast_covers_nothing);
  add_window_test ("/timing/undo-takes-the-last-change", CORRIDOR, test_undo_takes_the_last_change);
  add_window_test ("/timing/cancel-and-retry", CORRIDOR, test_cancel_and_retry);
  add_window_test ("/timing/save-says-why-it-waits", CORRIDOR, test_save_says_why_it_waits);
  add_window_test ("/timing/wait-can-be-cancelled", CORRIDOR, test_wait_can_be_cancelled);
  add_window_test ("/timing/close-during-an-import", CORRIDOR, test_close_during_an_import);
  add_window_test ("/timing/edit-reveals-the-cursor", "1 1 30\nS............................E\n",
                   test_edit_reveals_the_cursor);
  return g_test_run ();
}
