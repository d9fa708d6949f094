/* Asks for a size and a terrain, for New and for Resize. The response to act on is "accept". */

#pragma once

#include "uc-lattice.h"
#include "uc-reshape.h"

#include <adwaita.h>

#define UC_TYPE_SIZE_DIALOG (uc_size_dialog_get_type ())
G_DECLARE_FINAL_TYPE (UcSizeDialog, uc_size_dialog, UC, SIZE_DIALOG, AdwMessageDialog)

/* Each shows a dialog over the window of @widget. The caller does not own the result. */
UcSizeDialog *uc_size_dialog_show_new (GtkWidget *widget);
UcSizeDialog *uc_size_dialog_show_resize (GtkWidget *widget, UcSize size, UcLattice lattice);

/* If so, the size is that of a maze on UC_LATTICE_OF_FLOORS, and the terrain that of its walls. */
gboolean uc_size_dialog_is_for_maze (UcSizeDialog *self);

/* The size is legal whenever "accept" is enabled. */
UcSize uc_size_dialog_get_size (UcSizeDialog *self);
UcTerrain uc_size_dialog_get_terrain (UcSizeDialog *self);
UcAnchor uc_size_dialog_get_anchor (UcSizeDialog *self);
