#include "uc-grading-window.h"

#include "uc-action-table.h"
#include "uc-assignment-list.h"
#include "uc-chooser.h"
#include "uc-class-summary.h"
#include "uc-class-table.h"
#include "uc-export-flow.h"
#include "uc-feedback.h"
#include "uc-file-lists.h"
#include "uc-grade-view.h"
#include "uc-import-flow.h"
#include "uc-import-jobs.h"
#include "uc-menus.h"
#include "uc-path.h"
#include "uc-prompt.h"
#include "uc-resources.h"
#include "uc-text.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

#define WINDOW_KEY "uc-grading-window"
#define GRADE_KEY "uc-grade"
#define COLLECTION_KEY "uc-collection"

enum { MAX_SKIPPED_SHOWN = 200 };

/* What an action needs in order to be enabled. */
typedef enum {
  NEEDS_NOTHING,
  NEEDS_ASSIGNMENT,
  NEEDS_WORK,
  NEEDS_REST, /* An assignment that is not being judged. */
  NEEDS_UNFINISHED,
  NEEDS_STUDENT,
  NEEDS_GRADE,
  NEEDS_OTHER_GRADE,
  NEEDS_SMALLEST,
  NEEDS_UNDO,
  NEEDS_FAILURE,
  N_NEEDS,
} Need;

typedef enum {
  CLOSING_NOT,
  CLOSING_WAITING, /* For a write. */
  CLOSING_ASKING,
} Closing;

struct _UcGradingWindow {
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *back_button;
  GtkWidget *failure_bar;
  GtkLabel *failure;
  UcGradingOptions *options;
  GtkStack *stack;
  AdwStatusPage *start_page;
  UcAssignmentList *assignments;
  UcClassSummary *summary;
  UcClassTable *table;
  GtkLabel *limits;
  GtkMenuButton *skipped_button;
  GtkLabel *skipped;
  UcGradeView *grade_view;

  UcWorkspace *workspace; /* Of the window that this one is destroyed with. */
  UcDungeonList *dungeon_list;
  GSimpleActionGroup *actions;
  UcGradingFlow *flow;
  char *shown; /* The UUID of the assignment that is shown, or NULL. */
  Closing closing;
};

G_DEFINE_FINAL_TYPE (UcGradingWindow, uc_grading_window, ADW_TYPE_WINDOW)

static UcGradebook *
get_gradebook (UcGradingWindow *self)
{
  return uc_grading_flow_get_gradebook (self->flow);
}

static const UcAssignment *
get_assignment (UcGradingWindow *self)
{
  return uc_gradebook_get_assignment (get_gradebook (self));
}

static const UcGrade *
get_grade (UcGradingWindow *self)
{
  return uc_class_table_get_grade (self->table);
}

static gboolean
on_drop (UcGradingWindow *self, const GValue *value)
{
  g_autoptr (GListModel) files = uc_list_dropped_files (value);

  uc_grading_flow_add (self->flow, files);
  return TRUE;
}

static void
on_programs_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GListModel) files = uc_choose_finish (result);

  if (files != NULL)
    uc_grading_flow_add (UC_GRADING_WINDOW (source)->flow, files);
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
go_back (UcGradingWindow *self)
{
  uc_grading_flow_open (self->flow, NULL);
}

static void
stop (UcGradingWindow *self)
{
  uc_grading_flow_stop (self->flow);
}

static void
go_on (UcGradingWindow *self)
{
  uc_grading_flow_go_on (self->flow);
}

static void
restart (UcGradingWindow *self)
{
  uc_grading_flow_judge_again (self->flow, NULL);
}

static void
run_again (UcGradingWindow *self)
{
  uc_grading_flow_judge_again (self->flow, uc_class_table_get_standing (self->table)->name);
}

static void
rename_assignment (UcGradingWindow *self)
{
  uc_grading_flow_rename (self->flow, get_assignment (self)->uuid, get_assignment (self)->name);
}

static void
undo (UcGradingWindow *self)
{
  if (uc_grading_flow_get_undo (self->flow) != NULL)
    uc_offer_take (uc_grading_flow_get_undo (self->flow));
}

static void
retry (UcGradingWindow *self)
{
  uc_gradebook_retry (get_gradebook (self));
}

static void
count_source (UcGradingWindow *self)
{
  uc_class_table_focus (self->table, NULL);
  uc_gradebook_choose (get_gradebook (self), get_grade (self)->program);
}

static void
on_commented (UcGradingWindow *self, const char *comment)
{
  const UcStanding *standing =
    self->flow != NULL ? uc_class_table_get_standing (self->table) : NULL;

  if (standing != NULL)
    uc_gradebook_set_comment (get_gradebook (self), standing->name, comment);
}

static void
step (UcGradingWindow *self, int offset)
{
  uc_class_table_step (self->table, offset);
}

static void
on_exported (UcGradingWindow *self, UcJob *job)
{
  const UcExported *result = uc_export_job_get_result (job);
  g_autofree char *path = g_file_get_parse_name (result->file);
  g_autofree char *name = g_path_get_basename (path);

  if (uc_job_get_error (job) != NULL || self->flow == NULL)
    return;
  if (result->warning != NULL)
    uc_alert (GTK_WIDGET (self), _ ("Exported the notes, with characters missing"),
              result->warning);
  else
    uc_toast (GTK_WIDGET (self), _ ("Exported “%s”"), name);
}

/* Takes over @job. @ending is NULL for a folder. */
static void
start_export (UcGradingWindow *self, UcJob *job, const char *ending)
{
  g_autofree char *name =
    ending != NULL ? uc_make_file_name (get_assignment (self)->name, ending) : NULL;

  g_signal_connect_object (job, "finished", G_CALLBACK (on_exported), self, G_CONNECT_SWAPPED);
  uc_export_ask (self->workspace, GTK_WIDGET (self), job, name);
}

static void
export_table (UcGradingWindow *self)
{
  const UcAssignmentSummary *earlier = uc_class_summary_get_earlier (self->summary);
  g_autoptr (GArray) standings = uc_standings_list (get_assignment (self), earlier);
  char *text = uc_standings_to_csv (standings, UC_TABLE_TRANSLATED |
                                                 (earlier != NULL ? UC_TABLE_COMPARED : 0));
  g_autoptr (GBytes) table = g_bytes_new_take (text, strlen (text));

  start_export (self, uc_export_job_new_for_bytes (table, "csv"), ".csv");
}

static void
export_notes (UcGradingWindow *self, gboolean is_pdf)
{
  start_export (self,
                uc_export_job_new_for_notes (get_assignment (self),
                                             uc_class_summary_get_earlier (self->summary), is_pdf),
                is_pdf ? ".pdf" : NULL);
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

/* It may end up on a projector, and so is named after the mistake and not after who made it. */
static void
open_example (UcGradingWindow *self, gboolean replays)
{
  const UcReason *reason = get_grade (self)->reason;
  g_autofree char *name = uc_text_capitalize (uc_cause_describe (reason->cause));

  uc_import_example (self->workspace, reason->example, name, replays);
}

static void
on_cause_picked (UcGradingWindow *self, const UcTally *tally)
{
  uc_class_table_focus (self->table, tally->example);
  if (uc_grade_get_smallest (tally->example) != NULL)
    open_example (self, TRUE);
}

static void
on_test_added (UcGradingWindow *self, UcJob *job)
{
  if (uc_job_get_error (job) != NULL || self->flow == NULL)
    return;
  uc_toast (GTK_WIDGET (self), "%s", _ ("Added the test"));
  if (g_strcmp0 (uc_grading_options_get_collection_name (self->options),
                 g_object_get_data (G_OBJECT (job), COLLECTION_KEY)) == 0)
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
  const gboolean has_collection = uc_grading_options_get_collection (self->options) > 0;
  UcPrompt *prompt = uc_prompt_show (
    GTK_WIDGET (self),
    &(UcQuestion){ _ ("Add as a New Test"), _ ("Collection"), _ ("_Add"),
                   has_collection ? uc_grading_options_get_collection_name (self->options) : NULL,
                   names });

  g_object_set_data_full (G_OBJECT (prompt), GRADE_KEY, uc_grade_ref (get_grade (self)),
                          (GDestroyNotify) uc_grade_unref);
  g_signal_connect_object (prompt, "response::accept", G_CALLBACK (on_collection_named), self,
                           G_CONNECT_SWAPPED);
}

static const UcAction actions[] = {
  { "add-folder", G_CALLBACK (add_folder), NEEDS_NOTHING },
  { "add-files", G_CALLBACK (add_files), NEEDS_NOTHING },
  { "back", G_CALLBACK (go_back), NEEDS_ASSIGNMENT },
  { "rename", G_CALLBACK (rename_assignment), NEEDS_ASSIGNMENT },
  { "undo", G_CALLBACK (undo), NEEDS_UNDO },
  { "retry", G_CALLBACK (retry), NEEDS_FAILURE },
  { "restart", G_CALLBACK (restart), NEEDS_ASSIGNMENT },
  { "stop", G_CALLBACK (stop), NEEDS_WORK },
  { "go-on", G_CALLBACK (go_on), NEEDS_UNFINISHED },
  { "export", G_CALLBACK (export_table), NEEDS_ASSIGNMENT },
  { "export-pictures", G_CALLBACK (export_notes), NEEDS_REST, FALSE },
  { "export-pdf", G_CALLBACK (export_notes), NEEDS_REST, TRUE },
  { "run-again", G_CALLBACK (run_again), NEEDS_STUDENT },
  { "count", G_CALLBACK (count_source), NEEDS_OTHER_GRADE },
  { "previous-test", G_CALLBACK (step), NEEDS_GRADE, -1 },
  { "next-test", G_CALLBACK (step), NEEDS_GRADE, 1 },
  { "copy", G_CALLBACK (copy_input), NEEDS_SMALLEST },
  { "open", G_CALLBACK (open_example), NEEDS_SMALLEST, FALSE },
  { "replay", G_CALLBACK (open_example), NEEDS_SMALLEST, TRUE },
  { "add-test", G_CALLBACK (add_test), NEEDS_SMALLEST },
  { NULL },
};

static void
update_actions (UcGradingWindow *self)
{
  const UcAssignment *assignment = get_assignment (self);
  const UcStanding *standing = uc_class_table_get_standing (self->table);
  const UcGrade *grade = get_grade (self);
  const gboolean is_working =
    uc_grading_flow_is_reading (self->flow) || uc_gradebook_is_busy (get_gradebook (self));
  g_autoptr (GPtrArray) unfinished =
    assignment != NULL && !is_working ? uc_assignment_list_programs (assignment, TRUE) : NULL;
  const gboolean met[N_NEEDS] = {
    [NEEDS_NOTHING] = TRUE,
    [NEEDS_ASSIGNMENT] = assignment != NULL,
    [NEEDS_WORK] = is_working,
    [NEEDS_REST] = unfinished != NULL,
    [NEEDS_UNFINISHED] = unfinished != NULL && unfinished->len > 0,
    [NEEDS_STUDENT] = standing != NULL && standing->student != NULL,
    [NEEDS_GRADE] = grade != NULL,
    [NEEDS_OTHER_GRADE] = standing != NULL && grade != standing->grade,
    [NEEDS_SMALLEST] = grade != NULL && uc_grade_get_smallest (grade) != NULL,
    [NEEDS_UNDO] = uc_grading_flow_get_undo (self->flow) != NULL,
    [NEEDS_FAILURE] = uc_gradebook_get_failure (get_gradebook (self)) != NULL,
  };

  uc_actions_update (actions, G_ACTION_MAP (self->actions), met);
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
  uc_label_show_or_hide (self->skipped, lines->str);
  if (g_strcmp0 (label, gtk_menu_button_get_label (self->skipped_button)) != 0)
    gtk_menu_button_set_label (self->skipped_button, label);
  gtk_widget_set_visible (GTK_WIDGET (self->skipped_button), skipped->len > 0);
}

static void
show_status (UcGradingWindow *self, const UcAssignment *assignment)
{
  g_autofree char *name =
    uc_text_ellipsize (assignment != NULL ? assignment->name : _ ("Judge Programs"));
  g_autofree char *summary = uc_grading_flow_is_reading (self->flow)
                               ? g_strdup (_ ("Looking for programs…"))
                             : assignment != NULL ? uc_gradebook_summarize (get_gradebook (self))
                                                  : g_strdup ("");
  g_autofree char *limits =
    assignment != NULL ? uc_gradebook_describe_limits (get_gradebook (self)) : g_strdup ("");
  g_autofree char *failure = uc_grading_flow_describe_failure (self->flow);

  if (failure == NULL && assignment != NULL && assignment->is_damaged)
    failure = g_strdup (_ ("A part of this assignment is damaged, and is left out. Judge All Again "
                           "makes it anew if the class’s files are still there."));
  adw_window_title_set_title (self->title, name);
  adw_window_title_set_subtitle (self->title, summary);
  uc_label_show_or_hide (self->limits, limits);
  uc_label_show_or_hide (self->failure, failure != NULL ? failure : "");
  gtk_widget_set_visible (self->failure_bar, failure != NULL);
  show_skipped (self, uc_grading_flow_get_skipped (self->flow));
}

/* The keyboard goes to the new page, unless the user is in a menu or among the rules. */
static void
turn_page (UcGradingWindow *self, const UcAssignment *assignment)
{
  g_autofree char *left = self->shown;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  const gboolean takes_focus = focus == NULL || gtk_widget_get_native (focus) == GTK_NATIVE (self);

  self->shown = g_strdup (assignment != NULL ? assignment->uuid : NULL);
  if (takes_focus)
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_set_visible (self->back_button, assignment != NULL);
  gtk_stack_set_visible_child_name (self->stack, assignment != NULL ? "results" : "start");
  if (takes_focus && assignment != NULL)
    uc_class_table_focus (self->table, NULL);
  else if (takes_focus)
    uc_assignment_list_focus (self->assignments, left);
}

static void
update (UcGradingWindow *self)
{
  const UcAssignment *assignment = get_assignment (self);
  const gboolean has_list = gtk_widget_get_visible (GTK_WIDGET (self->assignments));
  g_autoptr (GArray) standings = uc_class_summary_show (self->summary, get_gradebook (self));
  const UcStanding *standing;

  uc_class_table_show (self->table, get_gradebook (self), standings,
                       uc_class_summary_get_earlier (self->summary) != NULL);
  standing = uc_class_table_get_standing (self->table);
  gtk_widget_set_visible (GTK_WIDGET (self->grade_view), standing != NULL);
  if (standing != NULL)
    uc_grade_view_show (self->grade_view, standing, get_grade (self));
  adw_status_page_set_icon_name (self->start_page, has_list ? NULL : "uc-levels-symbolic");
  uc_widget_set_class (GTK_WIDGET (self->start_page), "compact", has_list);
  show_status (self, assignment);
  update_actions (self);
  if (g_strcmp0 (self->shown, assignment != NULL ? assignment->uuid : NULL) != 0)
    turn_page (self, assignment);
}

static gboolean
is_writing (UcGradingWindow *self)
{
  return uc_gradebook_is_unwritten (get_gradebook (self)) &&
         uc_gradebook_get_failure (get_gradebook (self)) == NULL;
}

static void
on_changed (UcGradingWindow *self)
{
  update (self);
  if (self->closing == CLOSING_WAITING && !is_writing (self))
    gtk_window_close (GTK_WINDOW (self));
}

static void
on_loss_answered (UcGradingWindow *self, const char *response)
{
  self->closing = CLOSING_NOT;
  if (g_str_equal (response, "accept"))
    gtk_window_close (GTK_WINDOW (self));
}

static gboolean
uc_grading_window_close_request (GtkWindow *window)
{
  UcGradingWindow *self = UC_GRADING_WINDOW (window);

  if (self->closing == CLOSING_ASKING)
    return GDK_EVENT_STOP;
  self->closing = CLOSING_NOT;
  uc_grading_flow_stop (self->flow);
  if (!uc_gradebook_is_unwritten (get_gradebook (self)))
    return GDK_EVENT_PROPAGATE;
  self->closing = is_writing (self) ? CLOSING_WAITING : CLOSING_ASKING;
  if (self->closing == CLOSING_ASKING) {
    gtk_window_present (window);
    g_signal_connect_object (uc_grading_flow_ask_to_discard (self->flow), "response",
                             G_CALLBACK (on_loss_answered), self,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  }
  return GDK_EVENT_STOP;
}

gboolean
uc_grading_window_close (UcWorkspace *workspace)
{
  g_return_val_if_fail (UC_IS_WORKSPACE (workspace), TRUE);

  GtkWindow *window = g_object_get_data (G_OBJECT (workspace), WINDOW_KEY);

  if (window != NULL)
    gtk_window_close (window);
  return g_object_get_data (G_OBJECT (workspace), WINDOW_KEY) == NULL;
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
    self->flow = uc_grading_flow_new (workspace, self->options);
    uc_assignment_list_start (self->assignments, self->flow);
    g_signal_connect_swapped (self->flow, "changed", G_CALLBACK (on_changed), self);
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
  g_signal_handlers_disconnect_by_data (self->flow, self);
  g_signal_handlers_disconnect_by_data (self->table, self);
  g_object_set_data (G_OBJECT (self->workspace), WINDOW_KEY, NULL);
  self->workspace = NULL;
  uc_class_table_show (self->table, NULL, NULL, FALSE);
  g_clear_object (&self->flow);
  g_clear_object (&self->dungeon_list);

  GTK_WIDGET_CLASS (uc_grading_window_parent_class)->unrealize (widget);
}

static void
uc_grading_window_dispose (GObject *object)
{
  UcGradingWindow *self = UC_GRADING_WINDOW (object);

  g_clear_object (&self->actions);
  g_clear_pointer (&self->shown, g_free);

  G_OBJECT_CLASS (uc_grading_window_parent_class)->dispose (object);
}

static void
uc_grading_window_class_init (UcGradingWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = uc_grading_window_dispose;
  widget_class->unrealize = uc_grading_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = uc_grading_window_close_request;

  g_type_ensure (UC_TYPE_ASSIGNMENT_LIST);
  g_type_ensure (UC_TYPE_CLASS_SUMMARY);
  g_type_ensure (UC_TYPE_CLASS_TABLE);
  g_type_ensure (UC_TYPE_GRADE_VIEW);
  g_type_ensure (UC_TYPE_GRADING_OPTIONS);
  g_type_ensure (UC_TYPE_TOASTER);
  gtk_widget_class_set_template_from_resource (widget_class, UC_RESOURCE ("ui/grading-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, title);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, failure_bar);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, failure);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, options);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, start_page);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, assignments);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, summary);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, table);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, limits);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, skipped_button);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, skipped);
  gtk_widget_class_bind_template_child (widget_class, UcGradingWindow, grade_view);
  gtk_widget_class_bind_template_callback (widget_class, on_cause_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_commented);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
uc_grading_window_init (UcGradingWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (self->back_button, FALSE);
  self->actions = g_simple_action_group_new ();
  uc_actions_add (actions, G_ACTION_MAP (self->actions), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "grading", G_ACTION_GROUP (self->actions));
  uc_widget_accept_files (GTK_WIDGET (self), G_CALLBACK (on_drop), self);
  uc_widget_prepare_menus (GTK_WIDGET (self));
}
