/* The programs to judge, and finding them in a class's folder. */

#pragma once

#include "uc-language.h"

#include <gio/gio.h>

enum { UC_MAX_PROGRAMS = 2000 };

/* Immutable and reference-counted. */
typedef struct {
  char *name; /* For people: its path within the folder that it was found in. */
  char *path;
  const UcLanguage *language;
} UcProgram;

UcProgram *uc_program_ref (const UcProgram *self);
void uc_program_unref (UcProgram *self);

/* Its content as it is now. It refuses a file that is no longer plain, or is too large. */
GBytes *uc_program_read (const UcProgram *self, GError **error);

/* Adds to @programs the source or executable at @path, or those in the folder at @path, at any
 * depth and in natural order. Names begin with @prefix, if that is not NULL. In a folder no link is
 * followed, and an executable counts only where no source lies beside it. Each file that is passed
 * over gets a line in @skipped. */
gboolean uc_programs_find (const char *path, const char *prefix, GPtrArray *programs,
                           GPtrArray *skipped, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcProgram, uc_program_unref)
