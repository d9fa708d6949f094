/* Taking saved dungeons out of an archive. */

#pragma once

#include "uc-archive.h"
#include "uc-sink.h"

typedef struct {
  int n_written;
  int n_tests;        /* For a sink that takes tests. */
  int n_drafts;       /* Written as saved, although a draft exists. */
  char *warning;      /* The sink's, or NULL. */
  GPtrArray *damaged; /* A message for each dungeon that had to be left out. */
} UcExportReport;

/* Sends the dungeons @ids to @sink, in order, and finishes it. It holds no lock between two
 * dungeons, and a damaged one does not stop the rest. A sink that takes tests gets each test in one
 * piece, and there a damaged dungeon is a failure. */
UcExportReport *uc_archive_export (UcArchive *self, const GArray *ids, UcSink *sink,
                                   GCancellable *cancellable, GError **error);

/* The same for a collection, in its own order. */
UcExportReport *uc_archive_export_collection (UcArchive *self, UcId collection, UcSink *sink,
                                              GCancellable *cancellable, GError **error);

/* The same for one dungeon that need not be in any archive. */
UcExportReport *uc_export_content (const UcContent *content, UcSink *sink,
                                   GCancellable *cancellable, GError **error);

/* What the user should know about an export that worked, as lines. Free it with g_strfreev(). */
GStrv uc_export_report_list_notes (const UcExportReport *report);
void uc_export_report_free (UcExportReport *report);

/* The note for output that passed over @n_drafts drafts. Free it. */
char *uc_describe_ignored_drafts (int n_drafts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcExportReport, uc_export_report_free)
