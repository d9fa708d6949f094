/* Unsaved work among other windows, other jobs and a file that does not stay put. */

#include "uc-error.h"
#include "uc-faulty-disk.h"
#include "uc-import-job.h"
#include "uc-organize-job.h"
#include "uc-test-archive.h"
#include "uc-test-desk.h"

#include <glib/gstdio.h>

#define DRAFT_MINUTES "SELECT minutes FROM drafts JOIN solutions USING (grid_id)"
#define SHORT "1 1 2\nSE\n\n"

static void
write_drafts (UcDesk *desk)
{
  uc_desk_flush (desk);
  wait_for_writes (desk);
}

static void
test_draft_of_another_window (Shelf *shelf)
{
  UcDesk *first = open_desk (shelf->path);
  UcDesk *second = open_desk (shelf->path);
  UcDocument *document;

  edit_to (open_document (first, shelve (shelf, TWO_LEVELS, "one")), CORRIDOR);
  open_document (first, shelve (shelf, TRAPPED, "two"));

  document = open_document (second, 1);
  uc_keeper_save (uc_document_get_keeper (document));
  edit_to (document, SHORT);
  write_drafts (second);
  close_desk (second);

  document = open_document (first, 1);
  write_drafts (first);
  assert_rows (shelf->path, DRAFT_MINUTES, "1");
  assert_dungeon (uc_document_get_dungeon (document), SHORT);
  close_desk (first);
}

static void
test_draft_is_tried_again (Shelf *shelf)
{
  UcDesk *desk = open_desk (shelf->path);
  UcDocument *document = open_document (desk, shelve (shelf, TWO_LEVELS, "one"));

  fail_writes_after (0, SQLITE_FULL);
  edit_to (document, CORRIDOR);
  wait_until (uc_desk_find_failed (desk) == document);
  fail_writes_after (-1, SQLITE_OK);
  wait_until (uc_desk_find_failed (desk) == NULL);
  assert_rows (shelf->path, DRAFT_MINUTES, "4");
  close_desk (desk);
}

/* The second draft has to wait for the first, and the job for both. */
static void
test_job_follows_drafts (Shelf *shelf)
{
  UcDesk *desk = open_desk (shelf->path);
  const UcId id = shelve (shelf, TWO_LEVELS, "one");
  UcDocument *document = open_document (desk, id);
  g_autoptr (GArray) ids = g_array_append_val (g_array_new (FALSE, FALSE, sizeof id), id);
  UcJob *job =
    uc_change_job_new (uc_desk_get_store (desk), &(UcChange){ UC_CHANGE_DUPLICATE, ids });
  g_autoptr (UcRecord) copy = NULL;

  edit_to (document, TRAPPED);
  uc_desk_flush (desk);
  edit_to (document, CORRIDOR);
  uc_desk_start_job (desk, job);
  wait_for_writes (desk);
  copy = uc_archive_load (shelf->archive, 2, NULL);
  assert_dungeon (copy->current->dungeon, CORRIDOR);
  g_object_unref (job);
  close_desk (desk);
}

static void
test_job_is_cancelled_and_run_again (Shelf *shelf)
{
  UcDesk *desk = open_desk (shelf->path);
  UcJob *job = uc_import_job_new_for_text (uc_desk_get_store (desk), CORRIDOR TRAPPED,
                                           &(UcImportOptions){ "set" });
  GSubprocess *holder = hold_transaction (shelf->path, "BEGIN IMMEDIATE");

  uc_desk_start_job (desk, job);
  uc_job_cancel (job);
  wait_until (uc_job_get_error (job) != NULL);
  g_assert_error ((GError *) uc_job_get_error (job), G_IO_ERROR, G_IO_ERROR_CANCELLED);
  end_transaction (holder);
  assert_rows (shelf->path, "SELECT count(*) FROM dungeons", "0");

  uc_desk_start_job (desk, job);
  wait_for_writes (desk);
  g_assert_no_error ((GError *) uc_job_get_error (job));
  assert_rows (shelf->path, "SELECT count(*) FROM dungeons", "2");
  g_object_unref (job);
  close_desk (desk);
}

/* The copy that comes back never saw our draft, so that is written again. */
static void
test_draft_outlives_a_restore (Shelf *shelf)
{
  g_autofree char *backup = scratch_path ("backup.undercroft");
  UcDesk *desk = open_desk (shelf->path);
  UcDocument *document = open_document (desk, shelve (shelf, TWO_LEVELS, "one"));

  copy_file (shelf->path, backup);
  edit_to (document, CORRIDOR);
  write_drafts (desk);
  wait_until (uc_store_is_idle (uc_desk_get_store (desk)));
  g_assert_no_errno (g_rename (backup, shelf->path));
  wait_until (g_str_equal (query (shelf->path, DRAFT_MINUTES), "4"));
  close_desk (desk);
}

static void
test_save_waits_for_the_file (Shelf *shelf)
{
  g_autofree char *away = scratch_path ("away.undercroft");
  UcDesk *desk = open_desk (shelf->path);
  UcStore *store = uc_desk_get_store (desk);
  UcDocument *document = open_document (desk, shelve (shelf, TWO_LEVELS, "one"));

  g_assert_no_errno (g_rename (shelf->path, away));
  edit_to (document, CORRIDOR);
  uc_keeper_save (uc_document_get_keeper (document));
  wait_until (g_strcmp0 (uc_store_get_moved_path (store), away) == 0 && !uc_store_is_busy (store));
  g_assert_no_errno (g_rename (away, shelf->path));
  wait_until (!uc_keeper_is_modified (uc_document_get_keeper (document)));
  assert_rows (shelf->path, "SELECT revision FROM dungeons", "2");
  close_desk (desk);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  install_faulty_disk ();
  add_shelf_test ("/drafts/draft-of-another-window", test_draft_of_another_window);
  add_shelf_test ("/drafts/draft-is-tried-again", test_draft_is_tried_again);
  add_shelf_test ("/drafts/job-follows-drafts", test_job_follows_drafts);
  add_shelf_test ("/drafts/job-is-cancelled-and-run-again", test_job_is_cancelled_and_run_again);
  add_shelf_test ("/drafts/draft-outlives-a-restore", test_draft_outlives_a_restore);
  add_shelf_test ("/drafts/save-waits-for-the-file", test_save_waits_for_the_file);
  return g_test_run ();
}
