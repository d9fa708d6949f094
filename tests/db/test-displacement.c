/* The archive's file is renamed, replaced, copied and deleted while it is open. */

#include "uc-error.h"
#include "uc-sql.h"
#include "uc-test-archive.h"
#include "uc-versions.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#define NAMES "SELECT name FROM dungeons ORDER BY id"

static UcArchiveStatus
poll_archive (Fixture *fixture)
{
  UcArchiveStatus status = { 0 };

  g_assert_true (uc_archive_poll (fixture->archive, &status));
  return status;
}

static void
assert_save_fails (Fixture *fixture, UcBase base, UcError code)
{
  g_autoptr (UcContent) content = parse_content (TRAPPED, "misplaced");
  g_autoptr (GError) error = NULL;

  g_assert_false (uc_archive_save (fixture->archive, base, content, NULL, &error));
  g_assert_error (error, UC_ERROR, (int) code);
}

static void
assert_bytes (const char *path, GBytes *expected)
{
  g_autoptr (GBytes) bytes = read_bytes (path);

  g_assert_true (g_bytes_equal (bytes, expected));
}

/* SQLite alone would roll the newcomer's journal into the renamed file. */
static void
test_newcomer_in_mid_write (Fixture *fixture)
{
  const UcBase base = read_base (fixture, add_dungeon (fixture, TWO_LEVELS, "ours"));
  g_autofree char *renamed = scratch_path ("term1.undercroft");
  g_autofree char *moved = NULL;
  g_autoptr (GBytes) before = read_bytes (fixture->path);
  GSubprocess *writer;
  UcArchiveStatus status;

  g_assert_no_errno (g_rename (fixture->path, renamed));
  g_free (make_archive ("test.undercroft", CORRIDOR));
  writer = hold_transaction (fixture->path, HALF_A_WRITE);
  g_assert_false (uc_archive_poll (fixture->archive, &status));
  end_transaction (writer);

  g_assert_cmpint (poll_archive (fixture).path_state, ==, UC_PATH_OTHER_ARCHIVE);
  assert_save_fails (fixture, base, UC_ERROR_DISPLACED);
  moved = uc_archive_file_find_moved (uc_archive_get_file (fixture->archive));
  g_assert_cmpstr (moved, ==, renamed);
  assert_bytes (renamed, before);
  assert_rows (fixture->path, "SELECT length(notes) FROM dungeons", "200000");
}

/* Both files have had the same number of writes, so SQLite would trust its cached pages. */
static void
test_other_archive_copied_over (Fixture *fixture)
{
  const UcBase base = read_base (fixture, add_dungeon (fixture, TWO_LEVELS, "ours"));
  g_autofree char *other = make_archive ("other.undercroft", CORRIDOR TRAPPED);
  g_autoptr (GBytes) theirs = read_bytes (other);

  copy_file (other, fixture->path);
  assert_save_fails (fixture, base, UC_ERROR_DISPLACED);
  assert_bytes (fixture->path, theirs);
  g_assert_cmpint (poll_archive (fixture).path_state, ==, UC_PATH_OTHER_ARCHIVE);

  g_free (write_scratch ("test.undercroft", "Shopping list"));
  g_assert_cmpint (poll_archive (fixture).path_state, ==, UC_PATH_OTHER_FILE);
  g_assert_no_errno (truncate (fixture->path, 0));
  assert_save_fails (fixture, base, UC_ERROR_DISPLACED);
}

/* After a backup is restored, the id of a later dungeon goes to another. */
static void
test_restored_copy_reuses_an_id (Fixture *fixture)
{
  g_autofree char *backup = scratch_path ("backup.undercroft");
  guint generation;
  UcBase base;

  add_dungeon (fixture, TWO_LEVELS, "old");
  copy_file (fixture->path, backup);
  base = read_base (fixture, add_dungeon (fixture, CORRIDOR, "ours"));
  generation = poll_archive (fixture).generation;

  g_assert_cmpint (run_cli (CORRIDOR, ARGUMENTS ("import", "--archive", backup))->status, ==, 0);
  copy_file (backup, fixture->path);
  assert_save_fails (fixture, base, UC_ERROR_CONFLICT);
  g_assert_cmpint (poll_archive (fixture).path_state, ==, UC_PATH_SAME_ARCHIVE);
  g_assert_cmpuint (poll_archive (fixture).generation, !=, generation);
  add_dungeon (fixture, TRAPPED, "next");
  assert_rows (fixture->path, NAMES, "old\nImported #1\nnext");
  assert_file_is_sound (fixture->path);
}

static void
test_replaced_by_rename (Fixture *fixture)
{
  g_autofree char *download = scratch_path ("download");

  add_dungeon (fixture, TWO_LEVELS, "one");
  copy_file (fixture->path, download);
  g_assert_no_errno (g_rename (download, fixture->path));
  save_text (fixture, 1, CORRIDOR, "saved");
  assert_rows (fixture->path, NAMES, "saved");
}

static void
test_deleted_and_put_back (Fixture *fixture)
{
  const UcBase base = read_base (fixture, add_dungeon (fixture, TWO_LEVELS, "one"));
  UcArchiveFile *file = uc_archive_get_file (fixture->archive);

  g_assert_false (uc_archive_file_put_back (file, NULL, NULL));
  g_assert_no_errno (g_unlink (fixture->path));
  assert_save_fails (fixture, base, UC_ERROR_DISPLACED);
  g_assert_cmpint (poll_archive (fixture).path_state, ==, UC_PATH_EMPTY);
  g_assert_null (uc_archive_file_find_moved (file));
  g_assert_false (g_file_test (fixture->path, G_FILE_TEST_EXISTS));

  g_assert_true (uc_archive_file_put_back (file, NULL, NULL));
  add_dungeon (fixture, CORRIDOR, "two");
  assert_rows (fixture->path, NAMES, "one\ntwo");
}

static gboolean
can_another_write (const char *path)
{
  g_autoptr (GSubprocess) writer = g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL,
                                                     "sqlite3", path, "BEGIN IMMEDIATE", NULL);

  return g_subprocess_wait_check (writer, NULL, NULL);
}

/* GTK's file chooser reads the file in our process, to guess its type. */
static void
test_lock_outlives_a_close (Fixture *fixture)
{
  uc_sql_begin_write (fixture->archive);
  g_bytes_unref (read_bytes (fixture->path));
  g_assert_false (can_another_write (fixture->path));
  g_assert_true (uc_sql_end (fixture->archive, NULL));
  g_assert_true (can_another_write (fixture->path));
}

static void
test_copy_without_its_journal (Fixture *fixture)
{
  g_autofree char *copy = scratch_path ("copy.undercroft");

  for (int i = 0; i < 40; i++)
    add_dungeon (fixture, TWO_LEVELS, "one");
  crash_in_write (fixture->path);
  copy_file (fixture->path, copy);
  g_assert_cmpint (CLI ("verify", "--archive", copy)->status, ==, 1);
  assert_matches (CLI ("verify", "--archive", copy)->err, "recover");
  assert_sound (fixture);
}

/* Begins a write so large that its journal is in force, and part of it is in the file. */
static void
begin_large_write (Fixture *fixture)
{
  uc_sql_begin_write (fixture->archive);
  uc_sql_script (fixture->archive,
                 "PRAGMA cache_size = 1; UPDATE dungeons SET notes = hex(zeroblob(100000))");
}

/* The incoming copy has had one more write, so its header is what ours would become. */
static void
test_renamed_over_in_mid_write (Fixture *fixture)
{
  g_autofree char *incoming = scratch_path ("incoming.undercroft");
  g_autoptr (GError) error = NULL;

  import_random (fixture, "set", 40, (UcSize){ 1, 3, 3 });
  copy_file (fixture->path, incoming);
  g_assert_cmpint (run_cli (CORRIDOR, ARGUMENTS ("import", "--archive", incoming))->status, ==, 0);

  begin_large_write (fixture);
  g_assert_no_errno (g_rename (incoming, fixture->path));
  g_assert_cmpint (ON_ARCHIVE ("list")->status, ==, 0);
  g_assert_false (uc_sql_end (fixture->archive, &error));
  g_assert_error (error, UC_ERROR, UC_ERROR_DISPLACED);
  assert_rows (fixture->path, "SELECT count(*), max(length(notes)) FROM dungeons", "41|0");
  assert_file_is_sound (fixture->path);
}

static void
test_copied_with_its_journal (Fixture *fixture)
{
  g_autofree char *journal = g_strconcat (fixture->path, "-journal", NULL);
  g_autofree char *copy = scratch_path ("copy.undercroft");
  g_autofree char *copied_journal = g_strconcat (copy, "-journal", NULL);
  g_autoptr (GSubprocess) copier = NULL;

  add_dungeon (fixture, TWO_LEVELS, "one");
  begin_large_write (fixture);
  copy_file (fixture->path, copy);
  copier = g_subprocess_new (0, NULL, "cp", "-a", journal, copied_journal, NULL);
  g_assert_true (g_subprocess_wait_check (copier, NULL, NULL));
  g_assert_true (uc_sql_end (fixture->archive, NULL));
  assert_file_is_sound (copy);
  assert_rows (copy, "SELECT length(notes) FROM dungeons", "0");
}

/* The two copies differ only in their saves, and the file keeps its inode. */
static void
test_stale_generation (Fixture *fixture)
{
  g_autofree char *other = scratch_path ("other.undercroft");
  g_autoptr (GArray) ids =
    g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (UcId)), &(UcId){ 1 }, 1);
  g_autoptr (GError) error = NULL;

  add_dungeon (fixture, CORRIDOR, "one");
  add_dungeon (fixture, TRAPPED, "two");
  copy_file (fixture->path, other);
  save_text (fixture, 1, TWO_LEVELS, "ours");
  g_assert_cmpint (CLI ("edit", "--archive", other, "2", "--name", "theirs")->status, ==, 0);
  g_assert_cmpint (CLI ("edit", "--archive", other, "1", "--name", "theirs")->status, ==, 0);
  uc_archive_expect_generation (fixture->archive, poll_archive (fixture).generation);
  copy_file (other, fixture->path);

  g_assert_false (uc_archive_delete_versions (fixture->archive, 2, ids, &error));
  g_assert_error (error, UC_ERROR, UC_ERROR_STALE);
  g_assert_null (uc_archive_apply (fixture->archive, &(UcChange){ UC_CHANGE_TRASH, ids }, NULL));
  assert_rows (fixture->path, "SELECT count(*) FROM versions; SELECT count(trashed) FROM dungeons",
               "2\n0");
}

static void
refuse_open_file_locks (gpointer unused)
{
  struct sock_filter steps[] = {
    BPF_STMT (BPF_LD | BPF_W | BPF_ABS, offsetof (struct seccomp_data, nr)),
    BPF_JUMP (BPF_JMP | BPF_JEQ | BPF_K, SYS_fcntl, 0, 3),
    BPF_STMT (BPF_LD | BPF_W | BPF_ABS, offsetof (struct seccomp_data, args[1])),
    BPF_JUMP (BPF_JMP | BPF_JEQ | BPF_K, F_OFD_SETLK, 0, 1),
    BPF_STMT (BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EINVAL),
    BPF_STMT (BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  };

  prctl (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  prctl (PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){ G_N_ELEMENTS (steps), steps });
}

static void
test_no_open_file_locks (Fixture *fixture)
{
  g_autoptr (GSubprocess) process =
    spawn_cli (ARGUMENTS ("list", "--archive", fixture->path), refuse_open_file_locks);
  const Outcome *outcome = finish_cli (process, "");

  g_assert_cmpint (outcome->status, ==, 1);
  assert_matches (
    outcome->err,
    "test.undercroft is on a file system without open-file locks.*copy it to a local disk");
}

static void
test_wal_mode (Fixture *fixture)
{
  g_autofree char *path = make_archive ("wal.undercroft", CORRIDOR);
  GSubprocess *other;

  query (path, "PRAGMA journal_mode = WAL");
  other = hold_transaction (path, "UPDATE dungeons SET notes = hex(zeroblob(100000)); BEGIN");
  assert_file_is_sound (path);
  g_assert_cmpint (run_cli (TRAPPED, ARGUMENTS ("import", "--archive", path))->status, ==, 0);
  end_transaction (other);
  assert_rows (path, "SELECT length(notes) FROM dungeons", "200000\n0");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_archive_test ("/displacement/newcomer-in-mid-write", test_newcomer_in_mid_write);
  add_archive_test ("/displacement/other-archive-copied-over", test_other_archive_copied_over);
  add_archive_test ("/displacement/restored-copy-reuses-an-id", test_restored_copy_reuses_an_id);
  add_archive_test ("/displacement/replaced-by-rename", test_replaced_by_rename);
  add_archive_test ("/displacement/deleted-and-put-back", test_deleted_and_put_back);
  add_archive_test ("/displacement/lock-outlives-a-close", test_lock_outlives_a_close);
  add_archive_test ("/displacement/copy-without-its-journal", test_copy_without_its_journal);
  add_archive_test ("/displacement/stale-generation", test_stale_generation);
  add_archive_test ("/displacement/renamed-over-in-mid-write", test_renamed_over_in_mid_write);
  add_archive_test ("/displacement/copied-with-its-journal", test_copied_with_its_journal);
  add_archive_test ("/displacement/no-open-file-locks", test_no_open_file_locks);
  add_archive_test ("/displacement/wal-mode", test_wal_mode);
  return g_test_run ();
}
