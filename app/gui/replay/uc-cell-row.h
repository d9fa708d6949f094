/* The names of some cells in a line. Where not all fit, it leaves out whole ones in the middle. */

#pragma once

#include "uc-geometry.h"

#include <gtk/gtk.h>

#define UC_TYPE_CELL_ROW (uc_cell_row_get_type ())
G_DECLARE_FINAL_TYPE (UcCellRow, uc_cell_row, UC, CELL_ROW, GtkWidget)

/* The @cells are in a dungeon of @size, and the last @n_new stand out. */
void uc_cell_row_show (UcCellRow *self, UcSize size, const UcCell *cells, int n_cells, int n_new);
