#pragma once

#include "uc-action-table.h"
#include "uc-grade-view.h"
#include "uc-gradebook.h"
#include "uc-judge-options.h"
#include "uc-judge-window.h"

/* What an action needs in order to be enabled. */
typedef enum {
  JUDGE_NEEDS_NOTHING,
  JUDGE_NEEDS_PROGRAMS,
  JUDGE_NEEDS_WORK,
  JUDGE_NEEDS_GRADE,
  JUDGE_NEEDS_SMALLEST,
  N_JUDGE_NEEDS,
} UcJudgeNeed;

struct _UcJudgeWindow {
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  UcJudgeOptions *options;
  GtkMenuButton *skipped_button;
  GtkLabel *skipped;
  GtkStack *stack;
  AdwStatusPage *sandbox_page;
  AdwBin *heading;
  GtkListBox *rows;
  GtkLabel *limits;
  UcGradeView *grade_view;

  UcJobOverlay *job_overlay; /* Of the window that this one is destroyed with. */
  UcDungeonList *dungeon_list;
  GSimpleActionGroup *actions;
  GListStore *files; /* The files and folders that have been taken. */
  UcJob *job;        /* NULL unless programs are being looked for. */
  UcIsolation isolation;
  gboolean is_outdated; /* The next programs that are found begin a new gradebook. */
  UcGradebook *gradebook;
  int test; /* The chosen test of the selected program, or -1 for its first failure. */
};

/* uc-judge-window.c */
void uc_judge_window_update (UcJudgeWindow *self);
/* Judges the programs in @files, a list of GFile, besides those that it has. */
void uc_judge_window_add (UcJudgeWindow *self, GListModel *files);
void uc_judge_window_restart (UcJudgeWindow *self);
/* That of the selected program, or NULL. */
const UcGrade *uc_judge_window_get_grade (UcJudgeWindow *self);
/* The index of the test that the details tell of, or -1. */
int uc_judge_window_get_test (UcJudgeWindow *self);

/* uc-judge-actions.c */
extern const UcAction uc_judge_actions[];
