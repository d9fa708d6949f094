#include "uc-grade-row.h"

#include "uc-draw-example.h"
#include "uc-draw-text.h"
#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-text.h"
#include "uc-theme.h"

#include <glib/gi18n.h>

enum { MAX_CELL_WIDTH = 28, MIN_WIDTH_FOR_LETTER = 9, NUMBER_WIDTH = 24 };

struct _UcGradeRow {
  GtkBox parent_instance;

  GtkLabel *name;
  GtkLabel *verdict;
  GtkWidget *finding;
  GtkLabel *passed;
  GtkWidget *cells;

  UcGradeItem *item; /* NULL in the heading. */
  guint n_tests;
  int marked;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE (UcGradeRow, uc_grade_row, GTK_TYPE_BOX)

static double
measure_cell (const UcGradeRow *self)
{
  return MIN (MAX_CELL_WIDTH, (double) gtk_widget_get_width (self->cells) / self->n_tests);
}

static void
draw_numbers (const UcGradeRow *self, cairo_t *cr, PangoLayout *layout, int height)
{
  const double cell = measure_cell (self);
  const guint step = cell >= 15 ? 1 : 5 * (guint) ceil (NUMBER_WIDTH / (5 * cell));

  uc_set_color (cr, uc_theme_get_palette ()->text, 1);
  for (guint number = step; number <= self->n_tests; number += step) {
    g_autofree char *text = g_strdup_printf ("%u", number);
    const gboolean is_at_edge = step > 1 && number + step > self->n_tests;

    uc_draw_text (cr, layout, text,
                  (UcPoint){ (number - (is_at_edge ? 0 : 0.5)) * cell, height / 2.0 },
                  (UcTextStyle){ 0.75, FALSE, { is_at_edge ? 1 : 0.5, 0.5 } });
  }
}

/* A failure is solid and has its verdict's first letter, so that it does not depend on colour. */
static void
draw_cells (const UcGradeRow *self, cairo_t *cr, PangoLayout *layout, int height)
{
  const UcPalette *palette = uc_theme_get_palette ();
  const GPtrArray *attempts = uc_grade_item_get_grade (self->item)->attempts;
  const double cell = measure_cell (self);

  for (guint i = 0; i < self->n_tests; i++) {
    const UcAttempt *attempt = i < attempts->len ? attempts->pdata[i] : NULL;
    const gboolean fails = attempt != NULL && attempt->verdict != UC_VERDICT_AC;
    const double left = round (i * cell);
    const double width = MAX (1, round ((i + 1) * cell) - left - (cell >= 4));

    cairo_rectangle (cr, left, 2, width, height - 4);
    uc_set_color (cr, attempt == NULL ? palette->text : uc_verdict_get_color (attempt->verdict),
                  attempt == NULL ? 0.08
                  : fails         ? 1
                                  : 0.3);
    cairo_fill (cr);
    uc_set_color (cr, 0xffffff, 1);
    if (fails && cell >= MIN_WIDTH_FOR_LETTER)
      uc_draw_text (cr, layout, (char[]){ *uc_verdict_get_code (attempt->verdict), '\0' },
                    (UcPoint){ left + width / 2, height / 2.0 },
                    (UcTextStyle){ MIN (0.8, cell / 18), TRUE, { 0.5, 0.5 } });
  }
  if (self->marked < 0)
    return;
  cairo_rectangle (cr, round (self->marked * cell) + 1, 1, MAX (1, round (cell) - 3), height - 2);
  uc_set_color (cr, palette->text, 1);
  cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const UcGradeRow *self = data;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->cells, NULL);

  (self->item != NULL ? draw_cells : draw_numbers) (self, cr, layout, height);
}

static void
on_pressed (UcGradeRow *self, int n_presses, double x, double y)
{
  if (x >= 0 && x < measure_cell (self) * self->n_tests)
    g_signal_emit (self, picked_signal, 0, (int) (x / measure_cell (self)));
}

static void
update (UcGradeRow *self)
{
  const UcGrade *grade = uc_grade_item_get_grade (self->item);
  const UcGradeSummary summary = uc_grade_summarize (grade);
  g_autofree char *passed = g_strdup_printf ("%d/%u", summary.n_passed, self->n_tests);
  g_autofree char *name =
    g_strdup_printf (_ ("%s: %s, %d of %u tests passed"), gtk_label_get_text (self->name),
                     uc_grade_get_title (grade), summary.n_passed, self->n_tests);
  const gboolean has_finding = summary.n_passed == (int) self->n_tests && grade->reason != NULL;
  g_autofree char *spoken =
    g_strjoin (". ", name, has_finding ? _ ("It passes the tests, but has a mistake") : NULL, NULL);

  gtk_label_set_text (self->verdict, summary.has_verdict ? uc_verdict_get_code (summary.verdict)
                                     : grade->state == UC_GRADE_DONE ? "–"
                                                                     : "…");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->verdict), uc_grade_get_title (grade));
  gtk_widget_set_css_classes (
    GTK_WIDGET (self->verdict),
    (const char *[]){ "heading", "verdict",
                      summary.has_verdict ? uc_verdict_get_code (summary.verdict) : NULL, NULL });
  gtk_widget_set_opacity (GTK_WIDGET (self->verdict), grade->state == UC_GRADE_CHECKING ? 0.6 : 1);
  gtk_widget_set_opacity (self->finding, has_finding);
  gtk_widget_set_tooltip_text (self->finding,
                               has_finding ? _ ("It passes the tests, but has a mistake") : NULL);
  gtk_label_set_text (self->passed, grade->attempts->len > 0 ? passed : "");
  if (gtk_widget_get_parent (GTK_WIDGET (self)) != NULL)
    uc_widget_name_parent (GTK_WIDGET (self), spoken);
  gtk_widget_queue_draw (self->cells);
}

GtkWidget *
uc_grade_row_new (UcGradeItem *item)
{
  g_return_val_if_fail (UC_IS_GRADE_ITEM (item), NULL);

  UcGradeRow *self = g_object_new (UC_TYPE_GRADE_ROW, NULL);
  const UcGrade *grade = uc_grade_item_get_grade (item);
  g_autofree char *name = uc_text_escape_controls (grade->program->name);

  self->item = g_object_ref (item);
  self->n_tests = grade->tests->len;
  gtk_label_set_text (self->name, name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->name), name);
  g_signal_connect_object (item, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

GtkWidget *
uc_grade_row_new_heading (guint n_tests)
{
  UcGradeRow *self = g_object_new (UC_TYPE_GRADE_ROW, NULL);

  self->n_tests = n_tests;
  gtk_widget_add_css_class (GTK_WIDGET (self), "dim-label");
  return GTK_WIDGET (self);
}

void
uc_grade_row_mark_test (UcGradeRow *self, int index)
{
  g_return_if_fail (UC_IS_GRADE_ROW (self));

  self->marked = index;
  gtk_widget_queue_draw (self->cells);
}

static void
uc_grade_row_dispose (GObject *object)
{
  UcGradeRow *self = UC_GRADE_ROW (object);

  if (self->item != NULL)
    g_signal_handlers_disconnect_by_data (self->item, self);
  g_clear_object (&self->item);

  G_OBJECT_CLASS (uc_grade_row_parent_class)->dispose (object);
}

/* Pictures need the same colours, so they are not in the style sheet. */
static void
add_verdict_styles (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  g_autoptr (GString) styles = g_string_new (NULL);

  for (UcVerdict verdict = UC_VERDICT_AC; verdict <= UC_VERDICT_CE; verdict++)
    g_string_append_printf (styles, ".verdict.%s { color: white; background: #%06x; }",
                            uc_verdict_get_code (verdict), uc_verdict_get_color (verdict));
  gtk_css_provider_load_from_data (provider, styles->str, -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
uc_grade_row_class_init (UcGradeRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_grade_row_dispose;
  add_verdict_styles ();
  picked_signal = g_signal_new ("test-picked", UC_TYPE_GRADE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/grade-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcGradeRow, name);
  gtk_widget_class_bind_template_child (widget_class, UcGradeRow, verdict);
  gtk_widget_class_bind_template_child (widget_class, UcGradeRow, finding);
  gtk_widget_class_bind_template_child (widget_class, UcGradeRow, passed);
  gtk_widget_class_bind_template_child (widget_class, UcGradeRow, cells);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
}

static void
uc_grade_row_init (UcGradeRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->marked = -1;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->cells), draw, self, NULL);
  uc_theme_watch (self->cells, G_CALLBACK (gtk_widget_queue_draw));
}
