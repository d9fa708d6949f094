/* The rows of one assignment, read and written inside the caller's transaction. */

#pragma once

#include "uc-archive.h"
#include "uc-assignment.h"

/* Each gives 0 if there is none. */
UcId uc_assignment_rows_find (UcArchive *archive, const char *uuid);
UcId uc_assignment_rows_find_name (UcArchive *archive, const char *name);

/* Whatever of it is sound, or NULL if it has no row. Damaged tests give way to the standard set,
 * and unless they were that, the results go and the sources stay. */
UcAssignment *uc_assignment_rows_fetch (UcArchive *archive, UcId id);

/* Writes what differs from @base, its earlier copy, so that what others have written meanwhile
 * stays. It writes everything if @base is NULL or the archive lacks it. A new one whose name is
 * taken gets a number. */
void uc_assignment_rows_put (UcArchive *archive, const UcAssignment *assignment,
                             const UcAssignment *base);

void uc_assignment_rows_delete (UcArchive *archive, UcId id);

/* Whether the archive has @assignment just as it is, or a copy that a merge made of that. */
gboolean uc_assignment_rows_contain (UcArchive *archive, const UcAssignment *assignment);
