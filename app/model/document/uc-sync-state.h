/* What a document holds, what it believes the archive holds, and how each answer from the archive
 * changes the two. It has no timers and does no I/O.
 *
 * The states are below. A conflict can hold at the same time as any other state.
 *
 *   saved       content = saved = written
 *   unwritten   content != written
 *   drafted     content = written != saved
 *   conflict    the archive's saved state is no longer the one that the work began from
 *   gone        the archive no longer has the dungeon
 *
 *   Event                            In state             Leads to
 *   an edit                          any                  unwritten
 *   a draft is written               unwritten            drafted, or saved if it was undone
 *   a save is written                not conflict         saved
 *   a copy is written                any                  saved, as the new dungeon
 *   a revert is written              any                  saved; unwritten if edited meanwhile
 *   a restore is written             any                  the same as a revert
 *   a write fails                    any                  the same, with a failure
 *
 * When a check finds that the archive differs from what was believed, the first matching row
 * applies:
 *
 *   The archive has                  In state             Leads to
 *   only other tags                  not conflict         the same, with those tags
 *   anything                         saved                its content
 *   our content, saved or drafted    any                  its content
 *   another window's draft           drafted              its content: that window carried ours on,
 *                                                         or put it in the trash as a copy
 *   no draft                         drafted, not by us   its content: its author took it back
 *   the same saved state             any other            unwritten, to be drafted again
 *   another saved state              any other            conflict, and drafted again
 *   no such dungeon                  any                  gone; conflict too unless it was saved
 *
 * The two rows for "drafted" trust other windows to keep these rules. They do not apply once the
 * file itself was replaced, since the new file never held our draft. */

#pragma once

#include "uc-sync-request.h"

typedef struct {
  UcBase base; /* Its members saved and known are not used. */
  UcDungeonStatus status;
  UcContent *content;
  UcContent *saved;     /* NULL if it is damaged or gone. */
  UcContent *written;   /* Our draft, or else the saved state. NULL if the archive has neither. */
  UcSolution *solution; /* The content's solution. NULL until it is known. */
  gboolean written_has_solution;
  gboolean is_written_by_us;

  GError *failure;
  UcSyncRequestKind failed_kind;
} UcSyncState;

/* What the owner has to do after a request. */
typedef enum {
  UC_SYNC_NOTHING = 0,
  UC_SYNC_REPLACED = 1 << 0, /* The archive supplied the content. */
  UC_SYNC_DRAFT_DUE = 1 << 1,
  UC_SYNC_DONE = 1 << 2, /* What the user asked for has happened. */
} UcSyncEffects;

void uc_sync_state_init (UcSyncState *self, const UcRecord *record);
void uc_sync_state_clear (UcSyncState *self);

gboolean uc_sync_state_is_modified (const UcSyncState *self);
gboolean uc_sync_state_is_unwritten (const UcSyncState *self);
gboolean uc_sync_state_is_gone (const UcSyncState *self);

void uc_sync_state_edit (UcSyncState *self, const UcContent *content);

/* Tells @request what it starts from. */
void uc_sync_state_prepare (const UcSyncState *self, UcSyncRequest *request);

/* Takes the outcome of @request. @error is NULL if it succeeded. */
UcSyncEffects uc_sync_state_finish (UcSyncState *self, const UcSyncRequest *request,
                                    const GError *error);
