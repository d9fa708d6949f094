/* The changes to the archive, such as tagging, that the user has made since the last edit of a
 * dungeon. Undo takes these back first, so that it always undoes the last thing that was done.
 *
 * Signals: "changed". */

#pragma once

#include "uc-offer.h"

#define UC_TYPE_UNDO_STACK (uc_undo_stack_get_type ())
G_DECLARE_FINAL_TYPE (UcUndoStack, uc_undo_stack, UC, UNDO_STACK, GObject)

UcUndoStack *uc_undo_stack_new (void);

void uc_undo_stack_push (UcUndoStack *self, UcOffer *undo);

/* The latest offer that is still available, or NULL. The stack keeps it. */
UcOffer *uc_undo_stack_peek (UcUndoStack *self);

/* Forgets the offers without withdrawing them. */
void uc_undo_stack_clear (UcUndoStack *self);
