#include "uc-attempt-view.h"

#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-text.h"

#include <glib/gi18n.h>

struct _UcAttemptView {
  GtkBox parent_instance;

  GtkWidget *lines;
  GtkLabel *expected;
  GtkLabel *got;
  GtkLabel *cause;
  GtkLabel *messages;
};

G_DEFINE_FINAL_TYPE (UcAttemptView, uc_attempt_view, GTK_TYPE_BOX)

/* Control characters are spelt out, since one may be the whole difference. */
static void
show_text (GtkLabel *label, const char *text)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (text != NULL ? text : ""));
  g_auto (GStrv) lines = g_strsplit (trimmed, "\n", -1);
  g_autofree char *shown = NULL;

  for (char **line = lines; *line != NULL; line++) {
    g_autofree char *raw = *line;

    *line = uc_text_escape_controls (g_strdelimit (raw, "\t\r", ' '));
  }
  shown = g_strjoinv ("\n", lines);
  uc_label_show_or_hide (label, shown);
}

void
uc_attempt_view_show (UcAttemptView *self, const UcAttempt *attempt, const char *messages)
{
  g_return_if_fail (UC_IS_ATTEMPT_VIEW (self));

  const UcAttempt shown = attempt != NULL ? *attempt : (UcAttempt){ 0 };
  g_autofree char *cause = shown.cause != NULL ? uc_text_capitalize (shown.cause) : NULL;

  gtk_widget_set_visible (self->lines, shown.verdict == UC_VERDICT_WA);
  show_text (self->expected, shown.expected != NULL ? shown.expected : _ ("(nothing)"));
  show_text (self->got, shown.got != NULL ? shown.got : _ ("(nothing)"));
  show_text (self->cause, cause);
  show_text (self->messages, messages != NULL ? messages : shown.messages);
}

static void
uc_attempt_view_class_init (UcAttemptViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/attempt-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcAttemptView, lines);
  gtk_widget_class_bind_template_child (widget_class, UcAttemptView, expected);
  gtk_widget_class_bind_template_child (widget_class, UcAttemptView, got);
  gtk_widget_class_bind_template_child (widget_class, UcAttemptView, cause);
  gtk_widget_class_bind_template_child (widget_class, UcAttemptView, messages);
}

static void
uc_attempt_view_init (UcAttemptView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
