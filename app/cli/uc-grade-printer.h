/* How commands print the grades of programs and of students. @smallest is the path of a
 * counterexample, or NULL. */

#pragma once

#include "uc-standings.h"

void uc_print_grade_as_json (const UcGrade *grade, const char *smallest);

/* For people: one line, as soon as the verdict is final. */
void uc_print_verdict (const UcGrade *grade);

/* And later all that has been found, if anything has. */
void uc_print_reason (const UcGrade *grade, const char *smallest, gboolean needs_name);

/* For people, the students are followed by the class's mistakes. */
void uc_print_standings (const GArray *standings, gboolean is_compared);
void uc_print_standings_as_json (const GArray *standings, gboolean is_compared);

void uc_print_assignment_as_json (const UcAssignmentSummary *summary, const char *created);
