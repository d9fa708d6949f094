#include "uc-investigation.h"

#include "uc-checked-build.h"
#include "uc-growth.h"
#include "uc-reading.h"
#include "uc-search-models.h"
#include "uc-shrinker.h"
#include "uc-symptom.h"

#include <glib/gi18n-lib.h>

enum {
  SHRINK_BUDGET = 8 * G_USEC_PER_SEC, /* Confirming the result takes a little more. */
  TINY_CELLS = 8,
  READABLE_CELLS = 64,
  MAX_TRIED_ALONE = 8,
};

typedef struct {
  UcExaminer examiner;
  const UcEvidence *evidence;
  UcCheckedBuild *checked;
  UcReason *reason;
  UcAttempt *failure; /* The smallest so far. */
  UcSymptom symptom;  /* Of that failure, as is the next. */
  const UcFinding *culprit;
  gboolean keeps_left_over;
} Investigation;

static gint64
count_cells (const UcAttempt *attempt)
{
  gint64 count = 0;

  for (guint i = 0; i < attempt->test->dungeons->len; i++)
    count += uc_size_count_cells (uc_dungeon_get_size (attempt->test->dungeons->pdata[i]));
  return count;
}

static UcAttempt *
run (GPtrArray *dungeons, gpointer data)
{
  const Investigation *self = data;

  return *self->examiner.error == NULL ? uc_examine (&self->examiner, dungeons, UC_AS_JUDGED)
                                       : NULL;
}

static int
find_reported_line (const Investigation *self, const UcAttempt *attempt)
{
  g_autoptr (GArray) findings = uc_findings_read (
    self->examiner.submission, attempt->verdict == UC_VERDICT_RE ? attempt->messages : NULL);

  return findings->len > 0 ? g_array_index (findings, UcFinding, 0).line : 0;
}

static gboolean
is_alike (const UcAttempt *attempt, gpointer data)
{
  const Investigation *self = data;
  const UcSymptom symptom = uc_attempt_get_symptom (attempt);

  /* Too few answers for several dungeons may be none for one. */
  return (symptom == self->symptom ||
          (symptom == UC_SYMPTOM_NO_OUTPUT && self->symptom == UC_SYMPTOM_TOO_FEW)) &&
         find_reported_line (self, attempt) == find_reported_line (self, self->failure) &&
         (!self->keeps_left_over ||
          (attempt->number > 1 &&
           uc_examiner_passes_alone (&self->examiner, attempt->test->dungeons,
                                     attempt->number - 1)));
}

/* One small dungeon is the smallest already, since they were tried in order. */
static void
shrink (Investigation *self)
{
  const gboolean is_smallest =
    self->failure->test->dungeons->len == 1 && self->failure == self->evidence->small.failure;
  const UcShrinking shrinking = { run, is_alike, self, is_smallest ? 0 : SHRINK_BUDGET };
  g_autoptr (UcAttempt) smallest = NULL;

  self->symptom = uc_attempt_get_symptom (self->failure);
  smallest = uc_shrink (self->failure, &shrinking, &self->reason->is_intermittent);
  g_clear_pointer (&self->reason->example, uc_attempt_unref);
  if (smallest == NULL)
    return;
  uc_attempt_assign (&self->failure, smallest);
  self->symptom = uc_attempt_get_symptom (smallest);
  self->reason->example = uc_attempt_abridge (smallest);
}

static gboolean
explain_reading (Investigation *self)
{
  if (count_cells (self->failure) > READABLE_CELLS ||
      self->evidence->small.n_tried >= UC_N_TINY_DUNGEONS || self->reason->is_intermittent ||
      !uc_explain_line_ends (self->reason, &self->examiner, self->failure))
    return FALSE;
  self->reason->line = self->culprit != NULL ? self->culprit->line : 0;
  return TRUE;
}

/* Bare numbers may be right by chance, in a program for another problem. */
static gboolean
explain_wording (Investigation *self)
{
  g_autoptr (UcAnswers) answers = uc_answers_new (self->failure);

  if (self->symptom != UC_SYMPTOM_WORDING)
    return FALSE;
  if (!answers->has_words && !uc_examiner_finds_routes (&self->examiner))
    return uc_reason_add (self->reason, UC_CAUSE_NONE,
                          _ ("What it prints is no answer to this problem. Is it the right file?"));
  return uc_explain_output (self->reason, self->failure,
                            self->examiner.submission->rules->encoding);
}

/* Where there is always a way out, a search that finds none has nothing to print. */
static gboolean
has_wrong_number (const Investigation *self)
{
  return self->symptom == UC_SYMPTOM_WRONG_NUMBER ||
         (self->symptom == UC_SYMPTOM_NO_OUTPUT && self->examiner.problem->trapped == NULL);
}

static gboolean
explain_search (Investigation *self)
{
  return has_wrong_number (self) && self->failure->test->dungeons->len == 1 &&
         uc_problem_allows (self->examiner.problem, self->failure->test->dungeons->pdata[0]) &&
         uc_explain_by_model (self->reason, &self->examiner, self->failure) &&
         (self->reason->cause != UC_CAUSE_NONE || self->culprit == NULL ||
          uc_explain_finding (self->reason, self->culprit));
}

static gboolean
explain_missing_return (Investigation *self)
{
  return self->culprit != NULL && self->culprit->cause == UC_CAUSE_NO_RETURN &&
         uc_explain_finding (self->reason, self->culprit);
}

static gboolean
blame_left_over (Investigation *self)
{
  return uc_reason_add (
    self->reason, UC_CAUSE_LEFT_OVER,
    _ ("It is right on this dungeon alone, but wrong after another one. Something is left over "
       "from that: check that it clears the marks, the queue, the counters and the grid before "
       "each dungeon."));
}

static gboolean
explain_left_over (Investigation *self)
{
  const GPtrArray *dungeons = self->failure->test->dungeons;
  g_autoptr (UcAttempt) earlier = NULL;

  /* An array that is too short for that many answers is no matter of clearing. */
  if (dungeons->len < 2 || self->reason->is_intermittent ||
      (self->symptom != UC_SYMPTOM_NONE && self->symptom != UC_SYMPTOM_WRONG_NUMBER) ||
      (dungeons->len > MAX_TRIED_ALONE && self->culprit != NULL) ||
      (uc_attempt_is_at_limit (self->failure) && dungeons->len > 2))
    return FALSE;
  for (guint i = dungeons->len - MIN (dungeons->len, MAX_TRIED_ALONE); i < dungeons->len; i++)
    if (!uc_examiner_passes_alone (&self->examiner, dungeons, i))
      return FALSE;
  /* Writing outside an array may do its harm only in the next dungeon. */
  earlier = uc_examine_some (&self->examiner, dungeons, 0, dungeons->len - 1, UC_AS_JUDGED);
  if ((self->culprit != NULL && uc_checked_build_blame (self->checked, earlier) != NULL) ||
      (uc_attempt_is_at_limit (self->failure) && 10 * earlier->cpu_ms > self->failure->cpu_ms))
    return FALSE;
  return blame_left_over (self) &&
         (self->culprit == NULL || uc_explain_finding (self->reason, self->culprit));
}

/* A dungeon has too few cells to fill this array, unless it takes each of them many times. */
static gboolean
explain_full_queue (Investigation *self)
{
  return self->culprit != NULL && self->culprit->overflow > 8 * count_cells (self->failure) &&
         self->culprit->overflow >= 1000 &&
         uc_reason_add (self->reason, UC_CAUSE_REVISITS,
                        _ ("It puts the same cells into its queue again and again. Mark a cell as "
                           "soon as it joins the queue.")) &&
         uc_explain_finding (self->reason, self->culprit);
}

static gboolean
explain_culprit (Investigation *self)
{
  return self->culprit != NULL && uc_explain_finding (self->reason, self->culprit);
}

static gboolean
explain_bounds (Investigation *self)
{
  return has_wrong_number (self) &&
         uc_explain_by_bounds (self->reason, &self->examiner, self->failure) &&
         (self->culprit == NULL || explain_culprit (self));
}

/* What is left over hides any other mistake from the models, which get many dungeons in one run. */
static gboolean
explain_two_mistakes (Investigation *self)
{
  gboolean is_evident = FALSE;
  g_autoptr (UcAttempt) pair = self->symptom == UC_SYMPTOM_WRONG_NUMBER &&
                                   !self->reason->is_intermittent &&
                                   self->examiner.problem->most_cases > 1
                                 ? uc_find_left_over (&self->examiner, &is_evident)
                                 : NULL;
  gboolean is_explained;

  self->examiner.runs_each_alone = TRUE;
  is_explained = is_evident && (explain_search (self) || explain_bounds (self));
  self->examiner.runs_each_alone = FALSE;
  if (is_explained)
    return uc_reason_add (
      self->reason, UC_CAUSE_NONE,
      _ ("It also has a second mistake: it leaves something over from one dungeon for the next."));
  if (pair == NULL)
    return FALSE;
  uc_attempt_assign (&self->failure, pair);
  self->keeps_left_over = TRUE;
  shrink (self);
  return !self->reason->is_intermittent && blame_left_over (self);
}

/* A ring queue that takes each cell many times overwrites itself, and nothing reports that. */
static gboolean
explain_large_failure (Investigation *self)
{
  return self->symptom == UC_SYMPTOM_WRONG_NUMBER && self->evidence->small.failure == NULL &&
         count_cells (self->failure) > READABLE_CELLS &&
         uc_explain_growth (self->reason, &self->examiner, &self->failure);
}

static gboolean
uses_output_file (const UcSubmission *submission)
{
  g_autofree char *name = uc_rules_name_file (submission->rules, "out");

  return g_bytes_get_size (submission->built) > 0 &&
         memmem (g_bytes_get_data (submission->built, NULL), g_bytes_get_size (submission->built),
                 name, strlen (name)) != NULL;
}

static gboolean
explain_symptom (Investigation *self)
{
  const UcAttempt *failure = self->failure;
  const gboolean is_tiny = failure->test->dungeons->len == 1 && count_cells (failure) <= TINY_CELLS;

  if (is_tiny && failure->end == UC_END_TIME)
    return uc_reason_add (
      self->reason, UC_CAUSE_NONE,
      _ ("It does not finish even on this tiny dungeon, so look for a loop that never ends."));
  if (failure->verdict == UC_VERDICT_WA)
    uc_explain_output (self->reason, failure, self->examiner.submission->rules->encoding);
  else
    uc_reason_add (self->reason, UC_CAUSE_NONE, "%s", failure->ending);
  if (self->symptom == UC_SYMPTOM_WRONG_NUMBER && self->evidence->small.failure == NULL &&
      count_cells (failure) > READABLE_CELLS)
    uc_reason_add (self->reason, UC_CAUSE_NONE,
                   _ ("It is right on small dungeons, so look for something that is too small for "
                      "a large one: a queue, an array or the type of a number."));
  if (self->symptom == UC_SYMPTOM_NO_OUTPUT && self->evidence->small.n_tried == 0 &&
      uses_output_file (self->examiner.submission))
    uc_reason_add (self->reason, UC_CAUSE_NONE, _ ("Check how it opens and closes its files."));
  if (failure->end == UC_END_EXITED && failure->code != 0 && failure->messages == NULL)
    uc_reason_add (self->reason, UC_CAUSE_NONE,
                   _ ("A judge takes any status but 0 for an error, so end with “return 0”."));
  if (is_tiny && failure->end == UC_END_OUTPUT)
    uc_reason_add (self->reason, UC_CAUSE_NONE,
                   _ ("That happens even on a tiny dungeon, so look for a loop that never ends."));
  if (is_tiny && failure->end == UC_END_MEMORY)
    uc_reason_add (self->reason, UC_CAUSE_NONE,
                   _ ("That happens even on a tiny dungeon, so look for a huge array, or a loop "
                      "that never ends."));
  return TRUE;
}

/* The first that explains the failure counts. Exact evidence comes before evidence of a kind. */
static gboolean (*const explainers[]) (Investigation *self) = {
  explain_reading,      explain_wording,       explain_search,  explain_missing_return,
  explain_left_over,    explain_full_queue,    explain_bounds,  explain_culprit,
  explain_two_mistakes, explain_large_failure, explain_symptom,
};

/* Shrinking against a limit takes that limit for each step, so the cause is looked for first. */
static gboolean
explain_limit (Investigation *self)
{
  const UcAttempt *small = self->evidence->small.failure;

  if (!uc_attempt_is_at_limit (self->failure) || self->failure->end == UC_END_WAITING)
    return FALSE;
  if (self->failure == small) {
    self->culprit = uc_checked_build_blame (self->checked, self->failure);
    return explain_missing_return (self) || uc_explain_circling (self->reason, &self->examiner);
  }
  if (uc_explain_growth (self->reason, &self->examiner, &self->failure) ||
      (small == NULL && uc_explain_circling (self->reason, &self->examiner)))
    return TRUE;
  if (small != NULL) {
    uc_reason_add (self->reason, UC_CAUSE_NONE, "%s", self->failure->ending);
    uc_reason_add (self->reason, UC_CAUSE_NONE,
                   _ ("It also fails on a small dungeon, which is easier to look into."));
    uc_attempt_assign (&self->failure, small);
  }
  return FALSE;
}

static gboolean
passes_nothing (const UcEvidence *evidence)
{
  for (guint i = 0; i < evidence->attempts->len; i++)
    if (uc_attempt_passes (evidence->attempts->pdata[i]))
      return FALSE;
  return evidence->small.n_tried == 0;
}

static void
explain_failure (Investigation *self)
{
  gboolean is_explained;

  /* No dungeon has a part in that. */
  if (self->failure->end == UC_END_ARRAYS) {
    uc_reason_add (self->reason, UC_CAUSE_NONE, "%s", self->failure->ending);
    return;
  }
  is_explained =
    (passes_nothing (self->evidence) && uc_explain_file_names (self->reason, &self->examiner)) ||
    explain_limit (self);
  if (self->evidence->needs_example || !uc_attempt_is_at_limit (self->failure) ||
      self->failure == self->evidence->small.failure)
    shrink (self);
  if (is_explained)
    return;
  self->culprit = uc_checked_build_blame (self->checked, self->failure);
  for (gsize i = 0; !explainers[i](self); i++)
    ;
  if ((self->reason->cause == UC_CAUSE_NONE || self->reason->cause == UC_CAUSE_NO_OUTPUT) &&
      self->evidence->small.n_tried < UC_N_TINY_DUNGEONS)
    uc_note_other_problem (self->reason, &self->examiner);
}

static void
describe_example (Investigation *self)
{
  UcReason *reason = self->reason;
  const GPtrArray *dungeons = self->failure->test->dungeons;

  for (guint i = 0; reason->example != NULL && i < dungeons->len; i++)
    g_ptr_array_add (reason->routes, uc_route_find (dungeons->pdata[i], NULL, NULL));
  if (reason->is_intermittent)
    uc_reason_add (reason, UC_CAUSE_NONE, "%s",
                   reason->example != NULL
                     ? _ ("The failure comes and goes.")
                     : _ ("The failure comes and goes, and did not happen again."));
}

/* The small dungeons' failure is the one to explain, unless the verdict is for something else. */
static const UcAttempt *
choose_failure (const UcEvidence *evidence)
{
  const UcAttempt *small = evidence->small.failure;
  const UcAttempt *own = evidence->failure;

  return small != NULL && (own == NULL || uc_attempts_fail_alike (own, small)) ? small : own;
}

UcReason *
uc_investigate (const UcExaminer *examiner, const UcEvidence *evidence)
{
  g_autoptr (UcCheckedBuild) checked =
    uc_checked_build_new (examiner, evidence->small.n_tried, evidence->attempts);
  g_autoptr (UcReason) reason = uc_reason_new ();
  const UcFinding *harmless = uc_checked_build_get_harmless (checked);
  Investigation self = { *examiner, evidence, checked, reason };

  if (choose_failure (evidence) != NULL) {
    self.failure = uc_attempt_ref (choose_failure (evidence));
    self.examiner.spacing = self.failure->test->spacing;
    explain_failure (&self);
    describe_example (&self);
    uc_attempt_unref (self.failure);
    if (harmless != NULL && strstr (reason->explanation, harmless->sentence) == NULL &&
        (harmless->line == 0 || harmless->line != reason->line))
      reason->remark = harmless->line > 0 ? g_strdup_printf (_ ("Also, on line %d: %s"),
                                                             harmless->line, harmless->sentence)
                                          : g_strdup (harmless->sentence);
  } else if (harmless != NULL) {
    uc_explain_finding (reason, harmless);
    uc_reason_add (reason, UC_CAUSE_NONE,
                   _ ("That did no harm here, but it may on another computer."));
  }
  return reason->explanation != NULL ? g_steal_pointer (&reason) : NULL;
}
