#include "uc-samples.h"

#include "uc-judge-reader.h"
#include "uc-lattice.h"
#include "uc-resources.h"

#include <glib/gi18n.h>

enum { N_LESSONS = 3 };

/* In the order of samples.in. The last are the lessons. */
static const struct {
  const char *name;
  const char *notes;
} samples[] = {
  { N_ ("Sunken Library"),
    N_ ("The reading room is walled off on this level. Follow the route up and back down.") },
  { N_ ("First Steps"), N_ ("Paint rock across the route, and watch it find another way.") },
  { N_ ("Three Wells"), N_ ("Three shafts lead up, and only one of them leads out.") },
  { N_ ("The Coil"), N_ ("The exit is close to the start, but not for someone on foot.") },
  { N_ ("Sealed Vault"), N_ ("There is no way in. Removing one rock is enough: which?") },
  { N_ ("Labyrinth"),
    N_ ("A maze on three floors, with exactly one route. The All view shows it whole.") },
  { N_ ("The Long Way Round"), N_ ("Replay DFS beside BFS. It backs out of a dead end, and the "
                                   "route that it finds is not the shortest.") },
  { N_ ("The Great Hall"), N_ ("Replay BFS beside Bidirectional BFS, which visits fewer cells, and "
                               "beside Late-Marking BFS.") },
  { N_ ("The Locked Closet"), N_ ("Replay Bidirectional BFS beside BFS. The side of E soon runs "
                                  "out of cells, while BFS searches the whole room.") },
};

/* Chosen so that each is rated harder than the last. The sizes count floors and squares. */
static const struct {
  const char *name;
  UcSize squares;
  UcDifficulty difficulty;
  guint64 seed;
} puzzles[] = {
  { N_ ("Root Cellar"), { 1, 6, 6 }, UC_DIFFICULTY_EASY, 6 },
  { N_ ("Back Stairs"), { 2, 5, 5 }, UC_DIFFICULTY_EASY, 2 },
  { N_ ("Wine Vault"), { 2, 7, 7 }, UC_DIFFICULTY_EASY, 4 },
  { N_ ("Bell Tower"), { 3, 6, 6 }, UC_DIFFICULTY_EASY, 7 },
  { N_ ("Old Cistern"), { 1, 12, 12 }, UC_DIFFICULTY_MEDIUM, 7 },
  { N_ ("Watchtower"), { 3, 7, 7 }, UC_DIFFICULTY_MEDIUM, 2 },
  { N_ ("Salt Mine"), { 2, 9, 9 }, UC_DIFFICULTY_MEDIUM, 3 },
  { N_ ("Smugglers’ Cave"), { 3, 9, 9 }, UC_DIFFICULTY_MEDIUM, 4 },
  { N_ ("Catacombs"), { 2, 10, 10 }, UC_DIFFICULTY_HARD, 3 },
  { N_ ("Rabbit Warren"), { 3, 10, 10 }, UC_DIFFICULTY_HARD, 1 },
  { N_ ("Dragon’s Keep"), { 4, 10, 10 }, UC_DIFFICULTY_HARD, 1 },
  { N_ ("The Abyss"), { 4, 14, 14 }, UC_DIFFICULTY_HARD, 1 },
};

static UcContent *
load_sample (int index, gpointer data, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = g_resources_open_stream (UC_RESOURCE ("samples.in"), 0, NULL);
  g_autoptr (UcJudgeReader) reader = uc_judge_reader_new (stream, uc_problem_get_default (), NULL);
  const UcReading *reading = uc_judge_reader_next (reader, NULL);

  while (reading->number <= index)
    reading = uc_judge_reader_next (reader, NULL);
  g_assert (reading->kind == UC_READ_DUNGEON);
  return uc_content_new (reading->dungeon, _ (samples[index].name), "", _ (samples[index].notes));
}

static UcContent *
load_lesson (int index, gpointer data, GCancellable *cancellable, GError **error)
{
  return load_sample ((int) G_N_ELEMENTS (samples) - N_LESSONS + index, data, cancellable, error);
}

static UcContent *
make_puzzle (int index, gpointer data, GCancellable *cancellable, GError **error)
{
  const UcRecipe recipe = { UC_SHAPE_FLOORS, uc_lattice_count_cells (puzzles[index].squares),
                            puzzles[index].seed, .difficulty = puzzles[index].difficulty };
  g_autoptr (UcDungeon) dungeon = uc_generate (&recipe, cancellable, error);

  return dungeon != NULL ? uc_content_new (dungeon, _ (puzzles[index].name), "", "") : NULL;
}

static UcSource *
open_series (gpointer series, GCancellable *cancellable)
{
  return uc_series_source_new (*(const UcSeries *) series, cancellable);
}

UcJob *
uc_samples_job_new (gboolean lessons_first)
{
  static UcSeries plain = { G_N_ELEMENTS (samples) - N_LESSONS, load_sample };
  static UcSeries to_play = { G_N_ELEMENTS (puzzles), make_puzzle };
  static UcSeries lessons = { N_LESSONS, load_lesson };
  UcSeries *const series[] = { &plain, &to_play, &lessons };
  const char *const names[] = { _ ("Samples"), _ ("Puzzles"), _ ("Lessons") };
  const gsize first = lessons_first ? G_N_ELEMENTS (series) - 1 : 0;
  UcJob *job = uc_import_job_new_for_source ((UcSourceMaker){ open_series, series[first] },
                                             &(UcImportOptions){ names[first] });

  for (gsize i = 0; i < G_N_ELEMENTS (series); i++)
    if (i != first)
      uc_import_job_add_source (job, (UcSourceMaker){ open_series, series[i] },
                                &(UcImportOptions){ names[i] });
  return job;
}
