#include "uc-grade.h"

#include "uc-csv.h"
#include "uc-error.h"
#include "uc-small-dungeons.h"

#include <glib/gi18n-lib.h>

UcGrade *
uc_grade_new (const UcProgram *program, GPtrArray *tests)
{
  UcGrade grade = { uc_program_ref (program), g_ptr_array_ref (tests), UC_GRADE_WAITING,
                    .attempts = g_ptr_array_new_with_free_func ((GDestroyNotify) uc_attempt_unref),
                    .n_small = -1 };

  return g_atomic_rc_box_dup (sizeof grade, &grade);
}

UcGrade *
uc_grade_copy (const UcGrade *self)
{
  UcGrade *copy = g_atomic_rc_box_dup (sizeof *self, (UcGrade *) self);

  uc_program_ref (copy->program);
  g_ptr_array_ref (copy->tests);
  copy->source = self->source != NULL ? g_ref_string_acquire (self->source) : NULL;
  copy->compiler_messages = g_strdup (self->compiler_messages);
  copy->attempts = g_ptr_array_copy (self->attempts, (GCopyFunc) (GCallback) uc_attempt_ref, NULL);
  copy->small_failure = self->small_failure != NULL ? uc_attempt_ref (self->small_failure) : NULL;
  copy->reason = self->reason != NULL ? uc_reason_ref (self->reason) : NULL;
  copy->error = self->error != NULL ? g_error_copy (self->error) : NULL;
  return copy;
}

UcGrade *
uc_grade_ref (const UcGrade *self)
{
  return g_atomic_rc_box_acquire ((UcGrade *) self);
}

static void
grade_clear (gpointer data)
{
  UcGrade *self = data;

  uc_program_unref (self->program);
  g_ptr_array_unref (self->tests);
  g_ptr_array_unref (self->attempts);
  g_free (self->compiler_messages);
  g_clear_error (&self->error);
  g_clear_pointer (&self->source, g_ref_string_release);
  g_clear_pointer (&self->small_failure, uc_attempt_unref);
  g_clear_pointer (&self->reason, uc_reason_unref);
}

void
uc_grade_unref (UcGrade *self)
{
  g_atomic_rc_box_release_full (self, grade_clear);
}

void
uc_grade_stop (UcGrade *self)
{
  self->state = UC_GRADE_DONE;
  if (self->error == NULL && self->program->refusal != NULL && self->attempts->len == 0)
    self->error = g_error_new_literal (UC_ERROR, UC_ERROR_INVALID, self->program->refusal);
  else if (self->error == NULL)
    self->error =
      g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("Judging was stopped."));
}

gboolean
uc_grade_is_stopped (const UcGrade *self)
{
  return g_error_matches (self->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

gboolean
uc_grade_is_finished (const UcGrade *self)
{
  return self->state == UC_GRADE_DONE && !uc_grade_is_stopped (self) &&
         (self->error == NULL || !uc_program_can_run (self->program));
}

UcGradeSummary
uc_grade_summarize (const UcGrade *self)
{
  const gboolean loses_test = self->counts_small && self->small_failure != NULL;
  const gboolean is_cut_short = self->counts_small && self->n_small < 0 && self->error != NULL;
  UcGradeSummary summary = { .seconds = -1, .megabytes = -1 };

  for (guint i = 0; i < self->attempts->len; i++) {
    const UcAttempt *attempt = self->attempts->pdata[i];

    summary.n_passed += attempt->verdict == UC_VERDICT_AC;
    summary.seconds = MAX (summary.seconds, (double) attempt->cpu_ms / 1000);
    summary.megabytes = MAX (summary.megabytes, (double) attempt->peak_memory / (1 << 20));
    if (attempt->verdict != UC_VERDICT_AC && summary.failure == NULL) {
      summary.failure = attempt;
      summary.failed_test = attempt->test->name;
    }
  }
  if (summary.failure == NULL && loses_test) {
    summary.failure = self->small_failure;
    summary.failed_test = "small";
  }
  summary.verdict = self->compiler_messages != NULL ? UC_VERDICT_CE
                    : summary.failure != NULL       ? summary.failure->verdict
                                                    : UC_VERDICT_AC;
  summary.has_verdict = summary.verdict != UC_VERDICT_AC ||
                        (summary.n_passed == (int) self->tests->len && !is_cut_short);
  summary.score =
    summary.has_verdict ? 100.0 * MAX (summary.n_passed - loses_test, 0) / self->tests->len : -1;
  return summary;
}

double
uc_grade_get_score (const UcGrade *self)
{
  const UcGradeSummary summary = uc_grade_summarize (self);
  const gboolean may_lose_test = self->counts_small && self->n_small < 0 && summary.n_passed > 0;

  return self->state >= UC_GRADE_EXPLAINING && !may_lose_test &&
             (self->attempts->len == self->tests->len || self->compiler_messages != NULL)
           ? summary.score
           : -1;
}

char *
uc_grade_describe_score (const UcGrade *self)
{
  const int n_passed = uc_grade_summarize (self).n_passed;

  if (uc_grade_get_score (self) < 0 || self->attempts->len == 0)
    return g_strdup ("");
  return g_strdup_printf (self->counts_small && self->small_failure != NULL && n_passed > 0
                            ? _ ("%d of %u tests passed, less one for failing a small dungeon")
                            : _ ("%d of %u tests passed"),
                          n_passed, self->tests->len);
}

const UcTestFile *
uc_grade_get_smallest (const UcGrade *self)
{
  return self->reason != NULL && self->reason->example != NULL ? self->reason->example->test : NULL;
}

const char *
uc_grade_get_title (const UcGrade *self)
{
  const UcGradeSummary summary = uc_grade_summarize (self);

  if (summary.has_verdict && summary.verdict == UC_VERDICT_AC && self->state == UC_GRADE_CHECKING)
    return _ ("Accepted So Far");
  if (summary.has_verdict && summary.verdict == UC_VERDICT_AC && self->reason != NULL)
    return _ ("Accepted, With a Mistake");
  return summary.has_verdict               ? uc_verdict_get_title (summary.verdict)
         : self->state == UC_GRADE_WAITING ? _ ("Waiting")
         : self->state == UC_GRADE_DONE    ? _ ("Not Judged")
                                           : _ ("Running");
}

char *
uc_grade_explain (const UcGrade *self)
{
  const UcGradeSummary summary = uc_grade_summarize (self);

  if (uc_grade_is_stopped (self))
    return g_strdup (summary.has_verdict ? _ ("Judging was stopped before its checks were done.")
                                         : _ ("Judging was stopped."));
  if (self->error != NULL)
    return uc_text_capitalize (self->error->message);
  if (self->reason == NULL)
    return self->state != UC_GRADE_DONE ? g_strdup (_ ("Judging is not finished.")) : NULL;
  if (self->small_failure != NULL && summary.n_passed == (int) self->tests->len)
    return g_strdup_printf (_ ("It passes every test, but fails on a small dungeon. %s"),
                            self->reason->explanation);
  return g_strdup (self->reason->explanation);
}

/* Where a run takes few dungeons, no program gets them all, and only a slow one is told so. */
static int
count_usual_small (const UcGrade *self)
{
  const UcProblem *problem = ((const UcTestFile *) self->tests->pdata[0])->problem;

  return (int) MIN (uc_small_dungeons_get (problem)->len, 100 * (gint64) problem->most_cases);
}

GStrv
uc_grade_list_notes (const UcGrade *self)
{
  const UcGradeSummary summary = uc_grade_summarize (self);
  g_autofree char *count = uc_text_format_count (self->n_small);
  GPtrArray *notes = g_ptr_array_new ();

  if (self->reason != NULL && self->reason->remark != NULL)
    g_ptr_array_add (notes, g_strdup (self->reason->remark));
  if (self->small_failure != NULL && summary.failure != NULL && self->reason != NULL &&
      !uc_attempts_fail_alike (self->reason->example != NULL ? self->reason->example
                                                             : summary.failure,
                               self->small_failure))
    g_ptr_array_add (notes, g_strdup_printf (_ ("It also fails on a small dungeon: %s."),
                                             uc_verdict_get_title (self->small_failure->verdict)));
  if (self->needs_standard)
    g_ptr_array_add (notes,
                     g_strdup_printf (_ ("It needs %s, and does not compile as %s."),
                                      self->standard, self->program->language->standards[0].name));
  if (self->small_failure == NULL && self->n_small >= 0 && self->n_small < count_usual_small (self))
    g_ptr_array_add (
      notes, g_strdup_printf (_ ("It got only %s of the small dungeons, as many as fit into %d s."),
                              count, UC_SMALL_CHECK_SECONDS));
  if (self->lacks_checked_build)
    g_ptr_array_add (
      notes,
      g_strdup (_ ("A checked build could not be made, so its array bounds were not checked.")));
  g_ptr_array_add (notes, NULL);
  return (GStrv) g_ptr_array_free (notes, FALSE);
}

char *
uc_grade_make_csv_header (const GPtrArray *tests)
{
  GString *line = g_string_new (
    UC_BYTE_ORDER_MARK
    "program,verdict,passed,tests,test,case,expected,got,seconds,megabytes,smallest,note,");

  for (guint i = 0; i < tests->len; i++)
    uc_csv_add_text (line, ((const UcTestFile *) tests->pdata[i])->name);
  uc_csv_end_line (line);
  return g_string_free (line, FALSE);
}

char *
uc_grade_to_csv (const UcGrade *self, const char *smallest)
{
  const UcGradeSummary summary = uc_grade_summarize (self);
  const UcAttempt failure = summary.failure != NULL ? *summary.failure : (UcAttempt){ 0 };
  g_autofree char *explanation = uc_grade_explain (self);
  g_autofree char *placed = self->reason != NULL && self->reason->line > 0
                              ? g_strdup_printf (_ ("Line %d: %s"), self->reason->line, explanation)
                              : NULL;
  g_auto (GStrv) notes = uc_grade_list_notes (self);
  g_autofree char *joined = g_strjoinv (" ", notes);
  g_autofree char *note = g_strjoin (" ",
                                     placed != NULL        ? placed
                                     : explanation != NULL ? explanation
                                                           : "",
                                     joined, NULL);
  GString *line = g_string_new (NULL);

  uc_csv_add_text (line, self->program->name);
  uc_csv_add_text (line, summary.has_verdict ? uc_verdict_get_code (summary.verdict) : NULL);
  uc_csv_add_number (line, "%.0f", summary.n_passed, TRUE);
  uc_csv_add_number (line, "%.0f", self->tests->len, TRUE);
  uc_csv_add_text (line, summary.failed_test);
  uc_csv_add_number (line, "%.0f", failure.number, failure.number > 0);
  uc_csv_add_text (line, failure.expected);
  uc_csv_add_text (line, failure.got);
  uc_csv_add_number (line, "%.2f", summary.seconds, summary.seconds >= 0);
  uc_csv_add_number (line, "%.1f", summary.megabytes, summary.megabytes >= 0);
  uc_csv_add_text (line, smallest);
  uc_csv_add_text (line, g_strstrip (note));
  for (guint i = 0; i < self->tests->len; i++)
    uc_csv_add_text (
      line, i < self->attempts->len
              ? uc_verdict_get_code (((const UcAttempt *) self->attempts->pdata[i])->verdict)
              : NULL);
  uc_csv_end_line (line);
  return g_string_free (line, FALSE);
}
