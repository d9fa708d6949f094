#include "uc-driver.h"

#define BLOCKED "1 1 5\nS#..E\n\n"
#define ANSWERS \
  "SELECT group_concat(coalesce(minutes, 'T'), ' ') FROM (SELECT minutes FROM versions" \
  " JOIN solutions USING (grid_id) ORDER BY revision)"

static void
open_history (void)
{
  wait_for_window (NULL);
  press ("ctrl+shift+h");
  wait_for_window ("History");
  wait_for_text ("Latest save");
}

static void
save_blocked (Fixture *fixture)
{
  press ("Right numbersign ctrl+s");
  wait_for_rows (fixture->path, ANSWERS, "4");
}

static void
test_restore_keeps_the_draft (Fixture *fixture)
{
  save_blocked (fixture);
  press ("Right numbersign");
  open_history ();
  wait_until (shows ("^1 marked cell differs"));
  press ("Down");
  wait_until (shows ("^2 marked cells differ"));
  click_text ("Restore", 1);
  wait_for_dungeon (CORRIDOR);
  wait_for_rows (fixture->path, ANSWERS "; SELECT count(*) FROM drafts", "4 T T\n0");
  g_assert_cmpstr (ON_ARCHIVE ("history", "1", "--show", "3")->out, ==, "1 1 5\nS##.E\n\n0 0 0\n");

  /* The document goes on from the restored state, with no conflict. */
  wait_for_window (NULL);
  press ("Right numbersign ctrl+s");
  wait_for_rows (fixture->path, ANSWERS, "4 T T 4");
}

static void
test_open_as_copy (Fixture *fixture)
{
  save_blocked (fixture);
  open_history ();
  click_text ("Open as Copy", 1);
  wait_for_rows (fixture->path, "SELECT name, collection_id FROM dungeons",
                 "set #1|1\nset #1 (copy)|1");
  wait_for_dungeon (CORRIDOR);
  g_assert_cmpstr (ON_ARCHIVE ("export", "1")->out, ==, BLOCKED "0 0 0\n");
}

static void
test_delete (Fixture *fixture)
{
  save_blocked (fixture);
  open_history ();
  press ("Delete");
  wait_for_window ("Delete This Version?");
  press ("Escape");
  wait_for_window ("History");
  assert_rows (fixture->path, ANSWERS, "4");

  press ("Delete");
  wait_for_window ("Delete This Version?");
  press ("alt+d");
  wait_for_rows (fixture->path, "SELECT count(*) FROM versions", "0");
  wait_until (shows ("same as the present"));
  wait_for_window ("History");
  press ("Delete Escape");
}

static void
test_offers_to_thin_out (Fixture *fixture)
{
  save_blocked (fixture);
  open_history ();
  g_assert_null (find_id ("size_bar"));

  /* Nine more versions, with 3 MB of notes each. */
  query (fixture->path,
         "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 9)"
         " INSERT INTO version_notes SELECT i, hex(zeroblob(1500000)) FROM n;"
         "INSERT INTO versions SELECT NULL, 1, 1, id, 1, -id, 'old ' || id, '' FROM version_notes");
  wait_until (shows ("take about 27"));
  assert_rows (fixture->path, "SELECT count(*) FROM versions", "10");
  click_text ("Delete Older Versions…", 1);
  wait_for_window ("Delete the 6 Oldest Versions?");
  press ("alt+d");
  wait_for_rows (fixture->path, "SELECT name FROM versions ORDER BY revision",
                 "old 3\nold 2\nold 1\nset #1");
  wait_until (find_id ("size_bar") == NULL);
  wait_for_window ("History");
  press ("Escape");
}

static void
test_damaged_version (Fixture *fixture)
{
  save_blocked (fixture);
  query (fixture->path, "UPDATE grid_cells SET bits = x'00' WHERE grid_id = 1");
  press ("Right numbersign");
  open_history ();
  press ("Down");
  wait_until (shows ("its grid is damaged"));
  press ("alt+r");
  wait_until (shows ("^Could Not Restore the Version$"));
  wait_for_dungeon ("1 1 5\nS##.E\n\n");
  assert_rows (fixture->path, "SELECT count(*) FROM drafts; SELECT count(*) FROM dungeons", "1\n1");
  add_dungeon (fixture, CORRIDOR, "mends the grid");
  click_text ("Dismiss", 1);
}

static void
test_closes_with_its_file (Fixture *fixture)
{
  g_autofree char *backup = scratch_path ("before-save.undercroft");

  g_assert_true (uc_archive_back_up (fixture->archive, backup, TRUE, NULL, NULL));
  save_blocked (fixture);
  open_history ();
  press ("Delete");
  wait_for_window ("Delete This Version?");
  g_assert_no_errno (rename (backup, fixture->path));
  wait_until (find_id ("versions") == NULL && find_text ("This cannot be undone.") == NULL);
}

int
main (int argc, char **argv)
{
  driver_init_tests (&argc, &argv);
  add_window_test ("/history/restore-keeps-the-draft", CORRIDOR, test_restore_keeps_the_draft);
  add_window_test ("/history/open-as-copy", CORRIDOR, test_open_as_copy);
  add_window_test ("/history/delete", CORRIDOR, test_delete);
  add_window_test ("/history/offers-to-thin-out", CORRIDOR, test_offers_to_thin_out);
  add_window_test ("/history/damaged-version", CORRIDOR, test_damaged_version);
  add_window_test ("/history/closes-with-its-file", CORRIDOR, test_closes_with_its_file);
  return g_test_run ();
}
