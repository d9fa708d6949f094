/* What one run of a program on one test came to. */

#pragma once

#include "uc-sandbox.h"
#include "uc-test-file.h"

typedef enum {
  UC_VERDICT_AC,
  UC_VERDICT_WA,
  UC_VERDICT_TLE,
  UC_VERDICT_MLE,
  UC_VERDICT_RE,
  UC_VERDICT_OLE,
  UC_VERDICT_CE,
} UcVerdict;

/* Immutable and reference-counted. Its text is valid UTF-8, but may hold control characters. */
typedef struct {
  UcVerdict verdict;
  int number;     /* For a wrong answer: that of the first dungeon with one, from 1. Otherwise 0. */
  char *expected; /* Its two lines. Each is NULL where that output has ended. */
  char *got;
  char *cause;    /* For other failures: how the program ended, translated. */
  char *messages; /* For a failure: what it wrote to stderr. NULL if nothing. */
  gint64 cpu_ms;
  gint64 peak_memory;
} UcAttempt;

/* As judges abbreviate it, and in full for people. */
const char *uc_verdict_get_code (UcVerdict verdict);
const char *uc_verdict_get_title (UcVerdict verdict);

/* Compares line by line. White space at the end of a line or of the output does not count. */
UcAttempt *uc_attempt_new (const UcExecutionResult *result, const UcTestFile *test);
UcAttempt *uc_attempt_ref (const UcAttempt *self);
void uc_attempt_unref (UcAttempt *self);

/* What kind of wrong answer it is, as a translated sentence, or NULL if that is not evident. */
const char *uc_attempt_diagnose (const UcAttempt *self);

/* How a run that did not succeed ended. Free it. */
char *uc_describe_end (const UcExecutionResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcAttempt, uc_attempt_unref)
