/* An open dungeon: its content, history and route. Widgets send it edits and draw what it holds.
 *
 * Signals:
 *   "changed": anything that it or its keeper tells has changed.
 *   "edited": the user has changed it, or is in the middle of doing so. */

#pragma once

#include "uc-history.h"
#include "uc-keeper.h"
#include "uc-router.h"

#define UC_TYPE_DOCUMENT (uc_document_get_type ())
G_DECLARE_FINAL_TYPE (UcDocument, uc_document, UC, DOCUMENT, GObject)

UcDocument *uc_document_new (UcStore *store, UcBudget *budget, const UcRecord *record);

/* The keeper saves, and the router has the route. Only the document gives them content. */
UcKeeper *uc_document_get_keeper (UcDocument *self);
UcRouter *uc_document_get_router (UcDocument *self);

const UcContent *uc_document_get_content (UcDocument *self);

/* What to draw: the preview if there is one, or else the content's dungeon. */
const UcDungeon *uc_document_get_dungeon (UcDocument *self);

/* Shows and solves the state of a gesture that is still going on. NULL takes it back. */
void uc_document_preview (UcDocument *self, const UcDungeon *dungeon);
gboolean uc_document_is_previewing (UcDocument *self);

/* Ends any preview, and makes @dungeon one undo step unless it changes nothing. */
void uc_document_edit (UcDocument *self, const UcDungeon *dungeon, UcFocus focus);

/* Makes @content an undo step. Typing on in one field adds to the last step. */
void uc_document_set_content (UcDocument *self, const UcContent *content);

gboolean uc_document_can_travel (UcDocument *self, UcTravel travel);

/* Undoes or redoes a step, and tells what it changed. */
UcStepScope uc_document_travel (UcDocument *self, UcTravel travel);

/* A document that is not shown writes its draft and keeps no route. */
void uc_document_set_shown (UcDocument *self, gboolean shown);
