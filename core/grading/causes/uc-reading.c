#include "uc-reading.h"

#include "uc-fitting.h"
#include "uc-problems.h"
#include "uc-small-dungeons.h"
#include "uc-symptom.h"

#include <glib/gi18n-lib.h>

enum { MAX_NAMES = 6, MAX_QUICK_MS = 500, N_SAMPLES = 4 };

/* The problem's two names come first. The others are taken from what was built, which has neither
 * comments nor code that is switched off, and has the names that macros put together. */
static GPtrArray *
list_names (const UcSubmission *submission)
{
  g_autoptr (GRegex) regex = g_regex_new (
    "(?<![\\w\\x80-\\xff])[\\w.:\\\\/+\\x80-\\xff-]{1,200}\\.(?:in|out|ans|txt|dat)\\b",
    G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  gsize size;
  const char *bytes = g_bytes_get_data (submission->built, &size);

  g_ptr_array_add (names, uc_rules_name_file (submission->rules, "in"));
  g_ptr_array_add (names, uc_rules_name_file (submission->rules, "out"));
  for (g_regex_match_full (regex, size > 0 ? bytes : "", (gssize) size, 0, 0, &match, NULL);
       g_match_info_matches (match) && names->len < MAX_NAMES; g_match_info_next (match, NULL)) {
    g_autofree char *name = g_match_info_fetch (match, 0);

    if (g_utf8_validate (name, -1, NULL) &&
        !g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
      g_ptr_array_add (names, g_steal_pointer (&name));
  }
  return names;
}

/* The first line of code with the end of @name, or else with its stem. Or 0. */
static int
find_line (const char *source, const char *name)
{
  const char *base = name + strlen (name);
  g_auto (GStrv) lines = g_strsplit (source != NULL ? source : "", "\n", -1);
  g_autofree char *stem = NULL;

  while (base > name && strchr ("/\\", base[-1]) == NULL)
    base--;
  stem = g_strndup (base, strcspn (base, "."));
  for (int pass = 0; pass < 2; pass++)
    for (int i = 0; lines[i] != NULL; i++)
      if (strstr (lines[i], pass == 0 ? base : stem) != NULL &&
          !g_regex_match_simple ("^\\s*(//|#(?!define))", lines[i], 0, 0))
        return i + 1;
  return 0;
}

/* A bare number may come of reading nothing, so it must be about right. */
static gboolean
gives_answer (const UcExaminer *examiner, UcRunOptions options)
{
  g_autoptr (UcAttempt) attempt =
    uc_examine_one (examiner, uc_small_dungeon_new_row ("S.E"), options);
  g_autoptr (UcAnswers) answers = uc_answers_new (attempt);

  return attempt->ending == NULL && answers->has_words && answers->lines->len == 1 &&
         (*examiner->problem->before_number != '\0' ||
          ABS (uc_answers_get (answers, 0) - attempt->test->minutes[0]) <= 1);
}

/* No folder can be provided, so a copy of the program has "_" for each "/" in @names. */
static GBytes *
flatten_names (GBytes *built, const GPtrArray *names)
{
  const gsize size = g_bytes_get_size (built);
  char *copy = g_memdup2 (g_bytes_get_data (built, NULL), size);

  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i];

    for (char *at = copy; strchr (name, '/') != NULL &&
                          (at = memmem (at, copy + size - at, name, strlen (name))) != NULL;)
      for (const char *end = at + strlen (name); at < end; at++)
        *at = (char) (*at == '/' ? '_' : *at);
  }
  return g_bytes_new_take (copy, size);
}

static gboolean
blame (UcReason *reason, const UcSubmission *submission, const GPtrArray *names, const char *name)
{
  reason->line = find_line (submission->sources->text, name);
  return uc_reason_add (reason, UC_CAUSE_FILE_NAME,
                        _ ("It opens “%s”, but this problem’s files are “%s” and “%s”."), name,
                        (const char *) names->pdata[0], (const char *) names->pdata[1]);
}

gboolean
uc_explain_file_names (UcReason *reason, const UcExaminer *examiner)
{
  g_autoptr (GPtrArray) names = list_names (examiner->submission);
  g_autoptr (GBytes) flattened = flatten_names (examiner->submission->built, names);
  UcSubmission copy = *examiner->submission;
  UcExaminer lenient = *examiner;
  const gint64 cpu_ms = MAX_QUICK_MS * copy.language->time_factor;

  if ((names->len == 2 && !copy.rules->is_contest) ||
      gives_answer (examiner, (UcRunOptions){ cpu_ms }))
    return FALSE;
  copy.built = flattened;
  lenient.submission = &copy;
  for (guint input = 0; input < names->len; input++)
    for (guint output = 1; output < names->len && input != 1; output++) {
      g_autofree char *input_name = g_strdelimit (g_strdup (names->pdata[input]), "/", '_');
      g_autofree char *output_name = g_strdelimit (g_strdup (names->pdata[output]), "/", '_');

      if (input == output ||
          !gives_answer (&lenient, (UcRunOptions){ cpu_ms, FALSE, input_name, output_name }))
        continue;
      if (input > 0 || output > 1)
        return blame (reason, &copy, names, names->pdata[input > 0 ? input : output]);
      return copy.rules->is_contest &&
             uc_reason_add (reason, UC_CAUSE_FILE_NAME,
                            _ ("In a contest it must read from the file “%s” and write to “%s”, as "
                               "with freopen. The keyboard and the screen do not count."),
                            input_name, output_name);
    }
  return FALSE;
}

/* Whether it is right on the failure and on the tiny dungeons, once they have this @spacing and no
 * line ends that match @dropped, which may be NULL. */
static gboolean
passes_when_written (const UcExaminer *examiner, const UcAttempt *failure, UcSpacing spacing,
                     const char *dropped)
{
  const GPtrArray *small = uc_small_dungeons_get (examiner->problem);
  g_autoptr (GPtrArray) dungeons = uc_dungeon_array_new ();
  g_autoptr (UcAttempt) attempt = NULL;
  UcExaminer rewriting = *examiner;

  for (guint i = 0; i < failure->test->dungeons->len; i++)
    g_ptr_array_add (dungeons, uc_dungeon_ref (failure->test->dungeons->pdata[i]));
  for (guint i = 0; i < MIN (UC_N_TINY_DUNGEONS, small->len); i++)
    g_ptr_array_add (dungeons, uc_dungeon_ref (small->pdata[i]));
  rewriting.spacing = spacing;
  rewriting.dropped = dropped;
  attempt = uc_examine (&rewriting, dungeons, UC_AS_JUDGED);
  return uc_attempt_passes (attempt);
}

gboolean
uc_explain_line_ends (UcReason *reason, const UcExaminer *examiner, const UcAttempt *failure)
{
  const UcSpacing own = examiner->spacing;
  const gboolean has_blanks =
    own.after_header + own.between_levels + own.between_dungeons + own.before_end > 0;

  if (passes_when_written (examiner, failure,
                           has_blanks ? (UcSpacing){ 0 } : UC_SPACING_AFTER_LEVELS, NULL))
    return uc_reason_add (reason, UC_CAUSE_NONE, "%s",
                          has_blanks
                            ? _ ("It does not expect the empty lines in the input: without them it "
                                 "is right. Read word by word, or skip empty lines.")
                            : _ ("It expects an empty line after each level, and these tests have "
                                 "none. Read word by word, or skip empty lines."));
  /* Some do skip the end of the header's line. */
  return failure->verdict == UC_VERDICT_WA &&
         (passes_when_written (examiner, failure, own, "\\n(?![0-9])|(?<![0-9])\\n") ||
          passes_when_written (examiner, failure, own, "(?<!\\d)\\n")) &&
         uc_reason_add (reason, UC_CAUSE_NONE, "%s",
                        /* xgettext:no-c-format */
                        _ ("It takes the ends of lines for cells: without them it is right. Read "
                           "with cin, or put a space before the “%c” in scanf."));
}

static gboolean
is_read_alike (const UcProblem *a, const UcProblem *b)
{
  return a->has_levels == b->has_levels && a->framing == b->framing &&
         memcmp (&a->letters, &b->letters, sizeof a->letters) == 0;
}

void
uc_note_other_problem (UcReason *reason, const UcExaminer *examiner)
{
  g_autoptr (GPtrArray) problems = uc_problems_list ();
  const UcRunOptions quickly = { MAX_QUICK_MS * examiner->submission->language->time_factor };

  for (guint i = 0; i < problems->len; i++) {
    UcExaminer other = *examiner;
    g_autoptr (GPtrArray) dungeons = uc_dungeon_array_new ();
    g_autoptr (UcAttempt) attempt = NULL;
    g_autofree char *label = uc_problem_make_label (problems->pdata[i]);

    other.problem = problems->pdata[i];
    if (!other.problem->is_shipped || is_read_alike (other.problem, examiner->problem))
      continue;
    other.spacing = UC_SPACING_NOT_SEEN;
    uc_spacing_complete (&other.spacing, other.problem);
    for (int seed = 1; seed <= N_SAMPLES; seed++)
      g_ptr_array_add (
        dungeons,
        uc_fit_recipe (other.problem,
                       (UcRecipe){ UC_SHAPE_RANDOM, { 2, 5, 6 }, seed, .rock_percent = 30 }));
    attempt = uc_examine (&other, dungeons, quickly);
    if (uc_attempt_passes (attempt)) {
      g_autofree char *rest = g_steal_pointer (&reason->explanation);

      uc_reason_add (reason, UC_CAUSE_NONE, _ ("It seems to be written for another problem: %s."),
                     label);
      uc_reason_add (reason, UC_CAUSE_NONE, "%s", rest);
      return;
    }
  }
}
