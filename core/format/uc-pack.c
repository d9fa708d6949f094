#include "uc-pack.h"

#include "uc-atomic-file.h"
#include "uc-error.h"
#include "uc-file-guard.h"
#include "uc-judge-exporter.h"
#include "uc-new-files.h"
#include "uc-zip.h"

#include <glib/gi18n-lib.h>

enum { MAX_PREFIX = 100 };

G_DEFINE_ENUM_TYPE (UcLayout, uc_layout, G_DEFINE_ENUM_VALUE (UC_LAYOUT_PLAIN, "plain"),
                    G_DEFINE_ENUM_VALUE (UC_LAYOUT_KATTIS, "kattis"))

typedef struct {
  UcSink sink;
  UcLayout layout;
  char *prefix;
  UcAtomicFile *zip_file;
  UcZipWriter *zip;
  UcNewFiles *folder;
  int n_oversized;

  /* The test that is being written. */
  int number;
  int count;
  GOutputStream *input;
  GOutputStream *answers;
  UcSink *exporter;
} Pack;

gboolean
uc_pack_check_prefix (const char *prefix, GError **error)
{
  if (strlen (prefix) <= MAX_PREFIX && g_utf8_validate (prefix, -1, NULL) &&
      !g_regex_match_simple ("^\\.|[/\\\\\\p{Cc}]", prefix, 0, 0))
    return TRUE;
  g_set_error_literal (
    error, UC_ERROR, UC_ERROR_INVALID,
    _ ("a prefix has at most 100 bytes, no slash or control character, and no dot at its start"));
  return FALSE;
}

char *
uc_pack_describe_prefix (const char *prefix, UcLayout layout)
{
  const char *risks[] = {
    *prefix != '\0' && layout == UC_LAYOUT_PLAIN ? _ ("QDUOJ refuses tests with any prefix") : NULL,
    strpbrk (prefix, "0123456789") != NULL
      ? _ (
          "with a digit in the prefix, Hydro scores all tests as one subtask, and Luogu forbids it")
      : NULL,
    !g_str_is_ascii (prefix)
      ? _ ("with Chinese or other letters beyond A to Z in the prefix, Hydro finds no tests")
      : NULL,
  };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (risks); i++)
    if (risks[i] != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? _ ("; ") : "", risks[i]);
  return g_string_free (text, text->len == 0);
}

char *
uc_pack_name_file (const char *prefix, UcLayout layout, UcTest test, gboolean of_answers)
{
  const int width =
    layout == UC_LAYOUT_KATTIS ? MAX (g_snprintf (NULL, 0, "%d", test.count), 2) : 1;
  const char *answers = layout == UC_LAYOUT_KATTIS ? "ans" : "out";

  return g_strdup_printf ("%s%0*d.%s", prefix, width, test.index + 1, of_answers ? answers : "in");
}

static gboolean
write_file (Pack *self, GOutputStream *stream, GError **error)
{
  g_autofree char *name =
    uc_pack_name_file (self->prefix, self->layout, (UcTest){ NULL, self->number - 1, self->count },
                       stream == self->answers);
  g_autoptr (GBytes) content = NULL;

  if (self->zip == NULL)
    return uc_new_files_add (self->folder, name, stream, error);
  g_output_stream_close (stream, NULL, NULL);
  content = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
  return uc_zip_writer_add (self->zip, name, content, error);
}

static void
drop_test (Pack *self)
{
  g_clear_pointer (&self->exporter, uc_sink_free);
  g_clear_object (&self->input);
  g_clear_object (&self->answers);
}

static gboolean
end_test (Pack *self, GError **error)
{
  const gboolean written =
    self->exporter == NULL ||
    (uc_sink_finish (self->exporter, NULL, error) && write_file (self, self->input, error) &&
     write_file (self, self->answers, error));

  drop_test (self);
  return written;
}

static gboolean
begin_test (UcSink *sink, UcTest test, GError **error)
{
  Pack *self = (Pack *) sink;

  if (!end_test (self, error))
    return FALSE;
  self->number++;
  self->count = test.count;
  self->input = g_memory_output_stream_new_resizable ();
  self->answers = g_memory_output_stream_new_resizable ();
  self->exporter = uc_judge_exporter_new_for_streams (self->input, self->answers);
  return TRUE;
}

static gboolean
add (UcSink *sink, const UcContent *content, const UcSolution *solution, GCancellable *cancellable,
     GError **error)
{
  Pack *self = (Pack *) sink;

  self->n_oversized += !uc_size_suits_judge (uc_dungeon_get_size (content->dungeon));
  return uc_sink_add (self->exporter, content, solution, cancellable, error);
}

static gboolean
finish (UcSink *sink, GCancellable *cancellable, GError **error)
{
  Pack *self = (Pack *) sink;

  if (self->number == 0) {
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("there are no dungeons to make tests of"));
    return FALSE;
  }
  if (!end_test (self, error) || g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  sink->warning = uc_describe_oversized (self->n_oversized);
  if (self->zip == NULL)
    return uc_new_files_commit (self->folder, error);
  return uc_zip_writer_finish (self->zip, error) &&
         uc_atomic_file_commit (self->zip_file, NULL, error);
}

static void
pack_free (UcSink *sink)
{
  g_autofree Pack *self = (Pack *) sink;

  drop_test (self);
  g_clear_pointer (&self->zip, uc_zip_writer_free);
  g_clear_pointer (&self->zip_file, uc_atomic_file_free);
  g_clear_pointer (&self->folder, uc_new_files_free);
  g_free (self->prefix);
}

static gboolean
open_target (Pack *self, GFile *target, gboolean is_zip, GError **error)
{
  if (!is_zip) {
    self->folder = uc_new_files_new (target, error);
    return self->folder != NULL &&
           uc_new_files_check_no_tests (self->folder, "(?i)\\.(in|out|ans)$", error);
  }
  if (uc_file_check_overwrite (target, error))
    self->zip_file = uc_atomic_file_new (target, NULL, error);
  if (self->zip_file != NULL)
    self->zip = uc_zip_writer_new (uc_atomic_file_get_stream (self->zip_file));
  return self->zip != NULL;
}

UcSink *
uc_pack_new (GFile *target, gboolean is_zip, UcLayout layout, const char *prefix, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (target), NULL);

  static const UcSinkKind kind = { add, finish, pack_free, begin_test };
  Pack *self = g_memdup2 (&(Pack){ { &kind, TRUE }, layout, g_strdup (prefix) }, sizeof (Pack));
  g_autoptr (UcSink) sink = &self->sink;

  return uc_pack_check_prefix (prefix, error) && open_target (self, target, is_zip, error)
           ? g_steal_pointer (&sink)
           : NULL;
}
