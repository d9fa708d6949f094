/* The history of a dungeon: every state that it was saved in. */

#pragma once

#include "uc-archive.h"
#include "uc-content.h"
#include "uc-solution.h"

/* Stands for the saved state wherever the id of a version is passed. */
enum { UC_PRESENT_VERSION = 0 };

typedef struct {
  UcId id;
  UcId grid;
  gint64 saved; /* In Unix seconds. */
  char *name;
  UcSize size;
  gboolean is_solved; /* If not, the minutes mean nothing. */
  int minutes;
  gint64 n_bytes; /* About what it adds to the size of the versions after it. */
} UcVersion;

void uc_version_free (UcVersion *version);

/* A UcVersion for each earlier save, oldest first, and last one for the saved state. Unref it. */
GPtrArray *uc_archive_list_versions (UcArchive *self, UcId dungeon, GError **error);

/* If @solution is given it is set too, by a search if need be. */
UcContent *uc_archive_load_version (UcArchive *self, UcId dungeon, UcId version,
                                    UcSolution **solution, GCancellable *cancellable,
                                    GError **error);

/* Saves @version again, as the newest. The saved state and any draft become versions, in that
 * order. @uuid, unless it is NULL, makes sure of the dungeon. */
gboolean uc_archive_restore_version (UcArchive *self, UcId dungeon, const UcUuid *uuid,
                                     UcId version, GError **error);

/* Stores @version as a new dungeon, next to the original. Gives its id, or 0 on failure. */
UcId uc_archive_copy_version (UcArchive *self, UcId dungeon, UcId version, GError **error);

/* Deletes the @versions of @dungeon for good. Those that are gone already are passed over. */
gboolean uc_archive_delete_versions (UcArchive *self, UcId dungeon, const GArray *versions,
                                     GError **error);
