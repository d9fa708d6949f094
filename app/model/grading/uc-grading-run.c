#include "uc-grading-run.h"

#include "uc-grader.h"

typedef struct {
  GCancellable *cancellable;
  UcGradeState state;
} Entry;

struct UcGradingRun {
  UcGrader *grader;
  GAsyncQueue *grades;
  GHashTable *entries; /* The Entry of each program on its way. */
};

static void
entry_free (gpointer data)
{
  g_autofree Entry *entry = data;

  g_cancellable_cancel (entry->cancellable);
  g_object_unref (entry->cancellable);
}

UcGradingRun *
uc_grading_run_new (const UcAssignment *assignment, UcIsolation isolation)
{
  UcGradingRun *self = g_new (UcGradingRun, 1);
  UcRules rules = *assignment->rules;

  rules.isolation = isolation;
  *self = (UcGradingRun){
    uc_grader_new (assignment->tests, &rules, (UcGraderPlan){ UC_GRADE_CHECKING, TRUE }),
    g_async_queue_new_full ((GDestroyNotify) uc_grade_unref),
    g_hash_table_new_full (NULL, NULL, (GDestroyNotify) uc_program_unref, entry_free),
  };
  return self;
}

static gpointer
wait_and_free (gpointer data)
{
  g_autofree UcGradingRun *self = data;

  uc_grader_free (self->grader);
  g_async_queue_unref (self->grades);
  return NULL;
}

void
uc_grading_run_free (UcGradingRun *self)
{
  g_hash_table_unref (self->entries);
  g_thread_unref (g_thread_new ("grader", wait_and_free, self));
}

static void
on_graded (UcGrade *grade, gpointer grades)
{
  g_async_queue_push (grades, grade);
}

void
uc_grading_run_add (UcGradingRun *self, const UcProgram *program)
{
  Entry *entry;

  if (g_hash_table_contains (self->entries, program))
    return;
  entry = g_memdup2 (&(Entry){ g_cancellable_new (), UC_GRADE_WAITING }, sizeof *entry);
  g_hash_table_insert (self->entries, uc_program_ref (program), entry);
  uc_grader_add (self->grader, program, entry->cancellable, on_graded, self->grades);
}

static gboolean
is_over (gpointer program, gpointer entry, gpointer assignment)
{
  return ((const Entry *) entry)->state == UC_GRADE_DONE ||
         uc_assignment_find_grade (assignment, program) == NULL;
}

gboolean
uc_grading_run_deliver (UcGradingRun *self, UcAssignment *assignment)
{
  for (UcGrade *grade; (grade = g_async_queue_try_pop (self->grades)) != NULL;
       uc_grade_unref (grade)) {
    Entry *entry = g_hash_table_lookup (self->entries, grade->program);

    if (entry != NULL) {
      entry->state = grade->state;
      uc_assignment_offer_grade (assignment, grade);
    }
  }
  g_hash_table_foreach_remove (self->entries, is_over, assignment);
  return g_hash_table_size (self->entries) > 0;
}

UcGradeState
uc_grading_run_get_state (const UcGradingRun *self, const UcProgram *program)
{
  const Entry *entry = g_hash_table_lookup (self->entries, program);

  return entry != NULL ? entry->state : UC_GRADE_DONE;
}
