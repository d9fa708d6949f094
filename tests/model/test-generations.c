/* Work on ids after another copy of the archive has taken the file's place, and before the
 * workspace has noticed. In that copy, the same ids mean other things. */

#include "uc-archive-jobs.h"
#include "uc-dungeon-jobs.h"
#include "uc-error.h"
#include "uc-export-jobs.h"
#include "uc-import-jobs.h"
#include "uc-test-archive.h"
#include "uc-test-workspace.h"

#include <glib/gstdio.h>

enum { DUNGEON = 1, VERSION = 1, COLLECTION = 1 };

/* Its dungeon has one earlier version. */
static UcWorkspace *
open_with_version (Fixture *fixture)
{
  UcWorkspace *workspace;
  UcDocument *document;

  uc_import_report_free (import_text (fixture, CORRIDOR, &(UcImportOptions){ "set" }, NULL));
  workspace = open_workspace (fixture->path);
  document = open_document (workspace, DUNGEON);
  edit_to (document, TRAPPED);
  uc_document_sync_save (uc_document_get_sync (document));
  wait_for_writes (workspace);
  assert_rows (fixture->path, "SELECT id FROM versions", "1");
  return workspace;
}

static void
replace_with_copy (Fixture *fixture)
{
  g_autofree char *copy = scratch_path ("copy");

  copy_file (fixture->path, copy);
  g_assert_no_errno (g_rename (copy, fixture->path));
}

static GArray *
make_ids (UcId id)
{
  return g_array_append_val (g_array_new (FALSE, FALSE, sizeof id), id);
}

/* Runs @job to its end, and gives it back. */
static UcJob *
run (UcWorkspace *workspace, UcJob *job)
{
  uc_workspace_run (workspace, g_object_ref (job), (UcJobInfo){ NULL });
  wait_for_writes (workspace);
  return job;
}

static void
assert_stale (UcWorkspace *workspace, UcJob *new_job)
{
  g_autoptr (UcJob) job = run (workspace, new_job);

  g_assert_error ((GError *) uc_job_get_error (job), UC_ERROR, UC_ERROR_STALE);
  g_assert_false (uc_workspace_can_retry (job));
}

static void
test_jobs_with_ids (Fixture *fixture)
{
  UcWorkspace *workspace = open_with_version (fixture);
  const UcGeneration old = uc_workspace_get_generation (workspace);
  const UcContent *content = uc_document_get_content (uc_workspace_get_document (workspace));
  g_autoptr (GArray) ids = make_ids (DUNGEON);
  g_autoptr (GArray) versions = make_ids (VERSION);
  UcJob *moving =
    run (workspace,
         uc_change_job_new (old, &(UcChange){ UC_CHANGE_MOVE, ids, .text = (char *) "moved" }));
  g_autofree char *before = dump_archive (fixture->path);
  g_autofree char *after = NULL;

  g_assert_no_error ((GError *) uc_job_get_error (moving));
  replace_with_copy (fixture);
  assert_stale (workspace, uc_undo_job_new (moving));
  assert_stale (workspace, uc_change_job_new (old, &(UcChange){ UC_CHANGE_TRASH, ids }));
  assert_stale (workspace, uc_delete_versions_job_new (old, DUNGEON, versions));
  assert_stale (workspace, uc_add_job_new_for_version (old, DUNGEON, VERSION));
  assert_stale (workspace, uc_add_job_new (old, content, COLLECTION));
  assert_stale (workspace, uc_coverage_job_new (old, COLLECTION, uc_problem_get_default ()));
  assert_stale (workspace, uc_rating_job_new (old, ids));
  assert_stale (workspace, uc_export_job_new_for_puzzles (&(UcExportSource){ old, ids }));
  after = dump_archive (fixture->path);
  g_assert_cmpstr (after, ==, before);
  g_object_unref (moving);
  close_workspace (workspace);
}

static void
keep_error (GError **kept, const UcSyncRequest *request)
{
  *kept = request->refusal != NULL ? g_error_copy (request->refusal) : NULL;
}

static void
test_restoring (Fixture *fixture)
{
  UcWorkspace *workspace = open_with_version (fixture);
  UcDocument *document = uc_workspace_get_document (workspace);
  g_autoptr (GError) error = NULL;

  g_signal_connect_swapped (document, "done", G_CALLBACK (keep_error), &error);
  replace_with_copy (fixture);
  uc_document_sync_restore (uc_document_get_sync (document),
                            uc_workspace_get_generation (workspace), VERSION);
  wait_for_writes (workspace);
  g_assert_error (error, UC_ERROR, UC_ERROR_STALE);
  assert_dungeon (uc_document_get_dungeon (document), TRAPPED);
  close_workspace (workspace);
}

/* The file that comes back is still the same generation. */
static void
test_retry_after_a_move (Fixture *fixture)
{
  UcWorkspace *workspace = open_with_version (fixture);
  g_autofree char *away = scratch_path ("away");
  g_autoptr (GArray) ids = make_ids (DUNGEON);
  UcJob *job = uc_change_job_new (uc_workspace_get_generation (workspace),
                                  &(UcChange){ UC_CHANGE_TRASH, ids });

  g_assert_no_errno (g_rename (fixture->path, away));
  g_assert_error ((GError *) uc_job_get_error (run (workspace, job)), UC_ERROR, UC_ERROR_DISPLACED);
  g_assert_true (uc_workspace_can_retry (job));
  g_assert_no_errno (g_rename (away, fixture->path));
  uc_workspace_retry (workspace, job);
  wait_for_writes (workspace);
  assert_rows (fixture->path, "SELECT id FROM dungeons WHERE trashed IS NOT NULL", "1");
  g_object_unref (job);
  close_workspace (workspace);
}

static void
test_job_without_ids (Fixture *fixture)
{
  UcWorkspace *workspace = open_with_version (fixture);

  replace_with_copy (fixture);
  g_object_unref (
    run (workspace, uc_import_job_new_for_text (TWO_LEVELS, &(UcImportOptions){ "more" })));
  assert_rows (fixture->path, "SELECT count(*) FROM dungeons", "2");
  close_workspace (workspace);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_archive_test ("/generations/jobs-with-ids", test_jobs_with_ids);
  add_archive_test ("/generations/restoring", test_restoring);
  add_archive_test ("/generations/retry-after-a-move", test_retry_after_a_move);
  add_archive_test ("/generations/job-without-ids", test_job_without_ids);
  return g_test_run ();
}
