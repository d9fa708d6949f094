#include "uc-driver.h"
#include "uc-faulty-disk.h"

#define THREE CORRIDOR TRAPPED TWO_LEVELS
#define ORDER \
  "SELECT group_concat(id) FROM (SELECT id FROM dungeons WHERE trashed IS NULL ORDER BY " \
  "collection_id, position, id)"

static void
answer (const char *heading, const char *text)
{
  wait_for_window (heading);
  type_text (text);
  press ("Return");
  wait_for_window (NULL);
}

static void
choose_scope (const char *name)
{
  click_text ("Collection", 1);
  click_text (name, 1);
}

static void
test_search_and_filter (Fixture *fixture)
{
  press ("ctrl+f");
  type_text ("#3");
  wait_until (shows ("^1 dungeon$") && find_text ("8 min") != NULL);
  type_text ("%");
  click_text ("Clear Search and Filters", 1);
  wait_until (shows ("^3 dungeons$"));

  click_text ("Filter", 1);
  click_text ("Fewest Minutes", 1);
  type_text ("5");
  wait_until (shows ("^1 dungeon$"));
  press ("Escape");
  wait_until (find_text ("Fewest Minutes") == NULL);
  click_text ("All", 1);
  wait_until (uc_canvas_get_viewport (get_canvas ())->level_layout.has_captions);
  close_window ();

  open_window (fixture->path);
  wait_until (shows ("^1 dungeon$"));
  wait_for_dungeon (CORRIDOR);
  wait_until (uc_canvas_get_viewport (get_canvas ())->level_layout.has_captions);
}

static void
test_organize (Fixture *fixture)
{
  click_text ("set #2", 1);
  press ("shift+Down ctrl+t");
  answer ("Add Tags", "hard");
  wait_for_rows (fixture->path, "SELECT group_concat(id) FROM dungeons WHERE tags = 'hard'", "2,3");
  press ("Delete");
  wait_for_rows (fixture->path, ORDER, "1");
  wait_until (shows ("2 dungeons to the trash"));
  click_text ("Undo", 1);
  wait_until (shows ("^3 dungeons$"));

  click_text ("set #1", 3);
  click_text ("Move to Collection…", 1);
  answer ("Move to Collection", "<b>&");
  wait_for_rows (fixture->path, ORDER, "2,3,1");
  choose_scope ("set");
  wait_until (shows ("^2 dungeons$"));
  click_text ("set #3", 1);
  wait_for_dungeon (TWO_LEVELS);
  wait_until_settled ();
  press ("alt+Up");
  wait_for_rows (fixture->path, ORDER, "3,2,1");

  click_text ("set #2", 3);
  click_text ("Move to Trash", 1);
  choose_scope ("Trash");
  wait_until (find_text ("set #2") != NULL && shows ("^1 dungeon$"));
  click (find_id ("collection_button"), 1);
  click_text ("Empty Trash…", 1);
  click_text ("Empty Trash", 1);
  wait_until (shows ("Trash Is Empty"));
  assert_rows (fixture->path, "SELECT count(*) FROM dungeons", "2");
}

static void
test_drag_row (Fixture *fixture)
{
  UcPoint target;

  choose_scope ("set");
  target = locate_widget (wait_for_text ("set #3"));
  target.y += 4;
  drag_and_drop (find_text ("set #1"), target, get_dungeon_view ());
  wait_for_rows (fixture->path, ORDER, "2,3,1");
}

/* The presses are made up, because real ones cannot be sure to beat a timer. */
static void
test_quick_presses (Fixture *fixture)
{
  GtkWidget *list = get_dungeon_view ();
  gpointer source = find_drag_source (list);

  for (int i = 0; i < 3; i++)
    g_signal_emit_by_name (source, "begin", NULL);
  gtk_widget_remove_controller (list, source);
  g_assert_null (g_main_context_find_source_by_user_data (NULL, source));
}

static void
test_mend_import (Fixture *fixture)
{
  g_autofree char *input = write_scratch ("<b>&.in", CORRIDOR "1 2 3\nS#.\n#x<\n\n" CORRIDOR);

  press ("ctrl+o");
  choose_file ("Import Files", input);
  wait_for_window ("Import Report");
  g_assert_true (shows ("^Dungeon 2, line 6, column 2$"));
  g_assert_true (shows ("5  S#.\\n> +6  #x<"));
  g_assert_true (shows ("Imported 2 dungeons, flagged 1 duplicate, found 1 fault"));

  click_text ("Edit Text…", 1);
  wait_for_window ("Edit Text");
  press ("Delete Delete");
  gtk_widget_activate_action (get_window (), "app.quit", NULL);
  wait_for_window ("Close and Lose the Changes?");
  click_text ("Cancel", 1);
  wait_for_window ("Import Report");
  press ("Escape");
  wait_for_window ("Close and Lose the Changes?");
  click_text ("Cancel", 1);
  click_text ("Edit Text…", 1);
  wait_for_window ("Edit Text");
  type_text (".E");
  press ("ctrl+Return");
  wait_for_dungeon (TRAPPED);
  assert_rows (fixture->path, ORDER, "1,3,2");

  wait_for_window ("Import Report");
  click_text ("Undo Import", 1);
  wait_for_rows (fixture->path, ORDER, "NULL");
}

static void
test_missing_row (Fixture *fixture)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (get_window ()), "1 2 3\nS.E\n" CORRIDOR);
  press ("ctrl+v");
  wait_for_window ("Import Report");
  g_assert_true (shows ("2  S.E\\n> +3 +$"));
  press ("Escape");
}

/* A small window that stands for a file manager. */
static GtkWidget *
show_drag_source (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GSList) files = g_slist_prepend (NULL, file);
  g_autoptr (GdkContentProvider) content =
    gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, files);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", "A folder", "width-request", 200,
                                   "height-request", 100, NULL);
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "title", "Files", "child", label, NULL);

  gtk_widget_add_controller (label, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  gtk_window_present (GTK_WINDOW (window));
  wait_for_window ("Files");
  return window;
}

static void
test_drop_folder (Fixture *fixture)
{
  g_autofree char *folder = scratch_path ("tests");
  GtkWidget *source;
  UcPoint target;

  wait_until (shows ("^Welcome"));
  target = locate_widget (find_text ("Add Samples"));

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_free (write_scratch ("tests/10.in", CORRIDOR));
  g_free (write_scratch ("tests/2.in", TRAPPED));
  g_free (write_scratch ("tests/2.ans", "Trapped!\n"));
  source = show_drag_source (folder);

  target.x += 300;
  drag_and_drop (find_text ("A folder"), target, find_id ("content_box"));
  wait_for_rows (fixture->path,
                 "SELECT name FROM collections; SELECT name FROM tests ORDER BY position",
                 "tests\n2\n10");
  gtk_window_destroy (GTK_WINDOW (source));
  wait_for_dungeon (TRAPPED);
}

static void
test_export_collection (Fixture *fixture)
{
  g_autofree char *input = scratch_path ("out.in");
  g_autofree char *answers = scratch_path ("out.ans");
  g_autofree char *backup = scratch_path ("backup.undercroft");
  g_autofree char *text = NULL;

  choose_scope ("set");
  open_export ("ctrl+e", "Input and Answers");
  press ("alt+d");
  click_text ("All 3 in the collection “set”", 1);
  click_text ("Export…", 1);
  choose_file ("Export to a File", input);
  wait_until (shows ("Exported 3 dungeons"));
  text = read_file (answers);
  g_assert_cmpstr (text, ==, "Escaped in 4 minute(s).\nTrapped!\nEscaped in 8 minute(s).\n");

  click_text ("Main Menu (F10)", 1);
  click_text ("Archive", 1);
  click_text ("Back Up…", 1);
  choose_file ("Back Up", backup);
  wait_until (shows ("backed up"));
  assert_rows (backup, ORDER, "1,2,3");
}

static void
test_pairs_are_of_the_list (Fixture *fixture)
{
  g_autofree char *folder = scratch_path ("found");
  g_autofree char *answers = g_build_filename (folder, "001.ans", NULL);
  g_autofree char *text = NULL;

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  press ("ctrl+f");
  type_text ("#2");
  wait_until (shows ("^1 dungeon$"));
  open_export ("ctrl+e", "Numbered Pairs");
  wait_for_text ("1 in the list");
  press ("Return");
  choose_file ("Export into a Folder", folder);
  wait_until (shows ("^Exported 1 dungeon$"));
  g_assert_cmpstr (text = read_file (answers), ==, "Trapped!\n");
}

static void
test_others_write (Fixture *fixture)
{
  g_assert_cmpint (run_cli (TRAPPED, ARGUMENTS ("import", "--archive", fixture->path))->status, ==,
                   0);
  wait_until (find_text ("Imported #1") != NULL);

  press ("Right numbersign");
  save_text (fixture, 1, TWO_LEVELS, "theirs");
  press ("ctrl+s");
  wait_until (shows ("not saved: .*changed elsewhere"));
  click_text ("Save as Copy", 1);
  wait_until (!shows ("not saved"));
  wait_for_rows (fixture->path,
                 "SELECT name, minutes FROM dungeons JOIN solutions USING (grid_id) WHERE id != 2",
                 "theirs|8\nset #1|NULL");
}

static void
test_failed_write (Fixture *fixture)
{
  fail_writes_after (0, SQLITE_FULL);
  press ("Right numbersign ctrl+s");
  wait_until (shows ("not saved: .*disk is full"));
  press ("ctrl+w");
  wait_for_window ("Close and Lose the Changes?");
  press ("Escape");
  wait_for_window (NULL);
  wait_for_status ("Trapped!");

  fail_writes_after (-1, SQLITE_OK);
  click_text ("Retry", 1);
  wait_until (!shows ("not saved"));
  assert_rows (fixture->path, "SELECT revision FROM dungeons", "2");
}

static void
test_damage (Fixture *fixture)
{
  query (fixture->path, "UPDATE grid_cells SET bits = x'00' WHERE grid_id = 3");
  click_text ("set #3", 1);
  wait_until (shows ("set #3.*damaged"));
  click_text ("set #2", 1);
  wait_for_dungeon (TRAPPED);
  add_dungeon (fixture, TWO_LEVELS, "mends the grid");
}

static void
test_foreign_file (void)
{
  g_autofree char *path = write_scratch ("<b>&.undercroft", "Shopping list");

  open_window (path);
  wait_until (shows ("<b>&.undercroft is not an Undercroft archive"));
  close_window ();
}

static void
name_collection (const char *item, const char *heading, const char *name)
{
  click (find_id ("collection_button"), 1);
  click_text (item, 1);
  wait_for_window (heading);
  type_text (name);
  wait_for_window (NULL);
}

/* A problem setter's job: a collection, generated cases in it, and numbered pairs of them. */
static void
test_build_a_set (Fixture *fixture)
{
  g_autofree char *folder = scratch_path ("pairs");
  g_autofree char *last = g_build_filename (folder, "005.in", NULL);
  g_autofree char *text = NULL;

  name_collection ("New Collection…", "New Collection", "spare\n");
  wait_for_rows (fixture->path, "SELECT name FROM collections ORDER BY id", "set\nspare");
  choose_scope ("set");
  name_collection ("Rename Collection…", "Rename Collection", "finals\n");
  wait_until (find_text ("finals") != NULL);

  press ("ctrl+shift+n");
  wait_for_window ("Generate Dungeons");
  press ("alt+n");
  type_text ("2\n");
  wait_until (shows ("^Generated 2 dungeons$") && shows ("^5 dungeons$"));
  g_assert_nonnull (find_text ("finals"));

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  open_export ("ctrl+e", "Numbered Pairs");
  wait_for_text ("All 5 in the collection “finals”");
  press ("Return");
  choose_file ("Export into a Folder", folder);
  wait_until (shows ("^Exported 5 dungeons$"));
  g_assert_cmpstr (text = read_file (last), ==,
                   CLI ("export", "--archive", fixture->path, "5")->out);

  click (find_id ("collection_button"), 1);
  click_text ("Delete Collection", 1);
  wait_for_rows (fixture->path, "SELECT count(*), count(collection_id) FROM dungeons", "5|0");
}

static void
choose_archive_item (const char *item)
{
  wait_for_window (NULL);
  click_text ("Main Menu (F10)", 1);
  click_text ("Archive", 1);
  click_text (item, 1);
}

static void
close_welcome (void)
{
  wait_until (shows ("^Welcome"));
  /* Which window has the keyboard depends on how soon the chooser went away. */
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (find_text ("Welcome to Undercroft"))));
  wait_until (!shows ("^Welcome"));
}

static void
test_other_archives (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("other_one.undercroft");

  choose_archive_item ("New Archive…");
  choose_file ("New Archive", path);
  close_welcome ();
  assert_rows (path, "PRAGMA user_version", "3");

  choose_archive_item (path);
  close_welcome ();

  choose_archive_item ("Open Archive…");
  choose_file ("Open Archive", path);
  close_welcome ();
}

int
main (int argc, char **argv)
{
  install_faulty_disk ();
  driver_init_tests (&argc, &argv);
  add_window_test ("/archive/search-and-filter", THREE, test_search_and_filter);
  add_window_test ("/archive/organize", THREE, test_organize);
  add_window_test ("/archive/drag-row", THREE, test_drag_row);
  add_window_test ("/archive/quick-presses", THREE, test_quick_presses);
  add_window_test ("/archive/mend-import", NULL, test_mend_import);
  add_window_test ("/archive/missing-row", CORRIDOR, test_missing_row);
  add_window_test ("/archive/drop-folder", NULL, test_drop_folder);
  add_window_test ("/archive/export-collection", THREE, test_export_collection);
  add_window_test ("/archive/build-a-set", THREE, test_build_a_set);
  add_window_test ("/archive/pairs-are-of-the-list", THREE, test_pairs_are_of_the_list);
  add_window_test ("/archive/other-archives", THREE, test_other_archives);
  add_window_test ("/archive/others-write", CORRIDOR, test_others_write);
  add_window_test ("/archive/failed-write", CORRIDOR, test_failed_write);
  add_window_test ("/archive/damage", THREE, test_damage);
  g_test_add_func ("/archive/foreign-file", test_foreign_file);
  return g_test_run ();
}
