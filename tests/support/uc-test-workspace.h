/* A workspace on a test's archive. */

#pragma once

#include "uc-document.h"
#include "uc-workspace.h"

UcWorkspace *open_workspace (const char *path);

/* Waits for the dungeon to load, and lends its document. */
UcDocument *open_document (UcWorkspace *workspace, UcId id);

/* Makes the dungeon in @text one undo step. */
void edit_to (UcDocument *document, const char *text);

void wait_for_writes (UcWorkspace *workspace);

/* Drops the workspace, and checks that its queue goes with it. */
void close_workspace (UcWorkspace *workspace);
