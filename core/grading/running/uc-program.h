/* A program to judge, as it was handed in. */

#pragma once

#include "uc-language.h"

#include <gio/gio.h>

#define UC_HEADER_ENDINGS "h|hh|hpp|hxx|inc"

enum { UC_MAX_SOURCE = 1000 * 1000, UC_MAX_EXECUTABLE = 64 * 1000 * 1000 };

/* Reference-counted, and immutable once its maker has set one of content, path and refusal. */
typedef struct {
  char *name; /* For people: its path within the class. */
  char *student;
  const UcLanguage *language;
  GBytes *content;
  char *path;          /* Of an executable, which is read only when its turn comes. */
  char *refusal;       /* Why it could not be read. */
  GHashTable *headers; /* The GBytes of those that it includes, by name. */
} UcProgram;

UcProgram *uc_program_new (const char *name, const char *student, const UcLanguage *language);
UcProgram *uc_program_ref (const UcProgram *self);
void uc_program_unref (UcProgram *self);

GBytes *uc_program_read (const UcProgram *self, GError **error);

/* Whether judging it can come to a verdict, given a compiler. */
gboolean uc_program_can_run (const UcProgram *self);

/* Whether both are known to have the same source and headers. */
gboolean uc_programs_are_alike (const UcProgram *a, const UcProgram *b);

/* Its name from below its student's folder. The program keeps it. */
const char *uc_program_get_short_name (const UcProgram *self);

/* The content of a plain file of at most @most bytes. It follows no link. */
GBytes *uc_read_handed_in (const char *path, int most, GError **error);

/* Sets the error for a file that is too large, or not plain. */
void uc_refuse_handed_in (GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcProgram, uc_program_unref)
