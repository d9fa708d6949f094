/* Three spin buttons for a size, and a label with a remark about that size. A dialog's template
 * supplies them. */

#pragma once

#include "uc-geometry.h"

#include <gtk/gtk.h>

typedef struct {
  GtkSpinButton *levels;
  GtkSpinButton *rows;
  GtkSpinButton *columns;
  GtkLabel *remark;
  GtkLabel *levels_label;
  gboolean is_for_maze; /* They count floors and squares. */
} UcSizeFields;

/* Binds the template's children of the same names to the fields at @offset of the instance. */
void uc_size_fields_bind (GtkWidgetClass *widget_class, gsize offset);

/* Shows a size as uc_size_fields_set() does, and then calls @changed with @dialog whenever the text
 * of a spin button changes. */
void uc_size_fields_prepare (UcSizeFields *self, UcSize size, gboolean is_for_maze,
                             GCallback changed, gpointer dialog);

/* In cells, whatever they count. */
UcSize uc_size_fields_get (const UcSizeFields *self);

/* Shows a @size in cells, as floors and squares if it @is_for_maze. */
void uc_size_fields_set (UcSizeFields *self, UcSize size, gboolean is_for_maze);

/* Updates the remark, and tells whether the size is legal. */
gboolean uc_size_fields_check (const UcSizeFields *self);

/* Lets Enter in @spin accept its dialog, and calls @changed with @dialog as its text changes. */
void uc_spin_prepare (GtkSpinButton *spin, GCallback changed, gpointer dialog);

/* Reads one end of a range. An empty field is no bound, and gives 0. So does one that is no number,
 * which is marked. */
int uc_entry_read_bound (GtkEditable *field);
void uc_entry_show_bound (GtkEditable *field, int bound);

/* The number as typed, or -1 if the text is not a number. The spin button's own value catches up
 * only when the focus leaves it. */
int uc_spin_read (GtkSpinButton *spin);
