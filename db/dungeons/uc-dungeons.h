/* Loading and saving one dungeon. Wherever a solution is passed, it may be NULL. */

#pragma once

#include "uc-archive.h"
#include "uc-content.h"
#include "uc-solution.h"

/* Revisions count from 1. */
enum { UC_NO_REVISION = 0 };

/* What some work began from. The UUID makes sure of the dungeon, since another copy of the archive
 * may have another under this id. The contents are borrowed, and either may be NULL. */
typedef struct {
  UcId id;
  UcUuid uuid;
  gint64 revision;
  const UcContent *saved; /* Two copies of an archive can each have a revision of this number. */
  const UcContent *known; /* The draft. Any other is another window's, and is never destroyed: a
                           * write moves it to the trash as a copy. */
} UcBase;

/* A dungeon as the archive has it now. It has UC_NO_REVISION if it is gone. */
typedef struct {
  gint64 revision;
  gboolean is_trashed;
  UcGeneration generation;
} UcDungeonStatus;

/* A dungeon as it was left. */
typedef struct {
  UcBase base;            /* Of the draft, if there is one. */
  UcDungeonStatus status; /* Its revision is past the base if the draft was overtaken. */
  UcContent *saved;       /* NULL if it is damaged. */
  UcContent *current;     /* The draft, or else what was saved. */
  UcSolution *solution;   /* For current. NULL if no sound one is cached. */
  GError *damage;         /* Set if one of the two states is damaged and the other stands in. */
} UcRecord;

typedef enum {
  UC_COPY_BESIDE, /* Next to the original, in its collection. */
  UC_COPY_TO_TRASH,
} UcCopyPlace;

/* Fails with UC_ERROR_CONFLICT unless work that began at @base can be saved over @status. */
gboolean uc_base_check_conflict (UcBase base, UcDungeonStatus status, GError **error);

/* Sets @status. If the dungeon is there, but its revision, saved state or draft is not that of
 * @base, it also sets @record. A known content that equals the saved one stands for no draft. */
gboolean uc_archive_check (UcArchive *self, UcBase base, UcDungeonStatus *status, UcRecord **record,
                           GError **error);

/* Never searches. */
UcRecord *uc_archive_load (UcArchive *self, UcId id, GError **error);
void uc_record_free (UcRecord *record);

/* Stores a new dungeon at the end of @collection, which may be 0. Gives 0 on failure. */
UcId uc_archive_add (UcArchive *self, const UcContent *content, const UcSolution *solution,
                     UcId collection, GError **error);

/* Makes @content the next revision, and keeps the state before it as a version. It drops the draft,
 * and takes the dungeon out of the trash. Fails with UC_ERROR_CONFLICT if the dungeon is no longer
 * at @base. */
gboolean uc_archive_save (UcArchive *self, UcBase base, const UcContent *content,
                          const UcSolution *solution, GError **error);

/* Overwrites the draft, or drops it if @content is NULL. Fails with UC_ERROR_CONFLICT if the
 * dungeon is gone. */
gboolean uc_archive_write_draft (UcArchive *self, UcBase base, const UcContent *content,
                                 const UcSolution *solution, GError **error);

/* Stores @content as a new dungeon, and drops the draft of @original, which may be gone. Gives the
 * copy's id, UUID and revision, with an id of 0 on failure. */
UcBase uc_archive_save_copy (UcArchive *self, UcBase original, UcCopyPlace place,
                             const UcContent *content, const UcSolution *solution, GError **error);

/* Caches @solution if the archive holds the grid of @dungeon. */
gboolean uc_archive_cache_solution (UcArchive *self, const UcDungeon *dungeon,
                                    const UcSolution *solution, GError **error);

/* What was saved, whatever draft there is. If @solution is given it is set too, by a search if need
 * be. */
UcContent *uc_archive_load_saved (UcArchive *self, UcId id, UcSolution **solution,
                                  GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcRecord, uc_record_free)
