#include "uc-error.h"
#include "uc-faulty-disk.h"
#include "uc-paint.h"
#include "uc-test-archive.h"
#include "uc-test-workspace.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define SAVED_MINUTES "SELECT minutes FROM dungeons JOIN solutions USING (grid_id) ORDER BY id"
#define DRAFT_MINUTES "SELECT minutes FROM drafts JOIN solutions USING (grid_id)"

enum { NOBODY = 65534 };

static int
get_minutes (UcDocument *document)
{
  UcRouteMonitor *route_monitor = uc_document_get_route_monitor (document);

  g_assert_true (uc_route_monitor_is_current (route_monitor));
  return uc_solution_get_minutes (
    uc_route_get_solution (uc_route_monitor_get_route (route_monitor)));
}

static void
test_draft_and_save (Fixture *fixture)
{
  UcWorkspace *workspace = open_workspace (fixture->path);
  UcDocument *document = open_document (workspace, add_dungeon (fixture, TWO_LEVELS, "one"));
  UcDocumentSync *sync = uc_document_get_sync (document);

  edit_to (document, CORRIDOR);
  g_assert_cmpint (get_minutes (document), ==, 4);
  wait_until (!uc_document_sync_is_unwritten (sync));
  assert_rows (fixture->path, SAVED_MINUTES ";" DRAFT_MINUTES, "8\n4");

  uc_document_undo (document);
  g_assert_false (uc_document_sync_is_modified (sync));
  wait_until (!uc_document_sync_is_unwritten (sync));
  assert_rows (fixture->path, DRAFT_MINUTES, "");

  /* Each save starts from the revision that the one before it left. */
  edit_to (document, TRAPPED);
  uc_document_sync_save (sync);
  edit_to (document, CORRIDOR);
  uc_document_sync_save (sync);
  edit_to (document, TWO_LEVELS);
  wait_for_writes (workspace);
  g_assert_null (uc_document_sync_get_failure (sync));
  assert_rows (fixture->path, SAVED_MINUTES ";" DRAFT_MINUTES, "4\n8");
  close_workspace (workspace);
}

/* A detour could only come from the cache, so this shows that opening does not search. */
static void
test_cached_route_is_shown (Fixture *fixture)
{
  const guint8 pieces[] = { uc_piece_new (UC_SOUTH, 1), uc_piece_new (UC_EAST, 1),
                            uc_piece_new (UC_NORTH, 1) };
  g_autoptr (UcContent) content = parse_content ("1 2 2\nSE\n..", "detour");
  g_autoptr (UcSolution) detour = uc_solution_new_take (3, g_bytes_new (pieces, sizeof pieces));
  UcWorkspace *workspace = open_workspace (fixture->path);

  g_assert_cmpint (get_minutes (open_document (
                     workspace, uc_archive_add (fixture->archive, content, detour, 0, NULL))),
                   ==, 3);
  query (fixture->path, "UPDATE solutions SET minutes = NULL, route = x''");
  open_document (workspace, 0);
  g_assert_cmpint (get_minutes (open_document (workspace, 1)), ==, 1);
  assert_rows (fixture->path, SAVED_MINUTES, "1");
  close_workspace (workspace);
}

static void
test_copy_and_revert (Fixture *fixture)
{
  UcWorkspace *workspace = open_workspace (fixture->path);
  UcDocument *document = open_document (workspace, add_dungeon (fixture, TWO_LEVELS, "one"));

  edit_to (document, CORRIDOR);
  uc_workspace_flush (workspace);
  uc_document_sync_save_copy (uc_document_get_sync (document));
  wait_for_writes (workspace);
  g_assert_cmpint (uc_workspace_get_id (workspace), ==, 2);
  g_assert_cmpstr (uc_document_get_content (document)->name, ==, "one (copy)");

  edit_to (document, TRAPPED);
  uc_document_sync_revert (uc_document_get_sync (document));
  wait_for_writes (workspace);
  assert_dungeon (uc_document_get_dungeon (document), CORRIDOR);
  assert_rows (fixture->path,
               SAVED_MINUTES "; SELECT count(*) FROM drafts; SELECT id FROM dungeons WHERE trashed",
               "8\n4\nNULL\n0\n3");
  close_workspace (workspace);
}

static void
test_work_during_revert (Fixture *fixture)
{
  UcWorkspace *workspace = open_workspace (fixture->path);
  UcDocument *document = open_document (workspace, add_dungeon (fixture, TWO_LEVELS, "one"));
  g_autoptr (UcContent) typed = parse_content (CORRIDOR, "typed meanwhile");

  edit_to (document, CORRIDOR);
  uc_document_sync_revert (uc_document_get_sync (document));
  uc_document_set_content (document, typed);
  wait_for_writes (workspace);
  assert_rows (fixture->path, "SELECT name FROM drafts", "typed meanwhile");
  close_workspace (workspace);
}

static void
test_save_fails_after_leaving (Fixture *fixture)
{
  UcWorkspace *workspace = open_workspace (fixture->path);
  UcDocument *document;

  draft_text (fixture, add_dungeon (fixture, TWO_LEVELS, "one"), CORRIDOR, "one");
  document = open_document (workspace, 1);
  fail_writes_after (0, SQLITE_FULL);
  uc_document_sync_save (uc_document_get_sync (document));
  open_document (workspace, 0);
  fail_writes_after (-1, SQLITE_OK);
  g_assert_true (uc_workspace_find_failed (workspace) == uc_document_get_sync (document));
  close_workspace (workspace);
}

static void
test_history_survives (Fixture *fixture)
{
  UcWorkspace *workspace = open_workspace (fixture->path);
  UcDocument *document = open_document (workspace, add_dungeon (fixture, TWO_LEVELS, "one"));

  edit_to (document, CORRIDOR);
  uc_document_sync_save (uc_document_get_sync (document));
  edit_to (document, TRAPPED);
  open_document (workspace, add_dungeon (fixture, CORRIDOR, "two"));
  assert_rows (fixture->path, DRAFT_MINUTES, "NULL");

  document = open_document (workspace, 1);
  uc_document_undo (document);
  uc_document_undo (document);
  g_assert_cmpint (get_minutes (document), ==, 8);
  close_workspace (workspace);
}

static void
test_large_is_solved_aside (Fixture *fixture)
{
  g_autoptr (UcDungeon) open = uc_dungeon_new ((UcSize){ 50, 50, 50 }, UC_FLOOR);
  g_autoptr (UcDungeon) sealed = uc_paint_area (open, (UcArea){ { 9, 0, 0 }, 50, 50 }, UC_ROCK);
  g_autoptr (UcDungeon) near = uc_place_marker (open, UC_EXIT, (UcCell){ 0, 0, 7 });
  g_autoptr (UcContent) content = uc_content_new (open, "large", "", "");
  UcWorkspace *workspace = open_workspace (fixture->path);
  UcDocument *document =
    open_document (workspace, uc_archive_add (fixture->archive, content, NULL, 0, NULL));
  UcRouteMonitor *route_monitor = uc_document_get_route_monitor (document);

  wait_until (g_str_equal (query (fixture->path, SAVED_MINUTES), "147"));
  uc_document_edit (document, sealed, (UcFocus){ 0 });
  uc_document_edit (document, near, (UcFocus){ 0 });
  g_assert_false (uc_route_monitor_is_current (route_monitor));
  g_assert_nonnull (uc_route_monitor_get_route (route_monitor));
  wait_until (uc_route_monitor_is_current (route_monitor));
  g_assert_cmpint (get_minutes (document), ==, 7);
  close_workspace (workspace);
}

static void
test_changed_elsewhere (Fixture *fixture)
{
  UcWorkspace *workspace = open_workspace (fixture->path);
  UcDocument *document = open_document (workspace, add_dungeon (fixture, TWO_LEVELS, "one"));
  UcDocumentSync *sync = uc_document_get_sync (document);

  save_text (fixture, 1, CORRIDOR, "theirs");
  wait_until (get_minutes (document) == 4);

  /* Their save drops our draft, which must come back. */
  edit_to (document, TRAPPED);
  wait_until (!uc_document_sync_is_unwritten (sync));
  save_text (fixture, 1, TWO_LEVELS, "theirs again");
  wait_until (uc_workspace_find_failed (workspace) == uc_document_get_sync (document));
  uc_document_sync_save (sync);
  wait_for_writes (workspace);
  g_assert_error ((GError *) uc_document_sync_get_failure (sync), UC_ERROR, UC_ERROR_CONFLICT);
  assert_rows (fixture->path, SAVED_MINUTES ";" DRAFT_MINUTES, "8\nNULL");

  uc_document_sync_save_copy (sync);
  wait_until (uc_workspace_find_failed (workspace) == NULL);
  assert_rows (fixture->path, SAVED_MINUTES, "8\nNULL");
  close_workspace (workspace);
}

static void
test_tagged_while_drafted (Fixture *fixture)
{
  UcWorkspace *workspace = open_workspace (fixture->path);
  UcDocument *document = open_document (workspace, add_dungeon (fixture, TWO_LEVELS, "one"));
  UcDocumentSync *sync = uc_document_get_sync (document);

  edit_to (document, CORRIDOR);
  wait_until (!uc_document_sync_is_unwritten (sync));
  uc_undo_free (
    change_archive (fixture, "1", (UcChange){ UC_CHANGE_TAG, .text = (char *) "hard" }));
  edit_to (document, TRAPPED);
  wait_until (g_str_equal (uc_document_get_content (document)->tags, "hard"));
  uc_document_sync_save (sync);
  wait_for_writes (workspace);
  assert_rows (fixture->path, SAVED_MINUTES "; SELECT tags FROM dungeons", "NULL\nhard");
  close_workspace (workspace);
}

static void
test_vanished_elsewhere (Fixture *fixture)
{
  UcWorkspace *workspace = open_workspace (fixture->path);
  UcDocument *document = open_document (workspace, add_dungeon (fixture, TWO_LEVELS, "one"));

  edit_to (document, CORRIDOR);
  query (fixture->path, "DELETE FROM dungeons");
  wait_until (uc_workspace_find_failed (workspace) == uc_document_get_sync (document));
  uc_document_sync_save_copy (uc_document_get_sync (document));
  wait_until (uc_workspace_find_failed (workspace) == NULL);
  assert_rows (fixture->path, SAVED_MINUTES, "4");

  query (fixture->path, "DELETE FROM dungeons");
  wait_until (uc_workspace_get_document (workspace) == NULL);
  close_workspace (workspace);
}

/* Saves an edit, which must fail for @cause and leave both the document and the archive as they
 * are. */
static UcDocumentSync *
fail_to_save (UcWorkspace *workspace, const char *cause)
{
  UcDocument *document = uc_workspace_get_document (workspace);
  UcDocumentSync *sync = uc_document_get_sync (document);

  edit_to (document, CORRIDOR);
  uc_document_sync_save (sync);
  wait_until (uc_document_sync_get_failure (sync) != NULL);
  assert_matches (uc_document_sync_get_failure (sync)->message, cause);
  assert_dungeon (uc_document_get_dungeon (document), CORRIDOR);
  assert_rows (uc_workspace_get_path (workspace), SAVED_MINUTES, "8");
  return sync;
}

static void
retry_and_close (UcWorkspace *workspace, UcDocumentSync *sync)
{
  uc_document_sync_retry (sync);
  wait_for_writes (workspace);
  g_assert_no_error ((GError *) uc_document_sync_get_failure (sync));
  assert_rows (uc_workspace_get_path (workspace), SAVED_MINUTES, "4");
  close_workspace (workspace);
}

static void
test_full_disk (Fixture *fixture)
{
  UcWorkspace *workspace = open_workspace (fixture->path);
  UcDocument *document = open_document (workspace, add_dungeon (fixture, TWO_LEVELS, "one"));
  UcDocumentSync *sync;

  fail_writes_after (0, SQLITE_FULL);
  sync = fail_to_save (workspace, "disk is full");
  open_document (workspace, 0);
  g_assert_true (uc_workspace_find_failed (workspace) == uc_document_get_sync (document));
  fail_writes_after (-1, SQLITE_OK);
  retry_and_close (workspace, sync);
}

static void
test_locked (Fixture *fixture)
{
  UcWorkspace *workspace = open_workspace (fixture->path);
  GSubprocess *holder;
  UcDocumentSync *sync;

  open_document (workspace, add_dungeon (fixture, TWO_LEVELS, "one"));
  holder = hold_transaction (fixture->path, "BEGIN IMMEDIATE");
  sync = fail_to_save (workspace, "another program has locked it");
  end_transaction (holder);
  retry_and_close (workspace, sync);
}

/* Root may write to any file, so it steps down for this, into a folder that anyone can reach. */
static void
test_read_only (void)
{
  const uid_t user = geteuid ();
  g_autofree char *folder = NULL;
  g_autofree char *path = NULL;
  Fixture fixture;
  UcWorkspace *workspace;
  UcDocumentSync *sync;

  g_assert_no_errno (seteuid (user == 0 ? NOBODY : user));
  folder = g_mkdtemp (g_strdup (P_tmpdir "/undercroft-XXXXXX"));
  path = g_build_filename (folder, "test.undercroft", NULL);
  fixture = (Fixture){ path, open_archive (path, UC_OPEN_OR_CREATE, NULL) };
  add_dungeon (&fixture, TWO_LEVELS, "one");
  uc_archive_close (fixture.archive);
  g_assert_no_errno (g_chmod (path, 0444));

  workspace = open_workspace (path);
  g_assert_true (uc_archive_queue_is_read_only (uc_workspace_get_queue (workspace)));
  g_assert_cmpint (get_minutes (open_document (workspace, 1)), ==, 8);
  sync = fail_to_save (workspace, "read-only");
  g_assert_no_errno (g_chmod (path, 0644));
  retry_and_close (workspace, sync);

  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_rmdir (folder));
  g_assert_no_errno (seteuid (user));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  install_faulty_disk ();
  add_archive_test ("/document/draft-and-save", test_draft_and_save);
  add_archive_test ("/document/cached-route-is-shown", test_cached_route_is_shown);
  add_archive_test ("/document/copy-and-revert", test_copy_and_revert);
  add_archive_test ("/document/work-during-revert", test_work_during_revert);
  add_archive_test ("/document/save-fails-after-leaving", test_save_fails_after_leaving);
  add_archive_test ("/document/history-survives", test_history_survives);
  add_archive_test ("/document/large-is-solved-aside", test_large_is_solved_aside);
  add_archive_test ("/document/changed-elsewhere", test_changed_elsewhere);
  add_archive_test ("/document/tagged-while-drafted", test_tagged_while_drafted);
  add_archive_test ("/document/vanished-elsewhere", test_vanished_elsewhere);
  add_archive_test ("/document/full-disk", test_full_disk);
  add_archive_test ("/document/locked", test_locked);
  g_test_add_func ("/document/read-only", test_read_only);
  return g_test_run ();
}
