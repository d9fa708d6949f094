/* One fault of an import: its place, its cause, the lines around it, and a way to mend it.
 *
 * Signals: "mended", once the mended dungeon is stored and counted in the report. */

#pragma once

#include "uc-import.h"
#include "uc-workspace-window.h"

#define UC_TYPE_FAULT_CARD (uc_fault_card_get_type ())
G_DECLARE_FINAL_TYPE (UcFaultCard, uc_fault_card, UC, FAULT_CARD, GtkBox)

/* @fault belongs to @report, which is in @reports. The card shares that array. */
GtkWidget *uc_fault_card_new (UcWorkspace *workspace, GPtrArray *reports, UcImportReport *report,
                              UcFault *fault);

/* Whether its text was edited, and not imported since. */
gboolean uc_fault_card_has_edits (UcFaultCard *self);
