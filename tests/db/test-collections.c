/* What format 2 keeps about collections and play: tests, counts and best times. */

#include "uc-catalog.h"
#include "uc-test-archive.h"

/* Each dungeon of collection 1 in its order, as its id and the first letter of its test. */
static void
assert_tests (Fixture *fixture, const char *expected)
{
  g_autoptr (GArray) ids = uc_archive_find (
    fixture->archive, &(UcQuery){ .collection = 1, .sort = UC_SORT_COLLECTION }, NULL);
  g_autoptr (GPtrArray) entries =
    uc_archive_describe (fixture->archive, (UcId *) ids->data, ids->len, UC_SHOW_SAVED, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++) {
    const UcEntry *entry = entries->pdata[i];

    g_string_append_printf (text, "%s%d%c", i > 0 ? " " : "", (int) entry->id, entry->test[0]);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

#define THREE_TESTS "1a 2a 3b 4b 5c"

static void
fill (Fixture *fixture)
{
  uc_import_report_free (import_text (fixture, CORRIDOR TRAPPED, &(UcImportOptions){ "a" }, NULL));
  uc_import_report_free (
    import_text (fixture, TWO_LEVELS TRAPPED, &(UcImportOptions){ "b", "a" }, NULL));
  uc_import_report_free (import_text (fixture, CORRIDOR, &(UcImportOptions){ "c", "a" }, NULL));
}

static void
check_change (Fixture *fixture, const char *ids, UcChange change, const char *expected)
{
  g_autoptr (UcUndo) undo = NULL;

  change.collection = 1;
  undo = change_archive (fixture, ids, change);
  assert_tests (fixture, expected);
  g_assert_true (uc_archive_undo (fixture->archive, undo, NULL));
  assert_tests (fixture, THREE_TESTS);
}

static void
test_changes_keep_tests (Fixture *fixture)
{
  fill (fixture);
  assert_tests (fixture, THREE_TESTS);
  check_change (fixture, "1", (UcChange){ UC_CHANGE_REORDER, .before = 4 }, "2a 3b 1b 4b 5c");
  check_change (fixture, "5", (UcChange){ UC_CHANGE_REORDER, .before = 1 }, "5a 1a 2a 3b 4b");
  check_change (fixture, "23", (UcChange){ UC_CHANGE_REORDER }, "1a 4b 5c 2c 3c");
  check_change (fixture, "3", (UcChange){ UC_CHANGE_TRASH }, "1a 2a 4b 5c");
  check_change (fixture, "3", (UcChange){ UC_CHANGE_MOVE, .text = (char *) "z" }, "1a 2a 4b 5c");
  check_change (fixture, "2", (UcChange){ UC_CHANGE_DUPLICATE }, "1a 2a 6a 3b 4b 5c");
  check_change (fixture, "", (UcChange){ UC_CHANGE_DELETE_COLLECTION }, "");
}

static void
test_merge_keeps_tests (Fixture *fixture)
{
  Fixture source = copy_archive (fixture, "source.undercroft");
  Fixture undivided = copy_archive (fixture, "undivided.undercroft");
  Fixture poured = copy_archive (fixture, "poured.undercroft");

  fill (&source);
  assert_merge (fixture, source.path, 5, 0);
  assert_tests (fixture, THREE_TESTS);
  g_assert_cmpint (
    CLI ("import", "--archive", poured.path, "--collection", "z", source.path)->status, ==, 0);
  assert_tests (&poured, THREE_TESTS);

  uc_import_report_free (import_text (&source, CORRIDOR, &(UcImportOptions){ "d", "a" }, NULL));
  assert_merge (fixture, source.path, 1, 0);
  assert_tests (fixture, THREE_TESTS " 6d");

  /* A collection that was never divided is a test of its own. */
  uc_import_report_free (import_text (&undivided, TRAPPED, &(UcImportOptions){ "a" }, NULL));
  assert_merge (fixture, undivided.path, 1, 0);
  assert_tests (fixture, THREE_TESTS " 6d 7a");
  close_copy (&source);
  close_copy (&poured);
  close_copy (&undivided);
}

#define PLAY(minutes) \
  "INSERT INTO best_times SELECT NULL, hash, " #minutes ", 1 FROM grids WHERE id = 1"

static void
test_best_times (Fixture *fixture)
{
  const UcId id = add_dungeon (fixture, CORRIDOR, "one");
  Fixture other = copy_archive (fixture, "other.undercroft");

  query (fixture->path, PLAY (8));
  query (other.path, PLAY (6));
  assert_merge (&other, fixture->path, 0, 0);
  assert_merge (fixture, other.path, 0, 0);
  assert_rows (other.path, "SELECT minutes FROM best_times", "6");
  assert_matches (ON_ARCHIVE ("list", "--json")->out,
                  "\"best\":6,\"difficulty\":null,\"rating\":null}");

  /* It outlasts the grid. */
  uc_undo_free (change_archive (fixture, "1", (UcChange){ UC_CHANGE_TRASH }));
  uc_undo_free (change_archive (fixture, "", (UcChange){ UC_CHANGE_EMPTY_TRASH }));
  g_assert_cmpint (add_dungeon (fixture, CORRIDOR, "again"), >, id);
  g_assert_cmpint (ON_ARCHIVE ("recover", "-o", "new")->status, ==, 0);
  assert_matches (CLI ("list", "--archive", "new", "--json")->out,
                  "\"best\":6,\"difficulty\":null,\"rating\":null}");

  query (fixture->path, "UPDATE best_times SET minutes = 3");
  assert_matches (ON_ARCHIVE ("verify")->err, "its best time is impossible");
  close_copy (&other);
}

static void
test_counts (Fixture *fixture)
{
  g_autoptr (UcCatalog) catalog = NULL;

  fill (fixture);
  add_dungeon (fixture, CORRIDOR, "loose");
  uc_undo_free (
    change_archive (fixture, "125", (UcChange){ UC_CHANGE_TAG, .text = (char *) "hard" }));
  uc_undo_free (
    change_archive (fixture, "26", (UcChange){ UC_CHANGE_TAG, .text = (char *) "Hard, x" }));
  uc_undo_free (change_archive (fixture, "5", (UcChange){ UC_CHANGE_TRASH }));
  catalog = uc_archive_read_catalog (fixture->archive, NULL);
  g_assert_cmpint (catalog->n_dungeons, ==, 5);
  g_assert_cmpint (catalog->n_trashed, ==, 1);
  g_assert_cmpint (((UcCollection *) catalog->collections->pdata[0])->n_dungeons, ==, 4);
  g_assert_cmpint (uc_catalog_count_tag (catalog, "HARD"), ==, 3);
  g_assert_cmpint (uc_catalog_count_tag (catalog, "x"), ==, 2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_archive_test ("/collections/changes-keep-tests", test_changes_keep_tests);
  add_archive_test ("/collections/merge-keeps-tests", test_merge_keeps_tests);
  add_archive_test ("/collections/best-times", test_best_times);
  add_archive_test ("/collections/counts", test_counts);
  return g_test_run ();
}
