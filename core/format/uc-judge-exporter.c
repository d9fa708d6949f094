#include "uc-judge-exporter.h"

#include "uc-atomic-file.h"
#include "uc-error.h"
#include "uc-judge-writer.h"
#include "uc-solution.h"

#include <glib/gi18n-lib.h>

typedef enum {
  INPUT,
  ANSWERS,
} Part;

enum { N_PARTS = ANSWERS + 1 };

struct UcJudgeExporter {
  GOutputStream *streams[N_PARTS];
  UcAtomicFile *outputs[N_PARTS];
  GFile *folder;
  /* These are taken back unless the export is finished. */
  int n_pairs;
  int n_folders_made; /* The folder, and so many less one above it. */
};

UcJudgeExporter *
uc_judge_exporter_new_for_streams (GOutputStream *input, GOutputStream *answers)
{
  UcJudgeExporter *self = g_new0 (UcJudgeExporter, 1);

  g_set_object (&self->streams[INPUT], input);
  g_set_object (&self->streams[ANSWERS], answers);
  return self;
}

UcJudgeExporter *
uc_judge_exporter_new_for_files (GFile *input, GFile *answers, GError **error)
{
  g_autoptr (UcJudgeExporter) self = g_new0 (UcJudgeExporter, 1);
  GFile *files[N_PARTS] = { input, answers };

  for (Part part = INPUT; part <= ANSWERS; part++) {
    if (files[part] == NULL)
      continue;
    self->outputs[part] = uc_atomic_file_new (files[part], NULL, error);
    if (self->outputs[part] == NULL)
      return NULL;
    self->streams[part] = g_object_ref (uc_atomic_file_get_stream (self->outputs[part]));
  }
  return g_steal_pointer (&self);
}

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

UcJudgeExporter *
uc_judge_exporter_new_for_pairs (GFile *folder, GError **error)
{
  const int n_missing = count_missing_folders (folder);
  UcJudgeExporter *self;

  if (n_missing == 0 ? !check_no_pairs (folder, error)
                     : !g_file_make_directory_with_parents (folder, NULL, error))
    return NULL;

  self = g_new0 (UcJudgeExporter, 1);
  self->folder = g_object_ref (folder);
  self->n_folders_made = n_missing;
  return self;
}

static GFile *
get_pair_file (const UcJudgeExporter *self, int number, Part part)
{
  g_autofree char *name = g_strdup_printf ("%03d.%s", number, part == INPUT ? "in" : "ans");

  return g_file_get_child (self->folder, name);
}

void
uc_judge_exporter_free (UcJudgeExporter *self)
{
  for (Part part = INPUT; part <= ANSWERS; part++) {
    for (int number = 1; number <= self->n_pairs; number++) {
      g_autoptr (GFile) file = get_pair_file (self, number, part);

      g_file_delete (file, NULL, NULL);
    }
    g_clear_object (&self->streams[part]);
    g_clear_pointer (&self->outputs[part], uc_atomic_file_free);
  }
  delete_folders (self->folder, self->n_folders_made);
  g_clear_object (&self->folder);
  g_free (self);
}

gboolean
uc_judge_exporter_needs_answers (const UcJudgeExporter *self)
{
  return self->folder != NULL || self->streams[ANSWERS] != NULL;
}

static gboolean
add_to_streams (const UcJudgeExporter *self, const UcDungeon *dungeon, int minutes,
                GCancellable *cancellable, GError **error)
{
  g_autofree char *line = uc_judge_line (minutes);

  return (self->streams[INPUT] == NULL ||
          uc_write_dungeon (self->streams[INPUT], dungeon, cancellable, error)) &&
         (self->streams[ANSWERS] == NULL ||
          g_output_stream_printf (self->streams[ANSWERS], NULL, cancellable, error, "%s\n", line));
}

static gboolean
add_pair (UcJudgeExporter *self, const UcDungeon *dungeon, int minutes, GCancellable *cancellable,
          GError **error)
{
  const int number = ++self->n_pairs;
  g_autoptr (GFile) input = get_pair_file (self, number, INPUT);
  g_autoptr (GFile) answers = get_pair_file (self, number, ANSWERS);
  g_autoptr (UcJudgeExporter) pair = uc_judge_exporter_new_for_files (input, answers, error);

  return pair != NULL && add_to_streams (pair, dungeon, minutes, cancellable, error) &&
         uc_judge_exporter_finish (pair, cancellable, error);
}

gboolean
uc_judge_exporter_add (UcJudgeExporter *self, const UcDungeon *dungeon, int minutes,
                       GCancellable *cancellable, GError **error)
{
  if (self->folder != NULL)
    return add_pair (self, dungeon, minutes, cancellable, error);
  return add_to_streams (self, dungeon, minutes, cancellable, error);
}

gboolean
uc_judge_exporter_finish (UcJudgeExporter *self, GCancellable *cancellable, GError **error)
{
  if (self->streams[INPUT] != NULL &&
      !g_output_stream_printf (self->streams[INPUT], NULL, cancellable, error, UC_TERMINATOR))
    return FALSE;

  /* Both are written out before either takes its place, so that a full disk leaves a matching pair.
   */
  for (Part part = INPUT; part <= ANSWERS; part++)
    if (self->streams[part] != NULL &&
        !g_output_stream_flush (self->streams[part], cancellable, error))
      return FALSE;
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  for (Part part = INPUT; part <= ANSWERS; part++)
    if (self->outputs[part] != NULL && !uc_atomic_file_commit (self->outputs[part], NULL, error))
      return FALSE;

  self->n_pairs = 0;
  self->n_folders_made = 0;
  return TRUE;
}
