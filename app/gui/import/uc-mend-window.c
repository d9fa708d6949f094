#include "uc-mend-window.h"

#include "uc-feedback.h"
#include "uc-judge-reader.h"
#include "uc-resources.h"
#include "uc-text.h"

#include <glib/gi18n.h>

struct _UcMendWindow {
  AdwWindow parent_instance;

  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkLabel *verdict;

  const UcProblem *problem;
};

static guint accepted_signal;

G_DEFINE_FINAL_TYPE (UcMendWindow, uc_mend_window, ADW_TYPE_WINDOW)

char *
uc_mend_window_get_text (UcMendWindow *self)
{
  g_return_val_if_fail (UC_IS_MEND_WINDOW (self), NULL);

  char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

/* @line counts from 1, and 0 marks none. */
static void
mark_line (UcMendWindow *self, gint64 line)
{
  GtkTextIter first;
  GtkTextIter last;

  gtk_text_buffer_get_bounds (self->buffer, &first, &last);
  gtk_text_buffer_remove_all_tags (self->buffer, &first, &last);
  if (line == 0)
    return;
  gtk_text_buffer_get_iter_at_line (self->buffer, &first, (int) line - 1);
  gtk_text_buffer_get_iter_at_line (self->buffer, &last, (int) line);
  gtk_text_buffer_apply_tag_by_name (self->buffer, "fault", &first, &last);
}

static void
check (UcMendWindow *self)
{
  g_autoptr (GInputStream) stream =
    g_memory_input_stream_new_from_data (uc_mend_window_get_text (self), -1, g_free);
  g_autoptr (UcJudgeReader) reader = uc_judge_reader_new (stream, self->problem, NULL);
  g_autofree char *verdict = NULL;
  const UcReading *reading;
  int n_dungeons = 0;
  gboolean is_sound;

  while ((reading = uc_judge_reader_next (reader, NULL))->kind != UC_READ_FAULT &&
         reading->kind != UC_READ_END)
    n_dungeons += reading->kind == UC_READ_DUNGEON;

  is_sound = reading->kind == UC_READ_END && n_dungeons > 0;
  if (reading->kind == UC_READ_FAULT)
    verdict = uc_text_capitalize (reading->cause);
  else
    verdict = g_strdup_printf (
      ngettext ("This is %d sound dungeon.", "These are %d sound dungeons.", n_dungeons),
      n_dungeons);
  gtk_label_set_text (self->verdict, verdict);
  uc_widget_set_class (GTK_WIDGET (self->verdict), "success", is_sound);
  uc_widget_set_class (GTK_WIDGET (self->verdict), "error", !is_sound);
  mark_line (self, reading->kind == UC_READ_FAULT ? reading->place.line : 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "mend.accept", is_sound);
}

static void
accept_text (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *text = uc_mend_window_get_text (UC_MEND_WINDOW (widget));

  /* The import begins with the report in front, as it will be when the import ends. */
  gtk_widget_hide (widget);
  g_signal_emit (widget, accepted_signal, 0, text);
  gtk_window_close (GTK_WINDOW (widget));
}

UcMendWindow *
uc_mend_window_show (GtkWidget *widget, const UcProblem *problem, const UcFault *fault,
                     const char *text)
{
  g_return_val_if_fail (GTK_IS_WIDGET (widget), NULL);

  UcMendWindow *self =
    g_object_new (UC_TYPE_MEND_WINDOW, "transient-for", gtk_widget_get_root (widget), NULL);
  GtkTextIter place;

  self->problem = problem;
  gtk_text_buffer_begin_irreversible_action (self->buffer);
  gtk_text_buffer_set_text (self->buffer, text, -1);
  gtk_text_buffer_end_irreversible_action (self->buffer);
  gtk_text_buffer_get_iter_at_line_offset (self->buffer, &place,
                                           (int) (fault->place.line - fault->begin.line),
                                           (int) MAX (fault->place.column - 1, 0));
  gtk_text_buffer_place_cursor (self->buffer, &place);
  gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (self->buffer), 0.1, FALSE,
                                0, 0);

  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  return self;
}

static void
uc_mend_window_class_init (UcMendWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  accepted_signal = g_signal_new ("accepted", UC_TYPE_MEND_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/mend-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcMendWindow, view);
  gtk_widget_class_bind_template_child (widget_class, UcMendWindow, buffer);
  gtk_widget_class_bind_template_child (widget_class, UcMendWindow, verdict);
  gtk_widget_class_bind_template_callback (widget_class, check);
  gtk_widget_class_install_action (widget_class, "mend.accept", NULL, accept_text);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
uc_mend_window_init (UcMendWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
