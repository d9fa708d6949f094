/* The analyst and the player, as they follow an editor. */

#include "uc-analyst.h"
#include "uc-player.h"
#include "uc-test-archive.h"
#include "uc-test-desk.h"

typedef struct {
  UcDesk *desk;
  UcEditor *editor;
  UcAnalyst *analyst;
  UcPlayer *player;
} Bench;

static Bench
open_bench (Shelf *shelf, const char *text)
{
  const UcId id = shelve (shelf, text, "a");
  Bench bench = { open_desk (shelf->path), uc_editor_new () };

  bench.analyst = uc_analyst_new (bench.editor);
  bench.player = uc_player_new (bench.editor);
  uc_editor_set_document (bench.editor, open_document (bench.desk, id));
  return bench;
}

static void
close_bench (const Bench *bench)
{
  g_assert_finalize_object (bench->player);
  g_assert_finalize_object (bench->analyst);
  g_assert_finalize_object (bench->editor);
  wait_for_writes (bench->desk);
  close_desk (bench->desk);
}

static void
test_only_the_latest_counts (Shelf *shelf)
{
  const Bench bench = open_bench (shelf, "1 1 6\nS....E\n");

  for (int column = 1; column <= 3; column++) {
    uc_editor_move_cursor (bench.editor, (UcCell){ 0, 0, column }, FALSE);
    uc_editor_toggle (bench.editor);
    g_assert_false (uc_analyst_is_current (bench.analyst));
  }
  wait_until (uc_analyst_get_facts (bench.analyst) != NULL);
  g_assert_cmpuint (uc_analyst_get_facts (bench.analyst)->rocks->len, ==, 3);

  /* The rocks of an earlier state must not be dug. */
  uc_editor_toggle (bench.editor);
  uc_analyst_dig (bench.analyst);
  assert_dungeon (uc_editor_get_dungeon (bench.editor), "1 1 6\nS##..E\n\n");
  wait_until (solve_plainly (uc_editor_get_dungeon (bench.editor)) == 5);
  close_bench (&bench);
}

static void
test_large_waits_for_a_request (Shelf *shelf)
{
  const Bench bench = open_bench (shelf, CORRIDOR);
  g_autoptr (UcDungeon) large = uc_dungeon_new ((UcSize){ 129, 128, 128 }, UC_ROCK);

  uc_document_edit (uc_editor_get_document (bench.editor), large, (UcFocus){ 0 });
  g_assert_true (uc_analyst_needs_request (bench.analyst));
  g_assert_false (uc_analyst_is_working (bench.analyst));
  uc_analyst_request (bench.analyst);
  g_assert_true (uc_analyst_is_working (bench.analyst));
  uc_analyst_cancel (bench.analyst);
  g_assert_false (uc_analyst_is_working (bench.analyst));

  uc_analyst_request (bench.analyst);
  g_object_set (bench.player, "open", TRUE, NULL);
  wait_until (!uc_analyst_needs_request (bench.analyst));
  g_assert_cmpuint (uc_analyst_get_facts (bench.analyst)->rocks->len, ==, 128 + 127 + 127 - 1);

  uc_analyst_dig (bench.analyst);
  g_assert_null (uc_analyst_get_facts (bench.analyst));
  g_assert_false (uc_player_is_open (bench.player));
  close_bench (&bench);
}

static UcPhase
get_phase (UcPlayer *player)
{
  return uc_replay_get_moment (uc_player_get_replay (player), uc_player_get_step (player)).phase;
}

static void
test_playing (Shelf *shelf)
{
  const Bench bench = open_bench (shelf, "3 1 3\nS.#\n\n#.#\n\n#.E\n\n");
  UcPlayer *player = bench.player;

  uc_player_set_speed (player, 20);
  g_object_set (player, "open", TRUE, NULL);
  wait_until (uc_player_get_step (player) == 5);
  g_assert_cmpint (uc_player_get_motion (player), ==, UC_MOTION_PAUSED);
  g_assert_cmpint (uc_editor_get_cursor (bench.editor).level, ==, 1);

  /* A finished replay shows the end of the edited dungeon's search. */
  edit_to (uc_editor_get_document (bench.editor), "3 1 3\nS.#\n\n###\n\n#.E\n\n");
  wait_until (get_phase (player) == UC_PHASE_TRAPPED);
  g_object_set (player, "plain", TRUE, NULL);
  g_assert_cmpint (get_phase (player), ==, UC_PHASE_TRAPPED);

  uc_player_set_motion (player, UC_MOTION_BACKWARDS);
  wait_until (uc_player_get_motion (player) == UC_MOTION_PAUSED);
  g_assert_cmpint (uc_player_get_step (player), ==, 0);

  edit_to (uc_editor_get_document (bench.editor), CORRIDOR);
  g_assert_false (uc_player_is_open (player));
  close_bench (&bench);
}

static void
test_following (Shelf *shelf)
{
  const Bench bench = open_bench (shelf, "4 1 4\nS.##\n\n#..#\n\n##..\n\n###E\n\n");
  static const int levels[] = { 0, 0, 1, 1, 2, 2, 3 };

  g_object_set (bench.player, "plain", TRUE, "open", TRUE, NULL);
  wait_until (uc_player_get_replay (bench.player) != NULL);
  for (int step = 0; step < (int) G_N_ELEMENTS (levels); step++) {
    uc_player_seek (bench.player, step);
    g_assert_cmpint (uc_editor_get_cursor (bench.editor).level, ==, levels[step]);
  }

  uc_player_seek (bench.player, 0);
  g_assert_cmpint (uc_editor_get_cursor (bench.editor).level, ==, 0);
  uc_editor_set_level (bench.editor, 3);
  uc_player_seek (bench.player, 2);
  g_assert_cmpint (uc_editor_get_cursor (bench.editor).level, ==, 3);
  close_bench (&bench);
}

/* S's frontier spreads in a room, so only E's grows, in its corridor two levels up. */
static void
test_following_the_growing_side (Shelf *shelf)
{
  const Bench bench =
    open_bench (shelf, "3 2 6\nS.....\n......\n\n#####.\n######\n\nE.....\n######\n\n");

  g_object_set (bench.player, "open", TRUE, NULL);
  wait_until (uc_player_get_replay (bench.player) != NULL);
  uc_player_seek (bench.player, 1);
  g_assert_cmpint (uc_editor_get_cursor (bench.editor).level, ==, 0);
  uc_player_seek (bench.player, 2);
  g_assert_cmpint (uc_editor_get_cursor (bench.editor).level, ==, 2);
  close_bench (&bench);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_shelf_test ("/analyst/only-the-latest-counts", test_only_the_latest_counts);
  add_shelf_test ("/analyst/large-waits-for-a-request", test_large_waits_for_a_request);
  add_shelf_test ("/player/playing", test_playing);
  add_shelf_test ("/player/following", test_following);
  add_shelf_test ("/player/following-the-growing-side", test_following_the_growing_side);
  return g_test_run ();
}
