#include "uc-catalog.h"
#include "uc-error.h"
#include "uc-sql.h"
#include "uc-test-archive.h"

static void
fill (Fixture *fixture)
{
  g_autoptr (UcDungeon) dungeon = parse_dungeon (CORRIDOR);
  g_autoptr (UcContent) content =
    uc_content_new (dungeon, "Crème #10", "rooms, Week 3", "100% it's \"a_b\"");
  g_autoptr (UcSolution) solution = uc_solve (dungeon, NULL, NULL);

  uc_archive_add (fixture->archive, content, solution, 0, NULL);
  add_dungeon (fixture, TRAPPED, "三维迷宫");
  add_dungeon (fixture, TWO_LEVELS, "creme #2");
  add_dungeon (fixture, CORRIDOR, "Axb");
}

static void
test_search (Fixture *fixture)
{
  static const char *const cases[][2] = {
    { "CRÈME", "13" }, { "迷", "2" },   { "%", "1" },        { "a_b", "1" }, { "'", "1" },
    { "\"", "1" },     { "week", "1" }, { "' OR 1 --", "" }, { "", "1234" },
  };

  fill (fixture);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_finds (fixture, (UcQuery){ .search = (char *) cases[i][0] }, cases[i][1]);
}

static void
test_filters (Fixture *fixture)
{
  fill (fixture);
  assert_finds (fixture, (UcQuery){ .outcome = UC_OUTCOME_TRAPPED }, "2");
  assert_finds (fixture, (UcQuery){ .outcome = UC_OUTCOME_ESCAPABLE }, "134");
  assert_finds (fixture, (UcQuery){ .minutes = { 5, 8 } }, "3");
  assert_finds (fixture, (UcQuery){ .minutes.most = 4 }, "14");
  assert_finds (fixture, (UcQuery){ .longest_side = { 4, 4 } }, "3");
  assert_finds (fixture, (UcQuery){ .tag = (char *) "week 3" }, "1");
  assert_finds (fixture, (UcQuery){ .tag = (char *) "room" }, "");
  assert_finds (fixture, (UcQuery){ .only_duplicates = TRUE }, "14");

  draft_text (fixture, 4, TRAPPED, "Renamed");
  assert_finds (fixture, (UcQuery){ .only_drafts = TRUE }, "4");
  assert_finds (fixture, (UcQuery){ .outcome = UC_OUTCOME_TRAPPED }, "2");
  assert_finds (
    fixture,
    (UcQuery){ UC_SHOW_CURRENT, .outcome = UC_OUTCOME_TRAPPED, .search = (char *) "renamed" }, "4");
}

static void
test_sorting (Fixture *fixture)
{
  fill (fixture);
  query (fixture->path, "UPDATE dungeons SET modified = id % 3");
  assert_finds (fixture, (UcQuery){ .sort = UC_SORT_NAME }, "4312");
  assert_finds (fixture, (UcQuery){ .sort = UC_SORT_MODIFIED }, "3142");
  assert_finds (fixture, (UcQuery){ .sort = UC_SORT_SIZE }, "1423");
  assert_finds (fixture, (UcQuery){ .sort = UC_SORT_MINUTES }, "1432");
  assert_finds (fixture, (UcQuery){ .reversed = TRUE }, "4321");
}

/* Names that share long beginnings or repeat, and numbers of any size and sign. */
static void
test_sorting_like_sqlite (Fixture *fixture)
{
  static const char *const orders[] = {
    [UC_SORT_NAME] = "sort_key",
    [UC_SORT_MODIFIED] = "modified",
    [UC_SORT_MINUTES] = "minutes ISNULL, minutes",
    [UC_SORT_COLLECTION] = "collection_id, position",
  };

  import_random (fixture, "set", 3000, (UcSize){ 2, 4, 5 });
  query (
    fixture->path,
    "UPDATE dungeons SET modified = (id * 7919 % 1009 - 500) << id % 50, position = id * 31 % 97,"
    " collection_id = nullif(id % 2, 0), sort_key = substr('迷宫迷宫 a long shared beginning', 1,"
    " id * 13 % 29) || iif(id % 3, id * 7919 % 500, '')");
  for (UcSort sort = UC_SORT_ADDED; sort < G_N_ELEMENTS (orders); sort++) {
    g_autofree char *sql =
      g_strdup_printf ("SELECT id FROM dungeons JOIN solutions USING (grid_id) ORDER BY %s, id",
                       orders[sort] != NULL ? orders[sort] : "id");
    g_autoptr (GArray) ids = uc_archive_find (fixture->archive, &(UcQuery){ .sort = sort }, NULL);
    g_autoptr (GString) found = g_string_new (NULL);

    for (guint i = 0; i < ids->len; i++)
      g_string_append_printf (found, "%s%d", i > 0 ? "\n" : "", (int) g_array_index (ids, UcId, i));
    assert_rows (fixture->path, sql, found->str);
  }
}

static void
test_collections (Fixture *fixture)
{
  const UcQuery in_order = { .collection = 1, .sort = UC_SORT_COLLECTION };
  g_autoptr (UcCatalog) catalog = NULL;
  g_autoptr (GError) error = NULL;

  fill (fixture);
  uc_undo_free (
    change_archive (fixture, "31", (UcChange){ UC_CHANGE_MOVE, .text = (char *) "Set 10" }));
  uc_undo_free (
    change_archive (fixture, "24", (UcChange){ UC_CHANGE_MOVE, .text = (char *) "Set 10" }));
  assert_finds (fixture, in_order, "3124");
  uc_undo_free (
    change_archive (fixture, "4", (UcChange){ UC_CHANGE_REORDER, .collection = 1, .before = 1 }));
  assert_finds (fixture, in_order, "3412");
  uc_undo_free (change_archive (fixture, "31", (UcChange){ UC_CHANGE_REORDER, .collection = 1 }));
  uc_undo_free (change_archive (fixture, "4", (UcChange){ UC_CHANGE_DUPLICATE }));
  assert_finds (fixture, in_order, "45231");

  uc_undo_free (change_archive (
    fixture, "", (UcChange){ UC_CHANGE_CREATE_COLLECTION, .text = (char *) "Set 9" }));
  catalog = uc_archive_read_catalog (fixture->archive, NULL);
  g_assert_cmpstr (((UcCollection *) catalog->collections->pdata[0])->name, ==, "Set 9");
  g_assert_cmpstr (catalog->tags->pdata[1], ==, "Week 3");
  g_assert_null (uc_archive_apply (
    fixture->archive,
    &(UcChange){ UC_CHANGE_RENAME_COLLECTION, .collection = 1, .text = (char *) "Set 9" }, &error));
  g_assert_error (error, UC_ERROR, UC_ERROR_INVALID);

  uc_undo_free (
    change_archive (fixture, "", (UcChange){ UC_CHANGE_DELETE_COLLECTION, .collection = 1 }));
  assert_finds (fixture, (UcQuery){ 0 }, "12345");
}

static void
test_every_change_is_undone (Fixture *fixture)
{
  static const UcChange changes[] = {
    { UC_CHANGE_TRASH },
    { UC_CHANGE_RESTORE },
    { UC_CHANGE_DUPLICATE },
    { UC_CHANGE_TAG, .text = (char *) "rooms, hard" },
    { UC_CHANGE_UNTAG, .text = (char *) "Week 3" },
    { UC_CHANGE_MOVE, .text = (char *) "New" },
    { UC_CHANGE_MOVE },
    { UC_CHANGE_REORDER, .collection = 1 },
    { UC_CHANGE_CREATE_COLLECTION, .text = (char *) "New" },
    { UC_CHANGE_RENAME_COLLECTION, .collection = 1, .text = (char *) "New" },
    { UC_CHANGE_DELETE_COLLECTION, .collection = 1 },
  };
  g_autofree char *before = NULL;

  fill (fixture);
  draft_text (fixture, 3, TRAPPED, "drafted");
  uc_undo_free (
    change_archive (fixture, "1234", (UcChange){ UC_CHANGE_MOVE, .text = (char *) "Set" }));
  uc_undo_free (change_archive (fixture, "2", (UcChange){ UC_CHANGE_TRASH }));
  before = dump_archive (fixture->path);

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (UcUndo) undo = change_archive (fixture, "1239", changes[i]);
    g_autofree char *changed = dump_archive (fixture->path);
    g_autofree char *after = NULL;

    g_assert_cmpstr (changed, !=, before);
    g_assert_true (uc_archive_undo (fixture->archive, undo, NULL));
    after = dump_archive (fixture->path);
    g_assert_cmpstr (after, ==, before);
  }
  assert_rows (fixture->path,
               "SELECT revision = base_revision FROM drafts JOIN dungeons ON id = dungeon_id", "1");
}

static void
test_trash (Fixture *fixture)
{
  fill (fixture);
  draft_text (fixture, 3, "1 1 2\nSE", "drafted");
  uc_undo_free (change_archive (fixture, "13", (UcChange){ UC_CHANGE_TRASH }));
  assert_finds (fixture, (UcQuery){ .in_trash = TRUE }, "13");
  assert_finds (fixture, (UcQuery){ .only_duplicates = TRUE }, "");

  uc_undo_free (change_archive (fixture, "", (UcChange){ UC_CHANGE_EMPTY_TRASH }));
  assert_rows (fixture->path,
               "SELECT group_concat(id) FROM dungeons; SELECT count(*) FROM grid_cells", "2,4\n2");
  assert_sound (fixture);
}

static int
count_step (void *n_steps)
{
  ++*(gint64 *) n_steps;
  return 0;
}

/* SQLite's own steps, which do not depend on the machine. */
static gint64
count_steps_to_list (Fixture *fixture)
{
  static const UcQuery queries[] = { { .in_trash = TRUE },
                                     { .collection = 1, .sort = UC_SORT_COLLECTION },
                                     { .only_duplicates = TRUE } };
  gint64 n_steps = 0;

  sqlite3_progress_handler (fixture->archive->connection, 10, count_step, &n_steps);
  for (gsize i = 0; i < G_N_ELEMENTS (queries); i++) {
    g_autoptr (GArray) ids = uc_archive_find (fixture->archive, &queries[i], NULL);

    g_ptr_array_unref (
      uc_archive_describe (fixture->archive, (UcId *) ids->data, ids->len, UC_SHOW_CURRENT, NULL));
  }
  uc_catalog_free (uc_archive_read_catalog (fixture->archive, NULL));
  sqlite3_progress_handler (fixture->archive->connection, 0, NULL, NULL);
  return n_steps;
}

/* The first four fifths of a divided collection are in the trash. */
static void
test_growth (Fixture *fixture)
{
  gint64 n_steps_for_all;

  import_random (fixture, "set", 1000, (UcSize){ 1, 1, 3 });
  query (
    fixture->path,
    "INSERT INTO tests VALUES (1, 1, 1, 'one'); UPDATE dungeons SET trashed = 1 WHERE id <= 800");
  n_steps_for_all = count_steps_to_list (fixture);
  query (fixture->path, "DELETE FROM dungeons WHERE id % 4 != 0");
  g_assert_cmpint (n_steps_for_all, <, 5 * count_steps_to_list (fixture));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_archive_test ("/browsing/search", test_search);
  add_archive_test ("/browsing/filters", test_filters);
  add_archive_test ("/browsing/sorting", test_sorting);
  add_archive_test ("/browsing/sorting-like-sqlite", test_sorting_like_sqlite);
  add_archive_test ("/browsing/collections", test_collections);
  add_archive_test ("/browsing/every-change-is-undone", test_every_change_is_undone);
  add_archive_test ("/browsing/trash", test_trash);
  add_archive_test ("/browsing/growth", test_growth);
  return g_test_run ();
}
