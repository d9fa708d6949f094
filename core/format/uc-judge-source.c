#include "uc-judge-source.h"

#include "uc-judge-reader.h"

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

  for (guint i = 0; i < faults->len && G_IS_SEEKABLE (stream); i++) {
    UcFault *fault = faults->pdata[i];
    const goffset length = fault->end - fault->begin.offset;
    g_autofree char *bytes = NULL;
    gsize got = 0;

    if (length <= 0 || length > allowance ||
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
      source->prose_line = uc_judge_reader_get_prose_line (self->reader);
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
}

UcSource *
uc_judge_source_new (GInputStream *stream, goffset size, GCancellable *cancellable)
{
  static const UcSourceKind kind = { next, clear };
  JudgeSource *self = uc_source_new (&kind, sizeof *self);

  self->stream = g_object_ref (stream);
  self->size = size;
  self->reader = uc_judge_reader_new (stream, cancellable);
  return &self->source;
}
