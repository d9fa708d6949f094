/* What compilers, runtimes and checked builds report, put into plain words. */

#pragma once

#include "uc-reason.h"
#include "uc-submission.h"

typedef struct {
  UcCause cause;
  int line; /* 0 if it is unknown. */
  char *sentence;
  gboolean is_often_harmless; /* As reading a neighbour is, before the test that it is inside. */
  gint64 overflow;            /* The size of an array that it has just filled, or else 0. */
} UcFinding;

/* The UcFindings in the @messages of a run, in their order. @messages may be NULL. */
GArray *uc_findings_read (const UcSubmission *submission, const char *messages);

/* Adds its sentence to @reason, and its cause and line where that has none. Gives TRUE. */
gboolean uc_explain_finding (UcReason *reason, const UcFinding *finding);

void uc_explain_compile_error (UcReason *reason, const UcSubmission *submission);
