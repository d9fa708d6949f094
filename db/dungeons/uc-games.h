/* What a game needs of the archive. */

#pragma once

#include "uc-archive.h"
#include "uc-dungeon.h"

/* Keeps @minutes as the best time on the grid of @dungeon, unless it has a better one. */
gboolean uc_archive_record_time (UcArchive *self, const UcDungeon *dungeon, int minutes,
                                 GError **error);

/* Sets @next to the dungeon after @id in its collection, or to 0. It passes over the trash. */
gboolean uc_archive_find_next (UcArchive *self, UcId id, UcId *next, GError **error);
