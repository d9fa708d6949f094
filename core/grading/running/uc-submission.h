/* A program that has been read, to be compiled and then run on tests. Each function that takes an
 * error sets it only for what is not the author's fault. */

#pragma once

#include "uc-rules.h"
#include "uc-sources.h"
#include "uc-verdict.h"

/* How compilers and runtimes name a line of the source. Its group is the number. */
#define UC_SOURCE_LINE "(?:\\bmain\\.(?:cpp|c|pas|py)|\\.java)(?::|\\(|\"?, line )(\\d{1,9})"

/* Only to be read. */
typedef struct {
  const UcRules *rules;
  const UcLanguage *language;
  UcLimits limits; /* With the language's allowance. */
  UcSources *sources;
  const UcStandard *standard; /* The one that compiled it, or else got furthest. */
  char *messages;             /* Why it does not compile, from the first error on. Or NULL. */
  int error_line;             /* Of that error in the source, or 0. */
  gboolean is_too_new;        /* It would compile, were it not for the standard of a contest. */
  GBytes *built;
  GBytes *checked; /* NULL unless a checked build has been made. */
} UcSubmission;

/* How one run differs from a judged one. */
typedef struct {
  gint64 cpu_ms;       /* In place of the limit, unless it is 0. */
  gboolean is_checked; /* That build also gets more time and memory. */
  /* Unless these are NULL, the program may use them or stdin and stdout, whatever the rules. */
  const char *input_name;
  const char *output_name;
} UcRunOptions;

/* @rules must outlive the result. */
UcSubmission *uc_submission_new (const UcProgram *program, const UcRules *rules, GError **error);
void uc_submission_free (UcSubmission *self);

/* Tries each standard in turn, and tells whether one compiled it. */
gboolean uc_submission_compile (UcSubmission *self, GCancellable *cancellable, GError **error);

/* Whether it compiled only after the usual standard had failed. */
gboolean uc_submission_needs_standard (const UcSubmission *self);

/* Makes the checked build of a compiled program, and tells whether there is one. */
gboolean uc_submission_compile_checked (UcSubmission *self, GCancellable *cancellable,
                                        GError **error);

UcAttempt *uc_submission_attempt (const UcSubmission *self, const UcTestFile *test,
                                  UcRunOptions options, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcSubmission, uc_submission_free)
