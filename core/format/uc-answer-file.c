#include "uc-answer-file.h"

#include "uc-solution.h"
#include "uc-text.h"

#include <glib/gi18n-lib.h>

/* Longer than any right line. The rest of a line is dropped, so that memory stays bounded. */
enum { MAX_KEPT = 60 };

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Reads a line into @line. FALSE at the end of the stream, or on failure. */
static gboolean
read_line (GBufferedInputStream *stream, GString *line, GCancellable *cancellable, GError **error)
{
  int byte = g_buffered_input_stream_read_byte (stream, cancellable, error);
  const gboolean is_there = byte >= 0;

  g_string_truncate (line, 0);
  for (; byte >= 0 && byte != '\n';
       byte = g_buffered_input_stream_read_byte (stream, cancellable, error))
    if (line->len < MAX_KEPT || (line->len == MAX_KEPT && !g_ascii_isspace (byte)))
      g_string_append_c (line, byte != '\0' ? (char) byte : '?');
  if (g_str_has_prefix (line->str, BYTE_ORDER_MARK))
    g_string_erase (line, 0, strlen (BYTE_ORDER_MARK));
  g_string_truncate (line, strlen (g_strchomp (line->str)));
  return is_there;
}

/* @found and @expected are NULL for the end of the file. */
static void
report (UcSource *source, const char *file, gint64 line, const char *found, const char *expected)
{
  g_autofree char *valid = g_utf8_make_valid (found != NULL ? found : "", -1);
  g_autofree char *shown = uc_text_escape_controls (valid);
  g_autofree char *cause = NULL;
  UcFault *fault;

  if (found == NULL)
    cause = g_strdup_printf (_ ("found the end of the answers, expected “%s”"), expected);
  else if (expected == NULL)
    cause = g_strdup_printf (_ ("found “%s”, expected no more answers"), shown);
  else
    cause = g_strdup_printf (_ ("found “%s”, expected “%s”"), shown, expected);

  source->n_faults++;
  fault = uc_fault_list_add (source->faults, cause);
  if (fault != NULL) {
    fault->file = g_strdup (file);
    fault->place.line = fault->gap.number = line;
  }
}

gboolean
uc_answer_file_check (GInputStream *stream, const GArray *minutes, const char *file,
                      UcSource *source, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) buffered = g_object_new (G_TYPE_BUFFERED_INPUT_STREAM, "base-stream",
                                                    stream, "close-base-stream", FALSE, NULL);
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (GError) failure = NULL;

  for (gint64 number = 1;; number++) {
    const gboolean is_there =
      read_line (G_BUFFERED_INPUT_STREAM (buffered), line, cancellable, &failure);
    const int answer =
      number <= minutes->len ? g_array_index (minutes, int, number - 1) : UC_UNKNOWN_ANSWER;
    g_autofree char *expected = answer != UC_UNKNOWN_ANSWER ? uc_judge_line (answer) : NULL;
    const gboolean is_spare = number > minutes->len && line->len > 0;

    if (failure != NULL) {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
    if (is_spare || (expected != NULL && !g_str_equal (line->str, expected)))
      report (source, file, number, is_there ? line->str : NULL, expected);
    if (is_spare || (!is_there && (expected != NULL || number > minutes->len)))
      return TRUE;
  }
}
