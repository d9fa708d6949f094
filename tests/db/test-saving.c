#include "uc-error.h"
#include "uc-paint.h"
#include "uc-test-archive.h"
#include "uc-verify.h"

#include <glib/gstdio.h>

static void
test_round_trip (Fixture *fixture)
{
  g_autoptr (UcDungeon) dungeon = parse_dungeon (TWO_LEVELS);
  g_autoptr (UcContent) content =
    uc_content_new (dungeon, "<b>&\"'; DROP TABLE dungeons", "迷宫, x", "two\nlines");
  g_autoptr (UcSolution) solution = uc_solve (dungeon, NULL, NULL);
  g_autoptr (UcRecord) record = uc_archive_load (
    fixture->archive, uc_archive_add (fixture->archive, content, solution, 0, NULL), NULL);

  g_assert_true (uc_content_equal (record->current, content));
  g_assert_true (
    g_bytes_equal (uc_solution_get_pieces (record->solution), uc_solution_get_pieces (solution)));
  assert_rows (fixture->path, "PRAGMA journal_mode; PRAGMA user_version", "delete\n3");
}

static void
test_drafts (Fixture *fixture)
{
  const UcId id = add_dungeon (fixture, TWO_LEVELS, "saved");
  g_autoptr (UcRecord) record = NULL;

  draft_text (fixture, id, CORRIDOR, "first");
  draft_text (fixture, id, TRAPPED, "second");
  assert_rows (fixture->path, "SELECT name FROM drafts; SELECT count(*) FROM grids", "second\n2");
  record = uc_archive_load (fixture->archive, id, NULL);
  assert_dungeon (record->saved->dungeon, TWO_LEVELS);
  assert_dungeon (record->current->dungeon, TRAPPED);
  g_assert_cmpint (uc_solution_get_minutes (record->solution), ==, UC_TRAPPED);

  save_text (fixture, id, TRAPPED, "second");
  assert_rows (
    fixture->path,
    "SELECT count(*) FROM drafts; SELECT revision FROM dungeons; SELECT minutes FROM solutions",
    "0\n2\n8\nNULL");
}

static void
test_conflicts (Fixture *fixture)
{
  const UcBase base = read_base (fixture, add_dungeon (fixture, TWO_LEVELS, "one"));
  g_autoptr (UcContent) mine = parse_content (CORRIDOR, "mine");
  g_autoptr (GError) changed = NULL;
  g_autoptr (GError) vanished = NULL;

  save_text (fixture, base.id, TRAPPED, "theirs");
  g_assert_false (uc_archive_save (fixture->archive, base, mine, NULL, &changed));
  g_assert_error (changed, UC_ERROR, UC_ERROR_CONFLICT);
  assert_rows (fixture->path, "SELECT name FROM dungeons", "theirs");

  query (fixture->path, "DELETE FROM dungeons");
  g_assert_false (uc_archive_write_draft (fixture->archive, base, mine, NULL, &vanished));
  g_assert_error (vanished, UC_ERROR, UC_ERROR_CONFLICT);
  g_assert_cmpint (
    uc_archive_save_copy (fixture->archive, base, UC_COPY_BESIDE, mine, NULL, NULL).id, ==, 2);
}

static void
test_foreign_draft_is_rescued (Fixture *fixture)
{
  const UcBase base = read_base (fixture, add_dungeon (fixture, TWO_LEVELS, "one"));
  g_autoptr (UcContent) mine = parse_content (CORRIDOR, "mine");
  g_autoptr (UcRecord) rescued = NULL;

  draft_text (fixture, base.id, TRAPPED, "theirs");
  g_assert_true (uc_archive_write_draft (fixture->archive, base, mine, NULL, NULL));
  rescued = uc_archive_load (fixture->archive, 2, NULL);
  assert_dungeon (rescued->saved->dungeon, TRAPPED);
  g_assert_true (rescued->status.is_trashed);
}

static void
test_no_garbage (Fixture *fixture)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const UcSize size = { 3, 20, 20 };
  g_autoptr (UcDungeon) dungeon = uc_dungeon_new (size, UC_FLOOR);
  UcBase base = read_base (fixture, add_dungeon (fixture, TWO_LEVELS, "twin"));
  g_autoptr (UcContent) known = NULL;
  GStatBuf file;

  add_dungeon (fixture, TWO_LEVELS, "keeps the shared grid");
  for (int i = 0; i < 1000; i++) {
    g_autoptr (UcDungeon) edited =
      uc_paint_area (dungeon, (UcArea){ pick_cell (random, size), 1, 1 }, UC_ROCK);
    g_autoptr (UcContent) content = uc_content_new (edited, "edited", "", "");
    g_autoptr (UcSolution) solution = uc_solve (edited, NULL, NULL);

    uc_dungeon_assign (&dungeon, edited);
    g_assert_true ((i % 2 == 0 ? uc_archive_write_draft : uc_archive_save) (
      fixture->archive, base, content, solution, NULL));
    base.revision += i % 2;
    uc_content_assign (&known, content);
    base.known = known;
  }
  g_assert_cmpint (query_number (fixture->path, "SELECT count(*) FROM versions"), >, 400);
  assert_rows (
    fixture->path,
    "SELECT id FROM grids UNION SELECT grid_id FROM grid_cells UNION SELECT grid_id FROM solutions"
    " EXCEPT SELECT grid_id FROM dungeons EXCEPT SELECT grid_id FROM versions",
    "");
  g_assert_no_errno (g_stat (fixture->path, &file));
  g_assert_cmpint (file.st_size, <, 400000);
}

static void
test_wrong_solutions (Fixture *fixture)
{
  static const char *const damages[] = {
    "UPDATE solutions SET minutes = 7",
    "UPDATE solutions SET minutes = NULL, route = x''",
    "UPDATE solutions SET route = x'ffff'",
  };
  const UcId id = add_dungeon (fixture, TWO_LEVELS, "cached");

  for (gsize i = 0; i < G_N_ELEMENTS (damages); i++) {
    g_autoptr (UcRecord) record = NULL;
    g_autoptr (UcVerifyReport) report = NULL;
    g_autoptr (UcSolution) solution = NULL;
    g_autoptr (UcContent) saved = NULL;

    query (fixture->path, damages[i]);
    record = uc_archive_load (fixture->archive, id, NULL);
    g_assert_null (record->solution);
    report = uc_archive_verify (fixture->archive, NULL);
    g_assert_cmpuint (report->problems->len, ==, 1);
    assert_matches (report->problems->pdata[0], "dungeon 1.*cached.*solution is wrong");

    saved = uc_archive_load_saved (fixture->archive, id, &solution, NULL, NULL);
    g_assert_cmpint (uc_solution_get_minutes (solution), ==, 8);
    g_assert_true (uc_archive_cache_solution (fixture->archive, saved->dungeon, solution, NULL));
    assert_sound (fixture);
  }
}

static void
test_damaged_grid (Fixture *fixture)
{
  const UcId id = add_dungeon (fixture, TWO_LEVELS, "victim");
  const UcId drafted = add_dungeon (fixture, TWO_LEVELS, "drafted");
  g_autoptr (UcRecord) record = NULL;
  g_autoptr (GError) error = NULL;

  draft_text (fixture, drafted, CORRIDOR, "drafted");
  query (fixture->path, "UPDATE grid_cells SET bits = x'ffffff' WHERE grid_id = 1");
  g_assert_null (uc_archive_load (fixture->archive, id, &error));
  assert_matches (error->message, "victim.*damaged");
  record = uc_archive_load (fixture->archive, drafted, NULL);
  assert_dungeon (record->current->dungeon, CORRIDOR);
  g_assert_error (record->damage, UC_ERROR, UC_ERROR_DAMAGED);

  /* Storing the same grid again must mend it, not share its damage. */
  add_dungeon (fixture, TWO_LEVELS, "twin");
  assert_sound (fixture);
}

static void
test_limits (Fixture *fixture)
{
  g_autofree char *name = g_strnfill (uc_field_get_limit (UC_FIELD_NAME) + 1, 'n');
  g_autofree char *tags = g_strnfill (uc_field_get_limit (UC_FIELD_TAGS) + 1, 't');
  const UcId id = add_dungeon (fixture, CORRIDOR, "one");
  g_autoptr (GArray) ids = g_array_append_val (g_array_new (FALSE, FALSE, sizeof id), id);
  const UcChange changes[] = {
    { UC_CHANGE_CREATE_COLLECTION, .text = name },
    { UC_CHANGE_MOVE, ids, .text = name },
    { UC_CHANGE_TAG, ids, .text = tags },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (GError) error = NULL;
    UcChange longest = changes[i];

    g_assert_null (uc_archive_apply (fixture->archive, &changes[i], &error));
    assert_matches (error->message, "at most [12],?000 characters");
    longest.text++;
    uc_undo_free (change_archive (fixture, "1", longest));
  }
}

/* An archive from before the limits may hold any text. */
static void
test_long_text_stays_whole (Fixture *fixture)
{
  const UcId id = add_dungeon (fixture, CORRIDOR, "one");
  g_autoptr (UcDungeon) dungeon = parse_dungeon (TRAPPED);
  g_autoptr (UcRecord) record = NULL;
  g_autoptr (UcContent) edited = NULL;

  query (fixture->path,
         "UPDATE dungeons SET name = hex(zeroblob(5000)), notes = hex(zeroblob(500000))");
  record = uc_archive_load (fixture->archive, id, NULL);
  edited = uc_content_with_dungeon (record->current, dungeon);
  g_assert_true (uc_archive_save (fixture->archive, record->base, edited, NULL, NULL));
  assert_rows (fixture->path, "SELECT length(name), length(notes) FROM dungeons", "10000|1000000");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_archive_test ("/saving/round-trip", test_round_trip);
  add_archive_test ("/saving/drafts", test_drafts);
  add_archive_test ("/saving/conflicts", test_conflicts);
  add_archive_test ("/saving/foreign-draft-is-rescued", test_foreign_draft_is_rescued);
  add_archive_test ("/saving/no-garbage", test_no_garbage);
  add_archive_test ("/saving/wrong-solutions", test_wrong_solutions);
  add_archive_test ("/saving/damaged-grid", test_damaged_grid);
  add_archive_test ("/saving/limits", test_limits);
  add_archive_test ("/saving/long-text-stays-whole", test_long_text_stays_whole);
  return g_test_run ();
}
