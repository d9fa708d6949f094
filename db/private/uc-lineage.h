/* How a dungeon of another archive is related to ours. */

#pragma once

#include "uc-staging.h"

/* Whether @theirs is here, or on its way, already. If it is not, it is left with a UUID that is
 * free, and a name that says so if it is another version of one of ours. */
gboolean uc_lineage_is_known (UcArchive *archive, const UcStaging *staging, UcRowset *theirs);
