#include "uc-investigation.h"

#include "uc-checked-build.h"
#include "uc-file-names.h"
#include "uc-growth.h"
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
  const gboolean is_smallest = self->failure->test->dungeons->len == 1 &&
                               count_cells (self->failure) <= TINY_CELLS &&
                               self->failure == self->evidence->small.failure;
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
explain_blank_lines (Investigation *self)
{
  const UcSpacing own = self->examiner.spacing;
  const gboolean has_blanks =
    own.after_header + own.between_levels + own.between_dungeons + own.before_end > 0;
  UcExaminer other = self->examiner;
  g_autoptr (UcAttempt) same = NULL;
  g_autoptr (UcAttempt) tiny = NULL;

  if (count_cells (self->failure) > READABLE_CELLS ||
      self->evidence->small.n_tried >= UC_N_TINY_DUNGEONS)
    return FALSE;
  other.spacing = has_blanks ? (UcSpacing){ 0 } : UC_SPACING_CANONICAL;
  same = uc_examine (&other, self->failure->test->dungeons, UC_AS_JUDGED);
  tiny = uc_attempt_passes (same)
           ? uc_examine_some (&other, uc_small_dungeons_get (), 0, UC_N_TINY_DUNGEONS, UC_AS_JUDGED)
           : NULL;
  if (tiny == NULL || !uc_attempt_passes (tiny))
    return FALSE;
  self->reason->line = self->culprit != NULL ? self->culprit->line : 0;
  return uc_reason_add (self->reason, UC_CAUSE_NONE, "%s",
                        has_blanks
                          ? _ ("It does not expect the empty lines in the input: without them it "
                               "is right. Read word by word, or skip empty lines.")
                          : _ ("It expects an empty line after each level, and these tests have "
                               "none. Read word by word, or skip empty lines."));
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

static gboolean
explain_search (Investigation *self)
{
  return self->symptom == UC_SYMPTOM_WRONG_NUMBER && self->failure->test->dungeons->len == 1 &&
         uc_size_suits_judge (uc_dungeon_get_size (self->failure->test->dungeons->pdata[0])) &&
         uc_explain_by_model (self->reason, &self->examiner, self->failure);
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
       "from that: clear the marks, the queue and the counters before each dungeon."));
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
  g_autoptr (UcAttempt) left_over = NULL;

  if (self->symptom != UC_SYMPTOM_WRONG_NUMBER)
    return FALSE;
  if (uc_explain_by_bounds (self->reason, &self->examiner, self->failure, &left_over))
    return self->culprit == NULL || explain_culprit (self);
  /* It has two mistakes, and the one that is left over hides the other from the models. */
  if (left_over == NULL || self->reason->is_intermittent || self->culprit != NULL)
    return FALSE;
  uc_attempt_assign (&self->failure, left_over);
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
explain_symptom (Investigation *self)
{
  const UcAttempt *failure = self->failure;
  const gboolean is_tiny = failure->test->dungeons->len == 1 && count_cells (failure) <= TINY_CELLS;

  if (failure->verdict == UC_VERDICT_WA)
    uc_explain_output (self->reason, failure, self->examiner.submission->rules->encoding);
  else
    uc_reason_add (self->reason, UC_CAUSE_NONE, "%s", failure->ending);
  if (self->symptom == UC_SYMPTOM_WRONG_NUMBER && self->evidence->small.failure == NULL &&
      count_cells (failure) > READABLE_CELLS)
    uc_reason_add (self->reason, UC_CAUSE_NONE,
                   _ ("It is right on small dungeons, so look for something that is too small for "
                      "a large one: a queue, an array or the type of a number."));
  if (failure->end == UC_END_EXITED && failure->code != 0 && failure->messages == NULL)
    uc_reason_add (self->reason, UC_CAUSE_NONE,
                   _ ("A judge takes any status but 0 for an error, so end with “return 0”."));
  if (is_tiny && (failure->end == UC_END_TIME || failure->end == UC_END_OUTPUT))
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
  explain_blank_lines, explain_wording, explain_search,  explain_missing_return, explain_left_over,
  explain_full_queue,  explain_bounds,  explain_culprit, explain_large_failure,  explain_symptom,
};

/* Shrinking against a limit takes that limit for each step, so the cause is looked for first. */
static gboolean
explain_limit (Investigation *self)
{
  const gboolean is_tiny = self->failure == self->evidence->small.failure;

  if (!uc_attempt_is_at_limit (self->failure) || self->failure->end == UC_END_WAITING ||
      self->failure->end == UC_END_ARRAYS)
    return FALSE;
  if (!is_tiny)
    return uc_explain_growth (self->reason, &self->examiner, &self->failure);
  self->culprit = uc_checked_build_blame (self->checked, self->failure);
  return explain_missing_return (self) ||
         uc_explain_circling (self->reason, &self->examiner, &self->failure);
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
  const gboolean is_explained =
    (passes_nothing (self->evidence) && self->failure->end != UC_END_ARRAYS &&
     uc_explain_file_names (self->reason, &self->examiner)) ||
    explain_limit (self);

  if (self->evidence->needs_example || !uc_attempt_is_at_limit (self->failure) ||
      self->failure == self->evidence->small.failure)
    shrink (self);
  if (is_explained)
    return;
  self->culprit = uc_checked_build_blame (self->checked, self->failure);
  for (gsize i = 0; !explainers[i](self); i++)
    ;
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
    if (harmless != NULL && harmless->line != reason->line)
      reason->remark =
        g_strdup_printf (_ ("Also, on line %d: %s"), harmless->line, harmless->sentence);
  } else if (harmless != NULL) {
    uc_explain_finding (reason, harmless);
    uc_reason_add (reason, UC_CAUSE_NONE,
                   _ ("That did no harm here, but it may on another computer."));
  }
  return reason->explanation != NULL ? g_steal_pointer (&reason) : NULL;
}
