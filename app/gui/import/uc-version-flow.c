#include "uc-version-flow.h"

#include "uc-feedback.h"
#include "uc-format.h"
#include "uc-import-jobs.h"
#include "uc-job-bar.h"
#include "uc-text.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

#define JOB_KEY "uc-job"
#define CONTENT_KEY "uc-content"

enum { MAX_NAME_SHOWN = 60 };

static gboolean
can_edit (UcWorkspace *workspace)
{
  return uc_workspace_shows_stored (workspace) && !uc_workspace_is_playing (workspace);
}

gboolean
uc_could_be_version (UcWorkspace *workspace, GListModel *files)
{
  g_autoptr (GFile) file =
    g_list_model_get_n_items (files) == 1 ? g_list_model_get_item (files, 0) : NULL;
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;
  UcFormat format;

  return name != NULL && can_edit (workspace) && uc_format_find (name, &format) &&
         !(uc_format_get_info (format)->flags & UC_FORMAT_FOR_JUDGE);
}

/* Unsaved work is saved first, so that it is a version too. */
static void
on_read (UcWorkspace *workspace, UcJob *job)
{
  UcDocument *document = uc_workspace_get_document (workspace);
  const UcSize unmarked = uc_read_job_get_notes (job).model_size;
  GtkWidget *window = uc_workspace_get_window (workspace);
  UcDocumentSync *sync;

  if (!can_edit (workspace) || uc_document_is_previewing (document) ||
      uc_document_get_content (document) != g_object_get_data (G_OBJECT (job), CONTENT_KEY)) {
    uc_result_alert (
      workspace, job, _ ("No New Version Was Made"),
      _ ("The dungeon was changed or left while the file was read. Import it again."));
    return;
  }
  if (uc_dungeon_equal (uc_document_get_dungeon (document),
                        uc_read_job_get_content (job)->dungeon)) {
    uc_toast (window, "%s", _ ("The file has the same cells as this dungeon"));
    return;
  }
  sync = uc_document_get_sync (document);
  if (uc_document_sync_is_modified (sync))
    uc_document_sync_save (sync);
  uc_editor_take (uc_workspace_get_editor (workspace), uc_read_job_get_content (job)->dungeon);
  uc_document_sync_save (sync);
  if (unmarked.levels > 0)
    uc_toast (window, _ ("Made a new version, of %d×%d×%d since the model has no marks"),
              unmarked.levels, unmarked.rows, unmarked.columns);
  else
    uc_toast (window, "%s", _ ("Made a new version. The last is in the history"));
}

static void
on_accepted (UcWorkspace *workspace, const char *response, GObject *dialog)
{
  uc_workspace_run (workspace, g_object_steal_data (dialog, JOB_KEY),
                    (UcJobInfo){ _ ("Importing…"), _ ("Could Not Import"), on_read });
}

AdwMessageDialog *
uc_ask_about_version (UcWorkspace *workspace, GFile *file, const char *encoding)
{
  const UcContent *content = uc_document_get_content (uc_workspace_settle_document (workspace));
  g_autofree char *name = uc_text_shorten (content->name, MAX_NAME_SHOWN);
  g_autofree char *body = g_strdup_printf (
    _ ("It can become a new version of “%s”, which keeps its name, notes and history."), name);
  AdwMessageDialog *dialog =
    uc_alert (uc_workspace_get_window (workspace), _ ("Import as a New Dungeon?"), body);
  UcJob *job = uc_read_job_new (file, encoding);

  g_object_set_data_full (G_OBJECT (job), CONTENT_KEY, uc_content_ref (content),
                          (GDestroyNotify) uc_content_unref);
  g_object_set_data_full (G_OBJECT (dialog), JOB_KEY, job, g_object_unref);
  adw_message_dialog_set_response_label (dialog, "close", _ ("_Cancel"));
  adw_message_dialog_add_responses (dialog, "version", _ ("New _Version"), "new",
                                    _ ("New _Dungeon"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "new", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "new");
  gtk_window_set_focus (GTK_WINDOW (dialog), gtk_window_get_default_widget (GTK_WINDOW (dialog)));
  g_signal_connect_object (dialog, "response::version", G_CALLBACK (on_accepted), workspace,
                           G_CONNECT_SWAPPED);
  return dialog;
}
