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

static void
measure_floors (const char *size, const char *count)
{
  static const char *const words[] = { "easy", "medium", "hard" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++) {
    g_autofree char *name = g_strdup_printf ("Floors of %s: %s %s", size, count, words[i]);

    report (name,
            run_measured (ARGUMENTS (TEST_CLI, "generate", "floors", "--size", size, "--count",
                                     count, "--difficulty", words[i]),
                          "/dev/null", "/dev/null")
              .cpu_ms,
            "ms", 1000);
  }
}

static void
measure_book (void)
{
  g_autofree char *input = scratch_path ("puzzles.in");
  g_autofree char *archive = scratch_path ("puzzles.undercroft");
  g_autofree char *book = scratch_path ("puzzles.pdf");

  run_measured (ARGUMENTS (TEST_CLI, "generate", "floors", "--size", "5x21x21", "--difficulty",
                           "hard", "--count", "100"),
                "/dev/null", input);
  report (
    "100 mazes of 5x21x21: import, as a baseline",
    run_measured (ARGUMENTS (TEST_CLI, "import", "--archive", archive), input, "/dev/null").wall_ms,
    "ms", 0);
  report ("The same as a book",
          run_measured (ARGUMENTS (TEST_CLI, "book", "--archive", archive, "-o", book), "/dev/null",
                        "/dev/null")
            .wall_ms,
          "ms", 3000);
}

int
main (void)
{
  static const char *const sizes[] = { "128x128x128", "512x512x512" };
  const Usage puzzle =
    run_measured (ARGUMENTS (TEST_CLI, "generate", "puzzle", "--size", "30x30x30", "--difficulty",
                             "hard", "--minutes", "500-510"),
                  "/dev/null", "/dev/null");

  report ("A hard 30x30x30 puzzle to a target", puzzle.cpu_ms, "ms", 1000);
  measure_floors ("5x21x21", "10");
  measure_floors ("29x29x29", "1");
  measure_book ();
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (UcShape shape = UC_SHAPE_EMPTY; shape <= UC_SHAPE_SNAKE; shape++)
      measure (uc_shape_get_name (shape), sizes[i]);
  return conclude_report ();
}
