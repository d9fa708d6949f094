#include "uc-job.h"

#include "uc-error.h"

#include <glib/gi18n-lib.h>

enum { PROGRESS_STEPS = 1000 };

struct _UcJob {
  GObject parent_instance;

  const UcJobKind *kind;
  UcLane lane;
  gpointer request;
  gpointer result;
  UcGeneration generation;
  gboolean holds_ids;
  UcArchiveFile *file; /* The one that it first ran on. */
  GCancellable *cancellable;
  GError *error;
  int progress; /* Atomic. */
};

static guint finished_signal;

G_DEFINE_FINAL_TYPE (UcJob, uc_job, G_TYPE_OBJECT)

static void
on_progress (double fraction, gpointer user_data)
{
  uc_job_set_progress (user_data, fraction);
}

static gpointer
run (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  UcJob *self = data;
  gpointer result;

  if (archive == NULL)
    return self->kind->run (NULL, self->request, cancellable, error);
  if (uc_archive_get_file (archive) != self->file) {
    g_set_error_literal (error, UC_ERROR, UC_ERROR_STALE,
                         _ ("the window has gone on to another archive"));
    return NULL;
  }

  uc_archive_set_progress (archive, on_progress, self);
  uc_archive_expect_generation (archive, self->holds_ids ? self->generation : 0);
  result = self->kind->run (archive, self->request, cancellable, error);
  if (!self->holds_ids)
    self->generation = uc_archive_get_generation (archive);
  uc_archive_expect_generation (archive, 0);
  uc_archive_set_progress (archive, NULL, NULL);
  return result;
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer user_data)
{
  UcJob *self = UC_JOB (source);

  self->result = g_task_propagate_pointer (G_TASK (result), &self->error);
  g_cancellable_reset (self->cancellable);
  uc_job_set_progress (self, 0);
  g_signal_emit (self, finished_signal, 0);
}

void
uc_job_start (UcJob *self, UcArchiveQueue *queue)
{
  g_return_if_fail (UC_IS_JOB (self));

  g_autoptr (GTask) task = g_task_new (self, self->cancellable, on_finished, NULL);

  if (self->file == NULL)
    self->file = uc_archive_file_ref (uc_archive_queue_get_file (queue));

  g_clear_error (&self->error);
  /* Work that was committed before the cancelling came has not failed. */
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, self, NULL);
  uc_archive_queue_run (queue, self->lane, task, run, self->kind->free_result);
}

void
uc_job_cancel (UcJob *self)
{
  g_return_if_fail (UC_IS_JOB (self));

  g_cancellable_cancel (self->cancellable);
}

gboolean
uc_job_uses_archive (UcJob *self)
{
  g_return_val_if_fail (UC_IS_JOB (self), FALSE);

  return self->lane != UC_LANE_FILES;
}

const GError *
uc_job_get_error (UcJob *self)
{
  g_return_val_if_fail (UC_IS_JOB (self), NULL);

  return self->error;
}

UcGeneration
uc_job_get_generation (UcJob *self)
{
  g_return_val_if_fail (UC_IS_JOB (self), 0);

  return self->generation;
}

gpointer
uc_job_get_request (UcJob *self, const UcJobKind *kind)
{
  g_assert (UC_IS_JOB (self) && self->kind == kind);

  return self->request;
}

gpointer
uc_job_get_result (UcJob *self, const UcJobKind *kind)
{
  g_assert (UC_IS_JOB (self) && self->kind == kind);

  return self->result;
}

void
uc_job_set_progress (UcJob *self, double fraction)
{
  g_return_if_fail (UC_IS_JOB (self));

  g_atomic_int_set (&self->progress, (int) (fraction * PROGRESS_STEPS));
}

double
uc_job_get_progress (UcJob *self)
{
  g_return_val_if_fail (UC_IS_JOB (self), 0);

  return (double) g_atomic_int_get (&self->progress) / PROGRESS_STEPS;
}

static void
uc_job_finalize (GObject *object)
{
  UcJob *self = UC_JOB (object);

  if (self->request != NULL)
    self->kind->free_request (self->request);
  if (self->result != NULL)
    self->kind->free_result (self->result);
  g_clear_pointer (&self->file, uc_archive_file_unref);
  g_clear_object (&self->cancellable);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (uc_job_parent_class)->finalize (object);
}

static void
uc_job_class_init (UcJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_job_finalize;

  finished_signal =
    g_signal_new ("finished", UC_TYPE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
uc_job_init (UcJob *self)
{
  self->cancellable = g_cancellable_new ();
}

UcJob *
uc_job_new (const UcJobKind *kind, UcLane lane, UcGeneration generation, gpointer request)
{
  UcJob *self = g_object_new (UC_TYPE_JOB, NULL);

  self->kind = kind;
  self->lane = lane;
  self->generation = generation;
  self->holds_ids = generation != 0;
  self->request = request;
  return self;
}
