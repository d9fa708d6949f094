#include "uc-judge-exporter.h"

#include "uc-atomic-file.h"
#include "uc-file-guard.h"
#include "uc-judge-writer.h"
#include "uc-new-files.h"

#include <glib/gi18n-lib.h>

typedef enum {
  INPUT,
  ANSWERS,
} Part;

enum { N_PARTS = ANSWERS + 1 };

typedef struct {
  UcSink sink;
  GOutputStream *streams[N_PARTS];
  UcAtomicFile *files[N_PARTS];
  UcNewFiles *pairs;
  int n_pairs;
  int n_oversized;
} Exporter;

static gboolean
add_to_streams (const Exporter *self, const UcDungeon *dungeon, const UcSolution *solution,
                GCancellable *cancellable, GError **error)
{
  g_autofree char *line =
    solution != NULL ? uc_judge_line (uc_solution_get_minutes (solution)) : NULL;

  return (self->streams[INPUT] == NULL ||
          uc_write_dungeon (self->streams[INPUT], dungeon, cancellable, error)) &&
         (self->streams[ANSWERS] == NULL ||
          g_output_stream_printf (self->streams[ANSWERS], NULL, cancellable, error, "%s\n", line));
}

static gboolean
add_pair (Exporter *self, const UcContent *content, const UcSolution *solution,
          GCancellable *cancellable, GError **error)
{
  g_autoptr (GOutputStream) input = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) answers = g_memory_output_stream_new_resizable ();
  g_autoptr (UcSink) pair = uc_judge_exporter_new_for_streams (input, answers);
  g_autofree char *input_name = g_strdup_printf ("%03d.in", ++self->n_pairs);
  g_autofree char *answers_name = g_strdup_printf ("%03d.ans", self->n_pairs);

  return uc_sink_add (pair, content, solution, cancellable, error) &&
         uc_sink_finish (pair, cancellable, error) &&
         uc_new_files_add (self->pairs, input_name, input, error) &&
         uc_new_files_add (self->pairs, answers_name, answers, error);
}

static gboolean
add (UcSink *sink, const UcContent *content, const UcSolution *solution, GCancellable *cancellable,
     GError **error)
{
  Exporter *self = (Exporter *) sink;

  self->n_oversized += !uc_size_suits_judge (uc_dungeon_get_size (content->dungeon));
  return self->pairs != NULL
           ? add_pair (self, content, solution, cancellable, error)
           : add_to_streams (self, content->dungeon, solution, cancellable, error);
}

static gboolean
finish (UcSink *sink, GCancellable *cancellable, GError **error)
{
  Exporter *self = (Exporter *) sink;

  if (self->streams[INPUT] != NULL &&
      !g_output_stream_printf (self->streams[INPUT], NULL, cancellable, error, UC_TERMINATOR))
    return FALSE;
  /* Both are written out before either is committed, so that a full disk leaves a matching pair. */
  for (Part part = INPUT; part <= ANSWERS; part++)
    if (self->streams[part] != NULL &&
        !g_output_stream_flush (self->streams[part], cancellable, error))
      return FALSE;
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  for (Part part = INPUT; part <= ANSWERS; part++)
    if (self->files[part] != NULL && !uc_atomic_file_commit (self->files[part], NULL, error))
      return FALSE;

  sink->warning = uc_describe_oversized (self->n_oversized);
  return self->pairs == NULL || uc_new_files_commit (self->pairs, error);
}

static void
exporter_free (UcSink *sink)
{
  g_autofree Exporter *self = (Exporter *) sink;

  for (Part part = INPUT; part <= ANSWERS; part++) {
    g_clear_object (&self->streams[part]);
    g_clear_pointer (&self->files[part], uc_atomic_file_free);
  }
  g_clear_pointer (&self->pairs, uc_new_files_free);
}

static Exporter *
exporter_new (gboolean writes_answers)
{
  static const UcSinkKind kind = { add, finish, exporter_free };

  return g_memdup2 (&(Exporter){ { &kind, writes_answers } }, sizeof (Exporter));
}

UcSink *
uc_judge_exporter_new_for_streams (GOutputStream *input, GOutputStream *answers)
{
  Exporter *self = exporter_new (answers != NULL);

  g_set_object (&self->streams[INPUT], input);
  g_set_object (&self->streams[ANSWERS], answers);
  return &self->sink;
}

UcSink *
uc_judge_exporter_new_for_files (GFile *input, GFile *answers, GError **error)
{
  Exporter *self = exporter_new (answers != NULL);
  g_autoptr (UcSink) sink = &self->sink;
  GFile *targets[N_PARTS] = { input, answers };

  for (Part part = INPUT; part <= ANSWERS; part++) {
    if (targets[part] == NULL)
      continue;
    if (uc_file_check_overwrite (targets[part], error))
      self->files[part] = uc_atomic_file_new (targets[part], NULL, error);
    if (self->files[part] == NULL)
      return NULL;
    self->streams[part] = g_object_ref (uc_atomic_file_get_stream (self->files[part]));
  }
  return g_steal_pointer (&sink);
}

UcSink *
uc_judge_exporter_new_for_pairs (GFile *folder, GError **error)
{
  Exporter *self = exporter_new (TRUE);
  g_autoptr (UcSink) sink = &self->sink;

  self->pairs = uc_new_files_new (folder, error);
  return self->pairs != NULL &&
             uc_new_files_check_no_tests (self->pairs, "^[0-9]+\\.(in|ans)$", error)
           ? g_steal_pointer (&sink)
           : NULL;
}

char *
uc_describe_oversized (int count)
{
  if (count == 0)
    return NULL;
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%d dungeon has a side above 30, which the judge does not allow",
                 "%d dungeons have a side above 30, which the judge does not allow", count),
    count);
}
