/* Checking an archive without changing it. */

#pragma once

#include "uc-archive.h"

typedef struct {
  guint n_grids;
  GPtrArray *problems; /* Messages. */
} UcVerifyReport;

/* Checks the file, every grid, and every cached solution against a new search. It holds no lock
 * between two grids. Damage is no failure: it is in the verdict. */
UcVerifyReport *uc_archive_verify (UcArchive *self, GError **error);
/* The same check, but it stops at the first problem. */
gboolean uc_archive_is_sound (UcArchive *self, GError **error);

void uc_verify_report_free (UcVerifyReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcVerifyReport, uc_verify_report_free)
