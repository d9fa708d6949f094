#include "uc-attempt-view.h"

#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-text.h"

#include <glib/gi18n.h>

/* Pango takes seconds to wrap a long line without spaces. */
enum { MAX_LINES = 40, MAX_COLUMNS = 240 };

struct _UcAttemptView {
  GtkBox parent_instance;

  GtkLabel *place;
  GtkWidget *lines;
  GtkLabel *expected;
  GtkLabel *got;

  GtkLabel *messages;
};

G_DEFINE_FINAL_TYPE (UcAttemptView, uc_attempt_view, GTK_TYPE_BOX)

/* Control characters are spelt out, since one may be the whole difference. */
static void
show_text (GtkLabel *label, const char *text)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (text != NULL ? text : ""));
  g_auto (GStrv) lines = g_strsplit (trimmed, "\n", MAX_LINES);
  g_autofree char *shown = NULL;

  for (char **line = lines; *line != NULL; line++) {
    g_autofree char *raw = *line;
    g_autofree char *head = g_utf8_substring (raw, 0, MIN (g_utf8_strlen (raw, -1), MAX_COLUMNS));

    *line = uc_text_escape_controls (g_strdelimit (head, "\t\r\n", ' '));
  }
  shown = g_strjoinv ("\n", lines);
  uc_label_show_or_hide (label, shown);
}

void
uc_attempt_view_show (UcAttemptView *self, const UcAttempt *attempt, const char *messages)
{
  g_return_if_fail (UC_IS_ATTEMPT_VIEW (self));

  const UcAttempt shown = attempt != NULL ? *attempt : (UcAttempt){ 0 };

  gtk_widget_set_visible (self->lines, shown.verdict == UC_VERDICT_WA);
  show_text (self->expected, shown.expected != NULL ? shown.expected : _ ("(nothing)"));
  show_text (self->got, shown.got != NULL ? shown.got : _ ("(nothing)"));

  show_text (self->messages, messages != NULL ? messages : shown.messages);
}

static char *
describe_place (const UcAttempt *attempt)
{
  g_autofree char *name = uc_text_ellipsize (attempt->test->name);

  if (attempt->number > 0)
    return g_strdup_printf (_ ("Test %s, dungeon %d"), name, attempt->number);
  return g_strdup_printf (_ ("Test %s: %s"), name, uc_verdict_get_title (attempt->verdict));
}

void
uc_attempt_view_show_test (UcAttemptView *self, const UcGrade *grade, int index)
{
  g_return_if_fail (UC_IS_ATTEMPT_VIEW (self));

  const UcGradeSummary summary = uc_grade_summarize (grade);
  const UcAttempt *attempt =
    index >= 0 && index < (int) grade->attempts->len ? grade->attempts->pdata[index] : NULL;
  g_autoptr (GString) place = g_string_new (NULL);

  if (attempt != NULL) {
    g_autofree char *name = describe_place (attempt);

    g_string_printf (place, "%s · ", name);
    g_string_append_printf (place, _ ("%.2f s, %.1f MB"), (double) attempt->cpu_ms / 1000,
                            (double) attempt->peak_memory / (1 << 20));
    if (attempt->ending != NULL)
      g_string_append_printf (place, "\n%s", attempt->ending);
  } else if (summary.seconds >= 0) {
    g_string_printf (place, _ ("At most %.2f s and %.1f MB"), summary.seconds, summary.megabytes);
  }
  uc_label_show_or_hide (self->place, place->str);
  uc_attempt_view_show (self, attempt, grade->compiler_messages);
}

static void
uc_attempt_view_class_init (UcAttemptViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/attempt-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcAttemptView, lines);
  gtk_widget_class_bind_template_child (widget_class, UcAttemptView, expected);
  gtk_widget_class_bind_template_child (widget_class, UcAttemptView, got);
  gtk_widget_class_bind_template_child (widget_class, UcAttemptView, place);
  gtk_widget_class_bind_template_child (widget_class, UcAttemptView, messages);
}

static void
uc_attempt_view_init (UcAttemptView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
