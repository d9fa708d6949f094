/* Sends a book to a printer. */

#pragma once

#include "uc-book.h"

#include <gtk/gtk.h>

/* Shows GTK's print dialog over @window, which closes once the book is printed. Pages are scaled to
 * the paper that is chosen there. */
void uc_print_book (GtkWindow *window, UcBook *book, const UcBookOptions *options);
