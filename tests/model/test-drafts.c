/* Unsaved work among other windows, other jobs and a file that does not stay put. */

#include "uc-dungeon-jobs.h"
#include "uc-dungeon-list.h"
#include "uc-error.h"
#include "uc-faulty-disk.h"
#include "uc-import-jobs.h"
#include "uc-test-archive.h"
#include "uc-test-workspace.h"

#include <glib/gstdio.h>

#define DRAFT_MINUTES "SELECT minutes FROM drafts JOIN solutions USING (grid_id)"
#define SHORT "1 1 2\nSE\n\n"

static void
write_drafts (UcWorkspace *workspace)
{
  uc_workspace_flush (workspace);
  wait_for_writes (workspace);
}

static void
test_draft_of_another_window (Fixture *fixture)
{
  UcWorkspace *first = open_workspace (fixture->path);
  UcWorkspace *second = open_workspace (fixture->path);
  UcDocument *document;

  edit_to (open_document (first, add_dungeon (fixture, TWO_LEVELS, "one")), CORRIDOR);
  open_document (first, add_dungeon (fixture, TRAPPED, "two"));

  document = open_document (second, 1);
  uc_document_sync_save (uc_document_get_sync (document));
  edit_to (document, SHORT);
  write_drafts (second);
  close_workspace (second);

  document = open_document (first, 1);
  write_drafts (first);
  assert_rows (fixture->path, DRAFT_MINUTES, "1");
  assert_dungeon (uc_document_get_dungeon (document), SHORT);
  close_workspace (first);
}

static void
test_draft_is_tried_again (Fixture *fixture)
{
  UcWorkspace *workspace = open_workspace (fixture->path);
  UcDocument *document = open_document (workspace, add_dungeon (fixture, TWO_LEVELS, "one"));

  fail_writes_after (0, SQLITE_FULL);
  edit_to (document, CORRIDOR);
  wait_until (uc_workspace_find_failed (workspace) == uc_document_get_sync (document));
  fail_writes_after (-1, SQLITE_OK);
  wait_until (uc_workspace_find_failed (workspace) == NULL);
  assert_rows (fixture->path, DRAFT_MINUTES, "4");
  close_workspace (workspace);
}

/* The second draft has to wait for the first, and the job for both. */
static void
test_job_follows_drafts (Fixture *fixture)
{
  UcWorkspace *workspace = open_workspace (fixture->path);
  const UcId id = add_dungeon (fixture, TWO_LEVELS, "one");
  UcDocument *document = open_document (workspace, id);
  g_autoptr (GArray) ids = g_array_append_val (g_array_new (FALSE, FALSE, sizeof id), id);
  UcJob *job = uc_change_job_new (uc_workspace_get_generation (workspace),
                                  &(UcChange){ UC_CHANGE_DUPLICATE, ids });
  g_autoptr (UcRecord) copy = NULL;

  edit_to (document, TRAPPED);
  uc_workspace_flush (workspace);
  edit_to (document, CORRIDOR);
  uc_workspace_run (workspace, job, (UcJobInfo){ NULL });
  wait_for_writes (workspace);
  copy = uc_archive_load (fixture->archive, 2, NULL);
  assert_dungeon (copy->current->dungeon, CORRIDOR);
  close_workspace (workspace);
}

static void
test_job_is_cancelled_and_run_again (Fixture *fixture)
{
  UcWorkspace *workspace = open_workspace (fixture->path);
  UcJob *job = uc_import_job_new_for_text (CORRIDOR TRAPPED, &(UcImportOptions){ "set" });
  GSubprocess *holder = hold_transaction (fixture->path, "BEGIN IMMEDIATE");

  uc_workspace_run (workspace, g_object_ref (job), (UcJobInfo){ NULL });
  uc_job_cancel (job);
  wait_until (uc_job_get_error (job) != NULL);
  g_assert_error ((GError *) uc_job_get_error (job), G_IO_ERROR, G_IO_ERROR_CANCELLED);
  end_transaction (holder);
  assert_rows (fixture->path, "SELECT count(*) FROM dungeons", "0");

  uc_workspace_retry (workspace, job);
  wait_for_writes (workspace);
  g_assert_no_error ((GError *) uc_job_get_error (job));
  assert_rows (fixture->path, "SELECT count(*) FROM dungeons", "2");
  g_object_unref (job);
  close_workspace (workspace);
}

/* The copy that comes back never saw our draft, so that is written again. */
static void
test_draft_outlives_a_restore (Fixture *fixture)
{
  g_autofree char *backup = scratch_path ("backup.undercroft");
  UcWorkspace *workspace = open_workspace (fixture->path);
  UcDocument *document = open_document (workspace, add_dungeon (fixture, TWO_LEVELS, "one"));

  copy_file (fixture->path, backup);
  edit_to (document, CORRIDOR);
  write_drafts (workspace);
  wait_until (uc_archive_queue_is_idle (uc_workspace_get_queue (workspace)));
  g_assert_no_errno (g_rename (backup, fixture->path));
  wait_until (g_str_equal (query (fixture->path, DRAFT_MINUTES), "4"));
  close_workspace (workspace);
}

static void
test_save_waits_for_the_file (Fixture *fixture)
{
  g_autofree char *away = scratch_path ("away.undercroft");
  UcWorkspace *workspace = open_workspace (fixture->path);
  UcArchiveQueue *queue = uc_workspace_get_queue (workspace);
  UcDocument *document = open_document (workspace, add_dungeon (fixture, TWO_LEVELS, "one"));

  g_assert_no_errno (g_rename (fixture->path, away));
  edit_to (document, CORRIDOR);
  uc_document_sync_save (uc_document_get_sync (document));
  wait_until (g_strcmp0 (uc_archive_queue_get_moved_path (queue), away) == 0 &&
              !uc_archive_queue_is_busy (queue));
  g_assert_no_errno (g_rename (away, fixture->path));
  wait_until (!uc_document_sync_is_modified (uc_document_get_sync (document)));
  assert_rows (fixture->path, "SELECT revision FROM dungeons", "2");
  close_workspace (workspace);
}

static void
count_signal (int *count)
{
  ++*count;
}

static void
test_draft_refreshes_only_its_row (Fixture *fixture)
{
  UcWorkspace *workspace = open_workspace (fixture->path);
  UcArchiveQueue *queue = uc_workspace_get_queue (workspace);
  UcDungeonList *list = uc_dungeon_list_new (queue);
  UcDocument *document = open_document (workspace, add_dungeon (fixture, TWO_LEVELS, "one"));
  g_autoptr (UcDungeonItem) item = NULL;
  static int n_refreshes;

  /* The poll that finds this has found all earlier changes too. */
  uc_dungeon_list_set_query (list, &(UcQuery){ 0 });
  wait_until (uc_archive_queue_is_idle (queue));
  add_dungeon (fixture, CORRIDOR, "two");
  wait_until (uc_dungeon_list_get_id (list, 1) == 2 && uc_archive_queue_is_idle (queue));
  item = g_list_model_get_item (G_LIST_MODEL (list), 0);
  g_signal_connect_swapped (list, "refreshed", G_CALLBACK (count_signal), &n_refreshes);

  edit_to (document, SHORT);
  wait_until (uc_dungeon_item_get_entry (item) != NULL &&
              uc_dungeon_item_get_entry (item)->minutes == 1);
  wait_until (uc_archive_queue_is_idle (queue));
  g_assert_cmpint (n_refreshes, ==, 0);

  /* An order that depends on the draft follows it. */
  uc_dungeon_list_set_query (list, &(UcQuery){ .sort = UC_SORT_MINUTES });
  wait_until (n_refreshes == 1);
  edit_to (document, TRAPPED);
  wait_until (uc_dungeon_list_get_id (list, 0) == 2);
  g_object_unref (list);
  close_workspace (workspace);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  install_faulty_disk ();
  add_archive_test ("/drafts/draft-of-another-window", test_draft_of_another_window);
  add_archive_test ("/drafts/draft-is-tried-again", test_draft_is_tried_again);
  add_archive_test ("/drafts/job-follows-drafts", test_job_follows_drafts);
  add_archive_test ("/drafts/job-is-cancelled-and-run-again", test_job_is_cancelled_and_run_again);
  add_archive_test ("/drafts/draft-outlives-a-restore", test_draft_outlives_a_restore);
  add_archive_test ("/drafts/save-waits-for-the-file", test_save_waits_for_the_file);
  add_archive_test ("/drafts/draft-refreshes-only-its-row", test_draft_refreshes_only_its_row);
  return g_test_run ();
}
