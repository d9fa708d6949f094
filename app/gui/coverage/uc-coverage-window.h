/* The traits that a collection's tests have and lack, with a way to add what is missing. */

#pragma once

#include "uc-catalog.h"
#include "uc-workspace-window.h"

#define UC_TYPE_COVERAGE_WINDOW (uc_coverage_window_get_type ())
G_DECLARE_FINAL_TYPE (UcCoverageWindow, uc_coverage_window, UC, COVERAGE_WINDOW, AdwWindow)

void uc_coverage_window_show (UcWorkspace *workspace, const UcCollection *collection);
