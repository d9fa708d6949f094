/* The undo and redo steps of one dungeon. Stacks share a budget of memory, and when they outgrow
 * it together, the oldest step among them all is dropped. */

#pragma once

#include "uc-content.h"

#define UC_UNDO_BUDGET ((gsize) 256 * 1024 * 1024)

typedef struct UcBudget UcBudget;
typedef struct UcUndoStack UcUndoStack;

/* Where to look after undoing an edit, and after redoing it. */
typedef struct {
  UcCell before;
  UcCell after;
} UcFocus;

/* The parts of the content that a step changes. Undoing or redoing it leaves the other parts
 * alone. */
typedef struct {
  gboolean dungeon;
  gboolean texts[UC_N_FIELDS];
  UcCell focus; /* Where to look, if it changes the dungeon. */
} UcStepScope;

UcBudget *uc_budget_new (gsize n_bytes);
void uc_budget_unref (UcBudget *self);

UcUndoStack *uc_undo_stack_new (UcBudget *budget);
void uc_undo_stack_free (UcUndoStack *self);

/* Records an edit, unless it changes nothing, and forgets what could be redone. Consecutive edits
 * of the same text are one step. */
void uc_undo_stack_record (UcUndoStack *self, const UcContent *before, const UcContent *after,
                           UcFocus focus);

gboolean uc_undo_stack_can_undo (const UcUndoStack *self);
gboolean uc_undo_stack_can_redo (const UcUndoStack *self);

/* Each gives the content one step before or after @current, and sets @scope to what that step
 * changes. There must be such a step. Unref the result. */
UcContent *uc_undo_stack_undo (UcUndoStack *self, const UcContent *current, UcStepScope *scope);
UcContent *uc_undo_stack_redo (UcUndoStack *self, const UcContent *current, UcStepScope *scope);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcBudget, uc_budget_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcUndoStack, uc_undo_stack_free)
