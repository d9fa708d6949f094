#include "uc-feedback.h"
#include "uc-file-lists.h"
#include "uc-grade-row.h"
#include "uc-judge-job.h"
#include "uc-judge-window-private.h"
#include "uc-menus.h"
#include "uc-resources.h"
#include "uc-text.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

#define WINDOW_KEY "uc-judge-window"
#define FILES_KEY "uc-files"

enum { MAX_SKIPPED_SHOWN = 200 };

G_DEFINE_FINAL_TYPE (UcJudgeWindow, uc_judge_window, ADW_TYPE_WINDOW)

const UcGrade *
uc_judge_window_get_grade (UcJudgeWindow *self)
{
  GtkListBoxRow *row = self->gradebook != NULL ? gtk_list_box_get_selected_row (self->rows) : NULL;
  g_autoptr (UcGradeItem) item =
    row != NULL ? g_list_model_get_item (uc_gradebook_get_items (self->gradebook),
                                         gtk_list_box_row_get_index (row))
                : NULL;

  return item != NULL ? uc_grade_item_get_grade (item) : NULL;
}

int
uc_judge_window_get_test (UcJudgeWindow *self)
{
  const UcGrade *grade = uc_judge_window_get_grade (self);
  guint index;

  if (self->test >= 0 || grade == NULL)
    return self->test;
  return g_ptr_array_find (grade->tests, uc_grade_summarize (grade).failed_test, &index)
           ? (int) index
           : -1;
}

void
uc_judge_window_update (UcJudgeWindow *self)
{
  const UcGrade *grade = uc_judge_window_get_grade (self);
  const gboolean met[N_JUDGE_NEEDS] = {
    [JUDGE_NEEDS_NOTHING] = TRUE,
    [JUDGE_NEEDS_PROGRAMS] = g_list_model_get_n_items (G_LIST_MODEL (self->files)) > 0,
    [JUDGE_NEEDS_WORK] =
      self->job != NULL || (self->gradebook != NULL && uc_gradebook_is_busy (self->gradebook)),
    [JUDGE_NEEDS_GRADE] = grade != NULL,
    [JUDGE_NEEDS_SMALLEST] = grade != NULL && uc_grade_get_smallest (grade) != NULL,
  };
  g_autofree char *summary = self->job != NULL         ? g_strdup (_ ("Looking for programs…"))
                             : self->gradebook != NULL ? uc_gradebook_summarize (self->gradebook)
                                                       : NULL;
  GtkListBoxRow *row;

  uc_actions_update (uc_judge_actions, G_ACTION_MAP (self->actions), met);
  adw_window_title_set_subtitle (self->title, summary != NULL ? summary : "");
  if (grade == NULL)
    return;
  row = gtk_list_box_get_selected_row (self->rows);
  uc_grade_row_mark_test (UC_GRADE_ROW (gtk_list_box_row_get_child (row)),
                          uc_judge_window_get_test (self));
  uc_grade_view_show (self->grade_view, grade, uc_judge_window_get_test (self));
}

static void
on_row_selected (UcJudgeWindow *self, GtkListBoxRow *selected)
{
  GtkListBoxRow *row;

  if (selected == NULL)
    return;
  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->rows, i)) != NULL; i++)
    uc_grade_row_mark_test (UC_GRADE_ROW (gtk_list_box_row_get_child (row)), -1);
  self->test = -1;
  uc_judge_window_update (self);
}

static void
on_test_picked (UcJudgeWindow *self, int test, GtkWidget *grade_row)
{
  gtk_list_box_select_row (self->rows, GTK_LIST_BOX_ROW (gtk_widget_get_parent (grade_row)));
  self->test = test;
  uc_judge_window_update (self);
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
begin_gradebook (UcJudgeWindow *self, GPtrArray *tests)
{
  UcJudgeSettings settings = uc_judge_options_get_settings (self->options);

  settings.isolation = self->isolation;
  /* GTK would go on using a focused row that has been removed. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->rows)) != NULL)
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_list_box_bind_model (self->rows, NULL, NULL, NULL, NULL);
  g_clear_object (&self->gradebook);
  self->gradebook = uc_gradebook_new (tests, &settings);
  self->is_outdated = FALSE;
  g_signal_connect_swapped (self->gradebook, "changed", G_CALLBACK (uc_judge_window_update), self);
  gtk_list_box_bind_model (self->rows, uc_gradebook_get_items (self->gradebook), make_row, self,
                           NULL);
  adw_bin_set_child (self->heading, uc_grade_row_new_heading (tests->len));
}

static void
show_skipped (UcJudgeWindow *self, const GPtrArray *skipped)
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

static void
show_sandbox_error (UcJudgeWindow *self, const GError *error)
{
  g_autofree char *sentence = uc_text_capitalize (error->message);
  g_autofree char *markup = g_markup_escape_text (sentence, -1);

  adw_status_page_set_description (self->sandbox_page, markup);
  gtk_stack_set_visible_child_name (self->stack, "sandbox");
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

/* Unless the gradebook is outdated, only the programs in @added are judged. */
static void
judge (UcJudgeWindow *self, const UcJudgeMaterial *material, GListModel *added)
{
  const gboolean judges_all = self->is_outdated;
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->rows);
  const int selected = row != NULL ? gtk_list_box_row_get_index (row) : 0;
  g_autofree char *limits = NULL;

  if (judges_all)
    begin_gradebook (self, material->tests);
  for (guint i = 0; i < material->programs->len; i++)
    if (judges_all || is_inside (material->programs->pdata[i], added))
      uc_gradebook_judge (self->gradebook, material->programs->pdata[i]);
  limits = uc_gradebook_describe_limits (self->gradebook);
  gtk_label_set_text (self->limits, limits);
  gtk_stack_set_visible_child_name (self->stack, "results");
  if (!judges_all)
    return;
  row = gtk_list_box_get_row_at_index (
    self->rows,
    MIN (selected, (int) g_list_model_get_n_items (uc_gradebook_get_items (self->gradebook)) - 1));
  gtk_list_box_select_row (self->rows, row);
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (row));
}

/* The files of a search count as taken only once it has succeeded. */
static void
on_found (UcJudgeWindow *self, UcJob *finished)
{
  g_autoptr (UcJob) job = finished == self->job ? g_steal_pointer (&self->job) : NULL;
  const UcJudgeMaterial *material = job != NULL ? uc_judge_job_get_material (job) : NULL;
  const GError *error = job != NULL ? uc_job_get_error (job) : NULL;
  GListModel *added = g_object_get_data (G_OBJECT (finished), FILES_KEY);

  if (job == NULL)
    return;
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    uc_alert (GTK_WIDGET (self), _ ("Could Not Judge"), error->message);
  if (error == NULL) {
    uc_file_list_merge (self->files, added);
    show_skipped (self, material->skipped);
    if (material->sandbox_error != NULL && self->isolation == UC_ISOLATION_SANDBOX)
      show_sandbox_error (self, material->sandbox_error);
    else
      judge (self, material, added);
  }
  uc_judge_window_update (self);
}

void
uc_judge_window_add (UcJudgeWindow *self, GListModel *files)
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
  self->job = uc_judge_job_new (uc_job_overlay_get_queue (self->job_overlay), G_LIST_MODEL (all),
                                uc_judge_options_get_collection (self->options));
  g_object_set_data_full (G_OBJECT (self->job), FILES_KEY, added, g_object_unref);
  g_signal_connect_object (self->job, "finished", G_CALLBACK (on_found), self, G_CONNECT_SWAPPED);
  uc_session_start_job (uc_job_overlay_get_session (self->job_overlay), self->job);
  uc_judge_window_update (self);
}

void
uc_judge_window_restart (UcJudgeWindow *self)
{
  g_autoptr (GListStore) none = g_list_store_new (G_TYPE_FILE);

  self->is_outdated = TRUE;
  if (self->job != NULL || g_list_model_get_n_items (G_LIST_MODEL (self->files)) > 0)
    uc_judge_window_add (self, G_LIST_MODEL (none));
}

static gboolean
on_drop (UcJudgeWindow *self, const GValue *value)
{
  g_autoptr (GListModel) files = uc_list_dropped_files (value);

  uc_judge_window_add (self, files);
  return TRUE;
}

void
uc_judge_window_show (UcJobOverlay *job_overlay, UcDungeonList *dungeon_list)
{
  g_return_if_fail (UC_IS_JOB_OVERLAY (job_overlay));

  UcJudgeWindow *self = g_object_get_data (G_OBJECT (job_overlay), WINDOW_KEY);

  if (self == NULL) {
    self = g_object_new (UC_TYPE_JUDGE_WINDOW, NULL);
    self->job_overlay = job_overlay;
    self->dungeon_list = g_object_ref (dungeon_list);
    uc_judge_options_start (self->options, dungeon_list);
    g_object_set_data (G_OBJECT (job_overlay), WINDOW_KEY, self);
    /* A transient window would stay on top of the editor. */
    g_signal_connect_object (job_overlay, "unrealize", G_CALLBACK (gtk_window_destroy), self,
                             G_CONNECT_SWAPPED);
    uc_judge_window_update (self);
  }
  gtk_window_present (GTK_WINDOW (self));
}

/* A chooser may keep a closed window alive, so its work ends here and not in dispose. */
static void
uc_judge_window_unrealize (GtkWidget *widget)
{
  UcJudgeWindow *self = UC_JUDGE_WINDOW (widget);

  g_signal_handlers_disconnect_by_data (self->job_overlay, self);
  g_signal_handlers_disconnect_by_data (self->dungeon_list, self->options);
  g_signal_handlers_disconnect_by_data (self->options, self);
  g_object_set_data (G_OBJECT (self->job_overlay), WINDOW_KEY, NULL);
  self->job_overlay = NULL;
  if (self->job != NULL)
    uc_job_cancel (self->job);
  g_clear_object (&self->job);
  g_clear_object (&self->gradebook);
  g_clear_object (&self->dungeon_list);

  GTK_WIDGET_CLASS (uc_judge_window_parent_class)->unrealize (widget);
}

static void
uc_judge_window_dispose (GObject *object)
{
  UcJudgeWindow *self = UC_JUDGE_WINDOW (object);

  g_clear_object (&self->actions);
  g_clear_object (&self->files);

  G_OBJECT_CLASS (uc_judge_window_parent_class)->dispose (object);
}

static void
uc_judge_window_class_init (UcJudgeWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_judge_window_dispose;
  widget_class->unrealize = uc_judge_window_unrealize;

  g_type_ensure (UC_TYPE_GRADE_VIEW);
  g_type_ensure (UC_TYPE_JUDGE_OPTIONS);
  g_type_ensure (UC_TYPE_TOASTER);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/judge-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcJudgeWindow, title);
  gtk_widget_class_bind_template_child (widget_class, UcJudgeWindow, options);
  gtk_widget_class_bind_template_child (widget_class, UcJudgeWindow, skipped_button);
  gtk_widget_class_bind_template_child (widget_class, UcJudgeWindow, skipped);
  gtk_widget_class_bind_template_child (widget_class, UcJudgeWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, UcJudgeWindow, sandbox_page);
  gtk_widget_class_bind_template_child (widget_class, UcJudgeWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, UcJudgeWindow, rows);
  gtk_widget_class_bind_template_child (widget_class, UcJudgeWindow, limits);
  gtk_widget_class_bind_template_child (widget_class, UcJudgeWindow, grade_view);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, uc_judge_window_restart);
}

static void
uc_judge_window_init (UcJudgeWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->files = g_list_store_new (G_TYPE_FILE);
  self->is_outdated = TRUE;
  self->test = -1;
  self->actions = g_simple_action_group_new ();
  uc_actions_add (uc_judge_actions, G_ACTION_MAP (self->actions), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "judge", G_ACTION_GROUP (self->actions));
  uc_widget_accept_files (GTK_WIDGET (self), G_CALLBACK (on_drop), self);
  uc_widget_prepare_menus (GTK_WIDGET (self));
}
