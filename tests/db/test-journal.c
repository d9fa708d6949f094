/* The journal of a crash, beside its own file and beside others. */

#include "uc-faulty-disk.h"
#include "uc-test-archive.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define SIZE ((UcSize){ 3, 9, 9 })
#define COUNT "SELECT count(*) FROM dungeons"
#define ALONE "test.undercroft"
#define WITH_COPIES ALONE " test.undercroft.crash-1.bak test.undercroft.crash-1.journal"

static void
shell (const char *command)
{
  g_free (run_tool (ARGUMENTS ("sh", "-ec", command)));
}

/* This program again, as a child. */
static int
die_in_write (const char *path, const char *kind, int n_writes)
{
  Fixture fixture = { NULL, g_str_equal (kind, "create")
                              ? NULL
                              : open_archive (path, UC_OPEN_EXISTING, NULL) };

  fail_writes_after (n_writes, DIE_INSTEAD);
  if (g_str_equal (kind, "create"))
    fixture.archive = open_archive (path, UC_OPEN_OR_CREATE, NULL);
  else if (g_str_equal (kind, "import"))
    import_random (&fixture, "more", 5, SIZE);
  else
    uc_undo_free (change_archive (&fixture, "1", (UcChange){ UC_CHANGE_TRASH }));
  uc_archive_close (fixture.archive);
  return EXIT_SUCCESS;
}

/* FALSE if the write needed no more than @n_writes. */
static gboolean
crash_after (const char *path, const char *kind, int n_writes)
{
  g_autofree char *number = g_strdup_printf ("%d", n_writes);
  g_autoptr (GSubprocess) child =
    g_subprocess_new (WITHOUT_FORK, NULL, "/proc/self/exe", "--die", path, kind, number, NULL);

  g_assert_true (g_subprocess_wait (child, NULL, NULL));
  return g_subprocess_get_if_signaled (child);
}

/* Stops the write just after it has begun to change the file. */
static void
crash_in_commit (Fixture *fixture, const char *kind)
{
  g_autoptr (GBytes) before = read_bytes (fixture->path);

  for (int n_writes = 0;; n_writes++) {
    g_autoptr (GBytes) after = NULL;

    g_assert_true (crash_after (fixture->path, kind, n_writes));
    after = read_bytes (fixture->path);
    if (!g_bytes_equal (before, after))
      return;
    shell ("rm -f test.undercroft-journal");
  }
}

/* A write that is all but complete leaves a sound file, which cannot be told from a newer copy. */
static void
test_ordinary_crashes (Fixture *fixture)
{
  import_random (fixture, "set", 20, SIZE);
  for (const char *const *kind = ARGUMENTS ("import", "trash"); *kind != NULL; kind++) {
    g_autofree char *before = dump_archive (fixture->path);
    int n_with_copies = 0;
    int n_writes = 0;

    for (; crash_after (fixture->path, *kind, n_writes); n_writes++) {
      g_autofree char *notice = NULL;
      g_autofree char *after = NULL;

      assert_sound (fixture);
      after = dump_archive (fixture->path);
      g_assert_cmpstr (after, ==, before);
      notice = uc_archive_file_take_notice (uc_archive_get_file (fixture->archive));
      n_with_copies += notice != NULL;
      /* A journal that was not in force yet stays until the next write. */
      shell ("rm -f test.undercroft-journal");
      g_assert_cmpstr (list_scratch (), ==, notice != NULL ? WITH_COPIES : ALONE);
      if (notice != NULL)
        g_assert_cmpint (CLI ("verify", "--archive", "test.undercroft.crash-1.bak")->status, ==, 0);
      shell ("rm -f *crash*");
    }
    g_assert_cmpint (n_writes, >, 10);
    g_assert_cmpint (n_with_copies, <=, n_writes / 8);
  }
}

static void
test_crashes_in_creation (void)
{
  g_autofree char *path = scratch_path (ALONE);
  int n_with_copies = 0;

  for (int n_writes = 0; crash_after (path, "create", n_writes); n_writes++) {
    g_assert_cmpint (run_cli (CORRIDOR, ARGUMENTS ("import", "--archive", path))->status, ==, 0);
    n_with_copies += !g_str_equal (list_scratch (), ALONE);
    shell ("rm *");
  }
  g_assert_cmpint (n_with_copies, <=, 1);
}

static void
assert_rolls_back_quietly (Fixture *fixture, const char *mishap)
{
  import_random (fixture, "set", 40, SIZE);
  crash_in_commit (fixture, "import");
  shell (mishap);
  g_assert_cmpstr (ON_ARCHIVE ("list")->err, ==, "");
  g_assert_cmpstr (list_scratch (), ==, ALONE);
  assert_rows (fixture->path, COUNT " WHERE notes = ''", "40");
  assert_sound (fixture);
}

static void
test_zeroed_header (Fixture *fixture)
{
  assert_rolls_back_quietly (fixture,
                             "dd if=/dev/zero of=test.undercroft count=1 conv=notrunc status=none");
}

static void
test_replaced_by_its_copy (Fixture *fixture)
{
  assert_rolls_back_quietly (fixture, "cp test.undercroft t; mv t test.undercroft");
}

static void
test_copy_one_write_ahead (Fixture *fixture)
{
  Fixture ahead = { scratch_path ("ahead") };
  const Outcome *outcome;

  import_random (fixture, "set", 300, SIZE);
  copy_file (fixture->path, ahead.path);
  ahead.archive = open_archive (ahead.path, UC_OPEN_EXISTING, NULL);
  import_random (&ahead, "ahead", 50, SIZE);
  close_copy (&ahead);
  crash_in_commit (fixture, "trash");
  shell ("cp ahead test.undercroft; chmod 600 test.undercroft; cp test.undercroft-journal journal");

  outcome = ON_ARCHIVE ("list");
  g_assert_cmpint (outcome->status, ==, 0);
  assert_matches (outcome->err, "journal of another file.*crash-1.bak and .*crash-1.journal\n$");
  shell ("cmp ahead test.undercroft; cmp ahead *.bak; cmp journal *.journal; rm ahead journal;"
         "test $(stat -c %a *.bak) = 600");
  g_assert_cmpstr (list_scratch (), ==, WITH_COPIES);
  assert_rows (fixture->path, COUNT, "350");
  assert_sound (fixture);
}

static void
test_both_sound (Fixture *fixture)
{
  import_random (fixture, "set", 3, SIZE);
  shell (
    "cp test.undercroft ahead; sqlite3 ahead \"UPDATE dungeons SET notes = 'newer' WHERE id = 2\";"
    "echo mine > test.undercroft.crash-1.journal");
  crash_in_commit (fixture, "trash");
  shell ("mv ahead test.undercroft");

  assert_matches (ON_ARCHIVE ("list")->err,
                  "taken back.*import from .*test.undercroft.crash-2.bak");
  assert_rows (fixture->path, COUNT " WHERE notes = 'newer'", "0");
  g_assert_cmpint (ON_ARCHIVE ("import", "test.undercroft.crash-2.bak")->status, ==, 0);
  assert_rows (fixture->path, COUNT " WHERE notes = 'newer'", "1");
  shell ("test $(cat test.undercroft.crash-1.journal) = mine");
}

static void
test_neither_sound (Fixture *fixture)
{
  import_random (fixture, "set", 40, SIZE);
  query (fixture->path, "UPDATE grid_cells SET bits = x'00' WHERE grid_id = 7");
  crash_in_write (fixture->path);
  shell ("cp test.undercroft .found");

  assert_matches (ON_ARCHIVE ("list")->err, "damaged either way; recover it.*crash-1.bak");
  shell ("cmp .found *.bak; rm .found");
  g_assert_cmpstr (list_scratch (), ==, WITH_COPIES);
  assert_rows (fixture->path, COUNT " WHERE notes = ''", "40");
}

/* A new archive takes the name, and the journal is all that can mend the one that was moved. */
static void
test_moved_without_its_journal (Fixture *fixture)
{
  g_autofree char *moved = scratch_path ("moved");
  g_autofree char *other = make_archive ("other", CORRIDOR);

  import_random (fixture, "set", 40, SIZE);
  crash_in_write (fixture->path);
  g_assert_no_errno (g_rename (fixture->path, moved));
  assert_matches (CLI ("backup", "--archive", other, fixture->path)->err,
                  "is the journal of another file");
  assert_matches (run_cli (CORRIDOR, ARGUMENTS ("import", "--archive", fixture->path))->err,
                  "crash-1.journal");

  shell ("mv test.undercroft.crash-1.journal moved-journal");
  assert_file_is_sound (moved);
  assert_rows (moved, COUNT, "40");
  assert_rows (fixture->path, COUNT, "1");
}

static void
test_another_programs_file (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("theirs");

  query (path, "CREATE TABLE dungeons (notes); INSERT INTO dungeons VALUES (1), (2), (3)");
  crash_in_write (path);
  shell ("cksum theirs theirs-journal > sums");
  assert_matches (CLI ("list", "--archive", path)->err, "theirs is not an Undercroft archive");
  shell ("cksum theirs theirs-journal | cmp - sums; test $(ls -A | wc -l) = 4");
}

static void
test_several_at_once (Fixture *fixture)
{
  GSubprocess *readers[4];

  import_random (fixture, "set", 40, SIZE);
  query (fixture->path, "UPDATE grid_cells SET bits = x'00' WHERE grid_id = 7");
  crash_in_write (fixture->path);
  for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
    readers[i] = spawn_cli (ARGUMENTS ("list", "--archive", fixture->path), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (readers); i++) {
    g_assert_cmpint (finish_cli (readers[i], "")->status, ==, 0);
    g_object_unref (readers[i]);
  }
  g_assert_cmpstr (list_scratch (), ==, WITH_COPIES);
}

/* The disk holds the two files and a filler. Freeing as much as the message says must be enough. */
static void
test_no_room (Fixture *fixture)
{
  static const char script[] =
    "mkdir disk; mount -t tmpfs -o size=16m none disk; cp test.undercroft* disk; cd disk;"
    "cat /dev/zero > filler 2> /dev/null || truncate -s -100K filler;"
    "! \"$0\" list --archive test.undercroft 2> ../message; cat ../message;"
    "cmp test.undercroft ../test.undercroft; ls -A;"
    "truncate -s -$(sed -E 's/.*free ([0-9.]+)[^kM]*([kM])B.*/\\1\\2/; s/k/K/' ../message | numfmt "
    "--from=si) filler;"
    "\"$0\" list --archive test.undercroft | wc -l";
  g_autoptr (GSubprocess) probe =
    g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "unshare", "-rm", "true", NULL);
  g_autofree char *output = NULL;

  if (!g_subprocess_wait_check (probe, NULL, NULL) && g_getenv ("CI") == NULL) {
    g_test_skip ("A small disk cannot be mounted here");
    return;
  }
  import_random (fixture, "set", 20, SIZE);
  crash_in_write (fixture->path);
  output = run_tool (ARGUMENTS ("unshare", "-rm", "sh", "-ec", script, TEST_CLI));
  assert_matches (
    output,
    "no room.*free .*B on its disk\nfiller\ntest.undercroft\ntest.undercroft-journal\n20\n$");
}

int
main (int argc, char **argv)
{
  install_faulty_disk ();
  if (argc == 5 && g_str_equal (argv[1], "--die"))
    return die_in_write (argv[2], argv[3], (int) g_ascii_strtoll (argv[4], NULL, 10));

  test_init (&argc, &argv);
  add_archive_test ("/journal/ordinary-crashes", test_ordinary_crashes);
  g_test_add_func ("/journal/crashes-in-creation", test_crashes_in_creation);
  add_archive_test ("/journal/zeroed-header", test_zeroed_header);
  add_archive_test ("/journal/replaced-by-its-copy", test_replaced_by_its_copy);
  add_archive_test ("/journal/copy-one-write-ahead", test_copy_one_write_ahead);
  add_archive_test ("/journal/both-sound", test_both_sound);
  add_archive_test ("/journal/neither-sound", test_neither_sound);
  add_archive_test ("/journal/moved-without-its-journal", test_moved_without_its_journal);
  add_archive_test ("/journal/another-programs-file", test_another_programs_file);
  add_archive_test ("/journal/several-at-once", test_several_at_once);
  add_archive_test ("/journal/no-room", test_no_room);
  return g_test_run ();
}
