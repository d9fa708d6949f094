/* The assignments of an archive, the latest first, each to open, rename or delete. */

#pragma once

#include "uc-grading-flow.h"

#define UC_TYPE_ASSIGNMENT_LIST (uc_assignment_list_get_type ())
G_DECLARE_FINAL_TYPE (UcAssignmentList, uc_assignment_list, UC, ASSIGNMENT_LIST, AdwBin)

/* It lists those of @flow from now on, and is hidden while there are none. */
void uc_assignment_list_start (UcAssignmentList *self, UcGradingFlow *flow);

/* Gives the keyboard to the row of @uuid, or else to the first. FALSE if there is none. */
gboolean uc_assignment_list_focus (UcAssignmentList *self, const char *uuid);
