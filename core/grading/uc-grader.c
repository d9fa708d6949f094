#include "uc-grader.h"

#include "uc-findings.h"
#include "uc-investigation.h"

struct UcGrader {
  GPtrArray *tests;
  UcRules *rules;
  UcGraderPlan plan;
  GThreadPool *pool;
  GMutex mutex;
  GCond idle;
  int n_tasks;
  int n_added;
};

typedef struct {
  UcGrade *grade;
  UcSubmission *submission;
  UcAttempt *failure; /* The first, unabridged. */
  UcSmallCheck small;
  GCancellable *cancellable;
  UcGradeFunc func;
  gpointer user_data;
  int number;
} Task;

static void
announce (const Task *task, UcGradeState state)
{
  task->grade->state = state;
  task->func (uc_grade_copy (task->grade), task->user_data);
}

static UcExaminer
make_examiner (const Task *task)
{
  return (UcExaminer){ task->submission, task->submission->rules->problem,
                       ((const UcTestFile *) task->grade->tests->pdata[0])->spacing,
                       task->cancellable, &task->grade->error };
}

static gboolean
compile (const UcGrader *self, Task *task)
{
  UcGrade *grade = task->grade;
  UcSubmission *submission = task->submission =
    uc_submission_new (grade->program, self->rules, &grade->error);

  if (submission == NULL)
    return FALSE;
  grade->source =
    submission->sources->text != NULL ? g_ref_string_new (submission->sources->text) : NULL;
  if (uc_submission_compile (submission, task->cancellable, &grade->error)) {
    grade->standard = submission->standard != NULL ? submission->standard->name : NULL;
    grade->needs_standard = uc_submission_needs_standard (submission);
  } else if (submission->messages != NULL) {
    grade->compiler_messages = g_strdup (submission->messages);
    grade->reason = uc_reason_new ();
    uc_explain_compile_error (grade->reason, submission);
  }
  return submission->built != NULL;
}

/* Each step gives the state that follows it. */

static UcGradeState
run_tests (const UcGrader *self, Task *task)
{
  UcGrade *grade = task->grade;

  announce (task, UC_GRADE_RUNNING);
  if (!compile (self, task))
    return UC_GRADE_DONE;
  for (guint i = 0; i < self->tests->len; i++) {
    g_autoptr (UcAttempt) attempt = uc_submission_attempt (
      task->submission, self->tests->pdata[i], UC_AS_JUDGED, task->cancellable, &grade->error);

    if (attempt == NULL)
      return UC_GRADE_DONE;
    if (task->failure == NULL && !uc_attempt_passes (attempt))
      task->failure = uc_attempt_ref (attempt);
    g_ptr_array_add (grade->attempts, uc_attempt_abridge (attempt));
    announce (task, UC_GRADE_RUNNING);
  }
  return task->failure == NULL && grade->counts_small ? UC_GRADE_CHECKING : UC_GRADE_EXPLAINING;
}

static UcGradeState
check_small_dungeons (Task *task)
{
  const UcExaminer examiner = make_examiner (task);

  task->small = uc_check_small_dungeons (&examiner);
  if (task->grade->error != NULL)
    return UC_GRADE_DONE;
  task->grade->n_small = task->small.n_tried;
  task->grade->small_failure =
    task->small.failure != NULL ? uc_attempt_abridge (task->small.failure) : NULL;
  return UC_GRADE_EXPLAINING;
}

static UcGradeState
explain (const UcGrader *self, Task *task)
{
  const UcExaminer examiner = make_examiner (task);
  UcGrade *grade = task->grade;
  g_autoptr (UcReason) reason = NULL;

  if (grade->n_small < 0 && check_small_dungeons (task) == UC_GRADE_DONE)
    return UC_GRADE_DONE;
  announce (task, UC_GRADE_EXPLAINING);
  reason = uc_investigate (&examiner, &(UcEvidence){ grade->attempts, task->failure, task->small,
                                                     self->plan.needs_examples });
  if (grade->error == NULL) {
    grade->reason = g_steal_pointer (&reason);
    grade->lacks_checked_build =
      task->submission->language->checks != NULL && task->submission->checked == NULL;
  }
  return UC_GRADE_DONE;
}

static void
end_task (UcGrader *self, Task *task)
{
  announce (task, UC_GRADE_DONE);
  uc_grade_unref (task->grade);
  g_clear_pointer (&task->submission, uc_submission_free);
  g_clear_pointer (&task->failure, uc_attempt_unref);
  g_clear_pointer (&task->small.failure, uc_attempt_unref);
  g_clear_object (&task->cancellable);
  g_free (task);

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  self->n_tasks--;
  g_cond_signal (&self->idle);
}

static void
work (gpointer data, gpointer user_data)
{
  UcGrader *self = user_data;
  Task *task = data;

  while (!g_cancellable_set_error_if_cancelled (task->cancellable, &task->grade->error)) {
    const UcGradeState state = task->grade->state;
    const UcGradeState next = state == UC_GRADE_WAITING    ? run_tests (self, task)
                              : state == UC_GRADE_CHECKING ? check_small_dungeons (task)
                                                           : explain (self, task);

    if (next == UC_GRADE_DONE)
      break;
    announce (task, next);
    if (next >= self->plan.waits_from) {
      g_thread_pool_push (self->pool, task, NULL);
      return;
    }
  }
  end_task (self, task);
}

static int
compare_tasks (gconstpointer a, gconstpointer b, gpointer unused)
{
  const Task *first = a;
  const Task *second = b;

  return first->grade->state != second->grade->state
           ? (int) first->grade->state - (int) second->grade->state
           : first->number - second->number;
}

UcGrader *
uc_grader_new (GPtrArray *tests, const UcRules *rules, UcGraderPlan plan)
{
  g_return_val_if_fail (tests != NULL && tests->len > 0, NULL);
  g_return_val_if_fail (((const UcTestFile *) tests->pdata[0])->problem == rules->problem, NULL);

  UcGrader *self = g_new0 (UcGrader, 1);

  self->tests = g_ptr_array_ref (tests);
  self->rules = uc_rules_copy (rules);
  self->plan = plan;
  g_mutex_init (&self->mutex);
  g_cond_init (&self->idle);
  self->pool = g_thread_pool_new (work, self, (int) g_get_num_processors (), FALSE, NULL);
  g_thread_pool_set_sort_function (self->pool, compare_tasks, NULL);
  return self;
}

void
uc_grader_free (UcGrader *self)
{
  /* A pool that is being freed takes no more tasks, and ours come back to it for their next step.
   */
  g_mutex_lock (&self->mutex);
  while (self->n_tasks > 0)
    g_cond_wait (&self->idle, &self->mutex);
  g_mutex_unlock (&self->mutex);

  g_thread_pool_free (self->pool, FALSE, TRUE);
  g_mutex_clear (&self->mutex);
  g_cond_clear (&self->idle);
  g_ptr_array_unref (self->tests);
  uc_rules_free (self->rules);
  g_free (self);
}

void
uc_grader_add (UcGrader *self, const UcProgram *program, GCancellable *cancellable,
               UcGradeFunc func, gpointer user_data)
{
  g_return_if_fail (self != NULL && program != NULL);

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  Task task = { uc_grade_new (program, self->tests), .func = func, .user_data = user_data };

  g_set_object (&task.cancellable, cancellable);
  task.grade->counts_small = self->rules->has_standard_set;
  task.number = self->n_added++;
  self->n_tasks++;
  g_thread_pool_push (self->pool, g_memdup2 (&task, sizeof task), NULL);
}
