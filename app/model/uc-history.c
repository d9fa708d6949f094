#include "uc-history.h"

typedef struct {
  UcDungeon *dungeon;
  UcFocus focus;
  gsize cost;
  guint64 serial;
} Step;

struct UcBudget {
  gsize limit;
  gsize spent;
  guint64 n_steps_made;
  GList *stacks; /* Of every history. */
};

struct UcHistory {
  UcBudget *budget;
  GQueue stacks[UC_REDO + 1]; /* Step, with the nearest at the tail. */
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
  uc_dungeon_unref (step->dungeon);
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

/* Keeps @dungeon as the state next to @current. */
static void
push_step (UcHistory *self, UcTravel travel, const UcDungeon *dungeon, const UcDungeon *current,
           UcFocus focus)
{
  UcBudget *budget = self->budget;
  Step *step = g_new (Step, 1);

  *step =
    (Step){ uc_dungeon_ref (dungeon), focus,
            sizeof (Step) + uc_dungeon_measure_beside (dungeon, current), budget->n_steps_made++ };
  g_queue_push_tail (&self->stacks[travel], step);
  budget->spent += step->cost;
  while (budget->spent > budget->limit)
    drop_oldest (budget);
}

UcHistory *
uc_history_new (UcBudget *budget)
{
  UcHistory *self = g_new0 (UcHistory, 1);

  self->budget = g_rc_box_acquire (budget);
  for (UcTravel travel = UC_UNDO; travel <= UC_REDO; travel++)
    budget->stacks = g_list_prepend (budget->stacks, &self->stacks[travel]);
  return self;
}

void
uc_history_free (UcHistory *self)
{
  for (UcTravel travel = UC_UNDO; travel <= UC_REDO; travel++) {
    drop_all (self->budget, &self->stacks[travel]);
    self->budget->stacks = g_list_remove (self->budget->stacks, &self->stacks[travel]);
  }
  uc_budget_unref (self->budget);
  g_free (self);
}

void
uc_history_record (UcHistory *self, const UcDungeon *before, const UcDungeon *after, UcFocus focus)
{
  drop_all (self->budget, &self->stacks[UC_REDO]);
  push_step (self, UC_UNDO, before, after, focus);
}

gboolean
uc_history_can_travel (const UcHistory *self, UcTravel travel)
{
  return self->stacks[travel].length > 0;
}

UcDungeon *
uc_history_travel (UcHistory *self, UcTravel travel, const UcDungeon *current, UcCell *focus)
{
  Step *step = g_queue_pop_tail (&self->stacks[travel]);
  UcDungeon *dungeon = uc_dungeon_ref (step->dungeon);
  const UcFocus both = step->focus;

  drop_step (self->budget, step);
  push_step (self, travel == UC_UNDO ? UC_REDO : UC_UNDO, current, dungeon, both);
  *focus = travel == UC_UNDO ? both.before : both.after;
  return dungeon;
}
