/* The documents of one archive: the one that is shown, and those that still hold history or
 * unwritten work.
 *
 * Signals:
 *   "opened" (UcIntent): another document, or none, is shown.
 *   "status-changed": the status of a document has changed, or another one is shown or loading.
 *   "edited": the user has changed the shown one.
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

#define UC_TYPE_SESSION (uc_session_get_type ())
G_DECLARE_FINAL_TYPE (UcSession, uc_session, UC, SESSION, GObject)

UcSession *uc_session_new (UcArchiveQueue *queue);
UcArchiveQueue *uc_session_get_queue (UcSession *self);

/* Shows the dungeon @id once it has loaded, or nothing if it is 0. An edit of the shown document
 * meanwhile calls that off. */
void uc_session_open (UcSession *self, UcId id, UcIntent intent);

/* Tells the session of a key or a click. A dungeon that is still loading then no longer takes the
 * focus, and is not shown at all unless the user picked it. */
void uc_session_note_input (UcSession *self);

/* If it is higher than before some work, the user has gone on to something else. */
guint uc_session_count_inputs (UcSession *self);

/* The shown document, or NULL; and then why it did not load, or NULL. */
UcDocument *uc_session_get_document (UcSession *self);
const GError *uc_session_get_error (UcSession *self);

/* The dungeon that is shown or loading. 0 if there is none, or the archive no longer has it. */
UcId uc_session_get_id (UcSession *self);

/* A document whose write failed, the shown one first. NULL if there is none. */
UcDocument *uc_session_find_failed (UcSession *self);

/* A document with work that the archive lacks, or NULL. */
UcDocument *uc_session_find_unwritten (UcSession *self);

/* Writes every draft now. */
void uc_session_flush (UcSession *self);

/* Starts @job once the drafts that it may depend on are written, and after earlier jobs. */
void uc_session_start_job (UcSession *self, UcJob *job);
