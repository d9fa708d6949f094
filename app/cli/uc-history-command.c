#include "uc-commands.h"
#include "uc-export.h"
#include "uc-judge-exporter.h"
#include "uc-text.h"
#include "uc-versions.h"

#include <glib/gi18n.h>

static char *show_option;
static char *restore_option;
static gboolean json_option;

static void
print_version (guint number, const UcVersion *version)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_utc (version->saved);
  g_autofree char *saved = date != NULL ? g_date_time_format_iso8601 (date) : g_strdup ("");
  g_autofree char *name = uc_text_escape_controls (version->name);
  g_autofree char *answer = uc_judge_line (version->minutes);
  g_autoptr (JsonBuilder) json = NULL;

  if (!json_option) {
    uc_cli_print ("%u\t%s\t%s\t%dx%dx%d\t%s\n", number, saved, name, version->size.levels,
                  version->size.rows, version->size.columns, answer);
    return;
  }
  json = uc_json_begin ();
  uc_json_add_count (json, "version", number);
  uc_json_add_text (json, "saved", saved);
  uc_json_add_text (json, "name", version->name);
  uc_json_add_size (json, version->size);
  uc_json_add_minutes (json, version->minutes);
  uc_cli_print_json (json);
}

static UcStatus
list (UcArchive *archive, UcId id, const GPtrArray *versions)
{
  UcStatus status = UC_STATUS_SUCCESS;

  for (guint i = 0; i < versions->len; i++) {
    UcVersion *version = versions->pdata[i];
    g_autoptr (GError) error = NULL;
    g_autoptr (UcSolution) solution = NULL;
    g_autoptr (UcContent) content =
      version->is_solved
        ? NULL
        : uc_archive_load_version (archive, id, version->id, &solution, NULL, &error);

    if (content != NULL)
      version->minutes = uc_solution_get_minutes (solution);
    if (error == NULL)
      print_version (i + 1, version);
    else
      status = uc_cli_fail (_ ("version %u, %s"), i + 1, error->message);
  }
  return status;
}

static gboolean
show (UcArchive *archive, UcId id, const UcVersion *version, GError **error)
{
  g_autoptr (UcContent) content =
    uc_archive_load_version (archive, id, version->id, NULL, NULL, error);
  g_autoptr (GOutputStream) stream = uc_cli_open_stdout ();
  g_autoptr (UcSink) sink =
    uc_judge_exporter_new_for_streams (uc_problem_get_default (), stream, NULL);
  g_autoptr (UcExportReport) report =
    content != NULL ? uc_export_content (content, sink, NULL, error) : NULL;

  return report != NULL;
}

/* @number counts from 1, and 0 lists them all. */
static UcStatus
use_history (UcArchive *archive, UcId id, guint64 number)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) versions = uc_archive_list_versions (archive, id, &error);
  const UcVersion *version;

  if (versions == NULL)
    return uc_cli_fail_with (error);
  if (number == 0)
    return list (archive, id, versions);
  if (number > versions->len)
    return uc_cli_fail (_ ("dungeon %lld has no version %llu; it has %u"), (long long) id,
                        (unsigned long long) number, versions->len);

  version = versions->pdata[number - 1];
  if (show_option != NULL ? show (archive, id, version, &error)
                          : uc_archive_restore_version (archive, id, NULL, version->id, &error))
    return UC_STATUS_SUCCESS;
  return uc_cli_fail_with (error);
}

static UcStatus
run (const char *const *arguments)
{
  g_autoptr (GArray) ids = uc_cli_require_ids (arguments);
  g_autoptr (UcArchive) archive = NULL;
  guint64 number = 0;

  if (ids == NULL)
    return UC_STATUS_USAGE;
  if (ids->len > 1)
    return uc_cli_misuse (_ ("unexpected argument “%s”"), arguments[1]);
  if ((show_option != NULL) + (restore_option != NULL) + json_option > 1)
    return uc_cli_misuse (_ ("only one of --show, --restore and --json can be given"));
  if (!uc_cli_parse_number ("--show", show_option, 1, G_MAXINT, &number) ||
      !uc_cli_parse_number ("--restore", restore_option, 1, G_MAXINT, &number))
    return UC_STATUS_USAGE;

  archive = uc_cli_open_archive (UC_OPEN_EXISTING);
  return archive != NULL ? use_history (archive, g_array_index (ids, UcId, 0), number)
                         : UC_STATUS_FAILURE;
}

const UcCommand uc_history_command = {
  .name = "history",
  .arguments = N_ ("ID"),
  .summary = N_ ("List, print or restore the saved versions of a dungeon"),
  .example = "history 4 --restore 2",
  .uses_archive = TRUE,
  .options =
    (const GOptionEntry[]){
      { "show", 0, 0, G_OPTION_ARG_FILENAME, &show_option, N_ ("Print this version as judge input"),
        "N" },
      { "restore", 0, 0, G_OPTION_ARG_FILENAME, &restore_option,
        N_ ("Save this version as the newest"), "N" },
      { "json", 0, 0, G_OPTION_ARG_NONE, &json_option, N_ ("Print one JSON object a line") },
      { NULL },
    },
  .run = run,
};
