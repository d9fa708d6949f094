/* The rows of one dungeon, read and written inside the caller's transaction. */

#pragma once

#include "uc-content.h"
#include "uc-grids.h"
#include "uc-sql.h"

/* One state of a dungeon, saved or drafted, with its grid still packed. */
typedef struct {
  UcGrid grid;
  char *name; /* NULL if there is no such state. */
  char *tags;
  char *notes;
  gint64 modified; /* Dates are Unix seconds. */
  gint64 revision; /* For a draft, the revision that it began from. */
} UcStoredState;

typedef struct {
  char *uuid;
  UcId collection;
  gint64 position;
  gint64 created;
  gint64 trashed; /* 0 if it is not in the trash. */
  UcStoredState saved;
  UcStoredState draft;
  /* Set for a copy that a merge made: the UUID of the dungeon that it is another version of, and
   * what that merge added to its name. */
  char *origin;
  char *origin_suffix;
} UcRowset;

/* A state made now, at revision 1. @solution may be NULL. */
void uc_stored_state_init (UcStoredState *state, const UcContent *content,
                           const UcSolution *solution);
void uc_stored_state_clear (UcStoredState *state);

/* Fills a cleared @state from the first six columns of @row: the grid's id, name, tags, notes, date
 * and revision. */
void uc_stored_state_read (UcStoredState *state, UcArchive *archive, UcCursor *row);

/* Whether both states exist, and have the same grid, name, tags and notes. */
gboolean uc_stored_state_equal (const UcStoredState *a, const UcStoredState *b);

/* The content, or UC_ERROR_DAMAGED with the dungeon's name in the message. */
UcContent *uc_stored_state_decode (const UcStoredState *state, GError **error);

/* The same. If @solution is given it is set too, by a search if need be. */
UcContent *uc_stored_state_solve (const UcStoredState *state, UcSolution **solution,
                                  GCancellable *cancellable, GError **error);

/* A dungeon made now, with a UUID of its own, no draft and no collection. */
void uc_rowset_init (UcRowset *rowset, const UcContent *content, const UcSolution *solution);
void uc_rowset_clear (UcRowset *rowset);

/* Fails the transaction with UC_ERROR_NOT_FOUND unless there is a dungeon @id. */
void uc_rowset_require (UcArchive *archive, UcId id);

/* Fills a cleared @rowset, or fails the transaction with UC_ERROR_NOT_FOUND. */
void uc_rowset_fetch (UcArchive *archive, UcId id, UcRowset *rowset);

/* The same with its origin, which only merging needs. */
void uc_rowset_fetch_with_origin (UcArchive *archive, UcId id, UcRowset *rowset);

/* 0 and FALSE if no dungeon has @uuid. */
UcId uc_rowset_find_uuid (UcArchive *archive, const char *uuid);
gboolean uc_rowset_fetch_by_uuid (UcArchive *archive, const char *uuid, UcRowset *rowset);
UcId uc_rowset_insert (UcArchive *archive, const UcRowset *rowset);

/* The part of that which is not in the dungeon's own row. */
void uc_rowset_put_draft_and_origin (UcArchive *archive, UcId id, const UcRowset *rowset);

/* Inserts @state as a new dungeon next to @original, with a name that says that it is a copy. A
 * damaged state fails the transaction. */
UcId uc_rowset_insert_copy (UcArchive *archive, const UcRowset *original,
                            const UcStoredState *state);

/* These release the grids that they stop using. */
void uc_rowset_put_saved (UcArchive *archive, UcId id, const UcStoredState *state);
void uc_rowset_put_draft (UcArchive *archive, UcId id, const UcStoredState *state);
void uc_rowset_drop_draft (UcArchive *archive, UcId id);

void uc_rowset_take_from_trash (UcArchive *archive, UcId id);

/* What the column search_text holds. Free it. */
char *uc_make_search_text (const char *name, const char *tags, const char *notes);

gint64 uc_now (void);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UcStoredState, uc_stored_state_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UcRowset, uc_rowset_clear)
