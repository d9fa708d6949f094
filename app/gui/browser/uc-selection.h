/* A multiple selection over a list, kept by id. GtkMultiSelection keeps items instead, and so
 * would fetch the whole list to select all or to follow a refresh.
 *
 * Signals: "picked", when the view has changed it, as opposed to uc_selection_set_only(). */

#pragma once

#include "uc-dungeon-list.h"

#include <gtk/gtk.h>

#define UC_TYPE_SELECTION (uc_selection_get_type ())
G_DECLARE_FINAL_TYPE (UcSelection, uc_selection, UC, SELECTION, GObject)

UcSelection *uc_selection_new (UcDungeonList *dungeon_list);

/* @id need not be listed yet. */
void uc_selection_set_only (UcSelection *self, UcId id);
gboolean uc_selection_contains (UcSelection *self, UcId id);

/* The selected ids that are listed, in the list's order. Unref it. */
GArray *uc_selection_list_ids (UcSelection *self);
