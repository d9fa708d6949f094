/* Putting an archive in order: collections, tags and the trash. Each change is one transaction. */

#pragma once

#include "uc-archive.h"
#include "uc-problem.h"

typedef enum {
  UC_CHANGE_TRASH,
  /* Trashes them as duplicates of the dungeon kept. It fails unless that is still outside the
   * trash, and they all still match it. */
  UC_CHANGE_TRASH_DUPLICATES,
  UC_CHANGE_RESTORE,
  UC_CHANGE_DUPLICATE,
  UC_CHANGE_TAG, /* Adds the tags in text, to the saved state and to a draft. */
  UC_CHANGE_UNTAG,
  UC_CHANGE_MOVE,    /* To the end of the collection named text, made if need be. NULL is none. */
  UC_CHANGE_REORDER, /* Within collection, to just before the dungeon before, or to the end. */
  /* These three are about the first of the dungeons, in collection. */
  UC_CHANGE_START_TEST, /* A new test begins with it, named by the next free number. */
  UC_CHANGE_JOIN_TESTS, /* Its test joins the one before. */
  UC_CHANGE_RENAME_TEST,
  UC_CHANGE_CREATE_COLLECTION,
  UC_CHANGE_RENAME_COLLECTION,
  UC_CHANGE_SET_PROBLEM,       /* That of collection. */
  UC_CHANGE_DELETE_COLLECTION, /* Its dungeons stay. */
  UC_CHANGE_EMPTY_TRASH,       /* Up to trashed_by. The one change that cannot be undone. */
} UcChangeKind;

typedef struct {
  UcChangeKind kind;
  GArray *ids; /* Dungeons that are gone are passed over. It may be NULL if the kind needs none. */
  UcId collection;
  UcId before;
  char *text;
  gint64 trashed_by; /* In Unix seconds. What was trashed later stays. 0 is no bound. */
  UcId kept;
  UcId neighbor; /* Reordered dungeons join its test. 0 is the one that they go before. */
  const UcProblem *problem;
} UcChange;

/* What it takes to reverse a change. */
typedef struct UcUndo UcUndo;

UcUndo *uc_archive_apply (UcArchive *self, const UcChange *change, GError **error);
gboolean uc_archive_undo (UcArchive *self, const UcUndo *undo, GError **error);
void uc_undo_free (UcUndo *undo);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcUndo, uc_undo_free)
