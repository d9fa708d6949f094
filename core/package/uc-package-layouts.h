/* Where each judge wants the parts of a problem. The facts are from the judges' own importers. */

#pragma once

#include "uc-file-tree.h"
#include "uc-statement.h"
#include "uc-test-list.h"

/* Tests that score together. Each is alone unless there are over 100. */
typedef struct {
  int first;
  int end;
  int score;
} UcScoreGroup;

typedef struct {
  const UcProblem *problem;
  const UcTestList *tests;
  const GArray *groups; /* UcScoreGroup. The scores add up to 100. */
  /* These have no control characters. The second is for the English statement alone. */
  const char *title;
  const char *english_title;
  const char *files;                     /* Or NULL. */
  UcStatement *statements[UC_N_TONGUES]; /* NULL for one that is not wanted. */
  const char *solution;
  const char *folder; /* That which Kattis is to have its files in, with a slash. Or "". */
} UcPackageParts;

void uc_lay_out_for_hydro (const UcPackageParts *parts, UcFileTree *tree);
void uc_lay_out_for_kattis (const UcPackageParts *parts, UcFileTree *tree);
void uc_lay_out_for_lemon (const UcPackageParts *parts, UcFileTree *tree);

/* The one file of FPS. */
GBytes *uc_lay_out_as_fps (const UcPackageParts *parts);
