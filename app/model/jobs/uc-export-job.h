/* The job that writes dungeons to files. */

#pragma once

#include "uc-export.h"
#include "uc-job.h"

typedef enum {
  UC_EXPORT_INPUT,        /* One judge file. */
  UC_EXPORT_WITH_ANSWERS, /* The same, and beside it a file that ends in .ans. */
  UC_EXPORT_PAIRS,        /* Numbered pairs in a folder. */
} UcExportForm;

/* What to export. Exactly one member is set. */
typedef struct {
  UcDungeon *dungeon; /* As it is, which needs nothing from the archive. */
  GArray *ids;
  UcId collection;
} UcExportSource;

void uc_export_source_clear (UcExportSource *source);

/* Takes over what @source holds. */
UcJob *uc_export_job_new (UcArchiveQueue *queue, UcExportSource *source, UcExportForm form,
                          GFile *target);

/* Once it has succeeded. */
const UcExportReport *uc_export_job_get_report (UcJob *job);
