#include "uc-checked-build.h"

#include "uc-small-dungeons.h"

#include <signal.h>

enum { MAX_SMALL = 330, MAX_SMALL_RUNS = 60, MAX_JOINED_BYTES = 4 << 20 };

struct UcCheckedBuild {
  const UcExaminer *examiner;
  int n_small;
  GArray *on_small; /* UcFinding, as the next two. */
  GArray *on_tests;
  GPtrArray *on_failures;
};

static GArray *
read_findings (const UcCheckedBuild *self, UcAttempt *attempt)
{
  G_GNUC_UNUSED g_autoptr (UcAttempt) owned = attempt;

  return uc_findings_read (self->examiner->submission, attempt != NULL ? attempt->messages : NULL);
}

/* Most programs are clean, which one run on all tests together shows. */
static gboolean
is_clean_on_all (const UcCheckedBuild *self, const GPtrArray *attempts)
{
  g_autoptr (GPtrArray) dungeons = uc_dungeon_array_new ();
  g_autoptr (UcAttempt) joined = NULL;
  UcRunOptions options = { 1000, TRUE };
  gsize size = 0;

  for (guint i = 0; i < attempts->len; i++) {
    const UcAttempt *attempt = attempts->pdata[i];

    if (!uc_attempt_passes (attempt))
      continue;
    g_ptr_array_extend (dungeons, attempt->test->dungeons, (GCopyFunc) (GCallback) uc_dungeon_ref,
                        NULL);
    options.cpu_ms += 3 * attempt->cpu_ms;
    size += g_bytes_get_size (attempt->test->input);
  }
  if (size == 0 || size > MAX_JOINED_BYTES ||
      dungeons->len > (guint) self->examiner->problem->most_cases)
    return size == 0;
  joined = uc_examine (self->examiner, dungeons, options);
  return uc_attempt_passes (joined) && joined->messages == NULL;
}

UcCheckedBuild *
uc_checked_build_new (const UcExaminer *examiner, int n_small, const GPtrArray *attempts)
{
  const UcRunOptions options = { .is_checked = TRUE };
  const gboolean is_built =
    *examiner->error == NULL &&
    uc_submission_compile_checked (examiner->submission, examiner->cancellable, examiner->error);
  UcCheckedBuild self = { examiner, n_small,
                          .on_failures =
                            g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref) };

  self.on_small = read_findings (
    &self,
    is_built && n_small > 0
      ? uc_examine_some (
          examiner, uc_small_dungeons_get (examiner->problem), 0,
          MIN (n_small, MIN (MAX_SMALL, MAX_SMALL_RUNS * (gint64) examiner->problem->most_cases)),
          options)
      : NULL);
  self.on_tests = read_findings (&self, NULL);
  if (is_built && self.on_small->len == 0 && !is_clean_on_all (&self, attempts))
    for (guint i = 0; i < attempts->len && self.on_tests->len == 0; i++) {
      const UcAttempt *attempt = attempts->pdata[i];

      g_array_unref (self.on_tests);
      self.on_tests = read_findings (&self, uc_attempt_passes (attempt)
                                              ? uc_examine_test (examiner, attempt->test, options)
                                              : NULL);
    }
  return g_memdup2 (&self, sizeof self);
}

void
uc_checked_build_free (UcCheckedBuild *self)
{
  g_array_unref (self->on_small);
  g_array_unref (self->on_tests);
  g_ptr_array_unref (self->on_failures);
  g_free (self);
}

const UcFinding *
uc_checked_build_get_harmless (const UcCheckedBuild *self)
{
  const GArray *findings = self->on_small->len > 0 ? self->on_small : self->on_tests;
  const UcFinding *first = findings->len > 0 ? &g_array_index (findings, UcFinding, 0) : NULL;

  /* The checks themselves can make it run out of stack. */
  return first != NULL && first->cause != UC_CAUSE_NONE ? first : NULL;
}

/* Whether it also does that on small dungeons that it gets right. A full queue is another matter.
 */
static gboolean
is_habit (const UcCheckedBuild *self, const UcFinding *finding)
{
  for (guint i = 0; i < self->on_small->len; i++)
    if (g_array_index (self->on_small, UcFinding, i).line == finding->line &&
        finding->overflow <= self->examiner->problem->sides.most + 1)
      return TRUE;
  return FALSE;
}

/* Without a checked build, a run that ended badly has its own report. Or NULL. */
static UcAttempt *
run_checked (const UcCheckedBuild *self, const UcAttempt *failure)
{
  const UcSubmission *submission = self->examiner->submission;

  if (submission->checked != NULL)
    return uc_examine_test (
      self->examiner, failure->test,
      (UcRunOptions){ uc_attempt_is_at_limit (failure) ? submission->limits.cpu_ms : 0, TRUE });
  return failure->verdict != UC_VERDICT_WA ? uc_attempt_ref (failure) : NULL;
}

const UcFinding *
uc_checked_build_blame (UcCheckedBuild *self, const UcAttempt *failure)
{
  const UcSubmission *submission = self->examiner->submission;
  const gboolean knows_habits = self->n_small >= UC_N_TINY_DUNGEONS;
  const gboolean has_crashed = failure->end == UC_END_SIGNALLED ||
                               (failure->verdict == UC_VERDICT_RE && !submission->language->is_c);
  GArray *findings = read_findings (self, run_checked (self, failure));
  const UcFinding *last =
    findings->len > 0 ? &g_array_index (findings, UcFinding, findings->len - 1) : NULL;

  g_ptr_array_add (self->on_failures, findings);
  /* What ended it is surer than a bad index, which may be a habit that is not known. */
  if (has_crashed && !knows_habits && last != NULL && last->cause != UC_CAUSE_OUT_OF_BOUNDS)
    return last;
  for (guint i = 0; i < findings->len; i++) {
    const UcFinding *finding = &g_array_index (findings, UcFinding, i);

    if (!is_habit (self, finding) && (has_crashed || knows_habits || !finding->is_often_harmless))
      return finding;
  }
  return failure->end == UC_END_SIGNALLED && failure->code == SIGSEGV ? last : NULL;
}
