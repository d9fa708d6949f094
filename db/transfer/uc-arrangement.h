/* Where the dungeons of another archive lie, against where ours do: which of its collections a
 * merge takes, and what it must say of the rest. Errors stick to the two archives. */

#pragma once

#include "uc-staging.h"

typedef struct UcArrangement UcArrangement;

/* It keeps a temporary table in @theirs. */
UcArrangement *uc_arrangement_new (UcArchive *ours, UcArchive *theirs);
void uc_arrangement_free (UcArrangement *self);

/* Finds and stages their collections that are new here, empty ones too. One that was renamed or
 * deleted here is not new, or an old backup would undo that. */
void uc_arrangement_stage_collections (UcArrangement *self, UcStaging *staging);
gboolean uc_arrangement_is_new (const UcArrangement *self, UcId their_collection);

/* The name of the collection that takes its new dungeons. NULL for none. Free it. */
char *uc_arrangement_name_collection (const UcArrangement *self, UcId their_collection);

/* Notes where we have their dungeon @id, whose UUID is @uuid. */
void uc_arrangement_compare (UcArrangement *self, UcId id, const char *uuid);
void uc_arrangement_count_loose_copy (UcArrangement *self);

/* Adds a line to @remarks for each difference that stays. */
void uc_arrangement_report (const UcArrangement *self, GPtrArray *remarks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcArrangement, uc_arrangement_free)
