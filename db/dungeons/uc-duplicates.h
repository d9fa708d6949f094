/* Finding dungeons that are the same but for rotation and mirroring. */

#pragma once

#include "uc-query.h"

typedef struct {
  /* A GArray of two or more ids for each group. Ids rise within a group, and so do the first ids of
   * the groups. */
  GPtrArray *groups;
  int n_damaged; /* Dungeons whose grids could not be compared. */
} UcDuplicates;

/* Compares the dungeons outside the trash. It writes nothing, and holds no lock for long. */
UcDuplicates *uc_archive_find_duplicates (UcArchive *self, UcShow show, GCancellable *cancellable,
                                          GError **error);

/* Says how many dungeons were passed over, or gives NULL if none was. Free it. */
char *uc_duplicates_describe_damage (const UcDuplicates *self);
void uc_duplicates_free (UcDuplicates *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcDuplicates, uc_duplicates_free)
