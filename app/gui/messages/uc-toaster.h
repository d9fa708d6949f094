/* Shows toasts in place of the window's title, where they cover no control and no cell. A new toast
 * replaces the previous one. All text is plain, never markup. */

#pragma once

#include "uc-offer.h"

#include <adwaita.h>

#define UC_TYPE_TOASTER (uc_toaster_get_type ())
G_DECLARE_FINAL_TYPE (UcToaster, uc_toaster, UC, TOASTER, AdwBin)

/* These use the toaster in the window of @widget. */
G_GNUC_PRINTF (2, 3) void uc_toast (GtkWidget *widget, const char *format, ...);

/* With a button for each offer that is not NULL. The toast ends when either offer does. */
void uc_toast_with_offers (GtkWidget *widget, const char *text, UcOffer *first, UcOffer *second);
