#include "uc-dungeon-row.h"

#include "uc-error.h"
#include "uc-feedback.h"
#include "uc-solution.h"
#include "uc-text.h"
#include "uc-thumbnail.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* The three lines of text: the name, then the answer, then the size and a remark. They are drawn
 * directly, since a list binds hundreds of rows that it never shows, and labels would be styled and
 * measured for each. */
typedef struct {
  const char *name;
  const char *answer;
  const char *answer_color; /* A named colour of the theme. */
  const char *remark;
} RowText;

#define SMALL_TEXT 0.82

enum { HEADING_GAP = 8 };

#define STYLE_KEY "uc-style"

enum { GAP = 10, CARD_WIDTH = 212, CARD_PICTURE_HEIGHT = 200, CARD_PADDING = 12 };

typedef enum {
  ANSWER_PENDING,
  ANSWER_KNOWN,
  ANSWER_DAMAGED,
} Answer;

struct _UcDungeonRow {
  GtkWidget parent_instance;

  UcWorkspace *workspace; /* The thumbnail keeps it. */
  UcRowStyle style;
  GtkWidget *thumbnail;
  UcDungeonItem *item;
  Answer answer;
  int minutes;
  UcId grid;
  double difficulty; /* Of that grid. */
};

G_DEFINE_FINAL_TYPE (UcDungeonRow, uc_dungeon_row, GTK_TYPE_WIDGET)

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

/* The height of three lines in the font of @widget. */
static int
measure_text (GtkWidget *widget)
{
  const PangoFontDescription *font =
    pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  return 3 * pango_font_description_get_size (font) * 6 / 5 / PANGO_SCALE;
}

/* Draws @text across @area: at its top, or else centred in its height. */
static void
draw_text (const RowText *text, GtkWidget *widget, GtkSnapshot *snapshot, GdkRectangle area,
           gboolean at_top)
{
  g_autoptr (PangoLayout) name = lay_out (widget, text->name, 1, PANGO_WEIGHT_BOLD, area.width);
  g_autoptr (PangoLayout) answer =
    lay_out (widget, text->answer, SMALL_TEXT, PANGO_WEIGHT_BOLD, area.width);
  g_autoptr (PangoLayout) remark =
    lay_out (widget, text->remark, SMALL_TEXT, PANGO_WEIGHT_NORMAL, area.width);
  const int heights[] = { get_extent (name).height, get_extent (answer).height + 2,
                          get_extent (remark).height };
  const int top = area.y + (at_top ? 0 : (area.height - heights[0] - heights[1] - heights[2]) / 2);
  GdkRGBA plain;
  GdkRGBA verdict;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &plain);
  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), text->answer_color,
                                  &verdict);
  append_text (snapshot, name, area.x, top, &plain);
  append_text (snapshot, answer, area.x, top + heights[0] + 2, &verdict);
  plain.alpha *= adw_style_manager_get_high_contrast (adw_style_manager_get_default ()) ? 1 : 0.7F;

  append_text (snapshot, remark, area.x, top + heights[0] + heights[1], &plain);
}

/* Whether @name is shortened at this @width. */
static gboolean
cuts_name (GtkWidget *widget, const char *name, int width)
{
  g_autoptr (PangoLayout) layout = lay_out (widget, name, 1, PANGO_WEIGHT_BOLD, width);

  return pango_layout_is_ellipsized (layout);
}

/* Draws the heading of a group: above @widget, or else on a label in its top corner. */
static void
draw_heading (const char *text, GtkWidget *widget, GtkSnapshot *snapshot, gboolean is_inside)
{
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  g_autoptr (PangoLayout) layout =
    lay_out (widget, text, SMALL_TEXT, PANGO_WEIGHT_BOLD,
             gtk_widget_get_width (widget) - (is_inside ? 3 * HEADING_GAP : 0));
  const PangoRectangle extent = get_extent (layout);
  const GskRoundedRect label = { GRAPHENE_RECT_INIT (0, 0, extent.width + 2 * HEADING_GAP,
                                                     extent.height + HEADING_GAP),
                                 { { 12, 12 }, { 0, 0 }, { 8, 8 }, { 0, 0 } } };
  GdkRGBA color;

  if (!is_inside) {
    gtk_style_context_lookup_color (style, "accent_color", &color);
    append_text (snapshot, layout, 0, -extent.height - HEADING_GAP, &color);
    return;
  }
  gtk_style_context_lookup_color (style, "accent_bg_color", &color);
  gtk_snapshot_push_rounded_clip (snapshot, &label);
  gtk_snapshot_append_color (snapshot, &color, &label.bounds);
  gtk_snapshot_pop (snapshot);
  gtk_style_context_lookup_color (style, "accent_fg_color", &color);
  append_text (snapshot, layout, HEADING_GAP, HEADING_GAP / 2, &color);
}

static const UcEntry *
get_entry (UcDungeonRow *self)
{
  return self->item != NULL ? uc_dungeon_item_get_entry (self->item) : NULL;
}

/* A trapped dungeon has a difficulty only while its lack would give it away. */
static char *
describe_answer (UcDungeonRow *self)
{
  const char *rating = uc_rating_get_title (self->difficulty);
  g_autofree char *minutes = uc_describe_minutes (self->minutes);

  if (self->answer != ANSWER_KNOWN)
    return g_strdup (self->answer == ANSWER_DAMAGED ? _ ("Damaged") : "…");
  if (!uc_workspace_shows_answers (self->workspace))
    return g_strdup (rating != NULL ? rating : "");
  return g_strjoin (" · ", minutes, self->minutes != UC_TRAPPED ? rating : NULL, NULL);
}

/* A perfect time is the answer, which may be hidden. */
static char *
describe_best_time (UcDungeonRow *self, const UcEntry *entry)
{
  if (entry->best_minutes == 0)
    return g_strdup ("");
  if (self->answer != ANSWER_KNOWN || entry->best_minutes != self->minutes)
    return g_strdup_printf (_ ("Best %d min"), entry->best_minutes);
  return g_strdup (_ ("★ Perfect"));
}

/* Passes over the parts that are NULL or empty. */
static char *
join (const char *separator, const char *const *parts, gsize n_parts)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < n_parts; i++)
    if (parts[i] != NULL && *parts[i] != '\0')
      g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", parts[i]);
  return g_string_free (text, FALSE);
}

/* NULL unless the dungeon begins a test. */
static char *
make_heading (const UcEntry *entry)
{
  return entry->starts_test ? g_strdup_printf (_ ("Test %s"), entry->test) : NULL;
}

char *
uc_dungeon_row_describe (UcDungeonRow *self)
{
  g_return_val_if_fail (UC_IS_DUNGEON_ROW (self), NULL);

  const UcEntry *entry = get_entry (self);

  if (entry == NULL)
    return g_strdup ("");

  g_autofree char *heading = make_heading (entry);
  g_autofree char *size = uc_size_to_string (entry->size);
  g_autofree char *answer = describe_answer (self);
  g_autofree char *best = describe_best_time (self, entry);
  const char *const parts[] = { heading, entry->name,
                                size,    answer,
                                best,    entry->has_draft ? _ ("unsaved changes") : NULL };

  return join (_ (", "), parts, G_N_ELEMENTS (parts));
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
on_thumbnail_loaded (UcDungeonRow *self, const UcThumbnailResult *result)
{
  if (result->difficulty != UC_UNRATED)
    self->difficulty = result->difficulty;
  show_answer (self, ANSWER_KNOWN, result->minutes);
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
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));

  if (entry == NULL || entry->grid != self->grid || entry->difficulty != UC_UNRATED)
    self->difficulty = entry != NULL ? entry->difficulty : UC_UNRATED;
  self->grid = entry != NULL ? entry->grid : 0;
  uc_thumbnail_set_rates (UC_THUMBNAIL (self->thumbnail), self->difficulty == UC_UNRATED);
  uc_thumbnail_set_dungeon (UC_THUMBNAIL (self->thumbnail), entry != NULL ? entry->id : 0,
                            UC_CURRENT_STATE, self->grid);
  /* The style sheet makes room for the heading. GTK 4.8 has no sections in lists. */
  if (parent != NULL)
    uc_widget_set_class (parent, "starts-test", entry != NULL && entry->starts_test);
  if (entry != NULL)
    show_answer (self, entry->is_solved ? ANSWER_KNOWN : ANSWER_PENDING, entry->minutes);
  else
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
set_item (UcDungeonRow *self, UcDungeonItem *item)
{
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

static GdkRectangle
get_text_area (UcDungeonRow *self)
{
  const int width = gtk_widget_get_width (GTK_WIDGET (self));
  const int height = gtk_widget_get_height (GTK_WIDGET (self));

  if (self->style == UC_STYLE_ROW)
    return (GdkRectangle){ UC_THUMBNAIL_WIDTH + GAP, 0, width - UC_THUMBNAIL_WIDTH - GAP, height };
  return (GdkRectangle){ CARD_PADDING, CARD_PICTURE_HEIGHT + GAP, width - 2 * CARD_PADDING };
}

/* Among duplicates, what tells them apart is where they are. */
static char *
make_remark (UcDungeonRow *self, const UcEntry *entry)
{
  const char *duplicate = entry->is_duplicate ? _ ("Duplicate") : NULL;
  g_autofree char *best = describe_best_time (self, entry);
  g_autofree char *size = uc_size_to_string (entry->size);
  const char *const parts[] = { size,
                                self->style == UC_STYLE_CARD_WITH_COLLECTION ? entry->collection
                                                                             : duplicate,
                                best, entry->tags };

  return join (" · ", parts, G_N_ELEMENTS (parts));
}

static void
snapshot_text (UcDungeonRow *self, GtkSnapshot *snapshot, const UcEntry *entry)
{
  g_autofree char *name = g_strconcat (entry->has_draft ? "• " : "", entry->name, NULL);
  g_autofree char *answer = describe_answer (self);
  g_autofree char *remark = make_remark (self, entry);
  g_autofree char *heading = make_heading (entry);
  const gboolean shows_answers = uc_workspace_shows_answers (self->workspace);
  const char *color = "success_color";

  if (self->answer == ANSWER_DAMAGED ||
      (self->answer == ANSWER_KNOWN && self->minutes == UC_TRAPPED && shows_answers))
    color = "error_color";
  else if (!shows_answers)
    color = "accent_color";
  draw_text (&(RowText){ name, answer, color, remark }, GTK_WIDGET (self), snapshot,
             get_text_area (self), self->style != UC_STYLE_ROW);
  if (heading != NULL)
    draw_heading (heading, GTK_WIDGET (self), snapshot, self->style != UC_STYLE_ROW);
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
  const gboolean is_row = UC_DUNGEON_ROW (widget)->style == UC_STYLE_ROW;

  /* GTK wants a child measured before it is given a size. */
  gtk_widget_measure (UC_DUNGEON_ROW (widget)->thumbnail, orientation, -1, NULL, NULL, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = is_row ? UC_THUMBNAIL_WIDTH : CARD_WIDTH;
  else if (is_row)
    *minimum = MAX (UC_THUMBNAIL_HEIGHT, measure_text (widget));
  else
    *minimum = CARD_PICTURE_HEIGHT + GAP + measure_text (widget) + GAP / 2;
  *natural = *minimum;
}

static void
uc_dungeon_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const UcDungeonRow *self = UC_DUNGEON_ROW (widget);
  const GtkAllocation in_row = { 0, (height - UC_THUMBNAIL_HEIGHT) / 2, UC_THUMBNAIL_WIDTH,
                                 UC_THUMBNAIL_HEIGHT };
  const GtkAllocation on_card = { 0, 0, width, CARD_PICTURE_HEIGHT };

  gtk_widget_size_allocate (self->thumbnail, self->style == UC_STYLE_ROW ? &in_row : &on_card, -1);
}

static gboolean
uc_dungeon_row_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                              GtkTooltip *tooltip)
{
  UcDungeonRow *self = UC_DUNGEON_ROW (widget);
  const UcEntry *entry = get_entry (self);
  g_autofree char *text = entry != NULL ? uc_text_ellipsize (entry->name) : NULL;

  gtk_tooltip_set_text (tooltip, text);
  return entry != NULL && cuts_name (widget, entry->name, get_text_area (self).width);
}

static void
uc_dungeon_row_dispose (GObject *object)
{
  UcDungeonRow *self = UC_DUNGEON_ROW (object);

  if (self->thumbnail != NULL) {
    set_item (self, NULL);
    g_signal_handlers_disconnect_by_data (self->workspace, self);
  }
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
  self->difficulty = UC_UNRATED;
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

static void
on_setup (GObject *factory, GtkListItem *item, UcWorkspace *workspace)
{
  UcDungeonRow *self = g_object_new (UC_TYPE_DUNGEON_ROW, NULL);

  self->workspace = workspace;
  g_signal_connect_object (workspace, "notify::secrecy", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  self->style = GPOINTER_TO_INT (g_object_get_data (factory, STYLE_KEY));
  self->thumbnail = uc_thumbnail_new (
    workspace, self->style == UC_STYLE_ROW ? UC_THUMBNAIL_START_LEVEL : UC_THUMBNAIL_OVERVIEW);
  gtk_widget_set_parent (self->thumbnail, GTK_WIDGET (self));
  g_signal_connect_swapped (self->thumbnail, "loaded", G_CALLBACK (on_thumbnail_loaded), self);
  g_signal_connect_swapped (self->thumbnail, "failed", G_CALLBACK (on_thumbnail_failed), self);
  gtk_list_item_set_child (item, GTK_WIDGET (self));
}

static void
on_bind (GObject *factory, GtkListItem *item)
{
  set_item (UC_DUNGEON_ROW (gtk_list_item_get_child (item)), gtk_list_item_get_item (item));
}

GtkListItemFactory *
uc_dungeon_row_factory_new (UcWorkspace *workspace, UcRowStyle style)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (workspace), NULL);

  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_object_set_data (G_OBJECT (factory), STYLE_KEY, GINT_TO_POINTER (style));
  g_signal_connect_object (factory, "setup", G_CALLBACK (on_setup), workspace, 0);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);
  return factory;
}
