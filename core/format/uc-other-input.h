/* Says what an input is when it is no judge input at all. */

#pragma once

#include "uc-problem.h"

#include <glib.h>

typedef enum {
  UC_OTHER_UNKNOWN,
  UC_OTHER_TEXT,    /* Of a kind that may have dungeons in it, such as a program or a web page. */
  UC_OTHER_NUMBERS, /* Lines of numbers, each of which would be a faulty header. */
  UC_OTHER_BINARY,  /* Nothing in it is worth reading. */
} UcOtherInput;

/* Goes by the first bytes, @head. Unless the input is unknown, it sets @cause to what was found and
 * what was expected. Free that. */
UcOtherInput uc_other_input_recognize (const GString *head, const UcProblem *problem, char **cause);

/* GIO's content type for a file. One of @name and @head may be NULL. Free it. */
char *uc_guess_content_type (const char *name, const GString *head);

/* Such a cause for a file of this content type. Free it. */
char *uc_describe_file_kind (const char *content_type);
