/* Bringing dungeons into an archive. They are read and solved into a temporary database, and then
 * copied in one short transaction: a file arrives whole or not at all, and slow input holds no
 * lock. */

#pragma once

#include "uc-archive.h"
#include "uc-content.h"
#include "uc-scanner.h"

enum {
  UC_IMPORT_MAX_FAULTS = 1000,                 /* Further ones are only counted. */
  UC_IMPORT_MAX_FAULT_TEXT = 16 * 1024 * 1024, /* For all faults of a file together. */
};

/* Called on the importing thread, with the share of the input that is done. */
typedef void (*UcProgressFunc) (double fraction, gpointer user_data);

/* The gap that a faulty dungeon left in its collection. */
typedef struct {
  gint64 number; /* In its file, or 0 for no gap. */
  gint64 position;
} UcGap;

typedef struct {
  const char *name;       /* Of the input. It names the dungeons and a new collection. */
  const char *collection; /* One to append to instead, which is made if need be. */
  UcGap gap;              /* To fill in that collection, instead of appending. */
  goffset size;           /* Of the input, for progress. 0 if unknown. */
  UcProgressFunc progress;
  gpointer progress_data;
} UcImportOptions;

typedef struct {
  UcPlace place;
  char *cause;
  UcGap gap;
  UcPlace begin; /* Of the faulty dungeon's text, */
  goffset end;   /* and where that ends. */
  char *text;    /* NULL if the input cannot be read twice, or past the limit above. */
} UcFault;

typedef struct {
  char *name;
  char *collection; /* Where the dungeons went, or would have gone. NULL for no single one. */
  GArray *ids;      /* Of the new dungeons, in order. */
  int n_duplicates; /* New dungeons whose grid the archive had already. */
  int n_known;      /* Dungeons of a merge that were here already. */
  int n_mended;     /* Damaged grids of theirs that a merge restored. */
  gint64 n_faults;
  GPtrArray *faults; /* UcFault. In a merge they have only a cause. */
  gint64 prose_line; /* The first line that was skipped as prose, or 0. */
} UcImportReport;

/* Imports judge input. Faults are no failure: they are in the report. */
UcImportReport *uc_archive_import (UcArchive *self, GInputStream *stream,
                                   const UcImportOptions *options, GCancellable *cancellable,
                                   GError **error);

/* Imports a judge file, or merges another archive. The file supplies the options' name and size. */
UcImportReport *uc_archive_import_file (UcArchive *self, GFile *file,
                                        const UcImportOptions *options, GCancellable *cancellable,
                                        GError **error);

/* Gives a new reference to the dungeon with this index, on the importing thread. */
typedef UcContent *(*UcSupplyFunc) (int index, gpointer data, GCancellable *cancellable,
                                    GError **error);

typedef struct {
  int count;
  UcSupplyFunc func;
  gpointer data;
} UcSupply;

/* Imports dungeons that are made one at a time. If the options have neither a name nor a
 * collection, they go into none. */
UcImportReport *uc_archive_import_supply (UcArchive *self, const UcSupply *supply,
                                          const UcImportOptions *options, GCancellable *cancellable,
                                          GError **error);

/* An empty report. @name may be NULL. */
UcImportReport *uc_import_report_new (const char *name);
void uc_import_report_free (UcImportReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcImportReport, uc_import_report_free)
