/* take-screenshots FOLDER: the pictures of the manual, from the real window. */

#include "uc-class.h"
#include "uc-driver.h"
#include "uc-screen.h"

static void
shoot (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  GtkWidget *other =
    find_id ("print_button") != NULL ? find_id ("print_button") : find_id ("grade_view");

  wait_until (!shows ("^Imported"));
  photograph_window (other != NULL ? GTK_WIDGET (gtk_widget_get_root (other)) : get_window (),
                     path);
}

static void
follow_hint (void)
{
  UcPlayController *controller =
    uc_view_state_get_play_controller (uc_canvas_get_view_state (get_canvas ()));

  uc_play_controller_ask_hint (controller);
  uc_play_controller_move (controller, uc_play_controller_get_game (controller)->hint);
}

static void
shoot_gallery (const char *folder, const char *archive)
{
  static const char *const recipes[][4] = {
    { "floors", "1x23x27", "Hedges", "for print" },
    { "rooms", "3x21x25", "Barracks", "rooms" },
    { "maze", "25x25x25", "The Hive", "hard" },
    { "random", "4x16x18", "Rockfall", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (recipes); i++) {
    g_autofree char *input =
      g_strdup (CLI ("generate", recipes[i][0], "--size", recipes[i][1], "--solvable")->out);
    g_autofree char *id = NULL;

    run_cli (input, ARGUMENTS ("import", "--archive", archive, "--collection", "Week 3"));
    id = g_strdup (query (archive, "SELECT max(id) FROM dungeons"));
    CLI ("edit", "--archive", archive, id, "--name", recipes[i][2], "--add-tag", recipes[i][3]);
  }
  press ("ctrl+l");
  wait_for_text ("Week 3");
  shoot (folder, "gallery.png");
  press ("ctrl+l");
}

static void
shoot_judge (const char *folder)
{
  static const char *const students[][3] = {
    { "Student 1", "", "" },
    { "Student 2", "move < 6", "move < 5" },
    { "Student 3", "place >= 0", "place > 0" },
    { "Student 4", "minute(s)", "minutes" },
    { "Student 5", "cells.size (), -1", "10000, -1" },
    { "Student 6", "int levels,", "int levels" },
    { "Student 7", "", "" },
  };
  g_autofree char *right = read_file (TEST_SOURCE_ROOT "/tests/programs/right.cpp");
  g_autofree char *class = scratch_path ("class");

  for (gsize i = 0; i < G_N_ELEMENTS (students); i++) {
    g_autofree char *name = g_strconcat (students[i][0], "/dungeon.cpp", NULL);
    g_autoptr (GString) source = g_string_new (strstr (right, "#include"));

    g_string_replace (source, "next", "neighbor", 0);
    g_string_replace (source, students[i][1], students[i][2], 1);
    g_free (write_program (name, source->str));
  }
  press ("ctrl+j");
  wait_for_window ("Judge Programs");
  press ("ctrl+shift+o");
  choose_file ("Choose a Folder of Programs", class);
  wait_for_window ("Judge Programs");
  wait_until (shows ("^2 of 7 accepted$"));
  click_text ("Student 2", 1);
  xdo ("mousemove 0 0");
  shoot (folder, "judge.png");
  press ("ctrl+w");
  wait_for_window (NULL);
}

int
main (int argc, char **argv)
{
  g_autofree char *archive = scratch_path ("archive.undercroft");

  g_assert_cmpint (argc, ==, 2);
  driver_init ();
  open_window (archive);
  shoot_judge (argv[1]);
  click_text ("Add Samples", 1);
  xdo ("mousemove 0 0");
  wait_until (shows ("^Imported"));
  shoot (argv[1], "window.png");

  xdo ("key ctrl+3");
  wait_until (find_id ("stack_view") != NULL);
  shoot (argv[1], "stack.png");

  click_text ("Wine Vault", 1);
  press ("Down Down Down Down Down Down Down");
  wait_for_status ("Escaped in 248 minute(s).");
  xdo ("mousemove 0 0 key ctrl+2");
  wait_for_text ("Floor 3");
  shoot (argv[1], "floors.png");

  press ("ctrl+p");
  wait_for_window ("Export");
  wait_until (gtk_widget_is_sensitive (find_id ("print_button")));
  press ("Next");
  shoot (argv[1], "book.png");
  press ("Escape");
  wait_for_window (NULL);

  click_text ("Rabbit Warren", 1);
  press ("Home");
  click_text ("Three Wells", 1);
  xdo ("mousemove 0 0");
  shoot_gallery (argv[1], archive);

  click_text ("Wine Vault", 1);
  wait_for_status ("Escaped in 94 minute(s).");
  xdo ("mousemove 0 0 key ctrl+2 F4");
  for (int i = 0; i < 21; i++)
    follow_hint ();
  press ("h");
  shoot (argv[1], "play.png");
  press ("Escape");

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  click_text ("Labyrinth", 1);
  xdo ("mousemove 0 0 key ctrl+2");
  wait_for_status ("Escaped in 308 minute(s).");
  wait_until (uc_canvas_get_viewport (get_canvas ())->level_layout.has_captions);
  shoot (argv[1], "all-levels.png");

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_DEFAULT);
  press ("ctrl+1");
  click_text ("All Dungeons", 1);
  click_text ("Lessons", 1);
  click_text ("The Long Way Round", 1);
  wait_for_status ("Escaped in 4 minute(s).");
  xdo ("mousemove 0 0 key F5");
  wait_until (shows ("visits the cells"));
  press ("m m w w End");
  shoot (argv[1], "replay.png");

  close_window ();
  return EXIT_SUCCESS;
}
