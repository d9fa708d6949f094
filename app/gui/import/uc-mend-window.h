/* An editor for the text of a faulty dungeon, which reads it again as it is typed.
 *
 * Signals: "accepted" (const char *text), with text that holds a dungeon and no fault. */

#pragma once

#include "uc-import.h"

#include <adwaita.h>

#define UC_TYPE_MEND_WINDOW (uc_mend_window_get_type ())
G_DECLARE_FINAL_TYPE (UcMendWindow, uc_mend_window, UC, MEND_WINDOW, AdwWindow)

/* Shows one over the window of @widget, and lends it. @text is that of @fault, or an edit. */
UcMendWindow *uc_mend_window_show (GtkWidget *widget, const UcFault *fault, const char *text);

/* Free it. */
char *uc_mend_window_get_text (UcMendWindow *self);
