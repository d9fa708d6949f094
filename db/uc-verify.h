/* Checking an archive without changing it. */

#pragma once

#include "uc-archive.h"

typedef struct {
  guint n_grids;
  GPtrArray *problems; /* Messages. */
} UcVerdict;

/* Checks the file, every grid, and every cached solution against a new search. It holds no lock
 * between two grids. Damage is no failure: it is in the verdict. */
UcVerdict *uc_archive_verify (UcArchive *self, GError **error);
void uc_verdict_free (UcVerdict *verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcVerdict, uc_verdict_free)
