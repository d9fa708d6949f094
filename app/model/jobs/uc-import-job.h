/* Jobs that bring dungeons in. */

#pragma once

#include "uc-import.h"
#include "uc-job.h"
#include "uc-series-source.h"

/* Judge files, archives to merge, and folders of judge files. A file that fails does not stop the
 * others: the job's error names each, and running it again takes only those. */
UcJob *uc_import_job_new_for_files (UcArchiveQueue *queue, GListModel *files);

/* @options gives the name, the collection and the gap. */
UcJob *uc_import_job_new_for_text (UcArchiveQueue *queue, const char *text,
                                   const UcImportOptions *options);

/* Takes over the series' data. @options gives the name and the collection. */
UcJob *uc_import_job_new_for_series (UcArchiveQueue *queue, UcSeries series,
                                     GDestroyNotify free_data, const UcImportOptions *options);

/* A UcImportReport for each input that the last run got through, even if it failed later. */
GPtrArray *uc_import_job_get_reports (UcJob *job);
