/* Jobs that bring dungeons in. */

#pragma once

#include "uc-import.h"
#include "uc-job.h"

/* A source can be read only once, so each run of a job opens its own. */
typedef struct {
  UcSource *(*open) (gpointer data, GCancellable *cancellable);
  gpointer data;
  GDestroyNotify free_data; /* It may be NULL. */
} UcSourceMaker;

/* Judge files, folders, zips, and archives to merge. One that fails does not stop the others: the
 * job's error names each, and running it again takes only those. @encoding may be NULL. */
UcJob *uc_import_job_new_for_files (UcArchiveQueue *queue, GListModel *files, const char *encoding);

/* @options gives the name, the collection and the gap. */
UcJob *uc_import_job_new_for_text (UcArchiveQueue *queue, const char *text,
                                   const UcImportOptions *options);

/* The same for any source. It takes over the maker's data. */
UcJob *uc_import_job_new_for_source (UcArchiveQueue *queue, UcSourceMaker maker,
                                     const UcImportOptions *options);

/* Gives such a job another source, before it is started. */
void uc_import_job_add_source (UcJob *job, UcSourceMaker maker, const UcImportOptions *options);

/* A UcImportReport for each input that the last run got through, even if it failed later. */
GPtrArray *uc_import_job_get_reports (UcJob *job);
