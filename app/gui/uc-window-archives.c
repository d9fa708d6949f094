/* The actions on whole archives: opening another, making one, and backing this one up. */

#include "uc-chooser.h"
#include "uc-feedback.h"
#include "uc-organize-job.h"
#include "uc-state.h"
#include "uc-toaster.h"
#include "uc-window-private.h"

#include <glib/gi18n.h>

#define SUFFIX ".undercroft"

UcWindow *
uc_window_find (GtkApplication *application, const char *path)
{
  for (const GList *link = gtk_application_get_windows (application); link != NULL;
       link = link->next) {
    const char *own =
      UC_IS_WINDOW (link->data) ? uc_store_get_path (UC_WINDOW (link->data)->store) : NULL;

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
choose_archive (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const UcChoice choice = { GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Open Archive"), _ ("_Open"),
                            .only_archives = TRUE };

  uc_choose_async (widget, &choice, on_archive_chosen, (gpointer) "app.open-archive");
}

static void
new_archive (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *suggested = g_strconcat (_ ("Dungeons"), SUFFIX, NULL);
  const UcChoice choice = { GTK_FILE_CHOOSER_ACTION_SAVE, _ ("New Archive"), _ ("C_reate"),
                            suggested, .only_archives = TRUE };

  uc_choose_async (widget, &choice, on_archive_chosen, (gpointer) "app.create-archive");
}

static void
on_backed_up (UcWorkshop *workshop, UcJob *job)
{
  if (uc_job_get_error (job) == NULL)
    uc_toast (GTK_WIDGET (workshop), "%s", _ ("The archive is backed up"));
}

static void
on_backup_chosen (GObject *window, GAsyncResult *result, gpointer user_data)
{
  UcWindow *self = UC_WINDOW (window);
  g_autoptr (GFile) file = uc_choose_one_finish (result);
  g_autoptr (UcJob) job = NULL;

  if (file == NULL)
    return;
  if (g_file_peek_path (file) == NULL ||
      uc_window_find (gtk_window_get_application (GTK_WINDOW (self)), g_file_peek_path (file)) !=
        NULL) {
    uc_alert (GTK_WIDGET (self), _ ("Could Not Back Up"),
              _ ("A backup needs a local file that is not an open archive."));
    return;
  }
  job = uc_backup_job_new (self->store, file);
  uc_workshop_run (self->workshop, job,
                   (UcJobWording){ _ ("Backing up…"), _ ("Could Not Back Up"), on_backed_up });
}

static void
back_up (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  g_autofree char *suggested = g_strdup_printf ("%s %s%s", _ ("Backup"), date, SUFFIX);
  const UcChoice choice = { GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Back Up"), _ ("_Back Up"), suggested,
                            .only_archives = TRUE };

  uc_choose_async (widget, &choice, on_backup_chosen, NULL);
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
  g_autofree char *own = g_filename_to_uri (uc_store_get_path (self->store), NULL, NULL);

  g_menu_remove_all (self->recent_menu);
  for (char **uri = recent; *uri != NULL; uri++)
    if (!g_str_equal (*uri, own))
      add_recent (self->recent_menu, *uri);
}

void
uc_window_install_archive_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "win.open-archive", NULL, choose_archive);
  gtk_widget_class_install_action (widget_class, "win.new-archive", NULL, new_archive);
  gtk_widget_class_install_action (widget_class, "win.back-up", NULL, back_up);
}
