/* The editor's speed, through the real widgets. Gestures enter where the pointer's handlers end. */

#include "uc-document.h"
#include "uc-driver.h"
#include "uc-meter.h"
#include "uc-stack-view.h"
#include "uc-workloads.h"
#include "uc-workspace-window.h"

#define FRAME_LIMIT_MS 8
#define TURN_LIMIT_MS 20
#define STALL_LIMIT_MS 50

static double frame_began;
static double frame_ms;

static void
on_frame_begun (GdkFrameClock *clock)
{
  frame_began = now_ms ();
}

static void
on_frame_ended (GdkFrameClock *clock)
{
  frame_ms = now_ms () - frame_began;
}

static UcRouteMonitor *
get_route_monitor (void)
{
  return uc_document_get_route_monitor (uc_editor_get_document (get_editor ()));
}

/* Gives the time until the grid is on screen with its route. */
static double
open_workload (UcArchive *archive, const char *shape, UcSize size)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (UcDungeon) dungeon = make_workload (shape, size, random);
  g_autoptr (UcSolution) solution = uc_solve (dungeon, NULL, NULL);
  g_autoptr (UcContent) content = uc_content_new (dungeon, shape, "", "");
  const UcId id = uc_archive_add (archive, content, solution, 0, NULL);
  UcWorkspace *workspace = get_workspace ();
  const double began = now_ms ();

  uc_workspace_open (workspace, id, UC_INTENT_NEW);
  wait_until (
    uc_workspace_get_document (workspace) != NULL &&
    uc_document_sync_get_id (uc_document_get_sync (uc_workspace_get_document (workspace))) == id &&
    uc_route_monitor_is_current (get_route_monitor ()));
  wait_for_frame ();
  return now_ms () - began;
}

static UcCell
wander (GRand *random, UcCell cell, int reach)
{
  return uc_size_clamp (
    uc_dungeon_get_size (uc_editor_get_dungeon (get_editor ())),
    uc_cell_move (cell, g_rand_int_range (random, UC_NORTH, UC_WEST + 1), reach));
}

static void
measure_drag (UcArchive *archive, const char *shape)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (double));
  g_autofree char *what =
    g_strdup_printf ("30×30×30 %s: edit, solve and draw, 95th percentile", shape);
  UcCell cell = { 2, 15, 15 };

  open_workload (archive, shape, (UcSize){ 30, 30, 30 });
  for (int stroke = 0; stroke < 8; stroke++) {
    uc_editor_begin (get_editor (), cell, stroke % 2 == 0 ? UC_PRESS_PLAIN : UC_PRESS_OPPOSITE);
    for (int i = 0; i < 25; i++) {
      double cost = -now_ms ();

      cell = wander (random, cell, 2);
      uc_editor_drag (get_editor (), cell);
      cost += now_ms ();
      g_assert_true (uc_route_monitor_is_current (get_route_monitor ()));
      wait_for_frame ();
      cost += frame_ms;
      g_array_append_val (frames, cost);
    }
    uc_editor_end (get_editor ());
  }
  report (what, percentile (frames, 0.95), "ms", FRAME_LIMIT_MS);
}

static void
repeat_action (const char *name, const char *argument, int count)
{
  for (int i = 0; i < count; i++) {
    g_assert_true (
      gtk_widget_activate_action (get_window (), name, argument != NULL ? "s" : NULL, argument));
    wait_for_frame ();
  }
}

/* A whole turn, whole and then zoomed in. Gives the 95th percentile of a frame. */
static double
turn_stack (void)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (double));
  UcCamera camera = UC_CAMERA_DEFAULT;

  repeat_action ("editor.view", "3d", 1);
  for (int i = 0; i < 60; i++) {
    camera.zoom = i < 40 ? 1 : 3;
    uc_camera_turn (&camera, G_PI / 20, 0);
    uc_stack_view_set_camera (UC_STACK_VIEW (find_id ("stack_view")), camera);
    wait_for_frame ();
    g_array_append_val (frames, frame_ms);
  }
  uc_stack_view_set_camera (UC_STACK_VIEW (find_id ("stack_view")), UC_CAMERA_DEFAULT);
  repeat_action ("editor.view", "level", 1);
  return percentile (frames, 0.95);
}

static void
measure_turning (UcArchive *archive, const char *shape)
{
  UcReplayController *replay_controller =
    uc_view_state_get_replay_controller (uc_canvas_get_view_state (get_canvas ()));
  g_autofree char *what =
    g_strdup_printf ("30×30×30 %s: turning the 3D view, 95th percentile", shape);
  g_autofree char *replaying = g_strdup_printf ("30×30×30 %s: the same in a replay", shape);

  open_workload (archive, shape, (UcSize){ 30, 30, 30 });
  report (what, turn_stack (), "ms", TURN_LIMIT_MS);
  g_object_set (replay_controller, "open", TRUE, NULL);
  wait_until (uc_replay_controller_get_replay (replay_controller) != NULL);
  uc_replay_controller_seek (replay_controller, G_MAXINT);
  report (replaying, turn_stack (), "ms", TURN_LIMIT_MS);
}

static void
paint_and_undo (GRand *random)
{
  UcCell cell = uc_editor_get_cursor (get_editor ());

  cell.row = cell.column = 9;
  uc_editor_begin (get_editor (), cell, UC_PRESS_OPPOSITE);
  for (int i = 0; i < 10; i++) {
    cell = wander (random, cell, 5);
    uc_editor_drag (get_editor (), cell);
    wait_for_frame ();
  }
  uc_editor_end (get_editor ());
  wait_until (uc_route_monitor_is_current (get_route_monitor ()));

  for (int i = 0; i < 12; i++) {
    repeat_action ("editor.zoom", "in", 1);
    uc_viewport_pan (uc_canvas_get_viewport (get_canvas ()), (UcPoint){ 150, 150 });
    wait_for_frame ();
    repeat_action ("editor.turn-level", "up", 2);
  }
  repeat_action ("editor.zoom-to-fit", NULL, 1);
  repeat_action ("editor.zoom", "out", 2);
}

static void
measure_large (UcArchive *archive, const char *shape, UcSize size)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *name =
    g_strdup_printf ("%d×%d×%d %s", size.levels, size.rows, size.columns, shape);
  g_autofree char *opening = g_strconcat (name, ": opening", NULL);
  g_autofree char *level = g_strconcat (name, ": longest stall, Level view", NULL);
  g_autofree char *all = g_strconcat (name, ": longest stall, All view", NULL);
  g_autofree char *projection = g_strconcat (name, ": longest stall, 3D view", NULL);

  report (opening, open_workload (archive, shape, size), "ms", 1000);
  stalls_begin ();
  paint_and_undo (random);
  report (level, stalls_get_longest (), "ms", STALL_LIMIT_MS);

  stalls_begin ();
  repeat_action ("editor.view", "all", 1);
  paint_and_undo (random);
  repeat_action ("editor.view", "level", 1);
  report (all, stalls_get_longest (), "ms", STALL_LIMIT_MS);

  stalls_begin ();
  turn_stack ();
  report (projection, stalls_get_longest (), "ms", STALL_LIMIT_MS);
}

static void
measure_history (UcArchive *archive)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const UcSize size = { 256, 256, 256 };
  double before;

  open_workload (archive, "rock35", size);
  before = read_memory_mb ("self", "VmRSS");
  for (int i = 0; i < 1000; i++) {
    const UcCell cell = pick_cell (random, size);

    uc_editor_begin (get_editor (), cell, UC_PRESS_PLAIN);
    uc_editor_drag (get_editor (), wander (random, cell, 20));
    uc_editor_end (get_editor ());
    g_main_context_iteration (NULL, FALSE);
  }
  wait_until (uc_route_monitor_is_current (get_route_monitor ()));
  report ("256×256×256: memory added by 1,000 strokes", read_memory_mb ("self", "VmRSS") - before,
          "MB", 50);
}

/* The baseline: what a frame costs when the canvas is redrawn and nothing has changed. */
static void
measure_idle_frame (void)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (double));

  for (int i = 0; i < 100; i++) {
    gtk_widget_queue_draw (GTK_WIDGET (get_canvas ()));
    wait_for_frame ();
    g_array_append_val (frames, frame_ms);
  }
  report ("30×30×30 baseline: redraw alone, 95th percentile", percentile (frames, 0.95), "ms", 0);
}

int
main (void)
{
  static const UcSize large[] = { { 256, 256, 256 }, { 1, 1024, 1024 }, { 1024, 30, 30 } };
  static const char *const shapes[] = { "empty", "rock35", "maze" };
  g_autofree char *path = scratch_path ("bench.undercroft");
  g_autoptr (UcArchive) archive = open_archive (path, UC_OPEN_OR_CREATE, NULL);
  GdkFrameClock *clock;

  driver_init ();
  open_window (path);
  clock = gtk_widget_get_frame_clock (get_window ());
  g_signal_connect (clock, "before-paint", G_CALLBACK (on_frame_begun), NULL);
  g_signal_connect_after (clock, "after-paint", G_CALLBACK (on_frame_ended), NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    measure_drag (archive, shapes[i]);
  measure_idle_frame ();
  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    measure_turning (archive, shapes[i]);
  measure_turning (archive, "snake");
  measure_history (archive);
  for (gsize i = 0; i < G_N_ELEMENTS (large); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (shapes); j++)
      measure_large (archive, shapes[j], large[i]);
  close_window ();
  return conclude_report ();
}
