/* A UcFileSet of tests as a source. Tests are numbered in the natural order of their paths. */

#pragma once

#include "uc-file-set.h"
#include "uc-source.h"

typedef enum {
  UC_TEST_SET_LENIENT,
  /* It is also a fault if an input is not as a judge wants it, or has no answers. */
  UC_TEST_SET_STRICT,
} UcTestSetMode;

/* It checks the answers that it is told of, and adds each difference to its faults at the end. */
UcSource *uc_test_set_open (GFile *file, const UcReadOptions *options, UcTestSetMode mode,
                            GCancellable *cancellable, GError **error);

/* What a test is called whose input has this name or path. Free it. */
char *uc_test_name_from_input (const char *name);
