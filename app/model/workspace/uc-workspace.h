/* One open archive, at one generation at a time, and all that a window does with it: its documents
 * and their editor, its jobs, the changes that can be undone, and what may be shown. It knows no
 * toolkit.
 *
 * Properties: "show-route", "secrecy", "can-undo", "shown-problem".
 * Signals:
 *   "opened" (UcIntent): another document, or none, is shown.
 *   "status-changed": the status of a document has changed, or another one is shown or loading.
 *   "damaged" (GError): the opened dungeon's draft or saved state is damaged, so the other is used.
 *   "job-started", "job-finished" (UcJob). */

#pragma once

#include "uc-job.h"
#include "uc-offer.h"
#include "uc-play-controller.h"
#include "uc-problem.h"

/* Why a dungeon is opened. */
typedef enum {
  UC_INTENT_BROWSE, /* From the list, which keeps the focus. */
  UC_INTENT_RESUME,
  UC_INTENT_NEW,
  UC_INTENT_IMPORTED,
} UcIntent;

/* What must not be given away. */
typedef enum {
  UC_HIDE_NOTHING,
  UC_HIDE_ANSWERS, /* Routes and minutes: in a game, and while "show-route" is off. */
  UC_HIDE_MAPS,    /* Those, and the pictures too: in a game by torchlight. */
} UcSecrecy;

typedef enum {
  UC_INPUT_KEY,
  UC_INPUT_POINTER,
} UcInput;

#define UC_TYPE_WORKSPACE (uc_workspace_get_type ())
G_DECLARE_FINAL_TYPE (UcWorkspace, uc_workspace, UC, WORKSPACE, GObject)

/* Its strings must be static. Any member may be NULL. */
typedef struct {
  const char *activity; /* "Importing…", for a job that may take long. */
  const char *failure;  /* The heading if it fails. Without one, that is the caller's to tell. */
  void (*succeeded) (UcWorkspace *workspace, UcJob *job);
} UcJobInfo;

/* The archive is not open until uc_archive_queue_open_async() has succeeded on the queue. */
UcWorkspace *uc_workspace_new (const char *path, UcOpenMode mode);

UcArchiveQueue *uc_workspace_get_queue (UcWorkspace *self);
const char *uc_workspace_get_path (UcWorkspace *self);

/* That of the dungeons that are shown and listed now. Whoever keeps an id for later keeps
 * this with it, and gives both to the job. */
UcGeneration uc_workspace_get_generation (UcWorkspace *self);

/* These two work on the shown document. */
UcEditor *uc_workspace_get_editor (UcWorkspace *self);
UcPlayController *uc_workspace_get_play_controller (UcWorkspace *self);
gboolean uc_workspace_is_playing (UcWorkspace *self);

UcSecrecy uc_workspace_get_secrecy (UcWorkspace *self);

static inline gboolean
uc_workspace_shows_answers (UcWorkspace *self)
{
  return uc_workspace_get_secrecy (self) == UC_HIDE_NOTHING;
}

/* The problem of the collection that is listed, which imports follow. NULL if none is. */
const UcProblem *uc_workspace_get_problem (UcWorkspace *self);

/* That of the shown dungeon's collection, or NULL. */
const UcProblem *uc_workspace_get_shown_problem (UcWorkspace *self);
void uc_workspace_set_problems (UcWorkspace *self, const UcProblem *listed, const UcProblem *shown);

/* Documents. Besides the shown one, those stay open that have undo steps or unwritten work. */

/* Shows the dungeon @id once it has loaded, or nothing if it is 0. If the shown document is edited
 * meanwhile, the opening is cancelled. */
void uc_workspace_open (UcWorkspace *self, UcId id, UcIntent intent);

/* The shown document, or NULL. Settling first ends any gesture in it. */
UcDocument *uc_workspace_get_document (UcWorkspace *self);
UcDocument *uc_workspace_settle_document (UcWorkspace *self);

/* Why the document did not load, or NULL. */
const GError *uc_workspace_get_error (UcWorkspace *self);

/* The dungeon that is shown or loading. 0 if there is none, or the archive no longer has it. */
UcId uc_workspace_get_id (UcWorkspace *self);

/* Whether the shown document is the dungeon of uc_workspace_get_id(), and no other is loading. */
gboolean uc_workspace_shows_stored (UcWorkspace *self);

/* The sync of a document whose write failed, the shown one first, or NULL. */
UcDocumentSync *uc_workspace_find_failed (UcWorkspace *self);

/* That of a document with work that the archive lacks, or NULL. */
UcDocumentSync *uc_workspace_find_unwritten (UcWorkspace *self);

/* Writes every draft now. */
void uc_workspace_flush (UcWorkspace *self);

/* Jobs. */

/* Takes over @job, and starts it after earlier jobs and the drafts that it may depend on. It is
 * lent back until it has finished. Handlers of its "finished" run before the workspace reacts. */
UcJob *uc_workspace_run (UcWorkspace *self, UcJob *job, UcJobInfo info);
const UcJobInfo *uc_workspace_describe_job (UcJob *job);

/* The oldest unfinished job that has an activity, or NULL. */
UcJob *uc_workspace_get_long_job (UcWorkspace *self);

/* Whether a job that has failed could do better, and running it again. */
gboolean uc_workspace_can_retry (UcJob *job);
void uc_workspace_retry (UcWorkspace *self, UcJob *job);

/* Changes to the archive that Undo reverses before any edit. An edit or a reopening drops them. */

void uc_workspace_push_undo (UcWorkspace *self, UcOffer *undo);
void uc_workspace_clear_undo (UcWorkspace *self);

/* The latest that is still available, or NULL. */
UcOffer *uc_workspace_peek_undo (UcWorkspace *self);

/* Input. Work that ends after the user has gone on must not get in the way. */

/* Counts a key or a click. A dungeon that is still loading will then not take the focus. If it is a
 * new or imported one, it will not be shown at all. FALSE if the input must be ignored. */
gboolean uc_workspace_note_input (UcWorkspace *self, UcInput input);
guint uc_workspace_count_inputs (UcWorkspace *self);
UcInput uc_workspace_get_last_input (UcWorkspace *self);
gboolean uc_workspace_has_input_since (UcWorkspace *self, UcJob *job);

/* Ignores keys until the next dungeon is shown, and for a second at most, so that those meant for
 * it do not edit the previous one. */
void uc_workspace_hold_keys (UcWorkspace *self);
