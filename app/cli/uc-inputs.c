#include "uc-inputs.h"

#include "uc-encoding.h"
#include "uc-path.h"
#include "uc-problem-option.h"
#include "uc-progress.h"

#include <gio/gfiledescriptorbased.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <sys/stat.h>
#include <unistd.h>

static char *encoding_option;

const GOptionEntry uc_input_options[] = {
  { "encoding", 0, 0, G_OPTION_ARG_FILENAME, &encoding_option,
    N_ ("Of the text and of file names, such as GBK or UTF-16"), N_ ("NAME") },
  { NULL },
};

const char *
uc_cli_get_encoding (void)
{
  return encoding_option;
}

const char *const *
uc_cli_default_to_stdin (const char *const *paths)
{
  static const char *const just_stdin[] = { "-", NULL };

  return paths[0] != NULL ? paths : just_stdin;
}

char *
uc_cli_name_input (const char *path)
{
  return g_str_equal (path, "-") ? g_strdup ("<stdin>") : uc_cli_decode (path);
}

/* -1 if it has none. */
static int
get_descriptor (GInputStream *stream)
{
  if (G_IS_FILTER_INPUT_STREAM (stream))
    stream = g_filter_input_stream_get_base_stream (G_FILTER_INPUT_STREAM (stream));
  return G_IS_FILE_DESCRIPTOR_BASED (stream)
           ? g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (stream))
           : -1;
}

gboolean
uc_cli_is_typed (GInputStream *stream)
{
  return get_descriptor (stream) == STDIN_FILENO && isatty (STDIN_FILENO);
}

goffset
uc_cli_measure_file (GInputStream *stream)
{
  struct stat status;

  return fstat (get_descriptor (stream), &status) == 0 && S_ISREG (status.st_mode) ? status.st_size
                                                                                   : -1;
}

gboolean
uc_cli_can_read_to_end (GInputStream *stream)
{
  enum { MOMENT_MS = 200 };
  GPollFD pipe = { get_descriptor (stream), G_IO_HUP };

  return uc_cli_measure_file (stream) >= 0 ||
         (!uc_cli_is_typed (stream) && g_poll (&pipe, 1, MOMENT_MS) > 0);
}

GInputStream *
uc_cli_open_stdin (void)
{
  /* Someone who is typing is not waiting. */
  if (isatty (STDIN_FILENO))
    uc_progress_stop ();
  return g_unix_input_stream_new (STDIN_FILENO, FALSE);
}

static GInputStream *
open_input (const char *path, GError **error)
{
  g_autoptr (GFile) file = NULL;

  if (g_str_equal (path, "-"))
    return uc_cli_open_stdin ();
  file = uc_file_new_for_path (path);
  return uc_file_read (file, NULL, error);
}

static UcStatus
read_input (const char *path, UcInputFunc func)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream = open_input (path, &error);
  g_autoptr (GInputStream) decoded = NULL;
  g_autofree char *name = uc_cli_name_input (path);
  UcStatus status;

  if (error != NULL)
    return uc_cli_fail ("%s", error->message);
  if (G_IS_FILE_DESCRIPTOR_BASED (stream))
    uc_progress_follow_file (g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (stream)));
  decoded = uc_encoding_decode (encoding_option, stream);
  status = func (decoded, name);
  uc_progress_follow_file (-1);
  return status;
}

UcStatus
uc_cli_read_inputs (const char *const *paths, UcInputFunc func)
{
  UcStatus status = UC_STATUS_SUCCESS;

  for (paths = uc_cli_default_to_stdin (paths); *paths != NULL && status == UC_STATUS_SUCCESS;
       paths++)
    status = read_input (*paths, func);
  return status;
}

UcStatus
uc_cli_report_fault (const char *name, const UcReading *reading)
{
  g_autofree char *fault =
    uc_fault_to_string (name, reading->place, reading->number, reading->cause);

  uc_cli_say ("%s", fault);
  return UC_STATUS_FAILURE;
}

void
uc_cli_report_faults (const char *name, const GPtrArray *faults, gint64 n_faults, UcReadNotes notes)
{
  /* Under a problem that nobody chose, they would only bury the name of the right one. */
  const guint n_listed = notes.suggested != NULL && uc_cli_get_chosen_problem () == NULL
                           ? MIN (faults->len, 3)
                           : faults->len;
  const gint64 n_unlisted = n_faults - n_listed;

  for (guint i = 0; i < n_listed; i++) {
    const UcFault *fault = faults->pdata[i];
    g_autofree char *path = g_build_filename (name, fault->file, NULL);
    g_autofree char *line =
      uc_fault_to_string (path, fault->place, fault->gap.number, fault->cause);

    uc_cli_say ("%s", line);
  }
  if (n_unlisted > 0)
    uc_cli_say (ngettext ("%s: and %lld more fault", "%s: and %lld more faults", n_unlisted), name,
                (long long) n_unlisted);
}

void
uc_cli_report_skipped (const char *name, const GPtrArray *skipped)
{
  for (guint i = 0; i < skipped->len; i++)
    uc_cli_say (_ ("%s: skipped %s"), name, (const char *) skipped->pdata[i]);
}

void
uc_cli_report_notes (const char *name, UcReadNotes notes)
{
  const char *zeros = uc_problem_get_terminator (uc_problem_or_default (notes.problem));
  const UcSize size = notes.bare_size;

  if (size.levels > 0)
    uc_cli_say (_ ("%s: note: found no header, and read the rows as one dungeon of %d×%d×%d"), name,
                size.levels, size.rows, size.columns);
  if (notes.model_size.levels > 0)
    uc_cli_say (_ ("%s: note: found no marks of the model’s extent, and read it as %d×%d×%d"), name,
                notes.model_size.levels, notes.model_size.rows, notes.model_size.columns);
  if (notes.n_unended > 0 && zeros == NULL)
    uc_cli_say (_ ("%s: note: found no number of dungeons before the first"), name);
  else if (notes.n_unended == 1)
    uc_cli_say (_ ("%s: note: found no %s after the last dungeon, so the input may have been cut"),
                name, zeros);
  else if (notes.n_unended > 1)
    uc_cli_say (_ ("%s: note: found no %s at the end of %d inputs, so they may have been cut"),
                name, zeros, notes.n_unended);
  if (notes.prose_line > 0)
    uc_cli_say (_ ("%s:%lld: note: skipped text that is no part of a dungeon"), name,
                (long long) notes.prose_line);
}
