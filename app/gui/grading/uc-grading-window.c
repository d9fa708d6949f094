#include "uc-grading-window.h"

#include "uc-action-table.h"
#include "uc-attempt-view.h"
#include "uc-chooser.h"
#include "uc-export-flow.h"
#include "uc-feedback.h"
#include "uc-file-lists.h"
#include "uc-grade-row.h"
#include "uc-grade-view.h"
#include "uc-gradebook.h"
#include "uc-grading-job.h"
#include "uc-grading-options.h"
#include "uc-import-flow.h"
#include "uc-import-jobs.h"
#include "uc-menus.h"
#include "uc-prompt.h"
#include "uc-resources.h"
#include "uc-text.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

#define WINDOW_KEY "uc-grading-window"
#define GRADE_KEY "uc-grade"
#define FILES_KEY "uc-files"
#define COLLECTION_KEY "uc-collection"

enum { MAX_SKIPPED_SHOWN = 200 };

/* What an action needs in order to be enabled. */
typedef enum {
  NEEDS_NOTHING,
  NEEDS_PROGRAMS,
  NEEDS_WORK,
  NEEDS_GRADE,
  NEEDS_SMALLEST,
  N_NEEDS,
} Need;

struct _UcGradingWindow {
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  UcGradingOptions *options;
  GtkMenuButton *skipped_button;
  GtkLabel *skipped;
  GtkStack *stack;
  AdwStatusPage *sandbox_page;
  AdwBin *heading;
  GtkListBox *rows;
  GtkLabel *limits;
  UcAttemptView *test_view;
  UcGradeView *grade_view;

  UcWorkspace *workspace; /* Of the window that this one is destroyed with. */
  UcDungeonList *dungeon_list;
  GSimpleActionGroup *actions;
  GListStore *files; /* The files and folders that have been taken. */
  UcJob *job;        /* NULL unless programs are being looked for. */
  UcIsolation isolation;
  gboolean is_outdated; /* The next programs that are found begin a new gradebook. */
  UcGradebook *gradebook;
  int test; /* The chosen test of the selected program, or -1 for its first failure. */
};

G_DEFINE_FINAL_TYPE (UcGradingWindow, uc_grading_window, ADW_TYPE_WINDOW)

static void update (UcGradingWindow *self);

/* That of the selected program, or NULL. */
static const UcGrade *
get_grade (UcGradingWindow *self)
{
  GtkListBoxRow *row = self->gradebook != NULL ? gtk_list_box_get_selected_row (self->rows) : NULL;
  g_autoptr (UcGradeItem) item =
    row != NULL ? g_list_model_get_item (uc_gradebook_get_items (self->gradebook),
                                         gtk_list_box_row_get_index (row))
                : NULL;

  return item != NULL ? uc_grade_item_get_grade (item) : NULL;
}

/* The index of the test that the details tell of, or -1. */
static int
get_test (UcGradingWindow *self)
{
  const UcGrade *grade = get_grade (self);
  guint index;

  if (self->test >= 0 || grade == NULL)
    return self->test;
  return g_ptr_array_find (grade->attempts, uc_grade_summarize (grade).failure, &index)
           ? (int) index
           : -1;
}

static void
on_row_selected (UcGradingWindow *self, GtkListBoxRow *selected)
{
  GtkListBoxRow *row;

  if (selected == NULL)
    return;
  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->rows, i)) != NULL; i++)
    uc_grade_row_mark_test (UC_GRADE_ROW (gtk_list_box_row_get_child (row)), -1);
  self->test = -1;
  update (self);
}

static void
on_test_picked (UcGradingWindow *self, int test, GtkWidget *grade_row)
{
  gtk_list_box_select_row (self->rows, GTK_LIST_BOX_ROW (gtk_widget_get_parent (grade_row)));
  self->test = test;
  update (self);
}

static GtkWidget *
make_row (gpointer item, gpointer self)
{
  GtkWidget *row = uc_grade_row_new (item);

  g_signal_connect_object (row, "test-picked", G_CALLBACK (on_test_picked), self,
                           G_CONNECT_SWAPPED);
  return row;
}

static void
begin_gradebook (UcGradingWindow *self, const UcGradingMaterial *material)
{
  UcRules rules = *uc_grading_options_get_rules (self->options);

  rules.isolation = self->isolation;
  rules.has_standard_set = material->is_standard_set;
  /* GTK would go on using a focused row that has been removed. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->rows)) != NULL)
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_list_box_bind_model (self->rows, NULL, NULL, NULL, NULL);
  g_clear_object (&self->gradebook);
  self->gradebook = uc_gradebook_new (material->tests, &rules);
  self->is_outdated = FALSE;
  g_signal_connect_swapped (self->gradebook, "changed", G_CALLBACK (update), self);
  gtk_list_box_bind_model (self->rows, uc_gradebook_get_items (self->gradebook), make_row, self,
                           NULL);
  adw_bin_set_child (self->heading, uc_grade_row_new_heading (material->tests->len));
}

static void
show_skipped (UcGradingWindow *self, const GPtrArray *skipped)
{
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autofree char *label =
    g_strdup_printf (ngettext ("%u File Skipped", "%u Files Skipped", skipped->len), skipped->len);

  for (guint i = 0; i < MIN (skipped->len, MAX_SKIPPED_SHOWN); i++) {
    g_autofree char *line = uc_text_ellipsize (skipped->pdata[i]);

    g_string_append_printf (lines, "%s%s", i > 0 ? "\n" : "", line);
  }
  if (skipped->len > MAX_SKIPPED_SHOWN)
    g_string_append (lines, "\n…");
  gtk_label_set_text (self->skipped, lines->str);
  gtk_menu_button_set_label (self->skipped_button, label);
  gtk_widget_set_visible (GTK_WIDGET (self->skipped_button), skipped->len > 0);
}

static gboolean
is_inside (const UcProgram *program, GListModel *files)
{
  g_autoptr (GFile) source = g_file_new_for_path (program->path);

  for (guint i = 0; i < g_list_model_get_n_items (files); i++) {
    g_autoptr (GFile) file = g_list_model_get_item (files, i);

    if (g_file_equal (source, file) || g_file_has_prefix (source, file))
      return TRUE;
  }
  return FALSE;
}

/* Unless the gradebook is outdated, only the programs in @added are graded. */
static void
grade_programs (UcGradingWindow *self, const UcGradingMaterial *material, GListModel *added)
{
  const gboolean grades_all = self->is_outdated;
  g_autofree char *selected =
    get_grade (self) != NULL ? g_strdup (get_grade (self)->program->path) : NULL;
  g_autofree char *limits = NULL;
  GtkListBoxRow *row;

  if (grades_all)
    begin_gradebook (self, material);
  for (guint i = 0; i < material->programs->len; i++)
    if (grades_all || is_inside (material->programs->pdata[i], added))
      uc_gradebook_grade (self->gradebook, material->programs->pdata[i]);
  limits = uc_gradebook_describe_limits (self->gradebook);
  gtk_label_set_text (self->limits, limits);
  gtk_stack_set_visible_child_name (self->stack, "results");
  if (!grades_all)
    return;
  row = gtk_list_box_get_row_at_index (self->rows,
                                       MAX (uc_gradebook_find (self->gradebook, selected), 0));
  gtk_list_box_select_row (self->rows, row);
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (row));
}

/* The files of a search count as taken only once it has succeeded. */
static void
on_found (UcGradingWindow *self, UcJob *finished)
{
  g_autoptr (UcJob) job = finished == self->job ? g_steal_pointer (&self->job) : NULL;
  const UcGradingMaterial *material = job != NULL ? uc_grading_job_get_material (job) : NULL;
  const GError *error = job != NULL ? uc_job_get_error (job) : NULL;
  GListModel *added = g_object_get_data (G_OBJECT (finished), FILES_KEY);

  if (job == NULL)
    return;
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    uc_alert (GTK_WIDGET (self), _ ("Could Not Judge"), error->message);
  if (error == NULL) {
    uc_file_list_merge (self->files, added);
    show_skipped (self, material->skipped);
    if (material->sandbox_error != NULL && self->isolation == UC_ISOLATION_SANDBOX) {
      uc_status_page_explain (self->sandbox_page, material->sandbox_error->message);
      gtk_stack_set_visible_child_name (self->stack, "sandbox");
    } else {
      grade_programs (self, material, added);
    }
  }
  update (self);
}

/* Grades the programs in @files, a list of GFile, besides those that it has. */
static void
add_programs (UcGradingWindow *self, GListModel *files)
{
  g_autoptr (GListStore) all = g_list_store_new (G_TYPE_FILE);
  GListStore *added = g_list_store_new (G_TYPE_FILE);

  if (self->job != NULL) {
    uc_file_list_merge (added, g_object_get_data (G_OBJECT (self->job), FILES_KEY));
    uc_job_cancel (self->job);
    g_clear_object (&self->job);
  }
  uc_file_list_merge (added, files);
  uc_file_list_merge (all, G_LIST_MODEL (self->files));
  uc_file_list_merge (all, G_LIST_MODEL (added));
  self->job = uc_grading_job_new (G_LIST_MODEL (all), uc_grading_options_get_rules (self->options),
                                  uc_dungeon_list_get_generation (self->dungeon_list),
                                  uc_grading_options_get_collection (self->options));
  g_object_set_data_full (G_OBJECT (self->job), FILES_KEY, added, g_object_unref);
  g_signal_connect_object (self->job, "finished", G_CALLBACK (on_found), self, G_CONNECT_SWAPPED);
  uc_workspace_run (self->workspace, g_object_ref (self->job), (UcJobInfo){ NULL });
  update (self);
}

static void
restart (UcGradingWindow *self)
{
  g_autoptr (GListStore) none = g_list_store_new (G_TYPE_FILE);

  self->is_outdated = TRUE;
  if (self->job != NULL || g_list_model_get_n_items (G_LIST_MODEL (self->files)) > 0)
    add_programs (self, G_LIST_MODEL (none));
}

static gboolean
on_drop (UcGradingWindow *self, const GValue *value)
{
  g_autoptr (GListModel) files = uc_list_dropped_files (value);

  add_programs (self, files);
  return TRUE;
}

static void
on_programs_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  UcGradingWindow *self = UC_GRADING_WINDOW (source);
  g_autoptr (GListModel) files = uc_choose_finish (result);

  if (files == NULL)
    return;
  /* The table then takes the focus. */
  if (self->gradebook == NULL)
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  add_programs (self, files);
}

static void
add_folder (UcGradingWindow *self)
{
  uc_choose_async (GTK_WIDGET (self),
                   &(UcChoice){ GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                _ ("Choose a Folder of Programs"), _ ("_Judge") },
                   on_programs_chosen, NULL);
}

static void
add_files (UcGradingWindow *self)
{
  uc_choose_async (GTK_WIDGET (self),
                   &(UcChoice){ GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Choose Programs"), _ ("_Judge"),
                                .multiple = TRUE },
                   on_programs_chosen, NULL);
}

static void
stop (UcGradingWindow *self)
{
  if (self->job != NULL)
    uc_job_cancel (self->job);
  g_clear_object (&self->job);
  if (self->gradebook != NULL)
    uc_gradebook_stop (self->gradebook);
  update (self);
}

static void
on_risk_accepted (UcGradingWindow *self)
{
  self->isolation = UC_ISOLATION_NONE;
  restart (self);
}

static void
leave_sandbox (UcGradingWindow *self)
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
on_exported (UcGradingWindow *self, UcJob *job)
{
  if (uc_job_get_error (job) == NULL)
    uc_toast (GTK_WIDGET (self), "%s", _ ("Exported the table"));
}

static void
export_table (UcGradingWindow *self)
{
  g_autoptr (GBytes) table = uc_gradebook_to_csv (self->gradebook);
  UcJob *job = uc_export_job_new_for_bytes (table, "csv");

  g_signal_connect_object (job, "finished", G_CALLBACK (on_exported), self, G_CONNECT_SWAPPED);
  uc_export_ask (self->workspace, GTK_WIDGET (self), job, _ ("results.csv"));
}

static void
run_again (UcGradingWindow *self)
{
  g_autoptr (UcProgram) program = uc_program_ref (get_grade (self)->program);

  uc_gradebook_grade (self->gradebook, program);
  self->test = -1;
  update (self);
}

static void
previous_test (UcGradingWindow *self)
{
  self->test = MAX (get_test (self) - 1, 0);
  update (self);
}

static void
next_test (UcGradingWindow *self)
{
  self->test = MIN (get_test (self) + 1, (int) get_grade (self)->tests->len - 1);
  update (self);
}

static char *
get_smallest_text (const UcGrade *grade)
{
  GBytes *input = uc_grade_get_smallest (grade)->input;

  return g_strndup (g_bytes_get_data (input, NULL), g_bytes_get_size (input));
}

static void
copy_input (UcGradingWindow *self)
{
  g_autofree char *text = get_smallest_text (get_grade (self));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  uc_toast (GTK_WIDGET (self), "%s", _ ("Copied the smallest input"));
}

static void
open_in_editor (UcGradingWindow *self)
{
  const UcGrade *grade = get_grade (self);
  g_autofree char *text = get_smallest_text (grade);

  gtk_window_present (GTK_WINDOW (uc_workspace_get_window (self->workspace)));
  uc_import_text (self->workspace, text,
                  &(UcImportOptions){ grade->program->name, _ ("Counterexamples"),
                                      .chosen_problem = uc_grade_get_smallest (grade)->problem });
}

/* The name of the one that has the tests, or NULL. */
static const char *
get_chosen_collection (UcGradingWindow *self)
{
  const UcCatalog *catalog = uc_dungeon_list_get_catalog (self->dungeon_list);
  const UcCollection *tests =
    catalog != NULL
      ? uc_catalog_find_collection (catalog, uc_grading_options_get_collection (self->options))
      : NULL;

  return tests != NULL ? tests->name : NULL;
}

static void
on_test_added (UcGradingWindow *self, UcJob *job)
{
  if (uc_job_get_error (job) != NULL || self->workspace == NULL)
    return;
  uc_toast (GTK_WIDGET (self), "%s", _ ("Added the test"));
  if (get_chosen_collection (self) != NULL &&
      g_str_equal (get_chosen_collection (self),
                   g_object_get_data (G_OBJECT (job), COLLECTION_KEY)))
    restart (self);
}

static void
on_collection_named (UcGradingWindow *self, const char *response, UcPrompt *prompt)
{
  const UcGrade *grade = g_object_get_data (G_OBJECT (prompt), GRADE_KEY);
  g_autofree char *text = get_smallest_text (grade);
  g_autofree char *collection = uc_prompt_get_text (prompt);
  UcJob *job = uc_import_job_new_for_text (
    text, &(UcImportOptions){ grade->program->name, collection,
                              .chosen_problem = uc_grade_get_smallest (grade)->problem });

  g_object_set_data_full (G_OBJECT (job), COLLECTION_KEY, g_strdup (collection), g_free);
  g_signal_connect_object (job, "finished", G_CALLBACK (on_test_added), self, G_CONNECT_SWAPPED);
  uc_workspace_run (self->workspace, job, (UcJobInfo){ NULL, _ ("Could Not Add the Test") });
}

static void
add_test (UcGradingWindow *self)
{
  g_autoptr (GPtrArray) names = uc_dungeon_list_list_collection_names (self->dungeon_list);
  UcPrompt *prompt = uc_prompt_show (
    GTK_WIDGET (self), &(UcQuestion){ _ ("Add as a New Test"), _ ("Collection"), _ ("_Add"),
                                      get_chosen_collection (self), names });

  g_object_set_data_full (G_OBJECT (prompt), GRADE_KEY, uc_grade_copy (get_grade (self)),
                          (GDestroyNotify) uc_grade_free);
  g_signal_connect_object (prompt, "response::accept", G_CALLBACK (on_collection_named), self,
                           G_CONNECT_SWAPPED);
}

static const UcAction actions[] = {
  { "add-folder", G_CALLBACK (add_folder), NEEDS_NOTHING },
  { "add-files", G_CALLBACK (add_files), NEEDS_NOTHING },
  { "restart", G_CALLBACK (restart), NEEDS_PROGRAMS },
  { "leave-sandbox", G_CALLBACK (leave_sandbox), NEEDS_PROGRAMS },
  { "stop", G_CALLBACK (stop), NEEDS_WORK },
  { "export", G_CALLBACK (export_table), NEEDS_GRADE },
  { "run-again", G_CALLBACK (run_again), NEEDS_GRADE },
  { "previous-test", G_CALLBACK (previous_test), NEEDS_GRADE },
  { "next-test", G_CALLBACK (next_test), NEEDS_GRADE },
  { "copy", G_CALLBACK (copy_input), NEEDS_SMALLEST },
  { "open", G_CALLBACK (open_in_editor), NEEDS_SMALLEST },
  { "add-test", G_CALLBACK (add_test), NEEDS_SMALLEST },
  { NULL },
};

static void
update (UcGradingWindow *self)
{
  const UcGrade *grade = get_grade (self);
  const gboolean met[N_NEEDS] = {
    [NEEDS_NOTHING] = TRUE,
    [NEEDS_PROGRAMS] = g_list_model_get_n_items (G_LIST_MODEL (self->files)) > 0,
    [NEEDS_WORK] =
      self->job != NULL || (self->gradebook != NULL && uc_gradebook_is_busy (self->gradebook)),
    [NEEDS_GRADE] = grade != NULL,
    [NEEDS_SMALLEST] = grade != NULL && uc_grade_get_smallest (grade) != NULL,
  };
  g_autofree char *summary = self->job != NULL         ? g_strdup (_ ("Looking for programs…"))
                             : self->gradebook != NULL ? uc_gradebook_summarize (self->gradebook)
                                                       : NULL;
  GtkListBoxRow *row;

  uc_actions_update (actions, G_ACTION_MAP (self->actions), met);
  adw_window_title_set_subtitle (self->title, summary != NULL ? summary : "");
  if (grade == NULL)
    return;
  row = gtk_list_box_get_selected_row (self->rows);
  uc_grade_row_mark_test (UC_GRADE_ROW (gtk_list_box_row_get_child (row)), get_test (self));
  uc_attempt_view_show_test (self->test_view, grade, get_test (self));
  uc_grade_view_show (self->grade_view, grade);
}

void
uc_grading_window_show (UcWorkspace *workspace, UcDungeonList *dungeon_list)
{
  g_return_if_fail (UC_IS_WORKSPACE (workspace));

  UcGradingWindow *self = g_object_get_data (G_OBJECT (workspace), WINDOW_KEY);

  if (self == NULL) {
    self = g_object_new (UC_TYPE_GRADING_WINDOW, NULL);
    self->workspace = workspace;
    self->dungeon_list = g_object_ref (dungeon_list);
    uc_grading_options_start (self->options, dungeon_list);
    g_object_set_data (G_OBJECT (workspace), WINDOW_KEY, self);
    /* A transient window would stay on top of the editor. */
    g_signal_connect_object (uc_workspace_get_window (workspace), "unrealize",
                             G_CALLBACK (gtk_window_destroy), self, G_CONNECT_SWAPPED);
    update (self);
  }
  gtk_window_present (GTK_WINDOW (self));
}

/* A chooser may keep a closed window alive, so its work ends here and not in dispose. */
static void
uc_grading_window_unrealize (GtkWidget *widget)
{
  UcGradingWindow *self = UC_GRADING_WINDOW (widget);

  g_signal_handlers_disconnect_by_data (uc_workspace_get_window (self->workspace), self);
  g_signal_handlers_disconnect_by_data (self->dungeon_list, self->options);
  g_signal_handlers_disconnect_by_data (self->options, self);
  g_object_set_data (G_OBJECT (self->workspace), WINDOW_KEY, NULL);
  self->workspace = NULL;
  if (self->job != NULL)
    uc_job_cancel (self->job);
  g_clear_object (&self->job);
  g_clear_object (&self->gradebook);
  g_clear_object (&self->dungeon_list);

  GTK_WIDGET_CLASS (uc_grading_window_parent_class)->unrealize (widget);
}

static void
uc_grading_window_dispose (GObject *object)
{
  UcGradingWindow *self = UC_GRADING_WINDOW (object);

  g_clear_object (&self->actions);
  g_clear_object (&self->files);

  G_OBJECT_CLASS (uc_grading_window_parent_class)->dispose (object);
}

static void
uc_grading_window_class_init (UcGradingWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_grading_window_dispose;
  widget_class->unrealize = uc_grading_window_unrealize;

  g_type_ensure (UC_TYPE_ATTEMPT_VIEW);
  g_type_ensure (UC_TYPE_GRADE_VIEW);
  g_type_ensure (UC_TYPE_GRADING_OPTIONS);
  g_type_ensure (UC_TYPE_TOASTER);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/grading-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, title);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, options);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, skipped_button);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, skipped);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, sandbox_page);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, rows);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, limits);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, test_view);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, grade_view);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, restart);
}

static void
uc_grading_window_init (UcGradingWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->files = g_list_store_new (G_TYPE_FILE);
  self->is_outdated = TRUE;
  self->test = -1;
  self->actions = g_simple_action_group_new ();
  uc_actions_add (actions, G_ACTION_MAP (self->actions), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "grading", G_ACTION_GROUP (self->actions));
  uc_widget_accept_files (GTK_WIDGET (self), G_CALLBACK (on_drop), self);
  uc_widget_prepare_menus (GTK_WIDGET (self));
}
