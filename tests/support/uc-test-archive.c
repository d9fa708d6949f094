#include "uc-test-archive.h"

#include "uc-judge-source.h"
#include "uc-judge-writer.h"
#include "uc-verify.h"

UcArchive *
open_archive (const char *path, UcOpenMode mode, GError **error)
{
  g_autoptr (UcArchiveFile) file = uc_archive_file_new (path);

  return uc_archive_open (file, mode, error);
}

UcRecovery *
recover_archive (const char *path, const char *target, gboolean replace, GCancellable *cancellable,
                 GError **error)
{
  g_autoptr (UcArchiveFile) file = uc_archive_file_new (path);

  return uc_recover (file, target, replace, cancellable, error);
}

static void
run_archive_test (gconstpointer data)
{
  g_autofree char *path = scratch_path ("test.undercroft");
  Fixture fixture = { path, open_archive (path, UC_OPEN_OR_CREATE, NULL) };

  g_assert_nonnull (fixture.archive);
  ((void (*) (Fixture *)) data) (&fixture);
  g_clear_pointer (&fixture.archive, uc_archive_close);
}

void
add_archive_test (const char *name, void (*test) (Fixture *fixture))
{
  g_test_add_data_func (name, test, run_archive_test);
}

UcId
add_dungeon (Fixture *fixture, const char *text, const char *name)
{
  g_autoptr (UcContent) content = parse_content (text, name);
  g_autoptr (UcSolution) solution = uc_solve (content->dungeon, NULL, NULL);
  const UcId id = uc_archive_add (fixture->archive, content, solution, 0, NULL);

  g_assert_cmpint (id, >, 0);
  return id;
}

UcBase
read_base (Fixture *fixture, UcId id)
{
  g_autoptr (UcRecord) record = uc_archive_load (fixture->archive, id, NULL);

  return (UcBase){ id, record->base.uuid, record->base.revision };
}

char *
make_archive (const char *name, const char *judge_input)
{
  char *path = scratch_path (name);
  g_autoptr (UcArchive) archive = open_archive (path, UC_OPEN_OR_CREATE, NULL);

  uc_import_report_free (
    import_text (&(Fixture){ path, archive }, judge_input, &(UcImportOptions){ "other" }, NULL));
  return path;
}

static void
write_text (Fixture *fixture, UcId id, const char *text, const char *name, gboolean as_draft)
{
  g_autoptr (UcRecord) record = uc_archive_load (fixture->archive, id, NULL);
  g_autoptr (UcContent) content = parse_content (text, name);
  g_autoptr (UcSolution) solution = uc_solve (content->dungeon, NULL, NULL);

  g_assert_true ((as_draft ? uc_archive_write_draft : uc_archive_save) (
    fixture->archive, record->base, content, solution, NULL));
}

void
save_text (Fixture *fixture, UcId id, const char *text, const char *name)
{
  write_text (fixture, id, text, name, FALSE);
}

void
draft_text (Fixture *fixture, UcId id, const char *text, const char *name)
{
  write_text (fixture, id, text, name, TRUE);
}

UcImportReport *
import_text (Fixture *fixture, const char *text, const UcImportOptions *options, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);
  g_autoptr (UcSource) source = uc_judge_source_new (
    stream, uc_problem_get_default (), (goffset) strlen (text), UC_JUDGE_SOURCE_PLAIN, NULL);

  return uc_archive_import (fixture->archive, source, options, NULL, error);
}

void
import_random (Fixture *fixture, const char *name, int count, UcSize size)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (name));
  g_autoptr (GString) input = g_string_new (NULL);

  for (int i = 0; i < count; i++) {
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (random, size, 30);
    g_autofree char *text = uc_dungeon_to_text (dungeon);

    g_string_append (input, text);
  }
  uc_import_report_free (import_text (fixture, input->str, &(UcImportOptions){ name }, NULL));
}

UcUndo *
change_archive (Fixture *fixture, const char *ids, UcChange change)
{
  g_autoptr (GArray) array = g_array_new (FALSE, FALSE, sizeof (UcId));
  g_autoptr (GError) error = NULL;
  UcUndo *undo;

  for (; *ids != '\0'; ids++)
    g_array_append_vals (array, &(UcId){ *ids - '0' }, 1);
  change.ids = array;
  undo = uc_archive_apply (fixture->archive, &change, &error);
  g_assert_no_error (error);
  return undo;
}

void
assert_finds (Fixture *fixture, UcQuery query, const char *ids)
{
  g_autoptr (GArray) found = uc_archive_find (fixture->archive, &query, NULL);
  g_autoptr (GString) digits = g_string_new (NULL);

  for (guint i = 0; i < found->len; i++)
    g_string_append_printf (digits, "%d", (int) g_array_index (found, UcId, i));
  g_assert_cmpstr (digits->str, ==, ids);
}

void
assert_sound (Fixture *fixture)
{
  g_autoptr (UcVerifyReport) report = uc_archive_verify (fixture->archive, NULL);

  g_assert_nonnull (report);
  g_assert_cmpstr (report->problems->len > 0 ? report->problems->pdata[0] : NULL, ==, NULL);
}

char *
dump_archive (const char *path)
{
  return g_strdup (query (
    path, "SELECT d.id, hex(hash), d.name, tags, notes, collection_id, position FROM dungeons d"
          " JOIN grids g ON g.id = grid_id WHERE trashed IS NULL ORDER BY d.id;"
          "SELECT dungeon_id, grid_id, name, tags, notes FROM drafts;"
          "SELECT id, name FROM collections ORDER BY id"));
}

void
assert_file_is_sound (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (UcArchive) archive = open_archive (path, UC_OPEN_EXISTING, &error);

  g_assert_no_error (error);
  assert_sound (&(Fixture){ NULL, archive });
}

Fixture
copy_archive (Fixture *fixture, const char *name)
{
  char *path = scratch_path (name);

  g_assert_true (uc_archive_back_up (fixture->archive, path, FALSE, NULL, NULL));
  return (Fixture){ path, open_archive (path, UC_OPEN_EXISTING, NULL) };
}

void
close_copy (Fixture *fixture)
{
  assert_sound (fixture);
  uc_archive_close (fixture->archive);
  g_free (fixture->path);
}

void
assert_merge (Fixture *fixture, const char *path, guint n_added, int n_faults)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (UcImportReport) report =
    uc_archive_import_file (fixture->archive, file, &(UcImportOptions){ 0 }, NULL, NULL);

  g_assert_cmpuint (report->ids->len, ==, n_added);
  g_assert_cmpint (report->n_faults, ==, n_faults);
}
