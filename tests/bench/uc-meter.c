#include "uc-meter.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static double woke_at;
static double longest_stall;
static int n_missed;

double
now_ms (void)
{
  return (double) g_get_monotonic_time () / 1000;
}

static int
poll_and_record (GPollFD *descriptors, guint n_descriptors, int timeout)
{
  int n_ready;

  longest_stall = stalls_get_longest ();
  n_ready = g_poll (descriptors, n_descriptors, timeout);
  woke_at = now_ms ();
  return n_ready;
}

void
stalls_begin (void)
{
  g_main_context_set_poll_func (NULL, poll_and_record);
  woke_at = now_ms ();
  longest_stall = 0;
}

double
stalls_get_longest (void)
{
  const double current = now_ms () - woke_at;

  return MAX (longest_stall, current);
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
percentile (GArray *samples, double share)
{
  g_array_sort (samples, compare_doubles);
  return g_array_index (samples, double, (guint) (share * (samples->len - 1)));
}

double
read_memory_mb (const char *pid, const char *field)
{
  g_autofree char *path = g_build_filename ("/proc", pid, "status", NULL);
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents (path, &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, field) + strlen (field) + 1, NULL) / 1024;
}

static double
to_ms (struct timeval time)
{
  return (double) time.tv_sec * 1000 + (double) time.tv_usec / 1000;
}

/* A child's peak starts from its parent's, so GNU time, which is small, stands between the two. */
Usage
run_measured (const char *const *command, const char *input, const char *output)
{
  g_autofree char *peak_path = g_build_filename (g_get_user_runtime_dir (), "peak", NULL);
  g_autofree char *peak = NULL;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) timed = NULL;
  posix_spawn_file_actions_t files;
  struct rusage usage;
  const double began = now_ms ();
  pid_t child;
  int status;

  g_strv_builder_add_many (builder, "time", "-f", "%M", "-o", peak_path, NULL);
  g_strv_builder_addv (builder, (const char **) command);
  timed = g_strv_builder_end (builder);
  posix_spawn_file_actions_init (&files);
  posix_spawn_file_actions_addopen (&files, STDIN_FILENO, input, O_RDONLY, 0);
  posix_spawn_file_actions_addopen (&files, STDOUT_FILENO, output, O_WRONLY | O_CREAT | O_TRUNC,
                                    0600);
  g_assert_cmpint (posix_spawnp (&child, timed[0], &files, NULL, timed, environ), ==, 0);
  posix_spawn_file_actions_destroy (&files);
  g_assert_no_errno (wait4 (child, &status, 0, &usage));
  g_assert_cmpint (status, ==, 0);

  g_assert_true (g_file_get_contents (peak_path, &peak, NULL, NULL));
  return (Usage){ now_ms () - began, to_ms (usage.ru_utime) + to_ms (usage.ru_stime),
                  g_ascii_strtod (peak, NULL) / 1024 };
}

void
report (const char *what, double value, const char *unit, double limit)
{
  printf ("%-58s %8.1f %-3s", what, value, unit);
  if (limit > 0)
    printf ("  limit %g%s", limit, value > limit ? "  MISSED" : "");
  printf ("\n");
  fflush (stdout);
  n_missed += limit > 0 && value > limit;
}

int
conclude_report (void)
{
  return n_missed > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
