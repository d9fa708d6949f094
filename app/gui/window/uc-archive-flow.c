#include "uc-archive-flow.h"

#include "uc-archive-jobs.h"
#include "uc-chooser.h"
#include "uc-feedback.h"
#include "uc-file-guard.h"
#include "uc-resources.h"
#include "uc-result-bar.h"
#include "uc-text.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

static void
on_archive_chosen (GObject *window, GAsyncResult *result, gpointer action)
{
  g_autoptr (GFile) file = uc_choose_one_finish (result);
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (uri != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), action, "s", uri);
}

void
uc_archive_flow_open (UcWorkspace *workspace)
{
  const UcChoice choice = { GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Open Archive"), _ ("_Open"),
                            .only_archives = TRUE };

  uc_choose_async (uc_workspace_get_window (workspace), &choice, on_archive_chosen,
                   (gpointer) "app.open-archive");
}

void
uc_archive_flow_create (UcWorkspace *workspace)
{
  g_autofree char *suggested = g_strconcat (_ ("Dungeons"), UC_ARCHIVE_SUFFIX, NULL);
  const UcChoice choice = { GTK_FILE_CHOOSER_ACTION_SAVE, _ ("New Archive"), _ ("C_reate"),
                            suggested, .only_archives = TRUE };

  uc_choose_async (uc_workspace_get_window (workspace), &choice, on_archive_chosen,
                   (gpointer) "app.create-archive");
}

static void
on_backed_up (UcWorkspace *workspace, UcJob *job)
{
  uc_toast (uc_workspace_get_window (workspace), "%s", _ ("The archive is backed up"));
}

/* The file that was chosen for a copy of the archive. NULL if none was, or if it cannot serve. */
static GFile *
finish_choosing_target (GtkWindow *window, GAsyncResult *result, const char *failure)
{
  g_autoptr (GFile) file = uc_choose_one_finish (result);
  const char *path = file != NULL ? g_file_peek_path (file) : NULL;

  if (path != NULL && uc_find_archive_window (gtk_window_get_application (window), path) == NULL)
    return g_steal_pointer (&file);
  if (file != NULL)
    uc_alert (GTK_WIDGET (window), failure,
              _ ("The copy needs a local file that is not an open archive."));
  return NULL;
}

static void
on_backup_chosen (GObject *window, GAsyncResult *result, gpointer user_data)
{
  const UcJobInfo info = { _ ("Backing up…"), _ ("Could Not Back Up"), on_backed_up };
  UcWorkspace *workspace = uc_window_get_workspace (GTK_WINDOW (window));
  g_autoptr (GFile) file = finish_choosing_target (GTK_WINDOW (window), result, info.failure);

  if (file != NULL)
    uc_workspace_run (workspace, uc_backup_job_new (file), info);
}

void
uc_archive_flow_back_up (UcWorkspace *workspace)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  g_autofree char *suggested = g_strdup_printf ("%s %s%s", _ ("Backup"), date, UC_ARCHIVE_SUFFIX);
  const UcChoice choice = { GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Back Up"), _ ("_Back Up"), suggested,
                            .only_archives = TRUE };

  uc_choose_async (uc_workspace_get_window (workspace), &choice, on_backup_chosen, NULL);
}

static GtkWidget *
list_losses (const GPtrArray *losses)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (UC_RESOURCE ("ui/losses.ui"));
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (gtk_builder_get_object (builder, "buffer"));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < losses->len; i++) {
    g_autofree char *sentence = uc_text_capitalize (losses->pdata[i]);

    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", sentence);
  }
  gtk_text_buffer_set_text (buffer, text->str, -1);
  return g_object_ref (GTK_WIDGET (gtk_builder_get_object (builder, "losses")));
}

static void
on_open_recovered (GtkWidget *window, const char *response, GObject *dialog)
{
  gtk_widget_activate_action (window, "app.open-archive", "s", g_object_get_data (dialog, "uri"));
}

static void
on_recovered (UcWorkspace *workspace, UcJob *job)
{
  const UcRecovery *recovery = uc_recover_job_get_result (job);
  g_autofree char *heading = NULL;
  g_autoptr (GtkWidget) losses = NULL;
  AdwMessageDialog *dialog;

  heading = g_strdup_printf (
    ngettext ("Recovered %lld Dungeon", "Recovered %lld Dungeons", recovery->n_dungeons),
    (long long) recovery->n_dungeons);
  losses = recovery->losses->len > 0 ? list_losses (recovery->losses) : NULL;
  dialog =
    uc_alert_new (uc_workspace_get_window (workspace), heading,
                  losses != NULL ? _ ("Not everything could be read.") : _ ("Nothing is missing."));
  adw_message_dialog_set_extra_child (dialog, losses);
  adw_message_dialog_add_response (dialog, "open", _ ("_Open"));
  adw_message_dialog_set_response_appearance (dialog, "open", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "open");
  g_object_set_data_full (G_OBJECT (dialog), "uri",
                          g_file_get_uri (uc_recover_job_get_target (job)), g_free);
  g_signal_connect_object (dialog, "response::open", G_CALLBACK (on_open_recovered),
                           uc_workspace_get_window (workspace), G_CONNECT_SWAPPED);
  gtk_window_set_focus (GTK_WINDOW (dialog), gtk_window_get_default_widget (GTK_WINDOW (dialog)));
  uc_result_present (workspace, job, GTK_WINDOW (dialog), heading);
}

static void
on_recovery_chosen (GObject *window, GAsyncResult *result, gpointer user_data)
{
  const UcJobInfo info = { _ ("Recovering…"), _ ("Could Not Recover"), on_recovered };
  UcWorkspace *workspace = uc_window_get_workspace (GTK_WINDOW (window));
  g_autoptr (GFile) file = finish_choosing_target (GTK_WINDOW (window), result, info.failure);

  if (file != NULL)
    uc_workspace_run (
      workspace,
      uc_recover_job_new (uc_archive_queue_get_file (uc_workspace_get_queue (workspace)), file),
      info);
}

void
uc_archive_flow_recover (UcWorkspace *workspace)
{
  g_autofree char *suggested = g_strconcat (_ ("Recovered"), UC_ARCHIVE_SUFFIX, NULL);
  const UcChoice choice = { GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Recover into a New Archive"),
                            _ ("_Recover"), suggested, .only_archives = TRUE };

  uc_choose_async (uc_workspace_get_window (workspace), &choice, on_recovery_chosen, NULL);
}
