#include "uc-sandbox.h"

#include "uc-encoding.h"
#include "uc-error.h"
#include "uc-path.h"
#include "uc-runner-resource.h"

#include <gio/gunixoutputstream.h>
#include <glib/gi18n-lib.h>
#include <glob.h>
#include <grp.h>
#include <sys/mman.h>
#include <unistd.h>

#define RUNNER_FD "3"
/* The links and settings that compilers and the JVM cannot do without. */
#define TOOL_SETTINGS "/etc/{alternatives,crypto-policies,fpc*.cfg,java*}"

#define APPARMOR_SYMPTOMS "Failed RTM_NEWADDR|setting up uid map: Permission denied"
#define APPARMOR_REMEDY \
  "sudo apt install apparmor-profiles && sudo cp " \
  "/usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && sudo systemctl " \
  "reload apparmor"

enum { NOBODY = 65534, MB = 1000 * 1000 };

static void
add_system_folder (GStrvBuilder *arguments, const char *path)
{
  g_autofree char *target = g_file_read_link (path, NULL);

  /* A link is much quicker to make than a mount. */
  g_strv_builder_add_many (arguments, target != NULL ? "--symlink" : "--ro-bind-try",
                           target != NULL ? target : path, path, NULL);
}

/* Room for what goes in, and for a few files of the largest size. */
static gint64
measure_folder (const UcExecution *execution)
{
  gint64 size = 4 * execution->limits.output;

  for (int i = 0; i < execution->n_files; i++)
    size += (gint64) g_bytes_get_size (execution->files[i].content);
  return size;
}

static void
add_sandbox (GStrvBuilder *arguments, const UcExecution *execution)
{
  static const char *const system_paths[] = { "/bin", "/lib", "/lib32", "/lib64" };
  g_autofree char *size = g_strdup_printf ("%" G_GINT64_FORMAT, measure_folder (execution));
  glob_t settings = { 0 };

  /* In a user namespace of its own, a program could mount a folder of any size. */
  g_strv_builder_add_many (arguments, "bwrap", "--unshare-all", "--unshare-user",
                           "--disable-userns", "--die-with-parent", "--new-session", "--as-pid-1",
                           "--hostname", "judge", "--ro-bind", "/usr", "/usr", "--proc", "/proc",
                           "--dev", "/dev", "--remount-ro", "/dev", "--size", size, "--tmpfs",
                           "/tmp", "--perms", "0555", "--file", RUNNER_FD, "/runner", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (system_paths); i++)
    add_system_folder (arguments, system_paths[i]);
  if (execution->command[0][0] != '.')
    glob (TOOL_SETTINGS, GLOB_BRACE, NULL, &settings);
  for (gsize i = 0; i < settings.gl_pathc; i++)
    g_strv_builder_add_many (arguments, "--ro-bind-try", settings.gl_pathv[i], settings.gl_pathv[i],
                             NULL);
  globfree (&settings);
  g_strv_builder_add_many (arguments, "--remount-ro", "/", "--chdir", "/", "--", "/runner", NULL);
}

/* A file in memory, to be read from its start, or -1. */
static int
make_memory_file (GOutputVector *parts, gsize n_parts, GError **error)
{
  const int file = memfd_create ("undercroft", MFD_CLOEXEC);
  g_autoptr (GOutputStream) stream = NULL;

  if (file < 0) {
    uc_set_error_from_errno (error, "memfd_create");
    return -1;
  }
  stream = g_unix_output_stream_new (file, TRUE);
  if (!g_output_stream_writev_all (stream, parts, n_parts, NULL, NULL, error))
    return -1;
  g_unix_output_stream_set_close_fd (G_UNIX_OUTPUT_STREAM (stream), FALSE);
  lseek (file, 0, SEEK_SET);
  return file;
}

static GOutputVector
as_vector (GBytes *bytes)
{
  return (GOutputVector){ g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };
}

GBytes *
uc_sandbox_load_resource (const char *name)
{
  g_autofree char *path = g_strconcat ("/app/undercroft/Undercroft/", name, NULL);

  return g_resource_lookup_data (uc_runner_get_resource (), path, 0, NULL);
}

static gboolean
pass_files (GSubprocessLauncher *launcher, const UcExecution *execution, GError **error)
{
  g_autoptr (GBytes) runner = uc_sandbox_load_resource ("runner");
  UcRunnerRequest request = { execution->limits, execution->n_files, execution->is_compiler,
                              execution->has_only_files };
  g_autofree UcRunnerFile *headers = g_new0 (UcRunnerFile, execution->n_files);
  g_autofree GOutputVector *parts = g_new (GOutputVector, 2 + 2 * execution->n_files);
  int file;

  g_strlcpy (request.input_name,
             execution->input_name != NULL ? execution->input_name : "/dev/null",
             UC_RUNNER_NAME_SIZE);
  g_strlcpy (request.output_name, execution->output_name != NULL ? execution->output_name : "",
             UC_RUNNER_NAME_SIZE);
  parts[0] = as_vector (runner);
  parts[1] = (GOutputVector){ &request, sizeof request };
  for (int i = 0; i < execution->n_files; i++) {
    g_strlcpy (headers[i].name, execution->files[i].name, UC_RUNNER_NAME_SIZE);
    headers[i].size = (gint64) g_bytes_get_size (execution->files[i].content);
    parts[2 + 2 * i] = (GOutputVector){ &headers[i], sizeof headers[i] };
    parts[3 + 2 * i] = as_vector (execution->files[i].content);
  }

  if ((file = make_memory_file (parts, 1, error)) < 0)
    return FALSE;
  g_subprocess_launcher_take_fd (launcher, file, *RUNNER_FD - '0');
  if ((file = make_memory_file (parts + 1, 1 + 2 * execution->n_files, error)) < 0)
    return FALSE;
  g_subprocess_launcher_take_stdin_fd (launcher, file);
  return TRUE;
}

/* No limit on processes binds root, not even in a namespace. */
static void
stop_being_root (gpointer unused)
{
  if (setgroups (0, NULL) != 0 || setgid (NOBODY) != 0 || setuid (NOBODY) != 0)
    _exit (EXIT_FAILURE);
}

static GSubprocess *
start (const UcExecution *execution, UcIsolation isolation, GError **error)
{
  static const char *const environment[] = { "PATH=" UC_SYSTEM_PATH, "LC_ALL=C.UTF-8", NULL };
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) arguments = NULL;

  if (isolation == UC_ISOLATION_SANDBOX)
    add_sandbox (builder, execution);
  else
    g_strv_builder_add (builder, "/proc/self/fd/" RUNNER_FD);
  g_strv_builder_addv (builder, (const char **) execution->command);
  arguments = g_strv_builder_end (builder);

  if (isolation == UC_ISOLATION_SANDBOX && geteuid () == 0)
    g_subprocess_launcher_set_child_setup (launcher, stop_being_root, NULL, NULL);
  g_subprocess_launcher_set_environ (launcher, (char **) environment);
  return pass_files (launcher, execution, error)
           ? g_subprocess_launcher_spawnv (launcher, (const char *const *) arguments, error)
           : NULL;
}

/* Python names the run's folder, which is of no use and differs each time. */
static char *
read_messages (const char *bytes, gsize size, const char *encoding)
{
  g_autoptr (GRegex) folder = g_regex_new ("/tmp/undercroft-\\w{6}/", 0, 0, NULL);
  g_autofree char *text = uc_encoding_to_text (encoding, bytes, size);

  return g_regex_replace_literal (folder, text, -1, 0, "", 0, NULL);
}

/* What is no report is the message of bubblewrap or of the runner. */
static UcExecutionResult *
read_report (GBytes *reply, const char *encoding, GError **error)
{
  gsize size;
  const char *bytes = g_bytes_get_data (reply, &size);
  UcRunnerReport report = { 0 };
  g_autofree char *message = NULL;

  if (size >= sizeof report)
    memcpy (&report, bytes, sizeof report);
  if (report.magic == UC_RUNNER_MAGIC && report.output_size >= 0 && report.messages_size >= 0 &&
      sizeof report + report.output_size + report.messages_size == size) {
    const UcExecutionResult result = {
      report.end,
      report.code,
      report.cpu_ms,
      report.peak_memory,
      g_bytes_new_from_bytes (reply, sizeof report, report.output_size),
      read_messages (bytes + size - report.messages_size, report.messages_size, encoding)
    };

    return g_memdup2 (&result, sizeof result);
  }
  message = size > 0 ? g_utf8_make_valid (bytes, MIN (size, 500))
                     : g_strdup (_ ("it ended without a report"));
  g_set_error_literal (error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED, g_strchomp (message));
  return NULL;
}

UcExecutionResult *
uc_execute (const UcExecution *execution, UcIsolation isolation, GCancellable *cancellable,
            GError **error)
{
  g_return_val_if_fail (execution != NULL, NULL);

  g_autoptr (GSubprocess) process = g_cancellable_set_error_if_cancelled (cancellable, error)
                                      ? NULL
                                      : start (execution, isolation, error);
  g_autoptr (GOutputStream) reply = g_memory_output_stream_new_resizable ();
  g_autoptr (GBytes) bytes = NULL;
  gssize size;

  if (process == NULL)
    return NULL;
  /* Closing the pipe early is what tells the runner to end everything. */
  size = g_output_stream_splice (reply, g_subprocess_get_stdout_pipe (process),
                                 G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, cancellable, error);
  g_input_stream_close (g_subprocess_get_stdout_pipe (process), NULL, NULL);
  g_subprocess_wait (process, NULL, NULL);
  if (size < 0)
    return NULL;
  bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (reply));
  return read_report (bytes, execution->encoding, error);
}

void
uc_execution_result_free (UcExecutionResult *result)
{
  g_bytes_unref (result->output);
  g_free (result->messages);
  g_free (result);
}

gboolean
uc_sandbox_check (GError **error)
{
  const UcExecution trial = { (const char *const[]){ "true", NULL }, { 10000, 64 * MB, MB } };
  g_autoptr (GError) cause = NULL;
  g_autoptr (UcExecutionResult) result = uc_execute (&trial, UC_ISOLATION_SANDBOX, NULL, &cause);

  if (result != NULL && uc_execution_result_is_success (result))
    return TRUE;
  if (g_error_matches (cause, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT))
    g_set_error_literal (error, UC_ERROR, UC_ERROR_NO_SANDBOX,
                         _ ("the sandbox needs bwrap, from the package bubblewrap"));
  else if (result == NULL && g_regex_match_simple (APPARMOR_SYMPTOMS, cause->message, 0, 0))
    g_set_error (error, UC_ERROR, UC_ERROR_NO_SANDBOX,
                 _ ("the sandbox cannot start (%s). On Ubuntu 24.04 that is AppArmor’s doing. To "
                    "allow it, run: %s"),
                 cause->message, APPARMOR_REMEDY);
  else
    g_set_error (error, UC_ERROR, UC_ERROR_NO_SANDBOX, _ ("the sandbox cannot start: %s"),
                 result != NULL ? result->messages : cause->message);
  return FALSE;
}
