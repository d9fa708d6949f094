#include "uc-error.h"
#include "uc-faulty-disk.h"
#include "uc-paint.h"
#include "uc-test-archive.h"
#include "uc-test-desk.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define SAVED_MINUTES "SELECT minutes FROM dungeons JOIN solutions USING (grid_id) ORDER BY id"
#define DRAFT_MINUTES "SELECT minutes FROM drafts JOIN solutions USING (grid_id)"

enum { NOBODY = 65534 };

static int
get_minutes (UcDocument *document)
{
  UcRouter *router = uc_document_get_router (document);

  g_assert_true (uc_router_is_current (router));
  return uc_solution_get_minutes (uc_route_get_solution (uc_router_get_route (router)));
}

static void
test_draft_and_save (Shelf *shelf)
{
  UcDesk *desk = open_desk (shelf->path);
  UcDocument *document = open_document (desk, shelve (shelf, TWO_LEVELS, "one"));
  UcKeeper *keeper = uc_document_get_keeper (document);

  edit_to (document, CORRIDOR);
  g_assert_cmpint (get_minutes (document), ==, 4);
  wait_until (!uc_keeper_is_unwritten (keeper));
  assert_rows (shelf->path, SAVED_MINUTES ";" DRAFT_MINUTES, "8\n4");

  uc_document_travel (document, UC_UNDO);
  g_assert_false (uc_keeper_is_modified (keeper));
  wait_until (!uc_keeper_is_unwritten (keeper));
  assert_rows (shelf->path, DRAFT_MINUTES, "");

  /* Each save starts from the revision that the one before it left. */
  edit_to (document, TRAPPED);
  uc_keeper_save (keeper);
  edit_to (document, CORRIDOR);
  uc_keeper_save (keeper);
  edit_to (document, TWO_LEVELS);
  wait_for_writes (desk);
  g_assert_null (uc_keeper_get_failure (keeper));
  assert_rows (shelf->path, SAVED_MINUTES ";" DRAFT_MINUTES, "4\n8");
  close_desk (desk);
}

/* A detour could only come from the cache, so this shows that opening does not search. */
static void
test_cached_route_is_shown (Shelf *shelf)
{
  const guint8 pieces[] = { uc_piece_new (UC_SOUTH, 1), uc_piece_new (UC_EAST, 1),
                            uc_piece_new (UC_NORTH, 1) };
  g_autoptr (UcContent) content = parse_content ("1 2 2\nSE\n..", "detour");
  g_autoptr (UcSolution) detour = uc_solution_new_take (3, g_bytes_new (pieces, sizeof pieces));
  UcDesk *desk = open_desk (shelf->path);

  g_assert_cmpint (
    get_minutes (open_document (desk, uc_archive_add (shelf->archive, content, detour, 0, NULL))),
    ==, 3);
  query (shelf->path, "UPDATE solutions SET minutes = NULL, route = x''");
  open_document (desk, 0);
  g_assert_cmpint (get_minutes (open_document (desk, 1)), ==, 1);
  assert_rows (shelf->path, SAVED_MINUTES, "1");
  close_desk (desk);
}

static void
test_copy_and_revert (Shelf *shelf)
{
  UcDesk *desk = open_desk (shelf->path);
  UcDocument *document = open_document (desk, shelve (shelf, TWO_LEVELS, "one"));

  edit_to (document, CORRIDOR);
  uc_desk_flush (desk);
  uc_keeper_save_copy (uc_document_get_keeper (document));
  wait_for_writes (desk);
  g_assert_cmpint (uc_desk_get_id (desk), ==, 2);
  g_assert_cmpstr (uc_document_get_content (document)->name, ==, "one (copy)");

  edit_to (document, TRAPPED);
  uc_keeper_revert (uc_document_get_keeper (document));
  wait_for_writes (desk);
  assert_dungeon (uc_document_get_dungeon (document), CORRIDOR);
  assert_rows (shelf->path,
               SAVED_MINUTES "; SELECT count(*) FROM drafts; SELECT id FROM dungeons WHERE trashed",
               "8\n4\nNULL\n0\n3");
  close_desk (desk);
}

static void
test_work_during_revert (Shelf *shelf)
{
  UcDesk *desk = open_desk (shelf->path);
  UcDocument *document = open_document (desk, shelve (shelf, TWO_LEVELS, "one"));
  g_autoptr (UcContent) typed = parse_content (CORRIDOR, "typed meanwhile");

  edit_to (document, CORRIDOR);
  uc_keeper_revert (uc_document_get_keeper (document));
  uc_document_set_content (document, typed);
  wait_for_writes (desk);
  assert_rows (shelf->path, "SELECT name FROM drafts", "typed meanwhile");
  close_desk (desk);
}

static void
test_save_fails_after_leaving (Shelf *shelf)
{
  UcDesk *desk = open_desk (shelf->path);
  UcDocument *document;

  draft_text (shelf, shelve (shelf, TWO_LEVELS, "one"), CORRIDOR, "one");
  document = open_document (desk, 1);
  fail_writes_after (0, SQLITE_FULL);
  uc_keeper_save (uc_document_get_keeper (document));
  open_document (desk, 0);
  fail_writes_after (-1, SQLITE_OK);
  g_assert_true (uc_desk_find_failed (desk) == document);
  close_desk (desk);
}

static void
test_history_survives (Shelf *shelf)
{
  UcDesk *desk = open_desk (shelf->path);
  UcDocument *document = open_document (desk, shelve (shelf, TWO_LEVELS, "one"));

  edit_to (document, CORRIDOR);
  uc_keeper_save (uc_document_get_keeper (document));
  edit_to (document, TRAPPED);
  open_document (desk, shelve (shelf, CORRIDOR, "two"));
  assert_rows (shelf->path, DRAFT_MINUTES, "NULL");

  document = open_document (desk, 1);
  uc_document_travel (document, UC_UNDO);
  uc_document_travel (document, UC_UNDO);
  g_assert_cmpint (get_minutes (document), ==, 8);
  close_desk (desk);
}

static void
test_large_is_solved_aside (Shelf *shelf)
{
  g_autoptr (UcDungeon) open = uc_dungeon_new ((UcSize){ 50, 50, 50 }, UC_FLOOR);
  g_autoptr (UcDungeon) sealed = uc_paint_area (open, (UcArea){ { 9, 0, 0 }, 50, 50 }, UC_ROCK);
  g_autoptr (UcDungeon) near = uc_place_marker (open, UC_EXIT, (UcCell){ 0, 0, 7 });
  g_autoptr (UcContent) content = uc_content_new (open, "large", "", "");
  UcDesk *desk = open_desk (shelf->path);
  UcDocument *document =
    open_document (desk, uc_archive_add (shelf->archive, content, NULL, 0, NULL));
  UcRouter *router = uc_document_get_router (document);

  wait_until (g_str_equal (query (shelf->path, SAVED_MINUTES), "147"));
  uc_document_edit (document, sealed, (UcFocus){ 0 });
  uc_document_edit (document, near, (UcFocus){ 0 });
  g_assert_false (uc_router_is_current (router));
  g_assert_nonnull (uc_router_get_route (router));
  wait_until (uc_router_is_current (router));
  g_assert_cmpint (get_minutes (document), ==, 7);
  close_desk (desk);
}

static void
test_changed_elsewhere (Shelf *shelf)
{
  UcDesk *desk = open_desk (shelf->path);
  UcDocument *document = open_document (desk, shelve (shelf, TWO_LEVELS, "one"));
  UcKeeper *keeper = uc_document_get_keeper (document);

  save_text (shelf, 1, CORRIDOR, "theirs");
  wait_until (get_minutes (document) == 4);

  /* Their save drops our draft, which must come back. */
  edit_to (document, TRAPPED);
  wait_until (!uc_keeper_is_unwritten (keeper));
  save_text (shelf, 1, TWO_LEVELS, "theirs again");
  wait_until (uc_desk_find_failed (desk) == document);
  uc_keeper_save (keeper);
  wait_for_writes (desk);
  g_assert_error ((GError *) uc_keeper_get_failure (keeper), UC_ERROR, UC_ERROR_CONFLICT);
  assert_rows (shelf->path, SAVED_MINUTES ";" DRAFT_MINUTES, "8\nNULL");

  uc_keeper_save_copy (keeper);
  wait_until (uc_desk_find_failed (desk) == NULL);
  assert_rows (shelf->path, SAVED_MINUTES, "8\nNULL");
  close_desk (desk);
}

static void
test_tagged_while_drafted (Shelf *shelf)
{
  UcDesk *desk = open_desk (shelf->path);
  UcDocument *document = open_document (desk, shelve (shelf, TWO_LEVELS, "one"));
  UcKeeper *keeper = uc_document_get_keeper (document);

  edit_to (document, CORRIDOR);
  wait_until (!uc_keeper_is_unwritten (keeper));
  uc_undo_free (change_archive (shelf, "1", (UcChange){ UC_CHANGE_TAG, .text = (char *) "hard" }));
  edit_to (document, TRAPPED);
  wait_until (g_str_equal (uc_document_get_content (document)->tags, "hard"));
  uc_keeper_save (keeper);
  wait_for_writes (desk);
  assert_rows (shelf->path, SAVED_MINUTES "; SELECT tags FROM dungeons", "NULL\nhard");
  close_desk (desk);
}

static void
test_vanished_elsewhere (Shelf *shelf)
{
  UcDesk *desk = open_desk (shelf->path);
  UcDocument *document = open_document (desk, shelve (shelf, TWO_LEVELS, "one"));

  edit_to (document, CORRIDOR);
  query (shelf->path, "DELETE FROM dungeons");
  wait_until (uc_desk_find_failed (desk) == document);
  uc_keeper_save_copy (uc_document_get_keeper (document));
  wait_until (uc_desk_find_failed (desk) == NULL);
  assert_rows (shelf->path, SAVED_MINUTES, "4");

  query (shelf->path, "DELETE FROM dungeons");
  wait_until (uc_desk_get_document (desk) == NULL);
  close_desk (desk);
}

/* Saves an edit, which must fail for @cause and leave both the document and the archive as they
 * are. */
static UcKeeper *
fail_to_save (UcDesk *desk, const char *cause)
{
  UcDocument *document = uc_desk_get_document (desk);
  UcKeeper *keeper = uc_document_get_keeper (document);

  edit_to (document, CORRIDOR);
  uc_keeper_save (keeper);
  wait_until (uc_keeper_get_failure (keeper) != NULL);
  assert_matches (uc_keeper_get_failure (keeper)->message, cause);
  assert_dungeon (uc_document_get_dungeon (document), CORRIDOR);
  assert_rows (uc_store_get_path (uc_desk_get_store (desk)), SAVED_MINUTES, "8");
  return keeper;
}

static void
retry_and_close (UcDesk *desk, UcKeeper *keeper)
{
  uc_keeper_retry (keeper);
  wait_for_writes (desk);
  g_assert_no_error ((GError *) uc_keeper_get_failure (keeper));
  assert_rows (uc_store_get_path (uc_desk_get_store (desk)), SAVED_MINUTES, "4");
  close_desk (desk);
}

static void
test_full_disk (Shelf *shelf)
{
  UcDesk *desk = open_desk (shelf->path);
  UcDocument *document = open_document (desk, shelve (shelf, TWO_LEVELS, "one"));
  UcKeeper *keeper;

  fail_writes_after (0, SQLITE_FULL);
  keeper = fail_to_save (desk, "disk is full");
  open_document (desk, 0);
  g_assert_true (uc_desk_find_failed (desk) == document);
  fail_writes_after (-1, SQLITE_OK);
  retry_and_close (desk, keeper);
}

static void
test_locked (Shelf *shelf)
{
  UcDesk *desk = open_desk (shelf->path);
  GSubprocess *holder;
  UcKeeper *keeper;

  open_document (desk, shelve (shelf, TWO_LEVELS, "one"));
  holder = hold_transaction (shelf->path, "BEGIN IMMEDIATE");
  keeper = fail_to_save (desk, "another program has locked it");
  end_transaction (holder);
  retry_and_close (desk, keeper);
}

/* Root may write to any file, so it steps down for this, into a folder that anyone can reach. */
static void
test_read_only (void)
{
  const uid_t user = geteuid ();
  g_autofree char *folder = NULL;
  g_autofree char *path = NULL;
  Shelf shelf;
  UcDesk *desk;
  UcKeeper *keeper;

  g_assert_no_errno (seteuid (user == 0 ? NOBODY : user));
  folder = g_mkdtemp (g_strdup (P_tmpdir "/undercroft-XXXXXX"));
  path = g_build_filename (folder, "test.undercroft", NULL);
  shelf = (Shelf){ path, uc_archive_open (path, UC_OPEN_OR_CREATE, NULL) };
  shelve (&shelf, TWO_LEVELS, "one");
  uc_archive_close (shelf.archive);
  g_assert_no_errno (g_chmod (path, 0444));

  desk = open_desk (path);
  g_assert_true (uc_store_is_read_only (uc_desk_get_store (desk)));
  g_assert_cmpint (get_minutes (open_document (desk, 1)), ==, 8);
  keeper = fail_to_save (desk, "read-only");
  g_assert_no_errno (g_chmod (path, 0644));
  retry_and_close (desk, keeper);

  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_rmdir (folder));
  g_assert_no_errno (seteuid (user));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  install_faulty_disk ();
  add_shelf_test ("/document/draft-and-save", test_draft_and_save);
  add_shelf_test ("/document/cached-route-is-shown", test_cached_route_is_shown);
  add_shelf_test ("/document/copy-and-revert", test_copy_and_revert);
  add_shelf_test ("/document/work-during-revert", test_work_during_revert);
  add_shelf_test ("/document/save-fails-after-leaving", test_save_fails_after_leaving);
  add_shelf_test ("/document/history-survives", test_history_survives);
  add_shelf_test ("/document/large-is-solved-aside", test_large_is_solved_aside);
  add_shelf_test ("/document/changed-elsewhere", test_changed_elsewhere);
  add_shelf_test ("/document/tagged-while-drafted", test_tagged_while_drafted);
  add_shelf_test ("/document/vanished-elsewhere", test_vanished_elsewhere);
  add_shelf_test ("/document/full-disk", test_full_disk);
  add_shelf_test ("/document/locked", test_locked);
  g_test_add_func ("/document/read-only", test_read_only);
  return g_test_run ();
}
