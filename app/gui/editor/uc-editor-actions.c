#include "uc-editor-actions.h"

#include "uc-action-table.h"
#include "uc-editor.h"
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

static UcCell
step (const UcEditorContext *context, UcDirection direction, int distance)
{
  const int stride = uc_direction_is_vertical (direction)
                       ? uc_lattice_get_stride (uc_editor_get_lattice (context->editor), direction)
                       : 1;

  return uc_cell_move (uc_editor_get_cursor (context->editor), direction, stride * distance);
}

static void
move (const UcEditorContext *context, UcDirection direction)
{
  uc_editor_move_cursor (context->editor, step (context, direction, 1), FALSE);
}

static void
extend (const UcEditorContext *context, UcDirection direction)
{
  uc_editor_move_cursor (context->editor, step (context, direction, 1), TRUE);
}

static void
leap (const UcEditorContext *context, UcDirection direction)
{
  uc_editor_move_cursor (context->editor, step (context, direction, LEAP_CELLS), FALSE);
}

static void
go_to_marker (const UcEditorContext *context, UcMarker marker)
{
  uc_editor_move_cursor (context->editor,
                         uc_dungeon_get_marker (uc_editor_get_dungeon (context->editor), marker),
                         FALSE);
}

/* The keyboard's press and release. A fill has nowhere to go, so it ends at once. */
static void
use_tool (const UcEditorContext *context)
{
  const gboolean begins = !uc_editor_is_gesturing (context->editor);
  const UcCell cursor = uc_editor_get_cursor (context->editor);
  UcTool tool;

  g_object_get (context->editor, "tool", &tool, NULL);
  uc_editor_reveal_cursor (context->editor);
  if (begins)
    uc_editor_begin (context->editor, cursor, UC_PRESS_PLAIN);
  if (!begins || (tool == UC_TOOL_FILL &&
                  !uc_dungeon_find_marker (uc_editor_get_dungeon (context->editor), cursor, NULL)))
    uc_editor_end (context->editor);
}

static void
activate (const UcEditorContext *context)
{
  if (uc_editor_is_gesturing (context->editor) ||
      !uc_view_state_shows_route (context->view_state) ||
      !uc_editor_follow_route (context->editor, uc_editor_get_cursor (context->editor)))
    use_tool (context);
}

static void
cancel (const UcEditorContext *context)
{
  if (!uc_editor_cancel (context->editor))
    g_object_set (uc_view_state_get_replay_controller (context->view_state), "open", FALSE, NULL);
}

static void
copy (const UcEditorContext *context)
{
  g_autofree char *text = uc_editor_copy (context->editor);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (context->canvas)), text);
}

static void
cut (const UcEditorContext *context)
{
  copy (context);
  uc_editor_clear (context->editor);
}

static void
add_level (const UcEditorContext *context)
{
  uc_editor_insert_level (context->editor,
                          uc_dungeon_get_size (uc_editor_get_dungeon (context->editor)).levels);
}

static void
insert_level (const UcEditorContext *context, UcDirection direction)
{
  uc_editor_insert_level (context->editor, step (context, UC_UP, direction == UC_UP ? 1 : 0).level);
}

static void
move_level (const UcEditorContext *context, UcDirection direction)
{
  uc_editor_move_level (context->editor, uc_editor_get_cursor (context->editor).level,
                        step (context, direction, 1).level);
}

static void
on_resize_accepted (UcEditor *editor, const char *response, UcSizeDialog *dialog)
{
  const UcSize size = uc_size_dialog_get_size (dialog);
  const gboolean is_maze = uc_size_dialog_is_for_maze (dialog);

  if (uc_editor_get_document (editor) != g_object_get_data (G_OBJECT (dialog), DOCUMENT_KEY) ||
      (is_maze && !uc_editor_get_fitting_lattice (editor).has_floors))
    uc_editor_notify (editor, _ ("Not resized: that dungeon is no longer open"));
  else if (is_maze)
    uc_editor_resize_maze (editor, uc_lattice_count_squares (UC_LATTICE_OF_FLOORS, size),
                           uc_size_dialog_get_anchor (dialog), uc_size_dialog_get_terrain (dialog));
  else
    uc_editor_resize (editor, size, uc_size_dialog_get_anchor (dialog),
                      uc_size_dialog_get_terrain (dialog));
}

static void
resize (const UcEditorContext *context)
{
  UcSizeDialog *dialog = uc_size_dialog_show_resize (
    GTK_WIDGET (context->canvas), uc_dungeon_get_size (uc_editor_get_dungeon (context->editor)),
    uc_editor_get_fitting_lattice (context->editor));

  g_object_set_data_full (G_OBJECT (dialog), DOCUMENT_KEY,
                          g_object_ref (uc_editor_get_document (context->editor)), g_object_unref);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (on_resize_accepted),
                           context->editor, G_CONNECT_SWAPPED);
}

static const UcAction editor_actions[] = {
  { "undo", G_CALLBACK (uc_editor_undo), NEEDS_UNDO },
  { "redo", G_CALLBACK (uc_editor_redo), NEEDS_REDO },
  { "put", G_CALLBACK (uc_editor_put), NEEDS_DOCUMENT, .choices = uc_paint_get_type },
  { "toggle", G_CALLBACK (uc_editor_toggle), NEEDS_DOCUMENT },
  { "dig", G_CALLBACK (uc_editor_dig), NEEDS_DOCUMENT, .choices = uc_direction_get_type },
  { "select-all", G_CALLBACK (uc_editor_select_all), NEEDS_DOCUMENT },
  { "clear", G_CALLBACK (uc_editor_clear), NEEDS_SELECTION },
  { "nudge", G_CALLBACK (uc_editor_nudge), NEEDS_SELECTION, .choices = uc_direction_get_type },
  { "flip-selection", G_CALLBACK (uc_editor_flip_selection), NEEDS_SELECTION,
    .choices = uc_flip_get_type },
  { "rotate-selection", G_CALLBACK (uc_editor_rotate_selection), NEEDS_SELECTION,
    .choices = uc_turn_get_type },
  { "invert-selection", G_CALLBACK (uc_editor_invert_selection), NEEDS_SELECTION },
  { "duplicate-level", G_CALLBACK (uc_editor_duplicate_level), NEEDS_DOCUMENT },
  { "delete-level", G_CALLBACK (uc_editor_delete_level), NEEDS_LEVELS },
  { "flip-dungeon", G_CALLBACK (uc_editor_flip_dungeon), NEEDS_DOCUMENT,
    .choices = uc_flip_get_type },
  { "rotate-dungeon", G_CALLBACK (uc_editor_rotate_dungeon), NEEDS_DOCUMENT,
    .choices = uc_turn_get_type },
  { NULL },
};

static const UcAction actions[] = {
  { "move", G_CALLBACK (move), NEEDS_DOCUMENT, .choices = uc_direction_get_type },
  { "extend", G_CALLBACK (extend), NEEDS_DOCUMENT, .choices = uc_direction_get_type },
  { "leap", G_CALLBACK (leap), NEEDS_DOCUMENT, .choices = uc_direction_get_type },
  { "go-to-marker", G_CALLBACK (go_to_marker), NEEDS_DOCUMENT, .choices = uc_marker_get_type },
  { "use-tool", G_CALLBACK (use_tool), NEEDS_DOCUMENT },
  { "activate", G_CALLBACK (activate), NEEDS_DOCUMENT },
  { "cancel", G_CALLBACK (cancel), NEEDS_DOCUMENT },
  { "copy", G_CALLBACK (copy), NEEDS_DOCUMENT },
  { "cut", G_CALLBACK (cut), NEEDS_SELECTION },
  { "add-level", G_CALLBACK (add_level), NEEDS_DOCUMENT },
  { "insert-level", G_CALLBACK (insert_level), NEEDS_DOCUMENT, .choices = uc_direction_get_type },
  { "move-level", G_CALLBACK (move_level), NEEDS_LEVELS, .choices = uc_direction_get_type },
  { "resize", G_CALLBACK (resize), NEEDS_DOCUMENT },
  { NULL },
};

static void
update_enabled (GActionMap *map, UcViewState *view_state)
{
  UcEditor *editor = uc_view_state_get_editor (view_state);
  UcDocument *document = uc_editor_get_document (editor);
  gboolean met[N_NEEDS] = { FALSE };

  if (document != NULL) {
    met[NEEDS_DOCUMENT] = TRUE;
    met[NEEDS_SELECTION] = uc_editor_get_selection (editor).rows > 0;
    met[NEEDS_UNDO] = uc_document_can_undo (document);
    met[NEEDS_REDO] = uc_document_can_redo (document);
    met[NEEDS_LEVELS] = uc_dungeon_get_size (uc_editor_get_dungeon (editor)).levels > 1;
  }
  uc_actions_update (actions, map, met);
  uc_actions_update (editor_actions, map, met);
}

void
uc_editor_actions_add (GActionMap *map, UcEditorContext *context)
{
  uc_actions_add (actions, map, context);
  uc_actions_add (editor_actions, map, context->editor);
  uc_actions_add_property (map, "tool", context->editor, "tool");
  uc_actions_add_property (map, "paint", context->editor, "paint");
  uc_actions_add_property (map, "thin-walls", context->editor, "thin-walls");
  g_signal_connect_object (context->view_state, "scene-changed", G_CALLBACK (update_enabled), map,
                           G_CONNECT_SWAPPED);
  update_enabled (map, context->view_state);
}
