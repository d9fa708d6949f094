/* What is read out of an archive shows one state, whatever is written meanwhile. */

#include "uc-export.h"
#include "uc-test-archive.h"

#define RENAME_ALL \
  "PRAGMA busy_timeout = 0; UPDATE dungeons SET name = 'new'; UPDATE tests SET name = 'new'"

typedef struct {
  UcSink sink;
  const char *path;
  int n_old;
} Meddler;

/* The write would fail if the export held its lock. */
static gboolean
add (UcSink *sink, const UcContent *content, const UcSolution *solution, GCancellable *cancellable,
     GError **error)
{
  Meddler *self = (Meddler *) sink;

  if (self->n_old == 0)
    query (self->path, RENAME_ALL "; DELETE FROM dungeons WHERE id % 2 = 0");
  self->n_old += g_str_has_prefix (content->name, "old");
  return TRUE;
}

static gboolean
begin_test (UcSink *sink, UcTest test, GError **error)
{
  g_assert_cmpstr (test.name, ==, "old");
  return TRUE;
}

static void
describe (UcSink *sink, const UcMetadata *metadata)
{
  g_assert_cmpint (metadata->position, ==, metadata->id);
}

static gboolean
finish (UcSink *sink, GCancellable *cancellable, GError **error)
{
  return TRUE;
}

static void
check_export (Fixture *fixture, int count)
{
  static const UcSinkKind kind = { add, finish, NULL, begin_test, describe };
  Meddler meddler = { { &kind }, fixture->path };

  import_random (fixture, "old", count, (UcSize){ 1, 3, 3 });
  uc_export_report_free (uc_archive_export (fixture->archive, uc_select_collection, &(UcId){ 1 },
                                            &meddler.sink, NULL, NULL));
  g_assert_cmpint (meddler.n_old, ==, count);
  assert_rows (fixture->path, "SELECT DISTINCT name FROM dungeons", "new");
}

static void
test_small_export (Fixture *fixture)
{
  check_export (fixture, 30);
}

static void
test_large_export (Fixture *fixture)
{
  check_export (fixture, 5000);
}

/* The output is far more than a pipe holds, so the command is waiting for its reader. */
static void
check_slow_reader (Fixture *fixture, int count, const char *const *arguments)
{
  g_autoptr (GSubprocess) process = NULL;
  g_auto (GStrv) lines = NULL;
  char first;

  import_random (fixture, "old", count, (UcSize){ 1, 3, 3 });
  process = spawn_cli (arguments, NULL);
  g_assert_cmpint (
    g_input_stream_read (g_subprocess_get_stdout_pipe (process), &first, 1, NULL, NULL), ==, 1);
  query (fixture->path, RENAME_ALL);
  lines = g_strsplit (finish_cli (process, "")->out, "\"name\":\"old #", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, count + 1);
  query (fixture->path, "DELETE FROM dungeons; DELETE FROM collections");
}

static void
test_slow_readers (Fixture *fixture)
{
  for (int count = 3000; count <= 6000; count += 3000) {
    check_slow_reader (fixture, count,
                       ARGUMENTS ("export", "--format", "json", "--archive", fixture->path));
    check_slow_reader (fixture, count, ARGUMENTS ("list", "--json", "--archive", fixture->path));
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_archive_test ("/snapshots/small-export", test_small_export);
  add_archive_test ("/snapshots/large-export", test_large_export);
  add_archive_test ("/snapshots/slow-readers", test_slow_readers);
  return g_test_run ();
}
