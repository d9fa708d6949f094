/* The archive's speed: the real command line imports, and the real window browses. The window runs
 * in a fresh copy of this program, so that its start and its memory are its own. */

#include "uc-browser.h"
#include "uc-driver.h"
#include "uc-generator.h"
#include "uc-judge-source.h"
#include "uc-judge-writer.h"
#include "uc-meter.h"
#include "uc-workloads.h"

#include <glib/gstdio.h>
#include <utime.h>

static int n_dungeons;
static int n_refreshes;

static void
report_at (const char *what, double value, const char *unit, double limit)
{
  g_autofree char *line = g_strdup_printf ("%d dungeons: %s", n_dungeons, what);

  report (line, value, unit, limit);
}

static void
count_refresh (void)
{
  n_refreshes++;
}

/* From the request until its rows have their text. */
static double
time_query (UcDungeonList *dungeon_list, UcQuery query)
{
  const int before = n_refreshes;
  const double began = now_ms ();
  g_autoptr (UcDungeonItem) first = NULL;

  uc_dungeon_list_set_query (dungeon_list, &query);
  wait_until (n_refreshes > before);
  first = g_list_model_get_item (G_LIST_MODEL (dungeon_list), 0);
  wait_until (first == NULL || uc_dungeon_item_get_entry (first) != NULL);
  return now_ms () - began;
}

/* As after a save: the list is read again, and SQLite forgets the pages that it had. */
static void
touch_archive (UcDungeonList *dungeon_list)
{
  UcArchiveQueue *queue = uc_workspace_get_queue (get_workspace ());
  int before;

  time_query (dungeon_list, (UcQuery){ 0 });
  before = n_refreshes;
  g_assert_no_errno (g_utime (uc_archive_queue_get_path (queue), NULL));
  wait_until (n_refreshes > before);
  wait_for_frame ();
  wait_until (uc_archive_queue_is_idle (queue));
}

static void
measure_queries (UcDungeonList *dungeon_list)
{
  static const struct {
    const char *name;
    UcQuery query;
  } queries[] = {
    { "search with few matches", { .search = (char *) "#777" } },
    { "search that all match", { .search = (char *) "in" } },
    { "sort by name", { .sort = UC_SORT_NAME } },
    { "sort by date", { .sort = UC_SORT_MODIFIED } },
    { "sort by size", { .sort = UC_SORT_SIZE, .reversed = TRUE } },
    { "sort by minutes", { .sort = UC_SORT_MINUTES } },
    { "filter for duplicates", { .only_duplicates = TRUE } },
    { "sort by collection order", { .sort = UC_SORT_COLLECTION, .reversed = TRUE } },
  };

  g_signal_connect (dungeon_list, "refreshed", G_CALLBACK (count_refresh), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (queries); i++) {
    g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

    for (int round = 0; round < 5; round++) {
      double time;

      touch_archive (dungeon_list);
      time = time_query (dungeon_list, queries[i].query);
      g_array_append_val (times, time);
    }
    report_at (queries[i].name, percentile (times, 0.5), "ms",
               queries[i].query.sort != UC_SORT_ADDED ? 60 : 100);
  }
}

static void
measure_scrolling (const char *name)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (get_dungeon_view ()));
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  stalls_begin ();
  for (int i = 0; i < 300; i++) {
    const gboolean jumps = i % 10 == 0;

    gtk_adjustment_set_value (adjustment,
                              jumps ? g_rand_double (random) * gtk_adjustment_get_upper (adjustment)
                                    : gtk_adjustment_get_value (adjustment) + 200);
    wait_for_frame ();
  }
  report_at (name, stalls_get_longest (), "ms", 50);
}

static void
measure_gallery (void)
{
  const double began = now_ms ();

  press ("ctrl+l");
  wait_until (find_id ("scopes") != NULL && shows (" #1, "));
  wait_until (uc_archive_queue_is_idle (uc_workspace_get_queue (get_workspace ())));
  wait_for_frame ();
  report_at ("gallery: until it is on screen, pictures and all", now_ms () - began, "ms", 1000);
  measure_scrolling ("gallery: longest stall while scrolling");
  report_at ("gallery: the window's peak memory", read_memory_mb ("self", "VmHWM"), "MB", 250);
  press ("ctrl+l");
}

static int
browse (const char *archive, double launched_at)
{
  driver_init ();
  open_window (archive);
  wait_until (shows (" #1, "));
  wait_for_frame ();
  report_at ("launch until the list is on screen", now_ms () - launched_at, "ms", 1000);

  measure_queries (get_dungeon_list ());
  time_query (get_dungeon_list (), (UcQuery){ 0 });
  wait_for_frame ();
  measure_scrolling ("longest stall while scrolling and jumping");
  report_at ("the window's peak memory", read_memory_mb ("self", "VmHWM"), "MB", 200);
  measure_gallery ();
  close_window ();
  return conclude_report ();
}

static gboolean
browse_in_child (const char *archive)
{
  g_autofree char *count = g_strdup_printf ("%d", n_dungeons);
  g_autofree char *launched_at = g_strdup_printf ("%.0f", now_ms ());
  g_autoptr (GSubprocess) child =
    g_subprocess_new (0, NULL, "/proc/self/exe", archive, count, launched_at, NULL);

  return g_subprocess_wait_check (child, NULL, NULL);
}

static void
measure_import (const char *archive)
{
  g_autofree char *input = scratch_path ("random.in");
  g_autofree char *output = scratch_path ("output");
  GStatBuf file;
  double solving_s;
  Usage usage;

  write_workload (input, "rock35", (UcSize){ 30, 30, 30 }, n_dungeons);
  solving_s = run_measured (ARGUMENTS ("taskset", "--cpu-list", "0", TEST_CLI, "solve", "--route"),
                            input, output)
                .wall_ms /
              1000;
  report_at ("baseline: solve --route on one core", solving_s, "s", 0);
  usage = run_measured (ARGUMENTS (TEST_CLI, "import", "--archive", archive, input), input, output);
  g_assert_no_errno (g_stat (archive, &file));
  g_assert_no_errno (g_unlink (input));

  report_at ("import", usage.wall_ms / 1000, "s", 3.5 * solving_s);
  report_at ("import's peak memory", usage.peak_mb, "MB", 64);
  report_at ("on disk, each", (double) file.st_size / n_dungeons / 1000, "KB", 5);
  report_at (
    "duplicates",
    run_measured (ARGUMENTS (TEST_CLI, "duplicates", "--archive", archive), "/dev/null", output)
        .wall_ms /
      1000,
    "s", 10);
}

/* With input of unknown size, the first report of progress comes from the writing. */
static void
note_progress (double fraction, gpointer locked_at)
{
  if (*(double *) locked_at == 0)
    *(double *) locked_at = now_ms ();
}

/* An import locks the archive only after it has read and solved all its input. */
static void
measure_write_lock (void)
{
  g_autofree char *input = scratch_path ("tiny.in");
  g_autofree char *path = scratch_path ("tiny.undercroft");
  g_autoptr (UcArchive) archive = open_archive (path, UC_OPEN_OR_CREATE, NULL);
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_for_path (input);
  g_autoptr (UcSource) source = NULL;
  double locked_at = 0;
  double began;

  run_measured (ARGUMENTS (TEST_CLI, "generate", "random", "--size", "2x4x5", "--count", "1000000"),
                "/dev/null", input);
  stream = G_INPUT_STREAM (g_file_read (file, NULL, NULL));
  source = uc_judge_source_new (stream, uc_problem_get_default (), 0, UC_JUDGE_SOURCE_PLAIN, NULL);
  uc_archive_set_progress (archive, note_progress, &locked_at);
  began = now_ms ();
  uc_import_report_free (
    uc_archive_import (archive, source, &(UcImportOptions){ "tiny" }, NULL, NULL));
  report ("1,000,000 tiny dungeons: before the lock, as a baseline", (locked_at - began) / 1000,
          "s", 0);
  report ("1,000,000 tiny dungeons: the write lock", (now_ms () - locked_at) / 1000, "s", 10);
}

static void
measure_history (void)
{
  g_autofree char *path = scratch_path ("history.undercroft");
  g_autoptr (UcArchive) archive = open_archive (path, UC_OPEN_OR_CREATE, NULL);
  Fixture fixture = { path, archive };
  const UcId id = add_dungeon (&fixture, CORRIDOR, "one");
  const gint64 n_pages = query_number (path, "PRAGMA page_count");

  /* Mazes have the longest routes to store. */
  for (int i = 0; i < 1000; i++) {
    g_autoptr (UcDungeon) maze = uc_generate (
      &(UcRecipe){ .shape = UC_SHAPE_MAZE, .size = { 30, 30, 30 }, .seed = i }, NULL, NULL);
    g_autofree char *text = uc_dungeon_to_text (maze);

    save_text (&fixture, id, text, "one");
  }
  report ("1,000 saves of a 30×30×30 maze add",
          (double) (query_number (path, "PRAGMA page_count") - n_pages) * ARCHIVE_PAGE_SIZE / 1e6,
          "MB", 6);
}

/* The least of five times of each list, on an archive of @count dungeons in one divided collection.
 */
static void
time_lists (int count, const char *const *lists, double *times_ms)
{
  g_autofree char *name = g_strdup_printf ("lists-%d.undercroft", count);
  g_autofree char *path = scratch_path (name);
  g_autofree char *output = scratch_path ("output");
  g_autoptr (UcArchive) archive = open_archive (path, UC_OPEN_OR_CREATE, NULL);

  import_random (&(Fixture){ path, archive }, "set", count, (UcSize){ 1, 4, 4 });
  query (path, "UPDATE dungeons SET tags = 'tag', trashed = iif(2 * id <= (SELECT count(*) FROM "
               "dungeons), 1, NULL);"
               "INSERT INTO tests VALUES (1, 1, 1, 'one')");
  for (int i = 0; lists[i] != NULL; i++) {
    g_autofree char *command = g_strdup_printf ("exec \"$0\" %s --archive \"$1\"", lists[i]);

    times_ms[i] = G_MAXDOUBLE;
    for (int round = 0; round < 5; round++) {
      const double ms =
        run_measured (ARGUMENTS ("sh", "-c", command, TEST_CLI, path), "/dev/null", output).wall_ms;

      times_ms[i] = MIN (times_ms[i], ms);
    }
  }
}

/* Ten times the dungeons should take about ten times as long, and a quadratic list a hundred. */
static void
measure_growth (void)
{
  static const char *const lists[] = {
    "list",
    "list --json",
    "list --trash",
    "list --trash --json",
    "list --collection set",
    "list --tag tag",
    "list --search set",
    "list --escapable",
    "list --sort name",
    "list --sort date",
    "list --sort size",
    "list --sort minutes",
    "list --sort position",
    "list --sort difficulty",
    "duplicates",
    "export --format json",
    NULL,
  };
  double small_ms[G_N_ELEMENTS (lists)];
  double large_ms[G_N_ELEMENTS (lists)];

  time_lists (5000, lists, small_ms);
  time_lists (50000, lists, large_ms);
  for (int i = 0; lists[i] != NULL; i++) {
    g_autofree char *what =
      g_strdup_printf ("growth from 5,000 (%.0f ms) to 50,000: %s", small_ms[i], lists[i]);

    report (what, large_ms[i] / small_ms[i], "times", 20);
  }
}

int
main (int argc, char **argv)
{
  gboolean browsed = TRUE;

  if (argc == 4) {
    n_dungeons = (int) g_ascii_strtoll (argv[2], NULL, 10);
    return browse (argv[1], g_ascii_strtod (argv[3], NULL));
  }

  measure_growth ();
  measure_history ();
  measure_write_lock ();
  for (n_dungeons = 10000; n_dungeons <= 100000; n_dungeons *= 10) {
    /* The window remembers for each path whether it was in the gallery. */
    g_autofree char *name = g_strdup_printf ("%d.undercroft", n_dungeons);
    g_autofree char *archive = scratch_path (name);

    measure_import (archive);
    /* As they were imported, the names and dates would be in order already. */
    query (archive, "UPDATE dungeons SET modified = modified - id * 7919 % 100003,"
                    " sort_key = 'random.in #' || (id * 7919 % 100003)");
    browsed &= browse_in_child (archive);
    g_assert_no_errno (g_unlink (archive));
  }
  return browsed ? conclude_report () : EXIT_FAILURE;
}
