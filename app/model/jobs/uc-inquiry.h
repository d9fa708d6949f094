/* Work for a thread, of which only the latest counts: a new question cancels the last, whose answer
 * is then never delivered. One thread works at a time, however fast the questions come. */

#pragma once

#include <gio/gio.h>

typedef struct {
  /* Runs on the thread. It gives an answer or sets the error. */
  gpointer (*work) (gconstpointer question, GCancellable *cancellable, GError **error);
  /* Runs on the main thread, and takes over whichever of the two is not NULL. */
  void (*deliver) (gpointer owner, gpointer answer, GError *error);
  GDestroyNotify free_question;
  GDestroyNotify free_answer;
} UcInquiryKind;

typedef struct UcInquiry UcInquiry;

UcInquiry *uc_inquiry_new (const UcInquiryKind *kind, gpointer owner);

/* Cancels it without waiting for the thread. */
void uc_inquiry_free (UcInquiry *self);

/* Takes over @question. */
void uc_inquiry_ask (UcInquiry *self, gpointer question);
void uc_inquiry_cancel (UcInquiry *self);

/* Whether something is still to be delivered. */
gboolean uc_inquiry_is_pending (const UcInquiry *self);
