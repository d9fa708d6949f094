/* What an import or a merge did. */

#pragma once

#include "uc-archive.h"
#include "uc-source.h"

typedef struct {
  char *name;
  char *collection; /* Where the dungeons went, or would have gone. NULL for no single one. */
  GArray *ids;      /* Of the new dungeons, in order, */
  UcGeneration generation; /* and when they were given. */
  int n_duplicates;        /* New dungeons whose grid the archive had already. */
  int n_known;             /* Dungeons of a merge that were here already. */
  int n_mended;            /* Damaged grids of theirs that a merge restored. */
  int n_versions;          /* Earlier saves that a merge brought. */
  int n_assignments;       /* Those that a merge brought. */
  gint64 n_faults;
  GPtrArray *faults; /* UcFault. In a merge they have only a cause. */
  UcReadNotes notes;
  UcId collection_id; /* That of the member collection, or 0. */
  int n_tests;        /* For a test set. */
  GPtrArray *skipped; /* A line for each file of a test set that was passed over. */
  GPtrArray *remarks; /* A line for each thing that a merge did not take as it was. */
} UcImportReport;

/* An empty report. @name may be NULL. */
UcImportReport *uc_import_report_new (const char *name);
void uc_import_report_free (UcImportReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcImportReport, uc_import_report_free)
