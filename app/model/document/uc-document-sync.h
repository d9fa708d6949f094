/* Holds a document's content, and keeps it in step with the archive: it drafts unsaved work, saves
 * on request, and notices changes made elsewhere. It runs one request at a time, so that each
 * starts from the revision that the last one left. uc-sync-state.h has the table of its states. A
 * draft that fails is tried again every second.
 *
 * Signals:
 *   "changed": what a getter returns has changed. uc_document_sync_set_content() does not emit it.
 *   "replaced" (const UcContent *previous): the archive supplied the content.
 *   "done" (const UcSyncRequest *): a save, copy or revert succeeded, or a restore ended. */

#pragma once

#include "uc-archive-queue.h"
#include "uc-sync-request.h"

#define UC_TYPE_DOCUMENT_SYNC (uc_document_sync_get_type ())
G_DECLARE_FINAL_TYPE (UcDocumentSync, uc_document_sync, UC, DOCUMENT_SYNC, GObject)

UcDocumentSync *uc_document_sync_new (UcArchiveQueue *queue, const UcRecord *record);

/* The dungeon's id, which changes when the work is saved as a copy. */
UcId uc_document_sync_get_id (UcDocumentSync *self);

const UcContent *uc_document_sync_get_content (UcDocumentSync *self);

/* Takes an edit, which becomes a draft within half a second. */
void uc_document_sync_set_content (UcDocumentSync *self, const UcContent *content);

/* The solution of the present content, or NULL until it is set. */
const UcSolution *uc_document_sync_get_solution (UcDocumentSync *self);
void uc_document_sync_set_solution (UcDocumentSync *self, const UcSolution *solution);

/* Whether the content has yet to reach the archive, even as a draft. */
gboolean uc_document_sync_is_unwritten (UcDocumentSync *self);

/* Whether a save, copy, revert or draft is under way or next in line. */
gboolean uc_document_sync_is_writing (UcDocumentSync *self);

gboolean uc_document_sync_is_gone (UcDocumentSync *self);

/* Writes the draft now. */
void uc_document_sync_flush (UcDocumentSync *self);

/* Looks for changes made elsewhere. */
void uc_document_sync_check (UcDocumentSync *self);

/* Catches up after the archive's file has come back or been replaced by another. If @carries_over
 * is set, unsaved work on a dungeon that the archive lacks becomes a new dungeon in it. */
void uc_document_sync_resume (UcDocumentSync *self, gboolean carries_over);

/* Returns at once, as every write does. A failure shows later, in uc_document_sync_get_failure().
 */
void uc_document_sync_save (UcDocumentSync *self);

/* Saves the work as a new dungeon, which the document then edits. The original stays as it was
 * saved. */
void uc_document_sync_save_copy (UcDocumentSync *self);

/* Goes back to what was saved. The unsaved work goes to the trash as a copy. */
void uc_document_sync_revert (UcDocumentSync *self);

/* Saves an earlier version as the newest. Unsaved work becomes a version first. */
void uc_document_sync_restore (UcDocumentSync *self, UcGeneration generation, UcId version);

/* Repeats the write that failed, with the present content. */
void uc_document_sync_retry (UcDocumentSync *self);

/* Whether the content differs from what was saved. */
gboolean uc_document_sync_is_modified (UcDocumentSync *self);

/* Whether a save, copy or revert has been asked for and has not ended. */
gboolean uc_document_sync_is_saving (UcDocumentSync *self);

gboolean uc_document_sync_is_trashed (UcDocumentSync *self);

/* Whether there is a saved state to go back to. */
gboolean uc_document_sync_can_revert (UcDocumentSync *self);

/* Why the last write failed, or NULL once that is put right. */
const GError *uc_document_sync_get_failure (UcDocumentSync *self);
