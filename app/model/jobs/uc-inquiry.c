#include "uc-inquiry.h"

struct UcInquiry {
  const UcInquiryKind *kind;
  gpointer owner;
  GCancellable *running; /* Set while the thread works, which holds a reference meanwhile. */
  gpointer asked;        /* The question that it works on, */
  gpointer waiting;      /* and the one that is next. */
};

static void start (UcInquiry *self);

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const UcInquiry *self = data;
  GError *error = NULL;
  gpointer answer = self->kind->work (self->asked, cancellable, &error);

  if (answer != NULL)
    g_task_return_pointer (task, answer, self->kind->free_answer);
  else
    g_task_return_error (task, error);
}

static void
on_worked (GObject *source, GAsyncResult *result, gpointer user_data)
{
  UcInquiry *self = user_data;
  const gboolean is_superseded = g_cancellable_is_cancelled (self->running);

  g_clear_object (&self->running);
  g_clear_pointer (&self->asked, self->kind->free_question);
  if (!is_superseded) {
    GError *error = NULL;
    gpointer answer = g_task_propagate_pointer (G_TASK (result), &error);

    self->kind->deliver (self->owner, answer, error);
  } else if (self->waiting != NULL) {
    start (self);
  }
  g_rc_box_release (self);
}

static void
start (UcInquiry *self)
{
  g_autoptr (GTask) task = NULL;

  self->asked = g_steal_pointer (&self->waiting);
  self->running = g_cancellable_new ();
  task = g_task_new (NULL, self->running, on_worked, g_rc_box_acquire (self));
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, work_in_thread);
}

UcInquiry *
uc_inquiry_new (const UcInquiryKind *kind, gpointer owner)
{
  UcInquiry *self = g_rc_box_new0 (UcInquiry);

  self->kind = kind;
  self->owner = owner;
  return self;
}

void
uc_inquiry_free (UcInquiry *self)
{
  uc_inquiry_cancel (self);
  g_rc_box_release (self);
}

void
uc_inquiry_ask (UcInquiry *self, gpointer question)
{
  uc_inquiry_cancel (self);
  self->waiting = question;
  if (self->running == NULL)
    start (self);
}

void
uc_inquiry_cancel (UcInquiry *self)
{
  g_cancellable_cancel (self->running);
  g_clear_pointer (&self->waiting, self->kind->free_question);
}

gboolean
uc_inquiry_is_pending (const UcInquiry *self)
{
  return self->waiting != NULL ||
         (self->running != NULL && !g_cancellable_is_cancelled (self->running));
}
