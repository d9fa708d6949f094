/* The assignments of an archive. They go by their UUIDs, which mean the same in every copy of it.
 */

#pragma once

#include "uc-archive.h"
#include "uc-assignment.h"

/* The UcAssignmentSummaries, in the order of their making. Unref the array. */
GPtrArray *uc_archive_list_assignments (UcArchive *self, GError **error);

/* The one among @summaries that has @name, or else @uuid. Either may be NULL, and so may the
 * result.
 */
const UcAssignmentSummary *uc_assignment_summaries_find (const GPtrArray *summaries,
                                                         const char *name, const char *uuid);

/* A damaged one loads as far as it is sound, and says so. */
UcAssignment *uc_archive_load_assignment (UcArchive *self, const char *uuid, GError **error);

/* Writes what has changed since @base, an earlier copy or NULL, and raises its revision by one. One
 * that the archive lacks is added whole, with a number behind its name if that is taken. */
gboolean uc_archive_store_assignment (UcArchive *self, const UcAssignment *assignment,
                                      const UcAssignment *base, GError **error);

gboolean uc_archive_rename_assignment (UcArchive *self, const char *uuid, const char *name,
                                       GError **error);

/* Storing it again brings it back. */
gboolean uc_archive_delete_assignment (UcArchive *self, const char *uuid, GError **error);
