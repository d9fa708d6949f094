/* The texts in resources/packages, filled in for a problem.
 *
 * "@name@" stands for a value. A line that begins with "?name " is there only if that value is, and
 * one that begins with "?!name " only if it is not. A line may have several such conditions. */

#pragma once

#include "uc-problem.h"

/* The text of the template with this file name. Free it. */
char *uc_template_load (const char *name);

/* The values that every template has. Programs use @files.in and @files.out, unless that is NULL.
 * With @is_code, each value is fit for a literal of C++. Unref the table. */
GHashTable *uc_template_values_new (const UcProblem *problem, const char *files, gboolean is_code);

/* Values are never taken for conditions or for other values. Free it. */
char *uc_template_fill (const char *text, GHashTable *values);
