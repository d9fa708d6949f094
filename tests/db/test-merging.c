#include "uc-edit.h"
#include "uc-test-archive.h"
#include "uc-versions.h"

#define NAMES "SELECT d.name FROM dungeons d ORDER BY collection_id, position, id"
#define SIZE ((UcSize){ 1, 4, 4 })

static void
test_merge (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("other.undercroft");
  g_autoptr (UcArchive) archive = open_archive (path, UC_OPEN_OR_CREATE, NULL);
  Fixture other = { path, archive };
  g_autofree char *theirs = NULL;
  g_autofree char *ours = NULL;

  uc_import_report_free (import_text (&other, CORRIDOR TRAPPED, &(UcImportOptions){ "set" }, NULL));
  draft_text (&other, 2, TWO_LEVELS, "drafted");
  uc_undo_free (
    change_archive (&other, "12", (UcChange){ UC_CHANGE_TAG, .text = (char *) "hard" }));
  query (path,
         "UPDATE dungeons SET notes = 'a note'; INSERT INTO collections (name) VALUES ('empty')");

  assert_merge (fixture, path, 2, 0);
  assert_merge (fixture, path, 0, 0);
  assert_merge (fixture, fixture->path, 0, 0);
  theirs = dump_archive (path);
  ours = dump_archive (fixture->path);
  g_assert_cmpstr (ours, ==, theirs);

  /* What differs between the two arrives beside ours, once. */
  save_text (&other, 1, "1 1 2\nSE", "theirs");
  assert_merge (fixture, path, 1, 0);
  assert_merge (fixture, path, 0, 0);
  assert_rows (fixture->path, NAMES, "theirs (other version)\nset #1\nset #2");

  add_dungeon (&other, "1 1 2\nES", "damaged");
  add_dungeon (&other, "1 2 1\nE\nS", "sound");
  query (
    path,
    "DELETE FROM grid_cells WHERE grid_id = (SELECT grid_id FROM dungeons WHERE name = 'damaged')");
  assert_merge (fixture, path, 1, 1);
  assert_sound (fixture);
}

static void
test_merge_back_and_forth (Fixture *fixture)
{
  const UcId id = add_dungeon (fixture, CORRIDOR, "one");
  Fixture old = copy_archive (fixture, "old.undercroft");
  Fixture third;

  save_text (fixture, id, TRAPPED, "one");
  draft_text (&old, id, TWO_LEVELS, "drafted");
  third = copy_archive (fixture, "third.undercroft");

  assert_merge (fixture, old.path, 1, 0);
  assert_rows (fixture->path, "SELECT name FROM drafts", "drafted (other version)");
  assert_merge (&old, fixture->path, 1, 0);
  assert_merge (fixture, old.path, 0, 0);
  assert_rows (old.path, NAMES, "one\none (other version)");

  /* A copy that was changed is news again, even when it arrives along with its original. */
  query (old.path, "UPDATE dungeons SET notes = 'changed' WHERE id = 2");
  assert_merge (&third, old.path, 2, 0);
  close_copy (&old);
  close_copy (&third);
}

/* Both rows of the source come to the same UUID here. */
static void
test_merge_original_and_copy (Fixture *fixture)
{
  const UcId id = add_dungeon (fixture, CORRIDOR, "one");
  Fixture source = copy_archive (fixture, "source.undercroft");
  Fixture twin = copy_archive (fixture, "twin.undercroft");

  save_text (&source, id, TRAPPED, "one");
  query (source.path, "DELETE FROM versions; DELETE FROM grid_cells WHERE grid_id = 1;"
                      " DELETE FROM solutions WHERE grid_id = 1; DELETE FROM grids WHERE id = 1");
  assert_merge (&source, twin.path, 1, 0);
  save_text (&source, id, CORRIDOR, "one");
  save_text (fixture, id, TWO_LEVELS, "one");
  assert_merge (fixture, source.path, 1, 0);
  close_copy (&source);
  close_copy (&twin);
}

static void
test_merge_mends (Fixture *fixture)
{
  Fixture backup;
  const Outcome *outcome;

  draft_text (fixture, add_dungeon (fixture, CORRIDOR, "one"), TRAPPED, "one");
  backup = copy_archive (fixture, "backup.undercroft");
  query (fixture->path, "UPDATE grid_cells SET bits = x'00'");
  outcome = CLI ("import", "--archive", fixture->path, backup.path);
  assert_matches (outcome->err, "mended 2 damaged grids");
  assert_rows (fixture->path, NAMES, "one");
  assert_sound (fixture);
  close_copy (&backup);
}

static void
test_merge_into_collection (Fixture *fixture)
{
  Fixture source = copy_archive (fixture, "sets.undercroft");

  uc_import_report_free (import_text (fixture, CORRIDOR, &(UcImportOptions){ "all" }, NULL));
  uc_import_report_free (import_text (&source, CORRIDOR TRAPPED, &(UcImportOptions){ "a" }, NULL));
  uc_import_report_free (import_text (&source, TWO_LEVELS, &(UcImportOptions){ "b" }, NULL));
  g_assert_cmpstr (
    CLI ("import", "--archive", fixture->path, "--collection", "all", source.path)->out, ==,
    "Imported 3 dungeons into “all”\n");
  assert_rows (fixture->path, "SELECT name FROM collections", "all");
  assert_rows (fixture->path, "SELECT name FROM dungeons ORDER BY position",
               "all #1\na #1\na #2\nb #1");
  close_copy (&source);
}

static const char *
list_members (const Fixture *fixture, const char *collection)
{
  g_autofree char *sql = g_strdup_printf (
    "SELECT group_concat(id, ' ') FROM (SELECT id FROM dungeons WHERE collection_id ="
    " (SELECT id FROM collections WHERE name = '%s') ORDER BY position, id)",
    collection);

  return query (fixture->path, sql);
}

static void
test_places (Fixture *fixture)
{
  Fixture other;

  import_random (fixture, "set", 4, SIZE);
  other = copy_archive (fixture, "b");
  CLI ("edit", "--archive", "b", "3", "1", "2", "--move-to", "Contest");
  uc_undo_free (change_archive (&other, "2", (UcChange){ UC_CHANGE_START_TEST, .collection = 2 }));
  g_assert_cmpstr (ON_ARCHIVE ("import", "b")->err, ==, "");
  g_assert_cmpstr (list_members (fixture, "Contest"), ==, "3 1 2");
  assert_matches (ON_ARCHIVE ("list", "--json")->out,
                  "\"test\":\"Contest\".*\n.*\"test\":\"2\".*\n.*\"test\":\"Contest\"");

  /* Now the collection is not new. */
  CLI ("edit", "--archive", "b", "4", "3", "--move-to", "Contest");
  CLI ("trash", "--archive", "b", "1");
  g_assert_cmpstr (ON_ARCHIVE ("import", "b")->err, ==,
                   "b: 1 dungeon was not moved to “Contest”\n"
                   "b: “Contest” keeps its order and its tests, which differ in the other archive\n"
                   "b: 1 dungeon was not moved into or out of the trash\n");
  g_assert_cmpstr (list_members (fixture, "Contest"), ==, "3 1 2");
  close_copy (&other);
}

static void
test_old_backup_undoes_nothing (Fixture *fixture)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  import_random (fixture, "renamed", 3, SIZE);
  import_random (fixture, "deleted", 2, SIZE);
  import_random (fixture, "left", 2, SIZE);
  ON_ARCHIVE ("backup", "old");
  uc_undo_free (change_archive (
    fixture, "",
    (UcChange){ UC_CHANGE_RENAME_COLLECTION, .collection = 1, .text = (char *) "new name" }));
  uc_undo_free (
    change_archive (fixture, "", (UcChange){ UC_CHANGE_DELETE_COLLECTION, .collection = 2 }));
  ON_ARCHIVE ("edit", "1", "6", "--move-to", "Contest");
  before = dump_archive (fixture->path);
  assert_matches (ON_ARCHIVE ("import", "old")->err,
                  "2 .* “deleted”\n.*1 .* “left”\n.*3 .* “renamed”\n$");
  after = dump_archive (fixture->path);
  g_assert_cmpstr (after, ==, before);
}

static void
test_tests_stay (Fixture *fixture)
{
  import_random (fixture, "set", 20, SIZE);
  query (fixture->path, "INSERT INTO tests SELECT id, 1, position, 't' || id FROM dungeons");
  ON_ARCHIVE ("export", "--collection", "set", "--pack", "before");
  ON_ARCHIVE ("backup", "b");
  CLI ("edit", "--archive", "b", "7", "20", "--notes", "changed");
  assert_matches (ON_ARCHIVE ("import", "b")->err, "2 other versions arrived in no collection");
  ON_ARCHIVE ("export", "--collection", "set", "--pack", "after");
  g_free (run_tool (ARGUMENTS ("diff", "-r", "before", "after")));
  assert_rows (fixture->path,
               "SELECT count(*) FROM tests; SELECT count(*) FROM dungeons WHERE notes = 'changed'",
               "20\n2");
}

static void
change_at_random (Fixture *side, GRand *random)
{
  static const char *const grids[] = { CORRIDOR, TRAPPED, TWO_LEVELS };
  static const char *const words[] = { "one", "two", "three" };
  g_autoptr (GArray) all = uc_archive_find (side->archive, &(UcQuery){ .with_trash = TRUE }, NULL);
  const UcId id = g_array_index (all, UcId, g_rand_int_range (random, 0, (int) all->len));
  g_autoptr (GArray) ids = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof id), &id, 1);
  g_autoptr (GPtrArray) versions = uc_archive_list_versions (side->archive, id, NULL);
  const char *word = words[g_rand_int_range (random, 0, 3)];
  const char *grid = grids[g_rand_int_range (random, 0, 3)];
  const UcEdit edits[] = {
    { .name = word }, { .notes = word }, { .added_tags = word }, { .collection = word }
  };
  const int choice = g_rand_int_range (random, 0, 8);
  int n_behind;

  if (choice < 4)
    g_assert_true (uc_archive_edit (side->archive, ids, &edits[choice], &n_behind, NULL));
  else if (choice == 4)
    draft_text (side, id, grid, word);
  else if (choice == 5)
    uc_undo_free (uc_archive_apply (
      side->archive, &(UcChange){ UC_CHANGE_TAG, ids, .text = (char *) word }, NULL));
  else
    g_assert_true (uc_archive_restore_version (
      side->archive, id, NULL,
      ((UcVersion *) versions->pdata[g_rand_int_range (random, 0, (int) versions->len)])->id,
      NULL));
}

static void
merge (Fixture *into, const Fixture *from)
{
  g_autoptr (GFile) file = g_file_new_for_path (from->path);

  uc_import_report_free (
    uc_archive_import_file (into->archive, file, &(UcImportOptions){ 0 }, NULL, NULL));
}

static void
assert_settled (Fixture *into, const Fixture *from)
{
  static const char work[] =
    "SELECT * FROM dungeons; SELECT * FROM drafts; SELECT * FROM versions; SELECT * FROM tests";
  g_autofree char *before = g_strdup (query (into->path, work));

  merge (into, from);
  assert_rows (into->path, work, before);
}

static void
assert_history_settles (Fixture *fixture, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Fixture sides[] = { copy_archive (fixture, "a"), copy_archive (fixture, "b") };

  g_test_message ("Seed %u", seed);
  for (int round = 0; round < 3; round++) {
    const int first = g_rand_boolean (random);

    for (int i = 0; i < 6; i++)
      change_at_random (&sides[g_rand_boolean (random)], random);
    merge (&sides[first], &sides[!first]);
    merge (&sides[!first], &sides[first]);
    assert_settled (&sides[first], &sides[!first]);
    assert_settled (&sides[!first], &sides[first]);
  }
  close_copy (&sides[0]);
  close_copy (&sides[1]);
  g_free (run_tool (ARGUMENTS ("rm", "a", "b")));
}

static void
test_settles_at_once (Fixture *fixture)
{
  /* Both sides make a collection with the same id, and one puts a copy of a member into another. */
  static const guint32 rare_seeds[] = { 443, 811, 2520 };

  import_random (fixture, "set", 2, SIZE);
  for (guint32 seed = 0; seed < 30; seed++)
    assert_history_settles (fixture, seed);
  for (gsize i = 0; i < G_N_ELEMENTS (rare_seeds); i++)
    assert_history_settles (fixture, rare_seeds[i]);
}

/* Halfway through, when the first dungeons have been found to be new. */
static void
merge_meanwhile (double fraction, gpointer data)
{
  const Fixture *fixture = data;

  if (fraction > 0.3) {
    uc_archive_set_progress (fixture->archive, NULL, NULL);
    g_assert_cmpint (ON_ARCHIVE ("import", "b")->status, ==, 0);
  }
}

static void
test_two_at_once (Fixture *fixture)
{
  Fixture other = copy_archive (fixture, "b");

  import_random (&other, "set", 10, SIZE);
  uc_archive_set_progress (fixture->archive, merge_meanwhile, fixture);
  assert_merge (fixture, other.path, 0, 0);
  g_assert_cmpstr (list_members (fixture, "set"), ==, "1 2 3 4 5 6 7 8 9 10");
  close_copy (&other);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_archive_test ("/merging/whole", test_merge);
  add_archive_test ("/merging/back-and-forth", test_merge_back_and_forth);
  add_archive_test ("/merging/original-and-copy", test_merge_original_and_copy);
  add_archive_test ("/merging/mends", test_merge_mends);
  add_archive_test ("/merging/into-collection", test_merge_into_collection);
  add_archive_test ("/merging/places", test_places);
  add_archive_test ("/merging/old-backup-undoes-nothing", test_old_backup_undoes_nothing);
  add_archive_test ("/merging/tests-stay", test_tests_stay);
  add_archive_test ("/merging/settles-at-once", test_settles_at_once);
  add_archive_test ("/merging/two-at-once", test_two_at_once);
  return g_test_run ();
}
