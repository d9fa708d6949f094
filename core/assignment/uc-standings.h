/* An assignment as its table shows it: a row for each student, and the class's mistakes by cause.
 * All of it borrows from the assignment, and from the summary that it is compared with. */

#pragma once

#include "uc-assignment.h"

typedef struct {
  const char *name;
  const UcStudent *student; /* NULL for one who is only in the earlier assignment. */
  const UcGrade *grade;     /* The one that counts, or NULL. */
  double score;             /* Out of 100. Each is negative if no source was judged. */
  double previous;
} UcStanding;

/* The UcStandings in natural order. @earlier may be NULL. Unref the array. */
GArray *uc_standings_list (const UcAssignment *assignment, const UcAssignmentSummary *earlier);

/* The latest of @summaries before @assignment that has most of its students, or NULL. They are in
 * the order of their making. */
const UcAssignmentSummary *uc_standings_find_earlier (const UcAssignment *assignment,
                                                      const GPtrArray *summaries);

/* Its verdict's code, or NULL. */
const char *uc_standing_get_code (const UcStanding *self);
UcCause uc_standing_get_cause (const UcStanding *self);

/* The verdict in full, or why there is none in a few words. */
const char *uc_standing_get_title (const UcStanding *self);

/* As uc_grade_explain(), and also why a student has no program. Free it. */
char *uc_standing_explain (const UcStanding *self);

/* FALSE unless it has both scores. */
gboolean uc_standing_get_change (const UcStanding *self, double *change);

/* For people: "85", and "+10", "−5" or "±0". Each is empty if there is none. Free them. */
char *uc_score_format (double score);
char *uc_standing_format_change (const UcStanding *self);

/* The students whose source has one cause. UC_CAUSE_NONE stands for failures without any. */
typedef struct {
  UcCause cause;
  int count;
  const UcGrade *example; /* The one with the smallest counterexample, or else the first. */
} UcTally;

/* The UcTallies, the most common cause first. Unref the array. */
GArray *uc_standings_tally (const GArray *standings);

/* "4 did not clear between dungeons". Free it. */
char *uc_tally_describe (const UcTally *self);

typedef enum {
  UC_TABLE_PLAIN = 0,
  UC_TABLE_COMPARED = 1 << 0,
  UC_TABLE_TRANSLATED = 1 << 1, /* Its heading and causes are for people, and not for scripts. */
} UcTableFlags;

/* A whole file. Free it. */
char *uc_standings_to_csv (const GArray *standings, UcTableFlags flags);
