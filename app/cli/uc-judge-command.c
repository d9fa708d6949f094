#include "uc-class-reader.h"
#include "uc-cli.h"
#include "uc-commands.h"
#include "uc-grade-printer.h"
#include "uc-grader.h"
#include "uc-inputs.h"
#include "uc-interrupt.h"
#include "uc-keeper.h"
#include "uc-problem-option.h"
#include "uc-progress.h"
#include "uc-shrink-folder.h"
#include "uc-test-input.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *tests_option;
static char *collection_option;
static char *time_option;
static char *memory_option;
static char *files_option;
static char *flags_option;
static char *shrink_option;
static char *save_option;
static gboolean contest_option;
static gboolean no_sandbox_option;
static gboolean json_option;
static gboolean csv_option;

static gboolean
parse_rules (UcRules *rules)
{
  g_autoptr (GError) error = NULL;
  guint64 megabytes = rules->megabytes;
  g_autofree char *name = uc_cli_decode (save_option);
  char *rest = NULL;

  if (!uc_cli_parse_number ("--memory", memory_option, 1, UC_MAX_JUDGE_MEGABYTES, &megabytes))
    return FALSE;
  rules->megabytes = (int) megabytes;
  rules->files = files_option;
  rules->flags = flags_option;
  rules->encoding = (char *) uc_cli_get_encoding ();
  rules->is_contest = contest_option;
  rules->has_standard_set = tests_option == NULL && collection_option == NULL;
  rules->isolation = no_sandbox_option ? UC_ISOLATION_NONE : UC_ISOLATION_SANDBOX;
  if (time_option != NULL)
    rules->seconds = g_ascii_strtod (time_option, &rest);

  if (rest != NULL &&
      !(*rest == '\0' && rules->seconds >= 0.01 && rules->seconds <= UC_MAX_JUDGE_SECONDS))
    uc_cli_misuse (_ ("--time takes seconds from 0.01 to 60, not “%s”"), time_option);
  else if (!uc_rules_check_files (files_option, &error))
    uc_cli_misuse ("--files: %s", error->message);
  else if (!uc_rules_check_flags (flags_option, &error))
    uc_cli_misuse ("--flags: %s", error->message);
  else if (name != NULL && *name == '\0')
    uc_cli_misuse (_ ("--save needs a name"));
  else if (name != NULL && !uc_field_check (UC_FIELD_NAME, name, &error))
    uc_cli_misuse ("--save: %s", error->message);
  else if (tests_option != NULL && collection_option != NULL)
    uc_cli_misuse (_ ("give either --tests or --collection"));
  else if (json_option && csv_option)
    uc_cli_misuse (_ ("give either --json or --csv"));
  else
    return TRUE;
  return FALSE;
}

/* What no option gives stays as the @earlier assignment has it, which may be NULL. */
static void
complete_rules (UcRules *rules, const UcAssignment *earlier)
{
  UcRules usual = uc_rules_for_problem (rules->problem);

  usual.encoding = (char *) uc_rules_get_usual_encoding ();
  if (earlier != NULL && earlier->rules->problem == rules->problem)
    usual = *earlier->rules;
  rules->seconds = time_option != NULL ? rules->seconds : usual.seconds;
  rules->megabytes = memory_option != NULL ? rules->megabytes : usual.megabytes;
  rules->files = rules->files != NULL ? rules->files : usual.files;
  rules->flags = rules->flags != NULL ? rules->flags : usual.flags;
  rules->encoding = rules->encoding != NULL ? rules->encoding : usual.encoding;
  rules->is_contest |= usual.is_contest;
}

static UcClass *
read_class (const char *const *paths, const UcRules *rules, const GPtrArray *summaries)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UcClass) class = uc_class_read (
    paths, (UcClassOptions){ rules->encoding, uc_rules_get_files (rules), TRUE, summaries }, NULL,
    &error);

  for (guint i = 0; class != NULL && i < class->skipped->len; i++)
    uc_cli_say (_ ("%s: skipped %s"), "undercroft-cli", (const char *) class->skipped->pdata[i]);
  if (class != NULL && class->programs->len > 0)
    return g_steal_pointer (&class);
  uc_cli_fail ("%s", error != NULL ? error->message : _ ("found no programs"));
  return NULL;
}

static GPtrArray *
read_tests (void)
{
  g_autoptr (UcSink) collector = NULL;
  UcStatus status;

  if (tests_option == NULL && collection_option == NULL)
    return uc_test_files_new_standard (uc_cli_get_problem ());
  collector = uc_test_collector_new (NULL);
  status = collection_option != NULL
             ? uc_cli_read_collection (collection_option, collector, NULL)
             : uc_cli_read_tests ((const char *const[]){ tests_option, NULL }, collector, NULL);
  if (tests_option != NULL && collector->warning != NULL)
    uc_cli_say ("undercroft-cli: %s", collector->warning);
  return status == UC_STATUS_SUCCESS ? uc_test_collector_ref_tests (collector) : NULL;
}

static void
note_allowances (const GPtrArray *programs, const UcRules *rules)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < programs->len; i++) {
    const UcLanguage *language = ((const UcProgram *) programs->pdata[i])->language;
    g_autofree char *allowance =
      uc_language_describe_allowance (language, uc_rules_get_limits (rules));

    if (allowance != NULL && g_hash_table_add (seen, (gpointer) language))
      uc_cli_say ("undercroft-cli: %s", allowance);
  }
}

static void
note_cleaning (const GPtrArray *tests)
{
  for (guint i = 0; i < tests->len; i++)
    if (((const UcTestFile *) tests->pdata[i])->is_cleaned) {
      uc_cli_say (
        _ ("%s: note: programs get test %s, and any like it, cleaned of CRLF line ends, "
           "a byte-order mark, stray spaces and other text, and with its count or its zeros"),
        "undercroft-cli", ((const UcTestFile *) tests->pdata[i])->name);
      return;
    }
}

static void
note_escaped_names (const GPtrArray *programs, const UcRules *rules)
{
  for (guint i = 0; i < programs->len && rules->encoding == NULL; i++)
    if (g_regex_match_simple ("\\\\[89A-F][0-9A-F]", ((const UcProgram *) programs->pdata[i])->name,
                              0, 0)) {
      uc_cli_say (_ ("%s: note: some names are not in UTF-8; try --encoding GBK"),
                  "undercroft-cli");
      return;
    }
}

/* Gives the path for people, or NULL. */
static char *
save_smallest (const UcGrade *grade, UcStatus *status)
{
  const UcTestFile *smallest = uc_grade_get_smallest (grade);
  g_autoptr (GError) error = NULL;
  char *path = shrink_option != NULL && grade->error == NULL
                 ? uc_shrink_folder_update (shrink_option, grade->program->name,
                                            smallest != NULL ? smallest->input : NULL, &error)
                 : NULL;

  if (error != NULL)
    *status = uc_cli_fail ("%s", error->message);
  return path;
}

static UcStatus
print_grade (const UcGrade *grade, gboolean is_one_of_many)
{
  const UcGradeSummary summary = uc_grade_summarize (grade);
  UcStatus status =
    summary.has_verdict && summary.verdict == UC_VERDICT_AC ? UC_STATUS_SUCCESS : UC_STATUS_FAILURE;
  g_autofree char *smallest = save_smallest (grade, &status);
  g_autofree char *line = csv_option ? uc_grade_to_csv (grade, smallest) : NULL;

  if (csv_option)
    uc_cli_print ("%s", line);
  else if (json_option)
    uc_print_grade_as_json (grade, smallest);
  else
    uc_print_reason (grade, smallest, is_one_of_many);
  fflush (stdout);
  if (grade->error != NULL)
    status = uc_cli_fail (_ ("%s was not judged: %s"), grade->program->name, grade->error->message);
  return status;
}

static void
on_graded (UcGrade *grade, gpointer queue)
{
  if (grade->state >= UC_GRADE_EXPLAINING)
    g_async_queue_push (queue, grade);
  else
    uc_grade_unref (grade);
}

/* The grades of the programs that were asked for, which are printed in order as they come. */
typedef struct {
  const GPtrArray *programs;
  UcGrade **grades;
  guint n_verdicts;
  guint n_printed;
  UcStatus status;
} Printing;

/* People get all verdicts first, and then the reasons. A line of JSON or CSV holds both. */
static void
print_ready (Printing *self)
{
  const guint total = self->programs->len;
  const gboolean is_for_people = !json_option && !csv_option;

  for (; self->n_verdicts < total && self->grades[self->n_verdicts] != NULL; self->n_verdicts++)
    if (is_for_people)
      uc_print_verdict (self->grades[self->n_verdicts]);
  fflush (stdout);
  for (; self->n_printed < self->n_verdicts && (self->n_verdicts == total || !is_for_people) &&
         self->grades[self->n_printed]->state == UC_GRADE_DONE;
       self->n_printed++)
    if (print_grade (self->grades[self->n_printed], total > 1) != UC_STATUS_SUCCESS)
      self->status = UC_STATUS_FAILURE;
  uc_progress_set ((self->n_verdicts + self->n_printed) / (2.0 * total), NULL);
}

/* An assignment's other programs are judged too if they wait, as after a change of its rules. */
static UcStatus
judge (GPtrArray *programs, GPtrArray *tests, const UcRules *rules, UcKeeper *keeper)
{
  g_autoptr (GAsyncQueue) queue = g_async_queue_new ();
  g_autoptr (UcGrader) grader =
    uc_grader_new (tests, rules,
                   (UcGraderPlan){ json_option || csv_option ? UC_GRADE_DONE : UC_GRADE_EXPLAINING,
                                   shrink_option != NULL || save_option != NULL });
  g_autoptr (GPtrArray) others = keeper->assignment != NULL
                                   ? uc_assignment_list_programs (keeper->assignment, TRUE)
                                   : g_ptr_array_new ();
  g_autofree char *header = uc_grade_make_csv_header (tests);
  g_autofree UcGrade **grades = g_new0 (UcGrade *, programs->len);
  Printing printing = { programs, grades };

  for (guint i = 0; i < programs->len; i++) {
    g_ptr_array_remove (others, programs->pdata[i]);
    uc_grader_add (grader, programs->pdata[i], uc_interrupt_catch (), on_graded, queue);
  }
  for (guint i = 0; i < others->len; i++)
    uc_grader_add (grader, others->pdata[i], uc_interrupt_catch (), on_graded, queue);
  if (csv_option)
    uc_cli_print ("%s", header);
  for (guint n_left = programs->len + others->len; n_left > 0;) {
    g_autoptr (UcGrade) grade = g_async_queue_pop (queue);
    guint index;

    n_left -= grade->state == UC_GRADE_DONE;
    if (uc_interrupt_is_caught ())
      continue;
    if (keeper->assignment != NULL)
      uc_keeper_offer (keeper, grade);
    if (g_ptr_array_find (programs, grade->program, &index)) {
      g_clear_pointer (&grades[index], uc_grade_unref);
      grades[index] = g_steal_pointer (&grade);
      print_ready (&printing);
    }
  }
  for (guint i = 0; i < programs->len; i++)
    g_clear_pointer (&grades[i], uc_grade_unref);
  return uc_interrupt_is_caught () || (keeper->assignment != NULL && !uc_keeper_end (keeper))
           ? UC_STATUS_FAILURE
           : printing.status;
}

static UcStatus
run (const char *const *arguments)
{
  UcRules rules = { 0 };
  g_auto (UcKeeper) keeper = { 0 };
  g_autofree char *collection = NULL;
  gboolean keeps_tests;
  g_autoptr (UcClass) class = NULL;
  g_autoptr (GPtrArray) tests = NULL;
  g_autoptr (GError) error = NULL;

  if (arguments[0] == NULL)
    return uc_cli_misuse (_ ("a program, or a folder or zip of programs, is needed"));
  if (!parse_rules (&rules))
    return UC_STATUS_USAGE;
  if (!no_sandbox_option && !uc_sandbox_check (&error)) {
    uc_cli_fail ("%s", error->message);
    uc_cli_say ("%s",
                _ ("Nothing was run. With --no-sandbox, programs run with all of your rights."));
    return UC_STATUS_FAILURE;
  }
  if (save_option != NULL && !uc_keeper_open (&keeper, save_option))
    return UC_STATUS_FAILURE;
  keeps_tests = keeper.stored != NULL && rules.has_standard_set &&
                (uc_cli_get_chosen_problem () == NULL ||
                 uc_cli_get_chosen_problem () == keeper.stored->rules->problem);
  tests = keeps_tests ? g_ptr_array_ref (keeper.stored->tests) : read_tests ();
  if (tests == NULL)
    return UC_STATUS_FAILURE;
  rules.problem = ((const UcTestFile *) tests->pdata[0])->problem;
  rules.has_standard_set =
    keeps_tests ? keeper.stored->rules->has_standard_set : rules.has_standard_set;
  collection =
    keeps_tests ? g_strdup (keeper.stored->collection) : uc_cli_decode (collection_option);
  complete_rules (&rules, keeper.stored);
  class = read_class (arguments, &rules, keeper.summaries);
  if (class == NULL)
    return UC_STATUS_FAILURE;
  note_cleaning (tests);
  note_escaped_names (class->programs, &rules);
  note_allowances (class->programs, &rules);
  if (save_option == NULL)
    return judge (class->programs, tests, &rules, &keeper);
  return uc_keeper_begin (&keeper, class, &rules, tests, collection)
           ? judge (class->programs, keeper.assignment->tests, keeper.assignment->rules, &keeper)
           : UC_STATUS_FAILURE;
}

const UcCommand uc_judge_command = {
  .name = "judge",
  .arguments = N_ ("PROGRAM…"),
  .summary = N_ ("Run programs on tests, and say why each one fails"),
  .example = "judge --shrink found class",
  .uses_archive = TRUE,
  .reads_input = TRUE,
  .takes_problem = TRUE,
  .options =
    (const GOptionEntry[]){
      { "tests", 0, 0, G_OPTION_ARG_FILENAME, &tests_option,
        N_ ("Use this file, folder or zip, and not the standard set"), N_ ("PATH") },
      { "collection", 0, 0, G_OPTION_ARG_FILENAME, &collection_option,
        N_ ("Take the tests of this collection"), N_ ("NAME") },
      { "time", 0, 0, G_OPTION_ARG_FILENAME, &time_option,
        N_ ("The CPU time for each test (default: the problem’s)"), N_ ("SECONDS") },
      { "memory", 0, 0, G_OPTION_ARG_FILENAME, &memory_option,
        N_ ("The memory for each test (default: the problem’s)"), "MB" },
      { "files", 0, 0, G_OPTION_ARG_FILENAME, &files_option,
        N_ ("Programs may use NAME.in and NAME.out (default: the problem’s name)"), N_ ("NAME") },
      { "contest", 0, 0, G_OPTION_ARG_NONE, &contest_option,
        N_ ("Judge as an olympiad does: files only, C++14, and all static arrays count") },
      { "flags", 0, 0, G_OPTION_ARG_FILENAME, &flags_option,
        N_ ("Give these flags to the C and C++ compilers too"), N_ ("TEXT") },
      { "shrink", 0, 0, G_OPTION_ARG_FILENAME, &shrink_option,
        N_ ("Write each program’s smallest failing input into this folder"), N_ ("FOLDER") },
      { "save", 0, 0, G_OPTION_ARG_FILENAME, &save_option,
        N_ ("Keep the run in the archive as this assignment, or update it"), N_ ("NAME") },
      { "no-sandbox", 0, 0, G_OPTION_ARG_NONE, &no_sandbox_option,
        N_ ("Let the programs do all that you can") },
      { "json", 0, 0, G_OPTION_ARG_NONE, &json_option, N_ ("Print one JSON object a line") },
      { "csv", 0, 0, G_OPTION_ARG_NONE, &csv_option, N_ ("Print a table for a spreadsheet") },
      { NULL },
    },
  .run = run,
};
