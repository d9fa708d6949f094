#include "uc-editor.h"
#include "uc-judge-writer.h"
#include "uc-paint.h"
#include "uc-test-archive.h"
#include "uc-test-workspace.h"

typedef struct {
  const char *name;
  const char *dungeon;
  void (*run) (UcEditor *editor);
} EditorTest;

static void
drag (UcEditor *editor, UcCell from, UcCell to, UcPress press)
{
  uc_editor_begin (editor, from, press);
  uc_editor_drag (editor, to);
  uc_editor_end (editor);
}

static void
assert_shows (UcEditor *editor, const char *text)
{
  assert_dungeon (uc_editor_get_dungeon (editor), text);
}

static void
test_gestures (UcEditor *editor)
{
  uc_editor_begin (editor, (UcCell){ 0, 1, 0 }, UC_PRESS_PLAIN);
  uc_editor_drag (editor, (UcCell){ 0, 1, 9 });
  assert_shows (editor, "1 3 4\nS...\n####\n...E\n\n");
  g_assert_true (uc_editor_cancel (editor));
  g_assert_false (uc_document_can_undo (uc_editor_get_document (editor)));

  drag (editor, (UcCell){ 0, 0, 3 }, (UcCell){ 0, 0, 0 }, UC_PRESS_PLAIN);
  drag (editor, (UcCell){ 0, 0, 2 }, (UcCell){ 0, 0, 2 }, UC_PRESS_OPPOSITE);
  assert_shows (editor, "1 3 4\nS#.#\n....\n...E\n\n");
  drag (editor, (UcCell){ 0, 2, 2 }, (UcCell){ 0, 2, 2 }, UC_PRESS_FROM_LAST);
  drag (editor, (UcCell){ 0, 0, 0 }, (UcCell){ 0, 0, 3 }, UC_PRESS_PLAIN);
  assert_shows (editor, "1 3 4\n.##S\n..#.\n..#E\n\n");
}

static void
assert_first_floor (UcEditor *editor, const char *rows)
{
  g_autoptr (GString) text = g_string_new (NULL);

  uc_write_area (text, uc_problem_get_default (), uc_editor_get_dungeon (editor),
                 (UcArea){ { 0, 1, 1 }, 5, 5 });
  g_assert_cmpstr (text->str, ==, rows);
  g_assert_true (uc_editor_get_fitting_lattice (editor).has_floors);
}

static void
test_thin_walls (UcEditor *editor)
{
  static const UcCell strays[] = {
    { 0, 2, 2 }, { 0, 3, 2 }, { 0, 3, 3 }, { 0, 2, 4 }, { 0, 2, 5 }
  };

  /* A click toggles a wall, and does nothing to a square. */
  drag (editor, (UcCell){ 0, 4, 3 }, (UcCell){ 0, 4, 3 }, UC_PRESS_PLAIN);
  drag (editor, (UcCell){ 0, 3, 3 }, (UcCell){ 0, 3, 3 }, UC_PRESS_PLAIN);
  assert_first_floor (editor, "S....\n.#.#.\n.....\n.###.\n....E\n");
  drag (editor, (UcCell){ 0, 4, 3 }, (UcCell){ 0, 4, 3 }, UC_PRESS_PLAIN);

  /* A hand that strays from its line leaves no other walls. */
  uc_editor_begin (editor, (UcCell){ 0, 2, 1 }, UC_PRESS_PLAIN);
  for (gsize i = 0; i < G_N_ELEMENTS (strays); i++)
    uc_editor_drag (editor, strays[i]);
  uc_editor_end (editor);
  assert_first_floor (editor, "S....\n#####\n.....\n.#.#.\n....E\n");

  /* From a square it goes through walls, but never through the border. */
  drag (editor, (UcCell){ 0, 3, 3 }, (UcCell){ 0, -4, 3 }, UC_PRESS_OPPOSITE);
  drag (editor, (UcCell){ 0, 5, 5 }, (UcCell){ 0, 4, 2 }, UC_PRESS_PLAIN);
  assert_first_floor (editor, "S....\n##.##\nE....\n.#.#.\n.....\n");

  /* A selection that begins on a wall turns as its squares. */
  uc_editor_move_cursor (editor, (UcCell){ 0, 0, 2 }, FALSE);
  uc_editor_move_cursor (editor, (UcCell){ 0, 4, 5 }, TRUE);
  uc_editor_rotate_selection (editor, UC_CLOCKWISE);
  assert_first_floor (editor, "S....\n##.#.\nE..#.\n.#.#.\n.....\n");
  uc_editor_undo (editor);

  /* Stairs bring their floor along, and the cursor never stands between two. */
  uc_editor_dig (editor, UC_UP);
  g_assert_cmpint (uc_editor_get_cursor (editor).level, ==, 2);
  uc_editor_turn_level (editor, UC_DOWN);
  g_assert_cmpint (
    uc_dungeon_get_stairs (uc_editor_get_dungeon (editor), uc_editor_get_cursor (editor)), ==,
    UC_STAIRS_UP);
  uc_editor_put (editor, UC_PAINT_STAIRS);
  g_assert_cmpint (
    uc_dungeon_get_stairs (uc_editor_get_dungeon (editor), uc_editor_get_cursor (editor)), ==,
    UC_STAIRS_NONE);
  g_object_set (editor, "thin-walls", FALSE, NULL);
  uc_editor_turn_level (editor, UC_UP);
  g_assert_cmpint (uc_editor_get_cursor (editor).level, ==, 1);
  g_object_set (editor, "thin-walls", TRUE, NULL);
  g_assert_cmpint (uc_editor_get_cursor (editor).level, ==, 0);
}

static void
test_selection (UcEditor *editor)
{
  g_autofree char *rows = NULL;
  g_autofree char *whole = NULL;

  g_object_set (editor, "tool", UC_TOOL_SELECT, NULL);
  drag (editor, (UcCell){ 0, 0, 1 }, (UcCell){ 0, 0, 0 }, UC_PRESS_PLAIN);
  rows = uc_editor_copy (editor);
  g_assert_cmpstr (rows, ==, "S#\n");

  /* What it passes over comes back. */
  drag (editor, (UcCell){ 0, 0, 1 }, (UcCell){ 0, 1, 1 }, UC_PRESS_PLAIN);
  uc_editor_nudge (editor, UC_SOUTH);
  uc_editor_flip_selection (editor, UC_FLIP_COLUMNS);
  assert_shows (editor, "1 3 4\n##..\n.#..\n#S.E\n\n");

  /* A copy leaves S with its original. */
  uc_editor_move_cursor (editor, (UcCell){ 0, 0, 2 }, FALSE);
  uc_editor_paste (editor, rows);
  assert_shows (editor, "1 3 4\n##.#\n.#..\n#S.E\n\n");

  uc_editor_move_cursor (editor, (UcCell){ 0, 0, 3 }, FALSE);
  uc_editor_paste (editor, "##\n.#");
  assert_shows (editor, "1 3 4\n####\n.#.#\n#S.E\n\n");
  uc_editor_cancel (editor);
  whole = uc_editor_copy (editor);
  g_assert_cmpstr (whole, ==, "1 3 4\n####\n.#.#\n#S.E\n\n0 0 0\n");
}

static void
keep_notice (char **last, const char *notice)
{
  g_free (*last);
  *last = g_strdup (notice);
}

static void
test_levels (UcEditor *editor)
{
  g_autofree char *notice = NULL;

  g_signal_connect_swapped (editor, "notice", G_CALLBACK (keep_notice), &notice);
  uc_editor_move_cursor (editor, (UcCell){ 0, 0, 1 }, FALSE);
  uc_editor_dig (editor, UC_UP);
  assert_shows (editor, "2 1 3\nS.#\n\n#.E\n\n");
  g_assert_cmpint (uc_editor_get_cursor (editor).level, ==, 1);

  uc_editor_set_level (editor, 0);
  uc_editor_delete_level (editor);
  assert_matches (notice, "^S moved");
  uc_editor_resize (editor, (UcSize){ 1, 1, 1 }, (UcAnchor){ 0 }, UC_ROCK);
  assert_matches (notice, "two cells");
  uc_editor_dig (editor, UC_DOWN);
  assert_shows (editor, "2 1 3\n#.#\n\nS.E\n\n");
  g_signal_handlers_disconnect_by_data (editor, &notice);
}

static void
test_undo_shows_its_level (UcEditor *editor)
{
  uc_editor_move_cursor (editor, (UcCell){ 1, 2, 0 }, FALSE);
  uc_editor_toggle (editor);
  uc_editor_set_level (editor, 0);
  uc_editor_undo (editor);
  g_assert_true (uc_cell_equal (uc_editor_get_cursor (editor), (UcCell){ 1, 2, 0 }));
  uc_editor_set_level (editor, 0);
  uc_editor_redo (editor);
  g_assert_cmpint (uc_editor_get_cursor (editor).level, ==, 1);
}

static void
act_at_random (UcEditor *editor, GRand *random)
{
  const UcSize size = uc_dungeon_get_size (uc_editor_get_dungeon (editor));
  const UcCell cell = pick_cell (random, size);
  const int a = g_rand_int_range (random, 0, 60);
  const int b = g_rand_int_range (random, 0, 60);
  g_autofree char *copied = NULL;

  switch (g_rand_int_range (random, 0, 20)) {
  case 0:
    uc_editor_put (editor, a % 4);
    break;
  case 1:
    uc_editor_dig (editor, UC_UP + a % 2);
    break;
  case 2:
    uc_editor_insert_level (editor, a % (size.levels + 1));
    break;
  case 3:
    uc_editor_duplicate_level (editor);
    break;
  case 4:
    uc_editor_delete_level (editor);
    break;
  case 5:
    uc_editor_move_level (editor, cell.level, a % size.levels);
    break;
  case 6:
    uc_editor_resize (editor, (UcSize){ 1 + a % 3, 1 + b % 5, 1 + a % 37 },
                      (UcAnchor){ a % 3, b % 3, (a + b) % 3 }, b % 2);
    break;
  case 7:
    uc_editor_flip_dungeon (editor, a % 3);
    break;
  case 8:
    uc_editor_rotate_dungeon (editor, a % 2);
    break;
  case 9:
    uc_editor_nudge (editor, a % UC_N_DIRECTIONS);
    break;
  case 10:
    uc_editor_flip_selection (editor, a % 2);
    break;
  case 11:
    uc_editor_rotate_selection (editor, a % 2);
    break;
  case 12:
    uc_editor_invert_selection (editor);
    break;
  case 13:
    uc_editor_clear (editor);
    break;
  case 14:
    copied = uc_editor_copy (editor);
    uc_editor_move_cursor (editor, cell, FALSE);
    uc_editor_paste (editor, copied);
    break;
  case 15:
  case 16:
    uc_editor_move_cursor (editor, cell, TRUE);
    break;
  default:
    g_object_set (editor, "paint", a % 4, "tool", b % (UC_TOOL_SELECT + 1), NULL);
    drag (editor, cell, (UcCell){ cell.level, a % 9 - 2, b - 9 }, g_rand_int_range (random, 0, 4));
  }
}

static void
test_any_edits_undo_exactly (UcEditor *editor)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (states, uc_dungeon_to_text (uc_editor_get_dungeon (editor)));
  for (int i = 0; i < 6000; i++) {
    g_autofree char *text = NULL;
    g_autoptr (UcDungeon) reread = NULL;

    act_at_random (editor, random);
    /* The reader takes only one S and one E, and equality shows that both are on floor. */
    text = uc_dungeon_to_text (uc_editor_get_dungeon (editor));
    reread = parse_dungeon (text);
    g_assert_true (uc_dungeon_equal (reread, uc_editor_get_dungeon (editor)));
    g_assert_true (uc_size_contains (uc_dungeon_get_size (reread), uc_editor_get_cursor (editor)));
    if (!g_str_equal (text, states->pdata[states->len - 1]))
      g_ptr_array_add (states, g_steal_pointer (&text));
  }

  g_assert_cmpuint (states->len, >, 2000);
  for (guint i = states->len - 1; i-- > 0;) {
    uc_editor_undo (editor);
    assert_shows (editor, states->pdata[i]);
  }
  g_assert_false (uc_document_can_undo (uc_editor_get_document (editor)));
  for (guint i = 1; i < states->len; i++) {
    uc_editor_redo (editor);
    assert_shows (editor, states->pdata[i]);
  }
}

static void
run_editor_test (gconstpointer data)
{
  const EditorTest *test = data;
  g_autofree char *path = scratch_path ("test.undercroft");
  g_autoptr (UcArchive) archive = open_archive (path, UC_OPEN_OR_CREATE, NULL);
  UcWorkspace *workspace = open_workspace (path);
  UcEditor *editor = uc_editor_new ();

  uc_editor_set_document (
    editor,
    open_document (workspace, add_dungeon (&(Fixture){ path, archive }, test->dungeon, "edited")));
  test->run (editor);
  g_assert_finalize_object (editor);
  close_workspace (workspace);
}

static int
count_steps (UcUndoStack *history, const UcContent *current)
{
  g_autoptr (UcContent) content = uc_content_ref (current);
  int n_steps = 0;
  UcStepScope scope;

  for (; uc_undo_stack_can_undo (history); n_steps++) {
    g_autoptr (UcContent) earlier = uc_undo_stack_undo (history, content, &scope);

    uc_content_assign (&content, earlier);
  }
  return n_steps;
}

/* A step costs one level of 8 KB, so ten fit, whichever history they are in. */
static void
test_history_budget (void)
{
  g_autoptr (UcBudget) budget = uc_budget_new (88000);
  g_autoptr (UcUndoStack) older = uc_undo_stack_new (budget);
  g_autoptr (UcUndoStack) newer = uc_undo_stack_new (budget);
  g_autoptr (UcDungeon) dungeon = uc_dungeon_new ((UcSize){ 1, 256, 256 }, UC_FLOOR);
  g_autoptr (UcContent) content = uc_content_new (dungeon, "", "", "");

  for (int i = 0; i < 14; i++) {
    g_autoptr (UcDungeon) painted =
      uc_paint_area (content->dungeon, (UcArea){ { 0, 1, i }, 1, 1 }, UC_ROCK);
    g_autoptr (UcContent) edited = uc_content_with_dungeon (content, painted);

    uc_undo_stack_record (i < 7 ? older : newer, content, edited, (UcFocus){ 0 });
    uc_content_assign (&content, edited);
  }
  g_assert_cmpint (count_steps (newer, content), ==, 7);
  g_assert_cmpint (count_steps (older, content), ==, 3);
}

int
main (int argc, char **argv)
{
  static const EditorTest tests[] = {
    { "/editor/gestures", "1 3 4\nS...\n....\n...E", test_gestures },
    { "/editor/selection", "1 3 4\nS#..\n.#..\n...E", test_selection },
    { "/editor/thin-walls", "1 7 7\n#######\n#S....#\n#.#.#.#\n#.....#\n#.#.#.#\n#....E#\n#######",
      test_thin_walls },
    { "/editor/any-edits-of-a-maze", TWO_FLOORS, test_any_edits_undo_exactly },
    { "/editor/levels", "2 1 3\nS##\n##E", test_levels },
    { "/editor/undo-shows-its-level", TWO_LEVELS, test_undo_shows_its_level },
    { "/editor/any-edits-undo-exactly", TWO_LEVELS, test_any_edits_undo_exactly },
  };

  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add_data_func (tests[i].name, &tests[i], run_editor_test);
  g_test_add_func ("/editor/history-budget", test_history_budget);
  return g_test_run ();
}
