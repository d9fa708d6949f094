/* The job that writes dungeons to files. */

#pragma once

#include "uc-export.h"
#include "uc-format.h"
#include "uc-job.h"
#include "uc-pack.h"

/* What to export. Exactly one member is set. */
typedef struct {
  UcContent *content; /* An open dungeon, saved or not. Exporting it does not use the archive. */
  GArray *ids;
  UcId collection;
} UcExportSource;

typedef struct {
  UcFormat format;
  UcLayout layout;
  char *prefix; /* Unless it is NULL, the output is a test set, and the format does not count. */
} UcExportForm;

void uc_export_source_clear (UcExportSource *source);

/* Takes over what @source holds. */
UcJob *uc_export_job_new (UcArchiveQueue *queue, UcExportSource *source, const UcExportForm *form,
                          GFile *target);

/* Once it has succeeded. */
const UcExportReport *uc_export_job_get_report (UcJob *job);
