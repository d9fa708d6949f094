/* One request from a document to the archive, together with its results. */

#pragma once

#include "uc-dungeons.h"

typedef enum {
  UC_REQUEST_SAVE,
  UC_REQUEST_SAVE_COPY,
  UC_REQUEST_RESTORE,
  UC_REQUEST_REVERT, /* Requests up to this one come from the user; the later ones are automatic. */
  UC_REQUEST_DRAFT,
  UC_REQUEST_CHECK, /* Asks whether the dungeon changed elsewhere. */
  UC_REQUEST_CACHE, /* Stores a solution that was found after its grid was written. */
} UcSyncRequestKind;

typedef struct {
  UcSyncRequestKind kind;
  UcBase base;
  UcContent *saved;        /* Owns the content that base.saved borrows. */
  UcContent *known;        /* Owns the content that base.known borrows. */
  UcContent *content;      /* What to write. In a draft request, NULL drops the draft. */
  UcSolution *solution;    /* NULL if it is not known yet. */
  UcId version;            /* What to restore, */
  UcGeneration generation; /* and when its id was read. */
  gboolean is_retry;       /* A retry does not wait for a lock, since another try will follow. */

  UcBase copy;
  /* Why a restore failed. That leaves the work as safe as it was, so it is no failure of the
   * document's, and the request itself succeeds. */
  GError *refusal;
  gboolean is_drafted;    /* A restore got as far as writing the content as the draft. */
  UcDungeonStatus status; /* The result of a check. */
  UcRecord *record; /* The result of a revert, a restore, or a check that found a difference. */
} UcSyncRequest;

/* @content and @solution may be NULL. */
UcSyncRequest *uc_sync_request_new (UcSyncRequestKind kind, const UcContent *content,
                                    const UcSolution *solution);
void uc_sync_request_free (UcSyncRequest *self);

/* A UcWorkFunc that runs the request in @data. It returns NULL, and leaves its results in the
 * request. */
gpointer uc_sync_request_run (UcArchive *archive, gpointer data, GCancellable *cancellable,
                              GError **error);
