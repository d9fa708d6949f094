#include "uc-judge-exporter.h"

#include "uc-atomic-file.h"
#include "uc-error.h"
#include "uc-file-guard.h"
#include "uc-judge-writer.h"
#include "uc-new-files.h"
#include "uc-text.h"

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
  GPtrArray *held; /* The dungeons that wait for the end. NULL if each is written at once. */
  GString *held_answers;
  int n_added;
  int n_oversized;
} Exporter;

static gboolean
write_text (GOutputStream *stream, const char *text, GCancellable *cancellable, GError **error)
{
  return stream == NULL ||
         g_output_stream_write_all (stream, text, strlen (text), NULL, cancellable, error);
}

static gboolean
add_to_streams (const Exporter *self, const UcDungeon *dungeon, const char *answer,
                GCancellable *cancellable, GError **error)
{
  const UcProblem *problem = self->sink.problem;

  if (!uc_check_one_input (problem, self->n_added, error))
    return FALSE;
  if (self->held != NULL) {
    g_ptr_array_add (self->held, uc_dungeon_ref (dungeon));
    g_string_append (self->held_answers, answer);
    return TRUE;
  }
  return (self->streams[INPUT] == NULL ||
          uc_write_dungeon (self->streams[INPUT], problem, dungeon, cancellable, error)) &&
         write_text (self->streams[ANSWERS], answer, cancellable, error);
}

static gboolean
end_streams (const Exporter *self, GCancellable *cancellable, GError **error)
{
  const UcProblem *problem = self->sink.problem;
  g_autoptr (GBytes) input = NULL;

  if (self->held == NULL)
    return self->streams[INPUT] == NULL ||
           uc_write_terminator (self->streams[INPUT], problem, cancellable, error);
  if (self->n_added == 0 && problem->framing != UC_CASES_UNTIL_ZEROS) {
    g_set_error (error, UC_ERROR, UC_ERROR_INVALID, _ ("an input of %s needs a dungeon"),
                 problem->name);
    return FALSE;
  }
  input = uc_write_input (problem, uc_spacing_get_canonical (problem), self->held);
  return write_text (self->streams[INPUT], g_bytes_get_data (input, NULL), cancellable, error) &&
         write_text (self->streams[ANSWERS], self->held_answers->str, cancellable, error);
}

static gboolean
add_pair (const Exporter *self, UcDungeon *dungeon, const char *answer, GError **error)
{
  const UcProblem *problem = self->sink.problem;
  g_autoptr (GPtrArray) one = g_ptr_array_new ();
  g_autoptr (GBytes) input = NULL;
  g_autoptr (GBytes) answers = g_bytes_new (answer, strlen (answer));
  g_autofree char *input_name = g_strdup_printf ("%03d.in", self->n_added);
  g_autofree char *answers_name = g_strdup_printf ("%03d.ans", self->n_added);

  g_ptr_array_add (one, dungeon);
  input = uc_write_input (problem, uc_spacing_get_canonical (problem), one);
  return uc_new_files_add (self->pairs, input_name, input, error) &&
         uc_new_files_add (self->pairs, answers_name, answers, error);
}

static gboolean
add (UcSink *sink, const UcContent *content, const UcSolution *solution, GCancellable *cancellable,
     GError **error)
{
  Exporter *self = (Exporter *) sink;
  g_autofree char *words = NULL;
  g_autofree char *line = NULL;

  if (!uc_check_expressible (sink->problem, content, ++self->n_added, error))
    return FALSE;
  self->n_oversized +=
    !uc_problem_allows_size (sink->problem, uc_dungeon_get_size (content->dungeon));
  if (sink->needs_solutions)
    words = uc_problem_make_answer (sink->problem, uc_solution_get_minutes (solution));
  line = g_strconcat (words != NULL ? words : "", "\n", NULL);
  return self->pairs != NULL ? add_pair (self, content->dungeon, line, error)
                             : add_to_streams (self, content->dungeon, line, cancellable, error);
}

static gboolean
finish (UcSink *sink, GCancellable *cancellable, GError **error)
{
  Exporter *self = (Exporter *) sink;

  if (self->pairs == NULL && !end_streams (self, cancellable, error))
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

  sink->warning = uc_describe_oversized (sink->problem, self->n_oversized);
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
  g_clear_pointer (&self->held, g_ptr_array_unref);
  g_string_free (self->held_answers, TRUE);
}

/* A stream cannot be taken back, so it gets nothing while a dungeon may still be refused. */
static gboolean
takes_any_dungeons (const UcProblem *problem)
{
  return problem->has_levels && problem->sides.least == 1 && problem->allows_larger &&
         !uc_problem_fixes_a_marker (problem) && problem->trapped != NULL &&
         problem->framing == UC_CASES_UNTIL_ZEROS && problem->most_cases == G_MAXINT;
}

static Exporter *
exporter_new (const UcProblem *problem, gboolean writes_answers)
{
  static const UcSinkKind kind = { add, finish, exporter_free };
  const Exporter self = { { &kind, writes_answers, .problem = problem },
                          .held = takes_any_dungeons (problem) ? NULL : uc_dungeon_array_new (),
                          .held_answers = g_string_new (NULL) };

  return g_memdup2 (&self, sizeof self);
}

UcSink *
uc_judge_exporter_new_for_streams (const UcProblem *problem, GOutputStream *input,
                                   GOutputStream *answers)
{
  Exporter *self = exporter_new (problem, answers != NULL);

  g_set_object (&self->streams[INPUT], input);
  g_set_object (&self->streams[ANSWERS], answers);
  return &self->sink;
}

UcSink *
uc_judge_exporter_new_for_files (const UcProblem *problem, GFile *input, GFile *answers,
                                 GError **error)
{
  Exporter *self = exporter_new (problem, answers != NULL);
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
uc_judge_exporter_new_for_pairs (const UcProblem *problem, GFile *folder, GError **error)
{
  Exporter *self = exporter_new (problem, TRUE);
  g_autoptr (UcSink) sink = &self->sink;

  self->pairs = uc_new_files_new (folder, error);
  return self->pairs != NULL &&
             uc_new_files_check_no_tests (self->pairs, "^[0-9]+\\.(in|ans)$", error)
           ? g_steal_pointer (&sink)
           : NULL;
}

gboolean
uc_check_one_input (const UcProblem *problem, gint64 n_dungeons, GError **error)
{
  if (n_dungeons > problem->most_cases)
    g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
                 g_dngettext (GETTEXT_PACKAGE,
                              "an input of %s has at most %d dungeon; export these as a test set",
                              "an input of %s has at most %d dungeons; export these as a test set",
                              problem->most_cases),
                 problem->name, problem->most_cases);
  return n_dungeons <= problem->most_cases;
}

gboolean
uc_refuse_content (const UcContent *content, gint64 number, const char *objection, GError **error)
{
  g_autofree char *name = uc_text_ellipsize (content->name);

  if (*name != '\0')
    g_set_error (error, UC_ERROR, UC_ERROR_INVALID, _ ("“%s” does not suit the problem: %s"), name,
                 objection);
  else
    g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
                 _ ("dungeon %lld does not suit the problem: %s"), (long long) number, objection);
  return FALSE;
}

gboolean
uc_check_expressible (const UcProblem *problem, const UcContent *content, gint64 number,
                      GError **error)
{
  g_autofree char *objection = uc_problem_find_objection (problem, content->dungeon);

  return objection == NULL || uc_refuse_content (content, number, objection, error);
}

char *
uc_describe_oversized (const UcProblem *problem, int count)
{
  if (count == 0)
    return NULL;
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%d dungeon has a side above %d, which the judge does not allow",
                 "%d dungeons have a side above %d, which the judge does not allow", count),
    count, problem->sides.most);
}
