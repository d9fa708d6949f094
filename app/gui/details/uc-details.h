/* The pane beside the grid: the dungeon's name, tags and notes, its facts and its route.
 *
 * Signals: "finished", when Enter is pressed in a field. */

#pragma once

#include "uc-view-state.h"

#define UC_TYPE_DETAILS (uc_details_get_type ())
G_DECLARE_FINAL_TYPE (UcDetails, uc_details, UC, DETAILS, GtkBox)

void uc_details_set_view_state (UcDetails *self, UcViewState *view_state);

/* Focuses the name, and selects it. */
void uc_details_edit_name (UcDetails *self);
