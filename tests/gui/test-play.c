/* Games and spoilers, in the real window. */

#include "uc-screen.h"
#include "uc-theme.h"

#define BEST_WAY "Right Right Down Down u Left Left Up"
#define SPOILERS \
  "Escaped|Trapped|[0-9] min( · .*|, .*)?$|on the route|^(East|South|Up) [0-9]|Easy \\("

static gboolean
tells (const char *pattern)
{
  g_autofree char *tree = read_accessible_tree ();

  return g_regex_match_simple (pattern, tree, G_REGEX_MULTILINE, 0);
}

static gboolean
thumbnail_has_color (const char *name, UcColor color)
{
  return has_color (gtk_widget_get_first_child (find_text (name)), color);
}

static void
test_game (Fixture *fixture)
{
  wait_until (tells (SPOILERS));
  press ("F4");
  wait_until (shows ("^0 minutes") && tells ("^set #1, 2 × 3 × 4, Easy$"));
  g_assert_false (tells (SPOILERS));
  press ("Down Up Right Left Right Right BackSpace");
  wait_for_status ("3 minutes");
  wait_for_color ((UcCell){ 0, 0, 1 }, uc_theme_get_palette ()->highlight);
  press ("Right Down");
  wait_for_status ("5 minutes · Stairs up (U)");
  g_assert_true (tells ("^Level 1, row 2, column 3, floor, open north, open south, open above, 5"));
  g_assert_false (tells (SPOILERS));
  press ("Page_Down Down Left Left Up");
  wait_for_status ("Out in 10 minutes. The best possible is 8.");
  wait_for_rows (fixture->path, "SELECT minutes FROM best_times", "10");

  /* A hinted game sets no time. */
  click_text ("Play Again", 1);
  press ("h");
  wait_for_status ("0 minutes · Hint: go east");
  press (BEST_WAY);
  wait_for_text ("With hints, so no best time");
  press ("Escape");
  wait_for_status ("Escaped in 8 minute(s).");
  close_window ();

  open_window (fixture->path);
  wait_for_text ("Best 10 min");
  wait_for_status ("Escaped in 8 minute(s).");
  press ("F4 " BEST_WAY);
  wait_until (tells ("^set #1, .*Perfect$"));
  click_text ("Next in Collection", 1);
  wait_for_dungeon (CORRIDOR);
  point_at (locate_cell ((UcCell){ 0, 0, 4 }));
  xdo ("click 1");
  wait_for_status ("Out in 4 minutes. The best possible is 4.");
  wait_for_rows (fixture->path, "SELECT group_concat(minutes) FROM best_times", "8,4");
  wait_until (!gtk_widget_get_sensitive (gtk_widget_get_parent (find_text ("Next in Collection"))));
}

static void
test_nothing_edits (Fixture *fixture)
{
  const char *edited = "2 3 4\nS...\n##.#\n#...\n\n####\nE#.#\n....\n\n";

  press ("Right Right Right period ctrl+a ctrl+c");
  wait_for_dungeon (edited);
  press ("F4 Right numbersign space s e u d Delete Insert Return shift+Return ctrl+a i ctrl+x "
         "ctrl+v ctrl+z ctrl+y");
  press ("ctrl+r F2 F5 shift+F8 shift+F10 ctrl+shift+Page_Down ctrl+shift+h alt+Right ctrl+h");
  drag_between (locate_cell ((UcCell){ 0, 2, 1 }), locate_cell ((UcCell){ 0, 2, 3 }), 1);
  drag_between (locate_cell ((UcCell){ 0, 1, 0 }), locate_cell ((UcCell){ 0, 2, 0 }), 3);
  wait_for_status ("1 minute");
  g_assert_false (tells (SPOILERS));
  press ("Escape");
  wait_for_status ("Escaped in 8 minute(s).");
  wait_for_dungeon (edited);
  press ("ctrl+z");
  wait_for_dungeon (TWO_LEVELS);
}

static void
test_torch_and_views (Fixture *fixture)
{
  press ("F4 t ctrl+2");
  wait_for_color ((UcCell){ 1, 2, 1 }, uc_theme_get_palette ()->darkness);
  g_assert_false (tells ("^Level 2, exit"));
  wait_until_settled ();
  g_assert_false (thumbnail_has_color ("set #1", uc_theme_get_palette ()->floor));
  press ("Right Right ctrl+3 Down Down u Left Left ctrl+1");
  wait_until (tells ("^Level 2, exit"));
  wait_until (has_color (GTK_WIDGET (get_canvas ()), uc_theme_get_palette ()->trail));

  /* Turned by a quarter, west is up. */
  press ("Escape ctrl+3 Left Left Left Left Left Left Left Left F4 Down Down");
  wait_for_status ("2 minutes");
}

static void
test_changed_meanwhile (Fixture *fixture)
{
  press ("F4 Right Right");
  wait_for_status ("2 minutes");
  save_text (fixture, 1, CORRIDOR, "set #1");
  wait_for_dungeon (CORRIDOR);
  press ("Right Right Right Right");
  wait_for_status ("Out in 4 minutes. The best possible is 4.");
}

static void
test_revert_cannot_be_undone (Fixture *fixture)
{
  press ("Right numbersign");
  gtk_widget_activate_action (get_window (), "win.revert", NULL);
  wait_until (shows ("^Reverted"));
  press ("F4");
  wait_until (!shows ("^Undo$"));
  g_assert_true (uc_dungeon_is_floor (uc_editor_get_dungeon (get_editor ()), (UcCell){ 0, 0, 1 }));
}

static void
test_going_on (Fixture *fixture)
{
  /* Enter comes before the archive has said what is next. */
  xdo ("key --delay 0 F4 " BEST_WAY " Return");
  wait_for_dungeon (CORRIDOR);
  click_text ("set #1", 1);
  wait_for_dungeon (TWO_LEVELS);
  press ("Right Right Down");
  wait_until (shows ("^3 minutes"));

  press ("ctrl+n");
  wait_for_window ("New Dungeon");
  press ("Return");
  wait_until (shows ("^Escaped in"));
}

static void
test_path_off (Fixture *fixture)
{
  wait_until (thumbnail_has_color ("set #1", uc_theme_get_palette ()->route));
  press ("ctrl+h");
  wait_for_status ("The answer is hidden");
  wait_until (thumbnail_has_color ("set #1", uc_theme_get_palette ()->floor) &&
              !thumbnail_has_color ("set #1", uc_theme_get_palette ()->route));
  wait_for_fact ("difficulty", "Easy");
  g_assert_false (tells (SPOILERS));
  press ("ctrl+l");
  wait_for_text ("set #2");
  g_assert_false (tells (SPOILERS));
  press ("ctrl+l ctrl+shift+h");
  wait_for_text ("Latest save");
  g_assert_false (shows ("[0-9] min"));
  press ("Escape");
}

static void
test_filters (Fixture *fixture)
{
  click_text ("Sort", 1);
  wait_for_text ("Date Added");
  press ("d");
  wait_for_rows (fixture->path, "SELECT count(*) FROM difficulties", "2");

  click (find_id ("canvas"), 2);
  press ("F4 " BEST_WAY);
  click_text ("Filter", 1);
  wait_for_text ("Clear Filters");
  click (find_id ("played"), 1);
  click_text ("Unplayed", 1);
  wait_for_text ("1 dungeon");
  g_assert_cmpint (uc_dungeon_list_get_id (get_dungeon_list (), 0), ==, 2);
  press ("Escape");
}

static UcColor
get_error_color (void)
{
  GdkRGBA color;

  g_assert_true (gtk_style_context_lookup_color (gtk_widget_get_style_context (get_window ()),
                                                 "error_color", &color));
  return (UcColor) (lroundf (255 * CLAMP (color.red, 0, 1)) << 16 |
                    lroundf (255 * CLAMP (color.green, 0, 1)) << 8 |
                    lroundf (255 * CLAMP (color.blue, 0, 1)));
}

static void
test_hidden_trap (Fixture *fixture)
{
  const UcColor error_red = get_error_color ();

  wait_until (tells ("^set #1, .*, Trapped$"));
  wait_until (has_color (find_text ("set #1"), error_red));
  press ("ctrl+h");
  wait_until (tells ("^set #1, 1 × 2 × 3, Easy$"));
  wait_for_fact ("difficulty", "Easy");
  wait_for_fact ("routes", "–");
  wait_until (!has_color (find_text ("set #1"), error_red));
}

static void
test_candidates (Fixture *fixture)
{
  GtkWidget *card;

  click_text ("Generate…", 1);
  wait_for_window ("Generate Dungeons");
  press ("alt+e");
  type_text ("7");
  wait_for_text ("Choose the one that you like");
  card = GTK_WIDGET (gtk_flow_box_get_child_at_index (GTK_FLOW_BOX (find_id ("cards")), 2));
  wait_until (gtk_widget_get_width (card) > 0 && has_color (card, uc_theme_get_palette ()->floor));
  g_assert_false (has_color (card, uc_theme_get_palette ()->route));
  click_text ("Show routes", 1);
  wait_until (has_color (card, uc_theme_get_palette ()->route));
  click (card, 1);
  press ("alt+g");
  wait_for_rows (
    fixture->path, "SELECT name || ': ' || notes FROM dungeons",
    "Maze 1: undercroft-cli generate floors --size 5x21x21 --seed 9 --difficulty medium");
  wait_for_window (NULL);
}

static void
test_rising_series (Fixture *fixture)
{
  click_text ("Generate…", 1);
  wait_for_window ("Generate Dungeons");
  click (find_id ("difficulty"), 1);
  click_text ("Rising", 1);
  wait_until (find_text ("Hard") == NULL);
  wait_for_window ("Generate Dungeons");
  press ("alt+m");
  type_text ("900");
  wait_until (shows ("takes only 598 minutes"));
  g_assert_false (gtk_widget_is_sensitive (find_text ("Generate")));
  press ("BackSpace BackSpace BackSpace");
  type_text ("60\t140\n");
  wait_until (shows ("^Generated 6 dungeons$"));
  assert_rows (fixture->path, "SELECT count(*) FROM solutions WHERE minutes BETWEEN 60 AND 140",
               "6");
  assert_matches (ON_ARCHIVE ("list", "--difficulty", "hard")->out,
                  "\\A5\tMaze 5\t.*\n6\tMaze 6\t.*\t5x21x21\t.*\n\\z");
  assert_matches (ON_ARCHIVE ("list", "--sort", "size")->out, "\\A1\t");

  wait_until (find_id ("notes_view") != NULL);
  wait_for_window (NULL);
  press ("ctrl+h");
  wait_until (find_id ("notes_view") == NULL);
}

static void
test_sample_puzzles_rise (Fixture *fixture)
{
  g_autofree char *by_place = NULL;

  click_text ("Add Samples", 1);
  wait_until (shows ("^Imported"));
  by_place = g_strdup (ON_ARCHIVE ("list", "--collection", "Puzzles")->out);

  g_assert_cmpstr (ON_ARCHIVE ("list", "--collection", "Puzzles", "--sort", "difficulty")->out, ==,
                   by_place);
  assert_matches (by_place, "\\A(.*Escaped.*\n){12}\\z");
}

int
main (int argc, char **argv)
{
  driver_init_tests (&argc, &argv);
  add_window_test ("/play/game", TWO_LEVELS CORRIDOR, test_game);
  add_window_test ("/play/nothing-edits", TWO_LEVELS CORRIDOR, test_nothing_edits);
  add_window_test ("/play/torch-and-views", TWO_LEVELS CORRIDOR, test_torch_and_views);
  add_window_test ("/play/changed-meanwhile", TWO_LEVELS CORRIDOR, test_changed_meanwhile);
  add_window_test ("/play/revert-cannot-be-undone", TWO_LEVELS, test_revert_cannot_be_undone);
  add_window_test ("/play/going-on", TWO_LEVELS CORRIDOR, test_going_on);
  add_window_test ("/play/path-off", TWO_LEVELS CORRIDOR, test_path_off);
  add_window_test ("/play/filters", TWO_LEVELS CORRIDOR, test_filters);
  add_window_test ("/play/hidden-trap", TRAPPED, test_hidden_trap);
  add_window_test ("/play/candidates", NULL, test_candidates);
  add_window_test ("/play/sample-puzzles-rise", NULL, test_sample_puzzles_rise);
  add_window_test ("/play/rising-series", NULL, test_rising_series);
  return g_test_run ();
}
