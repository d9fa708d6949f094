#include "uc-assignments.h"
#include "uc-commands.h"
#include "uc-csv.h"
#include "uc-grade-printer.h"
#include "uc-interrupt.h"
#include "uc-note-file.h"
#include "uc-path.h"

#include <glib/gi18n.h>

static char *against_option;
static char *notes_option;
static gboolean json_option;
static gboolean csv_option;

static UcStatus
list_assignments (const GPtrArray *summaries)
{
  if (csv_option)
    uc_cli_print (UC_BYTE_ORDER_MARK "name,created,students,accepted,mean\n");
  for (guint i = 0; i < summaries->len; i++) {
    const UcAssignmentSummary *summary = summaries->pdata[i];
    const double mean = uc_assignment_summary_get_mean (summary);
    g_autoptr (GDateTime) date = g_date_time_new_from_unix_utc (summary->created);
    g_autofree char *created = date != NULL ? g_date_time_format_iso8601 (date) : g_strdup ("");
    g_autofree char *name = uc_text_escape_controls (summary->name);
    g_autofree char *description = uc_assignment_summary_describe (summary);
    g_autoptr (GString) line = g_string_new (NULL);

    if (json_option) {
      uc_print_assignment_as_json (summary, created);
    } else if (csv_option) {
      uc_csv_add_name (line, summary->name);
      uc_csv_add_text (line, created);
      uc_csv_add_number (line, "%.0f", g_hash_table_size (summary->scores), TRUE);
      uc_csv_add_number (line, "%.0f", summary->n_accepted, TRUE);
      uc_csv_add_number (line, "%.4g", mean, mean >= 0);
      uc_csv_end_line (line);
      uc_cli_print ("%s", line->str);
    } else {
      uc_cli_print ("%s\t%s\t%s\n", name, created, description);
    }
  }
  return UC_STATUS_SUCCESS;
}

static void
print_students (const UcAssignment *assignment, const UcAssignmentSummary *earlier)
{
  g_autoptr (GArray) standings = uc_standings_list (assignment, earlier);
  g_autofree char *table =
    csv_option
      ? uc_standings_to_csv (standings, earlier != NULL ? UC_TABLE_COMPARED : UC_TABLE_PLAIN)
      : NULL;

  if (csv_option)
    uc_cli_print ("%s", table);
  else if (json_option)
    uc_print_standings_as_json (standings, earlier != NULL);
  else
    uc_print_standings (standings, earlier != NULL);
}

static UcStatus
write_notes (const UcAssignment *assignment, const UcAssignmentSummary *earlier)
{
  g_autoptr (GFile) target = uc_file_new_for_path (notes_option);
  g_autoptr (GError) error = NULL;
  g_autofree char *warning = NULL;

  if (!uc_notes_save (assignment, earlier, target, &warning, uc_interrupt_catch (), &error))
    return uc_cli_fail_with (error);
  if (warning != NULL)
    uc_cli_say ("undercroft-cli: %s", warning);
  return UC_STATUS_SUCCESS;
}

/* On failure it prints why. */
static const UcAssignmentSummary *
find_assignment (const GPtrArray *summaries, const char *argument)
{
  g_autofree char *name = uc_cli_decode (argument);
  const UcAssignmentSummary *summary = uc_assignment_summaries_find (summaries, name, NULL);

  if (summary == NULL)
    uc_cli_fail (_ ("there is no assignment called “%s”; “undercroft-cli grades” lists them"),
                 name);
  return summary;
}

static UcStatus
show_assignment (UcArchive *archive, const GPtrArray *summaries, const char *name)
{
  const UcAssignmentSummary *summary = find_assignment (summaries, name);
  const UcAssignmentSummary *earlier =
    summary != NULL && against_option != NULL ? find_assignment (summaries, against_option) : NULL;
  g_autoptr (UcAssignment) assignment = NULL;
  g_autoptr (GError) error = NULL;
  UcStatus status;

  if (summary == NULL || (against_option != NULL && earlier == NULL))
    return UC_STATUS_FAILURE;
  assignment = uc_archive_load_assignment (archive, summary->uuid, &error);
  if (assignment == NULL)
    return uc_cli_fail_with (error);
  print_students (assignment, earlier);
  status = notes_option != NULL ? write_notes (assignment, earlier) : UC_STATUS_SUCCESS;
  if (!assignment->is_damaged)
    return status;
  uc_cli_fail (_ ("a part of the assignment “%s” is damaged, and was left out"), assignment->name);
  return uc_cli_offer_recovery ();
}

static UcStatus
run (const char *const *arguments)
{
  g_autoptr (UcArchive) archive = NULL;
  g_autoptr (GPtrArray) summaries = NULL;
  g_autoptr (GError) error = NULL;

  if (arguments[0] != NULL && arguments[1] != NULL)
    return uc_cli_misuse (_ ("unexpected argument “%s”"), arguments[1]);
  if (json_option && csv_option)
    return uc_cli_misuse (_ ("give either --json or --csv"));
  if (arguments[0] == NULL && (against_option != NULL || notes_option != NULL))
    return uc_cli_misuse (_ ("--against and --notes need the name of an assignment"));
  archive = uc_cli_open_archive (UC_OPEN_EXISTING);
  if (archive == NULL)
    return UC_STATUS_FAILURE;
  summaries = uc_archive_list_assignments (archive, &error);
  if (summaries == NULL)
    return uc_cli_fail_with (error);
  return arguments[0] != NULL ? show_assignment (archive, summaries, arguments[0])
                              : list_assignments (summaries);
}

const UcCommand uc_grades_command = {
  .name = "grades",
  .arguments = N_ ("[NAME]"),
  .summary = N_ ("List the assignments, or the students of one"),
  .example = "grades \"Week 4\" --against \"Week 3\" --notes notes",
  .uses_archive = TRUE,
  .options =
    (const GOptionEntry[]){
      { "against", 0, 0, G_OPTION_ARG_FILENAME, &against_option,
        N_ ("Compare each student’s score with that in this assignment"), N_ ("NAME") },
      { "notes", 0, 0, G_OPTION_ARG_FILENAME, &notes_option,
        N_ ("Write STUDENT.png for each student, or all notes into a file that ends in .pdf"),
        N_ ("FOLDER") },
      { "json", 0, 0, G_OPTION_ARG_NONE, &json_option, N_ ("Print one JSON object a line") },
      { "csv", 0, 0, G_OPTION_ARG_NONE, &csv_option, N_ ("Print a table for a spreadsheet") },
      { NULL },
    },
  .run = run,
};
