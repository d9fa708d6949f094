/* The actions on whole archives: opening another, making one, backing up and recovering. */

#include "uc-archive-job.h"
#include "uc-chooser.h"
#include "uc-feedback.h"
#include "uc-file-guard.h"
#include "uc-path.h"
#include "uc-resources.h"
#include "uc-state.h"
#include "uc-text.h"
#include "uc-toaster.h"
#include "uc-window-private.h"

#include <glib/gi18n.h>

UcWindow *
uc_window_find (GtkApplication *application, const char *path)
{
  for (const GList *link = gtk_application_get_windows (application); link != NULL;
       link = link->next) {
    const char *own =
      UC_IS_WINDOW (link->data) ? uc_archive_queue_get_path (UC_WINDOW (link->data)->queue) : NULL;

    if (own != NULL && (g_str_equal (own, path) || uc_is_same_file (own, path)))
      return link->data;
  }
  return NULL;
}

static void
on_archive_chosen (GObject *window, GAsyncResult *result, gpointer action)
{
  g_autoptr (GFile) file = uc_choose_one_finish (result);
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (uri != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), action, "s", uri);
}

static void
choose_archive (UcWindow *self)
{
  const UcChoice choice = { GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Open Archive"), _ ("_Open"),
                            .only_archives = TRUE };

  uc_choose_async (GTK_WIDGET (self), &choice, on_archive_chosen, (gpointer) "app.open-archive");
}

static void
new_archive (UcWindow *self)
{
  g_autofree char *suggested = g_strconcat (_ ("Dungeons"), UC_ARCHIVE_SUFFIX, NULL);
  const UcChoice choice = { GTK_FILE_CHOOSER_ACTION_SAVE, _ ("New Archive"), _ ("C_reate"),
                            suggested, .only_archives = TRUE };

  uc_choose_async (GTK_WIDGET (self), &choice, on_archive_chosen, (gpointer) "app.create-archive");
}

static void
on_backed_up (UcJobOverlay *job_overlay, UcJob *job)
{
  if (uc_job_get_error (job) == NULL)
    uc_toast (GTK_WIDGET (job_overlay), "%s", _ ("The archive is backed up"));
}

/* The file that was chosen for a copy of the archive. NULL if none was, or if it cannot serve. */
static GFile *
finish_choosing_target (UcWindow *self, GAsyncResult *result, const char *failure)
{
  g_autoptr (GFile) file = uc_choose_one_finish (result);
  const char *path = file != NULL ? g_file_peek_path (file) : NULL;

  if (path != NULL && uc_window_find (gtk_window_get_application (GTK_WINDOW (self)), path) == NULL)
    return g_steal_pointer (&file);
  if (file != NULL)
    uc_alert (GTK_WIDGET (self), failure,
              _ ("The copy needs a local file that is not an open archive."));
  return NULL;
}

static void
on_backup_chosen (GObject *window, GAsyncResult *result, gpointer user_data)
{
  const UcJobInfo info = { _ ("Backing up…"), _ ("Could Not Back Up"), on_backed_up };
  UcWindow *self = UC_WINDOW (window);
  g_autoptr (GFile) file = finish_choosing_target (self, result, info.failure);
  g_autoptr (UcJob) job = file != NULL ? uc_backup_job_new (self->queue, file) : NULL;

  if (job != NULL)
    uc_job_overlay_run (self->job_overlay, job, info);
}

static void
back_up (UcWindow *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  g_autofree char *suggested = g_strdup_printf ("%s %s%s", _ ("Backup"), date, UC_ARCHIVE_SUFFIX);
  const UcChoice choice = { GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Back Up"), _ ("_Back Up"), suggested,
                            .only_archives = TRUE };

  uc_choose_async (GTK_WIDGET (self), &choice, on_backup_chosen, NULL);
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
on_open_recovered (GtkWidget *job_overlay, const char *response, GObject *dialog)
{
  gtk_widget_activate_action (job_overlay, "app.open-archive", "s",
                              g_object_get_data (dialog, "uri"));
}

static void
on_recovered (UcJobOverlay *job_overlay, UcJob *job)
{
  const UcRecovery *recovery = uc_recover_job_get_result (job);
  g_autofree char *heading = NULL;
  g_autoptr (GtkWidget) losses = NULL;
  AdwMessageDialog *dialog;

  if (recovery == NULL)
    return;
  heading = g_strdup_printf (
    ngettext ("Recovered %lld Dungeon", "Recovered %lld Dungeons", recovery->n_dungeons),
    (long long) recovery->n_dungeons);
  losses = recovery->losses->len > 0 ? list_losses (recovery->losses) : NULL;
  dialog =
    uc_alert_new (GTK_WIDGET (job_overlay), heading,
                  losses != NULL ? _ ("Not everything could be read.") : _ ("Nothing is missing."));
  adw_message_dialog_set_extra_child (dialog, losses);
  adw_message_dialog_add_response (dialog, "open", _ ("_Open"));
  adw_message_dialog_set_response_appearance (dialog, "open", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "open");
  g_object_set_data_full (G_OBJECT (dialog), "uri",
                          g_file_get_uri (uc_recover_job_get_target (job)), g_free);
  g_signal_connect_object (dialog, "response::open", G_CALLBACK (on_open_recovered), job_overlay,
                           G_CONNECT_SWAPPED);
  gtk_window_set_focus (GTK_WINDOW (dialog), gtk_window_get_default_widget (GTK_WINDOW (dialog)));
  uc_job_overlay_present (job_overlay, job, GTK_WINDOW (dialog), heading);
}

static void
on_recovery_chosen (GObject *window, GAsyncResult *result, gpointer user_data)
{
  const UcJobInfo info = { _ ("Recovering…"), _ ("Could Not Recover"), on_recovered };
  UcWindow *self = UC_WINDOW (window);
  g_autoptr (GFile) file = finish_choosing_target (self, result, info.failure);
  g_autoptr (UcJob) job = file != NULL ? uc_recover_job_new (self->queue, file) : NULL;

  if (job != NULL)
    uc_job_overlay_run (self->job_overlay, job, info);
}

static void
recover (UcWindow *self)
{
  g_autofree char *suggested = g_strconcat (_ ("Recovered"), UC_ARCHIVE_SUFFIX, NULL);
  const UcChoice choice = { GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Recover into a New Archive"),
                            _ ("_Recover"), suggested, .only_archives = TRUE };

  uc_choose_async (GTK_WIDGET (self), &choice, on_recovery_chosen, NULL);
}

static void
add_recent (GMenu *menu, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GString) label = g_string_new (name);
  g_autoptr (GMenuItem) item = NULL;

  /* One underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "app.open-archive", "s", uri);
  g_menu_append_item (menu, item);
}

void
uc_window_list_recent (UcWindow *self)
{
  g_auto (GStrv) recent = uc_state_list_recent ();
  g_autofree char *own = g_filename_to_uri (uc_archive_queue_get_path (self->queue), NULL, NULL);

  g_menu_remove_all (self->recent_menu);
  for (char **uri = recent; *uri != NULL; uri++)
    if (!g_str_equal (*uri, own))
      add_recent (self->recent_menu, *uri);
}

const UcAction uc_window_archive_actions[] = {
  { "open-archive", G_CALLBACK (choose_archive), NEEDS_NOTHING },
  { "new-archive", G_CALLBACK (new_archive), NEEDS_NOTHING },
  { "back-up", G_CALLBACK (back_up), NEEDS_ARCHIVE },
  { "recover", G_CALLBACK (recover), NEEDS_NOTHING },
  { NULL },
};
