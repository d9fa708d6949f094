#include "uc-outsider.h"

#include "uc-fixtures.h"
#include "uc-vfs.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <unistd.h>

static int
append_row (void *data, int n_columns, char **values, char **names)
{
  GString *rows = data;

  for (int i = 0; i < n_columns; i++)
    g_string_append_printf (rows, "%s%s", i > 0 ? "|" : (rows->len > 0 ? "\n" : ""),
                            values[i] != NULL ? values[i] : "NULL");
  return 0;
}

const char *
query (const char *archive, const char *sql)
{
  static GString *rows;
  sqlite3 *connection;

  rows = rows != NULL ? g_string_truncate (rows, 0) : g_string_new (NULL);
  /* Plain POSIX locks would be lost whenever the code under test closed the file. */
  g_assert_cmpint (sqlite3_open_v2 (archive, &connection,
                                    SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE,
                                    uc_vfs_get ()->zName),
                   ==, SQLITE_OK);
  sqlite3_busy_timeout (connection, 30 * 1000);
  if (sqlite3_exec (connection, sql, append_row, rows, NULL) != SQLITE_OK)
    g_error ("%s: %s", sql, sqlite3_errmsg (connection));
  sqlite3_close (connection);
  return rows->str;
}

GSubprocess *
spawn_cli (const char *const *arguments, GSpawnChildSetupFunc setup)
{
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                               G_SUBPROCESS_FLAGS_STDERR_PIPE | WITHOUT_FORK);
  g_auto (GStrv) command = in_scratch_folder (TEST_CLI, arguments);
  GSubprocess *process;

  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", scratch_folder (), TRUE);
  g_subprocess_launcher_set_child_setup (launcher, setup, NULL, NULL);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) command, NULL);
  g_assert_nonnull (process);
  return process;
}

const Outcome *
finish_cli (GSubprocess *process, const char *input)
{
  static Outcome outcome;
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&outcome.out, g_free);
  g_clear_pointer (&outcome.err, g_free);
  g_subprocess_communicate_utf8 (process, input, NULL, &outcome.out, &outcome.err, &error);
  g_assert_no_error (error);
  if (!g_subprocess_get_if_exited (process))
    g_error ("undercroft-cli crashed: %s", outcome.err);
  outcome.status = g_subprocess_get_exit_status (process);
  return &outcome;
}

const Outcome *
run_cli (const char *input, const char *const *arguments)
{
  g_autoptr (GSubprocess) process = spawn_cli (arguments, NULL);

  return finish_cli (process, input);
}

GSubprocess *
hold_transaction (const char *archive, const char *sql)
{
  GSubprocess *holder =
    g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE | WITHOUT_FORK,
                      NULL, "sqlite3", "-bail", archive, NULL);
  char ready;

  g_assert_true (g_output_stream_printf (g_subprocess_get_stdin_pipe (holder), NULL, NULL, NULL,
                                         ".timeout 30000\n%s;\nSELECT 1;\n", sql));
  g_assert_cmpint (
    g_input_stream_read (g_subprocess_get_stdout_pipe (holder), &ready, 1, NULL, NULL), ==, 1);
  return holder;
}

void
end_transaction (GSubprocess *holder)
{
  g_autofree char *output = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (holder, "COMMIT;\n", NULL, &output, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (holder));
  g_object_unref (holder);
}

void
crash_in_write (const char *archive)
{
  g_autoptr (GSubprocess) writer = hold_transaction (archive, HALF_A_WRITE);

  g_subprocess_force_exit (writer);
  g_assert_true (g_subprocess_wait (writer, NULL, NULL));
}

void
copy_file (const char *from, const char *to)
{
  g_autoptr (GSubprocess) copier = g_subprocess_new (WITHOUT_FORK, NULL, "cp", from, to, NULL);

  g_assert_true (g_subprocess_wait_check (copier, NULL, NULL));
}

void
zero_page (const char *archive, gint64 page)
{
  static const char zeroes[ARCHIVE_PAGE_SIZE];
  const int descriptor = g_open (archive, O_WRONLY, 0);

  g_assert_cmpint (pwrite (descriptor, zeroes, sizeof zeroes, (page - 1) * ARCHIVE_PAGE_SIZE), ==,
                   sizeof zeroes);
  close (descriptor);
}

gint64
query_number (const char *archive, const char *sql)
{
  return g_ascii_strtoll (query (archive, sql), NULL, 10);
}
