/* A whole problem as a judge imports it: the statement, the limits, the tests with their scores,
 * and a solution. docs/problems.md says what each package holds. */

#pragma once

#include "uc-sink.h"

typedef enum {
  UC_JUDGE_HYDRO,
  UC_JUDGE_FPS,
  UC_JUDGE_KATTIS,
  UC_JUDGE_LEMON,
} UcJudge;

enum { UC_N_JUDGES = UC_JUDGE_LEMON + 1 };

typedef enum {
  UC_IN_BOTH_TONGUES,
  UC_IN_CHINESE,
  UC_IN_ENGLISH,
} UcTongues;

#define UC_TYPE_JUDGE (uc_judge_get_type ())
GType uc_judge_get_type (void);

#define UC_TYPE_TONGUES (uc_tongues_get_type ())
GType uc_tongues_get_type (void);

typedef struct {
  UcJudge judge;
  UcTongues tongues;
  const char *title; /* NULL or blank for the problem's own. */
  /* Programs use NAME.in and NAME.out. If it is NULL, they do so only under LemonLime, with the
   * problem's own name. */
  const char *files;
} UcPackageOptions;

/* For people, and not translated. */
const char *uc_judge_get_title (UcJudge judge);

/* "xml" for a judge that takes one file, or else "zip". */
const char *uc_judge_get_ending (UcJudge judge);

/* Fails for a name of files that the judge cannot use. */
gboolean uc_package_check_options (const UcPackageOptions *options, GError **error);

/* A sink that takes tests. Where the judge takes several files, they go into a folder unless
 * @target ends in .zip. The same input gives the same bytes. */
UcSink *uc_package_new (const UcProblem *problem, const UcPackageOptions *options, GFile *target,
                        GError **error);

/* The title and the statement as plain text, and the solution. Free them. */
char *uc_package_preview_statement (const UcProblem *problem, const UcPackageOptions *options);
char *uc_package_make_solution (const UcProblem *problem, const UcPackageOptions *options);
