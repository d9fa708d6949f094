/* The notes of an assignment as files: a folder with a PNG for each student's phone, or one PDF to
 * print. A target is a PDF if its name ends so, and it is no folder. @earlier may be NULL. */

#pragma once

#include "uc-assignment.h"

/* The GFiles that saving writes, and so replaces. No two of them differ only in case. Unref the
 * array. */
GPtrArray *uc_notes_list_files (const UcAssignment *assignment, const UcAssignmentSummary *earlier,
                                GFile *target);

/* Makes the folder if need be. Each file is written whole or not at all, and replaces no archive.
 * It may set @warning to something that the user should know; free that. Any thread may call it. */
gboolean uc_notes_save (const UcAssignment *assignment, const UcAssignmentSummary *earlier,
                        GFile *target, char **warning, GCancellable *cancellable, GError **error);
