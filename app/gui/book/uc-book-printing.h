#pragma once

#include "uc-book-file.h"

#include <gtk/gtk.h>

/* Shows GTK's print dialog over @window, which closes once the book is printed. Pages are scaled to
 * the paper that is chosen there. */
void uc_book_print (GtkWindow *window, UcBook *book, const UcBookOptions *options);
