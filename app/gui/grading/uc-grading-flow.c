#include "uc-grading-flow.h"

#include "uc-feedback.h"
#include "uc-prompt.h"
#include "uc-text.h"
#include "uc-toaster.h"

#include <glib/gi18n.h>

#define UUID_KEY "uc-uuid"
#define TEXT_KEY "uc-text"

typedef struct {
  GStrv paths;   /* Of programs to add, or NULL. */
  char *student; /* The only one to judge again, or NULL. */
  gboolean judges_again;
  gboolean may_replace; /* The user has said that it is meant for the open assignment. */
} Wish;

struct _UcGradingFlow {
  GObject parent_instance;

  UcWorkspace *workspace;
  UcGradingOptions *options;
  UcGradebook *gradebook;
  UcIsolation isolation;
  GQueue wishes;
  UcJob *job;     /* That of the first wish. It stays while the user is asked about its result. */
  UcRules *rules; /* These three are as they were when it began. */
  char *collection;
  char *uuid;
  GPtrArray *skipped;
  UcOffer *undo;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (UcGradingFlow, uc_grading_flow, G_TYPE_OBJECT)

static void advance (UcGradingFlow *self);

static void
wish_free (gpointer data)
{
  g_autofree Wish *wish = data;

  g_strfreev (wish->paths);
  g_free (wish->student);
}

static GtkWidget *
get_widget (UcGradingFlow *self)
{
  return GTK_WIDGET (self->options);
}

/* Takes over @undo, which may be NULL. */
static void
set_undo (UcGradingFlow *self, UcOffer *undo)
{
  if (self->undo != NULL)
    uc_offer_withdraw (self->undo);
  g_clear_object (&self->undo);
  self->undo = undo;
}

static void
end_wish (UcGradingFlow *self)
{
  g_clear_object (&self->job);
  wish_free (g_queue_pop_head (&self->wishes));
  advance (self);
}

static void
undo_judging (gpointer self, gpointer unused)
{
  uc_grading_flow_stop (self);
  uc_gradebook_undo (UC_GRADING_FLOW (self)->gradebook);
}

static void
judge (UcGradingFlow *self, const Wish *wish, const UcGradingMaterial *material)
{
  const gboolean has_losses = uc_gradebook_judge (
    self->gradebook, material,
    &(UcJudging){ self->rules, self->collection, wish->student, wish->judges_again });

  if (material->added != NULL || material->read_again->len > 0)
    g_ptr_array_set_size (self->skipped, 0);
  for (guint i = 0; i < material->read_again->len; i++)
    g_ptr_array_extend (self->skipped, ((const UcClass *) material->read_again->pdata[i])->skipped,
                        (GCopyFunc) (GCallback) g_strdup, NULL);
  if (material->added != NULL)
    g_ptr_array_extend (self->skipped, material->added->skipped, (GCopyFunc) (GCallback) g_strdup,
                        NULL);
  if (has_losses) {
    set_undo (self, uc_offer_new (_ ("Undo"), undo_judging, self, NULL, g_free));
    uc_toast_with_offers (get_widget (self), _ ("Replaced earlier results"), self->undo, NULL);
  }
  end_wish (self);
}

/* The students of @assignment whose programs came from elsewhere, and who have others in @class. */
static int
count_replaced (const UcAssignment *assignment, const UcClass *class)
{
  int count = 0;

  for (guint i = 0; i < assignment->students->len; i++) {
    const UcStudent *student = assignment->students->pdata[i];

    count += student->grades->len > 0 && !g_str_equal (student->origin, class->origin) &&
             g_hash_table_contains (class->students, student->name);
  }
  return count;
}

/* Whether the options have another problem or other tests than @open, which may be NULL. */
static gboolean
changes_task (UcGradingFlow *self, const UcAssignment *open)
{
  return open != NULL && (open->rules->problem != self->rules->problem ||
                          open->rules->has_standard_set != self->rules->has_standard_set ||
                          g_strcmp0 (open->collection, self->collection) != 0);
}

static gboolean
has_scores (const UcAssignment *assignment)
{
  for (guint i = 0; i < assignment->students->len; i++) {
    const UcGrade *grade = uc_student_get_grade (assignment->students->pdata[i], assignment->rules);

    if (grade != NULL && uc_grade_get_score (grade) >= 0)
      return TRUE;
  }
  return FALSE;
}

static void consider (UcGradingFlow *self);

static void
on_answered (UcGradingFlow *self, const char *response)
{
  if (self->job == NULL)
    return;
  if (g_str_equal (response, "run")) {
    self->rules->isolation = self->isolation = UC_ISOLATION_NONE;
    consider (self);
  } else if (g_str_equal (response, "replace")) {
    ((Wish *) g_queue_peek_head (&self->wishes))->may_replace = TRUE;
    consider (self);
  } else if (g_str_equal (response, "new")) {
    g_clear_object (&self->job);
    uc_gradebook_open (self->gradebook, NULL);
  } else {
    end_wish (self);
  }
}

static AdwMessageDialog *
ask (UcGradingFlow *self, const char *heading, const char *body)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (get_widget (self)));
  GtkWidget *popover = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;
  AdwMessageDialog *dialog = uc_alert_new (get_widget (self), heading, body);

  /* It would keep the keys that are meant for the dialog. */
  if (popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));
  adw_message_dialog_set_response_label (dialog, "close", _ ("_Cancel"));
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_answered), self, G_CONNECT_SWAPPED);
  return dialog;
}

static void
ask_about_sandbox (UcGradingFlow *self, const GError *error)
{
  g_autofree char *body = g_strjoin ("\n\n", error->message,
                                     _ ("Without the sandbox, the programs can read, change and "
                                        "delete all of your files, and use the network."),
                                     NULL);
  AdwMessageDialog *dialog = ask (self, _ ("Nothing Was Run"), body);

  adw_message_dialog_add_response (dialog, "run", _ ("Run _Without the Sandbox"));
  adw_message_dialog_set_response_appearance (dialog, "run", ADW_RESPONSE_DESTRUCTIVE);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* Next week begins with its class or with its tests, and neither must ruin last week. */
static void
ask_if_new (UcGradingFlow *self, const UcAssignment *open, int n_replaced)
{
  g_autofree char *name = uc_text_ellipsize (open->name);
  g_autofree char *body =
    n_replaced == 0 ? g_strdup_printf (_ ("“%s” already has results on other tests."), name)
                    : g_strdup_printf (
                        ngettext ("“%s” already has programs by %d of these students.",
                                  "“%s” already has programs by %d of these students.", n_replaced),
                        name, n_replaced);
  AdwMessageDialog *dialog = ask (self, _ ("Is This a New Assignment?"), body);

  adw_message_dialog_add_responses (dialog, "replace", _ ("_Replace Them"), "new",
                                    _ ("_New Assignment"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "new", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "new");
  gtk_window_present (GTK_WINDOW (dialog));
}

/* Decides what comes of the finished job. */
static void
consider (UcGradingFlow *self)
{
  const Wish *wish = g_queue_peek_head (&self->wishes);
  const UcGradingMaterial *material = uc_grading_job_get_material (self->job);
  const UcAssignment *open = uc_gradebook_get_assignment (self->gradebook);
  const int n_replaced =
    open != NULL && material != NULL && material->added != NULL && material->added->name != NULL
      ? count_replaced (open, material->added)
      : 0;

  if (material == NULL) {
    uc_alert (get_widget (self), _ ("Could Not Judge"), uc_job_get_error (self->job)->message);
    end_wish (self);
  } else if (g_strcmp0 (self->uuid, open != NULL ? open->uuid : NULL) != 0) {
    g_clear_object (&self->job);
    advance (self);
  } else if (material->sandbox_error != NULL && self->isolation == UC_ISOLATION_SANDBOX) {
    ask_about_sandbox (self, material->sandbox_error);
  } else if (!wish->may_replace &&
             (n_replaced > 0 || (changes_task (self, open) && has_scores (open)))) {
    ask_if_new (self, open, n_replaced);
  } else {
    judge (self, wish, material);
  }
}

static void
on_read (UcGradingFlow *self, UcJob *job)
{
  if (job == self->job)
    consider (self);
}

/* Of @student, or else of all. The strings are the assignment's. */
static GPtrArray *
list_origins (const UcAssignment *assignment, const char *student)
{
  GPtrArray *origins = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < assignment->students->len; i++) {
    const UcStudent *each = assignment->students->pdata[i];

    if ((student == NULL || g_str_equal (each->name, student)) &&
        !g_ptr_array_find_with_equal_func (origins, each->origin, g_str_equal, NULL))
      g_ptr_array_add (origins, each->origin);
  }
  return origins;
}

static void
take_options (UcGradingFlow *self, const UcAssignment *open)
{
  g_clear_pointer (&self->rules, uc_rules_free);
  g_free (self->collection);
  g_free (self->uuid);
  self->rules = uc_rules_copy (uc_grading_options_get_rules (self->options));
  self->rules->isolation = self->isolation;
  self->collection = g_strdup (uc_grading_options_get_collection_name (self->options));
  self->uuid = g_strdup (open != NULL ? open->uuid : NULL);
}

/* The kept tests and sources stay unless the user has asked for others. */
static void
start_job (UcGradingFlow *self, const Wish *wish, const UcAssignment *open)
{
  const UcId collection = uc_grading_options_get_collection (self->options);
  g_autoptr (GPtrArray) origins = NULL;
  gboolean needs_tests;

  take_options (self, open);
  needs_tests =
    collection != UC_KEPT_TESTS &&
    (open == NULL || (wish->judges_again && wish->student == NULL) || changes_task (self, open));
  if (open != NULL &&
      (wish->judges_again || g_strcmp0 (open->rules->encoding, self->rules->encoding) != 0))
    origins = list_origins (open, wish->student);
  self->job = uc_grading_job_new (
    &(UcGradingOrder){ self->rules, (const char *const *) wish->paths,
                       origins != NULL ? (const char *const *) origins->pdata : NULL, needs_tests,
                       collection, uc_grading_options_get_generation (self->options),
                       uc_gradebook_get_summaries (self->gradebook) });
  g_signal_connect_object (self->job, "finished", G_CALLBACK (on_read), self, G_CONNECT_SWAPPED);
  uc_workspace_run (self->workspace, g_object_ref (self->job), (UcJobInfo){ NULL });
}

static void
advance (UcGradingFlow *self)
{
  const UcAssignment *open = uc_gradebook_get_assignment (self->gradebook);
  const gboolean is_free = self->job == NULL && !uc_gradebook_is_opening (self->gradebook);
  const Wish *wish;

  while (is_free && (wish = g_queue_peek_head (&self->wishes)) != NULL && open == NULL &&
         wish->paths == NULL)
    wish_free (g_queue_pop_head (&self->wishes));
  if (open != NULL && !uc_gradebook_can_undo (self->gradebook))
    set_undo (self, NULL);
  if (open == NULL || g_queue_is_empty (&self->wishes))
    uc_grading_options_follow (self->options, open);
  if (is_free && !g_queue_is_empty (&self->wishes))
    start_job (self, g_queue_peek_head (&self->wishes), open);
  g_signal_emit (self, changed_signal, 0);
}

static void
wish_for (UcGradingFlow *self, Wish wish)
{
  g_queue_push_tail (&self->wishes, g_memdup2 (&wish, sizeof wish));
  advance (self);
}

void
uc_grading_flow_add (UcGradingFlow *self, GListModel *files)
{
  g_return_if_fail (UC_IS_GRADING_FLOW (self));

  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; i < g_list_model_get_n_items (files); i++) {
    g_autoptr (GFile) file = g_list_model_get_item (files, i);
    g_autofree char *uri = g_file_get_uri (file);

    /* A file without a path is then not found, under a name that the user knows. */
    g_strv_builder_add (paths, g_file_peek_path (file) != NULL ? g_file_peek_path (file) : uri);
  }
  if (g_list_model_get_n_items (files) > 0)
    wish_for (self, (Wish){ g_strv_builder_end (paths) });
}

void
uc_grading_flow_go_on (UcGradingFlow *self)
{
  g_return_if_fail (UC_IS_GRADING_FLOW (self));

  wish_for (self, (Wish){ NULL });
}

void
uc_grading_flow_judge_again (UcGradingFlow *self, const char *student)
{
  g_return_if_fail (UC_IS_GRADING_FLOW (self));

  wish_for (self, (Wish){ .student = g_strdup (student), TRUE });
}

static void
drop_wishes (UcGradingFlow *self)
{
  if (self->job != NULL)
    uc_job_cancel (self->job);
  g_clear_object (&self->job);
  g_queue_clear_full (&self->wishes, wish_free);
}

void
uc_grading_flow_stop (UcGradingFlow *self)
{
  g_return_if_fail (UC_IS_GRADING_FLOW (self));

  drop_wishes (self);
  uc_gradebook_stop (self->gradebook);
}

gboolean
uc_grading_flow_is_reading (UcGradingFlow *self)
{
  g_return_val_if_fail (UC_IS_GRADING_FLOW (self), FALSE);

  return !g_queue_is_empty (&self->wishes);
}

const GPtrArray *
uc_grading_flow_get_skipped (UcGradingFlow *self)
{
  g_return_val_if_fail (UC_IS_GRADING_FLOW (self), NULL);

  return self->skipped;
}

UcGradebook *
uc_grading_flow_get_gradebook (UcGradingFlow *self)
{
  g_return_val_if_fail (UC_IS_GRADING_FLOW (self), NULL);

  return self->gradebook;
}

char *
uc_grading_flow_describe_failure (UcGradingFlow *self)
{
  g_return_val_if_fail (UC_IS_GRADING_FLOW (self), NULL);

  const GError *failure = uc_gradebook_get_failure (self->gradebook);

  if (failure == NULL)
    return NULL;
  return g_strdup_printf (uc_gradebook_is_unwritten (self->gradebook)
                            ? _ ("The latest results and comments are not in the archive: %s")
                            : _ ("The assignments could not be read: %s"),
                          failure->message);
}

AdwMessageDialog *
uc_grading_flow_ask_to_discard (UcGradingFlow *self)
{
  g_return_val_if_fail (UC_IS_GRADING_FLOW (self), NULL);

  g_autofree char *body = uc_grading_flow_describe_failure (self);
  AdwMessageDialog *dialog = uc_alert_of_loss (get_widget (self), body);

  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (uc_gradebook_discard),
                           self->gradebook, G_CONNECT_SWAPPED);
  return dialog;
}

void
uc_grading_flow_open (UcGradingFlow *self, const char *uuid)
{
  g_return_if_fail (UC_IS_GRADING_FLOW (self));

  drop_wishes (self);
  set_undo (self, NULL);
  g_ptr_array_set_size (self->skipped, 0);
  if (uc_gradebook_is_unwritten (self->gradebook) &&
      uc_gradebook_get_failure (self->gradebook) != NULL)
    uc_grading_flow_ask_to_discard (self);
  else
    uc_gradebook_open (self->gradebook, uuid);
}

static void
report_failure (UcGradingFlow *self, UcJob *job)
{
  const GError *error = uc_job_get_error (job);

  if (error != NULL)
    uc_alert (get_widget (self), _ ("Could Not Change the Assignment"), error->message);
}

static UcJob *
change (UcGradingFlow *self, UcJob *job)
{
  g_signal_connect_object (job, "finished", G_CALLBACK (report_failure), self, G_CONNECT_SWAPPED);
  return uc_workspace_run (self->workspace, job, (UcJobInfo){ NULL });
}

static void
on_named (UcGradingFlow *self, const char *response, UcPrompt *prompt)
{
  g_autofree char *name = uc_prompt_get_text (prompt);

  change (self,
          uc_rename_assignment_job_new (g_object_get_data (G_OBJECT (prompt), UUID_KEY), name));
}

void
uc_grading_flow_rename (UcGradingFlow *self, const char *uuid, const char *name)
{
  g_return_if_fail (UC_IS_GRADING_FLOW (self));

  UcPrompt *prompt =
    uc_prompt_show (get_widget (self),
                    &(UcQuestion){ _ ("Rename the Assignment"), _ ("Name"), _ ("_Rename"), name });

  g_object_set_data_full (G_OBJECT (prompt), UUID_KEY, g_strdup (uuid), g_free);
  g_signal_connect_object (prompt, "response::accept", G_CALLBACK (on_named), self,
                           G_CONNECT_SWAPPED);
}

static void
undo_deleting (gpointer self, gpointer delete_job)
{
  change (self, uc_restore_assignment_job_new (delete_job));
}

static void
on_deleted (UcGradingFlow *self, UcJob *job)
{
  if (uc_job_get_error (job) != NULL)
    return;
  set_undo (self,
            uc_offer_new (_ ("Undo"), undo_deleting, self, g_object_ref (job), g_object_unref));
  uc_toast_with_offers (get_widget (self), g_object_get_data (G_OBJECT (job), TEXT_KEY), self->undo,
                        NULL);
  g_signal_emit (self, changed_signal, 0);
}

void
uc_grading_flow_delete (UcGradingFlow *self, const char *uuid, const char *name)
{
  g_return_if_fail (UC_IS_GRADING_FLOW (self));

  UcJob *job = change (self, uc_delete_assignment_job_new (uuid));

  g_object_set_data_full (G_OBJECT (job), TEXT_KEY, g_strdup_printf (_ ("Deleted “%s”"), name),
                          g_free);
  g_signal_connect_object (job, "finished", G_CALLBACK (on_deleted), self, G_CONNECT_SWAPPED);
}

UcOffer *
uc_grading_flow_get_undo (UcGradingFlow *self)
{
  g_return_val_if_fail (UC_IS_GRADING_FLOW (self), NULL);

  return self->undo != NULL && g_action_get_enabled (G_ACTION (self->undo)) ? self->undo : NULL;
}

UcGradingFlow *
uc_grading_flow_new (UcWorkspace *workspace, UcGradingOptions *options)
{
  UcGradingFlow *self = g_object_new (UC_TYPE_GRADING_FLOW, NULL);

  self->workspace = workspace;
  self->options = options;
  self->gradebook = uc_gradebook_new (uc_workspace_get_queue (workspace));
  g_signal_connect_object (self->gradebook, "changed", G_CALLBACK (advance), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (options, "changed", G_CALLBACK (uc_grading_flow_go_on), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
uc_grading_flow_finalize (GObject *object)
{
  UcGradingFlow *self = UC_GRADING_FLOW (object);

  drop_wishes (self);
  set_undo (self, NULL);
  uc_gradebook_stop (self->gradebook);
  g_object_unref (self->gradebook);
  g_clear_pointer (&self->rules, uc_rules_free);
  g_free (self->collection);
  g_free (self->uuid);
  g_ptr_array_unref (self->skipped);

  G_OBJECT_CLASS (uc_grading_flow_parent_class)->finalize (object);
}

static void
uc_grading_flow_class_init (UcGradingFlowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_grading_flow_finalize;
  changed_signal = g_signal_new ("changed", UC_TYPE_GRADING_FLOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
uc_grading_flow_init (UcGradingFlow *self)
{
  self->skipped = g_ptr_array_new_with_free_func (g_free);
}
