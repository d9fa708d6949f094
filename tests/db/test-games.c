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
                  "\"best\":4}\n.*\"best\":10}\n.*\"best\":null}");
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

  assert_finds (fixture, query, "4321");
  query.has_difficulty = TRUE;
  assert_finds (fixture, query, "43");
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
  g_autoptr (UcDungeon) snake =
    uc_generate (&(UcRecipe){ UC_SHAPE_SNAKE, { 1, 21, 21 } }, NULL, NULL);
  g_autofree char *hard = uc_dungeon_to_text (snake);
  g_autofree char *input = g_strconcat (TRAPPED, hard, TWO_LEVELS CORRIDOR, NULL);

  uc_import_report_free (import_text (fixture, input, &(UcImportOptions){ "set" }, NULL));
  assert_by_difficulty (fixture, TRUE);
  assert_matches (ON_ARCHIVE ("list", "--sort", "difficulty")->out, "(?s)#4.*#3.*#2.*#1");
  assert_rows (fixture->path, "SELECT count(*) FROM difficulties", "0");

  g_assert_cmpint (rate_missing (fixture, UC_SORT_NAME), ==, 0);
  g_assert_cmpint (rate_missing (fixture, UC_SORT_DIFFICULTY), ==, 4);
  g_assert_cmpint (rate_missing (fixture, UC_SORT_DIFFICULTY), ==, 0);
  assert_by_difficulty (fixture, FALSE);

  assert_rows (fixture->path, "UPDATE difficulties SET explorer = 0, moves = 1", "");
  g_assert_cmpint (rate_missing (fixture, UC_SORT_DIFFICULTY), ==, 4);
  assert_by_difficulty (fixture, FALSE);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_archive_test ("/games/best-times", test_best_times);
  add_archive_test ("/games/next", test_next);
  add_archive_test ("/games/difficulties", test_difficulties);
  return g_test_run ();
}
