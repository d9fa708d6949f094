/* Holds the windows that jobs would have shown while the user was busy with something else. The bar
 * is one line about the latest window, with buttons to show or dismiss that window. */

#pragma once

#include <adwaita.h>

#define UC_TYPE_RESULT_BAR (uc_result_bar_get_type ())
G_DECLARE_FINAL_TYPE (UcResultBar, uc_result_bar, UC, RESULT_BAR, AdwBin)

/* @window has not been presented, and is destroyed with its parent. */
void uc_result_bar_add (UcResultBar *self, GtkWindow *window, const char *summary);

guint uc_result_bar_count (UcResultBar *self);

/* Does nothing if the bar holds no window. */
void uc_result_bar_show_latest (UcResultBar *self);
