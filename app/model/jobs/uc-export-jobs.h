/* Jobs that write files. Each is made before its file is chosen, and copies what it is given. None
 * replaces an archive. */

#pragma once

#include "uc-book-file.h"
#include "uc-export.h"
#include "uc-format.h"
#include "uc-job.h"
#include "uc-pack.h"
#include "uc-picture-file.h"

/* What to export: ids or a collection with their generation, or else a content. */
typedef struct {
  UcGeneration generation;
  GArray *ids;
  UcId collection;
  UcContent *content; /* An open dungeon, saved or not. Exporting it does not use the archive. */
} UcExportSource;

UcExportSource uc_export_source_copy (const UcExportSource *source);
void uc_export_source_clear (UcExportSource *source);

typedef struct {
  GFile *file;            /* Under its completed name. */
  UcExportReport *report; /* If the job has a source. */
  UcBook *book;           /* If it has loaded one. */
  char *warning;          /* What the user should know, or NULL. */
} UcExported;

UcJob *uc_export_job_new (const UcExportSource *source, UcFormat format);
UcJob *uc_export_job_new_for_pack (const UcExportSource *source, UcLayout layout,
                                   const char *prefix);

/* A folder with a picture like @picture of each dungeon. If @source is NULL, only @picture. */
UcJob *uc_export_job_new_for_pictures (const UcExportSource *source, const UcPicture *picture,
                                       UcPictureFormat format);

/* The first writes no file, but loads the book for the second. */
UcJob *uc_export_job_new_for_puzzles (const UcExportSource *source);
UcJob *uc_export_job_new_for_book (UcBook *book, const UcBookOptions *options, UcBookFormat format);

UcJob *uc_export_job_new_for_bytes (GBytes *bytes);

/* If the name of a picture or a book has no ending of its kind, it gets that of the job's format,
 * and must then be new. */
void uc_export_job_set_file (UcJob *job, GFile *file);

/* It is whole once the job has succeeded. */
const UcExported *uc_export_job_get_result (UcJob *job);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UcExportSource, uc_export_source_clear)
