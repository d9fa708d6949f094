#include "uc-grade.h"

#include "uc-text.h"

#include <glib/gi18n-lib.h>

UcGrade *
uc_grade_new (const UcProgram *program, GPtrArray *tests)
{
  const UcGrade grade = { uc_program_ref (program), g_ptr_array_ref (tests), UC_GRADE_WAITING,
                          g_ptr_array_new_with_free_func ((GDestroyNotify) uc_attempt_unref) };

  return g_memdup2 (&grade, sizeof grade);
}

UcGrade *
uc_grade_copy (const UcGrade *self)
{
  UcGrade *copy = uc_grade_new (self->program, self->tests);

  copy->state = self->state;
  for (guint i = 0; i < self->attempts->len; i++)
    g_ptr_array_add (copy->attempts, uc_attempt_ref (self->attempts->pdata[i]));
  copy->compiler_messages = g_strdup (self->compiler_messages);
  copy->error = self->error != NULL ? g_error_copy (self->error) : NULL;
  copy->smallest = self->smallest != NULL ? uc_counterexample_ref (self->smallest) : NULL;
  return copy;
}

void
uc_grade_free (UcGrade *self)
{
  uc_program_unref (self->program);
  g_ptr_array_unref (self->tests);
  g_ptr_array_unref (self->attempts);
  g_free (self->compiler_messages);
  g_clear_error (&self->error);
  g_clear_pointer (&self->smallest, uc_counterexample_unref);
  g_free (self);
}

UcGradeSummary
uc_grade_summarize (const UcGrade *self)
{
  UcGradeSummary summary = { .seconds = -1, .megabytes = -1 };

  for (guint i = 0; i < self->attempts->len; i++) {
    const UcAttempt *attempt = self->attempts->pdata[i];

    summary.n_passed += attempt->verdict == UC_VERDICT_AC;
    summary.seconds = MAX (summary.seconds, (double) attempt->cpu_ms / 1000);
    summary.megabytes = MAX (summary.megabytes, (double) attempt->peak_memory / (1 << 20));
    if (attempt->verdict != UC_VERDICT_AC && summary.failure == NULL) {
      summary.verdict = attempt->verdict;
      summary.failed_test = self->tests->pdata[i];
      summary.failure = attempt;
    }
  }
  if (self->compiler_messages != NULL)
    summary.verdict = UC_VERDICT_CE;
  summary.has_verdict =
    summary.verdict != UC_VERDICT_AC || summary.n_passed == (int) self->tests->len;
  return summary;
}

const UcTestFile *
uc_grade_get_smallest (const UcGrade *self)
{
  return self->smallest != NULL ? self->smallest->test : NULL;
}

const char *
uc_grade_get_title (const UcGrade *self)
{
  const UcGradeSummary summary = uc_grade_summarize (self);

  return summary.has_verdict               ? uc_verdict_get_title (summary.verdict)
         : self->state == UC_GRADE_WAITING ? _ ("Waiting")
         : self->state == UC_GRADE_DONE    ? _ ("Not Judged")
                                           : _ ("Running");
}

char *
uc_grade_diagnose (const UcGrade *self)
{
  const UcGradeSummary summary = uc_grade_summarize (self);
  const char *kind = summary.failure != NULL ? uc_attempt_diagnose (summary.failure) : NULL;

  if (g_error_matches (self->error, G_IO_ERROR, G_IO_ERROR_CANCELLED) && !summary.has_verdict)
    return g_strdup (_ ("Judging was stopped."));
  if (self->error != NULL && !g_error_matches (self->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return g_strdup_printf (_ ("Not judged: %s"), self->error->message);
  if (self->smallest != NULL)
    return uc_counterexample_diagnose (self->smallest);
  return g_strdup (kind != NULL ? kind : "");
}

/* A spreadsheet runs a cell that begins like a formula, even in quotes. */
static void
add_text (GString *line, const char *text)
{
  g_autofree char *visible = uc_text_escape_controls (text != NULL ? text : "");
  g_autoptr (GString) cell = g_string_new (visible);

  if (g_regex_match_simple ("^[\\s\\p{Z}]*[-=+@－＝＋＠]", visible, 0, 0))
    g_string_prepend_c (cell, '\'');
  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (line, strpbrk (cell->str, "\",;") != NULL ? "\"%s\"," : "%s,", cell->str);
}

/* A negative @number does not apply. */
static void
add_number (GString *line, const char *format, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  add_text (line, number >= 0 ? g_ascii_formatd (digits, sizeof digits, format, number) : NULL);
}

static char *
end_line (GString *line)
{
  line->str[line->len - 1] = '\n';
  return g_string_free (line, FALSE);
}

char *
uc_grade_make_csv_header (const GPtrArray *tests)
{
  GString *line = g_string_new (
    "program,verdict,passed,tests,test,case,expected,got,seconds,megabytes,smallest,note,");

  for (guint i = 0; i < tests->len; i++)
    add_text (line, ((const UcTestFile *) tests->pdata[i])->name);
  return end_line (line);
}

char *
uc_grade_to_csv (const UcGrade *self, const char *smallest)
{
  const UcGradeSummary summary = uc_grade_summarize (self);
  const UcAttempt failure = summary.failure != NULL ? *summary.failure : (UcAttempt){ 0 };
  g_autofree char *note = uc_grade_diagnose (self);
  GString *line = g_string_new (NULL);

  add_text (line, self->program->name);
  add_text (line, summary.has_verdict ? uc_verdict_get_code (summary.verdict) : NULL);
  add_number (line, "%.0f", summary.n_passed);
  add_number (line, "%.0f", self->tests->len);
  add_text (line, summary.failed_test != NULL ? summary.failed_test->name : NULL);
  add_number (line, "%.0f", failure.number > 0 ? failure.number : -1);
  add_text (line, failure.expected);
  add_text (line, failure.got);
  add_number (line, "%.2f", summary.seconds);
  add_number (line, "%.1f", summary.megabytes);
  add_text (line, smallest);
  add_text (line, *note != '\0' ? note : failure.cause);
  for (guint i = 0; i < self->tests->len; i++)
    add_text (line,
              i < self->attempts->len
                ? uc_verdict_get_code (((const UcAttempt *) self->attempts->pdata[i])->verdict)
                : NULL);
  return end_line (line);
}
