#include "uc-chooser.h"

#include "uc-text.h"

#include <glib/gi18n.h>

#define NO_ENCODING "none"
#define PROBLEM_KEY "uc-problem"
#define PROBLEMS_KEY "uc-problems"

enum { MAX_LABEL = 30 };

const UcEncodingChoice uc_encoding_choices[UC_N_ENCODING_CHOICES] = {
  { NULL, "UTF-8" },
  { "GB18030", N_ ("Simplified Chinese (GBK)") },
  { "BIG5", N_ ("Traditional Chinese (Big5)") },
  { "CP932", N_ ("Japanese (Shift JIS)") },
  { "CP1252", N_ ("Western (Windows-1252)") },
  { "UTF-16", "UTF-16" },
};

static void
take_problem (GTask *task, GtkFileChooser *chooser)
{
  const GPtrArray *problems = g_object_get_data (G_OBJECT (task), PROBLEMS_KEY);
  const char *id = problems != NULL ? gtk_file_chooser_get_choice (chooser, "problem") : NULL;
  const guint64 index = id != NULL ? g_ascii_strtoull (id, NULL, 10) : 0;

  if (index > 0 && index < problems->len)
    g_object_set_data (G_OBJECT (task), PROBLEM_KEY, problems->pdata[index]);
}

static void
on_response (GtkFileChooserNative *native, int response, gpointer user_data)
{
  /* GTK holds no reference to a native chooser, so this is the one from its making. */
  g_autoptr (GtkFileChooserNative) chooser = native;
  g_autoptr (GTask) task = user_data;
  GtkRoot *root = gtk_widget_get_root (g_task_get_source_object (task));
  g_autoptr (GListModel) files = gtk_file_chooser_get_files (GTK_FILE_CHOOSER (chooser));

  if (g_task_get_task_data (task) != NULL)
    g_task_set_task_data (
      task, g_strdup (gtk_file_chooser_get_choice (GTK_FILE_CHOOSER (chooser), "encoding")),
      g_free);
  take_problem (task, GTK_FILE_CHOOSER (chooser));
  if (response == GTK_RESPONSE_ACCEPT && root != NULL &&
      gtk_widget_get_visible (GTK_WIDGET (root)) && g_list_model_get_n_items (files) > 0)
    g_task_return_pointer (task, g_steal_pointer (&files), g_object_unref);
  else
    g_task_return_pointer (task, NULL, NULL);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *pattern)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_pattern (filter, pattern);
  gtk_file_chooser_add_filter (chooser, filter);
}

static void
add_encodings (GtkFileChooser *chooser)
{
  const char *names[UC_N_ENCODING_CHOICES + 1] = { NULL };
  const char *labels[UC_N_ENCODING_CHOICES + 1] = { NULL };

  for (int i = 0; i < UC_N_ENCODING_CHOICES; i++) {
    names[i] = i > 0 ? uc_encoding_choices[i].name : NO_ENCODING;
    labels[i] = _ (uc_encoding_choices[i].label);
  }
  gtk_file_chooser_add_choice (chooser, "encoding", _ ("Encoding"), names, labels);
  gtk_file_chooser_set_choice (chooser, "encoding", NO_ENCODING);
}

static void
add_problems (GtkFileChooser *chooser, GTask *task, const UcProblem *problem)
{
  GPtrArray *problems = uc_problems_list ();
  g_auto (GStrv) ids = g_new0 (char *, problems->len + 1);
  g_auto (GStrv) labels = g_new0 (char *, problems->len + 1);

  /* GTK 4.8 begins with the first, whichever is set. */
  g_ptr_array_remove (problems, (gpointer) problem);
  g_ptr_array_insert (problems, 0, (gpointer) problem);
  for (guint i = 0; i < problems->len; i++) {
    g_autofree char *label = uc_problem_make_label (problems->pdata[i]);

    ids[i] = g_strdup_printf ("%u", i);
    labels[i] = uc_text_shorten (label, MAX_LABEL);
  }
  gtk_file_chooser_add_choice (chooser, "problem", _ ("Problem"), (const char **) ids,
                               (const char **) labels);
  gtk_file_chooser_set_choice (chooser, "problem", ids[0]);
  g_object_set_data_full (G_OBJECT (task), PROBLEMS_KEY, problems,
                          (GDestroyNotify) g_ptr_array_unref);
}

void
uc_choose_async (GtkWidget *widget, const UcChoice *choice, GAsyncReadyCallback callback,
                 gpointer user_data)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  GtkFileChooserNative *native =
    gtk_file_chooser_native_new (choice->title, GTK_WINDOW (gtk_widget_get_root (widget)),
                                 choice->action, choice->accept_label, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (native);
  GTask *task = g_task_new (widget, NULL, callback, user_data);

  gtk_file_chooser_set_select_multiple (chooser, choice->multiple);
  if (choice->suggested_name != NULL)
    gtk_file_chooser_set_current_name (chooser, choice->suggested_name);
  if (choice->problem != NULL)
    add_problems (chooser, task, choice->problem);
  if (choice->asks_encoding) {
    add_encodings (chooser);
    g_task_set_task_data (task, g_strdup (NO_ENCODING), g_free);
  }
  if (choice->only_archives)
    add_filter (chooser, _ ("Undercroft archives"), "*.undercroft");
  /* With a choice, GTK shows its list of filters, even if that is empty. */
  if (choice->only_archives || choice->asks_encoding)
    add_filter (chooser, _ ("All files"), "*");

  g_signal_connect (native, "response", G_CALLBACK (on_response), task);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (native), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (native));
}

GListModel *
uc_choose_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

GFile *
uc_choose_one_finish (GAsyncResult *result)
{
  g_autoptr (GListModel) files = uc_choose_finish (result);

  return files != NULL ? g_list_model_get_item (files, 0) : NULL;
}

const char *
uc_choose_get_encoding (GAsyncResult *result)
{
  const char *name = g_task_get_task_data (G_TASK (result));

  return g_strcmp0 (name, NO_ENCODING) != 0 ? name : NULL;
}

const UcProblem *
uc_choose_get_problem (GAsyncResult *result)
{
  return g_object_get_data (G_OBJECT (result), PROBLEM_KEY);
}
