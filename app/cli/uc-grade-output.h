/* How the judge command prints a program's grade. @smallest is the path of its shrunk input, or
 * NULL. */

#pragma once

#include "uc-grade.h"

void uc_print_grade_as_json (const UcGrade *grade, const char *smallest);
void uc_print_grade_as_csv (const UcGrade *grade, const char *smallest);
void uc_print_grade_for_people (const UcGrade *grade, const char *smallest);
