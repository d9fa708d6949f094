/* One saved version in the History window: its picture, date, name and answer. */

#pragma once

#include "uc-version-list.h"
#include "uc-workspace.h"

#include <gtk/gtk.h>

#define UC_TYPE_VERSION_ROW (uc_version_row_get_type ())
G_DECLARE_FINAL_TYPE (UcVersionRow, uc_version_row, UC, VERSION_ROW, GtkBox)

GtkWidget *uc_version_row_new (UcWorkspace *workspace);
void uc_version_row_set_version (UcVersionRow *self, UcId dungeon, const UcVersion *version);
