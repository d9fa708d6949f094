#include "uc-grade-view.h"

#include "uc-attempt-view.h"
#include "uc-draw-example.h"
#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-source-view.h"
#include "uc-text.h"
#include "uc-theme.h"

#include <glib/gi18n.h>

/* In bytes. Its picture needs no more than the least room. */
enum { MAX_TINY_INPUT = 36 };

struct _UcGradeView {
  GtkBox parent_instance;

  GtkLabel *name;
  GtkLabel *verdict;
  GtkLabel *explanation;
  GtkLabel *notes;
  UcAttemptView *attempt;
  GtkLabel *example_heading;
  GtkWidget *picture;
  GtkLabel *source_heading;

  UcSourceView *source;

  UcReason *reason; /* The one that is drawn, or NULL. */
};

G_DEFINE_FINAL_TYPE (UcGradeView, uc_grade_view, GTK_TYPE_BOX)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const UcGradeView *self = data;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->picture, NULL);

  if (self->reason != NULL)
    uc_draw_example (cr, self->reason,
                     (UcScene){ .palette = uc_theme_get_palette (),
                                .pixel_scale = gtk_widget_get_scale_factor (self->picture) },
                     layout, (UcPoint){ width, height });
}

static void
show_example (UcGradeView *self, const UcGrade *grade)
{
  const UcReason *reason = uc_grade_get_smallest (grade) != NULL ? grade->reason : NULL;
  g_autofree char *heading = reason != NULL ? uc_reason_describe_example (reason) : g_strdup ("");

  uc_label_show_or_hide (self->example_heading, heading);
  uc_attempt_view_show (self->attempt, reason != NULL ? reason->example : NULL, "");
  gtk_widget_set_visible (GTK_WIDGET (self->attempt),
                          reason != NULL && reason->example->verdict == UC_VERDICT_WA);
  if (reason == self->reason)
    return;
  g_clear_pointer (&self->reason, uc_reason_unref);
  self->reason = reason != NULL ? uc_reason_ref (reason) : NULL;
  gtk_widget_set_visible (self->picture, reason != NULL);
  gtk_widget_set_vexpand (self->picture,
                          reason != NULL &&
                            g_bytes_get_size (reason->example->test->input) > MAX_TINY_INPUT);
  gtk_widget_queue_draw (self->picture);
}

static void
show_source (UcGradeView *self, const UcGrade *grade)
{
  const int line = grade->reason != NULL ? grade->reason->line : 0;
  g_autoptr (GString) heading = g_string_new (_ ("Source"));

  if (line > 0)
    g_string_printf (heading, _ ("Source, line %d"), line);
  if (grade->source != NULL && strstr (grade->source, "\uFFFD") != NULL)
    g_string_append_printf (heading, " · %s", _ ("choose its encoding under Rules"));
  uc_label_show_or_hide (self->source_heading, grade->source != NULL ? heading->str : "");
  gtk_widget_set_visible (GTK_WIDGET (self->source), grade->source != NULL);
  uc_source_view_show (self->source, grade->source, line);
}

void
uc_grade_view_show (UcGradeView *self, const UcGrade *grade)
{
  g_return_if_fail (UC_IS_GRADE_VIEW (self));

  const gboolean fails = uc_grade_summarize (grade).verdict != UC_VERDICT_AC;
  g_autofree char *name = uc_text_escape_controls (grade->program->name);
  g_autofree char *explanation = grade->state == UC_GRADE_DONE ? uc_grade_explain (grade) : NULL;
  g_autofree char *shown = uc_text_escape_controls (explanation != NULL ? explanation : "");
  g_auto (GStrv) notes = uc_grade_list_notes (grade);
  g_autofree char *lines = g_strjoinv ("\n", notes);

  uc_label_show_or_hide (self->name, name);
  uc_label_show_or_hide (self->verdict, uc_grade_get_title (grade));
  uc_label_show_or_hide (self->explanation,
                         grade->state == UC_GRADE_CHECKING
                           ? _ ("It has passed the tests. Trying every small dungeon…")
                         : grade->state != UC_GRADE_EXPLAINING ? shown
                         : fails                               ? _ ("Looking for the reason…")
                                 : _ ("Looking for hidden mistakes…"));
  uc_label_show_or_hide (self->notes, lines);
  show_example (self, grade);
  show_source (self, grade);
}

static void
uc_grade_view_finalize (GObject *object)
{
  g_clear_pointer (&UC_GRADE_VIEW (object)->reason, uc_reason_unref);

  G_OBJECT_CLASS (uc_grade_view_parent_class)->finalize (object);
}

static void
uc_grade_view_class_init (UcGradeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_grade_view_finalize;

  g_type_ensure (UC_TYPE_ATTEMPT_VIEW);
  g_type_ensure (UC_TYPE_SOURCE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/grade-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, name);
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, verdict);
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, explanation);
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, notes);
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, attempt);
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, example_heading);
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, picture);
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, source_heading);

  gtk_widget_class_bind_template_child (widget_class, UcGradeView, source);
}

static void
uc_grade_view_init (UcGradeView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw, self, NULL);
  uc_theme_watch (self->picture, G_CALLBACK (gtk_widget_queue_draw));
}
