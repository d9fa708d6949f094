#include "uc-judge-exporter.h"

#include "uc-atomic-file.h"
#include "uc-error.h"
#include "uc-file-guard.h"
#include "uc-judge-writer.h"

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
  GFile *folder;
  int n_oversized;
  /* These are taken back unless the export is finished. */
  int n_pairs;
  int n_folders_made; /* The folder itself, and those above it that did not exist either. */
} Exporter;

static gboolean
check_no_pairs (GFile *folder, GError **error)
{
  g_autoptr (GFileEnumerator) children =
    g_file_enumerate_children (folder, G_FILE_ATTRIBUTE_STANDARD_NAME, 0, NULL, error);
  GFileInfo *info = NULL;

  while (children != NULL && g_file_enumerator_iterate (children, &info, NULL, NULL, error)) {
    if (info == NULL)
      return TRUE;
    if (g_regex_match_simple ("^[0-9]+\\.(in|ans)$", g_file_info_get_name (info), G_REGEX_RAW, 0)) {
      g_autofree char *name = g_file_get_parse_name (folder);

      g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
                   _ ("%s already holds numbered pairs, such as %s; choose another folder"), name,
                   g_file_info_get_name (info));
      break;
    }
  }
  return FALSE;
}

static int
count_missing_folders (GFile *folder)
{
  g_autoptr (GFile) parent = g_file_get_parent (folder);

  return parent == NULL || g_file_query_exists (folder, NULL) ? 0
                                                              : 1 + count_missing_folders (parent);
}

/* A folder that holds anything stays. */
static void
delete_folders (GFile *folder, int count)
{
  g_autoptr (GFile) parent = count > 0 ? g_file_get_parent (folder) : NULL;

  if (count > 0 && g_file_delete (folder, NULL, NULL))
    delete_folders (parent, count - 1);
}

static GFile *
get_pair_file (const Exporter *self, int number, Part part)
{
  g_autofree char *name = g_strdup_printf ("%03d.%s", number, part == INPUT ? "in" : "ans");

  return g_file_get_child (self->folder, name);
}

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
  const int number = ++self->n_pairs;
  g_autoptr (GFile) input = get_pair_file (self, number, INPUT);
  g_autoptr (GFile) answers = get_pair_file (self, number, ANSWERS);
  g_autoptr (UcSink) pair = uc_judge_exporter_new_for_files (input, answers, error);

  return pair != NULL && uc_sink_add (pair, content, solution, cancellable, error) &&
         uc_sink_finish (pair, cancellable, error);
}

static gboolean
add (UcSink *sink, const UcContent *content, const UcSolution *solution, GCancellable *cancellable,
     GError **error)
{
  Exporter *self = (Exporter *) sink;

  self->n_oversized += !uc_size_suits_judge (uc_dungeon_get_size (content->dungeon));
  return self->folder != NULL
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

  self->n_pairs = 0;
  self->n_folders_made = 0;
  sink->warning = uc_describe_oversized (self->n_oversized);
  return TRUE;
}

static void
exporter_free (UcSink *sink)
{
  g_autofree Exporter *self = (Exporter *) sink;

  for (Part part = INPUT; part <= ANSWERS; part++) {
    for (int number = 1; number <= self->n_pairs; number++) {
      g_autoptr (GFile) file = get_pair_file (self, number, part);

      g_file_delete (file, NULL, NULL);
    }
    g_clear_object (&self->streams[part]);
    g_clear_pointer (&self->files[part], uc_atomic_file_free);
  }
  delete_folders (self->folder, self->n_folders_made);
  g_clear_object (&self->folder);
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
  const int n_missing = count_missing_folders (folder);
  Exporter *self;

  if (n_missing == 0 ? !check_no_pairs (folder, error)
                     : !g_file_make_directory_with_parents (folder, NULL, error))
    return NULL;
  self = exporter_new (TRUE);
  self->folder = g_object_ref (folder);
  self->n_folders_made = n_missing;
  return &self->sink;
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
