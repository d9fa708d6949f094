/* A test set as judges take it: an input and an answer file for each test, in a folder or in a flat
 * zip. The same tests always give the same bytes. */

#pragma once

#include "uc-sink.h"

typedef enum {
  UC_LAYOUT_PLAIN,  /* 1.in, 1.out */
  UC_LAYOUT_KATTIS, /* 01.in, 01.ans, padded to one width. */
} UcLayout;

#define UC_TYPE_LAYOUT (uc_layout_get_type ())
GType uc_layout_get_type (void);

/* Fails for a prefix that would not make a plain file name. */
gboolean uc_pack_check_prefix (const char *prefix, GError **error);

/* The name of the input of @test, or of its answers. Free it. */
char *uc_pack_name_file (const char *prefix, UcLayout layout, UcTest test, gboolean of_answers);

/* Which judges would refuse or misread names with @prefix, or NULL. Free it. */
char *uc_pack_describe_prefix (const char *prefix, UcLayout layout);

/* A sink that takes tests. A zip is replaced whole. A folder is made if need be, and must
 * hold no tests yet. */
UcSink *uc_pack_new (const UcProblem *problem, GFile *target, gboolean is_zip, UcLayout layout,
                     const char *prefix, GError **error);
