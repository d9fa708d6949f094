/* The files of a folder, at any depth, or of a packed file. The tests of an FPS file count as files
 * too. */

#pragma once

#include "uc-problems.h"

#include <gio/gio.h>

typedef struct {
  const char *encoding; /* Of text, and of names in a packed file. It may be NULL. */
  const char *archive;  /* The path of the open archive, which is never read. It may be NULL. */
  gboolean keeps_text;  /* Gives each UcTest its text. */
  /* Judge input is read as the first of these that there is: the chosen problem, that of its
   * package, the usual one, and the default. */
  const UcProblem *chosen_problem;
  const UcProblem *usual_problem;
} UcReadOptions;

/* The problem by those rules. @own is that of a package, or NULL. */
static inline const UcProblem *
uc_read_options_get_problem (const UcReadOptions *self, const UcProblem *own)
{
  if (self->chosen_problem != NULL)
    return self->chosen_problem;
  return own != NULL ? own : uc_problem_or_default (self->usual_problem);
}

typedef struct {
  char *path; /* Within the set, as bytes. A folder that holds all the rest is left out. */
  const char *obstacle; /* Why it must not be read, for the user, or NULL. */
  guint entry;     /* In a packed file: the one that holds its content, which differs for a link. */
  GBytes *content; /* Of a test in FPS, and otherwise NULL. */
} UcMember;

typedef struct UcFileSet UcFileSet;

/* Whether @file is a folder, a packed file of several or FPS. */
gboolean uc_file_is_set (GFile *file);

/* Lists the files. It follows links, but enters no folder twice. */
UcFileSet *uc_file_set_open (GFile *file, const UcReadOptions *options, GCancellable *cancellable,
                             GError **error);
void uc_file_set_free (UcFileSet *self);

/* The UcMembers, in the order in which they are quickest to read. The set keeps the array. */
const GArray *uc_file_set_get_members (const UcFileSet *self);

/* The decoded text of member @index. Unref it before reading another. */
GInputStream *uc_file_set_read (UcFileSet *self, guint index, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcFileSet, uc_file_set_free)
