/* Tests that are gathered in memory as a problem allows them, by a sink that can use them only once
 * it has them all. A test with more dungeons than one input may have becomes several. */

#pragma once

#include "uc-sink.h"

typedef struct {
  int index;
  char *name;
  GPtrArray *dungeons;
  GString *answers; /* Its answer file, if the sink needs solutions. */
  GBytes *text;     /* That of its file, or NULL. */
} UcListedTest;

/* The struct of such a sink begins with this. */
typedef struct {
  UcSink sink;
  GArray *tests; /* UcListedTest. They are in order once it is finished. */
  int n_added;   /* To the test that was begun last. */
  int n_split;
  int n_oversized;
} UcTestList;

/* A zeroed struct of @size bytes that begins with a list. The kind frees both. */
gpointer uc_test_list_new (const UcSinkKind *kind, gsize size, const UcProblem *problem);
void uc_test_list_clear (UcTestList *self);

/* For its kind. Finishing fails if there is no test, and sets the warning. */
gboolean uc_test_list_begin_test (UcSink *sink, UcTest test, GError **error);
gboolean uc_test_list_add (UcSink *sink, const UcContent *content, const UcSolution *solution,
                           GCancellable *cancellable, GError **error);
gboolean uc_test_list_finish (UcSink *sink, GCancellable *cancellable, GError **error);

/* The canonical input of test @index, and its answers. Unref them. */
GBytes *uc_test_list_write_input (const UcTestList *self, guint index);
GBytes *uc_test_list_write_answers (const UcTestList *self, guint index);

static inline const UcListedTest *
uc_test_list_get (const UcTestList *self, guint index)
{
  return &g_array_index (self->tests, UcListedTest, index);
}
