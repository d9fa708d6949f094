/* Holds a document's content, and keeps it in step with the archive: it drafts unsaved work, saves
 * on request, and notices changes made elsewhere. It runs one errand at a time, so that each starts
 * from the revision that the last one left. uc-sync-state.h has the table of its states. A draft
 * that fails is tried again every second.
 *
 * Signals:
 *   "changed": anything that the getters tell, other than by uc_keeper_set_content().
 *   "replaced" (const UcContent *previous): the archive supplied the content.
 *   "done" (const UcErrand *): a save, copy or revert succeeded. */

#pragma once

#include "uc-errand.h"
#include "uc-store.h"

#define UC_TYPE_KEEPER (uc_keeper_get_type ())
G_DECLARE_FINAL_TYPE (UcKeeper, uc_keeper, UC, KEEPER, GObject)

UcKeeper *uc_keeper_new (UcStore *store, const UcRecord *record);

/* It changes when the work is saved as a copy. */
UcId uc_keeper_get_id (UcKeeper *self);

const UcContent *uc_keeper_get_content (UcKeeper *self);

/* Takes an edit, which becomes a draft within half a second. */
void uc_keeper_set_content (UcKeeper *self, const UcContent *content);

/* The solution of the present content, or NULL until it is set. */
const UcSolution *uc_keeper_get_solution (UcKeeper *self);
void uc_keeper_set_solution (UcKeeper *self, const UcSolution *solution);

/* Whether the content differs from what was saved. */
gboolean uc_keeper_is_modified (UcKeeper *self);

/* Whether the archive lacks the content even as a draft. */
gboolean uc_keeper_is_unwritten (UcKeeper *self);

/* Whether a save, copy or revert has been asked for and has not ended. */
gboolean uc_keeper_is_saving (UcKeeper *self);

/* Whether one of those, or a draft, is under way or next in line. */
gboolean uc_keeper_is_writing (UcKeeper *self);

gboolean uc_keeper_is_trashed (UcKeeper *self);
gboolean uc_keeper_is_gone (UcKeeper *self);

/* Whether there is a saved state to go back to. */
gboolean uc_keeper_can_revert (UcKeeper *self);

/* What went wrong with the last write, until it is mended. NULL if all is well. */
const GError *uc_keeper_get_failure (UcKeeper *self);

void uc_keeper_save (UcKeeper *self);

/* Goes on as a new dungeon, and leaves the original as it was saved. */
void uc_keeper_save_copy (UcKeeper *self);

/* Goes back to what was saved. The unsaved work goes to the trash as a copy. */
void uc_keeper_revert (UcKeeper *self);

/* Repeats the write that failed, with the present content. */
void uc_keeper_retry (UcKeeper *self);

/* Writes the draft now. */
void uc_keeper_flush (UcKeeper *self);

/* Looks for changes made elsewhere. */
void uc_keeper_check (UcKeeper *self);

/* Catches up with an archive that is there again, or is another now. If @carries_over is set,
 * unsaved work on a dungeon that the archive lacks becomes a new dungeon in it. */
void uc_keeper_resume (UcKeeper *self, gboolean carries_over);
