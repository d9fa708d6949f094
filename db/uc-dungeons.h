/* Loading and saving one dungeon. Wherever a solution is passed, it may be NULL. */

#pragma once

#include "uc-archive.h"
#include "uc-content.h"
#include "uc-solution.h"

/* The state that some work began from. A write never destroys a draft other than the known one,
 * since another window made that: it moves it to the trash as a copy. */
typedef struct {
  UcId id;
  gint64 revision;
  const UcContent *known; /* Borrowed. It may be NULL. */
} UcBase;

/* How a dungeon stands now. A revision of 0 means that it is gone. */
typedef struct {
  gint64 revision;
  gboolean is_trashed;
} UcStanding;

/* A dungeon as it was left. */
typedef struct {
  UcBase base;          /* Of the draft, if there is one. */
  UcStanding standing;  /* Its revision is past the base if the draft was overtaken. */
  UcContent *saved;     /* NULL if it is damaged. */
  UcContent *current;   /* The draft, or else what was saved. */
  UcSolution *solution; /* For current. NULL if no sound one is cached. */
  GError *damage;       /* Set if one of the two states is damaged and the other stands in. */
} UcRecord;

typedef enum {
  UC_COPY_BESIDE, /* Next to the original, in its collection. */
  UC_COPY_TO_TRASH,
} UcCopyPlace;

gboolean uc_archive_get_standing (UcArchive *self, UcId id, UcStanding *standing, GError **error);

/* Never searches. */
UcRecord *uc_archive_load (UcArchive *self, UcId id, GError **error);
void uc_record_free (UcRecord *record);

/* Stores a new dungeon at the end of @collection, which may be 0. Gives 0 on failure. */
UcId uc_archive_add (UcArchive *self, const UcContent *content, const UcSolution *solution,
                     UcId collection, GError **error);

/* Makes @content the next revision, drops the draft, and takes the dungeon out of the trash. Fails
 * with UC_ERROR_CONFLICT if the dungeon is no longer at @base. */
gboolean uc_archive_save (UcArchive *self, UcBase base, const UcContent *content,
                          const UcSolution *solution, GError **error);

/* Overwrites the draft, or drops it if @content is NULL. Fails with UC_ERROR_CONFLICT if the
 * dungeon is gone. */
gboolean uc_archive_write_draft (UcArchive *self, UcBase base, const UcContent *content,
                                 const UcSolution *solution, GError **error);

/* Stores @content as a new dungeon, and drops the draft of @original, which may be gone. */
UcId uc_archive_save_copy (UcArchive *self, UcBase original, UcCopyPlace place,
                           const UcContent *content, const UcSolution *solution, GError **error);

/* Caches @solution if the archive holds the grid of @dungeon. */
gboolean uc_archive_cache_solution (UcArchive *self, const UcDungeon *dungeon,
                                    const UcSolution *solution, GError **error);

/* The saved dungeon alone. If @solution is given it is set too, by a search if need be. */
UcDungeon *uc_archive_load_saved (UcArchive *self, UcId id, UcSolution **solution,
                                  GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcRecord, uc_record_free)
