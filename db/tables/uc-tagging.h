#pragma once

#include "uc-archive.h"

/* Adds or removes one tag, inside the caller's transaction, as a new revision that a draft follows.
 * FALSE if that changes nothing. */
gboolean uc_set_tag (UcArchive *archive, UcId id, const char *tag, gboolean present);
