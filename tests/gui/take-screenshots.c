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

/* Sets the pictures at @paths side by side, each as large as fits @width and @height. */
static void
join_pictures (const char *folder, const char *name, int width, int height,
               const char *const *paths)
{
  enum { GAP = 16 };
  g_autofree char *target = g_build_filename (folder, name, NULL);
  g_autoptr (cairo_surface_t) strip =
    cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  g_autoptr (cairo_surface_t) joined = NULL;
  g_autoptr (cairo_t) cr = cairo_create (strip);
  double left = GAP;

  for (; *paths != NULL; paths++) {
    g_autoptr (cairo_surface_t) picture = cairo_image_surface_create_from_png (*paths);
    const double scale = MIN ((double) width / cairo_image_surface_get_width (picture),
                              (double) height / cairo_image_surface_get_height (picture));

    cairo_save (cr);
    cairo_translate (cr, left, GAP);
    cairo_scale (cr, scale, scale);
    cairo_set_source_surface (cr, picture, 0, 0);
    cairo_paint (cr);
    cairo_restore (cr);
    left += (int) (scale * cairo_image_surface_get_width (picture)) + GAP;
  }
  joined = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) left, height + 2 * GAP);
  cairo_destroy (cr);
  cr = cairo_create (joined);
  uc_set_color (cr, 0xc0bfbc, 1);
  cairo_paint (cr);
  cairo_set_source_surface (cr, strip, 0, 0);
  cairo_paint (cr);
  g_assert_cmpint (cairo_surface_write_to_png (joined, target), ==, CAIRO_STATUS_SUCCESS);
}

static void
shoot_notes (const char *folder, const char *archive)
{
  g_autofree char *wrong = scratch_path ("notes/Student 2.png");
  g_autofree char *broken = scratch_path ("notes/Student 6.png");

  g_assert_cmpint (
    CLI ("grades", "--archive", archive, "Week 4", "--against", "Week 3", "--notes", "notes")
      ->status,
    ==, 0);
  join_pictures (folder, "notes.png", 400, 776, ARGUMENTS (wrong, broken));
}

/* A page of a book, a note and the editor. The last two have been made already. */
static void
shoot_overview (const char *folder, const char *archive)
{
  g_autofree char *page = scratch_path ("page.png");
  g_autofree char *note = scratch_path ("notes/Student 2.png");
  g_autofree char *editor = g_build_filename (folder, "floors.png", NULL);

  g_assert_cmpint (CLI ("book", "--archive", archive, "--search", "Rabbit Warren", "--title",
                        "Mazes", "--paper", "a4", "-o", "book.pdf")
                     ->status,
                   ==, 0);
  g_free (run_tool (ARGUMENTS ("pdftoppm", "-png", "-f", "2", "-singlefile", "book.pdf", "page")));
  join_pictures (folder, "overview.png", 1000, 620, ARGUMENTS (page, note, editor));
}

static void
shoot_judge (const char *folder, const char *archive)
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
  g_autofree char *class = scratch_path ("class/Week 4");

  for (gsize i = 0; i < G_N_ELEMENTS (students); i++) {
    g_autofree char *name = g_strconcat ("Week 4/", students[i][0], "/dungeon.cpp", NULL);
    g_autofree char *earlier = g_strconcat ("Week 3/", students[i][0], ".c", NULL);
    g_autoptr (GString) source = g_string_new (strstr (right, "#include"));

    g_string_replace (source, "next", "neighbor", 0);
    g_string_replace (source, students[i][1], students[i][2], 1);
    g_free (write_program (name, source->str));
    g_free (write_solver (earlier, i % 2 == 0 ? "KEEPS_QUEUE" : "DEPTH_FIRST"));
  }
  JUDGE ("--archive", archive, "--save", "Week 3", "class/Week 3");
  press ("ctrl+j");
  wait_for_window ("Judge Programs");
  press ("ctrl+shift+o");
  choose_file ("Choose a Folder of Programs", class);
  wait_for_window ("Judge Programs");
  wait_until (shows ("^2 of 7 accepted$"));
  click_text ("Student 2", 1);
  press ("alt+m");
  type_text ("The search is right. Count the moves in your loop.");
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
  shoot_judge (argv[1], archive);
  shoot_notes (argv[1], archive);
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
  shoot_overview (argv[1], archive);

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
  click_text ("The Great Hall", 1);
  wait_for_status ("Escaped in 6 minute(s).");
  xdo ("mousemove 0 0 key F5");
  wait_until (shows ("visits the cells"));
  press ("w w w w End");
  shoot (argv[1], "replay.png");

  close_window ();
  return EXIT_SUCCESS;
}
