/* The programs to judge, and finding them in a class's folder. */

#pragma once

#include "uc-language.h"

#include <gio/gio.h>

#define UC_HEADER_ENDINGS "h|hh|hpp|hxx|inc"

enum { UC_MAX_PROGRAMS = 2000 };

/* Immutable and reference-counted. */
typedef struct {
  char *name; /* For people: its path within the folder that it was found in. */
  char *path;
  const UcLanguage *language;
} UcProgram;

UcProgram *uc_program_ref (const UcProgram *self);
void uc_program_unref (UcProgram *self);

/* Its content as it is now, or that of the file @beside it if that is not NULL. It refuses a file
 * that is no longer plain, or is too large. */
GBytes *uc_program_read (const UcProgram *self, const char *beside, GError **error);

typedef struct {
  GPtrArray *programs;
  GPtrArray *skipped;   /* A line for each file that is passed over. */
  const char *encoding; /* Of names, or NULL. */
  GCancellable *cancellable;
} UcProgramSearch;

/* Adds the source or executable at @path, or those in the folder at @path, at any depth and in
 * natural order. Names begin with @prefix, a path that may be empty. In a folder no link is
 * followed, and an executable counts only where no source that can be judged lies beside it. */
gboolean uc_programs_find (const UcProgramSearch *search, const char *path, const char *prefix,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcProgram, uc_program_unref)
