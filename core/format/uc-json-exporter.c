#include "uc-json-exporter.h"

#include "uc-json.h"
#include "uc-judge-writer.h"

typedef struct {
  UcSink sink;
  GOutputStream *stream;
  UcMetadata metadata;
} Exporter;

static void
describe (UcSink *sink, const UcMetadata *metadata)
{
  ((Exporter *) sink)->metadata = *metadata;
}

static char *
summarize (const Exporter *self, const UcContent *content, const UcSolution *solution)
{
  g_autoptr (JsonBuilder) json = uc_json_begin ();
  g_autofree char *route = uc_solution_spell (solution);

  uc_json_add_summary (json, &(UcSummary){ self->metadata, content->name, content->tags,
                                           content->notes, uc_dungeon_get_size (content->dungeon),
                                           uc_solution_get_minutes (solution) });
  uc_json_add_text (json, "route", route);
  return uc_json_end (json);
}

/* The cells need no escaping, and are written a level at a time, since they may be 128 MB. */
static gboolean
add (UcSink *sink, const UcContent *content, const UcSolution *solution, GCancellable *cancellable,
     GError **error)
{
  Exporter *self = (Exporter *) sink;
  const UcSize size = uc_dungeon_get_size (content->dungeon);
  g_autofree char *summary = summarize (self, content, solution);
  g_autoptr (GString) text = g_string_new_len (summary, strrchr (summary, '}') - summary);

  self->metadata = (UcMetadata){ 0 };
  g_string_append (text, ",\"cells\":[");
  for (int level = 0; level < size.levels; level++) {
    for (int row = 0; row < size.rows; row++) {
      g_string_append (text, row == 0 ? "[\"" : ",\"");
      uc_write_area (text, uc_problem_get_default (), content->dungeon,
                     (UcArea){ { level, row }, 1, size.columns });
      text->str[text->len - 1] = '"';
    }
    g_string_append (text, level + 1 < size.levels ? "]," : "]]}\n");
    if (!g_output_stream_write_all (self->stream, text->str, text->len, NULL, cancellable, error))
      return FALSE;
    g_string_truncate (text, 0);
  }
  return TRUE;
}

static gboolean
finish (UcSink *sink, GCancellable *cancellable, GError **error)
{
  return g_output_stream_flush (((Exporter *) sink)->stream, cancellable, error);
}

static void
exporter_free (UcSink *sink)
{
  g_autofree Exporter *self = (Exporter *) sink;

  g_object_unref (self->stream);
}

UcSink *
uc_json_exporter_new (GOutputStream *stream)
{
  g_return_val_if_fail (G_IS_OUTPUT_STREAM (stream), NULL);

  static const UcSinkKind kind = { add, finish, exporter_free, .describe = describe };

  return g_memdup2 (&(Exporter){ { &kind, TRUE }, g_object_ref (stream) }, sizeof (Exporter));
}
