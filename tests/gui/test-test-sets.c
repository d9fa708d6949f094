#include "uc-driver.h"
#include "uc-messy-set.h"

/* A first test that has no row is called after its collection. */
#define DIVISION \
  "SELECT group_concat(name || ':' || n, ' ') FROM (SELECT coalesce(t.name, 'set') AS name," \
  " count(*) AS n FROM dungeons d LEFT JOIN tests t ON t.id = (SELECT id FROM tests" \
  " WHERE position <= d.position ORDER BY position DESC LIMIT 1) GROUP BY t.id ORDER BY " \
  "t.position)"

static void
choose_in_menu (const char *submenu, const char *item)
{
  wait_for_window (NULL);
  press ("F10");
  if (submenu != NULL)
    click_text (submenu, 1);
  click_text (item, 1);
}

static void
check_report (void)
{
  wait_for_window ("Import Report");
  wait_for_text ("a/2.OUT · Dungeon 2, line 2");
  g_assert_true (shows ("17 minute.*7 minute"));
  g_assert_true (shows ("std.cpp: a program"));
}

static void
mend_and_pack (Fixture *fixture)
{
  g_autofree char *zip = scratch_path ("pack.zip");

  check_report ();
  press ("Escape");
  choose_in_menu ("Archive", "Last Import Report");
  check_report ();
  click_text ("Edit Text…", 1);
  wait_for_window ("Edit Text");
  press ("Delete period alt+i");
  wait_for_text ("Mended");
  wait_for_window ("Import Report");
  press ("Escape");
  wait_for_rows (fixture->path, DIVISION, "a/2:2 a/10:1 b/cases.txt:2");

  wait_for_window (NULL);
  click (find_id ("collection_button"), 1);
  click_text ("Coverage of Its Tests", 1);
  wait_until (shows ("has [0-9] of 20 traits"));
  click_text ("Add Missing", 1);
  wait_until (shows ("has 20 of 20 traits"));
  press ("Escape");

  open_export ("ctrl+e", "Test Set in a Zip");
  press ("Return");
  choose_file ("Export to a File", zip);
  wait_until (shows ("^Exported [0-9]+ tests"));
  g_assert_cmpint (CLI ("validate", zip)->status, ==, 0);
  g_free (run_tool (ARGUMENTS ("unzip", "-tq", zip)));
}

static void
test_messy_folder (Fixture *fixture)
{
  g_autofree char *folder = make_messy_set ();

  choose_in_menu (NULL, "Import Folder…");
  choose_file ("Import a Folder of Tests", folder);
  mend_and_pack (fixture);

  /* The report outlasts the window, without what was mended. */
  wait_for_window (NULL);
  close_window ();
  open_window (fixture->path);
  choose_in_menu ("Archive", "Last Import Report");
  check_report ();
  g_assert_false (shows ("^b/cases.txt · "));
  press ("Escape");
}

static void
test_messy_zip (Fixture *fixture)
{
  g_autofree char *zip = scratch_path ("messy.zip");

  g_free (make_messy_set ());
  g_free (run_tool (ARGUMENTS ("zip", "-qr", zip, "messy")));
  press ("ctrl+o");
  choose_file ("Import Files", zip);
  mend_and_pack (fixture);
}

static void
test_encoding (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("wide.in");
  gsize length;
  g_autofree char *text = g_convert (CORRIDOR, -1, "UTF-16", "UTF-8", NULL, &length, NULL);

  g_assert_true (g_file_set_contents (path, text, (gssize) length, NULL));
  press ("ctrl+o");
  wait_for_window ("Import Files");
  click_text ("UTF-8", 1);
  click_text ("UTF-16", 1);
  choose_file ("Import Files", path);
  wait_for_dungeon (CORRIDOR);
}

static void
test_divide (Fixture *fixture)
{
  UcPoint target;

  gtk_widget_activate_action (get_window (), "browser.show-collection", "x", (gint64) 1);
  click_text ("set #3", 1);
  press ("ctrl+k");
  wait_for_rows (fixture->path, DIVISION, "set:2 2:1");
  wait_for_text ("Test 2");
  press ("shift+F2");
  wait_for_window ("Rename Test");
  type_text ("<b>");
  press ("Return");
  wait_for_rows (fixture->path, DIVISION, "set:2 <b>:1");
  wait_for_window (NULL);

  /* On the upper half of a test's first dungeon, it joins that test and not the one above. */
  target = locate_widget (wait_for_text ("Test <b>"));
  target.y -= 12;
  drag_and_drop (wait_for_text ("set #2"), target, get_dungeon_view ());
  wait_for_rows (fixture->path, DIVISION, "set:1 <b>:2");
  wait_until (shows ("^Test <b>, set #2"));
  press ("alt+Up");
  wait_for_rows (fixture->path, DIVISION, "set:2 <b>:1");
  wait_until (shows ("^Test <b>, set #3"));
  click_text ("set #3", 1);
  press ("ctrl+shift+k");
  wait_for_rows (fixture->path, DIVISION, "set:3");
  press ("ctrl+z");
  wait_for_rows (fixture->path, DIVISION, "set:2 <b>:1");
}

static void
test_standard_set (Fixture *fixture)
{
  press ("ctrl+shift+n");
  wait_for_window ("Generate Dungeons");
  press ("Return");
  click_text ("Standard Test Set", 1);
  wait_until (shows ("^20 tests"));
  click_text ("Generate", 1);
  wait_for_rows (fixture->path, "SELECT count(*) FROM tests; SELECT name FROM collections",
                 "20\nStandard Test Set");
  wait_for_text ("Test 1");
}

int
main (int argc, char **argv)
{
  driver_init_tests (&argc, &argv);
  add_window_test ("/test-sets/messy-folder", NULL, test_messy_folder);
  add_window_test ("/test-sets/messy-zip", NULL, test_messy_zip);
  add_window_test ("/test-sets/encoding", NULL, test_encoding);
  add_window_test ("/test-sets/divide", CORRIDOR TRAPPED TWO_LEVELS, test_divide);
  add_window_test ("/test-sets/standard-set", NULL, test_standard_set);
  return g_test_run ();
}
