/* One of the methods that a replay has on show, to look at and not to edit. Beside another method
 * it has a heading and a caption, and its listing only if there is room or C++ is asked for. */

#pragma once

#include "uc-view-state.h"

#define UC_TYPE_SEARCH_PANE (uc_search_pane_get_type ())
G_DECLARE_FINAL_TYPE (UcSearchPane, uc_search_pane, UC, SEARCH_PANE, GtkBox)

/* @second hides while there is no second method. The grids' lettering is enlarged by
 * @magnification. */
void uc_search_panes_start (UcSearchPane *first, UcSearchPane *second, UcViewState *view_state,
                            double magnification);
