/* Keeps the facts of an editor's dungeon, which it works out on a thread, and acts on them.
 *
 * Signals: "changed". */

#pragma once

#include "uc-editor.h"
#include "uc-facts.h"

/* A dungeon of more cells is analysed, and its search replayed, only on request. */
enum { UC_MAX_CELLS_ANALYZED_UNASKED = 128 * 128 * 128 };

#define UC_TYPE_FACTS_MONITOR (uc_facts_monitor_get_type ())
G_DECLARE_FINAL_TYPE (UcFactsMonitor, uc_facts_monitor, UC, FACTS_MONITOR, GObject)

UcFactsMonitor *uc_facts_monitor_new (UcEditor *editor);

/* The latest facts, or NULL. Unless they are current, they are of an earlier state of the same
 * size. */
const UcFacts *uc_facts_monitor_get_facts (UcFactsMonitor *self);
gboolean uc_facts_monitor_is_current (UcFactsMonitor *self);
gboolean uc_facts_monitor_is_working (UcFactsMonitor *self);

/* Whether the dungeon lacks facts that come only on request, as it is large or they failed. */
gboolean uc_facts_monitor_needs_request (UcFactsMonitor *self);

/* Why the dungeon has no facts, or NULL. */
const GError *uc_facts_monitor_get_error (UcFactsMonitor *self);

/* There must be a document. */
void uc_facts_monitor_request (UcFactsMonitor *self);
void uc_facts_monitor_cancel (UcFactsMonitor *self);

/* These need facts, the first two of a trapped dungeon. Each edit is one undo step, and waits until
 * the facts are current. */
void uc_facts_monitor_show_next_rock (UcFactsMonitor *self);
void uc_facts_monitor_dig (UcFactsMonitor *self);
void uc_facts_monitor_fill_unreachable (UcFactsMonitor *self);
