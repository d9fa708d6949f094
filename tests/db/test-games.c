/* Best times and difficulties. */

#include "uc-games.h"
#include "uc-generator.h"
#include "uc-judge-writer.h"
#include "uc-ratings.h"
#include "uc-test-archive.h"

static void
record (Fixture *fixture, const char *text, int minutes)
{
  g_autoptr (UcDungeon) dungeon = parse_dungeon (text);

  g_assert_true (uc_archive_record_time (fixture->archive, dungeon, minutes, NULL));
}

static void
test_best_times (Fixture *fixture)
{
  add_dungeon (fixture, CORRIDOR, "a");
  add_dungeon (fixture, TWO_LEVELS, "b");
  add_dungeon (fixture, TRAPPED, "c");
  record (fixture, CORRIDOR, 6);
  record (fixture, CORRIDOR, 4);
  record (fixture, TWO_LEVELS, 10);
  record (fixture, TWO_LEVELS, 12);
  assert_matches (ON_ARCHIVE ("list", "--json")->out,
                  "\"best\":4,\"difficulty\":null,\"rating\":null}\n.*\"best\":10,\"difficulty\":"
                  "null,\"rating\":null}\n.*\"best\":null,\"difficulty\":null,\"rating\":null}");
  assert_finds (fixture, (UcQuery){ .played = UC_PLAYED_NEVER }, "3");
  assert_finds (fixture, (UcQuery){ .played = UC_PLAYED_SOLVED }, "12");
  assert_finds (fixture, (UcQuery){ .played = UC_PLAYED_PERFECTLY }, "1");

  /* A time belongs to its grid. */
  draft_text (fixture, 1, TRAPPED, "a");
  assert_finds (fixture, (UcQuery){ UC_SHOW_CURRENT, .played = UC_PLAYED_SOLVED }, "2");
}

static void
test_next (Fixture *fixture)
{
  static const UcId expected[] = { 3, 3, 0, 0 };

  uc_import_report_free (
    import_text (fixture, CORRIDOR TRAPPED TWO_LEVELS, &(UcImportOptions){ "set" }, NULL));
  add_dungeon (fixture, CORRIDOR, "alone");
  g_assert_cmpint (ON_ARCHIVE ("trash", "2")->status, ==, 0);
  for (UcId id = 1, next; id <= 4; id++) {
    g_assert_true (uc_archive_find_next (fixture->archive, id, &next, NULL));
    g_assert_cmpint (next, ==, expected[id - 1]);
  }
}

static void
assert_by_difficulty (Fixture *fixture, gboolean solves_missing)
{
  UcQuery query = { .sort = UC_SORT_DIFFICULTY, .solves_missing = solves_missing };

  assert_finds (fixture, query, "3421");
  query.has_difficulty = TRUE;
  assert_finds (fixture, query, "34");
  query.difficulty = UC_DIFFICULTY_HARD;
  assert_finds (fixture, query, "2");
}

static guint
rate_missing (Fixture *fixture, UcSort sort)
{
  g_autoptr (GArray) grids =
    uc_archive_find_unrated (fixture->archive, &(UcQuery){ .sort = sort }, NULL);

  g_assert_true (uc_archive_rate (fixture->archive, grids, NULL, NULL));
  return grids->len;
}

static void
test_difficulties (Fixture *fixture)
{
  g_autoptr (UcDungeon) maze = uc_generate (
    &(UcRecipe){ UC_SHAPE_FLOORS, { 5, 21, 21 }, .difficulty = UC_DIFFICULTY_HARD }, NULL, NULL);
  g_autofree char *hard = uc_dungeon_to_text (maze);
  g_autofree char *input = g_strconcat (TRAPPED, hard, TWO_LEVELS CORRIDOR, NULL);

  uc_import_report_free (import_text (fixture, input, &(UcImportOptions){ "set" }, NULL));
  assert_by_difficulty (fixture, TRUE);
  assert_matches (ON_ARCHIVE ("list", "2", "--json")->out, "\"difficulty\":null,\"rating\":null}");
  assert_rows (fixture->path, "SELECT count(*) FROM difficulties", "0");

  g_assert_cmpint (rate_missing (fixture, UC_SORT_NAME), ==, 0);
  g_assert_cmpint (rate_missing (fixture, UC_SORT_DIFFICULTY), ==, 4);
  g_assert_cmpint (rate_missing (fixture, UC_SORT_DIFFICULTY), ==, 0);
  assert_by_difficulty (fixture, FALSE);

  assert_rows (fixture->path, "UPDATE difficulties SET explorer = 0, moves = 1", "");
  assert_matches (ON_ARCHIVE ("list", "--difficulty", "hard", "--json")->out,
                  "\\A{\"id\":2,.*\"difficulty\":[0-9.]+,\"rating\":\"hard\"}\n\\z");
  g_assert_cmpint (rate_missing (fixture, UC_SORT_DIFFICULTY), ==, 0);
  assert_matches (ON_ARCHIVE ("list", "4", "--json")->out,
                  "\"difficulty\":0(\\.0)?,\"rating\":\"easy\"}");
  assert_matches (ON_ARCHIVE ("list", "--sort", "difficulty")->out, "(?s)#3.*#4.*#2.*#1");
  g_assert_cmpstr (ON_ARCHIVE ("export", "--difficulty", "easy", "--answers")->out, ==,
                   "Escaped in 8 minute(s).\nEscaped in 4 minute(s).\n");
  g_assert_cmpint (ON_ARCHIVE ("list", "--difficulty", "evil")->status, ==, 2);
}

static void
test_rating_never_upgrades (void)
{
  g_autofree char *sample = data_path ("format-1.undercroft");
  g_autofree char *path = scratch_path ("old.undercroft");
  g_autoptr (GBytes) before = read_bytes (sample);
  g_autoptr (GBytes) after = NULL;
  g_autoptr (UcArchive) archive = NULL;
  g_autoptr (GArray) unrated = NULL;
  g_autoptr (GArray) easy = NULL;
  const UcQuery query = { .has_difficulty = TRUE };

  copy_file (sample, path);
  assert_matches (CLI ("list", "--archive", path, "--difficulty", "easy", "--json")->out,
                  "\"rating\":\"easy\"}");
  archive = open_archive (path, UC_OPEN_EXISTING, NULL);
  unrated = uc_archive_find_unrated (archive, &query, NULL);
  easy = uc_archive_find (archive, &query, NULL);
  g_assert_cmpint (unrated->len, ==, 0);
  g_assert_cmpint (easy->len, >, 0);
  after = read_bytes (path);
  g_assert_true (g_bytes_equal (before, after));
  g_assert_cmpstr (list_scratch (), ==, "old.undercroft");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_archive_test ("/games/best-times", test_best_times);
  add_archive_test ("/games/next", test_next);
  add_archive_test ("/games/difficulties", test_difficulties);
  g_test_add_func ("/games/rating-never-upgrades", test_rating_never_upgrades);
  return g_test_run ();
}
