/* A judge's dungeon is small, so each is read from a window on the input, written out again, and
 * compared with that window. */

#include "uc-validator.h"

#include "uc-error.h"
#include "uc-judge-reader.h"
#include "uc-judge-writer.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct {
  const UcProblem *problem;
  GBufferedInputStream *stream;
  const char *name;
  const char *window;
  gsize length;
  gint64 line; /* Of the window's first byte. */
  gint64 number;
  gint64 count;     /* Of the dungeons that there must be. 0 if zeros end them. */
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
      describe_expected (expected[same], place.column == 1,
                         same == 0 && g_ascii_isdigit (*expected) && *expected != '0');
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

  while (got > 0 && g_buffered_input_stream_get_available (self->stream) <
                      g_buffered_input_stream_get_buffer_size (self->stream))
    got = g_buffered_input_stream_fill (self->stream, -1, NULL, error);
  self->window = g_buffered_input_stream_peek_buffer (self->stream, &self->length);
  return got >= 0;
}

/* Takes over @cause. */
static gboolean
refuse_line (const Validation *self, gint64 line, char *cause, GError **error)
{
  g_autofree char *owned = cause;

  return refuse (self, (UcPlace){ line }, owned, error);
}

static gboolean
check_count (Validation *self, GError **error)
{
  g_autofree char *first = g_strndup (self->window, MIN (self->length, 16));
  g_autofree char *canonical = NULL;
  char *rest;

  self->count = g_ascii_strtoll (first, &rest, 10);
  self->number = 1;
  if (self->count < 1 || (*rest == ' ' && g_ascii_isdigit (rest[1])))
    return refuse_line (
      self, 1, g_strdup (_ ("found no number of dungeons, expected that on the first line")),
      error);
  if (self->count > self->problem->most_cases)
    return refuse_line (self, 1,
                        g_strdup_printf (_ ("found %lld dungeons, expected at most %d"),
                                         (long long) self->count, self->problem->most_cases),
                        error);
  canonical = g_strdup_printf ("%" G_GINT64_FORMAT "\n", self->count);
  return expect (self, canonical, FALSE, error);
}

/* Why the problem does not allow what was read, or NULL. Free it. */
static char *
find_breach (const Validation *self, const UcReading *reading)
{
  const UcProblem *problem = self->problem;
  const UcSize size = reading->size;

  if (MAX (size.levels, MAX (size.rows, size.columns)) > problem->sides.most)
    return g_strdup_printf (_ ("found a side above %d, expected at most the judge’s %d"),
                            problem->sides.most, problem->sides.most);
  if (reading->kind == UC_READ_TERMINATOR && self->count > 0)
    return g_strdup (_ ("found zeros, expected a dungeon"));
  if (reading->kind != UC_READ_DUNGEON)
    return NULL;
  if (self->number > problem->most_cases)
    return g_strdup_printf (_ ("found %lld dungeons, expected at most %d"),
                            (long long) self->number, problem->most_cases);
  return uc_problem_find_objection (problem, reading->dungeon);
}

static gboolean
check_reading (Validation *self, const UcReading *reading, GError **error)
{
  char *breach = find_breach (self, reading);
  g_autofree char *canonical = NULL;

  if (breach != NULL)
    return refuse_line (self, reading->begin.line, breach, error);
  if (reading->kind == UC_READ_FAULT)
    return refuse (self, reading->place, reading->cause, error);
  canonical = reading->kind == UC_READ_TERMINATOR
                ? g_strconcat (uc_problem_get_terminator (self->problem), "\n", NULL)
                : uc_dungeon_to_text_for (reading->dungeon, self->problem);
  return expect (self, canonical,
                 reading->kind == UC_READ_TERMINATOR || self->number == self->count, error);
}

static char *
describe_early_end (const Validation *self)
{
  if (self->count == 0)
    return g_strdup_printf (_ ("found the end of the input, expected %s"),
                            uc_problem_get_terminator (self->problem));
  return g_strdup_printf (
    _ ("found the end of the input, expected the %lld dungeons that line 1 announces"),
    (long long) self->count);
}

static gint64
validate (GInputStream *stream, const UcProblem *problem, const char *name, UcSource *source,
          GError **error)
{
  /* Room for the largest dungeon even with a space after each cell, so that this gets its message.
   */
  const int room =
    3 * uc_size_count_cells (uc_problem_make_size (problem, problem->sides.most)) + 1024;
  g_autoptr (GInputStream) buffered =
    g_object_new (G_TYPE_BUFFERED_INPUT_STREAM, "base-stream", stream, "close-base-stream", FALSE,
                  "buffer-size", room, NULL);
  Validation self = { problem,   G_BUFFERED_INPUT_STREAM (buffered),        name,
                      .line = 1, .count = problem->framing == UC_CASES_ONE, .source = source };

  if (problem->framing == UC_CASES_COUNTED &&
      !(fill_window (&self, error) && check_count (&self, error)))
    return -1;
  for (self.number = 1; fill_window (&self, error); self.number++) {
    g_autoptr (GInputStream) window =
      g_memory_input_stream_new_from_data (self.window, (gssize) self.length, NULL);
    g_autoptr (UcJudgeReader) reader = uc_judge_reader_new (window, problem, NULL);
    const UcReading *reading;

    uc_judge_reader_set_first_line (reader, self.line);
    reading = uc_judge_reader_next (reader, NULL);
    if (self.length == 0 && self.number > 1) {
      refuse_line (&self, self.line, describe_early_end (&self), error);
      break;
    }
    if (!check_reading (&self, reading, error))
      break;
    if (reading->kind == UC_READ_TERMINATOR || self.number == self.count)
      return self.number - (reading->kind == UC_READ_TERMINATOR);
  }
  return -1;
}

gint64
uc_validate (GInputStream *stream, const UcProblem *problem, const char *name, GError **error)
{
  return validate (stream, problem, name, NULL, error);
}

gboolean
uc_validate_into (GInputStream *stream, const char *name, UcSource *source, GError **error)
{
  const gint64 n_faults = source->n_faults;
  g_autoptr (GError) failure = NULL;

  if (validate (stream, source->notes.problem, name, source, &failure) >= 0 ||
      source->n_faults > n_faults)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}
