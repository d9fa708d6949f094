/* The code is a label, since GtkTextView measures its lines lazily, and so scrolls to the wrong
 * place when its text and its size change together. The numbers are drawn, so that they are not
 * copied. */

#include "uc-source-view.h"

#include "uc-draw-example.h"
#include "uc-draw-text.h"
#include "uc-resources.h"
#include "uc-theme.h"

enum { MAX_LINES = 1000, MAX_COLUMNS = 300, TAB_WIDTH = 4 };

struct _UcSourceView {
  AdwBin parent_instance;

  GtkAdjustment *across;
  GtkAdjustment *down;
  GtkWidget *numbers;
  GtkLabel *code;

  char *source;
  int line;
  int first;    /* The number of the first line that is shown. */
  int n_frames; /* Until it scrolls to that line. */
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

/* Of a very long source, only the part around the line. */
static void
fill (UcSourceView *self)
{
  const UcColor mark = uc_verdict_get_color (UC_VERDICT_WA);
  g_auto (GStrv) lines = g_strsplit (self->source != NULL ? self->source : "", "\n", -1);
  g_autoptr (GString) code = g_string_new (NULL);
  g_autoptr (PangoAttrList) attributes = NULL;
  g_autofree char *marking = NULL;
  const int n_lines = (int) g_strv_length (lines);
  guint begin = 0;
  guint end = 0;

  self->first = 1 + CLAMP (self->line - MAX_LINES / 2, 0, MAX (n_lines - MAX_LINES, 0));
  for (int number = self->first; number <= n_lines && number <= self->first + MAX_LINES; number++) {
    g_string_append (code, number > self->first ? "\n" : "");
    begin = number == self->line ? code->len : begin;
    append_code (code, number < self->first + MAX_LINES ? lines[number - 1] : "…");
    end = number == self->line ? code->len : end;
  }
  marking =
    g_strdup_printf ("%u %u background #%06x, %u %u background-alpha 15000, %u %u weight 700",
                     begin, end, mark, begin, end, begin, end);
  attributes = end > 0 ? pango_attr_list_from_string (marking) : NULL;
  gtk_label_set_attributes (self->code, attributes);
  gtk_label_set_text (self->code, code->str);
  gtk_widget_queue_draw (self->numbers);
}

/* A line with Chinese in it is higher than the others, so each number goes by its own line. */
static void
draw_numbers (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const UcSourceView *self = data;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->numbers, NULL);
  g_autoptr (PangoLayoutIter) line = pango_layout_get_iter (gtk_label_get_layout (self->code));
  int number = self->first;

  do {
    g_autofree char *text = g_strdup_printf ("%d", number);
    const gboolean is_marked = number == self->line;
    int top;
    int bottom;

    pango_layout_iter_get_line_yrange (line, &top, &bottom);
    cairo_rectangle (cr, 0, PANGO_PIXELS (top), width, PANGO_PIXELS (bottom - top));
    uc_set_color (cr, uc_verdict_get_color (UC_VERDICT_WA), is_marked);
    cairo_fill (cr);
    uc_set_color (cr, is_marked ? 0xffffff : uc_theme_get_palette ()->text, is_marked ? 1 : 0.6);
    uc_draw_text (cr, layout, text, (UcPoint){ width - 4, PANGO_PIXELS ((top + bottom) / 2) },
                  (UcTextStyle){ 1, is_marked, { 1, 0.5 } });
    number++;
  } while (pango_layout_iter_next_line (line));
}

static gboolean
scroll_to_line (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  UcSourceView *self = UC_SOURCE_VIEW (widget);
  g_autoptr (PangoLayoutIter) line = NULL;

  if (--self->n_frames > 0)
    return G_SOURCE_CONTINUE;
  line = pango_layout_get_iter (gtk_label_get_layout (self->code));
  for (int number = self->first; number < self->line; number++)
    pango_layout_iter_next_line (line);
  gtk_adjustment_set_value (self->across, 0);
  gtk_adjustment_set_value (self->down, PANGO_PIXELS (pango_layout_iter_get_baseline (line)) -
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
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->numbers), draw_numbers, self, NULL);
  uc_theme_watch (self->numbers, G_CALLBACK (gtk_widget_queue_draw));
}
