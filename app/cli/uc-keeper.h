/* The assignment that judge --save fills. On failure each function prints why. */

#pragma once

#include "uc-assignment.h"
#include "uc-cli.h"

typedef struct {
  char *name;
  UcArchive *archive;
  GPtrArray *summaries;     /* NULL if there is no archive yet. */
  UcAssignment *stored;     /* As the archive has it, or NULL. */
  UcAssignment *assignment; /* NULL until it has begun. */
  gboolean has_failed;
} UcKeeper;

/* Reads what the archive has under the name in @argument. It creates nothing. */
gboolean uc_keeper_open (UcKeeper *self, const char *argument);
void uc_keeper_clear (UcKeeper *self);

/* Stores the assignment with @class in it, and says what that replaces. */
gboolean uc_keeper_begin (UcKeeper *self, const UcClass *class, const UcRules *rules,
                          GPtrArray *tests, const char *collection);

/* After a write has failed, the next waits for the end, so that a lock does not hold up each. */
void uc_keeper_offer (UcKeeper *self, UcGrade *grade);
gboolean uc_keeper_end (UcKeeper *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (UcKeeper, uc_keeper_clear)
