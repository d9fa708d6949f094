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

/* Gives the ids of the dungeons to export, in order. Unref them. */
typedef GArray *(*UcSelectFunc) (UcArchive *archive, gconstpointer selection, GError **error);

/* For a GArray of ids, and for a pointer to the id of a collection. */
GArray *uc_select_ids (UcArchive *archive, gconstpointer ids, GError **error);
GArray *uc_select_collection (UcArchive *archive, gconstpointer id, GError **error);

/* Sends the dungeons that @select picks to @sink, and finishes it. They are picked and read at one
 * moment, and the sink is never waited for under a lock. A damaged dungeon does not stop the rest.
 * A sink that takes tests gets each test in one piece, and there a damaged dungeon is a failure. */
UcExportReport *uc_archive_export (UcArchive *self, UcSelectFunc select, gconstpointer selection,
                                   UcSink *sink, GCancellable *cancellable, GError **error);

/* The same for one dungeon that need not be in any archive. */
UcExportReport *uc_export_content (const UcContent *content, UcSink *sink,
                                   GCancellable *cancellable, GError **error);

/* The same for the tests that @source gives. Only those are counted. */
UcExportReport *uc_export_series (UcSource *source, UcSink *sink, GCancellable *cancellable,
                                  GError **error);

/* What the user should know about an export that worked, as lines. Free it with g_strfreev(). */
GStrv uc_export_report_list_notes (const UcExportReport *report);
void uc_export_report_free (UcExportReport *report);

/* The note for output that passed over @n_drafts drafts. Free it. */
char *uc_describe_ignored_drafts (int n_drafts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcExportReport, uc_export_report_free)
