/* The documents of one archive: the one that is shown, and those that still hold history or
 * unwritten work.
 *
 * Signals:
 *   "opened" (UcIntent): another document, or none, is shown.
 *   "status-changed": the status of a document has changed, or another one is shown or loading.
 *   "edited": the user has changed the shown document.
 *   "secrecy-changed".
 *   "damaged" (GError): the opened dungeon's draft or saved state is damaged, so the other is used.
 */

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

/* What lists and previews must not give away. */
typedef enum {
  UC_HIDE_NOTHING,
  UC_HIDE_ANSWERS, /* Routes and minutes. */
  UC_HIDE_MAPS,    /* Those, and the pictures too. */
} UcSecrecy;

#define UC_TYPE_SESSION (uc_session_get_type ())
G_DECLARE_FINAL_TYPE (UcSession, uc_session, UC, SESSION, GObject)

UcSession *uc_session_new (UcArchiveQueue *queue);
UcArchiveQueue *uc_session_get_queue (UcSession *self);

/* Shows the dungeon @id once it has loaded, or nothing if it is 0. If the shown document is edited
 * meanwhile, the opening is cancelled. */
void uc_session_open (UcSession *self, UcId id, UcIntent intent);

void uc_session_set_secrecy (UcSession *self, UcSecrecy secrecy);
UcSecrecy uc_session_get_secrecy (UcSession *self);

static inline gboolean
uc_session_shows_answers (UcSession *self)
{
  return uc_session_get_secrecy (self) == UC_HIDE_NOTHING;
}

/* Tells the session that the user has pressed a key or clicked. A dungeon that is still loading
 * will then not take the focus. If it is a new or imported one, it will not be shown at all. */
void uc_session_note_input (UcSession *self);

/* The number of inputs so far. If it rises during some work, the user has gone on to something
 * else. */
guint uc_session_count_inputs (UcSession *self);

/* The shown document, or NULL. */
UcDocument *uc_session_get_document (UcSession *self);

/* Why the document did not load, or NULL. */
const GError *uc_session_get_error (UcSession *self);

/* The dungeon that is shown or loading. 0 if there is none, or the archive no longer has it. */
UcId uc_session_get_id (UcSession *self);

/* Whether the shown document is the dungeon of uc_session_get_id(), and no other is loading. */
gboolean uc_session_shows_stored (UcSession *self);

/* A document whose write failed, the shown one first. NULL if there is none. */
UcDocument *uc_session_find_failed (UcSession *self);

/* A document with work that the archive lacks, or NULL. */
UcDocument *uc_session_find_unwritten (UcSession *self);

/* Writes every draft now. */
void uc_session_flush (UcSession *self);

/* Starts @job once the drafts that it may depend on are written, and after earlier jobs. */
void uc_session_start_job (UcSession *self, UcJob *job);
