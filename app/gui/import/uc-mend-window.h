/* An editor for the text of a faulty dungeon, which parses the text again as the user types.
 *
 * Signals: "accepted" (const char *text), with text that holds a dungeon and no fault. */

#pragma once

#include "uc-import.h"

#include <adwaita.h>

#define UC_TYPE_MEND_WINDOW (uc_mend_window_get_type ())
G_DECLARE_FINAL_TYPE (UcMendWindow, uc_mend_window, UC, MEND_WINDOW, AdwWindow)

/* Shows a mend window over the window of @widget. The caller does not own the result. @text is the
 * text of @fault, or an edited version of it. */
UcMendWindow *uc_mend_window_show (GtkWidget *widget, const UcProblem *problem,
                                   const UcFault *fault, const char *text);

/* Free it. */
char *uc_mend_window_get_text (UcMendWindow *self);
