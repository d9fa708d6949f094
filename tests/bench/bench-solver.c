/* The solver beside a tuned one-directional search: whole processes, on the same files. */

#include "uc-fixtures.h"
#include "uc-generator.h"
#include "uc-meter.h"
#include "uc-outsider.h"
#include "uc-workloads.h"

#include <glib/gstdio.h>
#include <sched.h>
#include <stdio.h>
#include <sys/resource.h>

#define ONE_CORE "taskset", "--cpu-list", "0"

enum { N_ROUNDS = 9, N_STARTS = 201 };

typedef struct {
  double ours_ms;
  double speed_up;
} Result;

static double
read_children_ms (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

static void
keep_to_one_core (gpointer unused)
{
  cpu_set_t cores;

  CPU_ZERO (&cores);
  CPU_SET (0, &cores);
  sched_setaffinity (0, sizeof cores, &cores);
}

/* Without run_measured() and taskset, which would take a quarter of the shortest times. */
static double
measure_cpu (const char *const *command, const char *input, const char *output)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GSubprocess) child = NULL;
  const double before = read_children_ms ();

  g_unlink (output);
  g_subprocess_launcher_set_stdin_file_path (launcher, input);
  g_subprocess_launcher_set_stdout_file_path (launcher, output);
  g_subprocess_launcher_set_child_setup (launcher, keep_to_one_core, NULL, NULL);
  child = g_subprocess_launcher_spawnv (launcher, command, NULL);
  g_assert_true (g_subprocess_wait_check (child, NULL, NULL));
  return read_children_ms () - before;
}

/* Medians of paired rounds. The two programs must agree. */
static Result
compare (const char *input)
{
  g_autofree char *ours = scratch_path ("ours.out");
  g_autofree char *theirs = scratch_path ("yardstick.out");
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) ratios = g_array_new (FALSE, FALSE, sizeof (double));
  g_autofree char *answers = NULL;
  g_autofree char *expected = NULL;

  for (int round = 0; round < N_ROUNDS; round++) {
    const double baseline = measure_cpu (ARGUMENTS (TEST_YARDSTICK), input, theirs);
    const double time = measure_cpu (ARGUMENTS (TEST_CLI, "solve"), input, ours);
    const double ratio = baseline / time;

    g_array_append_val (times, time);
    g_array_append_val (ratios, ratio);
  }
  answers = read_file (ours);
  expected = read_file (theirs);
  g_assert_cmpstr (answers, ==, expected);
  return (Result){ percentile (times, 0.5), percentile (ratios, 0.5) };
}

/* The speed-ups to reach, in the order of workload_shapes. */
static const double small_targets[] = { 6, 11, 11, 4, 2.5, 1.5, 11, 1, 1.2 };
static const double large_targets[] = { 8, 15, 15, 2.5, 1.8, 1.2, 11, 1.7, 1.8 };

static void
report_speed (const char *shape, const char *size, Result result, double target)
{
  g_autofree char *what = g_strdup_printf ("%s %s: %.2f times as fast, in %.0f ms", size, shape,
                                           result.speed_up, result.ours_ms);

  report (what, 100 / result.speed_up, "%", 100 / target);
}

static void
measure_cubes (const char *name, UcSize size, int count, const double *targets)
{
  g_autofree char *input = scratch_path ("workload.in");

  for (int i = 0; workload_shapes[i] != NULL; i++) {
    write_workload (input, workload_shapes[i], size, count);
    report_speed (workload_shapes[i], name, compare (input), targets[i]);
  }
}

static void
measure_flat (const char *size)
{
  g_autofree char *input = scratch_path ("workload.in");

  for (UcShape shape = UC_SHAPE_EMPTY; shape <= UC_SHAPE_SNAKE; shape++) {
    run_measured (
      ARGUMENTS (TEST_CLI, "generate", uc_shape_get_name (shape), "--size", size, "--count", "20"),
      "/dev/null", input);
    report_speed (uc_shape_get_name (shape), size, compare (input),
                  shape == UC_SHAPE_EMPTY ? 2 : 1);
  }
}

/* Without run_measured(), whose wrapper would take as long as a start. */
static double
time_run (const char *const *command, const char *input)
{
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_INHERIT_FDS);
  g_autoptr (GSubprocess) child = NULL;
  double began;

  g_subprocess_launcher_set_stdin_file_path (launcher, input);
  began = now_ms ();
  child = g_subprocess_launcher_spawnv (launcher, command, NULL);
  g_assert_true (g_subprocess_wait_check (child, NULL, NULL));
  return now_ms () - began;
}

/* The median of paired rounds of the wall time of @command, as a percentage of that of @baseline.
 */
static double
compare_wall_time (const char *const *command, const char *const *baseline, const char *input,
                   int n_rounds)
{
  g_autoptr (GArray) shares = g_array_new (FALSE, FALSE, sizeof (double));

  for (int round = 0; round < n_rounds; round++) {
    const double whole = time_run (baseline, input);
    const double share = 100 * time_run (command, input) / whole;

    g_array_append_val (shares, share);
  }
  return percentile (shares, 0.5);
}

static void
measure_cores_and_start (void)
{
  g_autofree char *many = scratch_path ("workload.in");
  g_autofree char *one = write_scratch ("one.in", CORRIDOR);

  write_workload (many, "rock35", (UcSize){ 30, 30, 30 }, 10000);
  /* Without routes, nearly all of the time goes on reading, which one core does. */
  report ("10,000 of 30³ with routes: all cores against one",
          compare_wall_time (ARGUMENTS (TEST_CLI, "solve", "--route"),
                             ARGUMENTS (ONE_CORE, TEST_CLI, "solve", "--route"), many, N_ROUNDS),
          "%", 100 / 1.5);
  report ("Starting, against an empty program with GIO",
          compare_wall_time (ARGUMENTS (TEST_CLI, "solve"), ARGUMENTS (TEST_EMPTY_PROGRAM), one,
                             N_STARTS),
          "%", 150);
}

static gpointer
solve_until_cancelled (gpointer data)
{
  G_GNUC_UNUSED g_autoptr (UcSolution) solution =
    uc_solve (g_object_get_data (data, "dungeon"), data, NULL);

  return NULL;
}

/* The longest wait for a search to stop, cancelled at moments all through it. */
static double
measure_cancelling (const char *shape, UcSize size)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (UcDungeon) dungeon = make_workload (shape, size, random);
  const double began = now_ms ();
  G_GNUC_UNUSED g_autoptr (UcSolution) solution = uc_solve (dungeon, NULL, NULL);
  const double whole_ms = now_ms () - began;
  double longest = 0;

  for (int tenth = 0; tenth < 10; tenth++) {
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    GThread *thread;
    double waited;

    g_object_set_data (G_OBJECT (cancellable), "dungeon", dungeon);
    thread = g_thread_new (NULL, solve_until_cancelled, cancellable);
    g_usleep ((gulong) (whole_ms * 100 * tenth));
    waited = -now_ms ();
    g_cancellable_cancel (cancellable);
    g_thread_join (thread);
    waited += now_ms ();
    longest = MAX (longest, waited);
  }
  return longest;
}

static void
measure_largest (void)
{
  const UcSize size = { 512, 512, 512 };
  g_autofree char *input = scratch_path ("workload.in");
  g_autofree char *output = scratch_path ("ours.out");

  for (int i = 0; workload_shapes[i] != NULL; i++) {
    g_autofree char *what =
      g_strdup_printf ("512³ %s: peak memory for 100 cells", workload_shapes[i]);

    write_workload (input, workload_shapes[i], size, 1);
    report (what,
            run_measured (ARGUMENTS (TEST_CLI, "solve"), input, output).peak_mb * (1 << 20) * 100 /
              uc_size_count_cells (size),
            "B", 100);
  }
  report ("512³ empty: longest wait after cancelling", measure_cancelling ("empty", size), "ms",
          50);
  report ("512³ maze: longest wait after cancelling", measure_cancelling ("maze", size), "ms", 50);
}

int
main (void)
{
  printf ("CPU time, as a share of the yardstick's\n");
  measure_cubes ("30³", (UcSize){ 30, 30, 30 }, 2000, small_targets);
  measure_cubes ("256³", (UcSize){ 256, 256, 256 }, 1, large_targets);
  measure_flat ("1x1024x1024");
  measure_flat ("1024x1x1024");
  measure_flat ("1024x1024x1");
  measure_cores_and_start ();
  measure_largest ();
  return conclude_report ();
}
