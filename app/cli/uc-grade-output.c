#include "uc-grade-output.h"

#include "uc-cli.h"
#include "uc-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum { MAX_MESSAGE_LINES = 6 };

/* JSON-GLib would print 0.03 with all of its 17 digits, so the numbers are written here. */
static void
append_number (GString *line, const char *member, const char *format, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (line, ",\"%s\":%s", member,
                          number >= 0 ? g_ascii_formatd (digits, sizeof digits, format, number)
                                      : "null");
}

static void
append_text (GString *line, const char *member, const char *text)
{
  g_autofree char *value = uc_json_quote (text);

  g_string_append_printf (line, "%c\"%s\":%s", line->len == 0 ? '{' : ',', member, value);
}

void
uc_print_grade_as_json (const UcGrade *grade, const char *smallest)
{
  const UcGradeSummary summary = uc_grade_summarize (grade);
  const UcAttempt failure = summary.failure != NULL ? *summary.failure : (UcAttempt){ 0 };
  g_autoptr (GString) line = g_string_new (NULL);

  append_text (line, "program", grade->program->name);
  append_text (line, "verdict", summary.has_verdict ? uc_verdict_get_code (summary.verdict) : NULL);
  append_number (line, "passed", "%.0f", summary.n_passed);
  append_number (line, "tests", "%.0f", grade->tests->len);
  append_text (line, "test", summary.failed_test != NULL ? summary.failed_test->name : NULL);
  append_number (line, "case", "%.0f", failure.number > 0 ? failure.number : -1);
  append_text (line, "expected", failure.expected);
  append_text (line, "got", failure.got);
  append_number (line, "seconds", "%.2f", summary.seconds);
  append_number (line, "megabytes", "%.1f", summary.megabytes);
  append_text (line, "smallest", smallest);
  append_text (line, "messages",
               grade->compiler_messages != NULL ? grade->compiler_messages : failure.messages);
  uc_cli_print ("%s,\"intermittent\":%s}\n", line->str,
                grade->smallest == NULL            ? "null"
                : grade->smallest->is_intermittent ? "true"
                                                   : "false");
}

void
uc_print_grade_as_csv (const UcGrade *grade, const char *smallest)
{
  g_autofree char *line = uc_grade_to_csv (grade, smallest);

  uc_cli_print ("%s", line);
}

G_GNUC_PRINTF (1, 2)
static void
print_detail (const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autofree char *escaped = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  escaped = uc_text_escape_controls (text);
  if (*escaped != '\0')
    uc_cli_print ("     %s\n", escaped);
}

static void
print_messages (const char *messages)
{
  g_auto (GStrv) lines = g_strsplit (messages != NULL ? messages : "", "\n", MAX_MESSAGE_LINES + 1);

  for (int i = 0; i < MAX_MESSAGE_LINES && lines[i] != NULL; i++)
    if (*lines[i] != '\0')
      print_detail ("| %s", g_strdelimit (lines[i], "\t\r", ' '));
}

static void
print_attempt (const UcAttempt *attempt)
{
  if (attempt->verdict != UC_VERDICT_WA) {
    print_detail ("  %s", attempt->cause);
    return;
  }
  print_detail (_ ("  Expected: %s"),
                attempt->expected != NULL ? attempt->expected : _ ("(nothing)"));
  print_detail (_ ("  Got:      %s"), attempt->got != NULL ? attempt->got : _ ("(nothing)"));
}

void
uc_print_grade_for_people (const UcGrade *grade, const char *smallest)
{
  const UcGradeSummary summary = uc_grade_summarize (grade);
  g_autofree char *name = uc_text_escape_controls (grade->program->name);
  g_autofree char *diagnosis = grade->error == NULL ? uc_grade_diagnose (grade) : g_strdup ("");

  uc_cli_print ("%-5s%s", summary.has_verdict ? uc_verdict_get_code (summary.verdict) : "-", name);
  if (summary.seconds >= 0)
    printf ("  %d/%u  %.2f s  %.1f MB", summary.n_passed, grade->tests->len, summary.seconds,
            summary.megabytes);
  putchar ('\n');
  print_messages (grade->compiler_messages);
  if (summary.failure != NULL) {
    if (summary.failure->number > 0)
      print_detail (_ ("Test %s, dungeon %d"), summary.failed_test->name, summary.failure->number);
    else
      print_detail (_ ("Test %s"), summary.failed_test->name);
    print_attempt (summary.failure);
    print_messages (summary.failure->messages);
  }
  if (smallest != NULL) {
    print_detail (_ ("Smallest input: %s"), smallest);
    print_attempt (grade->smallest->attempt);
  }
  print_detail ("%s", diagnosis);
}
