/* How a dungeon of another archive is related to ours. */

#pragma once

#include "uc-staging.h"

/* The UUID of the dungeon, stored or staged, that already holds all that @theirs does. Free it.
 *
 * If there is none, it gives NULL and leaves @theirs ready to add. Where @theirs is another version
 * of one of ours, that means a free UUID, an origin, and a name that says so. */
char *uc_lineage_find (UcArchive *archive, const UcStaging *staging, UcRowset *theirs);

/* Whether the stored dungeon with @uuid, or any other version of it, has the save @state. Which of
 * them holds a save can differ between two archives, and they would hand it on for ever. */
gboolean uc_lineage_has_version (UcArchive *archive, const char *uuid, const UcStoredState *state);
