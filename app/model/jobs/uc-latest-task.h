/* Work for a thread, of which only the latest counts: a new question cancels the last, whose answer
 * is then never delivered. One thread works at a time, however fast the questions come. */

#pragma once

#include <gio/gio.h>

typedef struct {
  /* Runs on the thread. It gives an answer or sets the error. */
  gpointer (*work) (gconstpointer input, GCancellable *cancellable, GError **error);
  /* Runs on the main thread, and takes over whichever of the two is not NULL. */
  void (*deliver) (gpointer owner, gpointer result, GError *error);
  GDestroyNotify free_input;
  GDestroyNotify free_result;
} UcLatestTaskKind;

typedef struct UcLatestTask UcLatestTask;

UcLatestTask *uc_latest_task_new (const UcLatestTaskKind *kind, gpointer owner);

/* Cancels it without waiting for the thread. */
void uc_latest_task_free (UcLatestTask *self);

/* Takes over @input. */
void uc_latest_task_run (UcLatestTask *self, gpointer input);
void uc_latest_task_cancel (UcLatestTask *self);

/* Whether something is still to be delivered. */
gboolean uc_latest_task_is_pending (const UcLatestTask *self);
