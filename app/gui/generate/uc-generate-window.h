/* Asks for a recipe while showing what it makes, and then stores the dungeons. */

#pragma once

#include "uc-dungeon-list.h"
#include "uc-workspace-window.h"

#define UC_TYPE_GENERATE_WINDOW (uc_generate_window_get_type ())
G_DECLARE_FINAL_TYPE (UcGenerateWindow, uc_generate_window, UC, GENERATE_WINDOW, AdwWindow)

/* The window offers to add the new dungeons to the collection that @dungeon_list shows. */
void uc_generate_window_show (UcWorkspace *workspace, UcDungeonList *dungeon_list);
