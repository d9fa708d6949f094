/* The pseudocode of a search, with the present line marked. */

#pragma once

#include "uc-replay.h"

#include <gtk/gtk.h>

#define UC_TYPE_PSEUDOCODE_VIEW (uc_pseudocode_view_get_type ())
G_DECLARE_FINAL_TYPE (UcPseudocodeView, uc_pseudocode_view, UC, PSEUDOCODE_VIEW, GtkBox)

/* It hides unless @replay, which may be NULL, goes by cell. */
void uc_pseudocode_view_show (UcPseudocodeView *self, const UcReplay *replay, int step);
