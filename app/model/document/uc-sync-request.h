/* One trip that a document makes to the archive: what it asks, and what it brings back. */

#pragma once

#include "uc-dungeons.h"

typedef enum {
  UC_REQUEST_SAVE,
  UC_REQUEST_SAVE_COPY,
  UC_REQUEST_REVERT, /* The last that the user asks for. */
  UC_REQUEST_DRAFT,
  UC_REQUEST_CHECK, /* Asks whether the dungeon changed elsewhere. */
  UC_REQUEST_CACHE, /* Stores a solution that came after its grid. */
} UcSyncRequestKind;

typedef struct {
  UcSyncRequestKind kind;
  UcBase base;
  UcContent *saved; /* These two hold what the base borrows. */
  UcContent *known;
  UcContent *content;   /* For a draft, NULL drops it. */
  UcSolution *solution; /* NULL if it is not known yet. */
  gboolean is_retry;    /* It does not wait for a lock, since another try will follow. */

  UcBase copy;
  UcDungeonStatus status; /* From a check. */
  UcRecord *record;       /* From a revert, and from a check that found a difference. */
} UcSyncRequest;

/* @content and @solution may be NULL. */
UcSyncRequest *uc_sync_request_new (UcSyncRequestKind kind, const UcContent *content,
                                    const UcSolution *solution);
void uc_sync_request_free (UcSyncRequest *self);

/* A UcWorkFunc for a request. It has no result of its own. */
gpointer uc_sync_request_run (UcArchive *archive, gpointer data, GCancellable *cancellable,
                              GError **error);
