/* The documents of one archive: the one that is shown, and those that still hold history or
 * unwritten work.
 *
 * Signals:
 *   "opened" (UcIntent): another document, or none, is shown.
 *   "changed": any document has changed.
 *   "edited": the user has changed the shown one.
 *   "done" (UcDocument, const UcErrand *): a save, copy or revert succeeded.
 *   "damaged" (GError): one state of the opened dungeon is damaged, and the other stands in. */

#pragma once

#include "uc-document.h"
#include "uc-job.h"

/* Why a dungeon is opened. */
typedef enum {
  UC_INTENT_BROWSE, /* From the list, which keeps the focus. */
  UC_INTENT_RESUME,
  UC_INTENT_NEW,
  UC_INTENT_IMPORTED,
} UcIntent;

#define UC_TYPE_DESK (uc_desk_get_type ())
G_DECLARE_FINAL_TYPE (UcDesk, uc_desk, UC, DESK, GObject)

UcDesk *uc_desk_new (UcStore *store);
UcStore *uc_desk_get_store (UcDesk *self);

/* Shows the dungeon @id once it has loaded, or nothing if it is 0. An edit of the shown document
 * meanwhile calls that off. */
void uc_desk_open (UcDesk *self, UcId id, UcIntent intent);

/* Tells the desk of a key or a click. A dungeon that is still loading then no longer takes the
 * focus, and is not shown at all unless the user picked it. */
void uc_desk_note_input (UcDesk *self);

/* If it is higher than before some work, the user has gone on to something else. */
guint uc_desk_count_inputs (UcDesk *self);

/* The shown document, or NULL; and then why it did not load, or NULL. */
UcDocument *uc_desk_get_document (UcDesk *self);
const GError *uc_desk_get_error (UcDesk *self);

/* The dungeon that is shown or loading. 0 if there is none, or the archive no longer has it. */
UcId uc_desk_get_id (UcDesk *self);

/* A document whose write failed, the shown one first. NULL if there is none. */
UcDocument *uc_desk_find_failed (UcDesk *self);

/* A document with work that the archive lacks, or NULL. */
UcDocument *uc_desk_find_unwritten (UcDesk *self);

/* Writes every draft now. */
void uc_desk_flush (UcDesk *self);

/* Starts @job once the drafts that it may depend on are written, and after earlier jobs. */
void uc_desk_start_job (UcDesk *self, UcJob *job);
