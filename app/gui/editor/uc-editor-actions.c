#include "uc-command-table.h"
#include "uc-editor-levels.h"
#include "uc-editor-selection.h"
#include "uc-size-dialog.h"

#include <glib/gi18n.h>

enum { LEAP_CELLS = 10 };

#define DOCUMENT_KEY "uc-document"

typedef enum {
  NEEDS_DOCUMENT,
  NEEDS_SELECTION,
  NEEDS_UNDO,
  NEEDS_REDO,
  NEEDS_LEVELS, /* More than one. */
  N_NEEDS,
} Need;

static const char *const directions[] = { "north", "south", "east", "west", "up", "down", NULL };
static const char *const paints[] = { "rock", "floor", "start", "exit", NULL };
static const char *const markers[] = { "start", "exit", NULL };
static const char *const flips[] = { "columns", "rows", "levels", NULL };
static const char *const turns[] = { "clockwise", "counterclockwise", NULL };

static UcCell
step (const UcEditorContext *context, int direction, int distance)
{
  return uc_cell_move (uc_editor_get_cursor (context->editor), direction, distance);
}

static void
undo (const UcEditorContext *context, int choice)
{
  uc_editor_undo (context->editor);
}

static void
redo (const UcEditorContext *context, int choice)
{
  uc_editor_redo (context->editor);
}

static void
move (const UcEditorContext *context, int direction)
{
  uc_editor_move_cursor (context->editor, step (context, direction, 1), FALSE);
}

static void
extend (const UcEditorContext *context, int direction)
{
  uc_editor_move_cursor (context->editor, step (context, direction, 1), TRUE);
}

static void
leap (const UcEditorContext *context, int direction)
{
  uc_editor_move_cursor (context->editor, step (context, direction, LEAP_CELLS), FALSE);
}

static void
go_to_marker (const UcEditorContext *context, int marker)
{
  uc_editor_move_cursor (context->editor,
                         uc_dungeon_get_marker (uc_editor_get_dungeon (context->editor), marker),
                         FALSE);
}

static void
turn_level (const UcEditorContext *context, int direction)
{
  uc_editor_set_level (context->editor, step (context, direction, 1).level);
}

static void
put (const UcEditorContext *context, int paint)
{
  uc_editor_put (context->editor, paint);
}

static void
toggle (const UcEditorContext *context, int choice)
{
  uc_editor_toggle (context->editor);
}

/* The keyboard's press and release. A fill has nowhere to go, so it ends at once. */
static void
use_tool (const UcEditorContext *context, int choice)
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
activate (const UcEditorContext *context, int choice)
{
  if (uc_editor_is_gesturing (context->editor) ||
      !uc_view_state_shows_route (context->view_state) ||
      !uc_editor_follow_route (context->editor, uc_editor_get_cursor (context->editor)))
    use_tool (context, choice);
}

static void
cancel (const UcEditorContext *context, int choice)
{
  if (!uc_editor_cancel (context->editor))
    g_object_set (uc_view_state_get_replay_controller (context->view_state), "open", FALSE, NULL);
}

static void
dig (const UcEditorContext *context, int direction)
{
  uc_editor_dig (context->editor, direction);
}

static void
select_all (const UcEditorContext *context, int choice)
{
  uc_editor_select_all (context->editor);
}

static void
copy (const UcEditorContext *context, int choice)
{
  g_autofree char *text = uc_editor_copy (context->editor);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (context->canvas)), text);
}

static void
clear (const UcEditorContext *context, int choice)
{
  uc_editor_clear (context->editor);
}

static void
cut (const UcEditorContext *context, int choice)
{
  copy (context, choice);
  clear (context, choice);
}

static void
nudge (const UcEditorContext *context, int direction)
{
  uc_editor_nudge (context->editor, direction);
}

static void
flip_selection (const UcEditorContext *context, int flip)
{
  uc_editor_flip_selection (context->editor, flip);
}

static void
rotate_selection (const UcEditorContext *context, int turn)
{
  uc_editor_rotate_selection (context->editor, turn);
}

static void
invert_selection (const UcEditorContext *context, int choice)
{
  uc_editor_invert_selection (context->editor);
}

static void
add_level (const UcEditorContext *context, int choice)
{
  uc_editor_insert_level (context->editor,
                          uc_dungeon_get_size (uc_editor_get_dungeon (context->editor)).levels);
}

static void
insert_level (const UcEditorContext *context, int direction)
{
  uc_editor_insert_level (context->editor, step (context, UC_UP, direction == UC_UP ? 1 : 0).level);
}

static void
duplicate_level (const UcEditorContext *context, int choice)
{
  uc_editor_duplicate_level (context->editor);
}

static void
delete_level (const UcEditorContext *context, int choice)
{
  uc_editor_delete_level (context->editor);
}

static void
move_level (const UcEditorContext *context, int direction)
{
  uc_editor_move_level (context->editor, uc_editor_get_cursor (context->editor).level,
                        step (context, direction, 1).level);
}

static void
on_resize_accepted (UcEditor *editor, const char *response, UcSizeDialog *dialog)
{
  if (uc_editor_get_document (editor) == g_object_get_data (G_OBJECT (dialog), DOCUMENT_KEY))
    uc_editor_resize (editor, uc_size_dialog_get_size (dialog), uc_size_dialog_get_anchor (dialog),
                      uc_size_dialog_get_terrain (dialog));
  else
    uc_editor_notify (editor, _ ("Not resized: that dungeon is no longer open"));
}

static void
resize (const UcEditorContext *context, int choice)
{
  UcSizeDialog *dialog = uc_size_dialog_show_resize (
    GTK_WIDGET (context->canvas), uc_dungeon_get_size (uc_editor_get_dungeon (context->editor)));

  g_object_set_data_full (G_OBJECT (dialog), DOCUMENT_KEY,
                          g_object_ref (uc_editor_get_document (context->editor)), g_object_unref);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (on_resize_accepted),
                           context->editor, G_CONNECT_SWAPPED);
}

static void
flip_dungeon (const UcEditorContext *context, int flip)
{
  uc_editor_flip_dungeon (context->editor, flip);
}

static void
rotate_dungeon (const UcEditorContext *context, int turn)
{
  uc_editor_rotate_dungeon (context->editor, turn);
}

static const UcEditorCommand commands[] = {
  { "undo", undo, NULL, NEEDS_UNDO },
  { "redo", redo, NULL, NEEDS_REDO },
  { "move", move, directions },
  { "extend", extend, directions },
  { "leap", leap, directions },
  { "go-to-marker", go_to_marker, markers },
  { "turn-level", turn_level, directions },
  { "put", put, paints, .reveals = TRUE },
  { "toggle", toggle, .reveals = TRUE },
  { "use-tool", use_tool, .reveals = TRUE },
  { "activate", activate, .reveals = TRUE },
  { "cancel", cancel },
  { "dig", dig, directions },
  { "select-all", select_all },
  { "copy", copy },
  { "cut", cut, NULL, NEEDS_SELECTION, .reveals = TRUE },
  { "clear", clear, NULL, NEEDS_SELECTION, .reveals = TRUE },
  { "nudge", nudge, directions, NEEDS_SELECTION, .reveals = TRUE },
  { "flip-selection", flip_selection, flips, NEEDS_SELECTION, .reveals = TRUE },
  { "rotate-selection", rotate_selection, turns, NEEDS_SELECTION, .reveals = TRUE },
  { "invert-selection", invert_selection, NULL, NEEDS_SELECTION, .reveals = TRUE },
  { "add-level", add_level },
  { "insert-level", insert_level, directions },
  { "duplicate-level", duplicate_level },
  { "delete-level", delete_level, NULL, NEEDS_LEVELS },
  { "move-level", move_level, directions, NEEDS_LEVELS },
  { "resize", resize },
  { "flip-dungeon", flip_dungeon, flips },
  { "rotate-dungeon", rotate_dungeon, turns },
  { NULL },
};

static void
update_enabled (GActionMap *map, UcEditor *editor)
{
  UcDocument *document = uc_editor_get_document (editor);
  gboolean met[N_NEEDS] = { FALSE };

  if (document != NULL) {
    met[NEEDS_DOCUMENT] = TRUE;
    met[NEEDS_SELECTION] = uc_editor_get_selection (editor).rows > 0;
    met[NEEDS_UNDO] = uc_document_can_undo (document);
    met[NEEDS_REDO] = uc_document_can_redo (document);
    met[NEEDS_LEVELS] = uc_dungeon_get_size (uc_editor_get_dungeon (editor)).levels > 1;
  }
  uc_commands_update (commands, map, met);
}

void
uc_editor_actions_add (GActionMap *map, const UcEditorContext *context)
{
  uc_commands_add (commands, map, context);
  uc_commands_add_property (map, "tool", context->editor, "tool");
  uc_commands_add_property (map, "paint", context->editor, "paint");
  g_signal_connect_object (context->editor, "changed", G_CALLBACK (update_enabled), map,
                           G_CONNECT_SWAPPED);
  update_enabled (map, context->editor);
}
