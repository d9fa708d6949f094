/* An open dungeon: its content, its undo stack and its route. Widgets send it edits, and draw what
 * it holds. Unsaved work becomes a draft in the archive by itself.
 *
 * Signals:
 *   "content-changed": the content, the preview or the route has changed.
 *   "status-changed": what its sync or its undo stack tells may have changed.
 *   "edited": the user has changed the content, or is in the middle of doing so.
 *   "done" (const UcSyncRequest *): as its sync tells it. */

#pragma once

#include "uc-document-sync.h"
#include "uc-route-monitor.h"
#include "uc-undo-stack.h"

#define UC_TYPE_DOCUMENT (uc_document_get_type ())
G_DECLARE_FINAL_TYPE (UcDocument, uc_document, UC, DOCUMENT, GObject)

UcDocument *uc_document_new (UcArchiveQueue *queue, UcBudget *budget, const UcRecord *record);

/* What saves the document, and knows how that stands. Only the document may set its content. */
UcDocumentSync *uc_document_get_sync (UcDocument *self);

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

/* A document that is not shown writes its draft at once, and keeps no route. */
void uc_document_set_shown (UcDocument *self, gboolean shown);
