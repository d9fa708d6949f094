/* A judge's dungeon is small, so each is read from a window on the input, written out again, and
 * compared with that window. */

#include "uc-validator.h"

#include "uc-error.h"
#include "uc-judge-reader.h"
#include "uc-judge-writer.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Room for the largest dungeon even with a space after each cell, so that this gets its message. */
enum { WINDOW_SIZE = 3 * UC_JUDGE_SIDE * UC_JUDGE_SIDE * UC_JUDGE_SIDE };

typedef struct {
  GBufferedInputStream *stream;
  const char *name;
  const char *window;
  gsize length;
  gint64 line; /* Of the window's first byte. */
  gint64 number;
  UcSource *source; /* If it is not NULL, it gets the fault too. */
} Validation;

static gboolean
refuse (const Validation *self, UcPlace place, const char *cause, GError **error)
{
  g_autofree char *fault = uc_fault_to_string (self->name, place, self->number, cause);
  UcFault *listed = self->source != NULL ? uc_fault_list_add (self->source->faults, cause) : NULL;

  if (self->source != NULL)
    self->source->n_faults++;
  if (listed != NULL) {
    listed->file = g_strdup (self->name);
    listed->place = place;
    listed->gap.number = self->number;
  }
  g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID, fault);
  return FALSE;
}

/* These two give whole clauses, which any language can put one after the other. */
static char *
describe_found (const char *text, gsize length, gboolean begins_line)
{
  if (length == 0)
    return g_strdup (_ ("found the end of the input"));
  if (*text == '\n')
    return g_strdup (begins_line ? _ ("found a blank line") : _ ("found a line end"));
  if (*text == '\r')
    return g_strdup (_ ("found a carriage return"));
  if (*text == ' ')
    return g_strdup (_ ("found a space"));
  if (!g_ascii_isgraph (*text))
    return g_strdup_printf (_ ("found the byte 0x%02X"), (guchar) *text);
  return g_strdup_printf (_ ("found “%c”"), *text);
}

static char *
describe_expected (char first, gboolean begins_line, gboolean is_header)
{
  if (is_header)
    return g_strdup (_ ("expected the header as in canonical form"));
  if (first == '\0')
    return g_strdup (_ ("expected the end of the input as in canonical form"));
  if (first == '\n')
    return g_strdup (begins_line ? _ ("expected a blank line as in canonical form")
                                 : _ ("expected a line end as in canonical form"));
  if (first == ' ')
    return g_strdup (_ ("expected a space as in canonical form"));
  return g_strdup_printf (_ ("expected “%c” as in canonical form"), first);
}

/* Steps over @expected, which must come next. If @is_last, the input must end there. */
static gboolean
expect (Validation *self, const char *expected, gboolean is_last, GError **error)
{
  const gsize length = strlen (expected);
  UcPlace place = { self->line, 1 };
  gsize same = 0;

  for (; same < MIN (length, self->length) && self->window[same] == expected[same]; same++)
    place = expected[same] == '\n' ? (UcPlace){ place.line + 1, 1 }
                                   : (UcPlace){ place.line, place.column + 1 };

  if (same < length || (is_last && same < self->length)) {
    const gboolean is_crlf = same < self->length && self->window[same] == '\r' &&
                             expected[same] == '\n' && place.column > 1;
    g_autofree char *found =
      describe_found (self->window + same, self->length - same, place.column == 1);
    g_autofree char *wanted =
      describe_expected (expected[same], place.column == 1, same == 0 && !is_last);
    g_autofree char *cause =
      is_crlf ? g_strdup (_ ("found a carriage return, expected a line end as in canonical form"))
              : g_strconcat (found, C_ ("between clauses", ", "), wanted, NULL);

    return refuse (self, place, cause, error);
  }
  self->line = place.line;
  return g_input_stream_skip (G_INPUT_STREAM (self->stream), length, NULL, error) >= 0;
}

static gboolean
fill_window (Validation *self, GError **error)
{
  gssize got = 1;

  while (got > 0 && g_buffered_input_stream_get_available (self->stream) < WINDOW_SIZE)
    got = g_buffered_input_stream_fill (self->stream, -1, NULL, error);
  self->window = g_buffered_input_stream_peek_buffer (self->stream, &self->length);
  return got >= 0;
}

static gboolean
check_reading (Validation *self, const UcReading *reading, GError **error)
{
  g_autofree char *canonical = NULL;

  if (!uc_size_suits_judge (reading->size))
    return refuse (self, (UcPlace){ reading->begin.line },
                   _ ("found a side above 30, expected at most the judge’s 30"), error);
  if (reading->kind == UC_READ_FAULT)
    return refuse (self, reading->place, reading->cause, error);
  if (reading->kind == UC_READ_TERMINATOR)
    return expect (self, UC_TERMINATOR, TRUE, error);

  canonical = uc_dungeon_to_text (reading->dungeon);
  return expect (self, canonical, FALSE, error);
}

static gint64
validate (GInputStream *stream, const char *name, UcSource *source, GError **error)
{
  g_autoptr (GInputStream) buffered =
    g_object_new (G_TYPE_BUFFERED_INPUT_STREAM, "base-stream", stream, "close-base-stream", FALSE,
                  "buffer-size", WINDOW_SIZE, NULL);
  Validation self = { G_BUFFERED_INPUT_STREAM (buffered), name, .line = 1, .source = source };

  while (fill_window (&self, error)) {
    g_autoptr (GInputStream) window =
      g_memory_input_stream_new_from_data (self.window, (gssize) self.length, NULL);
    g_autoptr (UcJudgeReader) reader = uc_judge_reader_new (window, NULL);
    const UcReading *reading;

    uc_judge_reader_set_first_line (reader, self.line);
    reading = uc_judge_reader_next (reader, NULL);
    self.number++;
    if (self.length == 0 && self.number > 1) {
      refuse (&self, (UcPlace){ self.line }, _ ("found the end of the input, expected 0 0 0"),
              error);
      break;
    }
    if (!check_reading (&self, reading, error))
      break;
    if (reading->kind == UC_READ_TERMINATOR)
      return self.number - 1;
  }
  return -1;
}

gint64
uc_validate (GInputStream *stream, const char *name, GError **error)
{
  return validate (stream, name, NULL, error);
}

gboolean
uc_validate_into (GInputStream *stream, const char *name, UcSource *source, GError **error)
{
  const gint64 n_faults = source->n_faults;
  g_autoptr (GError) failure = NULL;

  if (validate (stream, name, source, &failure) >= 0 || source->n_faults > n_faults)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}
