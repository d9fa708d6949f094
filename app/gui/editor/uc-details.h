/* The pane beside the grid: the dungeon's name, tags and notes, and its route.
 *
 * Signals: "finished", when Enter is pressed in a field. */

#pragma once

#include "uc-editor.h"

#include <gtk/gtk.h>

#define UC_TYPE_DETAILS (uc_details_get_type ())
G_DECLARE_FINAL_TYPE (UcDetails, uc_details, UC, DETAILS, GtkBox)

void uc_details_set_editor (UcDetails *self, UcEditor *editor);

/* Focuses the name, and selects it. */
void uc_details_edit_name (UcDetails *self);
