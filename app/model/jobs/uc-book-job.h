/* The jobs that load the puzzles of a book, and that write it to a file. */

#pragma once

#include "uc-book-file.h"
#include "uc-export-job.h"

UcJob *uc_book_load_job_new (UcArchiveQueue *queue, const UcExportSource *source);

/* These two once it has succeeded. The job keeps them. */
UcBook *uc_book_load_job_get_book (UcJob *job);
const UcExportReport *uc_book_load_job_get_report (UcJob *job);

/* If the name of @file has no book's ending, it gets that of @format, and must then be new. */
UcJob *uc_book_save_job_new (UcArchiveQueue *queue, UcBook *book, const UcBookOptions *options,
                             GFile *file, UcBookFormat format);

/* The file under its completed name, and what the user should know or else NULL. */
GFile *uc_book_save_job_get_file (UcJob *job);
const char *uc_book_save_job_get_warning (UcJob *job);
