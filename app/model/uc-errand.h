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
  UcContent *known;     /* What the document last wrote or read, or NULL. */
  UcContent *content;   /* For a draft, NULL drops it. */
  UcSolution *solution; /* NULL if it is not known yet. */

  UcId copy;
  UcStanding standing; /* A check takes the last one seen, and brings the present one. */
  UcRecord *record;    /* From a revert, and from a check that found another revision. */
} UcErrand;

/* @content and @solution may be NULL. */
UcErrand *uc_errand_new (UcErrandKind kind, const UcContent *content, const UcSolution *solution);
void uc_errand_free (UcErrand *self);

/* A UcWorkFunc for an errand. It has no result of its own. */
gpointer uc_errand_run (UcArchive *archive, gpointer data, GCancellable *cancellable,
                        GError **error);
