/* Bringing back a map that was changed in another program, as a new version of the open dungeon. */

#pragma once

#include "uc-workspace-window.h"

/* Whether @files is one map, and there is an open dungeon that it could be a version of. */
gboolean uc_could_be_version (UcWorkspace *workspace, GListModel *files);

/* Asks whether @file is to be that. The response "new" is left to the caller. @encoding may be
 * NULL. */
AdwMessageDialog *uc_ask_about_version (UcWorkspace *workspace, GFile *file, const char *encoding);
