/* The files that commands read and write: odd names and places, pipes, and interruptions. */

#include "uc-test-archive.h"

#include <glib/gstdio.h>
#include <signal.h>

/* Runs @script in bash, in the test's folder, with the program as $0 and the archive as $1. */
static const Outcome *
run_script (Fixture *fixture, const char *script)
{
  g_autofree char *command = g_strconcat ("set -e; cd \"$2\"; ", script, NULL);
  g_autoptr (GSubprocess) shell = g_subprocess_new (
    G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE,
    NULL, "bash", "-c", command, TEST_CLI, fixture->path, scratch_folder (), NULL);

  return finish_cli (shell, "");
}

static void
test_folder_behind_a_link (Fixture *fixture)
{
  add_dungeon (fixture, CORRIDOR, "one");
  g_assert_cmpstr (
    run_script (fixture,
                "mkdir -p real/inner; ln -s real/inner link; echo unrelated | tee a.in >out.in;"
                "printf '1 1 2\\nSE\\n' >real/a.in; cd link;"
                "\"$0\" solve ../a.in; \"$0\" export --archive \"$1\" -o ../out.in;"
                "\"$0\" import --archive ../b.undercroft ../a.in >/dev/null; cd \"$2\";"
                "cat out.in real/out.in; ls real")
      ->out,
    ==,
    "Escaped in 1 minute(s).\nunrelated\n" CORRIDOR "0 0 0\na.in\nb.undercroft\ninner\nout.in\n");
}

/* SQLite cannot open a path this long. */
static void
test_archive_in_a_long_path (Fixture *fixture)
{
  const Outcome *outcome;

  add_dungeon (fixture, CORRIDOR, "one");
  outcome = run_script (
    fixture, "d=$(printf %0200d 0); mkdir -p $d/$d/$d; cp \"$1\" $d/$d/$d/copy;"
             "! \"$0\" export --archive \"$1\" -o $d/$d/$d/copy; cmp \"$1\" $d/$d/$d/copy");
  g_assert_cmpint (outcome->status, ==, 0);
  assert_matches (outcome->err, "will not be overwritten");
}

static void
test_descriptors_and_pipes (Fixture *fixture)
{
  add_dungeon (fixture, CORRIDOR, "one");
  g_assert_cmpstr (
    run_script (fixture,
                "echo earlier >log; \"$0\" export --archive \"$1\" -o /dev/stdout >>log; cat log;"
                "\"$0\" export --archive \"$1\" --answers -o /dev/stdout;"
                "\"$0\" export --archive \"$1\" --answers -o >(cat)")
      ->out,
    ==, "earlier\n" CORRIDOR "0 0 0\nEscaped in 4 minute(s).\nEscaped in 4 minute(s).\n");
}

static void
reset_interrupt (gpointer data)
{
  signal (SIGINT, SIG_DFL);
}

static int
count_files (const char *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  int n_files = 0;

  while (listing != NULL && g_dir_read_name (listing) != NULL)
    n_files++;
  return n_files;
}

/* A lock stops the command once it has begun to write, so it cannot end before the signal. */
static void
interrupt (Fixture *fixture, const char *option, const char *target)
{
  g_autofree char *folder = scratch_path ("out");
  g_autoptr (GSubprocess) process =
    spawn_cli (ARGUMENTS ("export", "--archive", fixture->path, option, target), reset_interrupt);
  GSubprocess *holder;

  wait_until (count_files (folder) > 0);
  holder = hold_transaction (fixture->path, "BEGIN EXCLUSIVE");
  g_subprocess_send_signal (process, SIGINT);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (process), ==, SIGINT);
  g_assert_cmpint (count_files (folder), ==, 0);
  end_transaction (holder);
}

static void
test_interrupt_leaves_nothing (Fixture *fixture)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *folder = scratch_path ("out");

  for (int i = 0; i < 20000; i++)
    g_string_append (text, CORRIDOR);
  uc_import_report_free (import_text (fixture, text->str, &(UcImportOptions){ "set" }, NULL));
  g_assert_no_errno (g_mkdir (folder, 0700));
  interrupt (fixture, "-o", "out/all.in");
  interrupt (fixture, "--split", "out/pairs");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_archive_test ("/paths/folder-behind-a-link", test_folder_behind_a_link);
  add_archive_test ("/paths/archive-in-a-long-path", test_archive_in_a_long_path);
  add_archive_test ("/paths/descriptors-and-pipes", test_descriptors_and_pipes);
  add_archive_test ("/paths/interrupt-leaves-nothing", test_interrupt_leaves_nothing);
  return g_test_run ();
}
