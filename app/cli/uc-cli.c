#include "uc-cli.h"

#include "uc-enum.h"
#include "uc-error.h"
#include "uc-interrupt.h"
#include "uc-output.h"
#include "uc-progress.h"
#include "uc-text.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

static char *archive_option;
static UcArchiveFile *archive_file;

const GOptionEntry uc_archive_options[] = {
  { "archive", 0, 0, G_OPTION_ARG_FILENAME, &archive_option, N_ ("Use this archive"), N_ ("FILE") },
  { NULL },
};

G_GNUC_PRINTF (2, 0)
static void
say_valist (const char *prefix, const char *format, va_list arguments)
{
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  g_autofree char *valid = g_utf8_make_valid (message, -1);
  g_autofree char *escaped = uc_text_escape_controls (valid);

  /* So that a message follows the results before it where both streams go to one place. */
  uc_progress_hide ();
  fflush (stdout);
  fprintf (stderr, "%s%s\n", prefix, escaped);
}

void
uc_cli_print (const char *format, ...)
{
  va_list arguments;

  uc_progress_hide_for_output ();
  va_start (arguments, format);
  vprintf (format, arguments);
  va_end (arguments);
}

void
uc_cli_say (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  say_valist ("", format, arguments);
  va_end (arguments);
}

UcStatus
uc_cli_fail (const char *format, ...)
{
  va_list arguments;

  /* Whoever interrupts knows why it stops. */
  if (uc_interrupt_is_caught ())
    return UC_STATUS_FAILURE;
  va_start (arguments, format);
  say_valist ("undercroft-cli: ", format, arguments);
  va_end (arguments);
  return UC_STATUS_FAILURE;
}

UcStatus
uc_cli_offer_recovery (void)
{
  uc_cli_say ("%s",
              _ ("“undercroft-cli recover -o FILE” copies all that can be read to a new archive."));
  return UC_STATUS_FAILURE;
}

UcStatus
uc_cli_fail_with (const GError *error)
{
  uc_cli_fail ("%s", error->message);
  return g_error_matches (error, UC_ERROR, UC_ERROR_DAMAGED) ? uc_cli_offer_recovery ()
                                                             : UC_STATUS_FAILURE;
}

UcStatus
uc_cli_report_export (const UcExportReport *report)
{
  g_auto (GStrv) notes = uc_export_report_list_notes (report);

  for (char **note = notes; *note != NULL; note++)
    uc_cli_say ("undercroft-cli: %s", *note);
  return report->damaged->len > 0 ? uc_cli_offer_recovery () : UC_STATUS_SUCCESS;
}

UcStatus
uc_cli_misuse (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  say_valist ("undercroft-cli: ", format, arguments);
  va_end (arguments);
  uc_cli_say (_ ("Try “%s --help”."), g_get_prgname ());
  return UC_STATUS_USAGE;
}

static void
on_wait (const char *name, gboolean begins, gpointer user_data)
{
  g_autofree char *reason =
    g_strdup_printf (_ ("waiting for another program to finish with %s"), name);

  if (begins)
    uc_cli_say ("undercroft-cli: %s", reason);
}

UcArchiveFile *
uc_cli_get_archive_file (void)
{
  g_autofree char *fallback = uc_archive_get_default_path ();

  if (archive_file == NULL) {
    archive_file = uc_archive_file_new (archive_option != NULL ? archive_option : fallback);
    uc_archive_file_watch_waits (archive_file, on_wait, NULL);
  }
  return archive_file;
}

void
uc_cli_report_crashes (void)
{
  for (char *notice;
       archive_file != NULL && (notice = uc_archive_file_take_notice (archive_file)) != NULL;
       g_free (notice))
    uc_cli_say ("undercroft-cli: %s", notice);
}

UcArchive *
uc_cli_open_archive (UcOpenMode mode)
{
  g_autoptr (GError) error = NULL;
  UcArchive *archive = uc_archive_open (uc_cli_get_archive_file (), mode, &error);

  uc_cli_report_crashes ();
  if (archive == NULL)
    uc_cli_fail_with (error);
  else
    uc_archive_set_progress (archive, uc_progress_set, NULL);
  return archive;
}

char *
uc_cli_decode (const char *argument)
{
  return argument != NULL ? g_utf8_make_valid (argument, -1) : NULL;
}

static gboolean
parse_bound (const char *text, int least, int *bound)
{
  guint64 number = 0;
  const gboolean is_valid =
    *text == '\0' || g_ascii_string_to_unsigned (text, 10, least, G_MAXINT, &number, NULL);

  *bound = (int) number;
  return is_valid;
}

gboolean
uc_cli_parse_style (const char *text, UcWalls *walls)
{
  if (text == NULL)
    return TRUE;
  *walls = g_ascii_strcasecmp (text, "walls") == 0 ? UC_WALLS_THIN : UC_WALLS_BLOCKS;
  if (*walls == UC_WALLS_THIN || g_ascii_strcasecmp (text, "blocks") == 0)
    return TRUE;
  uc_cli_misuse (_ ("unknown style “%s”; use walls or blocks"), text);
  return FALSE;
}

gboolean
uc_cli_parse_difficulty (const char *text, UcDifficulty *difficulty)
{
  g_autofree char *word = g_ascii_strdown (text, -1);
  int value;

  if (!uc_enum_parse_nick (UC_TYPE_DIFFICULTY, word, &value)) {
    uc_cli_misuse (_ ("unknown difficulty “%s”; use easy, medium or hard"), text);
    return FALSE;
  }
  *difficulty = (UcDifficulty) value;
  return TRUE;
}

gboolean
uc_cli_parse_minutes (const char *text, UcRange *range)
{
  g_auto (GStrv) bounds = g_strsplit (text, "-", 2);

  if (bounds[0] != NULL && !g_str_equal (text, "-") && parse_bound (bounds[0], 0, &range->least) &&
      parse_bound (bounds[bounds[1] != NULL], 1, &range->most) &&
      (range->most == 0 || range->least <= range->most))
    return TRUE;
  uc_cli_misuse (_ ("--minutes takes a range as in 5-20, not “%s”"), text);
  return FALSE;
}

gboolean
uc_cli_parse_number (const char *option, const char *text, guint64 least, guint64 most,
                     guint64 *number)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, least, most, number, NULL))
    return TRUE;
  uc_cli_misuse (_ ("%s takes a number from %llu to %llu, not “%s”"), option,
                 (unsigned long long) least, (unsigned long long) most, text);
  return FALSE;
}

GArray *
uc_cli_parse_ids (const char *const *arguments)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (UcId));

  for (; *arguments != NULL; arguments++) {
    UcId id;

    if (!g_ascii_string_to_signed (*arguments, 10, 1, G_MAXINT64, &id, NULL)) {
      uc_cli_misuse (_ ("“%s” is not the id of a dungeon; “list” shows the ids"), *arguments);
      return NULL;
    }
    g_array_append_val (ids, id);
  }
  return g_steal_pointer (&ids);
}

GArray *
uc_cli_require_ids (const char *const *arguments)
{
  if (arguments[0] != NULL)
    return uc_cli_parse_ids (arguments);
  uc_cli_misuse (_ ("the id of a dungeon is needed; “list” shows the ids"));
  return NULL;
}

GOutputStream *
uc_cli_open_stdout (void)
{
  /* The output itself shows that the work goes on, and the line would get in among it. */
  if (isatty (STDOUT_FILENO))
    uc_progress_stop ();
  return uc_output_new (STDOUT_FILENO, _ ("cannot write the output"));
}

void
uc_cli_print_json (JsonBuilder *json)
{
  g_autofree char *line = uc_json_end (json);

  uc_cli_print ("%s\n", line);
}
