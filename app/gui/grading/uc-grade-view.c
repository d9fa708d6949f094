#include "uc-grade-view.h"

#include "uc-attempt-view.h"
#include "uc-draw-example.h"
#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-source-view.h"
#include "uc-text.h"
#include "uc-theme.h"
#include "uc-toaster.h"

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
  GtkWidget *choice;
  GtkTextBuffer *comment;

  UcReason *reason; /* The one that is drawn, or NULL. */
  char *student;
  gboolean is_updating;
};

static guint commented_signal;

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
show_example (UcGradeView *self, const UcReason *reason)
{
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
show_source (UcGradeView *self, char *source, int line)
{
  g_autoptr (GString) heading = g_string_new (_ ("Source"));

  if (line > 0)
    g_string_printf (heading, _ ("Source, line %d"), line);
  if (source != NULL && strstr (source, "\uFFFD") != NULL)
    g_string_append_printf (heading, " · %s", _ ("choose its encoding under Rules"));
  uc_label_show_or_hide (self->source_heading, source != NULL ? heading->str : "");
  gtk_widget_set_visible (GTK_WIDGET (self->source), source != NULL);
  uc_source_view_show (self->source, source, line);
}

static char *
get_comment (UcGradeView *self)
{
  char *text;

  g_object_get (self->comment, "text", &text, NULL);
  return text;
}

static void
on_comment_changed (UcGradeView *self)
{
  g_autofree char *text = get_comment (self);

  if (!self->is_updating)
    g_signal_emit (self, commented_signal, 0, text);
}

static void
on_comment_inserting (UcGradeView *self, GtkTextIter *place, const char *text, int length)
{
  if (self->is_updating ||
      gtk_text_buffer_get_char_count (self->comment) + g_utf8_strlen (text, length) <=
        UC_MAX_COMMENT)
    return;
  g_signal_stop_emission_by_name (self->comment, "insert-text");
  uc_toast (GTK_WIDGET (self), "%s", _ ("A comment can have 4,000 characters"));
}

/* Setting the text also ends its undo history, which must not lead to another student's. */
static void
show_comment (UcGradeView *self, const UcStanding *standing)
{
  const char *comment = standing->student != NULL ? standing->student->comment : "";
  g_autofree char *shown = get_comment (self);

  if (g_str_equal (shown, comment) && g_strcmp0 (self->student, standing->name) == 0)
    return;
  g_free (self->student);
  self->student = g_strdup (standing->name);
  self->is_updating = TRUE;
  gtk_text_buffer_set_text (self->comment, comment, -1);
  self->is_updating = FALSE;
}

static char *
explain (const UcStanding *standing)
{
  const UcGrade *grade = standing->grade;
  g_autofree char *explanation = NULL;

  if (grade != NULL && grade->state == UC_GRADE_CHECKING)
    return g_strdup (_ ("It has passed the tests. Trying every small dungeon…"));
  if (grade != NULL && grade->state == UC_GRADE_EXPLAINING)
    return g_strdup (uc_grade_summarize (grade).verdict != UC_VERDICT_AC
                       ? _ ("Looking for the reason…")
                       : _ ("Looking for hidden mistakes…"));
  explanation =
    grade == NULL || grade->state == UC_GRADE_DONE ? uc_standing_explain (standing) : NULL;
  return uc_text_escape_controls (explanation != NULL ? explanation : "");
}

void
uc_grade_view_show (UcGradeView *self, const UcStanding *standing, const UcGrade *grade)
{
  g_return_if_fail (UC_IS_GRADE_VIEW (self));

  const UcStanding shown = { standing->name, standing->student, grade,
                             grade != NULL ? uc_grade_get_score (grade) : -1 };
  g_autofree char *name =
    uc_text_escape_controls (grade != NULL ? grade->program->name : standing->name);
  g_autofree char *explanation = explain (&shown);
  g_auto (GStrv) notes = grade != NULL ? uc_grade_list_notes (grade) : g_new0 (char *, 1);
  g_autofree char *lines = g_strjoinv ("\n", notes);

  uc_label_show_or_hide (self->name, name);
  uc_label_show_or_hide (self->verdict, uc_standing_get_title (&shown));
  gtk_widget_set_visible (self->choice, grade != standing->grade);
  uc_label_show_or_hide (self->explanation, explanation);
  uc_label_show_or_hide (self->notes, lines);
  show_example (self,
                grade != NULL && uc_grade_get_smallest (grade) != NULL ? grade->reason : NULL);
  show_source (self, grade != NULL ? grade->source : NULL,
               grade != NULL && grade->reason != NULL ? grade->reason->line : 0);
  show_comment (self, standing);
}

static void
uc_grade_view_finalize (GObject *object)
{
  g_clear_pointer (&UC_GRADE_VIEW (object)->reason, uc_reason_unref);
  g_free (UC_GRADE_VIEW (object)->student);

  G_OBJECT_CLASS (uc_grade_view_parent_class)->finalize (object);
}

static void
uc_grade_view_class_init (UcGradeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = uc_grade_view_finalize;
  commented_signal = g_signal_new ("commented", UC_TYPE_GRADE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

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
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, choice);
  gtk_widget_class_bind_template_child (widget_class, UcGradeView, comment);
  gtk_widget_class_bind_template_callback (widget_class, on_comment_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_comment_inserting);
}

static void
uc_grade_view_init (UcGradeView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw, self, NULL);
  uc_theme_watch (self->picture, G_CALLBACK (gtk_widget_queue_draw));
}
