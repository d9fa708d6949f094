/* Disks that fail and processes that die, at every moment of a write. */

#include "uc-faulty-disk.h"
#include "uc-test-archive.h"

#include <gio/gunixinputstream.h>
#include <poll.h>
#include <stdio.h>
#include <sys/inotify.h>
#include <unistd.h>

enum { N_KILLS = 200, DUNGEONS_IN_FILE = 20 };

typedef gboolean (*Write) (Fixture *fixture, GError **error);

static gboolean
write_draft (Fixture *fixture, GError **error)
{
  g_autoptr (UcContent) content = parse_content (CORRIDOR, "drafted");

  return uc_archive_write_draft (fixture->archive, read_base (fixture, 1), content, NULL, error);
}

static gboolean
write_save (Fixture *fixture, GError **error)
{
  g_autoptr (UcContent) content = parse_content (TRAPPED, "saved");

  return uc_archive_save (fixture->archive, read_base (fixture, 1), content, NULL, error);
}

static gboolean
write_import (Fixture *fixture, GError **error)
{
  g_autoptr (UcImportReport) report =
    import_text (fixture, CORRIDOR TWO_LEVELS, &(UcImportOptions){ "a.in" }, error);

  return report != NULL;
}

static gboolean
write_change (Fixture *fixture, GError **error)
{
  g_autoptr (UcUndo) undo = uc_archive_apply (
    fixture->archive, &(UcChange){ UC_CHANGE_DELETE_COLLECTION, .collection = 1 }, error);

  return undo != NULL;
}

/* Each attempt gets one write further than the last, and is the retry of that one. */
static void
fail_at_each_step (Fixture *fixture, Write write, int status, const char *cause)
{
  g_autofree char *before = dump_archive (fixture->path);
  int n_failures = 0;

  for (gboolean written = FALSE; !written; n_failures++) {
    g_autoptr (GError) error = NULL;
    g_autofree char *after = NULL;

    fail_writes_after (n_failures, status);
    written = write (fixture, &error);
    g_assert_cmpint (fail_writes_after (-1, SQLITE_OK), ==, !written);
    assert_sound (fixture);
    after = dump_archive (fixture->path);
    g_assert_cmpint (g_str_equal (after, before), ==, !written);
    if (!written)
      assert_matches (error->message, cause);
  }
  g_assert_cmpint (n_failures, >, 5);
}

static void
fail_each_write (Fixture *fixture, int status, const char *cause)
{
  static const Write writes[] = { write_draft, write_save, write_import, write_change };

  add_dungeon (fixture, TWO_LEVELS, "one");
  for (gsize i = 0; i < G_N_ELEMENTS (writes); i++)
    fail_at_each_step (fixture, writes[i], status, cause);
}

static void
test_full_disk (Fixture *fixture)
{
  fail_each_write (fixture, SQLITE_FULL, "test.undercroft: the disk is full");
}

static void
test_broken_disk (Fixture *fixture)
{
  fail_each_write (fixture, SQLITE_IOERR_WRITE, "test.undercroft: .");
}

/* This program again, as a child: it saves without end, and prints each revision once it is told
 * that the save is done. */
static int
save_for_ever (const char *path)
{
  g_autoptr (UcArchive) archive = open_archive (path, UC_OPEN_EXISTING, NULL);
  g_autoptr (UcRecord) record = uc_archive_load (archive, 1, NULL);

  for (UcBase base = { 1, record->base.uuid, record->base.revision };; base.revision++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (base.revision + 1);
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (random, (UcSize){ 4, 9, 9 }, 30);
    g_autoptr (UcContent) content = uc_content_with_dungeon (record->current, dungeon);
    g_autoptr (UcSolution) solution = uc_solve (dungeon, NULL, NULL);

    if (!uc_archive_save (archive, base, content, solution, NULL))
      return EXIT_FAILURE;
    dprintf (STDOUT_FILENO, "%d\n", (int) base.revision + 1);
  }
}

/* Kills @child once it has touched the folder @n_events times, and gives what it had printed. */
static char *
kill_after (GSubprocess *child, int watch, int n_events)
{
  struct pollfd sources[] = {
    { watch, POLLIN },
    { g_unix_input_stream_get_fd (G_UNIX_INPUT_STREAM (g_subprocess_get_stdout_pipe (child))), 0 },
  };
  char event[sizeof (struct inotify_event) + 32];
  char *printed = NULL;

  while (n_events-- > 0 && poll (sources, G_N_ELEMENTS (sources), -1) > 0 &&
         sources[1].revents == 0)
    g_assert_cmpint (read (watch, event, sizeof event), >, 0);
  g_subprocess_force_exit (child);
  g_assert_true (g_subprocess_communicate_utf8 (child, NULL, NULL, &printed, NULL, NULL));
  return printed;
}

static void
check_saves (Fixture *fixture, char *printed)
{
  const char *last_line = strrchr (g_strchomp (printed), '\n');
  g_autoptr (UcRecord) record = uc_archive_load (fixture->archive, 1, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (record->base.revision);
  g_autoptr (UcDungeon) expected = make_random_dungeon (random, (UcSize){ 4, 9, 9 }, 30);

  g_assert_cmpint (record->base.revision, >=,
                   g_ascii_strtoll (last_line != NULL ? last_line : printed, NULL, 10));
  g_assert_true (record->base.revision == 1 || uc_dungeon_equal (record->saved->dungeon, expected));
}

static gint64
count_imported (Fixture *fixture)
{
  return g_ascii_strtoll (query (fixture->path, "SELECT count(*) - 1 FROM dungeons"), NULL, 10);
}

static void
check_import (Fixture *fixture, gint64 n_before, const char *printed)
{
  const gint64 n_added = count_imported (fixture) - n_before;

  g_assert_true (n_added == DUNGEONS_IN_FILE || (n_added == 0 && *printed == '\0'));
}

static void
test_kills (Fixture *fixture)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *journal = g_strconcat (fixture->path, "-journal", NULL);
  g_autofree char *input = NULL;
  int n_in_mid_write = 0;

  for (int i = 0; i < DUNGEONS_IN_FILE; i++)
    g_string_append (text, i % 2 == 0 ? TWO_LEVELS : TRAPPED);
  input = write_scratch ("a.in", text->str);
  add_dungeon (fixture, TWO_LEVELS, "saved again and again");

  for (int i = 0; i < N_KILLS; i++) {
    const gint64 n_before = count_imported (fixture);
    const int watch = inotify_init1 (IN_CLOEXEC);
    g_autoptr (GSubprocess) child = NULL;
    g_autofree char *printed = NULL;

    g_assert_no_errno (
      inotify_add_watch (watch, scratch_folder (), IN_CREATE | IN_MODIFY | IN_DELETE));
    child = i % 2 == 0 ? g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | WITHOUT_FORK, NULL,
                                           "/proc/self/exe", "--save-for-ever", fixture->path, NULL)
                       : spawn_cli (ARGUMENTS ("import", "--archive", fixture->path, input), NULL);
    printed = kill_after (child, watch, g_rand_int_range (random, 1, i % 2 == 0 ? 30 : 12));
    close (watch);
    n_in_mid_write += g_file_test (journal, G_FILE_TEST_EXISTS);

    assert_sound (fixture);
    if (i % 2 == 0)
      check_saves (fixture, printed);
    else
      check_import (fixture, n_before, printed);
  }
  g_test_message ("%d of %d kills left a journal behind", n_in_mid_write, N_KILLS);
  g_assert_cmpint (n_in_mid_write, >, 0);
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--save-for-ever"))
    return save_for_ever (argv[2]);

  test_init (&argc, &argv);
  install_faulty_disk ();
  add_archive_test ("/crashes/full-disk", test_full_disk);
  add_archive_test ("/crashes/broken-disk", test_broken_disk);
  add_archive_test ("/crashes/kills", test_kills);
  return g_test_run ();
}
