/* The facts monitor and the controller, as they follow an editor. */

#include "uc-facts-monitor.h"
#include "uc-replay-controller.h"
#include "uc-test-archive.h"
#include "uc-test-workspace.h"

typedef struct {
  UcWorkspace *workspace;
  UcEditor *editor;
  UcFactsMonitor *facts_monitor;
  UcReplayController *replay_controller;
} Bench;

static Bench
open_bench (Fixture *fixture, const char *text)
{
  const UcId id = add_dungeon (fixture, text, "a");
  Bench bench = { open_workspace (fixture->path), uc_editor_new () };

  bench.facts_monitor = uc_facts_monitor_new (bench.editor);
  bench.replay_controller = uc_replay_controller_new (bench.editor);
  uc_editor_set_document (bench.editor, open_document (bench.workspace, id));
  return bench;
}

static void
close_bench (const Bench *bench)
{
  g_assert_finalize_object (bench->replay_controller);
  g_assert_finalize_object (bench->facts_monitor);
  g_assert_finalize_object (bench->editor);
  wait_for_writes (bench->workspace);
  close_workspace (bench->workspace);
}

static void
test_only_the_latest_counts (Fixture *fixture)
{
  const Bench bench = open_bench (fixture, "1 1 6\nS....E\n");

  for (int column = 1; column <= 3; column++) {
    uc_editor_move_cursor (bench.editor, (UcCell){ 0, 0, column }, FALSE);
    uc_editor_toggle (bench.editor);
    g_assert_false (uc_facts_monitor_is_current (bench.facts_monitor));
  }
  wait_until (uc_facts_monitor_get_facts (bench.facts_monitor) != NULL);
  g_assert_cmpuint (uc_facts_monitor_get_facts (bench.facts_monitor)->rocks->len, ==, 3);

  /* The rocks of an earlier state must not be dug. */
  uc_editor_toggle (bench.editor);
  uc_facts_monitor_dig (bench.facts_monitor);
  assert_dungeon (uc_editor_get_dungeon (bench.editor), "1 1 6\nS##..E\n\n");
  wait_until (solve_plainly (uc_editor_get_dungeon (bench.editor)) == 5);
  close_bench (&bench);
}

static void
test_large_waits_for_a_request (Fixture *fixture)
{
  const Bench bench = open_bench (fixture, CORRIDOR);
  g_autoptr (UcDungeon) large = uc_dungeon_new ((UcSize){ 129, 128, 128 }, UC_ROCK);

  uc_document_edit (uc_editor_get_document (bench.editor), large, (UcFocus){ 0 });
  g_assert_true (uc_facts_monitor_needs_request (bench.facts_monitor));
  g_assert_false (uc_facts_monitor_is_working (bench.facts_monitor));
  uc_facts_monitor_request (bench.facts_monitor);
  g_assert_true (uc_facts_monitor_is_working (bench.facts_monitor));
  uc_facts_monitor_cancel (bench.facts_monitor);
  g_assert_false (uc_facts_monitor_is_working (bench.facts_monitor));

  uc_facts_monitor_request (bench.facts_monitor);
  g_object_set (bench.replay_controller, "open", TRUE, NULL);
  wait_until (!uc_facts_monitor_needs_request (bench.facts_monitor));
  g_assert_cmpuint (uc_facts_monitor_get_facts (bench.facts_monitor)->rocks->len, ==,
                    128 + 127 + 127 - 1);

  uc_facts_monitor_dig (bench.facts_monitor);
  g_assert_null (uc_facts_monitor_get_facts (bench.facts_monitor));
  g_assert_false (uc_replay_controller_is_open (bench.replay_controller));
  close_bench (&bench);
}

static UcPhase
get_phase (UcReplayController *replay_controller)
{
  return uc_replay_get_moment (uc_replay_controller_get_replay (replay_controller),
                               uc_replay_controller_get_step (replay_controller))
    .phase;
}

static void
test_playing (Fixture *fixture)
{
  const Bench bench = open_bench (fixture, "3 1 3\nS.#\n\n#.#\n\n#.E\n\n");
  UcReplayController *replay_controller = bench.replay_controller;

  uc_replay_controller_set_speed (replay_controller, 20);
  g_object_set (replay_controller, "method", UC_BIDIRECTIONAL, "open", TRUE, NULL);
  wait_until (uc_replay_controller_get_step (replay_controller) == 5);
  g_assert_cmpint (uc_replay_controller_get_motion (replay_controller), ==, UC_MOTION_PAUSED);
  g_assert_cmpint (uc_editor_get_cursor (bench.editor).level, ==, 1);

  /* A finished replay shows the end of the edited dungeon's search. */
  edit_to (uc_editor_get_document (bench.editor), "3 1 3\nS.#\n\n###\n\n#.E\n\n");
  wait_until (get_phase (replay_controller) == UC_PHASE_TRAPPED);
  g_object_set (replay_controller, "method", UC_BREADTH_FIRST, NULL);
  g_assert_cmpint (get_phase (replay_controller), ==, UC_PHASE_TRAPPED);

  uc_replay_controller_set_motion (replay_controller, UC_MOTION_BACKWARDS);
  wait_until (uc_replay_controller_get_motion (replay_controller) == UC_MOTION_PAUSED);
  g_assert_cmpint (uc_replay_controller_get_step (replay_controller), ==, 0);

  edit_to (uc_editor_get_document (bench.editor), CORRIDOR);
  g_assert_false (uc_replay_controller_is_open (replay_controller));
  close_bench (&bench);
}

static void
test_following (Fixture *fixture)
{
  const Bench bench = open_bench (fixture, "4 1 4\nS.##\n\n#..#\n\n##..\n\n###E\n\n");
  static const int levels[] = { 0, 0, 1, 1, 2, 2, 3 };

  g_object_set (bench.replay_controller, "method", UC_BREADTH_FIRST, "open", TRUE, NULL);
  wait_until (uc_replay_controller_get_replay (bench.replay_controller) != NULL);
  for (int step = 0; step < (int) G_N_ELEMENTS (levels); step++) {
    uc_replay_controller_seek (bench.replay_controller, step);
    g_assert_cmpint (uc_editor_get_cursor (bench.editor).level, ==, levels[step]);
  }

  uc_replay_controller_seek (bench.replay_controller, 0);
  g_assert_cmpint (uc_editor_get_cursor (bench.editor).level, ==, 0);
  uc_editor_set_level (bench.editor, 3);
  uc_replay_controller_seek (bench.replay_controller, 2);
  g_assert_cmpint (uc_editor_get_cursor (bench.editor).level, ==, 3);
  close_bench (&bench);
}

/* S's frontier spreads in a room, so only E's grows, in its corridor two levels up. */
static void
test_following_the_growing_side (Fixture *fixture)
{
  const Bench bench =
    open_bench (fixture, "3 2 6\nS.....\n......\n\n#####.\n######\n\nE.....\n######\n\n");

  g_object_set (bench.replay_controller, "method", UC_BIDIRECTIONAL, "open", TRUE, NULL);
  wait_until (uc_replay_controller_get_replay (bench.replay_controller) != NULL);
  uc_replay_controller_seek (bench.replay_controller, 1);
  g_assert_cmpint (uc_editor_get_cursor (bench.editor).level, ==, 0);
  uc_replay_controller_seek (bench.replay_controller, 2);
  g_assert_cmpint (uc_editor_get_cursor (bench.editor).level, ==, 2);
  close_bench (&bench);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_archive_test ("/facts-monitor/only-the-latest-counts", test_only_the_latest_counts);
  add_archive_test ("/facts-monitor/large-waits-for-a-request", test_large_waits_for_a_request);
  add_archive_test ("/replay-controller/playing", test_playing);
  add_archive_test ("/replay-controller/following", test_following);
  add_archive_test ("/replay-controller/following-the-growing-side",
                    test_following_the_growing_side);
  return g_test_run ();
}
