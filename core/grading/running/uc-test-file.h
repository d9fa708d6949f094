/* A test as a program gets it, with its answers. Immutable and reference-counted. */

#pragma once

#include "uc-sink.h"
#include "uc-spacing.h"

typedef struct {
  char *name;
  GPtrArray *dungeons;
  int *minutes; /* For each dungeon. */
  UcSpacing spacing;
  GBytes *input;       /* With its 0 0 0. */
  gboolean is_cleaned; /* Its file differs from that input. */
} UcTestFile;

/* Shares @dungeons, and solves them. It fails as uc_solve() does. */
UcTestFile *uc_test_file_new (const char *name, GPtrArray *dungeons, UcSpacing spacing,
                              GCancellable *cancellable, GError **error);
UcTestFile *uc_test_file_ref (const UcTestFile *self);
void uc_test_file_unref (UcTestFile *self);

/* A sink that takes tests, and keeps them in memory. A test that comes from a file keeps
 * that file's blank lines. It refuses more than 256 MB of input. */
UcSink *uc_test_collector_new (void);

/* The UcTestFiles of a finished collector, in order, of which there is at least one. Unref it. */
GPtrArray *uc_test_collector_ref_tests (const UcSink *sink);

/* The same array for the standard set. */
GPtrArray *uc_test_files_new_standard (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcTestFile, uc_test_file_unref)
