/* A test as a program gets it, with its answers. Immutable and reference-counted. */

#pragma once

#include "uc-sink.h"
#include "uc-spacing.h"

typedef struct {
  const UcProblem *problem;
  char *name;
  GPtrArray *dungeons;
  int *minutes; /* For each dungeon. */
  UcSpacing spacing;
  GBytes *input;
  gboolean is_cleaned; /* Its file differs from that input. */
} UcTestFile;

/* Shares @dungeons, and solves them. It fails as uc_solve() does. */
UcTestFile *uc_test_file_new (const UcProblem *problem, const char *name, GPtrArray *dungeons,
                              UcSpacing spacing, GCancellable *cancellable, GError **error);
UcTestFile *uc_test_file_ref (const UcTestFile *self);
void uc_test_file_unref (UcTestFile *self);

/* The right line for dungeon @index. Free it. */
static inline char *
uc_test_file_make_answer (const UcTestFile *self, guint index)
{
  return uc_problem_make_answer (self->problem, self->minutes[index]);
}

/* A sink that takes tests, and keeps them in memory. A test that comes from a file keeps
 * that file's blank lines. It refuses more than 256 MB of input. */
UcSink *uc_test_collector_new (const UcProblem *problem);

/* The UcTestFiles of a finished collector, in order, of which there is at least one. Unref it. */
GPtrArray *uc_test_collector_ref_tests (const UcSink *sink);

/* The same array for the standard set. */
GPtrArray *uc_test_files_new_standard (const UcProblem *problem);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcTestFile, uc_test_file_unref)
