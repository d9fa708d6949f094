/* Jobs that bring dungeons in, from files, from text or from the generator. */

#pragma once

#include "uc-batch.h"
#include "uc-import.h"
#include "uc-job.h"
#include "uc-traits.h"

/* A source can be read only once, so each run of a job opens its own. */
typedef struct {
  UcSource *(*open) (gpointer data, GCancellable *cancellable);
  gpointer data;
  GDestroyNotify free_data; /* It may be NULL. */
} UcSourceMaker;

/* Judge files, folders, zips, and archives to merge. One that fails does not stop the others: the
 * job's error names each, and running it again takes only those. @options gives the encoding and
 * the problem. */
UcJob *uc_import_job_new_for_files (GListModel *files, const UcImportOptions *options);

/* @options gives the name, the collection, the gap and the chosen problem. */
UcJob *uc_import_job_new_for_text (const char *text, const UcImportOptions *options);

/* The same for any source. It takes over the maker's data. */
UcJob *uc_import_job_new_for_source (UcSourceMaker maker, const UcImportOptions *options);

/* Gives such a job another source, before it is started. */
void uc_import_job_add_source (UcJob *job, UcSourceMaker maker, const UcImportOptions *options);

/* A UcImportReport for each input that the last run got through, even if it failed later. */
GPtrArray *uc_import_job_get_reports (UcJob *job);

/* A job that reads those inputs of @job as @problem whose reports suggest that. */
UcJob *uc_import_job_new_again (UcJob *job, const UcProblem *problem);

/* Reads the only dungeon of @file, and stores nothing. @encoding may be NULL. */
UcJob *uc_read_job_new (GFile *file, const char *encoding);
const UcContent *uc_read_job_get_content (UcJob *job);
UcReadNotes uc_read_job_get_notes (UcJob *job);

/* Makes dungeons that are named after their shape, and numbered.
 * They go to the end of @collection, which is made if need be, or into none if that is NULL. */
UcJob *uc_generate_job_new (const UcBatch *batch, const char *collection);

/* Appends the tests of the standard set to @collection, or makes a new one if that is NULL. Unless
 * @missing is 0, it takes only the tests that supply those traits. */
UcJob *uc_standard_set_job_new (const UcProblem *problem, guint64 seed, UcTraits missing,
                                const char *collection);

/* For people. */
const char *uc_shape_get_title (UcShape shape);
