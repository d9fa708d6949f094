/* The job that writes dungeons to files. */

#pragma once

#include "uc-export.h"
#include "uc-format.h"
#include "uc-job.h"
#include "uc-pack.h"
#include "uc-picture.h"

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
  UcPicture *picture; /* Likewise for a folder of pictures like this one. */
  UcPictureFormat picture_format;
} UcExportForm;

UcExportSource uc_export_source_copy (const UcExportSource *source);
void uc_export_source_clear (UcExportSource *source);

/* Sends its dungeons to @sink, and finishes that. A content needs no @archive. */
UcExportReport *uc_export_source_send (const UcExportSource *source, UcArchive *archive,
                                       UcSink *sink, GCancellable *cancellable, GError **error);

void uc_export_form_clear (UcExportForm *form);

/* Takes over what @source and @form hold. */
UcJob *uc_export_job_new (UcArchiveQueue *queue, UcExportSource *source, UcExportForm *form,
                          GFile *target);

/* Once it has succeeded. */
const UcExportReport *uc_export_job_get_report (UcJob *job);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UcExportSource, uc_export_source_clear)
