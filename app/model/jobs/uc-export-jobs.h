/* Jobs that write files. Each is made before its file is chosen, and copies what it is given. None
 * replaces an archive. */

#pragma once

#include "uc-assignment.h"
#include "uc-book-file.h"
#include "uc-export.h"
#include "uc-format.h"
#include "uc-job.h"
#include "uc-package.h"
#include "uc-picture-file.h"

/* What to export: ids or a collection with their generation, a content, or the standard set. */
typedef struct {
  UcGeneration generation;
  GArray *ids;
  UcId collection;
  UcContent *content; /* An open dungeon, saved or not. Exporting it does not use the archive. */
  gboolean is_standard_set;
} UcExportSource;

UcExportSource uc_export_source_copy (const UcExportSource *source);
void uc_export_source_clear (UcExportSource *source);

typedef struct {
  GFile *file;            /* Under its completed name. */
  UcExportReport *report; /* If the job has a source. */
  UcBook *book;           /* If it has loaded one. */
  UcContent *first;       /* If it has loaded that, and there is a sound one. */
  char *warning;          /* What the user should know, or NULL. */
} UcExported;

UcJob *uc_export_job_new (const UcExportSource *source, const UcFormatOptions *options);

UcJob *uc_export_job_new_for_package (const UcExportSource *source, const UcProblem *problem,
                                      const UcPackageOptions *options);

/* It writes no file, but loads the first dungeon for a preview. */
UcJob *uc_export_job_new_for_first (const UcExportSource *source);

/* A folder with a picture like @picture of each dungeon. If @source is NULL, only @picture. */
UcJob *uc_export_job_new_for_pictures (const UcExportSource *source, const UcPicture *picture,
                                       UcPictureFormat format);

/* The first writes no file, but loads the book for the second. */
UcJob *uc_export_job_new_for_puzzles (const UcExportSource *source);
UcJob *uc_export_job_new_for_book (UcBook *book, const UcBookOptions *options, UcBookFormat format);

/* A folder with a note for each student, or all of them as a PDF. @earlier may be NULL. */
UcJob *uc_export_job_new_for_notes (const UcAssignment *assignment,
                                    const UcAssignmentSummary *earlier, gboolean is_pdf);

/* @ending, such as "csv", must be static. */
UcJob *uc_export_job_new_for_bytes (GBytes *bytes, const char *ending);

/* Fails if the name of @file promises other content. A name that lacks its ending gets it. */
gboolean uc_export_job_set_file (UcJob *job, GFile *file, GError **error);

/* The GFiles that it will write, or the folder. Unref the array. */
GPtrArray *uc_export_job_list_files (UcJob *job);

/* It is whole once the job has succeeded. */
const UcExported *uc_export_job_get_result (UcJob *job);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UcExportSource, uc_export_source_clear)
