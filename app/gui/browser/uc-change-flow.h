#pragma once

#include "uc-job-overlay.h"
#include "uc-organize.h"

/* Applies @change, and then shows a toast that says so and offers Undo. */
void uc_change_archive (UcJobOverlay *job_overlay, const UcChange *change);

/* The same for a change that itself undoes something. Ctrl+Z passes over it. */
void uc_change_archive_as_undo (UcJobOverlay *job_overlay, const UcChange *change);
