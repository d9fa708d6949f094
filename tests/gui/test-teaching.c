/* A lesson on search: the methods by cell and side by side, the presentation, and handouts. */

#include "uc-editor-pane.h"
#include "uc-picture-file.h"
#include "uc-screen.h"
#include "uc-theme.h"

/* DFS backs out of the cell north of S, and then takes 6 minutes where 2 would do. */
#define RING "1 4 3\n.##\nS.E\n.#.\n...\n\n"
#define RULERS "Level 1 1 2 3 1 2 3 4 "

static UcReplayController *
get_controller (void)
{
  return uc_view_state_get_replay_controller (
    uc_editor_pane_get_view_state (UC_EDITOR_PANE (find_id ("editor_pane"))));
}

static void
open_replay (const char *keys)
{
  press ("F5");
  wait_until (uc_replay_controller_get_replay (get_controller ()) != NULL);
  press (keys);
}

typedef struct {
  const char *caption;
  const char *waiting;
  const char *line;
} Step;

/* Whether the labels on show in @parent, each followed by a space, read @wanted. */
static gboolean
reads (GtkWidget *parent, const char *wanted)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      g_string_append_printf (text, "%s ", gtk_label_get_text (GTK_LABEL (child)));
  return g_pattern_match_simple (wanted, text->str);
}

static void
expect (const Step *step)
{
  wait_for_text (step->caption);
  wait_until (reads (find_id ("start_cells"), step->waiting));
  wait_for_text (step->line);
  g_assert_true (gtk_widget_has_css_class (find_text (step->line), "present"));
}

static void
step_there_and_back (const Step *steps)
{
  const Step *step = steps;

  for (expect (step); step[1].caption != NULL; expect (++step))
    press ("bracketright");
  for (; step > steps; expect (--step))
    press ("bracketleft");
}

static void
test_depth_first (Fixture *fixture)
{
  open_replay ("m m Home");
  g_assert_false (gtk_widget_is_sensitive (find_id ("pace_button")));
  step_there_and_back ((const Step[]){
    { "The search starts from S", "(2, 1) ", "mark S; search (S, 0)" },
    { "Mark (1, 1) and go there, with steps = 1", "(2, 1) (1, 1) ", "        mark it" },
    { "(1, 1) has no unmarked neighbor, so go back", "(2, 1) ", "    go back; the mark stays" },
    { "Mark (3, 1) and go there, with steps = 1", "(2, 1) (3, 1) ",
      "        search (neighbor, steps + 1)" },
    { NULL },
  });
  press ("End");
  wait_for_text ("Its route has 6 steps; the shortest has 2");
  wait_for_color ((UcCell){ 0, 3, 1 }, uc_theme_get_palette ()->selection);
}

static void
test_breadth_first (Fixture *fixture)
{
  open_replay ("x Home");
  step_there_and_back ((const Step[]){
    { "The search starts from S", "(2, 1) ", "put S in the queue" },
    { "Take out (2, 1), with steps = 0", "", "    take out the first cell" },
    { "Mark and put in 3 neighbors, with steps = 1", "(1, 1) (3, 1) (2, 2) ",
      "        its steps = the cell’s + 1" },
    { "Take out (1, 1), with steps = 1", "(3, 1) (2, 2) ", "    take out the first cell" },
    { "(1, 1) has no unmarked neighbor", "(3, 1) (2, 2) ", "    for each unmarked neighbor:" },
    { NULL },
  });
  click_text ("By Cell", 1);
  wait_until (find_id ("start_cells") == NULL && !shows ("^put S in the queue$"));
}

static void
test_bidirectional (Fixture *fixture)
{
  const char *three = "(1, 1) (3, 1) (2, 2) ";

  open_replay ("m x Home");
  step_there_and_back ((const Step[]){
    { "The search starts from both S and E", "(2, 1) ", "put them in a queue each" },
    { "S has the turn, for its cells with steps = 0", "(2, 1) ",
      "    for each cell of the shorter:" },
    { "Take out (2, 1), with steps = 0", "", "        take it out" },
    { "Mark and put in 3 neighbors, with steps = 1", three, "            mark it" },
    { "E has the turn, for its cells with steps = 0", three, "    for each cell of the shorter:" },
    { "Take out (2, 3), with steps = 0", three, "        take it out" },
    { "The sides meet, 1 from S and 1 from E", three, "            answer both steps + 1" },
    { "The route joins the halves: 1 + 1 = 2", three, "            answer both steps + 1" },
    { NULL },
  });
}

static void
test_cpp_and_order (Fixture *fixture)
{
  open_replay ("q Home Right Right");
  expect (&(Step){ "head=1 tail=4", "(1, 1) (3, 1) (2, 2) ", "      q[tail++] = v;" });
  press ("n");
  click_text ("3\u2003East", 1);
  press ("Return Escape");
  wait_for_text ("Neighbors are tried east, north, south, west");
  wait_until (reads (find_id ("start_cells"), "(2, 2) (1, 1) (3, 1) "));
  wait_until (gtk_widget_has_focus (find_id ("scale")));
  press ("m m End");
  wait_for_text ("Its route has 2 steps; the shortest has 2");

  close_window ();
  open_window (fixture->path);
  wait_for_dungeon (RING);
  open_replay ("End");
  wait_until (shows ("^DFS · 3 cells$") && shows ("^int dfs"));
}

static void
test_beginners (Fixture *fixture)
{
  g_autoptr (UcDungeon) room = uc_dungeon_new ((UcSize){ 1, 12, 12 }, UC_FLOOR);
  g_autoptr (UcContent) content = uc_content_new (room, "Room", "", "");

  open_replay ("m m m End");
  wait_until (shows ("^Backtracking · 10 entries$") && shows ("^Its route has 2 steps"));
  press ("F5");
  uc_document_set_content (uc_editor_get_document (get_editor ()), content);
  open_replay ("m End");
  wait_for_text ("Stopped after 100000 steps, and still not done");
  wait_until (reads (find_id ("start_cells"), "(*) … (*) "));
}

static void
test_side_by_side (Fixture *fixture)
{
  open_replay ("Home");
  click (find_id ("comparison_button"), 1);
  wait_for_text ("No Second Method");
  press ("Down Down Down Return");
  wait_until (find_id ("canvas") == NULL && gtk_widget_has_focus (find_id ("scale")));
  press ("End");
  wait_until (shows ("^BFS · 7 cells$") && shows ("^DFS · 8 cells$") && shows ("^Its route has 6"));
  press ("Home Right Right");
  wait_until (shows ("^BFS · 4 cells$") && shows ("^DFS · 2 cells$"));

  /* Another dungeon ends it, while it plays. */
  add_dungeon (fixture, CORRIDOR, "Corridor");
  press ("k");
  click_text ("Corridor", 1);
  wait_until (find_id ("canvas") != NULL && find_id ("scale") == NULL);
}

static void
test_presentation (Fixture *fixture)
{
  UcReplayController *controller = get_controller ();

  press ("shift+F11");
  wait_for_window ("Presentation");
  wait_until (uc_replay_controller_get_replay (controller) != NULL);
  g_assert_cmpint (uc_replay_controller_get_motion (controller), ==, UC_MOTION_PAUSED);
  wait_until (gtk_window_is_fullscreen (GTK_WINDOW (gtk_widget_get_root (find_id ("first")))));
  press ("m m Next Next Next Prior numbersign ctrl+2 ctrl+3 ctrl+1");
  wait_until (uc_replay_controller_get_step (controller) == 2);
  wait_for_text ("(1, 1) has no unmarked neighbor, so go back");
  press ("w");
  wait_until (shows ("^ +unmark it$") && shows ("^ +go back; the mark stays$"));
  uc_replay_controller_set_speed (controller, 4);
  press ("Escape");
  wait_for_window (NULL);
  g_assert_cmpuint (gtk_drop_down_get_selected (GTK_DROP_DOWN (find_id ("speed"))), ==, 4);
  g_assert_cmpint (uc_replay_controller_get_step (controller), ==, 2);
  wait_for_dungeon (RING);

  press ("shift+F11");
  wait_for_window ("Presentation");
  g_object_set (controller, "open", FALSE, NULL);
  wait_for_window (NULL);
}

static char *
export_pdf (const char *name)
{
  g_autofree char *path = scratch_path (name);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (find_id ("format")), UC_PICTURE_PDF);
  click_text ("Export…", 1);
  choose_file ("Export to a File", path);
  wait_until (g_file_test (path, G_FILE_TEST_EXISTS));
  wait_for_window (NULL);
  return g_strdelimit (run_tool (ARGUMENTS ("pdftotext", "-raw", path, "-")), "\n", ' ');
}

static void
test_handouts (Fixture *fixture)
{
  g_autofree char *step = NULL;
  g_autofree char *blank = NULL;
  g_autofree char *key = NULL;

  open_replay ("Home Right ctrl+shift+e");
  wait_for_window ("Export");
  step = export_pdf ("step.pdf");
  assert_matches (step, "BFS · S visits the cells at distance 1 " RULERS "1 0 1 1 Start");

  press ("ctrl+shift+e");
  wait_for_window ("Export");
  press ("alt+i alt+a");
  blank = export_pdf ("blank.pdf");
  assert_matches (blank, "Write in each cell its distance from S " RULERS "Start");

  press ("ctrl+shift+e");
  wait_for_window ("Export");
  press ("alt+i");
  key = export_pdf ("key.pdf");
  assert_matches (key, "Distances from S .* " RULERS "1 0 1 2 1 3 2 3 4 Start");
}

static void
test_limits (Fixture *fixture)
{
  const UcSize sizes[] = { { 65, 64, 64 }, { 17, 1024, 1024 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autoptr (UcDungeon) dungeon = uc_dungeon_new (sizes[i], UC_ROCK);
    g_autoptr (UcContent) content = uc_content_new (dungeon, "Large", "", "");

    uc_document_set_content (uc_editor_get_document (get_editor ()), content);
    press (i == 0 ? "F5 m m" : "F5");
    wait_until (shows (i == 0 ? "^Steps by cell take at most 262144 cells$"
                              : "^A replay takes at most 16777216 cells$"));
    g_assert_true (i == 0 || !uc_replay_controller_is_recording (get_controller ()));
    press ("k bracketright w shift+F11");
    wait_for_window ("Presentation");
    press ("Escape");
    wait_for_window (NULL);
    press ("F5");
  }
}

int
main (int argc, char **argv)
{
  driver_init_tests (&argc, &argv);
  add_window_test ("/teaching/depth-first", RING, test_depth_first);
  add_window_test ("/teaching/breadth-first", RING, test_breadth_first);
  add_window_test ("/teaching/bidirectional", RING, test_bidirectional);
  add_window_test ("/teaching/cpp-and-order", RING, test_cpp_and_order);
  add_window_test ("/teaching/beginners", RING, test_beginners);
  add_window_test ("/teaching/side-by-side", RING, test_side_by_side);
  add_window_test ("/teaching/presentation", RING, test_presentation);
  add_window_test ("/teaching/handouts", RING, test_handouts);
  add_window_test ("/teaching/limits", RING, test_limits);
  return g_test_run ();
}
