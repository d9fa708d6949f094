#include "uc-fixtures.h"
#include "uc-messy-set.h"
#include "uc-meter.h"
#include "uc-standard-set.h"

/* Each file has the same name, in a folder of its own. Gives the milliseconds. */
static double
import_many (int n_files, gboolean one_by_one)
{
  g_autofree char *name = g_strdup_printf ("%d-%d", n_files, one_by_one);
  g_autofree char *top = scratch_path (name);
  g_autofree char *archive = g_strconcat (top, ".undercroft", NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) command = NULL;

  g_strv_builder_add_many (builder, TEST_CLI, "import", "--archive", archive,
                           one_by_one ? NULL : top, NULL);
  for (int i = 0; i < n_files; i++) {
    g_autofree char *folder = g_strdup_printf ("%s/%d", top, i);
    g_autofree char *path = g_build_filename (folder, "1.in", NULL);

    g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
    g_assert_true (g_file_set_contents_full (path, TWO_LEVELS, -1, 0, 0600, NULL));
    if (one_by_one)
      g_strv_builder_add (builder, path);
  }
  command = g_strv_builder_end (builder);
  return run_measured ((const char *const *) command, "/dev/null", "/dev/null").wall_ms;
}

static void
measure_scaling (const char *what, gboolean one_by_one)
{
  const double few = import_many (200, one_by_one);

  report ("baseline: 200 files", few, "ms", 0);
  report (what, import_many (2000, one_by_one) / few, "times", 12);
}

static void
measure_large_zip (void)
{
  g_autofree char *zip = scratch_path ("large.zip");

  g_free (run_tool (ARGUMENTS ("sh", "-c",
                               "truncate -s 900M junk && printf '1 1 2\\nSE\\n\\n0 0 0\\n' > 1.in "
                               "&& zip -qm large.zip junk 1.in")));
  report ("peak memory for a zip that unpacks to 900 MB",
          run_measured (ARGUMENTS (TEST_CLI, "coverage", zip), "/dev/null", "/dev/null").peak_mb,
          "MB", 64);
}

static void
measure_many_tests (void)
{
  g_autofree char *folder = scratch_path ("many");
  g_autofree char *archive = scratch_path ("many.undercroft");
  double baseline;

  g_free (run_tool (ARGUMENTS ("sh", "-c",
                               "mkdir many && for i in $(seq 10000); do "
                               "printf '1 1 2\\nSE\\n\\n0 0 0\\n' > many/$i.in; "
                               "echo 'Escaped in 1 minute(s).' > many/$i.out; done")));
  baseline = run_measured (ARGUMENTS (TEST_CLI, "import", "--archive", archive, folder),
                           "/dev/null", "/dev/null")
               .peak_mb;
  report ("baseline: peak memory to import 10,000 tests", baseline, "MB", 0);
  report ("peak memory to validate them",
          run_measured (ARGUMENTS (TEST_CLI, "validate", folder), "/dev/null", "/dev/null").peak_mb,
          "MB", baseline);
}

static void
measure_standard_set (void)
{
  g_autoptr (UcSource) set = uc_standard_set_new (uc_problem_get_default (), 1);
  double times[UC_STANDARD_SET_SIZE] = { 0 };
  double slowest = 0;
  UcContent *content;

  while (uc_source_next (set, &content, NULL) && content != NULL) {
    const double began = now_ms ();

    solve_plainly (content->dungeon);
    times[set->test.index] += now_ms () - began;
    slowest = MAX (slowest, times[set->test.index]);
    uc_content_unref (content);
  }
  report ("a textbook BFS on the slowest standard test", slowest, "ms", 200);
}

int
main (void)
{
  measure_scaling ("2,000 files in a folder, against 200", FALSE);
  measure_scaling ("2,000 files named one by one, against 200", TRUE);
  measure_large_zip ();
  measure_many_tests ();
  measure_standard_set ();
  return conclude_report ();
}
