/* A program that has been read and compiled, ready to be run on tests. */

#pragma once

#include "uc-program.h"
#include "uc-verdict.h"

typedef struct {
  double seconds;
  int megabytes;
  /* The input is also in NAME.in, and NAME.out takes the place of stdout if the program writes it.
   * NULL for no such files. */
  const char *files;
  UcIsolation isolation;
} UcGradingSettings;

#define UC_GRADING_SETTINGS_DEFAULT ((UcGradingSettings){ 1, 64 })

enum { UC_MAX_JUDGE_SECONDS = 60, UC_MAX_JUDGE_MEGABYTES = 4096 };

/* Before a language's allowance. */
UcLimits uc_grading_settings_get_limits (const UcGradingSettings *settings);

/* Whether @files makes plain file names. */
gboolean uc_grading_check_files (const char *files, GError **error);

typedef struct UcSubmission UcSubmission;

/* A source that does not compile gives NULL and @messages, to be freed. Any other failure is not
 * the author's fault, and sets @error. @settings must outlive the result. */
UcSubmission *uc_submission_new (const UcProgram *program, const UcGradingSettings *settings,
                                 char **messages, GCancellable *cancellable, GError **error);
void uc_submission_free (UcSubmission *self);

UcAttempt *uc_submission_attempt (const UcSubmission *self, const UcTestFile *test,
                                  GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcSubmission, uc_submission_free)
