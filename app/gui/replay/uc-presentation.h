/* The replay alone on the whole screen, in large type. Nothing in it can edit the dungeon, or tell
 * its answer before the replay does. */

#pragma once

#include "uc-view-state.h"

#include <adwaita.h>

#define UC_TYPE_PRESENTATION (uc_presentation_get_type ())
G_DECLARE_FINAL_TYPE (UcPresentation, uc_presentation, UC, PRESENTATION, AdwWindow)

/* Opens the replay if need be, and pauses it. The presentation ends if the replay closes. */
void uc_presentation_show (GtkWindow *parent, UcViewState *view_state);
