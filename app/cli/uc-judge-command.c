#include "uc-atomic-file.h"
#include "uc-cli.h"
#include "uc-commands.h"
#include "uc-file-guard.h"
#include "uc-grade.h"
#include "uc-grader.h"
#include "uc-interrupt.h"
#include "uc-path.h"
#include "uc-progress.h"
#include "uc-test-input.h"
#include "uc-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum { MAX_MESSAGE_LINES = 6 };

static char *tests_option;
static char *collection_option;
static char *time_option;
static char *memory_option;
static char *files_option;
static char *shrink_option;
static gboolean no_sandbox_option;
static gboolean json_option;
static gboolean csv_option;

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

/* How the judge command prints a program's grade. @smallest is the path of its shrunk input, or
 * NULL. */
static void
print_grade_as_json (const UcGrade *grade, const char *smallest)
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

static void
print_grade_as_csv (const UcGrade *grade, const char *smallest)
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

static void
print_grade_for_people (const UcGrade *grade, const char *smallest)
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

static gboolean
parse_settings (UcGradingSettings *settings)
{
  g_autoptr (GError) error = NULL;
  guint64 megabytes = settings->megabytes;
  char *rest = NULL;

  if (!uc_cli_parse_number ("--memory", memory_option, 1, UC_MAX_JUDGE_MEGABYTES, &megabytes))
    return FALSE;
  settings->megabytes = (int) megabytes;
  settings->files = files_option;
  settings->isolation = no_sandbox_option ? UC_ISOLATION_NONE : UC_ISOLATION_SANDBOX;
  if (time_option != NULL)
    settings->seconds = g_ascii_strtod (time_option, &rest);

  if (rest != NULL &&
      !(*rest == '\0' && settings->seconds >= 0.01 && settings->seconds <= UC_MAX_JUDGE_SECONDS))
    uc_cli_misuse (_ ("--time takes seconds from 0.01 to 60, not “%s”"), time_option);
  else if (files_option != NULL && !uc_grading_check_files (files_option, &error))
    uc_cli_misuse ("--files: %s", error->message);
  else if (tests_option != NULL && collection_option != NULL)
    uc_cli_misuse (_ ("give either --tests or --collection"));
  else if (json_option && csv_option)
    uc_cli_misuse (_ ("give either --json or --csv"));
  else
    return TRUE;
  return FALSE;
}

/* A lone folder's name says nothing about its programs. */
static GPtrArray *
find_programs (const char *const *paths)
{
  g_autoptr (GPtrArray) programs =
    g_ptr_array_new_with_free_func ((GDestroyNotify) uc_program_unref);
  g_autoptr (GPtrArray) skipped = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  const gboolean is_lone_folder = paths[1] == NULL && g_file_test (paths[0], G_FILE_TEST_IS_DIR);

  for (; *paths != NULL && error == NULL; paths++) {
    g_autofree char *name = g_filename_display_name (*paths);

    uc_programs_find (*paths, is_lone_folder ? NULL : name, programs, skipped, NULL, &error);
  }
  for (guint i = 0; i < skipped->len; i++)
    uc_cli_say (_ ("%s: skipped %s"), "undercroft-cli", (const char *) skipped->pdata[i]);
  if (error == NULL && programs->len > 0)
    return g_steal_pointer (&programs);
  uc_cli_fail ("%s", error != NULL ? error->message : _ ("found no programs"));
  return NULL;
}

static GPtrArray *
read_tests (void)
{
  g_autoptr (UcSink) collector = NULL;
  UcStatus status;

  if (tests_option == NULL && collection_option == NULL)
    return uc_test_files_new_standard ();
  collector = uc_test_collector_new ();
  status = collection_option != NULL
             ? uc_cli_read_collection (collection_option, collector, NULL)
             : uc_cli_read_tests ((const char *const[]){ tests_option, NULL }, collector, NULL);
  if (tests_option != NULL && collector->warning != NULL)
    uc_cli_say ("undercroft-cli: %s", collector->warning);
  return status == UC_STATUS_SUCCESS ? uc_test_collector_ref_tests (collector) : NULL;
}

static void
note_allowances (const GPtrArray *programs, const UcGradingSettings *settings)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < programs->len; i++) {
    const UcLanguage *language = ((const UcProgram *) programs->pdata[i])->language;
    g_autofree char *allowance =
      uc_language_describe_allowance (language, uc_grading_settings_get_limits (settings));

    if (allowance != NULL && g_hash_table_add (seen, (gpointer) language))
      uc_cli_say ("undercroft-cli: %s", allowance);
  }
}

/* @used has the names that this run has given out. */
static char *
name_smallest (const UcProgram *program, GHashTable *used)
{
  g_autofree char *flat = g_strdelimit (uc_text_escape_controls (program->name), "/\\", '-');
  const char *stem = flat + strspn (flat, ".-");
  char *name;

  /* The end of a long path is what tells it from the others. */
  while (strlen (stem) > 200)
    stem = g_utf8_next_char (stem);
  name = g_strconcat (stem, ".in", NULL);
  for (int number = 2; g_hash_table_contains (used, name); number++) {
    g_free (name);
    name = g_strdup_printf ("%s-%d.in", stem, number);
  }
  g_hash_table_add (used, name);
  return g_build_filename (shrink_option, name, NULL);
}

/* Gives the path for people, or NULL. */
static char *
save_smallest (const UcGrade *grade, GHashTable *used)
{
  g_autofree char *path = name_smallest (grade->program, used);
  g_autoptr (GFile) file = uc_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  if (g_mkdir_with_parents (shrink_option, 0777) != 0)
    uc_set_error_from_errno (&error, shrink_option);
  else if (uc_file_check_overwrite (file, &error) &&
           uc_atomic_file_write (file, grade->smallest->test->input, NULL, &error))
    return g_filename_display_name (path);
  uc_cli_fail ("%s", error->message);
  return NULL;
}

/* Tells whether it was accepted. */
static gboolean
print_grade (const UcGrade *grade, GHashTable *used)
{
  const UcGradeSummary summary = uc_grade_summarize (grade);
  g_autofree char *smallest =
    uc_grade_get_smallest (grade) != NULL ? save_smallest (grade, used) : NULL;

  (json_option  ? print_grade_as_json
   : csv_option ? print_grade_as_csv
                : print_grade_for_people) (grade, smallest);
  if (grade->error != NULL)
    uc_cli_fail (_ ("%s was not judged: %s"), grade->program->name, grade->error->message);
  fflush (stdout);
  return summary.has_verdict && summary.verdict == UC_VERDICT_AC;
}

static void
on_graded (UcGrade *grade, gpointer queue)
{
  if (grade->state == UC_GRADE_DONE)
    g_async_queue_push (queue, grade);
  else
    uc_grade_free (grade);
}

/* Each program has a queue of its own, so that the grades are printed in order. */
static UcStatus
judge (const GPtrArray *programs, GPtrArray *tests, const UcGradingSettings *settings)
{
  g_autoptr (GPtrArray) queues =
    g_ptr_array_new_with_free_func ((GDestroyNotify) g_async_queue_unref);
  g_autoptr (GHashTable) used = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (UcGrader) grader = uc_grader_new (tests, settings, shrink_option != NULL);
  g_autofree char *header = uc_grade_make_csv_header (tests);
  UcStatus status = UC_STATUS_SUCCESS;

  for (guint i = 0; i < programs->len; i++) {
    g_ptr_array_add (queues, g_async_queue_new ());
    uc_grader_add (grader, programs->pdata[i], uc_interrupt_catch (), on_graded, queues->pdata[i]);
  }
  if (csv_option)
    uc_cli_print ("%s", header);
  for (guint i = 0; i < programs->len; i++) {
    g_autoptr (UcGrade) grade = g_async_queue_pop (queues->pdata[i]);

    if (uc_interrupt_is_caught () || !print_grade (grade, used))
      status = UC_STATUS_FAILURE;
    uc_progress_set ((i + 1.0) / programs->len, NULL);
  }
  return status;
}

static UcStatus
run (const char *const *arguments)
{
  UcGradingSettings settings = UC_GRADING_SETTINGS_DEFAULT;
  g_autoptr (GPtrArray) programs = NULL;
  g_autoptr (GPtrArray) tests = NULL;
  g_autoptr (GError) error = NULL;

  if (arguments[0] == NULL)
    return uc_cli_misuse (_ ("a program, or a folder of programs, is needed"));
  if (!parse_settings (&settings))
    return UC_STATUS_USAGE;
  if (!no_sandbox_option && !uc_sandbox_check (&error)) {
    uc_cli_fail ("%s", error->message);
    uc_cli_say ("%s",
                _ ("Nothing was run. With --no-sandbox, programs run with all of your rights."));
    return UC_STATUS_FAILURE;
  }
  programs = find_programs (arguments);
  tests = programs != NULL ? read_tests () : NULL;
  if (tests == NULL)
    return UC_STATUS_FAILURE;
  note_allowances (programs, &settings);
  return judge (programs, tests, &settings);
}

const UcCommand uc_judge_command = {
  .name = "judge",
  .arguments = N_ ("PROGRAM…"),
  .summary = N_ ("Run programs on tests, and find the smallest input that each gets wrong"),
  .example = "judge --shrink found class",
  .uses_archive = TRUE,
  .reads_input = TRUE,
  .options =
    (const GOptionEntry[]){
      { "tests", 0, 0, G_OPTION_ARG_FILENAME, &tests_option,
        N_ ("Use this file, folder or zip, and not the standard set"), N_ ("PATH") },
      { "collection", 0, 0, G_OPTION_ARG_FILENAME, &collection_option,
        N_ ("Take the tests of this collection"), N_ ("NAME") },
      { "time", 0, 0, G_OPTION_ARG_FILENAME, &time_option,
        N_ ("The CPU time for each test (default: 1)"), N_ ("SECONDS") },
      { "memory", 0, 0, G_OPTION_ARG_FILENAME, &memory_option,
        N_ ("The memory for each test (default: 64)"), "MB" },
      { "files", 0, 0, G_OPTION_ARG_FILENAME, &files_option,
        N_ ("Serve programs that open NAME.in and NAME.out"), N_ ("NAME") },
      { "shrink", 0, 0, G_OPTION_ARG_FILENAME, &shrink_option,
        N_ ("Write each program’s smallest failing input into this folder"), N_ ("FOLDER") },
      { "no-sandbox", 0, 0, G_OPTION_ARG_NONE, &no_sandbox_option,
        N_ ("Let the programs do all that you can") },
      { "json", 0, 0, G_OPTION_ARG_NONE, &json_option, N_ ("Print one JSON object a line") },
      { "csv", 0, 0, G_OPTION_ARG_NONE, &csv_option, N_ ("Print a table for a spreadsheet") },
      { NULL },
    },
  .run = run,
};
