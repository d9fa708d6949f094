#include "uc-test-archive.h"

#include <glib/gstdio.h>
#include <unistd.h>

static void
assert_refused (const char *path, const char *cause)
{
  g_autoptr (GBytes) before = read_bytes (path);
  g_autoptr (GBytes) after = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (open_archive (path, UC_OPEN_OR_CREATE, &error));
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
  add_archive_test ("/files/newer-format", test_newer_format);
  add_archive_test ("/files/truncated", test_truncated);
  add_archive_test ("/files/backup", test_backup);
  add_archive_test ("/files/documented-query", test_documented_query);
  add_archive_test ("/files/backup-cancelled", test_backup_cancelled);
  add_archive_test ("/files/backup-stays-private", test_backup_stays_private);
  return g_test_run ();
}
