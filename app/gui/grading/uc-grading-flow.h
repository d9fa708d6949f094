/* Changing a gradebook, from the user's wish to its question or toast. Wishes to judge are met one
 * after the other, each by the options of its time.
 *
 * Signals: "changed", whenever the gradebook or anything here has. */

#pragma once

#include "uc-gradebook.h"
#include "uc-grading-options.h"
#include "uc-workspace-window.h"

#define UC_TYPE_GRADING_FLOW (uc_grading_flow_get_type ())
G_DECLARE_FINAL_TYPE (UcGradingFlow, uc_grading_flow, UC, GRADING_FLOW, GObject)

/* It keeps @options showing the open assignment, and puts its dialogs over their window. Both they
 * and @workspace must outlive it. */
UcGradingFlow *uc_grading_flow_new (UcWorkspace *workspace, UcGradingOptions *options);

UcGradebook *uc_grading_flow_get_gradebook (UcGradingFlow *self);

/* Judges @files, a list of GFile, as a part of the open assignment or else as a new one. */
void uc_grading_flow_add (UcGradingFlow *self, GListModel *files);

/* Judges what is unfinished. */
void uc_grading_flow_go_on (UcGradingFlow *self);

/* Reads and judges @student again, or for NULL all students and the tests. */
void uc_grading_flow_judge_again (UcGradingFlow *self, const char *student);

void uc_grading_flow_stop (UcGradingFlow *self);

/* Whether a wish has yet to reach the gradebook. */
gboolean uc_grading_flow_is_reading (UcGradingFlow *self);

/* A line for each file that the last reading passed over. */
const GPtrArray *uc_grading_flow_get_skipped (UcGradingFlow *self);

/* @uuid is NULL for none. It asks first if what is open cannot be written. */
void uc_grading_flow_open (UcGradingFlow *self, const char *uuid);

void uc_grading_flow_rename (UcGradingFlow *self, const char *uuid, const char *name);
void uc_grading_flow_delete (UcGradingFlow *self, const char *uuid, const char *name);

/* Reverses the latest deletion or loss of results, or NULL. */
UcOffer *uc_grading_flow_get_undo (UcGradingFlow *self);

/* Asks whether to give up what cannot be written. On "accept" it has closed the assignment. */
AdwMessageDialog *uc_grading_flow_ask_to_discard (UcGradingFlow *self);

/* What the archive's refusal means to the user, or NULL if there is none. Free it. */
char *uc_grading_flow_describe_failure (UcGradingFlow *self);
