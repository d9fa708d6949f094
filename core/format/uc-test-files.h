/* Which files of a set are inputs, which are their answers, and which are neither. It goes by their
 * paths alone; docs/test-sets.md has the layouts. */

#pragma once

#include "uc-file-set.h"

typedef enum {
  UC_ROLE_NONE,
  UC_ROLE_CANDIDATE, /* An input, if it turns out to hold a dungeon. */
  UC_ROLE_INPUT,
  UC_ROLE_ANSWERS,
} UcRole;

typedef struct {
  UcRole role;
  const char *reason; /* For UC_ROLE_NONE: why, for the user. NULL for a key file. */
  guint input;        /* For UC_ROLE_ANSWERS: the index of its input. */
} UcPart;

/* A UcPart for each of @members, which are UcMembers. Free them. */
UcPart *uc_cast_members (const GArray *members);

gboolean uc_member_is_problem (const UcMember *member);
