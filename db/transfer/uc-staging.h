/* The temporary archive that an import fills before it touches the real one. */

#pragma once

#include "uc-import-report.h"
#include "uc-rowset.h"

typedef enum {
  UC_ARRIVE_APART,     /* In new collections, renamed where a name is taken. */
  UC_ARRIVE_BEHIND,    /* At the end of the collections of the same names. */
  UC_ARRIVE_MERGED,    /* The same, but a first test named like the last one there joins it. */
  UC_ARRIVE_AS_PLACED, /* In those collections, at the staged positions. */
} UcArrival;

/* The share of an import's time that passes before the commit. */
#define UC_STAGING_SHARE 0.7

typedef struct UcStaging UcStaging;

/* @name is the input's, for the report. */
UcStaging *uc_staging_new (const UcArchive *archive, const char *name, GError **error);
void uc_staging_free (UcStaging *self);

/* Keeps @rowset for the collection of this name, or for none if it is NULL. */
gboolean uc_staging_add (UcStaging *self, UcRowset *rowset, const char *collection, GError **error);

/* Makes the test that the caller knows as @key begin at @position of @collection, unless it begins
 * earlier already. */
void uc_staging_add_test (UcStaging *self, const char *collection, gint64 key, gint64 position,
                          const char *name);

/* Keeps @state as a version of the dungeon with @uuid, which is staged or in the archive. */
void uc_staging_add_version (UcStaging *self, const char *uuid, const UcStoredState *state);

/* Moves the dungeon with @uuid into @collection, which the archive must lack. FALSE if it has been
 * given a place already. */
gboolean uc_staging_add_place (UcStaging *self, const char *uuid, const char *collection,
                               gint64 position);

/* Keeps all the best times of @source, inside its transaction. */
void uc_staging_add_best_times (UcStaging *self, UcArchive *source);

/* Those of @source that @archive lacks. The caller ends the transactions of both. */
void uc_staging_add_assignments (UcStaging *self, UcArchive *source, UcArchive *archive);

/* @problem, which may be NULL, counts if the collection has no dungeons yet when it arrives. */
void uc_staging_add_collection (UcStaging *self, const char *name, const UcProblem *problem);

gboolean uc_staging_fetch_by_uuid (const UcStaging *self, const char *uuid, UcRowset *rowset);

/* The report so far, which the staging keeps. */
UcImportReport *uc_staging_get_report (const UcStaging *self);

/* Adds a fault that has no place in a text to the report. */
void uc_staging_add_fault (UcStaging *self, const char *cause);

/* Copies everything into @archive in one transaction, and hands over the report. A merge fails
 * with UC_ERROR_CONFLICT if what it decided on no longer holds, and must then begin again. */
UcImportReport *uc_staging_commit (UcStaging *self, UcArchive *archive, UcArrival arrival,
                                   GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcStaging, uc_staging_free)
