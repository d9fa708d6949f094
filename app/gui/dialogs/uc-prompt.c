#include "uc-prompt.h"

#include "uc-choices.h"
#include "uc-resources.h"

struct _UcPrompt {
  AdwMessageDialog parent_instance;

  GtkEntry *entry;
  GtkWidget *suggestions;
  GtkFilterListModel *matches;
};

G_DEFINE_FINAL_TYPE (UcPrompt, uc_prompt, ADW_TYPE_MESSAGE_DIALOG)

char *
uc_prompt_get_text (UcPrompt *self)
{
  g_return_val_if_fail (UC_IS_PROMPT (self), NULL);

  return g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry))));
}

static void
on_text_changed (UcPrompt *self)
{
  g_autofree char *text = uc_prompt_get_text (self);

  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "accept", *text != '\0');
}

static void
on_suggestion_chosen (UcPrompt *self, guint position)
{
  g_autoptr (GtkStringObject) chosen =
    g_list_model_get_item (G_LIST_MODEL (self->matches), position);

  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_set_text (GTK_EDITABLE (self->entry), gtk_string_object_get_string (chosen));
  gtk_editable_set_position (GTK_EDITABLE (self->entry), -1);
}

UcPrompt *
uc_prompt_show (GtkWidget *widget, const UcQuestion *question)
{
  g_return_val_if_fail (GTK_IS_WIDGET (widget), NULL);

  UcPrompt *self = g_object_new (UC_TYPE_PROMPT, "transient-for", gtk_widget_get_root (widget),
                                 "heading", question->heading, NULL);

  adw_message_dialog_set_response_label (ADW_MESSAGE_DIALOG (self), "accept",
                                         question->accept_label);
  gtk_entry_set_placeholder_text (self->entry, question->hint);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->entry), question->hint);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  question->hint, -1);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), question->text != NULL ? question->text : "");
  on_text_changed (self);

  if (question->suggestions != NULL && question->suggestions->len > 0) {
    g_autoptr (GtkStringList) list = uc_string_list_new (question->suggestions);

    gtk_filter_list_model_set_model (self->matches, G_LIST_MODEL (list));
    gtk_widget_set_visible (self->suggestions, TRUE);
  }
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  return self;
}

static void
uc_prompt_class_init (UcPromptClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/prompt.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcPrompt, entry);
  gtk_widget_class_bind_template_child (widget_class, UcPrompt, suggestions);
  gtk_widget_class_bind_template_child (widget_class, UcPrompt, matches);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_suggestion_chosen);
}

static void
uc_prompt_init (UcPrompt *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
