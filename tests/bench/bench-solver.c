/* The solver beside a tuned one-directional search: whole processes, on the same files. */

#include "uc-fixtures.h"
#include "uc-meter.h"
#include "uc-outsider.h"
#include "uc-workloads.h"

#include <stdio.h>

enum { N_ROUNDS = 5 };

typedef struct {
  double ours_ms;
  double speed_up;
} Result;

/* Medians of paired rounds. The two programs must agree. */
static Result
compare (const char *shape, UcSize size, int count)
{
  g_autofree char *input = scratch_path ("workload.in");
  g_autofree char *ours = scratch_path ("ours.out");
  g_autofree char *theirs = scratch_path ("yardstick.out");
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) ratios = g_array_new (FALSE, FALSE, sizeof (double));
  g_autofree char *answers = NULL;
  g_autofree char *expected = NULL;

  write_workload (input, shape, size, count);
  for (int round = 0; round < N_ROUNDS; round++) {
    const double baseline = run_measured (ARGUMENTS (TEST_YARDSTICK), input, theirs).cpu_ms;
    const double time = run_measured (ARGUMENTS (TEST_CLI, "solve"), input, ours).cpu_ms;
    const double ratio = baseline / time;

    g_array_append_val (times, time);
    g_array_append_val (ratios, ratio);
  }
  answers = read_file (ours);
  expected = read_file (theirs);
  g_assert_cmpstr (answers, ==, expected);
  return (Result){ percentile (times, 0.5), percentile (ratios, 0.5) };
}

static void
print_row (const char *name, UcSize size, int count)
{
  printf ("| %s |", name);
  for (int i = 0; workload_shapes[i] != NULL; i++) {
    const gboolean needs_room_for_wall =
      g_strv_contains (ARGUMENTS ("door", "halves"), workload_shapes[i]);
    Result result;

    if (needs_room_for_wall && size.columns < 4) {
      printf (" – |");
      continue;
    }
    result = compare (workload_shapes[i], size, count);
    printf (" %.2f (%.0f) |", result.speed_up, result.ours_ms);
  }
  printf ("\n");
  fflush (stdout);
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
  printf ("Speed-up over the yardstick (our CPU time in ms)\n| |");
  for (int i = 0; workload_shapes[i] != NULL; i++)
    printf (" %s |", workload_shapes[i]);
  printf ("\n");
  print_row ("2,000 of 30³", (UcSize){ 30, 30, 30 }, 2000);
  print_row ("one 256³", (UcSize){ 256, 256, 256 }, 1);
  print_row ("1×1024×1024", (UcSize){ 1, 1024, 1024 }, 1);
  print_row ("1024×1×1024", (UcSize){ 1024, 1, 1024 }, 1);
  print_row ("1024×1024×1", (UcSize){ 1024, 1024, 1 }, 1);
  measure_largest ();
  return conclude_report ();
}
