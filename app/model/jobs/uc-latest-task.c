#include "uc-latest-task.h"

struct UcLatestTask {
  const UcLatestTaskKind *kind;
  gpointer owner;
  GCancellable *running; /* Set while the thread works, which holds a reference meanwhile. */
  gpointer input;        /* The question that it works on, */
  gpointer next_input;   /* and the one that is next. */
};

static void start (UcLatestTask *self);

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const UcLatestTask *self = data;
  GError *error = NULL;
  gpointer output = self->kind->work (self->input, cancellable, &error);

  if (output != NULL)
    g_task_return_pointer (task, output, self->kind->free_result);
  else
    g_task_return_error (task, error);
}

static void
on_worked (GObject *source, GAsyncResult *result, gpointer user_data)
{
  UcLatestTask *self = user_data;
  const gboolean is_superseded = g_cancellable_is_cancelled (self->running);

  g_clear_object (&self->running);
  g_clear_pointer (&self->input, self->kind->free_input);
  if (!is_superseded) {
    GError *error = NULL;
    gpointer output = g_task_propagate_pointer (G_TASK (result), &error);

    self->kind->deliver (self->owner, output, error);
  } else if (self->next_input != NULL) {
    start (self);
  }
  g_rc_box_release (self);
}

static void
start (UcLatestTask *self)
{
  g_autoptr (GTask) task = NULL;

  self->input = g_steal_pointer (&self->next_input);
  self->running = g_cancellable_new ();
  task = g_task_new (NULL, self->running, on_worked, g_rc_box_acquire (self));
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, work_in_thread);
}

UcLatestTask *
uc_latest_task_new (const UcLatestTaskKind *kind, gpointer owner)
{
  UcLatestTask *self = g_rc_box_new0 (UcLatestTask);

  self->kind = kind;
  self->owner = owner;
  return self;
}

void
uc_latest_task_free (UcLatestTask *self)
{
  uc_latest_task_cancel (self);
  g_rc_box_release (self);
}

void
uc_latest_task_run (UcLatestTask *self, gpointer input)
{
  uc_latest_task_cancel (self);
  self->next_input = input;
  if (self->running == NULL)
    start (self);
}

void
uc_latest_task_cancel (UcLatestTask *self)
{
  g_cancellable_cancel (self->running);
  g_clear_pointer (&self->next_input, self->kind->free_input);
}

gboolean
uc_latest_task_is_pending (const UcLatestTask *self)
{
  return self->next_input != NULL ||
         (self->running != NULL && !g_cancellable_is_cancelled (self->running));
}
