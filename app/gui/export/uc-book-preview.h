/* A book's pages, one at a time, as they will be printed. */

#pragma once

#include "uc-book-layout.h"

#include <adwaita.h>

#define UC_TYPE_BOOK_PREVIEW (uc_book_preview_get_type ())
G_DECLARE_FINAL_TYPE (UcBookPreview, uc_book_preview, UC, BOOK_PREVIEW, AdwBin)

/* It stays on its page, or as near to it as it can. */
void uc_book_preview_show (UcBookPreview *self, UcBook *book, const UcBookOptions *options);
