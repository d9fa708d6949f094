/* Shows toasts over its child, one at a time: the latest takes the place of the last, since a late
 * Undo would be about something long past. All text is plain, never markup.
 *
 * Actions: "toaster.undo" presses the toast's Undo button. */

#pragma once

#include <adwaita.h>

#define UC_TYPE_TOASTER (uc_toaster_get_type ())
G_DECLARE_FINAL_TYPE (UcToaster, uc_toaster, UC, TOASTER, AdwBin)

/* @widget is the one that the toast was made for. */
typedef void (*UcUndoFunc) (GtkWidget *widget, gpointer data);

/* These use the toaster that @widget is in. */
G_GNUC_PRINTF (2, 3) void uc_toast (GtkWidget *widget, const char *format, ...);
void uc_toast_with_undo (GtkWidget *widget, const char *text, UcUndoFunc func, gpointer data,
                         GDestroyNotify free_data);

/* Takes away the Undo button, if it would call @func. */
void uc_toast_withdraw (GtkWidget *widget, UcUndoFunc func);
