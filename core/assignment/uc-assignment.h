/* An assignment: what a class has handed in for one set of tests, and how each student has done. */

#pragma once

#include "uc-grade.h"
#include "uc-rules.h"

enum { UC_MAX_COMMENT = 4000 }; /* In characters. */

/* Why a student has no program. Archives hold these numbers, and a higher one says more. */
typedef enum {
  UC_ABSENCE_NO_SOURCE,
  UC_ABSENCE_ONLY_EXE,
  UC_ABSENCE_ONLY_PACKED,
} UcAbsence;

/* What has been handed in, as uc-class-reader.h finds it. */
typedef struct {
  char
    *name; /* That of its folder or packed file. NULL unless there is one, so it is no student's. */
  char *origin;         /* Where it was read. */
  GPtrArray *programs;  /* UcProgram, in natural order. */
  GHashTable *students; /* Each name, with the UcAbsence that applies if it has no program. */
  GPtrArray *skipped;   /* A line for each file that was passed over. */
} UcClass;

UcClass *uc_class_new (const char *origin);
void uc_class_free (UcClass *self);

typedef struct {
  char *name;
  GPtrArray *grades; /* A UcGrade for each program. Copies share them. */
  char *chosen;      /* The name of the program that the coach has made count, or NULL. */
  UcAbsence absence;
  char *origin; /* That of the class in which the student was last found. */
  char *comment;
} UcStudent;

typedef struct {
  char *uuid;
  char *lineage; /* The UUID that it was made with. A copy that a merge makes has a new one. */
  char *name;
  gint64 created;  /* In Unix seconds. */
  gint64 revision; /* As it was read from an archive, where each write raises it. */
  UcRules *rules;
  GPtrArray *tests;    /* UcTestFile */
  char *collection;    /* The name of the one that they came from, or NULL. */
  GPtrArray *students; /* UcStudent, in natural order. */
  gboolean is_damaged; /* A part could not be read from the archive. */
} UcAssignment;

/* It has no students yet. It shares @tests, and copies the rest. */
UcAssignment *uc_assignment_new (const char *name, const UcRules *rules, GPtrArray *tests,
                                 const char *collection);

/* This is cheap enough to do for each write. */
UcAssignment *uc_assignment_copy (const UcAssignment *self);
void uc_assignment_free (UcAssignment *self);

/* NULL if there is none. */
UcStudent *uc_assignment_find_student (const UcAssignment *self, const char *name);

/* The same, but it adds one without programs. */
UcStudent *uc_assignment_ensure_student (UcAssignment *self, const char *name);

/* A comment on one who is not in it adds that student, and taking the comment away removes them. */
void uc_assignment_set_comment (UcAssignment *self, const char *name, const char *comment);

/* If these could give other verdicts, every program waits to be judged again, and it gives TRUE. */
gboolean uc_assignment_set_rules (UcAssignment *self, const UcRules *rules, GPtrArray *tests,
                                  const char *collection);

typedef struct {
  gboolean is_read_again; /* Then students who have since come from elsewhere stay as they are. */
  const char *student;    /* The only one to change, or NULL. */
} UcUptake;

/* Gives each student of @class its programs in place of their own. One that has not changed keeps
 * its grade. Students who are gone from its origin go, but no comment does. Returns how many
 * sources were replaced or dropped. */
int uc_assignment_take_class (UcAssignment *self, const UcClass *class, UcUptake uptake);

/* The grade of this very @program, or NULL. */
const UcGrade *uc_assignment_find_grade (const UcAssignment *self, const UcProgram *program);

/* Shares @grade, and tells whether it did. A finished grade gives way only to another one, so that
 * judging again loses nothing if it is stopped, or finds no compiler. */
gboolean uc_assignment_offer_grade (UcAssignment *self, UcGrade *grade);

/* Marks the grades that are still on their way as stopped. */
void uc_assignment_stop (UcAssignment *self);

/* Its UcPrograms: all, or those whose judging is unfinished. Unref the array. */
GPtrArray *uc_assignment_list_programs (const UcAssignment *self, gboolean only_unfinished);

/* The grade that counts: the chosen one, or else the best of those with the problem's file name, or
 * else the best. NULL if there is none. */
const UcGrade *uc_student_get_grade (const UcStudent *self, const UcRules *rules);

/* For an assignment and its earlier copy: whether the two differ in what an archive keeps. The
 * second leaves out the comment, and the third covers everything. */
gboolean uc_assignments_differ_in_rules (const UcAssignment *a, const UcAssignment *b);
gboolean uc_students_differ_in_work (const UcStudent *a, const UcStudent *b);
gboolean uc_assignments_differ (const UcAssignment *a, const UcAssignment *b);

/* What a list shows of an assignment, and what a later one is compared with. */
typedef struct {
  char *uuid;
  char *name;
  gint64 created;
  gint64 revision;
  GHashTable *scores; /* A double for each student's name, which is negative without a verdict. */
  int n_accepted;
} UcAssignmentSummary;

UcAssignmentSummary *uc_assignment_summary_copy (const UcAssignmentSummary *self);
void uc_assignment_summary_free (UcAssignmentSummary *self);

/* Of the students who have a score. Negative if none has. */
double uc_assignment_summary_get_mean (const UcAssignmentSummary *self);

/* "3 of 12 accepted, mean score 41". Free it. */
char *uc_assignment_summary_describe (const UcAssignmentSummary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcClass, uc_class_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcAssignment, uc_assignment_free)
