#include "uc-chooser.h"
#include "uc-feedback.h"
#include "uc-import-flow.h"
#include "uc-import-job.h"
#include "uc-judge-window-private.h"
#include "uc-prompt.h"
#include "uc-toaster.h"
#include "uc-write-job.h"

#include <glib/gi18n.h>

#define GRADE_KEY "uc-grade"

/* The job overlay is NULL once the window has been closed, which it may be under a chooser. */
static void
on_programs_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  UcJudgeWindow *self = UC_JUDGE_WINDOW (source);
  g_autoptr (GListModel) files = uc_choose_finish (result);

  if (files == NULL || self->job_overlay == NULL)
    return;
  /* The table then takes the focus. */
  if (self->gradebook == NULL)
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  uc_judge_window_add (self, files);
}

static void
add_folder (UcJudgeWindow *self)
{
  uc_choose_async (GTK_WIDGET (self),
                   &(UcChoice){ GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                _ ("Choose a Folder of Programs"), _ ("_Judge") },
                   on_programs_chosen, NULL);
}

static void
add_files (UcJudgeWindow *self)
{
  uc_choose_async (GTK_WIDGET (self),
                   &(UcChoice){ GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Choose Programs"), _ ("_Judge"),
                                .multiple = TRUE },
                   on_programs_chosen, NULL);
}

static void
stop (UcJudgeWindow *self)
{
  if (self->job != NULL)
    uc_job_cancel (self->job);
  g_clear_object (&self->job);
  if (self->gradebook != NULL)
    uc_gradebook_stop (self->gradebook);
  uc_judge_window_update (self);
}

static void
on_risk_accepted (UcJudgeWindow *self)
{
  self->isolation = UC_ISOLATION_NONE;
  uc_judge_window_restart (self);
}

static void
leave_sandbox (UcJudgeWindow *self)
{
  AdwMessageDialog *dialog = uc_alert (
    GTK_WIDGET (self), _ ("Run Without the Sandbox?"),
    _ ("The programs can then read, change and delete all of your files, and use the network."));

  adw_message_dialog_add_response (dialog, "run", _ ("_Run"));
  adw_message_dialog_set_response_appearance (dialog, "run", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response::run", G_CALLBACK (on_risk_accepted), self,
                           G_CONNECT_SWAPPED);
}

static void
on_exported (UcJudgeWindow *self, UcJob *job)
{
  if (uc_job_get_error (job) == NULL)
    uc_toast (GTK_WIDGET (self), "%s", _ ("Exported the table"));
}

static void
on_table_file_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  UcJudgeWindow *self = UC_JUDGE_WINDOW (source);
  g_autoptr (GFile) file = uc_choose_one_finish (result);

  if (file == NULL || self->job_overlay == NULL)
    return;

  g_autoptr (GBytes) table = uc_gradebook_to_csv (self->gradebook);
  g_autoptr (UcJob) job =
    uc_write_job_new (uc_job_overlay_get_queue (self->job_overlay), file, table);

  g_signal_connect_object (job, "finished", G_CALLBACK (on_exported), self, G_CONNECT_SWAPPED);
  uc_job_overlay_run (self->job_overlay, job, (UcJobInfo){ NULL, _ ("Could Not Export") });
}

static void
export_table (UcJudgeWindow *self)
{
  uc_choose_async (GTK_WIDGET (self),
                   &(UcChoice){ GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Export the Table"), _ ("_Export"),
                                _ ("results.csv") },
                   on_table_file_chosen, NULL);
}

static void
run_again (UcJudgeWindow *self)
{
  g_autoptr (UcProgram) program = uc_program_ref (uc_judge_window_get_grade (self)->program);

  uc_gradebook_judge (self->gradebook, program);
  self->test = -1;
  uc_judge_window_update (self);
}

static void
previous_test (UcJudgeWindow *self)
{
  self->test = MAX (uc_judge_window_get_test (self) - 1, 0);
  uc_judge_window_update (self);
}

static void
next_test (UcJudgeWindow *self)
{
  self->test = MIN (uc_judge_window_get_test (self) + 1,
                    (int) uc_judge_window_get_grade (self)->tests->len - 1);
  uc_judge_window_update (self);
}

static char *
get_smallest_text (const UcGrade *grade)
{
  GBytes *input = uc_grade_get_smallest (grade)->input;

  return g_strndup (g_bytes_get_data (input, NULL), g_bytes_get_size (input));
}

static void
copy_input (UcJudgeWindow *self)
{
  g_autofree char *text = get_smallest_text (uc_judge_window_get_grade (self));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  uc_toast (GTK_WIDGET (self), "%s", _ ("Copied the smallest input"));
}

static void
open_in_editor (UcJudgeWindow *self)
{
  const UcGrade *grade = uc_judge_window_get_grade (self);
  g_autofree char *text = get_smallest_text (grade);

  gtk_window_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->job_overlay))));
  uc_import_text (self->job_overlay, text,
                  &(UcImportOptions){ grade->program->name, _ ("Counterexamples") });
}

static void
on_test_added (UcJudgeWindow *self, UcJob *job)
{
  if (uc_job_get_error (job) == NULL)
    uc_toast (GTK_WIDGET (self), "%s", _ ("Added the test"));
}

static void
on_collection_named (UcJudgeWindow *self, const char *response, UcPrompt *prompt)
{
  const UcGrade *grade = g_object_get_data (G_OBJECT (prompt), GRADE_KEY);
  g_autofree char *text = get_smallest_text (grade);
  g_autofree char *collection = uc_prompt_get_text (prompt);
  g_autoptr (UcJob) job =
    uc_import_job_new_for_text (uc_job_overlay_get_queue (self->job_overlay), text,
                                &(UcImportOptions){ grade->program->name, collection });

  g_signal_connect_object (job, "finished", G_CALLBACK (on_test_added), self, G_CONNECT_SWAPPED);
  uc_job_overlay_run (self->job_overlay, job, (UcJobInfo){ NULL, _ ("Could Not Add the Test") });
}

static void
add_test (UcJudgeWindow *self)
{
  const UcCatalog *catalog = uc_dungeon_list_get_catalog (self->dungeon_list);
  const UcCollection *tests =
    catalog != NULL
      ? uc_catalog_find_collection (catalog, uc_judge_options_get_collection (self->options))
      : NULL;
  g_autoptr (GPtrArray) names = uc_dungeon_list_list_collection_names (self->dungeon_list);
  UcPrompt *prompt = uc_prompt_show (
    GTK_WIDGET (self), &(UcQuestion){ _ ("Add as a New Test"), _ ("Collection"), _ ("_Add"),
                                      tests != NULL ? tests->name : NULL, names });

  g_object_set_data_full (G_OBJECT (prompt), GRADE_KEY,
                          uc_grade_copy (uc_judge_window_get_grade (self)),
                          (GDestroyNotify) uc_grade_free);
  g_signal_connect_object (prompt, "response::accept", G_CALLBACK (on_collection_named), self,
                           G_CONNECT_SWAPPED);
}

const UcAction uc_judge_actions[] = {
  { "add-folder", G_CALLBACK (add_folder), JUDGE_NEEDS_NOTHING },
  { "add-files", G_CALLBACK (add_files), JUDGE_NEEDS_NOTHING },
  { "restart", G_CALLBACK (uc_judge_window_restart), JUDGE_NEEDS_PROGRAMS },
  { "leave-sandbox", G_CALLBACK (leave_sandbox), JUDGE_NEEDS_PROGRAMS },
  { "stop", G_CALLBACK (stop), JUDGE_NEEDS_WORK },
  { "export", G_CALLBACK (export_table), JUDGE_NEEDS_GRADE },
  { "run-again", G_CALLBACK (run_again), JUDGE_NEEDS_GRADE },
  { "previous-test", G_CALLBACK (previous_test), JUDGE_NEEDS_GRADE },
  { "next-test", G_CALLBACK (next_test), JUDGE_NEEDS_GRADE },
  { "copy", G_CALLBACK (copy_input), JUDGE_NEEDS_SMALLEST },
  { "open", G_CALLBACK (open_in_editor), JUDGE_NEEDS_SMALLEST },
  { "add-test", G_CALLBACK (add_test), JUDGE_NEEDS_SMALLEST },
  { NULL },
};
