/* Exports a book, to print or as a web page.
 *
 * Properties: "is-web", which is set once. */

#pragma once

#include "uc-export-page.h"

#define UC_TYPE_BOOK_PAGE (uc_book_page_get_type ())
G_DECLARE_FINAL_TYPE (UcBookPage, uc_book_page, UC, BOOK_PAGE, UcExportPage)
