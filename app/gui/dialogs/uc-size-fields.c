#include "uc-size-fields.h"

#include "uc-error.h"
#include "uc-feedback.h"
#include "uc-lattice.h"
#include "uc-text.h"

#include <glib/gi18n.h>

int
uc_spin_read (GtkSpinButton *spin)
{
  gint64 number = -1;

  g_ascii_string_to_signed (gtk_editable_get_text (GTK_EDITABLE (spin)), 10, 0, G_MAXINT, &number,
                            NULL);
  return (int) number;
}

int
uc_entry_read_bound (GtkEditable *field)
{
  const char *text = gtk_editable_get_text (field);
  gint64 bound = 0;

  if (*text == '\0' || g_ascii_string_to_signed (text, 10, 0, G_MAXINT, &bound, NULL))
    gtk_widget_remove_css_class (GTK_WIDGET (field), "error");
  else
    gtk_widget_add_css_class (GTK_WIDGET (field), "error");
  return (int) bound;
}

void
uc_entry_show_bound (GtkEditable *field, int bound)
{
  g_autofree char *text = bound != 0 ? g_strdup_printf ("%d", bound) : g_strdup ("");

  if (uc_entry_read_bound (field) != bound)
    gtk_editable_set_text (field, text);
}

/* A spin button mends its text when it loses the focus, even to its dialog's destruction. */
static void
stop_reporting (GtkSpinButton *spin, gpointer dialog)
{
  g_signal_handlers_disconnect_by_data (spin, dialog);
}

void
uc_spin_prepare (GtkSpinButton *spin, GCallback changed, gpointer dialog)
{
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  g_signal_connect_object (spin, "changed", changed, dialog, G_CONNECT_SWAPPED);
  g_signal_connect (spin, "unrealize", G_CALLBACK (stop_reporting), dialog);
}

void
uc_size_fields_bind (GtkWidgetClass *widget_class, gsize offset)
{
  static const char *const names[] = { "levels", "rows", "columns", "remark", "levels_label" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    gtk_widget_class_bind_template_child_full (widget_class, names[i], FALSE,
                                               (gssize) (offset + i * sizeof (gpointer)));
}

void
uc_size_fields_prepare (UcSizeFields *self, UcSize size, gboolean is_for_maze, GCallback changed,
                        gpointer dialog)
{
  GtkSpinButton *const spins[] = { self->levels, self->rows, self->columns };

  for (gsize i = 0; i < G_N_ELEMENTS (spins); i++) {
    gtk_spin_button_set_range (spins[i], 1, UC_MAX_SIDE);
    gtk_spin_button_set_increments (spins[i], 1, 10);
  }
  uc_size_fields_set (self, size, is_for_maze);
  for (gsize i = 0; i < G_N_ELEMENTS (spins); i++)
    uc_spin_prepare (spins[i], changed, dialog);
}

static UcSize
read_numbers (const UcSizeFields *self)
{
  return (UcSize){ CLAMP (uc_spin_read (self->levels), 0, 2 * UC_MAX_SIDE),
                   CLAMP (uc_spin_read (self->rows), 0, 2 * UC_MAX_SIDE),
                   CLAMP (uc_spin_read (self->columns), 0, 2 * UC_MAX_SIDE) };
}

UcSize
uc_size_fields_get (const UcSizeFields *self)
{
  return self->is_for_maze ? uc_lattice_count_cells (read_numbers (self)) : read_numbers (self);
}

void
uc_size_fields_set (UcSizeFields *self, UcSize size, gboolean is_for_maze)
{
  const UcSize shown =
    uc_lattice_count_squares (is_for_maze ? UC_LATTICE_OF_FLOORS : UC_LATTICE_OF_BLOCKS, size);
  GtkSpinButton *const spins[] = { self->levels, self->rows, self->columns };
  const int sides[] = { shown.levels, shown.rows, shown.columns };

  self->is_for_maze = is_for_maze;
  gtk_label_set_label (self->levels_label, is_for_maze ? _ ("F_loors") : _ ("_Levels"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->levels), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  is_for_maze ? _ ("Floors") : _ ("Levels"), -1);
  for (gsize i = 0; i < G_N_ELEMENTS (spins); i++) {
    gtk_spin_button_set_value (spins[i], sides[i]);
    gtk_widget_set_has_tooltip (GTK_WIDGET (spins[i]), !is_for_maze);
  }
}

static gboolean
check_size (const UcSizeFields *self, GError **error)
{
  const UcSize numbers = read_numbers (self);

  if (!self->is_for_maze ||
      (MIN (numbers.rows, numbers.columns) >= 2 && numbers.levels >= 1 &&
       2 * MAX (numbers.levels, MAX (numbers.rows, numbers.columns)) < UC_MAX_SIDE))
    return uc_size_check (uc_size_fields_get (self), error);
  g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                       _ ("a maze has 1 to 511 floors, of 2 to 511 rows and columns"));
  return FALSE;
}

gboolean
uc_size_fields_check (const UcSizeFields *self)
{
  const UcSize size = read_numbers (self);
  g_autoptr (GError) error = NULL;
  const gboolean is_legal = check_size (self, &error);
  g_autofree char *cells = NULL;
  g_autofree char *remark = NULL;

  if (!is_legal)
    remark = uc_text_capitalize (error->message);
  else
    remark = g_strdup_printf (self->is_for_maze
                                ? ngettext ("%s square", "%s squares", uc_size_count_cells (size))
                                : ngettext ("%s cell", "%s cells", uc_size_count_cells (size)),
                              cells = uc_text_format_count (uc_size_count_cells (size)));
  gtk_label_set_text (self->remark, remark);
  uc_widget_set_class (GTK_WIDGET (self->remark), "error", !is_legal);
  uc_widget_set_class (GTK_WIDGET (self->remark), "dim-label", is_legal);
  return is_legal;
}
