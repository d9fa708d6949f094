#include "uc-driver.h"

#define OPEN_ROOM "1 4 6\nS.....\n......\n......\n.....E\n\n"
#define THREE_LEVELS "3 1 3\nS.#\n\n#.#\n\n#.E\n\n"

static void
drag_cells (UcCell from, UcCell to, int button)
{
  drag_between (locate_cell (from), locate_cell (to), button);
}

static void
wait_for_level (int level)
{
  wait_until (uc_editor_get_cursor (get_editor ()).level == level);
}

static void
test_tools (Fixture *fixture)
{
  click_text ("Rectangle Outline (O)", 1);
  drag_cells ((UcCell){ 0, 0, 1 }, (UcCell){ 0, 2, 3 }, 1);
  wait_for_dungeon ("1 4 6\nS###..\n.#.#..\n.###..\n.....E\n\n");
  click_text ("Line (L)", 1);
  drag_cells ((UcCell){ 0, 1, 1 }, (UcCell){ 0, 1, 5 }, 3);
  wait_for_dungeon ("1 4 6\nS###..\n......\n.###..\n.....E\n\n");
  click_text ("Fill (F)", 1);
  drag_cells ((UcCell){ 0, 2, 2 }, (UcCell){ 0, 2, 2 }, 3);
  drag_cells ((UcCell){ 0, 3, 5 }, (UcCell){ 0, 0, 2 }, 1);
  wait_for_dungeon ("1 4 6\nS#E#..\n......\n......\n......\n\n");

  /* The answer follows a drag before it ends, and Esc takes the drag back. */
  press ("p");
  point_at (locate_cell ((UcCell){ 0, 1, 0 }));
  xdo ("mousedown 1");
  point_at (locate_cell ((UcCell){ 0, 2, 3 }));
  wait_for_status ("Trapped!");
  press ("Escape");
  xdo ("mouseup 1");
  wait_for_status ("Escaped in 4 minute(s).");

  press ("b");
  point_at (locate_cell ((UcCell){ 0, 2, 0 }));
  xdo ("keydown shift click 1 keyup shift");
  wait_for_dungeon ("1 4 6\nS#E#..\n......\n####..\n......\n\n");
  press ("ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
  wait_for_dungeon (OPEN_ROOM);
  press ("ctrl+y ctrl+shift+z");
  wait_for_dungeon ("1 4 6\nS###..\n......\n.###..\n.....E\n\n");
}

static void
test_keyboard_alone (Fixture *fixture)
{
  press ("ctrl+n");
  wait_for_window ("New Dungeon");
  type_text ("1\t2\t4");
  press ("alt+k alt+r");
  wait_for_dungeon ("1 2 4\nS###\n###E\n\n");
  wait_for_window (NULL);

  press ("Right period u l Return Right Right Return Down e Left space space");
  wait_for_dungeon ("2 2 4\nS.##\n###.\n\n#...\n###E\n\n");
  wait_for_status ("Escaped in 5 minute(s).");
  press ("Up Left");
  gtk_test_accessible_assert_property (get_canvas (), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       "Level 2, row 1, column 2, floor, open below, on the route");
  press ("Return");
  wait_for_level (0);

  /* The grid has the focus again after a menu. */
  press ("shift+F10");
  wait_until (find_text ("Dig Up") != NULL);
  press ("Escape");
  wait_until (gtk_widget_has_focus (GTK_WIDGET (get_canvas ())));
  press ("s ctrl+s");
  wait_for_rows (fixture->path,
                 "SELECT levels, minutes FROM dungeons JOIN grids g ON g.id = dungeons.grid_id "
                 "JOIN solutions USING (grid_id)",
                 "2|4");
}

static void
test_clipboard (Fixture *fixture)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (get_window ());

  press ("Right numbersign shift+Right shift+Down ctrl+x");
  wait_for_dungeon ("1 4 6\nS##...\n.##...\n......\n.....E\n\n");
  press ("Escape Down ctrl+v");
  wait_for_dungeon ("1 4 6\nS##...\n.##...\n..#...\n.....E\n\n");
  press ("t i");
  drag_cells ((UcCell){ 0, 2, 2 }, (UcCell){ 0, 0, 4 }, 1);
  wait_for_dungeon ("1 4 6\nS##.#.\n.##.##\n......\n.....E\n\n");

  /* A text field keeps these keys for itself. */
  press ("F2 ctrl+a ctrl+c End ctrl+v");
  wait_for_rows (fixture->path, "SELECT name FROM drafts", "set #1set #1");
  press ("Return");

  gdk_clipboard_set_text (clipboard, "##\n#x\n");
  press ("ctrl+v");
  wait_until (shows ("Nothing was pasted: line 2"));
  gdk_clipboard_set_text (clipboard, "Sample Input\n" TWO_LEVELS);
  press ("ctrl+v");
  wait_for_dungeon (TWO_LEVELS);
}

static void
test_levels (Fixture *fixture)
{
  const UcPoint third = locate_widget (find_text ("Level 3"));

  point_at (locate_cell ((UcCell){ 0, 0, 1 }));
  xdo ("keydown ctrl click 1 keyup ctrl");
  wait_for_level (2);
  click_text ("East 1", 1);
  wait_for_level (0);

  drag_between (locate_widget (find_text ("Level 1")), (UcPoint){ third.x + 60, third.y }, 1);
  wait_for_dungeon ("3 1 3\n#.#\n\n#.E\n\nS.#\n\n");
  click_text ("Level 3", 3);
  g_assert_cmpfloat_with_epsilon (locate_widget (wait_for_text ("Delete Level")).x, third.x, 150);
  click_text ("Delete Level", 1);
  wait_for_dungeon ("2 1 3\n#.#\n\nS.E\n\n");
  wait_until (shows ("S moved"));

  press ("ctrl+2");
  drag_cells ((UcCell){ 0, 0, 1 }, (UcCell){ 0, 0, 1 }, 1);
  wait_for_dungeon ("2 1 3\n###\n\nS.E\n\n");
}

static void
test_many_levels (Fixture *fixture)
{
  UcPoint before;

  press ("ctrl+r");
  wait_for_window ("Resize Dungeon");
  type_text ("1024\t\t40\t\t40");
  press ("Return");
  wait_for_window (NULL);
  wait_until (shows ("1024 × 40 × 40"));
  wait_for_status ("Escaped in 4 minute(s).");

  press ("ctrl+plus ctrl+plus ctrl+Down ctrl+Down ctrl+Down");
  before = locate_cell ((UcCell){ 0, 30, 0 });
  press ("ctrl+g");
  wait_until (find_id ("go_to_spin") != NULL);
  type_text ("700\n");
  wait_for_level (699);
  press ("Page_Down");
  wait_until (find_text ("Level 701") != NULL);
  g_assert_true (uc_cell_equal (uc_editor_get_cursor (get_editor ()), (UcCell){ 700, 30, 0 }));
  g_assert_cmpfloat (locate_cell ((UcCell){ 700, 30, 0 }).y, ==, before.y);

  press ("ctrl+2 ctrl+g");
  wait_until (find_id ("go_to_spin") != NULL);
  type_text ("20\n");
  wait_for_level (19);
  wait_until (uc_canvas_locate (get_canvas (), (UcCell){ 19, 0, 0 }).y > 0);
}

static void
test_zoom_and_pan (Fixture *fixture)
{
  const UcViewport *viewport = uc_canvas_get_viewport (get_canvas ());
  const UcCell corner = { 0 };
  const UcPoint pointer = locate_cell ((UcCell){ 0, 2, 3 });
  const double fitted = viewport->level_layout.cell;
  UcPoint before;

  point_at (pointer);
  wait_for_frame ();
  xdo ("keydown ctrl click --repeat 6 --delay 1 4 keyup ctrl");
  wait_until (viewport->level_layout.cell > 2 * fitted);
  g_assert_cmpfloat_with_epsilon (locate_cell ((UcCell){ 0, 2, 3 }).x, pointer.x,
                                  viewport->level_layout.cell / 2);

  before = locate_cell (corner);
  drag_between (pointer, (UcPoint){ pointer.x + 40, pointer.y }, 2);
  wait_until (locate_cell (corner).x > before.x + 30);
  press ("ctrl+0");
  wait_until (viewport->level_layout.cell == fitted);
  wait_for_dungeon (OPEN_ROOM);
}

static void
test_quick_toasts (Fixture *fixture)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  press ("u u u d d d d");
  wait_until (shows ("Added a level"));
  wait_until (!shows ("Added a level"));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_assert_cmpint (uc_dungeon_get_size (uc_editor_get_dungeon (get_editor ())).levels, ==, 5);
}

static void
assert_controls_named (GtkWidget *widget, int *n_controls)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (GTK_IS_BUTTON (widget) || ADW_IS_SPLIT_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget) ||
      GTK_IS_DROP_DOWN (widget) || GTK_IS_EDITABLE (widget) || GTK_IS_TEXT_VIEW (widget)) {
    if (GTK_IS_BUTTON (widget) && gtk_button_get_label (GTK_BUTTON (widget)) == NULL &&
        gtk_widget_get_tooltip_text (widget) == NULL)
      g_error ("a %s in a %s has neither a label nor a tooltip", G_OBJECT_TYPE_NAME (widget),
               G_OBJECT_TYPE_NAME (gtk_widget_get_parent (widget)));
    g_assert_true (
      gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL) ||
      gtk_test_accessible_has_relation (GTK_ACCESSIBLE (widget),
                                        GTK_ACCESSIBLE_RELATION_LABELLED_BY));
    (*n_controls)++;
  } else if (!GTK_IS_WINDOW_CONTROLS (widget)) {
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      assert_controls_named (child, n_controls);
  }
}

static void
test_for_everyone (Fixture *fixture)
{
  int n_controls = 0;

  press ("F5");
  wait_until (find_id ("scale") != NULL);
  assert_controls_named (get_window (), &n_controls);
  g_assert_cmpint (n_controls, >, 30);

  for (int i = 0; i < 2; i++) {
    press ("F1");
    wait_for_window ("Help");
    g_assert_nonnull (find_text ("Reading the Grid"));
    press ("Escape");
    wait_for_window (NULL);
  }

  click_text ("Main Menu (F10)", 1);
  click_text ("About Undercroft", 1);
  wait_for_window ("About");
  g_assert_nonnull (find_text (UC_VERSION));
  press ("Escape");
  wait_for_window (NULL);

  press ("ctrl+question");
  wait_for_window ("Shortcuts");
  g_assert_false (gtk_widget_get_state_flags (find_id ("search")) & GTK_STATE_FLAG_FOCUS_WITHIN);
  type_text ("TORCH");
  wait_until (find_text ("Torch") != NULL && find_text ("Playing") != NULL &&
              find_text ("Save as copy") == NULL && find_text ("Pointer") == NULL);
  type_text ("ES");
  wait_until (find_text ("No Matches") != NULL);
  press ("ctrl+a");
  type_text ("pointer");
  wait_until (find_text ("Reorder levels") != NULL && find_text ("No Matches") == NULL &&
              find_text ("Playing") == NULL);
  press ("Escape");
  wait_for_window (NULL);

  xdo ("getactivewindow windowsize 800 600");
  wait_until (gtk_widget_get_width (get_window ()) <= 800 && find_id ("details") == NULL);
  g_assert_nonnull (find_id ("browser_pane"));
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (get_canvas ())), >, 480);
}

int
main (int argc, char **argv)
{
  driver_init_tests (&argc, &argv);
  add_window_test ("/editing/tools", OPEN_ROOM, test_tools);
  add_window_test ("/editing/keyboard-alone", NULL, test_keyboard_alone);
  add_window_test ("/editing/clipboard", OPEN_ROOM, test_clipboard);
  add_window_test ("/editing/levels", THREE_LEVELS, test_levels);
  add_window_test ("/editing/many-levels", THREE_LEVELS, test_many_levels);
  add_window_test ("/editing/zoom-and-pan", OPEN_ROOM, test_zoom_and_pan);
  add_window_test ("/editing/quick-toasts", OPEN_ROOM, test_quick_toasts);
  /* Last, since the window's size is remembered. */
  add_window_test ("/editing/for-everyone", THREE_LEVELS, test_for_everyone);
  return g_test_run ();
}
