/* The label of a level's tab: its number, and whether S, E, the route or rocks to dig are on it. */

#pragma once

#include "uc-scene.h"

#include <gtk/gtk.h>

#define UC_TYPE_LEVEL_TAB (uc_level_tab_get_type ())
G_DECLARE_FINAL_TYPE (UcLevelTab, uc_level_tab, UC, LEVEL_TAB, GtkBox)

GtkWidget *uc_level_tab_new (void);

/* Cheap when nothing has changed. */
void uc_level_tab_show (UcLevelTab *self, const UcScene *scene, int level);
int uc_level_tab_get_level (UcLevelTab *self);
