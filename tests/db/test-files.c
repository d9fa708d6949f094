#include "uc-schema.h"
#include "uc-sql.h"
#include "uc-test-archive.h"

#include <glib/gstdio.h>
#include <unistd.h>

static void
assert_refused (const char *path, const char *cause)
{
  g_autoptr (GBytes) before = read_bytes (path);
  g_autoptr (GBytes) after = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (uc_archive_open (path, UC_OPEN_OR_CREATE, &error));
  g_assert_nonnull (strstr (error->message, path));
  assert_matches (error->message, cause);
  after = read_bytes (path);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_foreign_files (void)
{
  g_autofree char *text = write_scratch ("text", TWO_LEVELS);
  g_autofree char *one_byte = write_scratch ("one-byte", "x");
  g_autofree char *database = scratch_path ("database");

  query (database, "CREATE TABLE recipes (name)");
  assert_refused (text, "not an Undercroft archive");
  assert_refused (one_byte, "not an Undercroft archive");
  assert_refused (database, "not an Undercroft archive");
}

static void
test_newer_format (Fixture *fixture)
{
  query (fixture->path, "PRAGMA user_version = 99");
  assert_refused (fixture->path, "format 99.*newer");
}

static void
test_truncated (Fixture *fixture)
{
  GStatBuf file;

  add_dungeon (fixture, TWO_LEVELS, "one");
  g_assert_no_errno (g_stat (fixture->path, &file));
  for (off_t length = file.st_size - 100; length > 0; length /= 3) {
    g_assert_no_errno (truncate (fixture->path, length));
    assert_refused (fixture->path, "cut short|not an Undercroft archive");
  }
}

static gboolean
migrate (const char *path, const char *step)
{
  const char *const migrations[] = { uc_migrations[0],
                                     "ALTER TABLE dungeons ADD COLUMN stars INTEGER", step, NULL };
  g_autoptr (UcArchive) archive = uc_sql_connect (path, SQLITE_OPEN_READWRITE, NULL);

  return uc_schema_prepare (archive, migrations, UC_OPEN_EXISTING, NULL);
}

static void
test_migration (Fixture *fixture)
{
  g_autofree char *backup = g_strconcat (fixture->path, ".format-1.bak", NULL);

  add_dungeon (fixture, TWO_LEVELS, "old");
  g_assert_false (migrate (fixture->path, "UPDATE no_such_table SET stars = 5"));
  assert_rows (
    fixture->path,
    "PRAGMA user_version; SELECT count(*) FROM pragma_table_info('dungeons') WHERE name = 'stars'",
    "1\n0");

  g_assert_true (migrate (fixture->path, "UPDATE dungeons SET stars = 5"));
  assert_rows (fixture->path, "PRAGMA user_version; SELECT name, stars FROM dungeons", "3\nold|5");
  assert_rows (backup, "PRAGMA user_version; SELECT name FROM dungeons", "1\nold");
}

/* An archive as format 1 wrote it. It must open whole for as long as Undercroft exists. */
static void
test_format_1 (void)
{
  g_autofree char *original = data_path ("format-1.undercroft");
  g_autofree char *path = scratch_path ("copy.undercroft");
  g_autoptr (GBytes) bytes = read_bytes (original);
  g_autoptr (UcArchive) archive = NULL;
  g_autoptr (UcRecord) record = NULL;
  Fixture fixture = { path };

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  fixture.archive = archive = uc_archive_open (path, UC_OPEN_EXISTING, NULL);
  assert_sound (&fixture);
  assert_finds (&fixture, (UcQuery){ .collection = 1, .sort = UC_SORT_COLLECTION }, "21");
  assert_finds (&fixture, (UcQuery){ .in_trash = TRUE }, "3");
  assert_finds (&fixture, (UcQuery){ .search = (char *) "迷", .tag = (char *) "rooms" }, "1");

  record = uc_archive_load (archive, 1, NULL);
  assert_dungeon (record->saved->dungeon, TWO_LEVELS);
  assert_dungeon (record->current->dungeon, "1 1 2\nSE\n\n");
  g_assert_cmpstr (record->saved->name, ==, "三维迷宫");
  g_assert_cmpstr (record->saved->tags, ==, "rooms, week 3");
  g_assert_cmpstr (record->saved->notes, ==, "Two\nlines");
  g_assert_cmpstr (record->current->name, ==, "Drafted");
}

static void
test_documented_query (Fixture *fixture)
{
  g_autofree char *manual = read_file (TEST_SOURCE_ROOT "/docs/archive.md");
  g_auto (GStrv) parts = g_regex_split_simple ("```(?:sql)?", manual, 0, 0);

  add_dungeon (fixture, TWO_LEVELS, "one");
  assert_rows (fixture->path, parts[1], "S..#\n##.#\n#...\n####\nE#.#\n....");
}

static void
test_backup (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("copy.undercroft");

  add_dungeon (fixture, TWO_LEVELS, "one");
  g_assert_true (uc_archive_back_up (fixture->archive, path, FALSE, NULL, NULL));
  add_dungeon (fixture, TRAPPED, "two");
  g_assert_false (uc_archive_back_up (fixture->archive, path, FALSE, NULL, NULL));
  g_assert_false (uc_archive_back_up (fixture->archive, fixture->path, TRUE, NULL, NULL));
  assert_rows (path, "SELECT name FROM dungeons", "one");
  g_assert_true (uc_archive_back_up (fixture->archive, path, TRUE, NULL, NULL));
  assert_rows (path, "SELECT name FROM dungeons", "one\ntwo");
}

static void
test_backup_stays_private (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("private.undercroft");
  GStatBuf status;

  g_assert_no_errno (g_chmod (fixture->path, 0600));
  g_assert_true (uc_archive_back_up (fixture->archive, path, FALSE, NULL, NULL));
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
}

static void
test_backup_cancelled (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("cancelled.undercroft");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 40; i++)
    add_dungeon (fixture, CORRIDOR, "a");
  g_cancellable_cancel (cancellable);
  g_assert_false (uc_archive_back_up (fixture->archive, path, FALSE, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_true (uc_archive_back_up (fixture->archive, path, FALSE, NULL, NULL));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/files/foreign", test_foreign_files);
  g_test_add_func ("/files/format-1", test_format_1);
  add_archive_test ("/files/newer-format", test_newer_format);
  add_archive_test ("/files/truncated", test_truncated);
  add_archive_test ("/files/migration", test_migration);
  add_archive_test ("/files/backup", test_backup);
  add_archive_test ("/files/documented-query", test_documented_query);
  add_archive_test ("/files/backup-cancelled", test_backup_cancelled);
  add_archive_test ("/files/backup-stays-private", test_backup_stays_private);
  return g_test_run ();
}
