#include "uc-undo-stack.h"

typedef enum {
  UNDO,
  REDO,
} Direction;

typedef struct {
  UcDungeon *dungeon; /* NULL, like a text, if the step does not change it. */
  char *texts[UC_N_FIELDS];
  UcFocus focus;
  gsize cost;
  guint64 serial;
} Step;

struct UcBudget {
  gsize limit;
  gsize spent;
  guint64 n_steps_made;
  GList *stacks;
};

struct UcUndoStack {
  UcBudget *budget;
  GQueue stacks[REDO + 1]; /* Step, with the nearest at the tail. */
  gboolean is_typing;      /* The nearest undo step is the last thing that happened. */
};

UcBudget *
uc_budget_new (gsize n_bytes)
{
  UcBudget *self = g_rc_box_new0 (UcBudget);

  self->limit = n_bytes;
  return self;
}

void
uc_budget_unref (UcBudget *self)
{
  g_rc_box_release (self);
}

static void
drop_step (UcBudget *budget, Step *step)
{
  budget->spent -= step->cost;
  g_clear_pointer (&step->dungeon, uc_dungeon_unref);
  for (UcField field = UC_FIELD_NAME; field <= UC_FIELD_NOTES; field++)
    g_free (step->texts[field]);
  g_free (step);
}

static void
drop_all (UcBudget *budget, GQueue *stack)
{
  while (!g_queue_is_empty (stack))
    drop_step (budget, g_queue_pop_head (stack));
}

static void
drop_oldest (UcBudget *budget)
{
  guint64 least = G_MAXUINT64;
  GQueue *oldest = NULL;

  for (const GList *link = budget->stacks; link != NULL; link = link->next) {
    const Step *step = g_queue_peek_head (link->data);

    if (step != NULL && step->serial < least) {
      least = step->serial;
      oldest = link->data;
    }
  }
  drop_step (budget, g_queue_pop_head (oldest));
}

/* Keeps the parts of @content that are in @scope, as the state next to @current. */
static void
push_step (UcUndoStack *self, Direction direction, const UcContent *content,
           const UcContent *current, const UcStepScope *scope, UcFocus focus)
{
  UcBudget *budget = self->budget;
  Step *step = g_new (Step, 1);

  *step = (Step){ .focus = focus, .cost = sizeof (Step), .serial = budget->n_steps_made++ };
  if (scope->dungeon) {
    step->dungeon = uc_dungeon_ref (content->dungeon);
    step->cost += uc_dungeon_measure_beside (content->dungeon, current->dungeon);
  }
  for (UcField field = UC_FIELD_NAME; field <= UC_FIELD_NOTES; field++) {
    if (scope->texts[field]) {
      step->texts[field] = g_strdup (uc_content_get_text (content, field));
      step->cost += strlen (step->texts[field]);
    }
  }

  g_queue_push_tail (&self->stacks[direction], step);
  budget->spent += step->cost;
  while (budget->spent > budget->limit)
    drop_oldest (budget);
}

UcUndoStack *
uc_undo_stack_new (UcBudget *budget)
{
  UcUndoStack *self = g_new0 (UcUndoStack, 1);

  self->budget = g_rc_box_acquire (budget);
  for (Direction direction = UNDO; direction <= REDO; direction++)
    budget->stacks = g_list_prepend (budget->stacks, &self->stacks[direction]);
  return self;
}

void
uc_undo_stack_free (UcUndoStack *self)
{
  for (Direction direction = UNDO; direction <= REDO; direction++) {
    drop_all (self->budget, &self->stacks[direction]);
    self->budget->stacks = g_list_remove (self->budget->stacks, &self->stacks[direction]);
  }
  uc_budget_unref (self->budget);
  g_free (self);
}

/* Whether the nearest undo step and @scope both change one text alone, and the same one. */
static gboolean
continues_typing (UcUndoStack *self, const UcStepScope *scope, UcField *typed)
{
  const Step *last = g_queue_peek_tail (&self->stacks[UNDO]);
  int n_texts = 0;

  if (!self->is_typing || last == NULL || last->dungeon != NULL || scope->dungeon)
    return FALSE;
  for (UcField field = UC_FIELD_NAME; field <= UC_FIELD_NOTES; field++) {
    if (scope->texts[field] != (last->texts[field] != NULL))
      return FALSE;
    n_texts += scope->texts[field];
    *typed = scope->texts[field] ? field : *typed;
  }
  return n_texts == 1;
}

void
uc_undo_stack_record (UcUndoStack *self, const UcContent *before, const UcContent *after,
                      UcFocus focus)
{
  GQueue *undos = &self->stacks[UNDO];
  UcStepScope scope = { !uc_dungeon_equal (before->dungeon, after->dungeon) };
  gboolean changes = scope.dungeon;
  UcField typed = UC_FIELD_NAME;

  for (UcField field = UC_FIELD_NAME; field <= UC_FIELD_NOTES; field++)
    changes |= scope.texts[field] = !uc_content_text_equal (before, after, field);
  if (!changes)
    return;

  drop_all (self->budget, &self->stacks[REDO]);
  if (!continues_typing (self, &scope, &typed)) {
    push_step (self, UNDO, before, after, &scope, focus);
    self->is_typing = TRUE;
  } else if (g_str_equal (((const Step *) g_queue_peek_tail (undos))->texts[typed],
                          uc_content_get_text (after, typed))) {
    /* The typing was taken back in the field itself. */
    drop_step (self->budget, g_queue_pop_tail (undos));
    self->is_typing = FALSE;
  }
}

gboolean
uc_undo_stack_can_undo (const UcUndoStack *self)
{
  return self->stacks[UNDO].length > 0;
}

gboolean
uc_undo_stack_can_redo (const UcUndoStack *self)
{
  return self->stacks[REDO].length > 0;
}

static UcContent *
take_step (UcUndoStack *self, Direction direction, const UcContent *current, UcStepScope *scope)
{
  Step *step = g_queue_pop_tail (&self->stacks[direction]);
  const UcFocus focus = step->focus;
  UcContent *content =
    uc_content_with_dungeon (current, step->dungeon != NULL ? step->dungeon : current->dungeon);

  *scope =
    (UcStepScope){ step->dungeon != NULL, .focus = direction == UNDO ? focus.before : focus.after };
  for (UcField field = UC_FIELD_NAME; field <= UC_FIELD_NOTES; field++) {
    if (step->texts[field] != NULL) {
      g_autoptr (UcContent) previous = content;

      content = uc_content_with_text (previous, field, step->texts[field]);
      scope->texts[field] = TRUE;
    }
  }

  self->is_typing = FALSE;
  drop_step (self->budget, step);
  push_step (self, direction == UNDO ? REDO : UNDO, current, content, scope, focus);
  return content;
}

UcContent *
uc_undo_stack_undo (UcUndoStack *self, const UcContent *current, UcStepScope *scope)
{
  g_return_val_if_fail (uc_undo_stack_can_undo (self), NULL);

  return take_step (self, UNDO, current, scope);
}

UcContent *
uc_undo_stack_redo (UcUndoStack *self, const UcContent *current, UcStepScope *scope)
{
  g_return_val_if_fail (uc_undo_stack_can_redo (self), NULL);

  return take_step (self, REDO, current, scope);
}
