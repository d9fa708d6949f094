/* Shows the facts of the dungeon being edited, in the details pane. */

#pragma once

#include "uc-view-state.h"

#define UC_TYPE_FACTS_VIEW (uc_facts_view_get_type ())
G_DECLARE_FINAL_TYPE (UcFactsView, uc_facts_view, UC, FACTS_VIEW, GtkBox)

void uc_facts_view_set_view_state (UcFactsView *self, UcViewState *view_state);
