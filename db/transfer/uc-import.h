/* Bringing dungeons into an archive. They are read and solved into a temporary database, and then
 * copied in one short transaction: a file arrives whole or not at all, and slow input holds no
 * lock. */

#pragma once

#include "uc-import-report.h"

typedef struct {
  const char *name;                /* Of the input. It names the dungeons and a new collection. */
  const char *collection;          /* One to append to instead, as a test. It is made if need be. */
  UcGap gap;                       /* To fill in that collection, instead of appending. */
  const char *encoding;            /* Of a file's text, and of names in a zip. It may be NULL. */
  const UcProblem *chosen_problem; /* These two are as in UcReadOptions. */
  const UcProblem *usual_problem;
} UcImportOptions;

/* Imports all of @source. Faults are no failure: they are in the report. If the options have
 * neither a name nor a collection, the dungeons go into no collection. One that had none takes the
 * problem of the source. */
UcImportReport *uc_archive_import (UcArchive *self, UcSource *source,
                                   const UcImportOptions *options, GCancellable *cancellable,
                                   GError **error);

/* Imports a file of any format or a folder, or merges another archive. The file's name replaces the
 * options'.
 */
UcImportReport *uc_archive_import_file (UcArchive *self, GFile *file,
                                        const UcImportOptions *options, GCancellable *cancellable,
                                        GError **error);
