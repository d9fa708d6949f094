/* The editor holds the cursor, the selection and the tool, and turns gestures into edits. It knows
 * no toolkit. uc_editor_get_dungeon() and the functions below it need a document.
 *
 * Properties: "document", "tool", "paint", and "thin-walls", which each document keeps and begins
 * as suits it. Signals: "cursor-changed": the cursor or the selection has moved, a gesture has
 * begun or ended, or the lattice has changed. "reveal": the cursor should be scrolled into view.
 *   "notice" (const char *): something to tell the user. */

#pragma once

#include "uc-document.h"
#include "uc-patch.h"
#include "uc-reshape.h"
#include "uc-stroke.h"

typedef enum {
  UC_PRESS_PLAIN = 0,
  UC_PRESS_OPPOSITE = 1 << 0,  /* Paints the opposite. */
  UC_PRESS_FROM_LAST = 1 << 1, /* Draws a line from the cursor, or selects from it. */
} UcPress;

#define UC_TYPE_EDITOR (uc_editor_get_type ())
G_DECLARE_FINAL_TYPE (UcEditor, uc_editor, UC, EDITOR, GObject)

UcEditor *uc_editor_new (void);

/* Puts the cursor on S. @document may be NULL. */
void uc_editor_set_document (UcEditor *self, UcDocument *document);
UcDocument *uc_editor_get_document (UcEditor *self);

/* Connects @handler, swapped, to @signal of whichever document is being edited, for as long as
 * @object lives.  */
void uc_editor_connect_document (UcEditor *self, const char *signal, GCallback handler,
                                 gpointer object);

const UcDungeon *uc_editor_get_dungeon (UcEditor *self);

/* How the dungeon is shown. The cursor and all commands keep to the levels that this has. */
UcLattice uc_editor_get_lattice (UcEditor *self);

/* The same as the user chose it, which differs while every cell is shown. */
UcLattice uc_editor_get_own_lattice (UcEditor *self);

/* The lattice if the dungeon fits it, and else that of blocks. */
UcLattice uc_editor_get_fitting_lattice (UcEditor *self);

/* Shows blocks and every level, for a view in which each cell counts. It needs no document. */
void uc_editor_show_every_cell (UcEditor *self, gboolean shows);

/* The cursor's level is the one that is shown. */
UcCell uc_editor_get_cursor (UcEditor *self);

/* It has no rows if nothing is selected. */
UcArea uc_editor_get_selection (UcEditor *self);

/* Moves the cursor and reveals it. During a gesture this drags to @cell. Otherwise it extends the
 * selection if @extend is set, and drops the selection if not. */
void uc_editor_move_cursor (UcEditor *self, UcCell cell, gboolean extend);

/* Asks the view to show @notice to the user. It needs no document. */
void uc_editor_notify (UcEditor *self, const char *notice);

/* Asks the view to scroll to the cursor. */
void uc_editor_reveal_cursor (UcEditor *self);

/* Moves the cursor to @level, keeping its row and column and the selected rectangle. */
void uc_editor_set_level (UcEditor *self, int level);

/* To the next level up or down, if there is one. */
void uc_editor_turn_level (UcEditor *self, UcDirection direction);

/* Whether a plain gesture that begins on @cell moves what is there: the selection, or else S or E
 * unless it draws floor. Any other gesture uses the tool. */
gboolean uc_editor_would_move (UcEditor *self, UcCell cell);

/* A gesture is one undo step. Only its first cell must be inside the dungeon. */
void uc_editor_begin (UcEditor *self, UcCell cell, UcPress press);
void uc_editor_drag (UcEditor *self, UcCell cell);
void uc_editor_end (UcEditor *self);
gboolean uc_editor_is_gesturing (UcEditor *self);

/* Takes back the gesture, or else drops the selection. FALSE if there was neither. */
gboolean uc_editor_cancel (UcEditor *self);

/* Sets the cursor's cell; rock and floor fill the selection if there is one. */
void uc_editor_put (UcEditor *self, UcPaint paint);
void uc_editor_toggle (UcEditor *self);

/* Makes @dungeon, which has the same size, one undo step, and shows @cell. */
void uc_editor_replace (UcEditor *self, const UcDungeon *dungeon, UcCell cell);

/* Each shows where its step was made, and does nothing if there is no step. */
void uc_editor_undo (UcEditor *self);
void uc_editor_redo (UcEditor *self);

/* Goes where the route changes level at @cell. FALSE if it does not. */
gboolean uc_editor_follow_route (UcEditor *self, UcCell cell);

/* Commands on levels and on the whole dungeon. Each is one undo step. A refusal, or a marker that
 * had to move, becomes a notice. */

/* Turns the cursor's cell and the one above or below into floor, and moves the cursor there. In a
 * maze of floors that sets a stair. Digging past the first or last level adds one. */
void uc_editor_dig (UcEditor *self, UcDirection direction);

/* A new floor has no walls, unless the paint is floor. */
void uc_editor_insert_level (UcEditor *self, int level);
void uc_editor_duplicate_level (UcEditor *self);
void uc_editor_delete_level (UcEditor *self);

/* Does nothing if @to is not a level. */
void uc_editor_move_level (UcEditor *self, int from, int to);

/* Makes @dungeon, of any size, one undo step. */
void uc_editor_take (UcEditor *self, const UcDungeon *dungeon);

void uc_editor_resize (UcEditor *self, UcSize size, UcAnchor anchor, UcTerrain terrain);

/* For a maze of floors that fits its lattice. */
void uc_editor_resize_maze (UcEditor *self, UcSize squares, UcAnchor anchor, UcTerrain walls);
void uc_editor_flip_dungeon (UcEditor *self, UcFlip flip);
void uc_editor_rotate_dungeon (UcEditor *self, UcTurn turn);

/* Commands on the selection. Each edit is one undo step. Those that need a selection do nothing
 * without one. */

void uc_editor_select_all (UcEditor *self);

/* The selection as plain rows or, with nothing selected, the whole dungeon as judge input. Free
 * it. */
char *uc_editor_copy (UcEditor *self);

/* Fills the selection with rock. */
void uc_editor_clear (UcEditor *self);

/* Lays plain rows of text over the selection, or at the cursor, and selects them. An S or E in the
 * rows moves the dungeon's marker there. If the rows were copied from this dungeon, the markers
 * stay where they are. */
void uc_editor_paste (UcEditor *self, const char *text);

/* Moves the selection by one cell, which may be up or down a level, and leaves rock behind. */
void uc_editor_nudge (UcEditor *self, UcDirection direction);
void uc_editor_flip_selection (UcEditor *self, UcFlip flip);
void uc_editor_rotate_selection (UcEditor *self, UcTurn turn);
void uc_editor_invert_selection (UcEditor *self);
