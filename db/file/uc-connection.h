/* Opening an archive. Before each transaction, the connection makes sure that the file is still
 * the one that it knows, and deals with the journal of a crash. */

#pragma once

#include "uc-archive-file.h"

typedef enum {
  UC_OPEN_EXISTING,
  UC_OPEN_OR_CREATE,
  UC_OPEN_DAMAGED, /* Only to be read, however damaged, as long as its header is there. */
} UcOpenMode;

/* What the path of an open archive holds now. */
typedef enum {
  UC_PATH_SAME_ARCHIVE,
  UC_PATH_OTHER_ARCHIVE,
  UC_PATH_OTHER_FILE,
  UC_PATH_EMPTY,
} UcPathState;

typedef struct {
  UcPathState path_state;
  guint n_changes; /* It rises whenever anything but this connection has changed the file. */
  UcGeneration generation;
} UcArchiveStatus;

/* $UNDERCROFT_ARCHIVE, else the one in the user's data folder. Free it. */
char *uc_archive_get_default_path (void);

/* Opens a connection to @file. Any file but an archive is refused and left untouched. An older
 * format is read as it is, and upgraded by the first write, after a backup. Once one connection has
 * opened @file, further ones cannot fail here, and never create it. */
UcArchive *uc_archive_open (UcArchiveFile *file, UcOpenMode mode, GError **error);

UcArchiveFile *uc_archive_get_file (const UcArchive *self);

/* Looks at the file without waiting for a lock. FALSE if it is locked. */
gboolean uc_archive_poll (UcArchive *self, UcArchiveStatus *status);
