/* Keeps the facts of an editor's dungeon, which it works out on a thread, and acts on them.
 *
 * Signals: "changed". */

#pragma once

#include "uc-editor.h"
#include "uc-facts.h"

/* A dungeon of more cells is analysed, and its search replayed, only on request. */
enum { UC_MAX_CELLS_ANALYZED_UNASKED = 128 * 128 * 128 };

#define UC_TYPE_ANALYST (uc_analyst_get_type ())
G_DECLARE_FINAL_TYPE (UcAnalyst, uc_analyst, UC, ANALYST, GObject)

UcAnalyst *uc_analyst_new (UcEditor *editor);

/* The latest facts, or NULL. Unless they are current, they are of an earlier state of the same
 * size. */
const UcFacts *uc_analyst_get_facts (UcAnalyst *self);
gboolean uc_analyst_is_current (UcAnalyst *self);
gboolean uc_analyst_is_working (UcAnalyst *self);

/* Whether the dungeon lacks facts that come only on request, as it is large or they failed. */
gboolean uc_analyst_needs_request (UcAnalyst *self);

/* Why the dungeon has no facts, or NULL. */
const GError *uc_analyst_get_error (UcAnalyst *self);

/* There must be a document. */
void uc_analyst_request (UcAnalyst *self);
void uc_analyst_cancel (UcAnalyst *self);

/* These need facts, the first two of a trapped dungeon. Each edit is one undo step, and waits until
 * the facts are current. */
void uc_analyst_show_next_rock (UcAnalyst *self);
void uc_analyst_dig (UcAnalyst *self);
void uc_analyst_fill_unreachable (UcAnalyst *self);
