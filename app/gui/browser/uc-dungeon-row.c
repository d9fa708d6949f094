/* A list makes and binds about 200 rows at every jump or new order, and shows a dozen. So a row has
 * no labels to style and measure: it lays its text out only when it is drawn. */

#include "uc-dungeon-row.h"

#include "uc-error.h"
#include "uc-feedback.h"
#include "uc-solution.h"
#include "uc-text.h"
#include "uc-thumbnail.h"

#include <glib/gi18n.h>

#define SMALL_TEXT 0.82

enum { GAP = 10 };

typedef enum {
  ANSWER_PENDING,
  ANSWER_KNOWN,
  ANSWER_DAMAGED,
} Answer;

struct _UcDungeonRow {
  GtkWidget parent_instance;

  GtkWidget *thumbnail;
  UcDungeonItem *item;
  Answer answer;
  int minutes;
};

G_DEFINE_FINAL_TYPE (UcDungeonRow, uc_dungeon_row, GTK_TYPE_WIDGET)

static const UcEntry *
get_entry (UcDungeonRow *self)
{
  return self->item != NULL ? uc_dungeon_item_get_entry (self->item) : NULL;
}

static char *
describe_answer (UcDungeonRow *self)
{
  if (self->answer != ANSWER_KNOWN)
    return g_strdup (self->answer == ANSWER_DAMAGED ? _ ("Damaged") : "…");
  return self->minutes == UC_TRAPPED ? g_strdup (_ ("Trapped"))
                                     : g_strdup_printf (_ ("%d min"), self->minutes);
}

char *
uc_dungeon_row_describe (UcDungeonRow *self)
{
  g_return_val_if_fail (UC_IS_DUNGEON_ROW (self), NULL);

  const UcEntry *entry = get_entry (self);
  g_autofree char *size = entry != NULL ? uc_size_to_string (entry->size) : NULL;
  g_autofree char *answer = describe_answer (self);

  if (entry == NULL)
    return g_strdup ("");
  return g_strjoin (_ (", "), entry->name, size, answer,
                    entry->has_draft ? _ ("unsaved changes") : NULL, NULL);
}

static void
show_answer (UcDungeonRow *self, Answer answer, int minutes)
{
  g_autofree char *description = NULL;

  self->answer = answer;
  self->minutes = minutes;
  description = uc_dungeon_row_describe (self);
  uc_widget_name_parent (GTK_WIDGET (self), description);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_thumbnail_loaded (UcDungeonRow *self, int minutes)
{
  show_answer (self, ANSWER_KNOWN, minutes);
}

/* Opening the dungeon gives the cause in full. */
static void
on_thumbnail_failed (UcDungeonRow *self, const GError *error)
{
  if (g_error_matches (error, UC_ERROR, UC_ERROR_DAMAGED))
    show_answer (self, ANSWER_DAMAGED, 0);
}

static void
update (UcDungeonRow *self)
{
  const UcEntry *entry = get_entry (self);

  uc_thumbnail_set_dungeon (UC_THUMBNAIL (self->thumbnail), entry != NULL ? entry->id : 0,
                            entry != NULL ? entry->grid : 0);
  if (entry != NULL)
    show_answer (self, entry->is_solved ? ANSWER_KNOWN : ANSWER_PENDING, entry->minutes);
  else
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
uc_dungeon_row_set_item (UcDungeonRow *self, UcDungeonItem *item)
{
  g_return_if_fail (UC_IS_DUNGEON_ROW (self));

  if (self->item != NULL)
    g_signal_handlers_disconnect_by_data (self->item, self);
  g_set_object (&self->item, item);
  if (item != NULL)
    g_signal_connect_swapped (item, "changed", G_CALLBACK (update), self);
  update (self);
}

UcId
uc_dungeon_row_get_id (UcDungeonRow *self)
{
  g_return_val_if_fail (UC_IS_DUNGEON_ROW (self), 0);

  return self->item != NULL ? uc_dungeon_item_get_id (self->item) : 0;
}

static PangoLayout *
lay_out (GtkWidget *widget, const char *text, double scale, PangoWeight weight, int width)
{
  g_autofree char *shown = uc_text_ellipsize (text);
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, shown);
  g_autoptr (PangoAttrList) style = pango_attr_list_new ();

  pango_attr_list_insert (style, pango_attr_scale_new (scale));
  pango_attr_list_insert (style, pango_attr_weight_new (weight));
  pango_layout_set_attributes (layout, style);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_width (layout, width * PANGO_SCALE);
  return layout;
}

static PangoRectangle
get_extent (PangoLayout *layout)
{
  PangoRectangle extent;

  pango_layout_get_pixel_extents (layout, NULL, &extent);
  return extent;
}

static void
append_text (GtkSnapshot *snapshot, PangoLayout *layout, int x, int y, const GdkRGBA *color)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_append_layout (snapshot, layout, color);
  gtk_snapshot_restore (snapshot);
}

/* The name, then the size and the answer, then any tags. */
static void
snapshot_text (UcDungeonRow *self, GtkSnapshot *snapshot, const UcEntry *entry)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const int left = UC_THUMBNAIL_WIDTH + GAP;
  const int width = gtk_widget_get_width (widget) - left;
  g_autofree char *name_text = g_strconcat (entry->has_draft ? "• " : "", entry->name, NULL);
  g_autofree char *answer_text = describe_answer (self);
  g_autofree char *size_text = uc_size_to_string (entry->size);
  g_autofree char *remark_text =
    g_strconcat (entry->is_duplicate ? _ ("Duplicate") : "",
                 entry->is_duplicate && *entry->tags != '\0' ? " · " : "", entry->tags, NULL);
  g_autoptr (PangoLayout) name = lay_out (widget, name_text, 1, PANGO_WEIGHT_BOLD, width);
  g_autoptr (PangoLayout) answer =
    lay_out (widget, answer_text, SMALL_TEXT, PANGO_WEIGHT_BOLD, width);
  g_autoptr (PangoLayout) size = lay_out (widget, size_text, SMALL_TEXT, PANGO_WEIGHT_NORMAL,
                                          width - get_extent (answer).width - GAP / 2);
  g_autoptr (PangoLayout) remark =
    lay_out (widget, remark_text, SMALL_TEXT, PANGO_WEIGHT_NORMAL, width);
  const int heights[] = { get_extent (name).height, get_extent (size).height + 2,
                          *remark_text != '\0' ? get_extent (remark).height : 0 };
  const int top = (gtk_widget_get_height (widget) - heights[0] - heights[1] - heights[2]) / 2;
  const gboolean is_bad =
    self->answer == ANSWER_DAMAGED || (self->answer == ANSWER_KNOWN && self->minutes == UC_TRAPPED);
  GdkRGBA plain;
  GdkRGBA verdict;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &plain);
  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget),
                                  is_bad ? "error_color" : "success_color", &verdict);
  append_text (snapshot, name, left, top, &plain);
  append_text (snapshot, answer, left + width - get_extent (answer).width, top + heights[0] + 2,
               &verdict);
  plain.alpha *= adw_style_manager_get_high_contrast (adw_style_manager_get_default ()) ? 1 : 0.7F;
  append_text (snapshot, size, left, top + heights[0] + 2, &plain);
  append_text (snapshot, remark, left, top + heights[0] + heights[1], &plain);
}

static void
uc_dungeon_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  UcDungeonRow *self = UC_DUNGEON_ROW (widget);

  gtk_widget_snapshot_child (widget, self->thumbnail, snapshot);
  if (get_entry (self) != NULL)
    snapshot_text (self, snapshot, get_entry (self));
}

static void
uc_dungeon_row_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  /* Three lines, where the user's text is large enough to need more room than the picture. */
  const PangoFontDescription *font =
    pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  const int text_height = 3 * pango_font_description_get_size (font) * 6 / 5 / PANGO_SCALE;

  gtk_widget_measure (UC_DUNGEON_ROW (widget)->thumbnail, orientation, -1, minimum, natural,
                      minimum_baseline, natural_baseline);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = MAX (*minimum, text_height);
}

static void
uc_dungeon_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_size_allocate (UC_DUNGEON_ROW (widget)->thumbnail,
                            &(GtkAllocation){ 0, (height - UC_THUMBNAIL_HEIGHT) / 2,
                                              UC_THUMBNAIL_WIDTH, UC_THUMBNAIL_HEIGHT },
                            -1);
}

static gboolean
uc_dungeon_row_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                              GtkTooltip *tooltip)
{
  const UcEntry *entry = get_entry (UC_DUNGEON_ROW (widget));
  g_autoptr (PangoLayout) name = NULL;
  g_autofree char *text = NULL;

  if (entry == NULL)
    return FALSE;
  name = lay_out (widget, entry->name, 1, PANGO_WEIGHT_BOLD,
                  gtk_widget_get_width (widget) - UC_THUMBNAIL_WIDTH - GAP);
  text = uc_text_ellipsize (entry->name);
  gtk_tooltip_set_text (tooltip, text);
  return pango_layout_is_ellipsized (name);
}

static void
uc_dungeon_row_dispose (GObject *object)
{
  UcDungeonRow *self = UC_DUNGEON_ROW (object);

  if (self->thumbnail != NULL)
    uc_dungeon_row_set_item (self, NULL);
  g_clear_pointer (&self->thumbnail, gtk_widget_unparent);

  G_OBJECT_CLASS (uc_dungeon_row_parent_class)->dispose (object);
}

static void
uc_dungeon_row_class_init (UcDungeonRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_dungeon_row_dispose;
  widget_class->measure = uc_dungeon_row_measure;
  widget_class->size_allocate = uc_dungeon_row_size_allocate;
  widget_class->snapshot = uc_dungeon_row_snapshot;
  widget_class->query_tooltip = uc_dungeon_row_query_tooltip;
}

static void
uc_dungeon_row_init (UcDungeonRow *self)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

GtkWidget *
uc_dungeon_row_new (UcArchiveQueue *queue)
{
  g_return_val_if_fail (UC_IS_ARCHIVE_QUEUE (queue), NULL);

  UcDungeonRow *self = g_object_new (UC_TYPE_DUNGEON_ROW, NULL);

  self->thumbnail = uc_thumbnail_new (queue);
  gtk_widget_set_parent (self->thumbnail, GTK_WIDGET (self));
  g_signal_connect_swapped (self->thumbnail, "loaded", G_CALLBACK (on_thumbnail_loaded), self);
  g_signal_connect_swapped (self->thumbnail, "failed", G_CALLBACK (on_thumbnail_failed), self);
  return GTK_WIDGET (self);
}
