/* A book as a file: a PDF to print, or a web page to play. */

#pragma once

#include "uc-book.h"

typedef enum {
  UC_BOOK_PDF,
  UC_BOOK_WEB,
} UcBookFormat;

/* ".pdf" or ".html". */
const char *uc_book_format_get_ending (UcBookFormat format);

/* Finds the format from the ending of the file's name. */
gboolean uc_book_find_format (GFile *file, UcBookFormat *format, GError **error);

/* Writes the whole file or leaves it as it was. It refuses to replace an archive. It may set
 * @warning to something that the user should know; free that. Any thread may call it. */
gboolean uc_book_save (UcBook *book, const UcBookOptions *options, GFile *file, char **warning,
                       GCancellable *cancellable, GError **error);
