/* A year of a class: the real command line judges one week, which is then stored for each of the
 * others, and the real window opens the last. */

#include "uc-assignments.h"
#include "uc-class.h"
#include "uc-driver.h"
#include "uc-meter.h"

#include <glib/gstdio.h>

enum { N_STUDENTS = 40, N_WEEKS = 40 };

static void
judge_first_week (const char *archive)
{
  static const char *const mistakes[] = {
    "NONE",        "CLEARS_PART", "DEPTH_FIRST", "MARKS_WHEN_LEAVING", "NEVER_GOES_WEST",
    "KEEPS_QUEUE", "SWAPS_SIDES", "SHORT_QUEUE", "SAYS_ONE_MINUTE",    "COUNTS_CELLS",
  };

  for (gsize i = 0; i < N_STUDENTS; i++) {
    g_autofree char *name = g_strdup_printf ("Student %zu/dungeon.c", i + 1);

    g_free (write_solver (name, mistakes[i % G_N_ELEMENTS (mistakes)]));
  }
  JUDGE ("--archive", archive, "--save", "Week 1", "class");
}

/* Students' records are never shared, so copies take the room of real weeks. Tests are, so each
 * week's get another name. */
static void
add_other_weeks (const char *path)
{
  g_autoptr (UcArchive) archive = open_archive (path, UC_OPEN_EXISTING, NULL);
  g_autoptr (GPtrArray) summaries = uc_archive_list_assignments (archive, NULL);
  g_autoptr (UcAssignment) week = uc_archive_load_assignment (
    archive, ((const UcAssignmentSummary *) summaries->pdata[0])->uuid, NULL);
  UcTestFile *test = week->tests->pdata[0];

  for (int number = 2; number <= N_WEEKS; number++) {
    g_free (week->uuid);
    g_free (week->name);
    g_free (test->name);
    week->uuid = g_uuid_string_random ();
    week->name = g_strdup_printf ("Week %d", number);
    test->name = g_strdup (week->name);
    g_assert_true (uc_archive_store_assignment (archive, week, NULL, NULL));
  }
}

/* From the wish for the window until the latest week's table is drawn. */
static double
time_opening (const char *archive, const char *week)
{
  double start;

  open_window (archive);
  wait_until_settled ();
  start = now_ms ();
  gtk_widget_activate_action (get_window (), "win.grade", NULL);
  wait_until (find_text (week) != NULL);
  gtk_widget_activate (gtk_widget_get_ancestor (find_text (week), GTK_TYPE_LIST_BOX_ROW));
  wait_until (shows ("^4 of 40 accepted$"));
  wait_for_frame ();
  start = now_ms () - start;
  wait_for_window ("Judge Programs");
  press ("ctrl+w");
  wait_for_window (NULL);
  close_window ();
  return start;
}

static double
measure_megabytes (const char *path)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  return (double) status.st_size / 1e6;
}

int
main (void)
{
  g_autofree char *archive = make_archive ("year.undercroft", CORRIDOR);
  const double empty = measure_megabytes (archive);

  driver_init ();
  judge_first_week (archive);
  report ("baseline: one week of 40 students adds", measure_megabytes (archive) - empty, "MB", 0);
  report ("baseline: it opens in the window", time_opening (archive, "Week 1"), "ms", 0);
  add_other_weeks (archive);
  report ("40 weeks add", measure_megabytes (archive) - empty, "MB", 20);
  report ("the last opens in the window, compared", time_opening (archive, "Week 40"), "ms", 1000);
  report ("grades prints it, compared",
          run_measured (
            ARGUMENTS (TEST_CLI, "grades", "--archive", archive, "Week 40", "--against", "Week 39"),
            "/dev/null", "/dev/null")
            .wall_ms,
          "ms", 1000);
  return conclude_report ();
}
