/* How the judge command prints a program's grade. @smallest is the path of its counterexample, or
 * NULL. */

#pragma once

#include "uc-grade.h"

void uc_print_grade_as_json (const UcGrade *grade, const char *smallest);

/* For people: one line, as soon as the verdict is final. */
void uc_print_verdict (const UcGrade *grade);

/* And later all that has been found, if anything has. */
void uc_print_reason (const UcGrade *grade, const char *smallest, gboolean needs_name);
