/* Why trapped, the facts, the replay, the 3D view, Generate and pictures, in the real window. */

#include "uc-driver.h"
#include "uc-screen.h"
#include "uc-stack-view.h"
#include "uc-theme.h"

#define WALLED_IN "2 2 4\nS.##\n####\n\n###.\n.##E\n\n"
#define WALKWAY "2 2 5\nS....\n#####\n\n####.\n##E..\n\n"

static void
test_dig (Fixture *fixture)
{
  wait_for_status ("Trapped!");
  wait_for_color ((UcCell){ 0, 0, 1 }, get_color (UC_SHADE_START_SIDE));
  wait_until (shows ("(?s)S reaches 2 cells.*E reaches 2 cells.*Digging 2 rocks"));
  press ("Page_Down");
  wait_for_color ((UcCell){ 1, 0, 3 }, get_color (UC_SHADE_EXIT_SIDE));
  wait_for_color ((UcCell){ 1, 1, 0 }, get_color (UC_SHADE_FLOOR));

  g_assert_true (find_text ("Level 1, start, rocks to dig") != NULL ||
                 find_text ("Level 2, exit, rocks to dig") != NULL);
  press ("F8");
  wait_for_color (uc_editor_get_cursor (get_editor ()), uc_theme_get_palette ()->highlight);
  click_text ("Dig 2 Rocks", 1);
  wait_until (shows ("^Escaped in"));
  wait_for_fact ("floor", "7");
  g_assert_null (find_id ("dig_button"));

  press ("ctrl+z");
  wait_for_dungeon (WALLED_IN);
  g_assert_false (uc_document_can_undo (uc_editor_get_document (get_editor ())));
}

static void
test_facts (Fixture *fixture)
{
  wait_for_fact ("floor", "5");
  wait_for_fact ("unreachable", "2");
  wait_for_fact ("level_changes", "0");
  wait_for_fact ("routes", "1 (unique)");

  click_text ("Show", 1);
  click_text ("Unreachable Floor", 1);
  wait_for_color ((UcCell){ 0, 0, 4 }, get_color (UC_SHADE_UNREACHABLE));
  click_text ("Change", 1);
  click_text ("Fill Unreachable Floor", 1);
  wait_for_dungeon ("1 1 6\nS.E###\n\n");
  wait_for_fact ("unreachable", "0");
  press ("ctrl+z");
  wait_for_fact ("unreachable", "2");
}

static void
test_large_on_request (Fixture *fixture)
{
  press ("ctrl+n");
  wait_for_window ("New Dungeon");
  type_text ("129\t128\t128");
  press ("alt+k alt+r");
  wait_for_status ("Trapped!");
  g_assert_true (shows ("analyzed on request"));
  click_text ("Why?", 1);
  wait_until (shows ("^Dig 381 Rocks$"));
  wait_for_fact ("floor", "2");
}

static void
test_replay (Fixture *fixture)
{
  UcPoint slider;

  click_text ("Replay", 1);
  wait_until (shows ("visits the cells"));
  press ("m Home");
  wait_until (shows ("^The search starts from both S and E$"));
  wait_for_color ((UcCell){ 0, 0, 1 }, get_color (UC_SHADE_FLOOR));

  press ("Right bracketright");
  click_text ("Step Forward (])", 1);
  wait_until (shows ("^S visits the cells at distance 2$") &&
              shows ("^Bidirectional BFS · 5 cells$"));
  wait_for_color ((UcCell){ 0, 0, 1 }, get_color (UC_SHADE_START_SIDE));
  wait_for_color ((UcCell){ 0, 0, 2 }, get_color (UC_SHADE_START_FRONTIER));
  press ("Page_Down");
  wait_for_color ((UcCell){ 1, 1, 3 }, get_color (UC_SHADE_EXIT_FRONTIER));

  press ("ctrl+3 ctrl+1 space");
  wait_until (shows ("^The route joins the halves: 4 \\+ 4 = 8$"));
  press ("bracketleft");
  wait_until (shows ("^The sides meet, 4 from S and 4 from E$"));
  wait_for_color ((UcCell){ 0, 0, 4 }, uc_theme_get_palette ()->highlight);

  click (find_id ("method_button"), 1);
  click_text ("BFS · 9 cells", 1);
  wait_until (shows ("^S comes to E at distance 8$"));
  slider = locate_widget (find_id ("scale"));
  drag_between (slider, (UcPoint){ 0, slider.y }, 1);
  wait_until (shows ("^The search starts from S$"));
  click_text ("Play Backwards or Pause (J)", 1);
  /* It plays on from the far end, and comes to rest at the start again. */
  wait_until (!shows ("^The search starts from S$"));
  wait_until (shows ("^The search starts from S$"));

  press ("Escape");
  wait_until (find_id ("scale") == NULL && gtk_widget_has_focus (find_id ("canvas")));
  wait_for_dungeon (WALKWAY);
}

static UcPoint
locate_in_stack (UcStackView *view, UcCell cell)
{
  const UcPoint middle = locate_widget (GTK_WIDGET (view));
  const UcProjection projection = uc_stack_view_get_projection (view);
  const UcPoint point = uc_projection_locate (&projection, cell);

  return (UcPoint){ middle.x + point.x - gtk_widget_get_width (GTK_WIDGET (view)) / 2.0,
                    middle.y + point.y - gtk_widget_get_height (GTK_WIDGET (view)) / 2.0 };
}

static void
test_3d (Fixture *fixture)
{
  const UcCell on_route = { 0, 0, 2 };
  UcStackView *view;
  UcPoint point;

  press ("Down Return");
  g_assert_true (uc_editor_is_gesturing (get_editor ()));
  click_text ("3D", 1);
  wait_until (find_id ("stack_view") != NULL && gtk_widget_has_focus (find_id ("stack_view")));
  g_assert_false (uc_editor_is_gesturing (get_editor ()));
  view = UC_STACK_VIEW (find_id ("stack_view"));
  wait_until (read_pixel (locate_in_stack (view, on_route)) == uc_theme_get_palette ()->route_3d);

  point = locate_widget (GTK_WIDGET (view));
  drag_between (point, (UcPoint){ point.x - 100, point.y + 20 }, 1);
  wait_until (uc_stack_view_get_camera (view).yaw > 1);
  wait_until (read_pixel (locate_in_stack (view, on_route)) == uc_theme_get_palette ()->route_3d);
  press ("Home Right plus");
  wait_until (uc_stack_view_get_camera (view).yaw < UC_CAMERA_DEFAULT.yaw &&
              uc_stack_view_get_camera (view).zoom > 1);

  press ("c");
  wait_until (uc_stack_view_get_projection (view).top_level == 0);
  press ("Next");
  wait_until (uc_stack_view_get_projection (view).top_level == 1);

  point_at (locate_in_stack (view, (UcCell){ 1, 1, 3 }));
  xdo ("click 1");
  wait_until (find_id ("canvas") != NULL && gtk_widget_has_focus (find_id ("canvas")));
  g_assert_true (uc_cell_equal (uc_editor_get_cursor (get_editor ()), (UcCell){ 1, 1, 3 }));
  wait_for_dungeon (WALKWAY);
}

/* Beside the number on it. */
static UcColor
read_sign (UcStackView *view, UcCell cell)
{
  const UcPoint centre = locate_in_stack (view, cell);

  return read_pixel (
    (UcPoint){ centre.x - 0.3 * uc_stack_view_get_projection (view).sign, centre.y });
}

static void
test_replay_in_other_views (Fixture *fixture)
{
  const UcPalette *palette = uc_theme_get_palette ();
  const UcCell near_start = { 0, 0, 1 };
  const UcCell near_exit = { 1, 1, 3 };
  UcStackView *view;

  press ("ctrl+2 F5");
  wait_until (shows ("visits the cells"));
  press ("m Home Right Right Right");
  wait_until (shows ("^S visits the cells at distance 2$"));
  wait_for_color (near_start, get_color (UC_SHADE_START_SIDE));
  wait_for_color (near_exit, get_color (UC_SHADE_EXIT_FRONTIER));

  press ("ctrl+3");
  wait_until (find_id ("stack_view") != NULL);
  view = UC_STACK_VIEW (find_id ("stack_view"));
  wait_until (read_sign (view, near_exit) == palette->exit);
  wait_until (read_sign (view, near_start) != palette->start);
  press ("bracketleft bracketleft");
  wait_until (read_sign (view, near_start) == palette->start);
  wait_until (read_sign (view, near_exit) != palette->exit);
}

static void
test_generate (Fixture *fixture)
{
  g_autofree char *expected =
    g_strdup (CLI ("generate", "maze", "--size", "2x7x9", "--seed", "40", "--count", "3")->out);
  g_autoptr (UcDungeon) first = parse_dungeon (expected);
  g_autofree char *answer = uc_judge_line (solve_plainly (first));

  click_text ("More Ways to Add Dungeons", 1);
  click_text ("Generate…", 1);
  wait_for_window ("Generate Dungeons");
  click (find_id ("shape"), 1);
  click_text ("Maze", 1);
  wait_until (shows ("exactly one route") && find_text ("Snake") == NULL);

  wait_for_window ("Generate Dungeons");
  type_text ("\t999\t999\t999");
  wait_until (!gtk_widget_get_sensitive (find_id ("accept_button")));
  press ("alt+l");
  type_text ("2\t7\t9\t40");
  wait_until (find_text (answer) != NULL);
  press ("alt+n");
  type_text ("3\n");

  wait_until (shows ("^Generated 3 dungeons$"));
  wait_for_status (answer);
  g_assert_cmpstr (CLI ("export", "--archive", fixture->path, "--collection", "Maze")->out, ==,
                   expected);
  assert_matches (CLI ("list", "--archive", fixture->path)->out, "(?s)Maze 1.*Maze 2.*Maze 3");

  /* It remembers its settings. A single one goes into no collection. */
  wait_for_window (NULL);
  press ("ctrl+shift+n");
  wait_for_window ("Generate Dungeons");
  g_assert_true (shows ("^Many dead ends"));
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find_id ("columns"))), ==, "9");
  press ("alt+n");
  type_text ("1");
  click_text ("Generate", 1);
  wait_until (shows ("^Generated 1 dungeon$"));
  assert_matches (CLI ("list", "--archive", fixture->path, "--json")->out,
                  "Maze \\d+\",\"collection\":null");

  wait_for_window (NULL);
  press ("ctrl+shift+n");
  wait_for_window ("Generate Dungeons");
  click_text ("Choose a Collection", 1);
  click_text ("set", 1);
  click_text ("Generate", 1);
  wait_for_rows (fixture->path, "SELECT count(*) FROM dungeons WHERE collection_id = 1", "2");
}

static void
test_picture (Fixture *fixture)
{
  g_autofree char *stem = scratch_path ("sheet");
  g_autofree char *path = scratch_path ("sheet.png");
  g_autofree char *input = write_scratch ("set", WALKWAY);
  g_autofree char *twin = scratch_path ("twin.png");
  g_autoptr (GBytes) from_window = NULL;
  g_autoptr (GBytes) from_command = NULL;

  press ("ctrl+3 ctrl+shift+e");
  wait_for_window ("Export");
  click_text ("Include the answer", 1);
  click_text ("Export…", 1);
  choose_file ("Export to a File", stem);
  wait_until (shows ("^Exported “sheet.png”$"));

  CLI ("render", "--view", "3d", "--no-route", "-o", twin, input);
  wait_for_window (NULL);
  press ("ctrl+shift+e");
  wait_for_window ("Export");
  click_text ("Export…", 1);
  choose_file ("Export to a File", stem);
  wait_until (shows ("writes “sheet.png”"));
  press ("Escape");
  wait_for_window ("Export");
  press ("Escape");

  from_window = read_bytes (path);
  from_command = read_bytes (twin);
  g_assert_true (g_bytes_equal (from_window, from_command));
}

int
main (int argc, char **argv)
{
  driver_init_tests (&argc, &argv);
  add_window_test ("/insight/dig", WALLED_IN, test_dig);
  add_window_test ("/insight/facts", "1 1 6\nS.E#..\n", test_facts);
  add_window_test ("/insight/large-on-request", CORRIDOR, test_large_on_request);
  add_window_test ("/insight/replay", WALKWAY, test_replay);
  add_window_test ("/insight/3d", WALKWAY, test_3d);
  add_window_test ("/insight/replay-in-other-views", WALKWAY, test_replay_in_other_views);
  add_window_test ("/insight/generate", CORRIDOR, test_generate);
  add_window_test ("/insight/picture", WALKWAY, test_picture);
  return g_test_run ();
}
