#pragma once

#include "uc-organize.h"
#include "uc-workshop.h"

/* Applies @change, and then shows a toast that says so and offers Undo. */
void uc_change_archive (UcWorkshop *workshop, const UcChange *change);

/* The same for a change that itself undoes something. Ctrl+Z passes over it. */
void uc_change_archive_as_undo (UcWorkshop *workshop, const UcChange *change);
