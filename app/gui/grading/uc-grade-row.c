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
  GtkLabel *score;
  GtkLabel *change;
  GtkLabel *remark;
  GtkWidget *cells;

  UcGrade *grade; /* Or NULL. These three tell whether anything has changed. */
  gboolean may_change;
  char *spoken;
  guint n_tests;
  int marked;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE (UcGradeRow, uc_grade_row, GTK_TYPE_BOX)

static double
measure_cell (const UcGradeRow *self)
{
  return MIN (MAX_CELL_WIDTH, (double) gtk_widget_get_width (self->cells) / MAX (self->n_tests, 1));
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
  const GPtrArray *attempts = self->grade->attempts;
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

  (self->grade != NULL ? draw_cells : draw_numbers) (self, cr, layout, height);
}

static void
on_pressed (UcGradeRow *self, int n_presses, double x, double y)
{
  if (x >= 0 && x < measure_cell (self) * self->n_tests)
    g_signal_emit (self, picked_signal, 0, (int) (x / measure_cell (self)));
}

static void
show_verdict (UcGradeRow *self, const UcGradeLine *line, const char *title, gboolean has_finding)
{
  const UcGradeSummary summary =
    line->grade != NULL ? uc_grade_summarize (line->grade) : (UcGradeSummary){ 0 };
  const char *code = summary.has_verdict ? uc_verdict_get_code (summary.verdict) : NULL;
  const gboolean is_cut_short =
    code != NULL && line->grade->state == UC_GRADE_DONE && uc_grade_get_score (line->grade) < 0;

  gtk_label_set_text (self->verdict, code != NULL ? code : line->may_change ? "…" : "–");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->verdict), title);
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict),
                              (const char *[]){ "heading", "verdict", code, NULL });
  gtk_widget_set_opacity (GTK_WIDGET (self->verdict), line->may_change || is_cut_short ? 0.6 : 1);
  gtk_widget_set_opacity (self->finding, has_finding);
  gtk_widget_set_tooltip_text (self->finding,
                               has_finding ? _ ("It passes the tests, but has a mistake") : NULL);
}

/* All that the row says, as sentences. Free it. */
static char *
describe (const UcGradeLine *line, const char *name, const char *title, const char *score,
          const char *change)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("%s: %s"), name, title);
  if (*score != '\0')
    g_string_append_printf (g_string_append (text, ". "), _ ("%s out of 100"), score);
  if (*change != '\0')
    g_string_append_printf (text, " (%s)", change);
  if (line->grade != line->standing->grade)
    g_string_append_printf (text, ". %s", _ ("This source does not count."));
  return g_string_free (text, FALSE);
}

void
uc_grade_row_show (UcGradeRow *self, const UcGradeLine *line)
{
  g_return_if_fail (UC_IS_GRADE_ROW (self));

  const UcGrade *grade = line->grade;
  const gboolean counts = grade == line->standing->grade;
  const UcStanding shown =
    counts ? *line->standing
           : (UcStanding){ uc_program_get_short_name (grade->program), line->standing->student,
                           grade, uc_grade_get_score (grade), -1 };
  const char *title = uc_standing_get_title (&shown);
  const gboolean has_cells =
    grade != NULL && (grade->attempts->len > 0 || grade->state != UC_GRADE_DONE);
  g_autofree char *name = uc_text_escape_controls (shown.name);
  g_autofree char *score = uc_score_format (shown.score);
  g_autofree char *change = uc_standing_format_change (&shown);
  g_autofree char *spoken = describe (line, name, title, score, change);

  gtk_widget_set_visible (GTK_WIDGET (self->change), line->is_compared);
  if (grade == self->grade && line->may_change == self->may_change &&
      g_strcmp0 (spoken, self->spoken) == 0)
    return;
  g_clear_pointer (&self->grade, uc_grade_unref);
  self->grade = grade != NULL ? uc_grade_ref (grade) : NULL;
  self->n_tests = grade != NULL ? grade->tests->len : 0;
  self->may_change = line->may_change;
  uc_widget_name_parent (GTK_WIDGET (self), spoken);
  g_free (self->spoken);
  self->spoken = g_steal_pointer (&spoken);

  uc_widget_set_class (GTK_WIDGET (self), "other", !counts);
  gtk_label_set_text (self->name, name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->name), name);
  show_verdict (self, line, title, grade != NULL && shown.score == 100 && grade->reason != NULL);
  gtk_label_set_text (self->score, score);
  gtk_label_set_text (self->change, change);
  uc_widget_set_class (GTK_WIDGET (self->change), "success", shown.score > shown.previous);
  uc_widget_set_class (GTK_WIDGET (self->change), "error", shown.score < shown.previous);
  gtk_widget_set_visible (self->cells, has_cells);
  uc_label_show_or_hide (self->remark, has_cells ? "" : title);
  gtk_widget_queue_draw (self->cells);
}

void
uc_grade_row_show_heading (UcGradeRow *self, guint n_tests, gboolean is_compared)
{
  g_return_if_fail (UC_IS_GRADE_ROW (self));

  self->n_tests = n_tests;
  gtk_widget_set_visible (GTK_WIDGET (self->change), is_compared);
  gtk_widget_queue_draw (self->cells);
}

void
uc_grade_row_mark_test (UcGradeRow *self, int index)
{
  g_return_if_fail (UC_IS_GRADE_ROW (self));

  if (self->marked != index)
    gtk_widget_queue_draw (self->cells);
  self->marked = index;
}

static void
uc_grade_row_finalize (GObject *object)
{
  UcGradeRow *self = UC_GRADE_ROW (object);

  g_clear_pointer (&self->grade, uc_grade_unref);
  g_free (self->spoken);

  G_OBJECT_CLASS (uc_grade_row_parent_class)->finalize (object);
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

  G_OBJECT_CLASS (klass)->finalize = uc_grade_row_finalize;
  add_verdict_styles ();
  picked_signal = g_signal_new ("test-picked", UC_TYPE_GRADE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/grade-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcGradeRow, name);
  gtk_widget_class_bind_template_child (widget_class, UcGradeRow, verdict);
  gtk_widget_class_bind_template_child (widget_class, UcGradeRow, finding);
  gtk_widget_class_bind_template_child (widget_class, UcGradeRow, score);
  gtk_widget_class_bind_template_child (widget_class, UcGradeRow, change);
  gtk_widget_class_bind_template_child (widget_class, UcGradeRow, remark);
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
