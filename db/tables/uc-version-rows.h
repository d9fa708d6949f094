/* The table of earlier saves, inside the caller's transaction. */

#pragma once

#include "uc-rowset.h"

/* The order of a dungeon's versions. The revision comes first, since clocks can be wrong. */
#define UC_SQL_VERSION_ORDER " ORDER BY v.revision, v.saved, v.id"

/* Makes @state the saved state of @dungeon, and sets its revision to the next. The state before it
 * becomes a version, unless it is the same or its grid is damaged. */
void uc_version_rows_save (UcArchive *archive, UcId dungeon, UcStoredState *state);

void uc_version_rows_insert (UcArchive *archive, UcId dungeon, const UcStoredState *state);

/* The ids of the versions of @dungeon, oldest first. Unref it. */
GArray *uc_version_rows_list (UcArchive *archive, UcId dungeon);

/* Fills a cleared @state, or fails the transaction with UC_ERROR_NOT_FOUND. */
void uc_version_rows_fetch (UcArchive *archive, UcId dungeon, UcId version, UcStoredState *state);

/* Whether this very save is a version of @dungeon, or its saved state. The date and revision must
 * agree too: going back to an old state is a save of its own. */
gboolean uc_version_rows_contain (UcArchive *archive, UcId dungeon, const UcStoredState *state);

/* Whether @dungeon was in @state, at that revision or a later one, and has been saved over since.
 */
gboolean uc_version_rows_supersede (UcArchive *archive, UcId dungeon, const UcStoredState *state);

/* Deletes the notes that no version has any more. */
void uc_version_rows_release_notes (UcArchive *archive);
