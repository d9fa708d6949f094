#include "uc-listing-panel.h"

#include "uc-feedback.h"

#include <math.h>

#define LEAST_SCALE 0.6
#define LEAST_CELL 15.0
#define MOST_WIDTH_SHARE 0.5
#define MOST_HEIGHT_SHARE 0.5

struct _UcListingPanel {
  AdwBin parent_instance;

  GtkWidget *listing;
  GtkWidget *lines[UC_MAX_LISTING_LINES];
  GtkWidget *order;
  gboolean may_yield;
  UcSize size; /* Of the dungeon. */
};

G_DEFINE_FINAL_TYPE (UcListingPanel, uc_listing_panel, ADW_TYPE_BIN)

void
uc_listing_panel_show (UcListingPanel *self, const UcReplay *replay, int step, UcNotation notation,
                       gboolean may_yield)
{
  g_return_if_fail (UC_IS_LISTING_PANEL (self));

  const gboolean is_shown = replay != NULL && uc_replay_get_pace (replay) == UC_BY_CELL;
  g_autofree char *order = NULL;
  UcSearchPlan plan;
  UcMoment moment;

  gtk_widget_set_visible (self->listing, is_shown);
  if (!is_shown)
    return;

  if (self->may_yield != may_yield || !uc_size_equal (self->size, uc_replay_get_size (replay)))
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->may_yield = may_yield;
  self->size = uc_replay_get_size (replay);
  plan = uc_replay_get_plan (replay);
  moment = uc_replay_get_moment (replay, step);
  for (int i = 0; i < UC_MAX_LISTING_LINES; i++) {
    UcListingLine line = { .text = "" };
    const gboolean exists = uc_listing_get_line (plan.method, notation, i, &line);
    g_autofree char *text =
      g_strdup_printf ("%*s%s", (notation == UC_CPP ? 2 : 4) * line.indent, "", line.text);

    gtk_widget_set_visible (self->lines[i], exists);
    gtk_label_set_text (GTK_LABEL (self->lines[i]), text);
    uc_widget_set_class (self->lines[i], "monospace", notation == UC_CPP);
    uc_widget_set_class (self->lines[i], "present",
                         uc_listing_line_is_present (&line, plan.method, &moment));
  }
  order = uc_order_describe (plan.order, uc_replay_get_size (replay));
  gtk_label_set_text (GTK_LABEL (self->order), order);
}

void
uc_listing_panels_match (UcListingPanel *first, UcListingPanel *second)
{
  g_return_if_fail (UC_IS_LISTING_PANEL (first) && UC_IS_LISTING_PANEL (second));

  g_autoptr (GtkSizeGroup) sizes = gtk_size_group_new (GTK_SIZE_GROUP_BOTH);

  gtk_size_group_add_widget (sizes, first->listing);
  gtk_size_group_add_widget (sizes, second->listing);
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
         int *least_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, -1, least, natural, NULL,
                      NULL);
}

/* The listing goes where the product of its scale and the side of the grid is larger. */
static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  UcListingPanel *self = UC_LISTING_PANEL (widget);
  GtkWidget *grid = adw_bin_get_child (ADW_BIN (self));
  GtkRequisition least;
  GtkRequisition size = { 1, 1 };
  graphene_point_t corner;
  gboolean is_beside;
  double beside;
  double below;
  double scale;
  double cell;

  gtk_widget_get_preferred_size (grid, &least, NULL);
  if (gtk_widget_get_visible (self->listing)) {
    gtk_widget_measure (self->listing, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &size.width, NULL,
                        NULL);
    gtk_widget_measure (self->listing, GTK_ORIENTATION_VERTICAL, size.width, NULL, &size.height,
                        NULL, NULL);
  }
  beside = fmin (fmin (MOST_WIDTH_SHARE * width, width - least.width) / size.width,
                 fmin ((double) height / size.height, 1));
  below = fmin (fmin (MOST_HEIGHT_SHARE * height, height - least.height) / size.height,
                fmin ((double) width / size.width, 1));
  is_beside = beside * fmin (width - beside * size.width, height) >=
              below * fmin (width, height - below * size.height);
  scale = is_beside ? beside : below;
  cell = fmin ((width - is_beside * scale * size.width) / MAX (self->size.columns, 1),
               (height - !is_beside * scale * size.height) / MAX (self->size.rows, 1));

  gtk_widget_set_child_visible (
    self->listing, self->may_yield ? scale >= LEAST_SCALE && cell >= LEAST_CELL : scale > 0);
  if (gtk_widget_get_visible (self->listing) && gtk_widget_get_child_visible (self->listing)) {
    width -= is_beside ? (int) (scale * size.width) : 0;
    height -= is_beside ? 0 : (int) (scale * size.height);
    corner.x = (float) (is_beside ? width : round ((width - scale * size.width) / 2));
    corner.y = (float) (is_beside ? round ((height - scale * size.height) / 2) : height);
    gtk_widget_allocate (
      self->listing, size.width, size.height, -1,
      gsk_transform_scale (gsk_transform_translate (NULL, &corner), (float) scale, (float) scale));
  }
  gtk_widget_allocate (grid, width, height, -1, NULL);
}

static void
uc_listing_panel_dispose (GObject *object)
{
  g_clear_pointer (&UC_LISTING_PANEL (object)->listing, gtk_widget_unparent);

  G_OBJECT_CLASS (uc_listing_panel_parent_class)->dispose (object);
}

static void
uc_listing_panel_class_init (UcListingPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = uc_listing_panel_dispose;
}

static void
uc_listing_panel_init (UcListingPanel *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
  self->listing = g_object_new (GTK_TYPE_BOX, "css-name", "listing", "orientation",
                                GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL);
  for (int i = 0; i < UC_MAX_LISTING_LINES; i++) {
    self->lines[i] = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);
    gtk_box_append (GTK_BOX (self->listing), self->lines[i]);
  }
  self->order =
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 1, "css-classes",
                  (const char *const[]){ "order", "dim-label", NULL }, NULL);
  gtk_box_append (GTK_BOX (self->listing), self->order);
  gtk_widget_set_parent (self->listing, GTK_WIDGET (self));
}
