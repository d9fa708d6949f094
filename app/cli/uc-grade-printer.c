#include "uc-grade-printer.h"

#include "uc-cli.h"
#include "uc-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum {
  MAX_MESSAGE_LINES = 6,
  MAX_SOURCE_LINE = 120,
  MAX_SHOWN_BYTES = 100,
  MAX_DRAWN_COLUMNS = 10,
  MAX_DRAWN_ROWS = 12
};

/* JSON-GLib would print 0.03 with all of its 17 digits, so the numbers are written here. */
static void
append_signed (GString *line, const char *member, const char *format, double number,
               gboolean applies)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (line, ",\"%s\":%s", member,
                          applies ? g_ascii_formatd (digits, sizeof digits, format, number)
                                  : "null");
}

static void
append_number (GString *line, const char *member, const char *format, double number)
{
  append_signed (line, member, format, number, number >= 0);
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
  const UcReason reason = grade->reason != NULL ? *grade->reason : (UcReason){ 0 };
  g_autofree char *explanation = uc_grade_explain (grade);
  g_auto (GStrv) notes = uc_grade_list_notes (grade);
  g_autofree char *joined = g_strjoinv (" ", notes);
  g_autoptr (GString) line = g_string_new (NULL);

  append_text (line, "program", grade->program->name);
  append_text (line, "verdict", summary.has_verdict ? uc_verdict_get_code (summary.verdict) : NULL);
  append_number (line, "passed", "%.0f", summary.n_passed);
  append_number (line, "tests", "%.0f", grade->tests->len);
  append_text (line, "test", summary.failed_test);
  append_number (line, "case", "%.0f", failure.number > 0 ? failure.number : -1);
  append_text (line, "expected", failure.expected);
  append_text (line, "got", failure.got);
  append_number (line, "seconds", "%.2f", summary.seconds);
  append_number (line, "megabytes", "%.1f", summary.megabytes);
  append_text (line, "smallest", smallest);
  append_text (line, "messages",
               grade->compiler_messages != NULL ? grade->compiler_messages : failure.messages);
  g_string_append_printf (line, ",\"intermittent\":%s",
                          reason.is_intermittent   ? "true"
                          : reason.example != NULL ? "false"
                                                   : "null");
  append_number (line, "score", "%.4g", summary.score);
  append_text (line, "cause", uc_cause_get_id (reason.cause));
  append_number (line, "line", "%.0f", reason.line > 0 ? reason.line : -1);
  append_text (line, "explanation", explanation);
  append_text (line, "standard", grade->standard);
  append_number (line, "small", "%.0f", grade->n_small);
  append_text (line, "notes", *joined != '\0' ? joined : NULL);
  append_text (line, "student", grade->program->student);
  uc_cli_print ("%s}\n", line->str);
}

void
uc_print_standings_as_json (const GArray *standings, gboolean is_compared)
{
  for (guint i = 0; i < standings->len; i++) {
    const UcStanding *standing = &g_array_index (standings, UcStanding, i);
    g_autofree char *explanation = uc_standing_explain (standing);
    g_autoptr (GString) line = g_string_new (NULL);
    double change;
    const gboolean has_change = uc_standing_get_change (standing, &change);

    append_text (line, "student", standing->name);
    append_text (line, "verdict", uc_standing_get_code (standing));
    append_number (line, "score", "%.4g", standing->score);
    append_text (line, "cause", uc_cause_get_id (uc_standing_get_cause (standing)));
    g_string_append_printf (line, ",\"absent\":%s", standing->score < 0 ? "true" : "false");
    if (is_compared) {
      append_number (line, "previous", "%.4g", standing->previous);
      append_signed (line, "change", "%.4g", change, has_change);
    }
    append_text (line, "program", standing->grade != NULL ? standing->grade->program->name : NULL);
    append_text (line, "explanation", explanation);
    append_text (line, "comment",
                 standing->student != NULL && *standing->student->comment != '\0'
                   ? standing->student->comment
                   : NULL);
    uc_cli_print ("%s}\n", line->str);
  }
}

void
uc_print_assignment_as_json (const UcAssignmentSummary *summary, const char *created)
{
  g_autoptr (GString) line = g_string_new (NULL);

  append_text (line, "name", summary->name);
  append_text (line, "created", created);
  append_number (line, "students", "%.0f", g_hash_table_size (summary->scores));
  append_number (line, "accepted", "%.0f", summary->n_accepted);
  append_number (line, "mean", "%.4g", uc_assignment_summary_get_mean (summary));
  uc_cli_print ("%s}\n", line->str);
}

void
uc_print_standings (const GArray *standings, gboolean is_compared)
{
  g_autoptr (GArray) tallies = uc_standings_tally (standings);

  for (guint i = 0; i < standings->len; i++) {
    const UcStanding *standing = &g_array_index (standings, UcStanding, i);
    const UcCause cause = uc_standing_get_cause (standing);
    const char *remark = standing->score < 0                     ? uc_standing_get_title (standing)
                         : uc_grade_is_stopped (standing->grade) ? _ ("Judging was stopped.")
                         : cause != UC_CAUSE_NONE                ? uc_cause_describe (cause)
                                                                 : NULL;
    g_autofree char *name = uc_text_escape_controls (standing->name);
    g_autofree char *score = uc_score_format (standing->score);
    g_autofree char *change = uc_standing_format_change (standing);

    uc_cli_print ("%-4s%3s", standing->score >= 0 ? uc_standing_get_code (standing) : "-", score);
    if (is_compared)
      printf ("%*s%s", 6 - (int) g_utf8_strlen (change, -1), "", change);
    printf ("  %s%s%s\n", name, remark != NULL ? "  " : "", remark != NULL ? remark : "");
  }
  for (guint i = 0; i < tallies->len; i++) {
    g_autofree char *line = uc_tally_describe (&g_array_index (tallies, UcTally, i));

    uc_cli_print ("%s%s\n", i == 0 ? "\n" : "", line);
  }
}

void
uc_print_verdict (const UcGrade *grade)
{
  const UcGradeSummary summary = uc_grade_summarize (grade);
  g_autofree char *name = uc_text_escape_controls (grade->program->name);

  uc_cli_print ("%-5s%s", summary.has_verdict ? uc_verdict_get_code (summary.verdict) : "-", name);
  if (summary.seconds >= 0)
    printf ("  %d/%u  %.2f s  %.1f MB", summary.n_passed, grade->tests->len, summary.seconds,
            summary.megabytes);
  putchar ('\n');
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
    print_detail ("  %s", attempt->ending);
    return;
  }
  print_detail (_ ("  Expected: %s"),
                attempt->expected != NULL ? attempt->expected : _ ("(nothing)"));
  print_detail (_ ("  Got:      %s"), attempt->got != NULL ? attempt->got : _ ("(nothing)"));
}

/* A row of @dungeon, with the minute at which @route comes to each cell. */
static void
append_row (GString *line, UcLetters letters, const UcDungeon *dungeon, const UcRoute *route,
            UcCell cell)
{
  for (; cell.column < uc_dungeon_get_size (dungeon).columns; cell.column++) {
    UcMarker marker;
    int minute = 0;
    int found = 0;

    for (guint i = 0; i < uc_route_count_runs (route); i++)
      for (int step = 1; step <= uc_route_get_run (route, i).length; step++, minute++)
        if (uc_cell_equal (cell, uc_cell_move (uc_route_get_run (route, i).from,
                                               uc_route_get_run (route, i).direction, step)))
          found = minute + 1;
    if (found > 0)
      g_string_append_printf (line, "%3d", found);
    else
      g_string_append_printf (line, "%3c",
                              uc_dungeon_find_marker (dungeon, cell, &marker)
                                ? letters.markers[marker]
                              : uc_dungeon_is_floor (dungeon, cell) ? letters.floor
                                                                    : letters.rock);
  }
}

static void
print_searches (const UcReason *reason)
{
  const UcDungeon *dungeon = reason->example->test->dungeons->pdata[0];
  const UcSize size = uc_dungeon_get_size (dungeon);

  if (size.columns > MAX_DRAWN_COLUMNS || size.levels * size.rows > MAX_DRAWN_ROWS)
    return;
  print_detail ("%s", _ ("Move by move, the right route and then the program’s:"));
  for (int i = 0; i < size.levels * size.rows; i++) {
    const UcCell first = { i / size.rows, i % size.rows };
    g_autoptr (GString) line = g_string_new (NULL);

    if (i > 0 && first.row == 0)
      putchar ('\n');
    append_row (line, reason->example->test->problem->letters, dungeon, reason->routes->pdata[0],
                first);
    g_string_append (line, "    |");
    append_row (line, reason->example->test->problem->letters, dungeon, reason->own.route, first);
    print_detail ("%s", line->str);
  }
}

static void
print_example (const UcReason *reason, const char *smallest)
{
  gsize size;
  const char *input = g_bytes_get_data (reason->example->test->input, &size);

  g_autofree char *heading = uc_reason_describe_example (reason);

  print_detail ("%s", heading);
  if (smallest != NULL)
    print_detail (_ ("  Saved as %s"), smallest);
  for (const char *line = input; size <= MAX_SHOWN_BYTES && line < input + size;
       line = strchr (line, '\n') + 1)
    uc_cli_print ("%*s%.*s\n", *line != '\n' ? 9 : 0, "", (int) strcspn (line, "\n"), line);
  if (reason->example->verdict == UC_VERDICT_WA)
    print_attempt (reason->example);
  if (reason->own.route != NULL)
    print_searches (reason);
}

static void
print_failure (const UcGradeSummary *summary)
{
  if (summary->failure->number > 0)
    print_detail (_ ("Test %s, dungeon %d"), summary->failed_test, summary->failure->number);
  else
    print_detail (_ ("Test %s"), summary->failed_test);
  print_attempt (summary->failure);
  print_messages (summary->failure->messages);
}

void
uc_print_reason (const UcGrade *grade, const char *smallest, gboolean needs_name)
{
  const UcGradeSummary summary = uc_grade_summarize (grade);
  const UcReason reason = grade->reason != NULL ? *grade->reason : (UcReason){ 0 };
  g_autofree char *name = uc_text_escape_controls (grade->program->name);
  g_autofree char *explanation = grade->reason != NULL ? uc_grade_explain (grade) : NULL;
  g_autofree char *line = uc_source_text_get_line (grade->source, reason.line);
  g_autofree char *code =
    uc_text_shorten (g_strstrip (g_strdelimit (line, "\t", ' ')), MAX_SOURCE_LINE);
  g_auto (GStrv) notes = uc_grade_list_notes (grade);

  if (needs_name && (explanation != NULL || *notes != NULL))
    uc_cli_print ("\n  %s\n", name);
  if (explanation != NULL)
    print_detail ("%s", explanation);
  if (reason.line > 0)
    print_detail (_ ("→ Line %d: %s"), reason.line, code);
  for (char **note = notes; *note != NULL; note++)
    print_detail ("%s", *note);
  print_messages (grade->compiler_messages);
  if (reason.example != NULL)
    print_example (&reason, smallest);
  if (summary.failure != NULL && summary.failure != grade->small_failure)
    print_failure (&summary);
}
