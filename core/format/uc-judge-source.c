#include "uc-judge-source.h"

#include "uc-judge-reader.h"
#include "uc-suggestion.h"

enum { MAX_BUFFERED = 4 << 20, MAX_KEPT = 512 << 20 };

typedef struct {
  UcSource source;
  GInputStream *stream;
  goffset size;
  UcJudgeReader *reader;
} JudgeSource;

/* The text only illustrates a fault that is reported anyway, so failing to read it is no error. */
static void
fetch_fault_texts (const GPtrArray *faults, GInputStream *stream)
{
  goffset allowance = UC_MAX_FAULT_TEXT;

  for (guint i = 0;
       i < faults->len && G_IS_SEEKABLE (stream) && g_seekable_can_seek (G_SEEKABLE (stream));
       i++) {
    UcFault *fault = faults->pdata[i];
    const goffset length = fault->end - fault->begin.offset;
    g_autofree char *bytes = NULL;
    gsize got = 0;

    if (fault->place.line == 0 || length <= 0 || length > allowance ||
        !g_seekable_seek (G_SEEKABLE (stream), fault->begin.offset, G_SEEK_SET, NULL, NULL))
      continue;
    allowance -= length;
    bytes = g_malloc (length);
    if (g_input_stream_read_all (stream, bytes, length, &got, NULL, NULL))
      fault->text = g_utf8_make_valid (bytes, (gssize) got);
  }
}

/* NULL if it is only counted. */
static UcFault *
add_fault (UcSource *source, const UcReading *reading)
{
  UcFault *fault = uc_fault_list_add (source->faults, reading->cause);

  source->n_faults++;
  if (fault != NULL) {
    fault->place = reading->place;
    fault->begin = reading->begin;
    fault->gap.number = reading->number;
  }
  return fault;
}

static gboolean
next (UcSource *source, UcContent **content, GError **error)
{
  const JudgeSource *self = (JudgeSource *) source;
  UcFault *last_fault = NULL;
  const UcReading *reading;

  while ((reading = uc_judge_reader_next (self->reader, error)) != NULL) {
    const goffset offset = uc_judge_reader_get_offset (self->reader);

    /* A faulty dungeon's text ends where the next thing begins. */
    if (last_fault != NULL)
      last_fault->end = reading->kind == UC_READ_END ? offset : reading->begin.offset;
    last_fault = reading->kind == UC_READ_FAULT ? add_fault (source, reading) : NULL;
    source->progress = self->size > 0 ? (double) offset / (double) self->size : 0;

    if (reading->kind == UC_READ_DUNGEON) {
      source->number = reading->number;
      *content = uc_content_new (reading->dungeon, "", "", "");
      return TRUE;
    }
    if (reading->kind == UC_READ_END) {
      g_autoptr (GBytes) input = uc_judge_reader_take_input (self->reader);

      source->notes = uc_judge_reader_get_notes (self->reader);
      source->notes.suggested = uc_suggest_problem (input, source->notes.problem, UC_MATCH_CLEAN);
      fetch_fault_texts (source->faults, self->stream);
      return TRUE;
    }
  }
  return FALSE;
}

static void
clear (UcSource *source)
{
  JudgeSource *self = (JudgeSource *) source;

  uc_judge_reader_free (self->reader);
  g_object_unref (self->stream);
  g_clear_pointer (&source->test.text, g_bytes_unref);
}

UcSource *
uc_judge_source_new (GInputStream *stream, const UcProblem *problem, goffset size,
                     UcJudgeSourceFlags flags, GCancellable *cancellable)
{
  static const UcSourceKind kind = { next, clear };
  JudgeSource *self = uc_source_new (&kind, sizeof *self);

  self->stream = g_object_ref (stream);
  self->size = size;
  self->source.notes.problem = problem;
  self->reader = uc_judge_reader_new (stream, problem, cancellable);
  if (flags & UC_JUDGE_SOURCE_SUGGESTS)
    uc_judge_reader_keep_input (self->reader);
  return &self->source;
}

UcSource *
uc_judge_source_new_buffered (GInputStream *stream, const UcProblem *problem, goffset size,
                              UcJudgeSourceFlags flags, GCancellable *cancellable, GError **error)
{
  const gboolean keeps_text = (flags & UC_JUDGE_SOURCE_KEEPS_TEXT) != 0;
  g_autoptr (GBufferedInputStream) buffered = NULL;
  g_autoptr (GInputStream) whole = NULL;
  g_autoptr (GBytes) text = NULL;
  UcSource *source;
  const void *bytes;
  gssize got = 1;
  gsize length = 0;

  if (!keeps_text && G_IS_SEEKABLE (stream) && g_seekable_can_seek (G_SEEKABLE (stream)))
    return uc_judge_source_new (stream, problem, size, flags, cancellable);

  buffered = g_object_new (G_TYPE_BUFFERED_INPUT_STREAM, "base-stream", stream, "close-base-stream",
                           FALSE, "buffer-size", MAX_BUFFERED, NULL);
  for (; got > 0 && length < (keeps_text ? MAX_KEPT : MAX_BUFFERED); length += got) {
    if (length == g_buffered_input_stream_get_buffer_size (buffered))
      g_buffered_input_stream_set_buffer_size (buffered, 2 * length);
    got = g_buffered_input_stream_fill (buffered, -1, cancellable, error);
  }
  if (got != 0)
    return got > 0
             ? uc_judge_source_new (G_INPUT_STREAM (buffered), problem, size, flags, cancellable)
             : NULL;

  bytes = g_buffered_input_stream_peek_buffer (buffered, &length);
  text = g_bytes_new (bytes, length);
  whole = g_memory_input_stream_new_from_bytes (text);
  source = uc_judge_source_new (whole, problem, (goffset) length, flags, cancellable);
  source->test.text = keeps_text ? g_steal_pointer (&text) : NULL;
  return source;
}
