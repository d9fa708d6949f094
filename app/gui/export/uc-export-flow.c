#include "uc-export-flow.h"

#include "uc-chooser.h"
#include "uc-job-bar.h"
#include "uc-path.h"
#include "uc-text.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

#define FAILURE_KEY "uc-failure"

enum { MAX_NOTES = 10 };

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

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GtkWindow *window = GTK_WINDOW (source);

  g_autoptr (UcJob) job = user_data;
  g_autoptr (GFile) file = uc_choose_one_finish (result);
  const UcJobInfo info = { _ ("Exporting…"), g_object_get_data (user_data, FAILURE_KEY), on_saved };
  UcWorkspace *workspace = file != NULL ? uc_window_get_workspace (window) : NULL;

  if (workspace == NULL)
    return;
  if (GTK_WIDGET (window) != uc_workspace_get_window (workspace)) {
    gtk_window_destroy (window);
    /* The chooser closes at the same moment, and hands the keyboard to the window that is gone. */
    gtk_window_present (GTK_WINDOW (uc_workspace_get_window (workspace)));
  }
  uc_export_job_set_file (job, file);
  uc_workspace_run (workspace, g_steal_pointer (&job), info);
}

void
uc_export_ask (GtkWidget *window, UcJob *job, const char *title, const char *name,
               const char *failure)
{
  const UcChoice choice = { name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE
                                         : GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                            title, _ ("_Export"), name };

  g_object_set_data (G_OBJECT (job), FAILURE_KEY,
                     (gpointer) (failure != NULL ? failure : _ ("Could Not Export")));
  uc_choose_async (window, &choice, on_chosen, job);
}

/* The chooser is the last chance to notice that these are not the dungeons that were meant. */
static char *
make_pairs_title (const UcExportSource *source, const char *name)
{
  if (source->ids == NULL)
    return g_strdup_printf (_ ("Export “%s” as Numbered Pairs"), name);
  return g_strdup_printf (ngettext ("Export %u Dungeon as a Numbered Pair",
                                    "Export %u Dungeons as Numbered Pairs", source->ids->len),
                          source->ids->len);
}

void
uc_export_choose (UcWorkspace *workspace, const UcExportSource *source, const char *name,
                  UcFormat format)
{
  const char *ending = uc_format_get_ending (format);
  const char *title = format == UC_FORMAT_WITH_ANSWERS ? _ ("Export with Answers") : _ ("Export");
  g_autofree char *file_name = ending != NULL ? uc_make_file_name (name, ending) : NULL;
  g_autofree char *pairs_title = make_pairs_title (source, name);

  uc_export_ask (uc_workspace_get_window (workspace), uc_export_job_new (source, format),
                 ending != NULL ? title : pairs_title, file_name, NULL);
}

void
uc_export_unsaved (UcWorkspace *workspace, UcDocumentSync *sync)
{
  g_auto (UcExportSource) source = { .content =
                                       uc_content_ref (uc_document_sync_get_content (sync)) };

  uc_export_choose (workspace, &source, source.content->name, UC_FORMAT_INPUT);
}
