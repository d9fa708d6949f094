/* A book as one web page, to play and to watch searches on, which works from disk and requests
 * nothing. The page's own files are in resources/web. */

#pragma once

#include "uc-book.h"

enum { UC_WEB_BOOK_MAX_SIDE = 50 }; /* A phone shows such a level in cells of 6 pixels. */

/* Fails, with the limit, if a dungeon of @book is too large. */
gboolean uc_web_book_check (const UcBook *book, GError **error);

/* Its messages are in the user's language. Without answers it gives no hints, and shows no route
 * and no search. */
gboolean uc_web_book_write (const UcBook *book, const UcBookOptions *options, GOutputStream *stream,
                            GCancellable *cancellable, GError **error);
