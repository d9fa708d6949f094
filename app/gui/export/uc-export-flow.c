#include "uc-export-flow.h"

#include "uc-chooser.h"
#include "uc-feedback.h"
#include "uc-path.h"
#include "uc-text.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

enum { MAX_NOTES = 10 };

typedef struct {
  UcExportSource source;
  UcExportForm form;
} Request;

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
on_exported (UcJobOverlay *job_overlay, UcJob *job)
{
  const UcExportReport *report = uc_export_job_get_report (job);
  g_autofree char *summary = NULL;
  g_autofree char *body = NULL;
  g_auto (GStrv) notes = NULL;
  int n_wanted;

  if (report == NULL)
    return;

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
    uc_job_overlay_present (job_overlay, job,
                            GTK_WINDOW (uc_alert_new (GTK_WIDGET (job_overlay), summary, body)),
                            summary);
  else
    uc_toast (GTK_WIDGET (job_overlay), "%s", summary);
}

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  UcJobOverlay *job_overlay = UC_JOB_OVERLAY (source);
  g_autofree Request *request = user_data;
  g_autoptr (GFile) target = uc_choose_one_finish (result);
  g_autoptr (UcJob) job = NULL;

  if (target != NULL) {
    job = uc_export_job_new (uc_job_overlay_get_queue (job_overlay), &request->source,
                             &request->form, target);
    uc_job_overlay_run (job_overlay, job,
                        (UcJobInfo){ _ ("Exporting…"), _ ("Could Not Export"), on_exported });
  }
  uc_export_source_clear (&request->source);
  uc_export_form_clear (&request->form);
}

static void
choose (UcJobOverlay *job_overlay, UcExportSource *source, UcExportForm form,
        const UcChoice *choice)
{
  const Request request = { *source, form };

  *source = (UcExportSource){ 0 };
  uc_choose_async (GTK_WIDGET (job_overlay), choice, on_chosen,
                   g_memdup2 (&request, sizeof request));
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
uc_export_choose (UcJobOverlay *job_overlay, UcExportSource *source, const char *name,
                  UcFormat format)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  const char *ending = uc_format_get_ending (format);
  g_autofree char *file_name = uc_make_file_name (name, ending);
  g_autofree char *pairs_title = make_pairs_title (source, name);
  UcChoice choice = { GTK_FILE_CHOOSER_ACTION_SAVE,
                      format == UC_FORMAT_WITH_ANSWERS ? _ ("Export with Answers") : _ ("Export"),
                      _ ("_Export"), file_name };

  if (ending == NULL)
    choice = (UcChoice){ GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, pairs_title, _ ("_Export") };
  choose (job_overlay, source, (UcExportForm){ format }, &choice);
}

void
uc_export_choose_pack (UcJobOverlay *job_overlay, UcExportSource *source, const char *zip_name,
                       UcLayout layout, const char *prefix)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  choose (job_overlay, source, (UcExportForm){ .layout = layout, .prefix = g_strdup (prefix) },
          &(UcChoice){ zip_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE
                                        : GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                       _ ("Save Test Set"), _ ("_Export"), zip_name });
}

void
uc_export_choose_pictures (UcJobOverlay *job_overlay, GArray *ids, const UcPicture *picture,
                           UcPictureFormat format)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  choose (job_overlay, &(UcExportSource){ .ids = g_array_ref (ids) },
          (UcExportForm){ .picture = uc_picture_copy (picture), .picture_format = format },
          &(UcChoice){ GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _ ("Save Pictures"), _ ("_Export") });
}

void
uc_export_toast_file (UcJobOverlay *job_overlay, GFile *file)
{
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *name = g_path_get_basename (path);

  uc_toast (GTK_WIDGET (job_overlay), _ ("Exported “%s”"), name);
}

void
uc_export_document (UcJobOverlay *job_overlay, UcDocument *document, UcFormat format)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  const UcContent *content = uc_document_get_content (document);

  uc_export_choose (job_overlay, &(UcExportSource){ uc_content_ref (content) }, content->name,
                    format);
}
