/* Finding the students of a class, and their programs. docs/gradebook.md has the rules. */

#pragma once

#include "uc-assignment.h"

enum { UC_MAX_PROGRAMS = 2000 };

typedef struct {
  const char *encoding; /* Of names and sources, or NULL. */
  const char *stem;     /* The problem's file name, without an ending. */
  /* Names begin with their paths as given, and not just with the last part. Those of a lone folder
   * or packed file begin below it either way. */
  gboolean has_long_names;
  const GPtrArray *summaries; /* Of assignments, or NULL. A folder may be one of their students'. */
} UcClassOptions;

/* Reads the sources, executables, folders and packed files at @paths. In a folder, an executable
 * counts only where no source that can be judged lies beside it. */
UcClass *uc_class_read (const char *const *paths, UcClassOptions options, GCancellable *cancellable,
                        GError **error);

/* The paths that a student's @origin stands for, or NULL unless all of them are still there. Free
 * them with g_strfreev(). */
GStrv uc_origin_find_paths (const char *origin);
