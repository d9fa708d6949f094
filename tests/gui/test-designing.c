/* A designer's aids, and keyboards other than the US one, in the real window. */

#include "uc-messy-set.h"
#include "uc-screen.h"
#include "uc-theme.h"

#define ROOM "1 3 4\nS...\n...#\n..E.\n\n"
#define UNDER_A_ROOM "2 2 4\nS###\n####\n\n##..\n###E\n\n"

static void
test_routes (Fixture *fixture)
{
  wait_for_fact ("routes", "6");
  wait_for_fact ("dead_ends", "2");
  click_text ("Show", 1);
  click_text ("Dead Ends", 1);
  wait_for_color ((UcCell){ 0, 0, 3 }, get_color (UC_SHADE_DEAD_END));
  click_text ("Show", 1);
  click_text ("All Shortest Routes", 1);
  wait_until (read_cell ((UcCell){ 0, 2, 0 }) == get_color (UC_SHADE_SHORTEST_ROUTE));
  click_text ("Change", 1);
  click_text ("Make the Route Unique", 1);
  wait_for_fact ("routes", "1 (unique)");
  wait_for_status ("Escaped in 4 minute(s).");
  press ("ctrl+z");
  wait_for_dungeon (ROOM);

  wait_for_fact ("loops", "4");
  click_text ("Show", 1);
  wait_for_text ("Unreachable Floor");
  press ("l");
  wait_until (read_cell ((UcCell){ 0, 2, 0 }) == get_color (UC_SHADE_LOOP));
  press ("shift+F7");
  wait_for_fact ("loops", "0");
  wait_for_status ("Escaped in 4 minute(s).");
  press ("ctrl+z");
  wait_for_dungeon (ROOM);
}

static void
carve (UcCell from, UcCell to)
{
  wait_for_frame ();
  drag_between (locate_cell (from), locate_cell (to), 1);
}

static void
test_own_solution (Fixture *fixture)
{
  g_autoptr (UcDungeon) drawing = NULL;
  g_autoptr (UcDungeon) first = NULL;

  press ("ctrl+n");
  wait_for_window ("New Dungeon");
  click_text ("Maze of Floors", 1);
  click_text ("All walls", 1);
  click_text ("Create", 1);
  wait_for_text ("Floor 3");
  wait_for_window (NULL);
  press ("F7");
  wait_until (shows ("^First draw a way from S to E"));

  carve ((UcCell){ 0, 1, 1 }, (UcCell){ 0, 1, 19 });
  press ("u");
  carve ((UcCell){ 2, 1, 19 }, (UcCell){ 2, 9, 19 });
  press ("5");
  point_at (locate_cell ((UcCell){ 2, 9, 19 }));
  xdo ("click 1 key 2 Page_Down");
  carve ((UcCell){ 4, 9, 19 }, (UcCell){ 4, 19, 19 });
  wait_for_status ("Escaped in 40 minute(s).");
  drawing = uc_dungeon_ref (uc_editor_get_dungeon (get_editor ()));

  press ("F7");
  wait_for_fact ("unreachable", "0");
  first = uc_dungeon_ref (uc_editor_get_dungeon (get_editor ()));
  press ("F7");
  wait_until (!uc_dungeon_equal (uc_editor_get_dungeon (get_editor ()), first));
  wait_for_fact ("routes", "1 (unique)");
  wait_for_status ("Escaped in 40 minute(s).");
  press ("ctrl+z");
  wait_until (uc_dungeon_equal (uc_editor_get_dungeon (get_editor ()), first));
  press ("F7");
  wait_until (!uc_dungeon_equal (uc_editor_get_dungeon (get_editor ()), first));
  press ("ctrl+z ctrl+z");
  wait_until (uc_dungeon_equal (uc_editor_get_dungeon (get_editor ()), drawing));
}

static void
test_styles (Fixture *fixture)
{
  const UcCell wall = { 0, 2, 1 };

  wait_for_text ("Floor 2");
  wait_until (read_pixel (locate_cell (wall)) == uc_theme_get_palette ()->rock);
  point_at (locate_cell (wall));
  xdo ("click 1");
  wait_for_fact ("loops", "1");
  wait_until (shows ("^Floor 1, row 1½, column 1$"));

  /* One key goes from square to square, and one climbs a whole floor. */
  press ("F4 Right Down u");
  wait_for_status ("6 minutes · Stairs down (D)");
  press ("Escape F5");
  wait_for_text ("Level 3");
  press ("F5");
  wait_for_text ("Floor 2");
  press ("ctrl+4");
  wait_for_text ("Level 3");
}

static gboolean
is_marked (UcCell cell, UcColor color)
{
  const UcPoint centre = locate_cell (cell);
  const double side = uc_canvas_get_viewport (get_canvas ())->level_layout.cell;

  /* Clear of the route. */
  for (int x = 0; x < side / 2; x++)
    if (read_pixel ((UcPoint){ centre.x - x, centre.y + side / 4 }) == color)
      return TRUE;
  return FALSE;
}

static void
test_neighbors (Fixture *fixture)
{
  const UcPalette *palette = uc_theme_get_palette ();

  press ("g");
  wait_until (is_marked ((UcCell){ 0, 0, 2 }, palette->above));
  g_assert_false (is_marked ((UcCell){ 0, 1, 1 }, palette->above));

  /* The stroke carves from S, and its shaft is marked until it is released. */
  press ("g 2");
  point_at (locate_cell ((UcCell){ 0, 0, 0 }));
  xdo ("mousedown 1");
  point_at (locate_cell ((UcCell){ 0, 0, 3 }));
  wait_until (is_marked ((UcCell){ 0, 0, 2 }, palette->highlight));
  g_assert_false (is_marked ((UcCell){ 0, 0, 1 }, palette->highlight));
  xdo ("mouseup 1");
  wait_for_dungeon ("2 2 4\nS...\n####\n\n##..\n###E\n\n");
  wait_until (!is_marked ((UcCell){ 0, 0, 2 }, palette->highlight));

  press ("1 ctrl+2");
  wait_for_frame ();
  drag_between (locate_cell ((UcCell){ 0, 0, 0 }), locate_cell ((UcCell){ 0, 0, 1 }), 1);
  wait_for_dungeon ("2 2 4\n.S..\n####\n\n##..\n###E\n\n");
  point_at (locate_cell ((UcCell){ 0, 1, 1 }));
  wait_until (is_marked ((UcCell){ 1, 1, 1 }, palette->difference));
  press ("ctrl+1");
}

static void
test_space (Fixture *fixture)
{
  UcPoint before;

  press ("Right ctrl+plus ctrl+plus ctrl+plus ctrl+plus");
  wait_for_frame ();
  before = locate_cell ((UcCell){ 0, 0, 1 });
  xdo ("keydown space");
  drag_between (locate_widget (find_id ("canvas")),
                to_screen (find_id ("canvas"), (UcPoint){ 100, 100 }), 1);
  xdo ("keyup space");
  wait_until (locate_cell ((UcCell){ 0, 0, 1 }).x < before.x);

  /* The next key comes before Space is up. */
  xdo ("keydown space key Right keyup space");
  wait_for_dungeon ("1 1 12\nS#.........E\n\n");
  press ("space");
  wait_for_dungeon ("1 1 12\nS##........E\n\n");
}

static void
use_layout (const char *layout)
{
  g_free (run_tool (ARGUMENTS ("setxkbmap", layout)));
}

static int
get_choice (const char *property)
{
  int choice;

  g_object_get (get_editor (), property, &choice, NULL);
  return choice;
}

/* The numbers are key codes: 11 is the key with a 2, 46 has L, 52 has Z on a US keyboard, and 83 is
 * the 4 of the keypad. */
static void
test_layouts (Fixture *fixture)
{
  press ("Num_Lock 83 Num_Lock");
  wait_until (get_choice ("paint") == UC_PAINT_EXIT);
  use_layout ("fr");
  press ("11");
  wait_until (get_choice ("paint") == UC_PAINT_FLOOR);
  press ("ctrl+11");
  wait_until (uc_view_state_get_view (uc_canvas_get_view_state (get_canvas ())) == UC_VIEW_ALL);
  press ("ctrl+10");

  use_layout ("ru");
  press ("46 Right shift+12");
  wait_until (get_choice ("tool") == UC_TOOL_LINE);
  wait_for_dungeon ("1 3 4\nS#..\n...#\n..E.\n\n");
  press ("ctrl+52");
  wait_for_dungeon (ROOM);
  press ("F2 46");
  wait_until (g_str_equal (gtk_editable_get_text (GTK_EDITABLE (find_id ("name"))), "д"));
  use_layout ("us");
}

static void
test_long_figures (Fixture *fixture)
{
  g_autoptr (PangoLayout) layout = NULL;
  int width;

  press ("ctrl+n");
  wait_for_window ("New Dungeon");
  click_text ("Rock and Floor", 1);
  type_text ("30\t30\t30\n");
  wait_for_fact ("floor", "27000");
  wait_for_frame ();
  layout = gtk_widget_create_pango_layout (find_id ("routes"), "≈3.05×10³⁹");
  pango_layout_get_pixel_size (layout, &width, NULL);
  wait_for_fact ("routes", pango_layout_get_text (layout));
  wait_until (gtk_widget_get_width (find_id ("routes")) >= width);
}

int
main (int argc, char **argv)
{
  driver_init_tests (&argc, &argv);
  add_window_test ("/designing/routes", ROOM, test_routes);
  add_window_test ("/designing/own-solution", ROOM, test_own_solution);
  add_window_test ("/designing/styles", TWO_FLOORS, test_styles);
  add_window_test ("/designing/space", "1 1 12\nS..........E\n", test_space);
  add_window_test ("/designing/layouts", ROOM, test_layouts);
  add_window_test ("/designing/long-figures", ROOM, test_long_figures);
  add_window_test ("/designing/neighbors", UNDER_A_ROOM, test_neighbors);
  return g_test_run ();
}
