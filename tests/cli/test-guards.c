/* Each guard of the sandbox, against a file and a listener of the test's own. Where it is harmless,
 * the same attempt is first seen to work without the sandbox. */

#include "uc-class.h"
#include "uc-fixtures.h"
#include "uc-outsider.h"

#include <fcntl.h>
#include <glib/gstdio.h>

enum { MB = 1 << 20 };

static UcExecutionResult *
execute (UcIsolation isolation, const char *what, const char *argument)
{
  g_autoptr (GBytes) program = read_bytes (TEST_INTRUDER);
  g_autofree char *line = g_strdup_printf ("%s %s\n", what, argument);
  g_autoptr (GBytes) input = g_bytes_new (line, strlen (line));
  const UcSandboxFile files[] = { { (char *) "program", program }, { (char *) "input", input } };
  const UcExecution execution = {
    ARGUMENTS ("./program"), { 5000, 256 * MB, 2 * MB }, files, G_N_ELEMENTS (files), "input", "out"
  };
  g_autoptr (GError) error = NULL;
  UcExecutionResult *result = uc_execute (&execution, isolation, NULL, &error);

  g_assert_no_error (error);
  return result;
}

static gboolean
succeeds (UcIsolation isolation, const char *what, const char *argument)
{
  g_autoptr (UcExecutionResult) result = execute (isolation, what, argument);
  g_autoptr (GBytes) done = g_bytes_new_static ("done\n", 5);

  return uc_execution_result_is_success (result) && g_bytes_equal (result->output, done);
}

static void
assert_guarded (const char *what, const char *argument)
{
  g_assert_true (succeeds (UC_ISOLATION_NONE, what, argument));
  g_assert_false (succeeds (UC_ISOLATION_SANDBOX, what, argument));
}

/* Anybody may use it, so that only the sandbox keeps a program from it. Remove it. */
static char *
make_canary (const char *text)
{
  char *path;

  g_close (g_file_open_tmp ("undercroft-canary-XXXXXX", &path, NULL), NULL);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  g_assert_no_errno (g_chmod (path, 0666));
  return path;
}

static void
test_files (void)
{
  if (!require_sandbox ())
    return;

  g_autofree char *canary = make_canary ("secret\n");
  const int descriptor = open (canary, O_RDONLY);
  g_autofree char *number = g_strdup_printf ("%d", descriptor);

  assert_guarded ("read", canary);
  assert_guarded ("write", canary);
  g_assert_true (succeeds (UC_ISOLATION_SANDBOX, "descriptor", "1"));
  g_assert_false (succeeds (UC_ISOLATION_SANDBOX, "descriptor", number));
  g_assert_true (succeeds (UC_ISOLATION_SANDBOX, "environment", "PATH"));
  g_assert_false (succeeds (UC_ISOLATION_SANDBOX, "environment", "CANARY"));
  /* An output that is no plain file is not read, so stdout counts. */
  for (UcIsolation isolation = UC_ISOLATION_SANDBOX; isolation <= UC_ISOLATION_NONE; isolation++) {
    g_assert_true (succeeds (isolation, "link", canary));
    g_assert_true (succeeds (isolation, "fifo", ""));
  }
  g_close (descriptor, NULL);
  g_unlink (canary);
}

static void
test_compiler (void)
{
  if (!require_sandbox ())
    return;

  g_autofree char *canary = make_canary ("#error the_secret\n");
  g_autofree char *source = g_strdup_printf ("#include \"%s\"\n", canary);
  g_autofree char *path = write_program ("include.c", source);

  assert_matches (CLI ("judge", "--no-sandbox", path)->out, "the_secret");
  assert_matches (CLI ("judge", path)->out, "(?s)^CE (?!.*the_secret).*No such file");
  g_unlink (canary);
}

static void
test_network (void)
{
  g_autoptr (GSocketListener) listener = g_socket_listener_new ();
  g_autoptr (GSocketAddress) any_port = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) address = NULL;
  g_autofree char *port = NULL;

  if (!require_sandbox ())
    return;
  g_assert_true (g_socket_listener_add_address (listener, any_port, G_SOCKET_TYPE_STREAM,
                                                G_SOCKET_PROTOCOL_TCP, NULL, &address, NULL));
  port = g_strdup_printf ("%d", g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (address)));
  assert_guarded ("connect", port);
}

static void
test_limits (void)
{
  if (!require_sandbox ())
    return;

  g_autoptr (UcExecutionResult) result = execute (UC_ISOLATION_SANDBOX, "large-file", "");

  g_assert_cmpint (result->end, ==, UC_END_OUTPUT);
  assert_guarded ("many-files", "");
  g_assert_false (succeeds (UC_ISOLATION_SANDBOX, "fork-many", ""));
}

/* Those of this name that have not ended. */
static int
count_processes (const char *name)
{
  g_autoptr (GDir) folder = g_dir_open ("/proc", 0, NULL);
  g_autofree char *pattern = g_strdup_printf ("(%s) ", name);
  int count = 0;

  for (const char *entry; (entry = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *path = g_build_filename ("/proc", entry, "stat", NULL);
    g_autofree char *status = NULL;
    const char *found = g_ascii_isdigit (*entry) && g_file_get_contents (path, &status, NULL, NULL)
                          ? strstr (status, pattern)
                          : NULL;

    count += found != NULL && found[strlen (pattern)] != 'Z';
  }
  return count;
}

static void
test_nothing_stays (gconstpointer data)
{
  const UcIsolation isolation = GPOINTER_TO_INT (data);
  g_autofree char *name = g_strdup_printf ("uc-%d", getpid ());
  g_autofree char *intruder = read_file (TEST_SOURCE_ROOT "/tests/programs/intruder.c");
  g_autofree char *source = g_strdup_printf (
    "#define main unused\n%s\n#undef main\nint main (void) { stay (\"%s\"); }", intruder, name);
  g_autofree char *path = write_program ("stay.c", source);
  g_autoptr (GSubprocess) process = NULL;

  if (isolation == UC_ISOLATION_SANDBOX && !require_sandbox ())
    return;
  g_assert_true (succeeds (isolation, "fork", name));
  g_assert_cmpint (count_processes (name), ==, 0);

  process = spawn_cli (ARGUMENTS ("judge", "--time", "60", path,
                                  isolation == UC_ISOLATION_NONE ? "--no-sandbox" : NULL),
                       NULL);
  wait_until (count_processes (name) == 3);
  g_subprocess_force_exit (process);
  wait_until (count_processes (name) == 0);
}

static void
test_no_sandbox (void)
{
  g_autofree char *path = write_solver ("right.c", "NONE");
  g_autofree char *search_path = g_strdup (g_getenv ("PATH"));
  const Outcome *outcome;

  g_setenv ("PATH", "/usr/share", TRUE);
  outcome = CLI ("judge", path);
  g_setenv ("PATH", search_path, TRUE);
  g_assert_cmpint (outcome->status, ==, 1);
  g_assert_cmpstr (outcome->out, ==, "");
  assert_matches (outcome->err, "(?s)package bubblewrap.*Nothing was run.*--no-sandbox");
}

static void
test_apparmor (void)
{
  g_autofree char *path = write_solver ("right.c", "NONE");
  g_autofree char *search_path = g_strdup (g_getenv ("PATH"));
  /* The sandbox is started as nobody, who cannot enter the test's folder. */
  g_autofree char *folder = g_dir_make_tmp ("undercroft-bwrap-XXXXXX", NULL);
  g_autofree char *bwrap = g_build_filename (folder, "bwrap", NULL);
  const Outcome *outcome;

  g_assert_true (g_file_set_contents (
    bwrap, "#!/bin/sh\necho 'bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted'; exit 1",
    -1, NULL));
  g_assert_no_errno (g_chmod (bwrap, 0755));
  g_assert_no_errno (g_chmod (folder, 0755));
  g_setenv ("PATH", folder, TRUE);
  outcome = CLI ("judge", path);
  g_setenv ("PATH", search_path, TRUE);
  g_assert_cmpint (outcome->status, ==, 1);
  assert_matches (outcome->err, "RTM_NEWADDR.*AppArmor.*apparmor-profiles.*bwrap-userns-restrict");
  g_unlink (bwrap);
  g_rmdir (folder);
}

int
main (int argc, char **argv)
{
  g_setenv ("CANARY", "secret", TRUE);
  test_init (&argc, &argv);
  g_test_add_func ("/guards/no-sandbox", test_no_sandbox);
  g_test_add_func ("/guards/apparmor", test_apparmor);
  g_test_add_func ("/guards/files", test_files);
  g_test_add_func ("/guards/compiler", test_compiler);
  g_test_add_func ("/guards/network", test_network);
  g_test_add_func ("/guards/limits", test_limits);
  g_test_add_data_func ("/guards/nothing-stays", GINT_TO_POINTER (UC_ISOLATION_SANDBOX),
                        test_nothing_stays);
  g_test_add_data_func ("/guards/nothing-stays-without-sandbox",
                        GINT_TO_POINTER (UC_ISOLATION_NONE), test_nothing_stays);
  return g_test_run ();
}
