#include "uc-rulers.h"

#include "uc-numbering.h"
#include "uc-theme.h"

/* @anchor says which point of the text goes to @place, in shares of its size. */
static void
append_number (GtkSnapshot *snapshot, PangoLayout *text, const GdkRGBA *color, int number,
               UcPoint place, UcPoint anchor)
{
  char digits[8];
  int width;
  int height;

  g_snprintf (digits, sizeof digits, "%d", number);
  pango_layout_set_text (text, digits, -1);
  pango_layout_get_pixel_size (text, &width, &height);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (round (place.x - anchor.x * width),
                                                          round (place.y - anchor.y * height)));
  gtk_snapshot_append_layout (snapshot, text, color);
  gtk_snapshot_restore (snapshot);
}

static GskRenderNode *
render (GtkWidget *widget, const UcRulerLayout *layout)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (PangoLayout) text = gtk_widget_create_pango_layout (widget, NULL);
  g_autoptr (PangoAttrList) style = pango_attr_list_new ();
  const GdkRGBA color = uc_color_to_rgba (layout->palette->text, 1);
  const UcPoint edge = { fmax (layout->origin.x, UC_RULER_WIDTH),
                         fmax (layout->origin.y, UC_RULER_HEIGHT) };
  const UcNumberSteps steps = uc_numbering_choose_steps (layout->columns, layout->cell);

  pango_attr_list_insert (style, pango_attr_scale_new (0.78));
  pango_layout_set_attributes (text, style);

  for (int column = steps.columns; column <= layout->columns; column += steps.columns) {
    const double x = layout->origin.x + (column - 0.5) * layout->cell;

    if (x >= edge.x && x <= layout->room.x)
      append_number (snapshot, text, &color, column, (UcPoint){ x, edge.y - 4 },
                     (UcPoint){ 0.5, 1 });
  }
  for (int row = steps.rows; row <= layout->rows; row += steps.rows) {
    const double y = layout->origin.y + (row - 0.5) * layout->cell;

    if (y >= edge.y && y <= layout->room.y)
      append_number (snapshot, text, &color, row, (UcPoint){ edge.x - 7, y }, (UcPoint){ 1, 0.5 });
  }
  return gtk_snapshot_free_to_node (snapshot);
}

static gboolean
layouts_equal (const UcRulerLayout *a, const UcRulerLayout *b)
{
  return a->origin.x == b->origin.x && a->origin.y == b->origin.y && a->room.x == b->room.x &&
         a->room.y == b->room.y && a->cell == b->cell && a->rows == b->rows &&
         a->columns == b->columns && a->palette == b->palette;
}

void
uc_rulers_snapshot (UcRulers *self, GtkWidget *widget, GtkSnapshot *snapshot,
                    const UcRulerLayout *layout)
{
  if (!layouts_equal (&self->layout, layout)) {
    uc_rulers_clear (self);
    self->layout = *layout;
    self->node = render (widget, layout);
  }
  if (self->node != NULL)
    gtk_snapshot_append_node (snapshot, self->node);
}

void
uc_rulers_clear (UcRulers *self)
{
  g_clear_pointer (&self->node, gsk_render_node_unref);
}
