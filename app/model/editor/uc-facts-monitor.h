/* Keeps the facts of an editor's dungeon, which it works out on a thread, and acts on them.
 *
 * Signals: "changed". */

#pragma once

#include "uc-editor.h"
#include "uc-facts.h"

/* A dungeon with more cells than this is analysed, and its search replayed, only on request. */
enum { UC_MAX_CELLS_ANALYZED_UNASKED = 128 * 128 * 128 };

#define UC_TYPE_FACTS_MONITOR (uc_facts_monitor_get_type ())
G_DECLARE_FINAL_TYPE (UcFactsMonitor, uc_facts_monitor, UC, FACTS_MONITOR, GObject)

UcFactsMonitor *uc_facts_monitor_new (UcEditor *editor);

/* The latest facts, or NULL. Unless they are current, they describe an earlier state of the
 * dungeon, which had the same size. */
const UcFacts *uc_facts_monitor_get_facts (UcFactsMonitor *self);
gboolean uc_facts_monitor_is_current (UcFactsMonitor *self);
gboolean uc_facts_monitor_is_working (UcFactsMonitor *self);

/* Whether facts are missing and will come only on request, because the dungeon is large or its
 * analysis failed. */
gboolean uc_facts_monitor_needs_request (UcFactsMonitor *self);

/* Why the dungeon has no facts, or NULL. */
const GError *uc_facts_monitor_get_error (UcFactsMonitor *self);

/* There must be a document. */
void uc_facts_monitor_request (UcFactsMonitor *self);
void uc_facts_monitor_cancel (UcFactsMonitor *self);

/* These need facts. Showing a rock and digging also need a trapped dungeon. The edits are one undo
 * step each, and wait until the facts are current. */
void uc_facts_monitor_show_next_rock (UcFactsMonitor *self);
void uc_facts_monitor_dig (UcFactsMonitor *self);
void uc_facts_monitor_fill_unreachable (UcFactsMonitor *self);
void uc_facts_monitor_make_unique (UcFactsMonitor *self);

/* These two need only a document. Each works on a thread, and comes to nothing if the dungeon
 * changes meanwhile. Finishing a maze that has just been finished starts again from its drawing. */
void uc_facts_monitor_remove_loops (UcFactsMonitor *self);
void uc_facts_monitor_finish_maze (UcFactsMonitor *self);

/* Forgets any edit that is still to come. */
void uc_facts_monitor_drop_edits (UcFactsMonitor *self);
