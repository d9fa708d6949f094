/* Changing saved dungeons without opening them, as a script does. */

#pragma once

#include "uc-archive.h"
#include "uc-dungeon.h"

/* A member that is NULL changes nothing. */
typedef struct {
  const char *name;
  const char *notes;
  const UcDungeon *dungeon;
  const char *added_tags;   /* With commas between. */
  const char *removed_tags; /* Whatever their case. */
  const char *collection;   /* To append them to, which is made if need be. "" is none. */
} UcEdit;

/* Saves @edit to all of @ids, or to none. Each keeps its earlier state as a version. A draft stays,
 * and takes only the change of tags; @n_drafts_behind counts those that now lack another. */
gboolean uc_archive_edit (UcArchive *self, const GArray *ids, const UcEdit *edit,
                          int *n_drafts_behind, GError **error);
