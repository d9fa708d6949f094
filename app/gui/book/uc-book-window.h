/* The window in which a book is set up and previewed, and then exported or printed. */

#pragma once

#include "uc-export-jobs.h"
#include "uc-workspace-window.h"

#define UC_TYPE_BOOK_WINDOW (uc_book_window_get_type ())
G_DECLARE_FINAL_TYPE (UcBookWindow, uc_book_window, UC, BOOK_WINDOW, AdwWindow)

/* What a book may be made of: the open or selected dungeons, or the whole list. */
typedef enum {
  UC_BOOK_OF_SELECTION,
  UC_BOOK_OF_LIST,
  UC_N_BOOK_SCOPES,
} UcBookScope;

typedef struct {
  UcExportSource source;
  const char *title;
} UcBookSubject;

/* Copies @subjects, and begins with that of @scope. With @to_print, Enter prints. */
void uc_book_window_show (UcWorkspace *workspace, const UcBookSubject subjects[UC_N_BOOK_SCOPES],
                          UcBookScope scope, gboolean to_print);
