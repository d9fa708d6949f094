/* One trip that a document makes to the archive: what it asks, and what it brings back. */

#pragma once

#include "uc-dungeons.h"

typedef enum {
  UC_ERRAND_SAVE,
  UC_ERRAND_SAVE_COPY,
  UC_ERRAND_REVERT, /* The last that the user asks for. */
  UC_ERRAND_DRAFT,
  UC_ERRAND_CHECK, /* Asks whether the dungeon changed elsewhere. */
  UC_ERRAND_CACHE, /* Stores a solution that came after its grid. */
} UcErrandKind;

typedef struct {
  UcErrandKind kind;
  UcBase base;
  UcContent *saved; /* These two hold what the base borrows. */
  UcContent *known;
  UcContent *content;   /* For a draft, NULL drops it. */
  UcSolution *solution; /* NULL if it is not known yet. */
  gboolean is_retry;    /* It does not wait for a lock, since another try will follow. */

  UcBase copy;
  UcStanding standing; /* From a check. */
  UcRecord *record;    /* From a revert, and from a check that found a difference. */
} UcErrand;

/* @content and @solution may be NULL. */
UcErrand *uc_errand_new (UcErrandKind kind, const UcContent *content, const UcSolution *solution);
void uc_errand_free (UcErrand *self);

/* A UcWorkFunc for an errand. It has no result of its own. */
gpointer uc_errand_run (UcArchive *archive, gpointer data, GCancellable *cancellable,
                        GError **error);
