/* Sending a book to a file or a printer. Each closes @window, which showed the book, unless the
 * user cancels. */

#pragma once

#include "uc-book-file.h"
#include "uc-job-overlay.h"

/* Asks for a file, and writes it. */
void uc_book_export (GtkWindow *window, UcJobOverlay *job_overlay, UcBook *book,
                     const UcBookOptions *options, UcBookFormat format);

/* Shows GTK's print dialog. Pages are scaled to the paper that is chosen there. */
void uc_book_print (GtkWindow *window, UcBook *book, const UcBookOptions *options);
