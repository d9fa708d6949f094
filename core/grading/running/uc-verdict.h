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
  UcTestFile *test;
  UcVerdict verdict;
  UcEnd end;
  int code;       /* The exit status or the signal. */
  int number;     /* For a wrong answer: that of the first dungeon with one, from 1. Otherwise 0. */
  char *expected; /* Its two lines. Each is NULL where that output has ended. */
  char *got;
  char *ending;   /* For other failures: how the program ended, translated. */
  GBytes *output; /* As it was written. */
  char *messages; /* What it wrote to stderr. NULL if nothing. */
  gint64 cpu_ms;
  gint64 peak_memory;
} UcAttempt;

/* As judges abbreviate it, and in full for people. */
const char *uc_verdict_get_code (UcVerdict verdict);
const char *uc_verdict_get_title (UcVerdict verdict);
gboolean uc_verdict_from_code (const char *code, UcVerdict *verdict);

/* Compares line by line. White space at the end of a line or of the output does not count. */
UcAttempt *uc_attempt_new (const UcExecutionResult *result, const UcTestFile *test,
                           const char *encoding);

/* A copy to keep, with just the beginning of a failure's output and messages. */
UcAttempt *uc_attempt_abridge (const UcAttempt *self);
UcAttempt *uc_attempt_ref (const UcAttempt *self);
void uc_attempt_unref (UcAttempt *self);

/* Makes *@slot a reference to @attempt, and drops what it held. */
void uc_attempt_assign (UcAttempt **slot, const UcAttempt *attempt);

/* How a run that did not succeed ended. Free it. */
char *uc_describe_end (const UcExecutionResult *result);

static inline gboolean
uc_attempt_passes (const UcAttempt *self)
{
  return self->verdict == UC_VERDICT_AC;
}

/* Whether it used up its time or memory, as it may do on one run and not on the next. */
static inline gboolean
uc_attempt_is_at_limit (const UcAttempt *self)
{
  return self->verdict == UC_VERDICT_TLE || self->verdict == UC_VERDICT_MLE;
}

static inline gboolean
uc_attempts_fail_alike (const UcAttempt *a, const UcAttempt *b)
{
  return a->verdict == b->verdict || (uc_attempt_is_at_limit (a) && uc_attempt_is_at_limit (b));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcAttempt, uc_attempt_unref)
