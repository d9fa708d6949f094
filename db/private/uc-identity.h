/* The side of UcArchiveFile that connections use. */

#pragma once

#include "uc-archive.h"

/* Whether some connection has found an archive at the path. */
gboolean uc_archive_file_is_known (UcArchiveFile *self);

/* Whether the file that @archive has locked is the known archive. If so, it is the one to compare
 * with from now on. */
gboolean uc_archive_file_recognize (UcArchiveFile *self, UcArchive *archive);
