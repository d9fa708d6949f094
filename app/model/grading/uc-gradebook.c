#include "uc-gradebook.h"

#include "uc-assignments.h"
#include "uc-grading-run.h"

#include <glib/gi18n-lib.h>

enum { POLL_MS = 100 };

/* One visit to the archive, which writes, lists and loads. */
typedef struct {
  char *uuid;            /* Of the assignment that is open or wanted, or NULL. */
  UcAssignment *changed; /* NULL if there is nothing to write. */
  UcAssignment *base;
  gint64 revision; /* The assignment is loaded unless it has this one after the write. */
  gboolean may_load;
  gboolean has_written;
  GPtrArray *summaries;
  UcAssignment *loaded;
} Visit;

struct _UcGradebook {
  GObject parent_instance;

  UcArchiveQueue *queue;
  GPtrArray *summaries;
  UcAssignment *open;
  UcAssignment *stored;        /* Its last written or loaded state, or NULL. */
  gint64 revision;             /* The archive's if it has just that. Negative where it may not. */
  UcAssignment *earlier_state; /* For undo, or NULL. */
  gboolean is_opening;
  char *wanted;
  gboolean is_visiting;
  gboolean visits_again;
  GError *failure;
  UcGradingRun *run;
  guint poll_source;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (UcGradebook, uc_gradebook, G_TYPE_OBJECT)

static void visit (UcGradebook *self);

static void
visit_free (gpointer data)
{
  g_autofree Visit *self = data;

  g_free (self->uuid);
  g_clear_pointer (&self->changed, uc_assignment_free);
  g_clear_pointer (&self->base, uc_assignment_free);
  g_clear_pointer (&self->summaries, g_ptr_array_unref);
  g_clear_pointer (&self->loaded, uc_assignment_free);
}

static gpointer
run_visit (UcArchive *archive, gpointer data, GCancellable *cancellable, GError **error)
{
  Visit *self = data;
  const UcAssignmentSummary *summary;

  if (self->changed != NULL &&
      !uc_archive_store_assignment (archive, self->changed, self->base, error))
    return NULL;
  self->has_written = self->changed != NULL;
  self->summaries = uc_archive_list_assignments (archive, error);
  summary = self->summaries != NULL && self->may_load
              ? uc_assignment_summaries_find (self->summaries, NULL, self->uuid)
              : NULL;
  if (summary != NULL && summary->revision != self->revision)
    self->loaded = uc_archive_load_assignment (archive, self->uuid, error);
  return NULL;
}

static void
end_run (UcGradebook *self)
{
  g_clear_handle_id (&self->poll_source, g_source_remove);
  g_clear_pointer (&self->run, uc_grading_run_free);
}

static void
close_assignment (UcGradebook *self)
{
  end_run (self);
  g_clear_pointer (&self->open, uc_assignment_free);
  g_clear_pointer (&self->stored, uc_assignment_free);
  g_clear_pointer (&self->earlier_state, uc_assignment_free);
  self->revision = -1;
}

static void
end_opening (UcGradebook *self)
{
  self->is_opening = FALSE;
  g_clear_pointer (&self->wanted, g_free);
}

static const char *
get_uuid (UcGradebook *self)
{
  return self->open != NULL ? self->open->uuid : self->wanted;
}

/* What the archive has counts only while we have nothing that it lacks. */
static void
take_assignment (UcGradebook *self, Visit *done)
{
  const UcAssignmentSummary *summary =
    uc_assignment_summaries_find (self->summaries, NULL, done->uuid);

  if (self->open == NULL)
    end_opening (self);
  if (summary != NULL && self->open != NULL) {
    g_free (self->open->name);
    self->open->name = g_strdup (summary->name);
  }
  if (uc_gradebook_is_busy (self) || uc_gradebook_is_unwritten (self) ||
      (summary != NULL && done->loaded == NULL))
    return;
  close_assignment (self);
  if (summary == NULL)
    return;
  self->open = g_steal_pointer (&done->loaded);
  self->stored = uc_assignment_copy (self->open);
  self->revision = self->open->revision;
}

static void
on_visited (GObject *source, GAsyncResult *result, gpointer user_data)
{
  UcGradebook *self = UC_GRADEBOOK (source);
  Visit *done = g_task_get_task_data (G_TASK (result));
  const gboolean is_current = done->uuid != NULL && g_strcmp0 (done->uuid, get_uuid (self)) == 0;

  self->is_visiting = FALSE;
  g_clear_error (&self->failure);
  g_task_propagate_pointer (G_TASK (result), &self->failure);
  if (is_current && done->has_written && self->open != NULL) {
    g_clear_pointer (&self->stored, uc_assignment_free);
    self->stored = g_steal_pointer (&done->changed);
    self->revision = done->revision;
  }
  if (done->summaries != NULL) {
    g_clear_pointer (&self->summaries, g_ptr_array_unref);
    self->summaries = g_steal_pointer (&done->summaries);
  }
  if (is_current && self->failure != NULL &&
      (self->open == NULL || uc_gradebook_is_unwritten (self)))
    end_opening (self);
  else if (is_current && self->failure == NULL)
    take_assignment (self, done);
  if (self->visits_again || self->is_opening)
    visit (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
visit (UcGradebook *self)
{
  g_autoptr (GTask) task = NULL;
  Visit next = { .may_load = !uc_gradebook_is_busy (self) };

  self->visits_again = self->is_visiting;
  if (self->is_visiting)
    return;
  if (self->is_opening && !uc_gradebook_is_unwritten (self))
    close_assignment (self);
  if (get_uuid (self) == NULL)
    end_opening (self);
  next.uuid = g_strdup (get_uuid (self));
  next.revision = self->revision;
  if (uc_gradebook_is_unwritten (self)) {
    next.changed = uc_assignment_copy (self->open);
    next.changed->revision = MAX (self->revision, 0);
    next.base = self->stored != NULL ? uc_assignment_copy (self->stored) : NULL;
    next.revision += self->revision >= 0;
  }
  self->is_visiting = TRUE;
  task = g_task_new (self, NULL, on_visited, NULL);
  g_task_set_task_data (task, g_memdup2 (&next, sizeof next), visit_free);
  uc_archive_queue_run_quietly (self->queue, task, run_visit);
}

static void
note_change (UcGradebook *self)
{
  if (uc_gradebook_is_unwritten (self))
    visit (self);
  g_signal_emit (self, changed_signal, 0);
}

/* Work in progress goes whole into the file that has come, which may lack its beginning. */
static void
on_reopened (UcGradebook *self)
{
  if (uc_gradebook_is_busy (self) || uc_gradebook_is_unwritten (self))
    g_clear_pointer (&self->stored, uc_assignment_free);
  self->revision = -1;
}

UcGradebook *
uc_gradebook_new (UcArchiveQueue *queue)
{
  UcGradebook *self = g_object_new (UC_TYPE_GRADEBOOK, NULL);

  self->queue = g_object_ref (queue);
  g_signal_connect_object (queue, "reopened", G_CALLBACK (on_reopened), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (queue, "changed", G_CALLBACK (visit), self, G_CONNECT_SWAPPED);
  visit (self);
  return self;
}

const GPtrArray *
uc_gradebook_get_summaries (UcGradebook *self)
{
  g_return_val_if_fail (UC_IS_GRADEBOOK (self), NULL);

  return self->summaries;
}

const UcAssignment *
uc_gradebook_get_assignment (UcGradebook *self)
{
  g_return_val_if_fail (UC_IS_GRADEBOOK (self), NULL);

  return self->open;
}

static void
stop (UcGradebook *self)
{
  if (self->run == NULL)
    return;
  uc_grading_run_deliver (self->run, self->open);
  end_run (self);
  uc_assignment_stop (self->open);
}

void
uc_gradebook_open (UcGradebook *self, const char *uuid)
{
  g_return_if_fail (UC_IS_GRADEBOOK (self));

  stop (self);
  g_free (self->wanted);
  self->wanted = g_strdup (uuid);
  self->is_opening = TRUE;
  visit (self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
uc_gradebook_is_opening (UcGradebook *self)
{
  g_return_val_if_fail (UC_IS_GRADEBOOK (self), FALSE);

  return self->is_opening;
}

void
uc_gradebook_discard (UcGradebook *self)
{
  g_return_if_fail (UC_IS_GRADEBOOK (self));

  close_assignment (self);
  end_opening (self);
  g_clear_error (&self->failure);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
uc_gradebook_is_unwritten (UcGradebook *self)
{
  g_return_val_if_fail (UC_IS_GRADEBOOK (self), FALSE);

  return self->open != NULL &&
         (self->stored == NULL || uc_assignments_differ (self->open, self->stored));
}

const GError *
uc_gradebook_get_failure (UcGradebook *self)
{
  g_return_val_if_fail (UC_IS_GRADEBOOK (self), NULL);

  return self->failure;
}

void
uc_gradebook_retry (UcGradebook *self)
{
  g_return_if_fail (UC_IS_GRADEBOOK (self));

  visit (self);
}

static gboolean
on_poll (gpointer data)
{
  UcGradebook *self = data;

  if (!uc_grading_run_deliver (self->run, self->open)) {
    end_run (self);
    visit (self);
  }
  /* An archive that refuses is not asked ten times a second. */
  if (self->failure == NULL)
    note_change (self);
  else
    g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
begin_assignment (UcGradebook *self, const UcGradingMaterial *material, const UcJudging *judging)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");

  self->open = uc_assignment_new (material->added->name != NULL ? material->added->name : date,
                                  judging->rules, material->tests, judging->collection);
  self->revision = 0;
}

gboolean
uc_gradebook_judge (UcGradebook *self, const UcGradingMaterial *material, const UcJudging *judging)
{
  g_return_val_if_fail (UC_IS_GRADEBOOK (self) && !self->is_opening, FALSE);

  g_autoptr (UcAssignment) before = NULL;
  g_autoptr (GPtrArray) programs = NULL;
  const gboolean was_busy = uc_gradebook_is_busy (self);
  int n_losses;

  if (self->open == NULL)
    begin_assignment (self, material, judging);
  before = uc_assignment_copy (self->open);
  n_losses = uc_assignment_set_rules (self->open, judging->rules,
                                      material->tests != NULL ? material->tests : self->open->tests,
                                      judging->collection);
  if (n_losses > 0)
    end_run (self);
  for (guint i = 0; i < material->read_again->len; i++)
    n_losses += uc_assignment_take_class (self->open, material->read_again->pdata[i],
                                          (UcUptake){ TRUE, judging->student });
  if (material->added != NULL)
    n_losses += uc_assignment_take_class (self->open, material->added, (UcUptake){ 0 });
  if (self->run == NULL) {
    self->run = uc_grading_run_new (self->open, judging->rules->isolation);
    self->poll_source = g_timeout_add (POLL_MS, on_poll, self);
  }
  programs = uc_assignment_list_programs (self->open, !judging->judges_again);
  for (guint i = 0; i < programs->len; i++)
    if (judging->student == NULL ||
        g_str_equal (((const UcProgram *) programs->pdata[i])->student, judging->student))
      uc_grading_run_add (self->run, programs->pdata[i]);
  /* Half-made results are not worth going back to, where whole ones lie before them. */
  if (material->added != NULL || judging->judges_again || (n_losses > 0 && !was_busy))
    g_clear_pointer (&self->earlier_state, uc_assignment_free);
  if (n_losses > 0 && self->earlier_state == NULL)
    self->earlier_state = g_steal_pointer (&before);
  note_change (self);
  return n_losses > 0;
}

gboolean
uc_gradebook_can_undo (UcGradebook *self)
{
  g_return_val_if_fail (UC_IS_GRADEBOOK (self), FALSE);

  return self->earlier_state != NULL;
}

void
uc_gradebook_undo (UcGradebook *self)
{
  g_return_if_fail (UC_IS_GRADEBOOK (self));

  g_autoptr (UcAssignment) undone = self->earlier_state != NULL ? self->open : NULL;

  if (undone == NULL)
    return;
  end_run (self);
  self->open = g_steal_pointer (&self->earlier_state);
  g_free (self->open->name);
  self->open->name = g_strdup (undone->name);
  uc_assignment_stop (self->open);
  for (guint i = 0; i < undone->students->len; i++) {
    const UcStudent *student = undone->students->pdata[i];

    uc_assignment_set_comment (self->open, student->name, student->comment);
  }
  note_change (self);
}

void
uc_gradebook_stop (UcGradebook *self)
{
  g_return_if_fail (UC_IS_GRADEBOOK (self));

  stop (self);
  note_change (self);
}

gboolean
uc_gradebook_is_busy (UcGradebook *self)
{
  g_return_val_if_fail (UC_IS_GRADEBOOK (self), FALSE);

  return self->run != NULL;
}

UcGradeState
uc_gradebook_get_state (UcGradebook *self, const UcProgram *program)
{
  g_return_val_if_fail (UC_IS_GRADEBOOK (self), UC_GRADE_DONE);

  return self->run != NULL ? uc_grading_run_get_state (self->run, program) : UC_GRADE_DONE;
}

void
uc_gradebook_set_comment (UcGradebook *self, const char *student, const char *comment)
{
  g_return_if_fail (UC_IS_GRADEBOOK (self) && self->open != NULL);

  uc_assignment_set_comment (self->open, student, comment);
  note_change (self);
}

void
uc_gradebook_choose (UcGradebook *self, const UcProgram *program)
{
  g_return_if_fail (UC_IS_GRADEBOOK (self) && self->open != NULL);

  UcStudent *student = uc_assignment_find_student (self->open, program->student);

  g_clear_pointer (&self->earlier_state, uc_assignment_free);
  g_free (student->chosen);
  student->chosen = g_strdup (program->name);
  note_change (self);
}

static gboolean
is_tested (UcGradebook *self, const UcStudent *student)
{
  for (guint i = 0; i < student->grades->len; i++)
    if (uc_gradebook_get_state (self, ((const UcGrade *) student->grades->pdata[i])->program) <
        UC_GRADE_CHECKING)
      return FALSE;
  return TRUE;
}

char *
uc_gradebook_summarize (UcGradebook *self)
{
  g_return_val_if_fail (UC_IS_GRADEBOOK (self) && self->open != NULL, NULL);

  const int total = (int) self->open->students->len;
  int n_tested = 0;
  int n_accepted = 0;
  int n_unjudged = 0;

  for (int i = 0; i < total; i++) {
    const UcGrade *grade = uc_student_get_grade (self->open->students->pdata[i], self->open->rules);
    const UcGradeSummary summary =
      grade != NULL ? uc_grade_summarize (grade) : (UcGradeSummary){ 0 };

    n_tested += is_tested (self, self->open->students->pdata[i]);
    n_unjudged += grade == NULL || uc_grade_get_score (grade) < 0;
    n_accepted += summary.has_verdict && summary.verdict == UC_VERDICT_AC;
  }
  if (n_tested < total)
    return g_strdup_printf (_ ("Judged %d of %d…"), n_tested, total);
  if (uc_gradebook_is_busy (self))
    return g_strdup_printf (_ ("%d of %d accepted; checking, and looking for reasons…"), n_accepted,
                            total);
  if (n_unjudged > 0)
    return g_strdup_printf (_ ("%d of %d accepted, %d not judged"), n_accepted, total, n_unjudged);
  return g_strdup_printf (_ ("%d of %d accepted"), n_accepted, total);
}

char *
uc_gradebook_describe_limits (UcGradebook *self)
{
  g_return_val_if_fail (UC_IS_GRADEBOOK (self) && self->open != NULL, NULL);

  const UcRules *rules = self->open->rules;
  g_autoptr (GPtrArray) programs = uc_assignment_list_programs (self->open, FALSE);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Each test has %g s and %d MB"), rules->seconds, rules->megabytes);
  for (guint i = 0; i < programs->len; i++) {
    const UcLanguage *language = ((const UcProgram *) programs->pdata[i])->language;
    g_autofree char *allowance =
      g_hash_table_add (seen, (gpointer) language)
        ? uc_language_describe_allowance (language, uc_rules_get_limits (rules))
        : NULL;

    if (allowance != NULL)
      g_string_append_printf (text, " · %s", allowance);
  }
  if (rules->files != NULL)
    g_string_append_printf (text, " · %s.in, %s.out", rules->files, rules->files);
  if (rules->flags != NULL)
    g_string_append_printf (text, " · %s", rules->flags);
  if (rules->is_contest)
    g_string_append_printf (text, " · %s", _ ("Contest rules"));
  if (rules->isolation == UC_ISOLATION_NONE)
    g_string_append_printf (text, " · %s", _ ("No sandbox"));
  return g_string_free (text, FALSE);
}

static void
uc_gradebook_finalize (GObject *object)
{
  UcGradebook *self = UC_GRADEBOOK (object);

  close_assignment (self);
  g_object_unref (self->queue);
  g_clear_pointer (&self->summaries, g_ptr_array_unref);
  g_free (self->wanted);
  g_clear_error (&self->failure);

  G_OBJECT_CLASS (uc_gradebook_parent_class)->finalize (object);
}

static void
uc_gradebook_class_init (UcGradebookClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_gradebook_finalize;
  changed_signal = g_signal_new ("changed", UC_TYPE_GRADEBOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
uc_gradebook_init (UcGradebook *self)
{
  self->revision = -1;
}
