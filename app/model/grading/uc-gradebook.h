/* The assignments of an archive, of which one may be open. That one is judged on other threads, and
 * each change to it is written at once. Another program's changes are read when ours are written.
 *
 * Signals: "changed", when anything here may have. What the getters lend lasts until then. */

#pragma once

#include "uc-archive-queue.h"
#include "uc-grading-jobs.h"

#define UC_TYPE_GRADEBOOK (uc_gradebook_get_type ())
G_DECLARE_FINAL_TYPE (UcGradebook, uc_gradebook, UC, GRADEBOOK, GObject)

UcGradebook *uc_gradebook_new (UcArchiveQueue *queue);

/* The UcAssignmentSummaries in the order of their making, or NULL until they have been read. */
const GPtrArray *uc_gradebook_get_summaries (UcGradebook *self);

/* The open one, or NULL. */
const UcAssignment *uc_gradebook_get_assignment (UcGradebook *self);

/* Stops judging, and goes on to the assignment with @uuid, or to none if that is NULL. The open one
 * stays until it is written, and for good if that fails. */
void uc_gradebook_open (UcGradebook *self, const char *uuid);
gboolean uc_gradebook_is_opening (UcGradebook *self);

/* Closes the open one at once, written or not. */
void uc_gradebook_discard (UcGradebook *self);

/* Whether the archive lacks something of the open one, and why the last write or read failed. */
gboolean uc_gradebook_is_unwritten (UcGradebook *self);
const GError *uc_gradebook_get_failure (UcGradebook *self);
void uc_gradebook_retry (UcGradebook *self);

typedef struct {
  const UcRules *rules;
  const char *collection; /* The name of the one that has the tests, or NULL. */
  const char *student;    /* The only one to read and judge again, or NULL. */
  gboolean judges_again;  /* Programs that are finished too. */
} UcJudging;

/* Takes in @material, for a new assignment if none is open, and judges what is unfinished. TRUE if
 * that has cost earlier results, which uc_gradebook_undo() then brings back. */
gboolean uc_gradebook_judge (UcGradebook *self, const UcGradingMaterial *material,
                             const UcJudging *judging);

/* Comments stay as they are. It cannot be done once other work would go with it. */
gboolean uc_gradebook_can_undo (UcGradebook *self);
void uc_gradebook_undo (UcGradebook *self);

void uc_gradebook_stop (UcGradebook *self);
gboolean uc_gradebook_is_busy (UcGradebook *self);

/* How far the present run has got with @program. UC_GRADE_DONE if it is not being judged. */
UcGradeState uc_gradebook_get_state (UcGradebook *self, const UcProgram *program);

void uc_gradebook_set_comment (UcGradebook *self, const char *student, const char *comment);

/* Makes @program the one of its student's that counts. */
void uc_gradebook_choose (UcGradebook *self, const UcProgram *program);

/* For the open one: "12 of 30 accepted", or how far judging has got. Free it. */
char *uc_gradebook_summarize (UcGradebook *self);

/* Its limits, and the allowance of each language among its programs. Free it. */
char *uc_gradebook_describe_limits (UcGradebook *self);
