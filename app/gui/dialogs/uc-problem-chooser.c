#include "uc-problem-chooser.h"

#include "uc-choices.h"
#include "uc-chooser.h"
#include "uc-feedback.h"
#include "uc-resources.h"
#include "uc-state.h"

#include <glib/gi18n.h>

#define STATE_KEY "problem"

struct _UcProblemChooser {
  AdwBin parent_instance;

  GtkDropDown *drop_down;

  GPtrArray *listed;
  const UcProblem *problem;
  gboolean is_listing;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (UcProblemChooser, uc_problem_chooser, ADW_TYPE_BIN)

const UcProblem *
uc_problem_chooser_get_problem (UcProblemChooser *self)
{
  g_return_val_if_fail (UC_IS_PROBLEM_CHOOSER (self), NULL);

  return self->problem;
}

static const UcProblem *
find_last_chosen (const GPtrArray *problems)
{
  g_autofree char *name = uc_state_get_text (UC_STATE_GLOBAL, STATE_KEY);

  for (guint i = problems->len; i-- > 0;)
    if (g_strcmp0 (((const UcProblem *) problems->pdata[i])->name, name) == 0)
      return problems->pdata[i];
  return uc_problem_get_default ();
}

void
uc_problem_chooser_set_problem (UcProblemChooser *self, const UcProblem *problem)
{
  g_return_if_fail (UC_IS_PROBLEM_CHOOSER (self));

  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  guint selected = 0;

  g_clear_pointer (&self->listed, g_ptr_array_unref);
  self->listed = uc_problems_list ();
  self->problem = problem != NULL ? problem : find_last_chosen (self->listed);
  g_ptr_array_find (self->listed, self->problem, &selected);
  for (guint i = 0; i < self->listed->len; i++)
    g_ptr_array_add (labels, uc_problem_make_label (self->listed->pdata[i]));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->drop_down), labels->pdata[selected]);
  g_ptr_array_add (labels, g_strdup (_ ("From a Key File…")));
  self->is_listing = TRUE;
  uc_drop_down_set_choices (self->drop_down, labels, selected);
  self->is_listing = FALSE;
}

static void
choose (UcProblemChooser *self, const UcProblem *problem)
{
  const gboolean is_other = problem != self->problem;

  uc_state_set_text (UC_STATE_GLOBAL, STATE_KEY, problem->name);
  uc_problem_chooser_set_problem (self, problem);
  if (is_other)
    g_signal_emit (self, changed_signal, 0);
}

static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  UcProblemChooser *self = UC_PROBLEM_CHOOSER (source);
  g_autoptr (GFile) file = uc_choose_one_finish (result);
  g_autoptr (GError) error = NULL;
  const UcProblem *problem = file != NULL ? uc_problem_load (file, &error) : NULL;

  if (error != NULL)
    uc_alert (GTK_WIDGET (self), _ ("Could Not Read the Problem"), error->message);
  if (problem != NULL)
    choose (self, problem);
  else if (self->listed != NULL)
    uc_problem_chooser_set_problem (self, self->problem);
}

static void
on_selected (UcProblemChooser *self)
{
  const guint index = gtk_drop_down_get_selected (self->drop_down);

  if (self->is_listing || index > self->listed->len)
    return;
  if (index < self->listed->len)
    choose (self, self->listed->pdata[index]);
  else
    uc_choose_async (GTK_WIDGET (self),
                     &(UcChoice){ GTK_FILE_CHOOSER_ACTION_OPEN,
                                  _ ("Choose the Key File of a Problem"), _ ("_Open") },
                     on_file_chosen, NULL);
}

AdwMessageDialog *
uc_problem_ask (GtkWidget *widget, const char *heading, const char *body, const char *accept_label,
                const UcProblem *problem)
{
  AdwMessageDialog *dialog = uc_alert_new (widget, heading, body);
  UcProblemChooser *chooser = g_object_new (UC_TYPE_PROBLEM_CHOOSER, NULL);

  uc_problem_chooser_set_problem (chooser, problem);
  adw_message_dialog_set_extra_child (dialog, GTK_WIDGET (chooser));
  adw_message_dialog_set_response_label (dialog, "close", _ ("_Cancel"));
  adw_message_dialog_add_response (dialog, "accept", accept_label);
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "accept");
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

const UcProblem *
uc_problem_ask_get_answer (AdwMessageDialog *dialog)
{
  return uc_problem_chooser_get_problem (
    UC_PROBLEM_CHOOSER (adw_message_dialog_get_extra_child (dialog)));
}

static gboolean
uc_problem_chooser_mnemonic_activate (GtkWidget *widget, gboolean is_shared)
{
  return gtk_widget_mnemonic_activate (GTK_WIDGET (UC_PROBLEM_CHOOSER (widget)->drop_down),
                                       is_shared);
}

static void
uc_problem_chooser_dispose (GObject *object)
{
  UcProblemChooser *self = UC_PROBLEM_CHOOSER (object);

  self->is_listing = TRUE;
  g_clear_pointer (&self->listed, g_ptr_array_unref);

  G_OBJECT_CLASS (uc_problem_chooser_parent_class)->dispose (object);
}

static void
uc_problem_chooser_class_init (UcProblemChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_problem_chooser_dispose;
  widget_class->mnemonic_activate = uc_problem_chooser_mnemonic_activate;
  changed_signal = g_signal_new ("changed", UC_TYPE_PROBLEM_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/problem-chooser.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcProblemChooser, drop_down);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
uc_problem_chooser_init (UcProblemChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  uc_problem_chooser_set_problem (self, NULL);
}
