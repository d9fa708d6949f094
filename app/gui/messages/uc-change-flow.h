/* Changing the archive, and telling the user that it was done. */

#pragma once

#include "uc-dungeon-jobs.h"
#include "uc-workspace-window.h"

/* Applies @change, whose ids are of @generation. Then a toast says so, and offers Undo. */
void uc_change_archive (UcWorkspace *workspace, UcGeneration generation, const UcChange *change);

/* The same for a change that itself undoes something. Ctrl+Z passes over it. It lends the job. */
UcJob *uc_change_archive_as_undo (UcWorkspace *workspace, UcGeneration generation,
                                  const UcChange *change);

/* Takes over and runs @add_job, and then opens its dungeon or offers to. */
void uc_add_dungeon (UcWorkspace *workspace, UcJob *add_job);
