/* A program's source and headers, read as they were saved, for a compiler and for people. */

#pragma once

#include "uc-program.h"
#include "uc-sandbox.h"

/* Only to be read. */
typedef struct {
  const UcLanguage *language;
  const char *encoding;
  GArray *files;         /* UcSandboxFile: the source, and then its headers. */
  char *text;            /* The source for people, with plain line ends. NULL for an executable. */
  gboolean is_undecoded; /* It is neither in UTF-8 nor in a known encoding. */
} UcSources;

/* @encoding may be NULL, and must outlive the result. */
UcSources *uc_sources_read (const UcProgram *program, const char *encoding, GError **error);
void uc_sources_free (UcSources *self);

/* Just that text, as a GRefString. NULL if it has none. */
char *uc_sources_make_text (const UcProgram *program, const char *encoding);

/* The content of the file @name beside a source, or NULL. */
typedef GBytes *(*UcHeaderFunc) (const char *name, gconstpointer data);

/* Gives a new @program the headers that its content includes, and returns their size. */
gsize uc_sources_gather_headers (UcProgram *program, const char *encoding, UcHeaderFunc func,
                                 gconstpointer data);
