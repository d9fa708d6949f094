#include "uc-export-flow.h"

#include "uc-chooser.h"
#include "uc-feedback.h"
#include "uc-job-bar.h"
#include "uc-path.h"
#include "uc-text.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

#define JOB_KEY "uc-job"
#define WORKSPACE_KEY "uc-workspace" /* Of a job. It outlives the windows that ask. */

enum { MAX_NOTES = 10, MAX_NAMED = 3 };

static char *
join_notes (GStrv notes)
{
  GString *text = g_string_new (NULL);
  const guint n_notes = g_strv_length (notes);

  /* The general notes are last, so those are the ones to keep. */
  for (guint i = n_notes - MIN (n_notes, MAX_NOTES); i < n_notes; i++) {
    g_autofree char *sentence = uc_text_capitalize (notes[i]);

    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n\n" : "", sentence);
  }
  return g_string_free (text, FALSE);
}

static void
show_report (UcWorkspace *workspace, UcJob *job)
{
  const UcExportReport *report = uc_export_job_get_result (job)->report;
  g_autofree char *summary = NULL;
  g_autofree char *body = NULL;
  g_auto (GStrv) notes = NULL;
  int n_wanted;

  n_wanted = report->n_written + (int) report->damaged->len;
  if (n_wanted > report->n_written)
    summary = g_strdup_printf (_ ("Exported only %d of %d"), report->n_written, n_wanted);
  else if (report->n_tests > 0)
    summary = g_strdup_printf (ngettext ("Exported %d test", "Exported %d tests", report->n_tests),
                               report->n_tests);
  else
    summary = g_strdup_printf (ngettext ("Exported %d dungeon", "Exported %d dungeons", n_wanted),
                               n_wanted);
  notes = uc_export_report_list_notes (report);
  body = join_notes (notes);
  if (notes[0] != NULL)
    uc_result_alert (workspace, job, summary, body);
  else
    uc_toast (uc_workspace_get_window (workspace), "%s", summary);
}

static void
on_saved (UcWorkspace *workspace, UcJob *job)
{
  const UcExported *result = uc_export_job_get_result (job);
  g_autofree char *path = g_file_get_parse_name (result->file);
  g_autofree char *name = g_path_get_basename (path);

  if (result->report != NULL)
    show_report (workspace, job);
  else if (result->warning != NULL)
    uc_result_alert (workspace, job, _ ("Exported the book, with characters missing"),
                     result->warning);
  else
    uc_toast (uc_workspace_get_window (workspace), _ ("Exported “%s”"), name);
}

/* Takes over @job. */
static void
start (GtkWindow *window, UcJob *job)
{
  UcWorkspace *workspace = g_object_get_data (G_OBJECT (job), WORKSPACE_KEY);
  const gboolean closes = gtk_window_get_modal (window);
  const gboolean reports = closes || GTK_WIDGET (window) == uc_workspace_get_window (workspace);

  if (closes) {
    gtk_window_destroy (window);
    /* The chooser closes at the same moment, and hands the keyboard to the window that is gone. */
    gtk_window_present (GTK_WINDOW (uc_workspace_get_window (workspace)));
  }
  uc_workspace_run (
    workspace, job,
    (UcJobInfo){ _ ("Exporting…"), _ ("Could Not Export"), reports ? on_saved : NULL });
}

static void
on_confirmed (GtkWindow *window, const char *response, GObject *dialog)
{
  start (window, g_object_steal_data (dialog, JOB_KEY));
}

/* The chooser has asked only about the name that was typed. NULL if no other is replaced. Free it.
 */
static char *
name_other_replaced (UcJob *job, GFile *chosen)
{
  g_autoptr (GPtrArray) files = uc_export_job_list_files (job);
  GString *names = g_string_new (NULL);
  int n_replaced = 0;

  for (guint i = 0; i < files->len; i++) {
    g_autofree char *path = g_file_get_parse_name (files->pdata[i]);
    g_autofree char *name = g_path_get_basename (path);

    if (!g_file_equal (files->pdata[i], chosen) && g_file_query_exists (files->pdata[i], NULL) &&
        ++n_replaced <= MAX_NAMED)
      g_string_append_printf (g_string_append (names, names->len > 0 ? _ (", ") : ""), "“%s”",
                              name);
  }
  if (n_replaced > MAX_NAMED)
    g_string_append_printf (names,
                            ngettext (" and %d more", " and %d more", n_replaced - MAX_NAMED),
                            n_replaced - MAX_NAMED);
  return g_string_free (names, names->len == 0);
}

static void
on_chosen (GObject *window, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (UcJob) job = user_data;
  g_autoptr (GFile) file = uc_choose_one_finish (result);
  g_autoptr (GError) error = NULL;
  g_autofree char *replaced = NULL;
  g_autofree char *text = NULL;
  AdwMessageDialog *dialog;

  if (file == NULL)
    return;
  if (!uc_export_job_set_file (job, file, &error)) {
    uc_alert (GTK_WIDGET (window), _ ("Could Not Export"),
              text = uc_text_capitalize (error->message));
    return;
  }
  replaced = name_other_replaced (job, file);
  if (replaced == NULL) {
    start (GTK_WINDOW (window), g_steal_pointer (&job));
    return;
  }
  text =
    g_strdup_printf (_ ("This export writes %s, and what is there now would be lost."), replaced);
  dialog = uc_alert_to_confirm (GTK_WIDGET (window), _ ("Replace It?"), text, _ ("_Replace"));
  g_object_set_data_full (G_OBJECT (dialog), JOB_KEY, g_steal_pointer (&job), g_object_unref);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (on_confirmed), window,
                           G_CONNECT_SWAPPED);
}

void
uc_export_ask (UcWorkspace *workspace, GtkWidget *widget, UcJob *job, const char *name)
{
  const UcChoice choice = { name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE
                                         : GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                            name != NULL ? _ ("Export to a File") : _ ("Export into a Folder"),
                            _ ("_Export"), name };

  g_object_set_data (G_OBJECT (job), WORKSPACE_KEY, workspace);
  uc_choose_async (GTK_WIDGET (gtk_widget_get_root (widget)), &choice, on_chosen, job);
}

void
uc_export_unsaved (UcWorkspace *workspace, UcDocumentSync *sync)
{
  g_auto (UcExportSource) source = { .content =
                                       uc_content_ref (uc_document_sync_get_content (sync)) };
  g_autofree char *name = uc_make_file_name (source.content->name, ".in");

  uc_export_ask (workspace, uc_workspace_get_window (workspace),
                 uc_export_job_new (&source, &(UcFormatOptions){ UC_FORMAT_INPUT }), name);
}
