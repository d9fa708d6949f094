/* The facts of a stage's dungeon, for the details pane. */

#pragma once

#include "uc-stage.h"

#define UC_TYPE_FACTS_VIEW (uc_facts_view_get_type ())
G_DECLARE_FINAL_TYPE (UcFactsView, uc_facts_view, UC, FACTS_VIEW, GtkBox)

void uc_facts_view_set_stage (UcFactsView *self, UcStage *stage);
