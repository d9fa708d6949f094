/* What generating and analysing cost, through the command line and beside solving the same file. */

#include "uc-fixtures.h"
#include "uc-generator.h"
#include "uc-meter.h"
#include "uc-outsider.h"

static void
measure (const char *shape, const char *size)
{
  g_autofree char *path = scratch_path ("analysis.in");
  const Usage generating =
    run_measured (ARGUMENTS (TEST_CLI, "generate", shape, "--size", size), "/dev/null", path);
  const Usage solving = run_measured (ARGUMENTS (TEST_CLI, "solve"), path, "/dev/null");
  const Usage analyzing = run_measured (ARGUMENTS (TEST_CLI, "analyze"), path, "/dev/null");

  g_print ("%-12s %-7s generate %6.0f ms   solve %6.0f ms   analyze %6.0f ms, %4.0f MB\n", size,
           shape, generating.cpu_ms, solving.cpu_ms, analyzing.cpu_ms, analyzing.peak_mb);
}

int
main (void)
{
  static const char *const sizes[] = { "128x128x128", "512x512x512" };
  const Usage puzzle =
    run_measured (ARGUMENTS (TEST_CLI, "generate", "puzzle", "--size", "30x30x30", "--difficulty",
                             "hard", "--minutes", "500-510"),
                  "/dev/null", "/dev/null");

  g_print ("A hard 30x30x30 puzzle to a target: %.0f ms, limit 1000\n", puzzle.cpu_ms);
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (UcShape shape = UC_SHAPE_EMPTY; shape <= UC_SHAPE_SNAKE; shape++)
      measure (uc_shape_get_name (shape), sizes[i]);
  return puzzle.cpu_ms < 1000 ? EXIT_SUCCESS : EXIT_FAILURE;
}
