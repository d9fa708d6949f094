/* An open dungeon: its content, its history and its route. Widgets send it edits, and draw what it
 * holds. Unsaved work becomes a draft in the archive by itself.
 *
 * Signals:
 *   "content-changed": the content, the preview or the route has changed.
 *   "status-changed": the result of one of the getters about saving, below, may have changed.
 *   "edited": the user has changed the content, or is in the middle of doing so.
 *   "copied": uc_document_save_copy() has succeeded.
 *   "restored" (GError): uc_document_restore() has ended. The error is NULL if it succeeded.
 *   "reverted" (const UcContent *discarded): uc_document_revert() has succeeded. */

#pragma once

#include "uc-archive-queue.h"
#include "uc-dungeons.h"
#include "uc-history.h"
#include "uc-route-monitor.h"

#define UC_TYPE_DOCUMENT (uc_document_get_type ())
G_DECLARE_FINAL_TYPE (UcDocument, uc_document, UC, DOCUMENT, GObject)

UcDocument *uc_document_new (UcArchiveQueue *queue, UcBudget *budget, const UcRecord *record);

/* The monitor that holds the route of uc_document_get_dungeon(). Only the document may set the
 * monitor's dungeon. */
UcRouteMonitor *uc_document_get_route_monitor (UcDocument *self);

const UcContent *uc_document_get_content (UcDocument *self);

/* What to draw: the preview if there is one, or else the content's dungeon. */
const UcDungeon *uc_document_get_dungeon (UcDocument *self);

/* Shows and solves the state of a gesture that is still going on. NULL ends the preview. */
void uc_document_preview (UcDocument *self, const UcDungeon *dungeon);
gboolean uc_document_is_previewing (UcDocument *self);

/* Ends any preview, and makes @dungeon one undo step unless it changes nothing. */
void uc_document_edit (UcDocument *self, const UcDungeon *dungeon, UcFocus focus);

/* Makes @content an undo step. Further typing in the same field joins that step. */
void uc_document_set_content (UcDocument *self, const UcContent *content);

gboolean uc_document_can_undo (UcDocument *self);
gboolean uc_document_can_redo (UcDocument *self);

/* Each tells what its step changed. There must be a step to undo or redo. */
UcStepScope uc_document_undo (UcDocument *self);
UcStepScope uc_document_redo (UcDocument *self);

/* Returns at once, as every write does. A failure shows later, in uc_document_get_failure(). */
void uc_document_save (UcDocument *self);

/* Saves the work as a new dungeon, which the document then edits. The original stays as it was
 * saved. */
void uc_document_save_copy (UcDocument *self);

/* Goes back to what was saved. The unsaved work goes to the trash as a copy. */
void uc_document_revert (UcDocument *self);

/* Saves an earlier version as the newest. Unsaved work becomes a version first. */
void uc_document_restore (UcDocument *self, UcId version);

/* Repeats the write that failed, with the present content. */
void uc_document_retry (UcDocument *self);

/* Whether the content differs from what was saved. */
gboolean uc_document_is_modified (UcDocument *self);

/* Whether a save, copy or revert has been asked for and has not ended. */
gboolean uc_document_is_saving (UcDocument *self);

gboolean uc_document_is_trashed (UcDocument *self);

/* Whether there is a saved state to go back to. */
gboolean uc_document_can_revert (UcDocument *self);

/* Why the last write failed, or NULL once that is put right. */
const GError *uc_document_get_failure (UcDocument *self);
