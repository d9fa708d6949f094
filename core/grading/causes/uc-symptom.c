#include "uc-symptom.h"

#include "uc-encoding.h"
#include "uc-text.h"

#include <glib/gi18n-lib.h>

/* Two Chinese characters. Less than that, with no letter or digit, is a slip of punctuation. */
enum { LEAST_EXTRA_BYTES = 6, MAX_QUOTED = 40 };

/* Whether @line has the first word of @wording, or its first @n_letters, in any case. */
static gboolean
has_word (const char *line, const char *wording, gsize n_letters)
{
  g_autofree char *word = NULL;
  gsize length = 0;

  while (wording != NULL && *wording != '\0' && !g_ascii_isalpha (*wording) &&
         (guchar) *wording < 0x80)
    wording++;
  while (wording != NULL && length < n_letters &&
         (g_ascii_isalpha (wording[length]) || (guchar) wording[length] >= 0x80))
    length++;
  word = g_strndup (wording, length);
  return length > 0 && strcasestr (line, word) != NULL;
}

static gboolean
says_escaped (const UcProblem *problem, const char *line)
{
  return has_word (line, problem->before_number, 3);
}

static gboolean
has_trapped_word (const UcProblem *problem, const char *line)
{
  return g_strcmp0 (line, problem->trapped) == 0 || has_word (line, problem->trapped, 4);
}

static gboolean
has_words (const UcProblem *problem, const char *text)
{
  return says_escaped (problem, text) || has_trapped_word (problem, text) ||
         has_word (text, problem->after_number, 4) ||
         (*problem->before_number == '\0' &&
          g_regex_match_simple ("^[-0-9 \t\r]*[0-9][ \t\r]*$", text,
                                G_REGEX_RAW | G_REGEX_MULTILINE, 0));
}

/* The start of the last number in @text before @end, or NULL. */
static const char *
find_last_number (const char *text, const char *end)
{
  while (end > text && !g_ascii_isdigit (end[-1]))
    end--;
  if (end == text)
    return NULL;
  while (end > text && g_ascii_isdigit (end[-1]))
    end--;
  return end;
}

/* The last one in @line, but for as many as the wording has behind its own. Or NULL. */
static const char *
find_number (const UcProblem *problem, const char *line)
{
  const char *number = find_last_number (line, line + strlen (line));

  for (const char *own = problem->after_number + strlen (problem->after_number);
       number != NULL && find_last_number (line, number) != NULL &&
       (own = find_last_number (problem->after_number, own)) != NULL;)
    number = find_last_number (line, number);
  return number;
}

int
uc_answers_get (const UcAnswers *self, guint index)
{
  const UcProblem *problem = self->problem;
  const char *line = index < self->lines->len ? self->lines->pdata[index] : "";
  const gboolean escapes = says_escaped (problem, line);
  const char *digits = find_number (problem, line);
  const int number =
    digits != NULL ? (int) MIN (g_ascii_strtoull (digits, NULL, 10), G_MAXINT / 2) : 0;

  if (index >= self->lines->len)
    return UC_NO_ANSWER;
  if (g_strcmp0 (line, problem->trapped) == 0 ||
      (has_trapped_word (problem, line) && (!escapes || digits == NULL)))
    return UC_TRAPPED;
  if (digits == NULL)
    return escapes ? UC_NO_ANSWER : UC_TRAPPED;
  /* Many problems want -1 for no way out. */
  if (digits > line && digits[-1] == '-')
    return escapes || number != 1 ? UC_NO_ANSWER : UC_TRAPPED;
  return MAX (number - problem->counts_cells, 0);
}

/* Where @line is in @output, but not as part of a longer number. Or NULL. */
static const char *
find_line (const char *output, const char *line)
{
  const gsize length = strlen (line);

  for (const char *at = output; (at = strstr (at, line)) != NULL; at++)
    if (!(at > output && g_ascii_isdigit (*at) && (g_ascii_isdigit (at[-1]) || at[-1] == '-')) &&
        !(g_ascii_isdigit (at[length - 1]) && g_ascii_isdigit (at[length])))
      return at;
  return NULL;
}

/* Whether @output is the right lines with nothing between them. */
static gboolean
runs_together (const char *output, const UcTestFile *test)
{
  g_autoptr (GString) joined = g_string_new (NULL);

  for (guint i = 0; i < test->dungeons->len; i++) {
    g_autofree char *line = uc_test_file_make_answer (test, i);

    g_string_append (joined, line);
  }
  return g_str_equal (output, joined->str);
}

/* What is left of @output when the right lines are taken out in order, or NULL if one is missing.
 */
static char *
remove_right_lines (const char *output, const UcTestFile *test)
{
  g_autoptr (GString) rest = g_string_new (NULL);

  for (guint i = 0; i < test->dungeons->len; i++) {
    g_autofree char *line = uc_test_file_make_answer (test, i);
    const char *found = find_line (output, line);

    if (found == NULL)
      return NULL;
    g_string_append_len (rest, output, found - output);
    output = found + strlen (line);
    output += strspn (output, " \t\r");
    output += *output == '\n';
  }
  return g_strchomp (g_strconcat (rest->str, output, NULL));
}

static char *
get_output (const UcAttempt *attempt)
{
  gsize size;
  const char *bytes = g_bytes_get_data (attempt->output, &size);
  GString *text = g_string_new_len (bytes, (gssize) size);

  for (gsize i = 0; i < size; i++)
    if (text->str[i] == '\0')
      text->str[i] = '\1';
  return g_strchomp (g_string_free (text, FALSE));
}

static UcSymptom
find_symptom (const UcAnswers *self, const char *output, const UcTestFile *test)
{
  g_autofree char *rest = remove_right_lines (output, test);
  guint n_lines = 1;

  for (const char *at = output; *at != '\0'; at++)
    n_lines += *at == '\n';
  if (*output == '\0')
    return UC_SYMPTOM_NO_OUTPUT;
  if ((rest != NULL && g_str_has_prefix (rest, "/n")) || runs_together (output, test))
    return UC_SYMPTOM_WORDING;
  if (rest != NULL)
    return n_lines > test->dungeons->len || strlen (g_strstrip (rest)) >= LEAST_EXTRA_BYTES ||
               g_regex_match_simple ("[A-Za-z0-9]", rest, G_REGEX_RAW, 0)
             ? UC_SYMPTOM_EXTRA_OUTPUT
             : UC_SYMPTOM_WORDING;
  if (self->lines->len < test->dungeons->len)
    return UC_SYMPTOM_TOO_FEW;
  for (guint i = 0; i < test->dungeons->len; i++)
    if (uc_answers_get (self, i) != test->minutes[i])
      return self->lines->len > test->dungeons->len ? UC_SYMPTOM_TOO_MANY : UC_SYMPTOM_WRONG_NUMBER;
  return UC_SYMPTOM_WORDING;
}

UcAnswers *
uc_answers_new (const UcAttempt *attempt)
{
  g_autofree char *output = get_output (attempt);
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (g_free);
  const UcProblem *problem = attempt->test->problem;
  UcAnswers self = { problem, UC_SYMPTOM_NONE, g_ptr_array_new_with_free_func (g_free),
                     has_words (problem, output) };

  for (const char *line = output + strspn (output, " \t\r\n"); *line != '\0';
       line += strspn (line, " \t\r\n")) {
    g_ptr_array_add (all, g_strchomp (g_strndup (line, strcspn (line, "\n"))));
    line += strcspn (line, "\n");
  }
  /* Where there are too many, those without an answer's words are for debugging. */
  for (guint i = 0; i < all->len; i++)
    if (all->len <= attempt->test->dungeons->len || !self.has_words ||
        has_words (problem, all->pdata[i]))
      g_ptr_array_add (self.lines, g_steal_pointer (&all->pdata[i]));
  if (attempt->verdict == UC_VERDICT_WA)
    self.symptom = find_symptom (&self, output, attempt->test);
  return g_memdup2 (&self, sizeof self);
}

void
uc_answers_free (UcAnswers *self)
{
  g_ptr_array_unref (self->lines);
  g_free (self);
}

UcSymptom
uc_attempt_get_symptom (const UcAttempt *attempt)
{
  g_autoptr (UcAnswers) answers =
    attempt->verdict == UC_VERDICT_WA ? uc_answers_new (attempt) : NULL;

  return answers != NULL ? answers->symptom : UC_SYMPTOM_NONE;
}

static char *
quote (const char *bytes, const char *encoding)
{
  g_autofree char *text = uc_encoding_to_text (encoding, bytes, strcspn (bytes, "\r\n"));

  return uc_text_shorten (text, MAX_QUOTED);
}

static gboolean
is_invisible (gunichar character)
{
  return character != ' ' && (g_unichar_iscntrl (character) || g_unichar_isspace (character) ||
                              g_unichar_iszerowidth (character));
}

static gboolean
explain_wording (UcReason *reason, const char *expected, const char *got)
{
  int same = 0;

  while (expected[same] != '\0' && expected[same] == got[same])
    same++;
  while ((expected[same] & 0xc0) == 0x80)
    same--;

  const int place = (int) g_utf8_strlen (expected, same) + 1;
  g_autofree char *wanted = g_utf8_substring (expected + same, 0, expected[same] != '\0');
  g_autofree char *visible = uc_text_escape_controls (got + same);
  g_autofree char *rest = uc_text_shorten (visible, MAX_QUOTED);
  const gboolean is_escaped = g_regex_match_simple ("^\\\\[0-9A-F]{2}", rest, 0, 0);
  g_autofree char *character = g_utf8_substring (rest, 0, *rest != '\0');

  uc_reason_add (reason, UC_CAUSE_WORDING,
                 _ ("Its answer is right, but a judge wants the exact text."));
  if (*rest == '\0')
    return uc_reason_add (reason, UC_CAUSE_NONE, _ ("“%s” is missing at the end."),
                          expected + same);
  if (is_invisible (g_utf8_get_char (got + same)))
    return uc_reason_add (reason, UC_CAUSE_NONE,
                          _ ("Character %d is an invisible one, with the code %u."), place,
                          g_utf8_get_char (got + same));
  if (g_str_has_prefix (rest, "/n"))
    return uc_reason_add (reason, UC_CAUSE_NONE, _ ("A line ends with “\\n”, and not with “/n”."));
  if (expected[same] == '\0')
    return uc_reason_add (reason, UC_CAUSE_NONE, _ ("The line must end before “%s”."), rest);
  if (expected[same] == ' ' && expected[same + 1] == *rest)
    return uc_reason_add (reason, UC_CAUSE_NONE, _ ("A space is missing before “%s”."), rest);
  uc_reason_add (reason, UC_CAUSE_NONE, _ ("Character %d must be “%s”, and not “%s”."), place,
                 wanted, is_escaped ? rest : character);
  if (g_str_is_ascii (wanted) && g_unichar_iswide_cjk (g_utf8_get_char (rest)) &&
      g_unichar_ispunct (g_utf8_get_char (rest)))
    uc_reason_add (reason, UC_CAUSE_NONE, _ ("Type it with the keyboard set to English."));
  return TRUE;
}

/* The first line that the judge refuses may be one for debugging, and then is not the one to show.
 */
static gboolean
explain_first_wording (UcReason *reason, const UcAttempt *attempt, const UcAnswers *answers,
                       const char *encoding)
{
  const char *got = attempt->got != NULL ? attempt->got : "";

  for (guint i = 0; !has_words (answers->problem, got) &&
                    i < MIN (answers->lines->len, attempt->test->dungeons->len);
       i++) {
    g_autofree char *expected = uc_test_file_make_answer (attempt->test, i);
    g_autofree char *line =
      uc_encoding_to_text (encoding, answers->lines->pdata[i], strlen (answers->lines->pdata[i]));

    if (!g_str_equal (expected, line))
      return explain_wording (reason, expected, line);
  }
  return explain_wording (reason, attempt->expected != NULL ? attempt->expected : "", got);
}

static gboolean
explain_extra_output (UcReason *reason, const UcAttempt *attempt, const char *encoding)
{
  const UcProblem *problem = attempt->test->problem;
  g_autofree char *output = get_output (attempt);
  g_autofree char *rest = remove_right_lines (output, attempt->test);
  g_autofree char *shown = quote (g_strchug (rest), encoding);

  if (*rest == '\0')
    return uc_reason_add (reason, UC_CAUSE_EXTRA_OUTPUT,
                          _ ("Its answers are right, but it also prints an empty line."));
  uc_reason_add (
    reason, UC_CAUSE_EXTRA_OUTPUT,
    _ (
      "The right answer is there, but it also prints “%s”. A judge takes nothing but the answers."),
    shown);
  if (attempt->expected == NULL && has_words (problem, rest) &&
      problem->framing == UC_CASES_UNTIL_ZEROS)
    uc_reason_add (reason, UC_CAUSE_NONE,
                   _ ("Each dungeon gets one line, and the %s at the end gets none."),
                   uc_problem_get_terminator (problem));
  return TRUE;
}

static gboolean
explain_wrong_number (UcReason *reason, const UcAttempt *attempt, const UcAnswers *answers)
{
  guint i = 0;
  int answer;

  while ((answer = uc_answers_get (answers, i)) == attempt->test->minutes[i])
    i++;
  if (attempt->test->minutes[i] == UC_TRAPPED)
    return uc_reason_add (reason, UC_CAUSE_NONE,
                          _ ("There is no way out, but it does not say “%s”."),
                          answers->problem->trapped);
  return uc_reason_add (
    reason, UC_CAUSE_NONE, "%s",
    answer == UC_TRAPPED                 ? _ ("It says that there is no way out, but there is one.")
    : answer == UC_NO_ANSWER             ? _ ("What it prints is below 0, or no number at all.")
    : answer > attempt->test->minutes[i] ? _ ("Its answer is too large.")
                                         : _ ("Its answer is too small."));
}

gboolean
uc_explain_output (UcReason *reason, const UcAttempt *attempt, const char *encoding)
{
  g_autoptr (UcAnswers) answers = uc_answers_new (attempt);

  if (answers->symptom == UC_SYMPTOM_NO_OUTPUT && attempt->test->minutes[0] == UC_TRAPPED)
    return uc_reason_add (reason, UC_CAUSE_NO_OUTPUT,
                          _ ("It prints nothing when there is no way out. It must print “%s”."),
                          answers->problem->trapped);
  if (answers->symptom == UC_SYMPTOM_NO_OUTPUT)
    return uc_reason_add (reason, UC_CAUSE_NO_OUTPUT,
                          _ ("It prints nothing, but each dungeon needs a line with its answer."));
  if (answers->symptom == UC_SYMPTOM_WORDING)
    return explain_first_wording (reason, attempt, answers, encoding);
  if (answers->symptom == UC_SYMPTOM_EXTRA_OUTPUT)
    return explain_extra_output (reason, attempt, encoding);
  if (!answers->has_words)
    return uc_reason_add (reason, UC_CAUSE_NONE,
                          _ ("What it prints is no answer to this problem. Is it the right file?"));
  if (answers->symptom == UC_SYMPTOM_TOO_FEW)
    return uc_reason_add (
      reason, UC_CAUSE_NONE,
      _ ("Its output has fewer answers than there are dungeons. It must answer each of them."));
  if (answers->symptom == UC_SYMPTOM_TOO_MANY)
    return uc_reason_add (reason, UC_CAUSE_NONE,
                          _ ("It prints more answers than there are dungeons."));
  return explain_wrong_number (reason, attempt, answers);
}
