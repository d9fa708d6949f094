/* How programs are judged. */

#pragma once

#include "uc-problem.h"
#include "uc-sandbox.h"

/* Each string may be NULL. */
typedef struct {
  const UcProblem *problem;
  double seconds;
  int megabytes;
  char *files;    /* A program may use NAME.in and NAME.out. NULL for the problem's own. */
  char *flags;    /* Shell words for the C and C++ compilers. */
  char *encoding; /* Of sources and their output. */
  /* As at an olympiad: only files, only C++14, and static arrays count even if untouched. */
  gboolean is_contest;
  gboolean has_standard_set; /* Then a failure on the small dungeons is a verdict. */
  UcIsolation isolation;
} UcRules;

/* With its own limits. */
static inline UcRules
uc_rules_for_problem (const UcProblem *problem)
{
  return (UcRules){ problem, problem->seconds, problem->megabytes };
}

UcRules *uc_rules_copy (const UcRules *self);
void uc_rules_free (UcRules *self);

/* Whether they give the same verdicts, which the sandbox makes no difference to. */
gboolean uc_rules_equal (const UcRules *a, const UcRules *b);

/* Before a language's allowance. */
UcLimits uc_rules_get_limits (const UcRules *self);

/* The name of the problem's files, without an ending. */
static inline const char *
uc_rules_get_files (const UcRules *self)
{
  return self->files != NULL ? self->files : uc_problem_get_files (self->problem);
}

/* What students' editors use besides UTF-8 where the user's language is spoken, or NULL. */
const char *uc_rules_get_usual_encoding (void);

/* The problem's file with @ending, such as dungeon.in. Free it. */
char *uc_rules_name_file (const UcRules *self, const char *ending);

/* Whether each is fit for its member. NULL is. */
gboolean uc_rules_check_files (const char *files, GError **error);
gboolean uc_rules_check_flags (const char *flags, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcRules, uc_rules_free)
