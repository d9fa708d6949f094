/* What a build with checks finds, and whether that is why the program fails. Python and Java check
 * every run, so their own reports take its place. */

#pragma once

#include "uc-examiner.h"
#include "uc-findings.h"

typedef struct UcCheckedBuild UcCheckedBuild;

/* Makes the build, and runs it on what the program gets right: the first @n_small small dungeons,
 * and the tests of those @attempts that pass. @examiner must outlive it. */
UcCheckedBuild *uc_checked_build_new (const UcExaminer *examiner, int n_small,
                                      const GPtrArray *attempts);
void uc_checked_build_free (UcCheckedBuild *self);

/* The first finding that did no harm there, or NULL. */
const UcFinding *uc_checked_build_get_harmless (const UcCheckedBuild *self);

/* The finding that @failure is due to, or NULL. The build keeps it. */
const UcFinding *uc_checked_build_blame (UcCheckedBuild *self, const UcAttempt *failure);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcCheckedBuild, uc_checked_build_free)
