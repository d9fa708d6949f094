/* The statement of a problem, in our own words. It does not depend on the user's locale. */

#pragma once

#include "uc-problem.h"

/* In their order. */
typedef enum {
  UC_PART_DESCRIPTION,
  UC_PART_INPUT,
  UC_PART_OUTPUT,
  UC_PART_SAMPLE_INPUT,
  UC_PART_SAMPLE_OUTPUT,
  UC_PART_ABOUT_SAMPLE,
  UC_PART_LIMITS,
} UcStatementPart;

enum { UC_N_STATEMENT_PARTS = UC_PART_LIMITS + 1 };

typedef enum {
  UC_MARKUP_NONE,
  UC_MARKUP_MARKDOWN, /* As Hydro shows it. */
  UC_MARKUP_HTML,
  UC_MARKUP_TEX, /* As Kattis shows it, which adds the sample and the limits itself. */
} UcMarkup;

typedef struct UcStatement UcStatement;

/* Programs use @files.in and @files.out, unless that is NULL. */
UcStatement *uc_statement_new (const UcProblem *problem, UcTongue tongue, const char *files);
void uc_statement_free (UcStatement *self);

/* The text of a file of the sample. The statement keeps it. */
const char *uc_statement_get_sample (const UcStatement *self, gboolean of_answers);

/* Append one part without its heading, and all parts with theirs. */
void uc_statement_write_part (const UcStatement *self, GString *text, UcStatementPart part,
                              UcMarkup markup);
void uc_statement_write (const UcStatement *self, GString *text, UcMarkup markup);

/* Appends @plain so that @markup shows it as it is. */
void uc_markup_append_text (GString *text, UcMarkup markup, const char *plain);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcStatement, uc_statement_free)
