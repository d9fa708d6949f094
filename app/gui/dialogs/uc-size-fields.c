#include "uc-size-fields.h"

#include "uc-feedback.h"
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
  static const char *const names[] = { "levels", "rows", "columns", "remark" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    gtk_widget_class_bind_template_child_full (widget_class, names[i], FALSE,
                                               (gssize) (offset + i * sizeof (gpointer)));
}

void
uc_size_fields_prepare (const UcSizeFields *self, UcSize size, GCallback changed, gpointer dialog)
{
  GtkSpinButton *const spins[] = { self->levels, self->rows, self->columns };
  const int sides[] = { size.levels, size.rows, size.columns };

  for (gsize i = 0; i < G_N_ELEMENTS (spins); i++) {
    gtk_spin_button_set_range (spins[i], 1, UC_MAX_SIDE);
    gtk_spin_button_set_increments (spins[i], 1, 10);
    gtk_spin_button_set_value (spins[i], sides[i]);
    uc_spin_prepare (spins[i], changed, dialog);
  }
}

UcSize
uc_size_fields_get (const UcSizeFields *self)
{
  return (UcSize){ MAX (uc_spin_read (self->levels), 0), MAX (uc_spin_read (self->rows), 0),
                   MAX (uc_spin_read (self->columns), 0) };
}

gboolean
uc_size_fields_check (const UcSizeFields *self)
{
  const UcSize size = uc_size_fields_get (self);
  g_autoptr (GError) error = NULL;
  const gboolean is_legal = uc_size_check (size, &error);
  g_autofree char *cells = NULL;
  g_autofree char *remark = NULL;

  if (!is_legal)
    remark = uc_text_capitalize (error->message);
  else
    remark = g_strdup_printf (ngettext ("%s cell", "%s cells", uc_size_count_cells (size)),
                              cells = uc_text_format_count (uc_size_count_cells (size)));
  gtk_label_set_text (self->remark, remark);
  uc_widget_set_class (GTK_WIDGET (self->remark), "error", !is_legal);
  uc_widget_set_class (GTK_WIDGET (self->remark), "dim-label", is_legal);
  return is_legal;
}
