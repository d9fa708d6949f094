/* It is two labels with lines of one height, since GtkTextView measures its lines lazily, and so
 * scrolls to the wrong place when its text and its size change together. */

#include "uc-source-view.h"

#include "uc-draw-example.h"
#include "uc-resources.h"

enum { MAX_LINES = 1000, MAX_COLUMNS = 300, TAB_WIDTH = 4 };

struct _UcSourceView {
  AdwBin parent_instance;

  GtkAdjustment *across;
  GtkAdjustment *down;
  GtkLabel *numbers;
  GtkLabel *code;

  char *source;
  int line;
  double place; /* Of that line, from 0 at the top to 1. */
  int n_frames; /* Until it scrolls there. */
};

G_DEFINE_FINAL_TYPE (UcSourceView, uc_source_view, ADW_TYPE_BIN)

/* Pango would also end a line at some characters where a compiler does not. */
static void
append_code (GString *text, const char *line)
{
  int column = 0;

  for (; *line != '\0' && column < MAX_COLUMNS; line = g_utf8_next_char (line)) {
    const gunichar character = g_utf8_get_char (line);

    do
      g_string_append_unichar (
        text, g_unichar_isspace (character) || g_unichar_iscntrl (character) ? ' ' : character);
    while (++column % TAB_WIDTH != 0 && character == '\t');
  }
  g_string_append (text, *line != '\0' ? "…" : " ");
}

/* Takes over @attribute. */
static void
add_attribute (PangoAttrList *list, PangoAttribute *attribute, gsize begin, gsize end)
{
  attribute->start_index = begin;
  attribute->end_index = end;
  pango_attr_list_insert (list, attribute);
}

static void
show_text (GtkLabel *label, const GString *text, gsize begin, gsize end, double strength)
{
  const UcColor mark = uc_verdict_get_color (UC_VERDICT_WA);
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();
  PangoFontMetrics *metrics =
    pango_context_get_metrics (gtk_widget_get_pango_context (GTK_WIDGET (label)), NULL, NULL);

  /* A line with Chinese in it would otherwise be higher than its number. */
  pango_attr_list_insert (list, pango_attr_line_height_new_absolute (PANGO_UNITS_ROUND (
                                  pango_font_metrics_get_height (metrics) * 6 / 5)));
  add_attribute (
    list,
    pango_attr_background_new (257 * (mark >> 16), 257 * (mark >> 8 & 0xff), 257 * (mark & 0xff)),
    begin, end);
  add_attribute (list, pango_attr_background_alpha_new ((guint16) (strength * G_MAXUINT16)), begin,
                 end);
  add_attribute (list, pango_attr_weight_new (PANGO_WEIGHT_BOLD), begin, end);
  gtk_label_set_attributes (label, list);
  gtk_label_set_text (label, text->str);
  pango_font_metrics_unref (metrics);
}

/* Of a very long source, only the part around the line. */
static void
fill (UcSourceView *self)
{
  g_auto (GStrv) lines = g_strsplit (self->source != NULL ? self->source : "", "\n", -1);
  g_autoptr (GString) numbers = g_string_new (NULL);
  g_autoptr (GString) code = g_string_new (NULL);
  const int n_lines = (int) g_strv_length (lines);
  const int first = CLAMP (self->line - MAX_LINES / 2, 0, MAX (n_lines - MAX_LINES, 0));
  const int end = MIN (first + MAX_LINES, n_lines);
  gsize marks[2][2] = { 0 };

  for (int i = first; i < end; i++) {
    if (i + 1 == self->line) {
      marks[0][0] = numbers->len;
      marks[1][0] = code->len;
    }
    g_string_append_printf (numbers, "%s%3d ", i + 1 == self->line ? "→" : "", i + 1);
    append_code (code, lines[i]);
    if (i + 1 == self->line) {
      marks[0][1] = numbers->len;
      marks[1][1] = code->len;
    }
    g_string_append (numbers, i + 1 < end ? "\n" : "");
    g_string_append (code, i + 1 < end ? "\n" : end < n_lines ? "\n…" : "");
  }
  show_text (self->numbers, numbers, marks[0][0], marks[0][1], 0.45);
  show_text (self->code, code, marks[1][0], marks[1][1], 0.22);
  self->place = self->line > 0 ? (self->line - first - 0.5) / MAX (end - first, 1) : 0;
}

static gboolean
scroll_to_line (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  UcSourceView *self = UC_SOURCE_VIEW (widget);

  if (--self->n_frames > 0)
    return G_SOURCE_CONTINUE;
  gtk_adjustment_set_value (self->across, 0);
  gtk_adjustment_set_value (self->down, self->place * gtk_adjustment_get_upper (self->down) -
                                          gtk_adjustment_get_page_size (self->down) / 2);
  return G_SOURCE_REMOVE;
}

void
uc_source_view_show (UcSourceView *self, char *source, int line)
{
  g_return_if_fail (UC_IS_SOURCE_VIEW (self));

  if (source == self->source && line == self->line)
    return;
  g_clear_pointer (&self->source, g_ref_string_release);
  self->source = source != NULL ? g_ref_string_acquire (source) : NULL;
  self->line = line;
  fill (self);
  /* The first frame lays the new text out. */
  if (self->n_frames == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_line, NULL, NULL);
  self->n_frames = 2;
}

static void
uc_source_view_finalize (GObject *object)
{
  g_clear_pointer (&UC_SOURCE_VIEW (object)->source, g_ref_string_release);

  G_OBJECT_CLASS (uc_source_view_parent_class)->finalize (object);
}

static void
uc_source_view_class_init (UcSourceViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_source_view_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/source-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcSourceView, across);
  gtk_widget_class_bind_template_child (widget_class, UcSourceView, down);
  gtk_widget_class_bind_template_child (widget_class, UcSourceView, numbers);
  gtk_widget_class_bind_template_child (widget_class, UcSourceView, code);
}

static void
uc_source_view_init (UcSourceView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
