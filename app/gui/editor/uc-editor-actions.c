#include "uc-editor-actions.h"

#include "uc-editor-levels.h"
#include "uc-editor-selection.h"
#include "uc-size-dialog.h"

#define ZOOM_STEP 1.4

enum { LEAP_CELLS = 10 };

typedef struct {
  UcCanvas *canvas;
  UcCanvasInput *input;
  UcEditor *editor;
} Context;

typedef enum {
  NEEDS_DOCUMENT,
  NEEDS_SELECTION,
  NEEDS_UNDO,
  NEEDS_REDO,
  NEEDS_LEVELS, /* More than one. */
  N_NEEDS,
} Need;

/* An action with a parameter takes one of some words, and its function gets the word's index. */
typedef struct {
  const char *name;
  void (*run) (const Context *context, int choice);
  const char *const *words;
  Need need;
} Action;

static const char *const directions[] = { "north", "south", "east", "west", "up", "down", NULL };
static const char *const paints[] = { "rock", "floor", "start", "exit", NULL };
static const char *const markers[] = { "start", "exit", NULL };
static const char *const flips[] = { "columns", "rows", "levels", NULL };
static const char *const turns[] = { "clockwise", "counterclockwise", NULL };

static UcCell
step (const Context *context, int direction, int distance)
{
  return uc_cell_move (uc_editor_get_cursor (context->editor), direction, distance);
}

static void
undo (const Context *context, int choice)
{
  uc_editor_travel (context->editor, UC_UNDO);
}

static void
redo (const Context *context, int choice)
{
  uc_editor_travel (context->editor, UC_REDO);
}

static void
move (const Context *context, int direction)
{
  uc_editor_move_cursor (context->editor, step (context, direction, 1), FALSE);
}

static void
extend (const Context *context, int direction)
{
  uc_editor_move_cursor (context->editor, step (context, direction, 1), TRUE);
}

static void
leap (const Context *context, int direction)
{
  uc_editor_move_cursor (context->editor, step (context, direction, LEAP_CELLS), FALSE);
}

static void
go_to_marker (const Context *context, int marker)
{
  uc_editor_move_cursor (context->editor,
                         uc_dungeon_get_marker (uc_editor_get_dungeon (context->editor), marker),
                         FALSE);
}

static void
turn_level (const Context *context, int direction)
{
  uc_editor_set_level (context->editor, step (context, direction, 1).level);
}

static void
put (const Context *context, int paint)
{
  uc_editor_put (context->editor, paint);
}

static void
toggle (const Context *context, int choice)
{
  uc_editor_toggle (context->editor);
}

/* The keyboard's press and release. A fill has nowhere to go, so it ends at once. */
static void
use_tool (const Context *context, int choice)
{
  const gboolean begins = !uc_editor_is_gesturing (context->editor);
  const UcCell cursor = uc_editor_get_cursor (context->editor);
  UcTool tool;

  g_object_get (context->editor, "tool", &tool, NULL);
  if (begins)
    uc_editor_begin (context->editor, cursor, UC_PRESS_PLAIN);
  if (!begins || (tool == UC_TOOL_FILL &&
                  !uc_dungeon_find_marker (uc_editor_get_dungeon (context->editor), cursor, NULL)))
    uc_editor_end (context->editor);
}

static void
activate (const Context *context, int choice)
{
  if (uc_editor_is_gesturing (context->editor) || !uc_canvas_get_show_route (context->canvas) ||
      !uc_editor_follow_route (context->editor, uc_editor_get_cursor (context->editor)))
    use_tool (context, choice);
}

static void
cancel (const Context *context, int choice)
{
  uc_editor_cancel (context->editor);
}

static void
dig (const Context *context, int direction)
{
  uc_editor_dig (context->editor, direction);
}

static void
select_all (const Context *context, int choice)
{
  uc_editor_select_all (context->editor);
}

static void
copy (const Context *context, int choice)
{
  g_autofree char *text = uc_editor_copy (context->editor);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (context->canvas)), text);
}

static void
clear (const Context *context, int choice)
{
  uc_editor_clear (context->editor);
}

static void
cut (const Context *context, int choice)
{
  copy (context, choice);
  clear (context, choice);
}

static void
nudge (const Context *context, int direction)
{
  uc_editor_nudge (context->editor, direction);
}

static void
flip_selection (const Context *context, int flip)
{
  uc_editor_flip_selection (context->editor, flip);
}

static void
rotate_selection (const Context *context, int turn)
{
  uc_editor_rotate_selection (context->editor, turn);
}

static void
invert_selection (const Context *context, int choice)
{
  uc_editor_invert_selection (context->editor);
}

static void
add_level (const Context *context, int choice)
{
  uc_editor_insert_level (context->editor,
                          uc_dungeon_get_size (uc_editor_get_dungeon (context->editor)).levels);
}

static void
insert_level (const Context *context, int direction)
{
  uc_editor_insert_level (context->editor, step (context, UC_UP, direction == UC_UP ? 1 : 0).level);
}

static void
duplicate_level (const Context *context, int choice)
{
  uc_editor_duplicate_level (context->editor);
}

static void
delete_level (const Context *context, int choice)
{
  uc_editor_delete_level (context->editor);
}

static void
move_level (const Context *context, int direction)
{
  uc_editor_move_level (context->editor, uc_editor_get_cursor (context->editor).level,
                        step (context, direction, 1).level);
}

static void
on_resize_accepted (UcEditor *editor, const char *response, UcSizeDialog *dialog)
{
  if (uc_editor_get_document (editor) != NULL)
    uc_editor_resize (editor, uc_size_dialog_get_size (dialog), uc_size_dialog_get_anchor (dialog),
                      uc_size_dialog_get_terrain (dialog));
}

static void
resize (const Context *context, int choice)
{
  UcSizeDialog *dialog = uc_size_dialog_show_resize (
    GTK_WIDGET (context->canvas), uc_dungeon_get_size (uc_editor_get_dungeon (context->editor)));

  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (on_resize_accepted),
                           context->editor, G_CONNECT_SWAPPED);
}

static void
flip_dungeon (const Context *context, int flip)
{
  uc_editor_flip_dungeon (context->editor, flip);
}

static void
rotate_dungeon (const Context *context, int turn)
{
  uc_editor_rotate_dungeon (context->editor, turn);
}

static void
zoom_in (const Context *context, int choice)
{
  uc_canvas_zoom (context->canvas, ZOOM_STEP, uc_canvas_input_get_pointer (context->input));
}

static void
zoom_out (const Context *context, int choice)
{
  uc_canvas_zoom (context->canvas, 1 / ZOOM_STEP, uc_canvas_input_get_pointer (context->input));
}

static void
zoom_to_fit (const Context *context, int choice)
{
  uc_canvas_zoom_to_fit (context->canvas);
}

static const Action actions[] = {
  { "undo", undo, NULL, NEEDS_UNDO },
  { "redo", redo, NULL, NEEDS_REDO },
  { "move", move, directions },
  { "extend", extend, directions },
  { "leap", leap, directions },
  { "go-to-marker", go_to_marker, markers },
  { "turn-level", turn_level, directions },
  { "put", put, paints },
  { "toggle", toggle },
  { "use-tool", use_tool },
  { "activate", activate },
  { "cancel", cancel },
  { "dig", dig, directions },
  { "select-all", select_all },
  { "copy", copy },
  { "cut", cut, NULL, NEEDS_SELECTION },
  { "clear", clear, NULL, NEEDS_SELECTION },
  { "nudge", nudge, directions, NEEDS_SELECTION },
  { "flip-selection", flip_selection, flips, NEEDS_SELECTION },
  { "rotate-selection", rotate_selection, turns, NEEDS_SELECTION },
  { "invert-selection", invert_selection, NULL, NEEDS_SELECTION },
  { "add-level", add_level },
  { "insert-level", insert_level, directions },
  { "duplicate-level", duplicate_level },
  { "delete-level", delete_level, NULL, NEEDS_LEVELS },
  { "move-level", move_level, directions, NEEDS_LEVELS },
  { "resize", resize },
  { "flip-dungeon", flip_dungeon, flips },
  { "rotate-dungeon", rotate_dungeon, turns },
  { "zoom-in", zoom_in },
  { "zoom-out", zoom_out },
  { "zoom-to-fit", zoom_to_fit },
};

static void
on_activate (GSimpleAction *simple, GVariant *parameter, gpointer user_data)
{
  const Action *action = g_object_get_data (G_OBJECT (simple), "uc-action");

  if (action->words == NULL)
    action->run (user_data, 0);
  for (int i = 0; action->words != NULL && action->words[i] != NULL; i++)
    if (g_str_equal (action->words[i], g_variant_get_string (parameter, NULL)))
      action->run (user_data, i);
}

static void
update_enabled (GActionMap *map, UcEditor *editor)
{
  UcDocument *document = uc_editor_get_document (editor);
  gboolean met[N_NEEDS] = { FALSE };

  if (document != NULL) {
    met[NEEDS_DOCUMENT] = TRUE;
    met[NEEDS_SELECTION] = uc_editor_get_selection (editor).rows > 0;
    met[NEEDS_UNDO] = uc_document_can_travel (document, UC_UNDO);
    met[NEEDS_REDO] = uc_document_can_travel (document, UC_REDO);
    met[NEEDS_LEVELS] = uc_dungeon_get_size (uc_editor_get_dungeon (editor)).levels > 1;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (map, actions[i].name)), met[actions[i].need]);
}

static void
add_property (GActionMap *map, gpointer object, const char *name)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, name);

  g_action_map_add_action (map, G_ACTION (action));
}

GSimpleActionGroup *
uc_editor_actions_new (UcCanvas *canvas, UcCanvasInput *input)
{
  GActionMap *map = G_ACTION_MAP (g_simple_action_group_new ());
  Context *context = g_new (Context, 1);

  /* The property actions keep the canvas and the editor alive for as long as the group. */
  *context = (Context){ canvas, input, uc_canvas_get_editor (canvas) };
  g_object_set_data_full (G_OBJECT (map), "uc-context", context, g_free);
  add_property (map, context->editor, "tool");
  add_property (map, context->editor, "paint");
  add_property (map, canvas, "view");
  add_property (map, canvas, "show-route");

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new (
      actions[i].name, actions[i].words != NULL ? G_VARIANT_TYPE_STRING : NULL);

    g_object_set_data (G_OBJECT (action), "uc-action", (gpointer) &actions[i]);
    g_signal_connect (action, "activate", G_CALLBACK (on_activate), context);
    g_action_map_add_action (map, G_ACTION (action));
  }

  g_signal_connect_object (context->editor, "changed", G_CALLBACK (update_enabled), map,
                           G_CONNECT_SWAPPED);
  update_enabled (map, context->editor);
  return G_SIMPLE_ACTION_GROUP (map);
}
