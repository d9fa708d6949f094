#include "uc-test-archive.h"

#define NAMES "SELECT d.name FROM dungeons d ORDER BY collection_id, position, id"
#define DAMAGED "1 2 3\nS#.\n#xE\n\n"

static void
test_collections (Fixture *fixture)
{
  uc_import_report_free (
    import_text (fixture, CORRIDOR "0 0 0\n" TRAPPED, &(UcImportOptions){ "1.in" }, NULL));
  uc_import_report_free (import_text (fixture, TWO_LEVELS, &(UcImportOptions){ "1.in" }, NULL));
  uc_import_report_free (
    import_text (fixture, TWO_LEVELS, &(UcImportOptions){ "2.in", "1.in" }, NULL));
  uc_import_report_free (import_text (fixture, "0 0 0\n", &(UcImportOptions){ "none.in" }, NULL));

  assert_rows (fixture->path, "SELECT name FROM collections", "1.in\n1.in (2)");
  assert_rows (fixture->path, NAMES, "1.in #1\n1.in #2\n2.in #1\n1.in (2) #1");
  assert_rows (fixture->path, "SELECT minutes FROM solutions", "4\nNULL\n8");
}

static void
test_faults_and_mending (Fixture *fixture)
{
  g_autoptr (UcImportReport) report =
    import_text (fixture, CORRIDOR DAMAGED CORRIDOR "1 1", &(UcImportOptions){ "a.in" }, NULL);
  const UcFault *fault = report->faults->pdata[0];

  g_assert_cmpint (report->n_faults, ==, 2);
  g_assert_cmpint (report->n_duplicates, ==, 1);
  g_assert_cmpint (fault->place.line, ==, 6);
  g_assert_cmpstr (fault->text, ==, DAMAGED);
  g_assert_cmpstr (((UcFault *) report->faults->pdata[1])->text, ==, "1 1");
  assert_rows (fixture->path, NAMES, "a.in #1\na.in #3");

  uc_import_report_free (import_text (
    fixture, TRAPPED, &(UcImportOptions){ "a.in", report->collection, fault->gap }, NULL));
  assert_rows (fixture->path, NAMES, "a.in #1\na.in #2\na.in #3");
}

static void
test_fault_text_in_one_line (Fixture *fixture)
{
  g_autoptr (UcImportReport) report =
    import_text (fixture, "1 1 2 SE 1 1 2 Sx 1 1 2 ES", &(UcImportOptions){ "a.in" }, NULL);

  g_assert_cmpstr (((UcFault *) report->faults->pdata[0])->text, ==, "1 1 2 Sx ");
}

static void
cancel (double fraction, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_cancel (Fixture *fixture)
{
  g_autofree char *path = write_scratch ("a.in", CORRIDOR TRAPPED);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  uc_archive_set_progress (fixture->archive, cancel, cancellable);
  g_assert_null (
    uc_archive_import_file (fixture->archive, file, &(UcImportOptions){ 0 }, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_rows (fixture->path, "SELECT count(*) FROM dungeons; SELECT count(*) FROM collections",
               "0\n0");
}

static void
write_meanwhile (double fraction, gpointer data)
{
  const Fixture *fixture = data;

  query (fixture->path, "PRAGMA busy_timeout = 0; BEGIN EXCLUSIVE;"
                        " INSERT INTO collections (name) VALUES (random()); COMMIT");
  /* The next reports come from the commit, which does hold the lock. */
  if (query_number (fixture->path, "SELECT count(*) FROM collections") == 2)
    uc_archive_set_progress (fixture->archive, NULL, NULL);
}

static void
test_reading_holds_no_lock (Fixture *fixture)
{
  uc_archive_set_progress (fixture->archive, write_meanwhile, fixture);
  uc_import_report_free (
    import_text (fixture, CORRIDOR TRAPPED, &(UcImportOptions){ "a.in" }, NULL));
  assert_rows (fixture->path, "SELECT count(*) FROM collections", "3");
}

static void
test_merge (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("other.undercroft");
  g_autoptr (UcArchive) archive = uc_archive_open (path, UC_OPEN_OR_CREATE, NULL);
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
  assert_rows (fixture->path, NAMES, "set #1\nset #2\ntheirs (other version)");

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

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_archive_test ("/import/collections", test_collections);
  add_archive_test ("/import/faults-and-mending", test_faults_and_mending);
  add_archive_test ("/import/fault-text-in-one-line", test_fault_text_in_one_line);
  add_archive_test ("/import/cancel", test_cancel);
  add_archive_test ("/import/reading-holds-no-lock", test_reading_holds_no_lock);
  add_archive_test ("/import/merge", test_merge);
  add_archive_test ("/import/merge-back-and-forth", test_merge_back_and_forth);
  add_archive_test ("/import/merge-original-and-copy", test_merge_original_and_copy);
  add_archive_test ("/import/merge-mends", test_merge_mends);
  add_archive_test ("/import/merge-into-collection", test_merge_into_collection);
  return g_test_run ();
}
