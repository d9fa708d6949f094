#include "uc-grader.h"

/* Confirming the result takes a little more. */
enum { SHRINK_BUDGET = 8 * G_USEC_PER_SEC };

struct UcGrader {
  GPtrArray *tests;
  UcGradingSettings settings;
  gboolean shrinks;
  GThreadPool *pool;
  GMutex mutex;
  GCond idle;
  int n_tasks;
};

typedef struct {
  UcGrade *grade;
  UcSubmission *submission;
  GCancellable *cancellable;
  UcGradeFunc func;
  gpointer user_data;
} Task;

static void
announce (const Task *task, UcGradeState state)
{
  task->grade->state = state;
  task->func (uc_grade_copy (task->grade), task->user_data);
}

static UcAttempt *
attempt (const UcTestFile *test, gpointer data)
{
  const Task *task = data;

  return task->grade->error == NULL
           ? uc_submission_attempt (task->submission, test, task->cancellable, &task->grade->error)
           : NULL;
}

static void
run_tests (const UcGrader *self, Task *task)
{
  UcGrade *grade = task->grade;

  if (g_cancellable_set_error_if_cancelled (task->cancellable, &grade->error))
    return;
  announce (task, UC_GRADE_RUNNING);
  task->submission = uc_submission_new (grade->program, &self->settings, &grade->compiler_messages,
                                        task->cancellable, &grade->error);
  for (guint i = 0; task->submission != NULL && i < self->tests->len; i++) {
    UcAttempt *result = attempt (self->tests->pdata[i], task);

    if (result == NULL)
      return;
    g_ptr_array_add (grade->attempts, result);
    announce (task, UC_GRADE_RUNNING);
  }
}

static void
shrink (Task *task)
{
  const UcGradeSummary summary = uc_grade_summarize (task->grade);
  g_autoptr (UcCounterexample) smallest =
    uc_shrink (summary.failed_test, summary.failure, SHRINK_BUDGET, attempt, task);

  if (task->grade->error == NULL)
    task->grade->smallest = g_steal_pointer (&smallest);
}

static void
end_task (UcGrader *self, Task *task)
{
  announce (task, UC_GRADE_DONE);
  uc_grade_free (task->grade);
  g_clear_pointer (&task->submission, uc_submission_free);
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

  if (task->grade->state == UC_GRADE_SHRINKING) {
    shrink (task);
  } else {
    run_tests (self, task);
    if (self->shrinks && task->grade->error == NULL &&
        uc_grade_summarize (task->grade).failure != NULL) {
      announce (task, UC_GRADE_SHRINKING);
      g_thread_pool_push (self->pool, task, NULL);
      return;
    }
  }
  end_task (self, task);
}

UcGrader *
uc_grader_new (GPtrArray *tests, const UcGradingSettings *settings, gboolean shrinks)
{
  g_return_val_if_fail (tests != NULL && tests->len > 0, NULL);

  UcGrader *self = g_new0 (UcGrader, 1);

  self->tests = g_ptr_array_ref (tests);
  self->settings = *settings;
  self->settings.files = g_strdup (settings->files);
  self->shrinks = shrinks;
  g_mutex_init (&self->mutex);
  g_cond_init (&self->idle);
  self->pool = g_thread_pool_new (work, self, (int) g_get_num_processors (), FALSE, NULL);
  return self;
}

void
uc_grader_free (UcGrader *self)
{
  /* A pool that is being freed takes no more tasks, and ours come back to it for shrinking. */
  g_mutex_lock (&self->mutex);
  while (self->n_tasks > 0)
    g_cond_wait (&self->idle, &self->mutex);
  g_mutex_unlock (&self->mutex);

  g_thread_pool_free (self->pool, FALSE, TRUE);
  g_mutex_clear (&self->mutex);
  g_cond_clear (&self->idle);
  g_ptr_array_unref (self->tests);
  g_free ((char *) self->settings.files);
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
  self->n_tasks++;
  g_thread_pool_push (self->pool, g_memdup2 (&task, sizeof task), NULL);
}
