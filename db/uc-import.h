/* Bringing dungeons into an archive. They are read and solved into a temporary database, and then
 * copied in one short transaction: a file arrives whole or not at all, and slow input holds no
 * lock. */

#pragma once

#include "uc-archive.h"
#include "uc-source.h"

typedef struct {
  const char *name;       /* Of the input. It names the dungeons and a new collection. */
  const char *collection; /* One to append to instead, as a test. It is made if need be. */
  UcGap gap;              /* To fill in that collection, instead of appending. */
  const char *encoding;   /* Of a file's text, and of names in a zip. It may be NULL. */
} UcImportOptions;

typedef struct {
  char *name;
  char *collection; /* Where the dungeons went, or would have gone. NULL for no single one. */
  GArray *ids;      /* Of the new dungeons, in order. */
  int n_duplicates; /* New dungeons whose grid the archive had already. */
  int n_known;      /* Dungeons of a merge that were here already. */
  int n_mended;     /* Damaged grids of theirs that a merge restored. */
  int n_versions;   /* Earlier saves that a merge brought. */
  gint64 n_faults;
  GPtrArray *faults; /* UcFault. In a merge they have only a cause. */
  UcReadNotes notes;
  UcId collection_id; /* That of the member collection, or 0. */
  int n_tests;        /* For a test set. */
  GPtrArray *skipped; /* A line for each file of a test set that was passed over. */
} UcImportReport;

/* Imports all of @source. Faults are no failure: they are in the report. If the options have
 * neither a name nor a collection, the dungeons go into no collection. */
UcImportReport *uc_archive_import (UcArchive *self, UcSource *source,
                                   const UcImportOptions *options, GCancellable *cancellable,
                                   GError **error);

/* Imports a file of any format or a folder, or merges another archive. The file's name replaces the
 * options'.
 */
UcImportReport *uc_archive_import_file (UcArchive *self, GFile *file,
                                        const UcImportOptions *options, GCancellable *cancellable,
                                        GError **error);

/* An empty report. @name may be NULL. */
UcImportReport *uc_import_report_new (const char *name);
void uc_import_report_free (UcImportReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcImportReport, uc_import_report_free)
