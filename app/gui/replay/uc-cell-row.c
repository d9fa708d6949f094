#include "uc-cell-row.h"

#include "uc-feedback.h"
#include "uc-replay-text.h"

/* No screen has room for more. */
enum { MOST_SHOWN = 24 };

struct _UcCellRow {
  GtkWidget parent_instance;

  GtkWidget *names[MOST_SHOWN]; /* Of all cells, or of as many from each end. */
  GtkWidget *gap;
  int n_cells;
};

G_DEFINE_FINAL_TYPE (UcCellRow, uc_cell_row, GTK_TYPE_WIDGET)

void
uc_cell_row_show (UcCellRow *self, UcSize size, const UcCell *cells, int n_cells, int n_new)
{
  g_return_if_fail (UC_IS_CELL_ROW (self));

  self->n_cells = n_cells;
  for (int i = 0; i < MIN (n_cells, MOST_SHOWN); i++) {
    const int index = i < MOST_SHOWN / 2 ? i : i + MAX (n_cells - MOST_SHOWN, 0);
    g_autofree char *name = uc_replay_name_cell (size, cells[index]);

    gtk_label_set_text (GTK_LABEL (self->names[i]), name);
    uc_widget_set_class (self->names[i], "present", index + n_new >= n_cells);
  }
  for (int i = 0; i < MOST_SHOWN; i++)
    gtk_widget_set_visible (self->names[i], i < n_cells);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static int
measure_width (GtkWidget *label)
{
  int width;

  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  return width;
}

/* It is as high when empty as when full, so that the grid above it keeps still. */
static void
uc_cell_row_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                     int *natural, int *least_baseline, int *natural_baseline)
{
  gtk_widget_measure (UC_CELL_ROW (widget)->gap, orientation, -1, least, natural, NULL, NULL);
}

/* Gives where the next one goes. */
static int
place (GtkWidget *label, gboolean is_shown, int x, int height)
{
  gtk_widget_set_child_visible (label, is_shown);
  if (!is_shown)
    return x;
  gtk_widget_size_allocate (label, &(GtkAllocation){ x, 0, measure_width (label), height }, -1);
  return x + measure_width (label);
}

static void
uc_cell_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  UcCellRow *self = UC_CELL_ROW (widget);
  const int n_names = MIN (self->n_cells, MOST_SHOWN);
  int first_out = n_names / 2;
  int end_out = first_out; /* The names from first_out up to this are left out. */
  gboolean has_gap = self->n_cells > n_names;
  int needed = 0;
  int x = 0;

  for (int i = 0; i < n_names; i++)
    needed += measure_width (self->names[i]);
  for (; needed > 0 && needed + has_gap * measure_width (self->gap) > width; has_gap = TRUE)
    needed -= measure_width (self->names[first_out >= n_names - end_out ? --first_out : end_out++]);

  for (int i = 0; i < first_out; i++)
    x = place (self->names[i], TRUE, x, height);
  x = place (self->gap, has_gap, x, height);
  for (int i = first_out; i < n_names; i++)
    x = place (self->names[i], i >= end_out, x, height);
}

static void
uc_cell_row_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (uc_cell_row_parent_class)->dispose (object);
}

static void
uc_cell_row_class_init (UcCellRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_cell_row_dispose;
  widget_class->measure = uc_cell_row_measure;
  widget_class->size_allocate = uc_cell_row_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "cellrow");
}

static void
uc_cell_row_init (UcCellRow *self)
{
  for (int i = 0; i < MOST_SHOWN; i++) {
    self->names[i] = g_object_new (GTK_TYPE_LABEL, "visible", FALSE, NULL);
    gtk_widget_add_css_class (self->names[i], "cell");
    gtk_widget_set_parent (self->names[i], GTK_WIDGET (self));
  }
  self->gap = gtk_label_new ("…");
  gtk_widget_insert_before (self->gap, GTK_WIDGET (self), self->names[MOST_SHOWN / 2]);
  gtk_widget_add_css_class (GTK_WIDGET (self), "numeric");
}
