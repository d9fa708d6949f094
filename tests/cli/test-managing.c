/* Selecting, editing and trashing dungeons from a script. */

#include "uc-test-archive.h"

#include <pty.h>
#include <unistd.h>

/* The first column of a listing, as digits. */
static void
assert_ids (const Outcome *outcome, const char *expected)
{
  g_autoptr (GRegex) rest = g_regex_new ("\t.*\n", 0, 0, NULL);
  g_autofree char *ids = g_regex_replace_literal (rest, outcome->out, -1, 0, "", 0, NULL);

  g_assert_cmpint (outcome->status, ==, 0);
  g_assert_cmpstr (ids, ==, expected);
}

/* The collection "set" is 3, 1, 2, which take 8 minutes, 4 and for ever. 4 is loose, and takes 1.
 */
static void
fill (Fixture *fixture)
{
  uc_import_report_free (
    import_text (fixture, CORRIDOR TRAPPED TWO_LEVELS, &(UcImportOptions){ "set" }, NULL));
  add_dungeon (fixture, "1 1 2\nSE", "Loose");
  uc_undo_free (
    change_archive (fixture, "3", (UcChange){ UC_CHANGE_REORDER, .collection = 1, .before = 1 }));
}

static void
check_selection (Fixture *fixture)
{
  assert_ids (ON_ARCHIVE ("list", "--trapped"), "2");
  assert_ids (ON_ARCHIVE ("list", "--escapable"), "134");
  assert_ids (ON_ARCHIVE ("list", "--minutes", "4-8"), "13");
  assert_ids (ON_ARCHIVE ("list", "--minutes", "0-4"), "14");
  assert_ids (ON_ARCHIVE ("list", "--minutes", "5-"), "3");
  assert_ids (ON_ARCHIVE ("list", "--minutes", "4"), "1");
  assert_ids (ON_ARCHIVE ("list", "--sort", "minutes"), "4132");
  assert_ids (ON_ARCHIVE ("list", "4", "--collection", "set", "--escapable"), "134");
  g_assert_cmpstr (ON_ARCHIVE ("export", "4", "--collection", "set", "--minutes", "-4")->out, ==,
                   "1 1 2\nSE\n\n" CORRIDOR "0 0 0\n");
}

static void
test_selection (Fixture *fixture)
{
  fill (fixture);
  check_selection (fixture);
  /* A cache that is gone changes no answer. */
  query (fixture->path, "DELETE FROM solutions");
  check_selection (fixture);

  assert_ids (ON_ARCHIVE ("list", "--sort", "name"), "4123");
  assert_ids (ON_ARCHIVE ("list", "--sort", "size", "3", "2", "1"), "123");
  assert_matches (ON_ARCHIVE ("list", "9")->err, "no dungeon 9");
  g_assert_cmpint (ON_ARCHIVE ("list", "--sort", "colour")->status, ==, 2);
  g_assert_cmpint (ON_ARCHIVE ("list", "--minutes", "9-3")->status, ==, 2);
  g_assert_cmpint (ON_ARCHIVE ("list", "--minutes", "")->status, ==, 2);
  g_assert_cmpint (ON_ARCHIVE ("export", "--trapped", "--escapable")->status, ==, 2);
}

static void
test_position_agrees_with_export (Fixture *fixture)
{
  fill (fixture);
  assert_ids (ON_ARCHIVE ("list", "--collection", "set"), "123");
  assert_ids (ON_ARCHIVE ("list", "--sort", "position", "--collection", "set"), "312");
  g_assert_cmpstr (ON_ARCHIVE ("export", "--collection", "set")->out, ==,
                   TWO_LEVELS CORRIDOR TRAPPED "0 0 0\n");
  assert_ids (ON_ARCHIVE ("list", "--sort", "position", "2", "1", "2"), "212");
  g_assert_cmpstr (ON_ARCHIVE ("export", "2", "1", "2")->out, ==,
                   TRAPPED CORRIDOR TRAPPED "0 0 0\n");
  assert_matches (ON_ARCHIVE ("list", "--json", "2", "4")->out,
                  "\"position\":3,\"test\":\"set\",.*\n.*\"position\":null,\"test\":null,");
}

static void
test_edit (Fixture *fixture)
{
  fill (fixture);
  g_assert_cmpint (ON_ARCHIVE ("edit", "1", "4", "--add-tag", "Hard", "--add-tag", "难", "--notes",
                               "a\n'b'", "--move-to", "new")
                     ->status,
                   ==, 0);
  g_assert_cmpint (
    run_cli (TWO_LEVELS, ARGUMENTS ("edit", "--archive", fixture->path, "1", "--grid", "-",
                                    "--name", "Vault", "--remove-tag", "hard"))
      ->status,
    ==, 0);
  g_assert_cmpstr (
    ON_ARCHIVE ("list", "--json", "1")->out, ==,
    "{\"id\":1,\"name\":\"Vault\",\"collection\":\"new\",\"tags\":[\"难\"],\"levels\":2,"
    "\"rows\":3,\"columns\":4,\"minutes\":8,\"notes\":\"a\\n'b'\",\"position\":1,"
    "\"test\":\"new\",\"best\":null,\"difficulty\":null,\"rating\":null}\n");
  assert_matches (
    ON_ARCHIVE ("history", "1", "--json")->out,
    "^{\"version\":1,\"saved\":\"\\d{4}-\\d\\d-\\d\\dT[0-9:]{8}Z\",\"name\":\"set #1\","
    "\"levels\":1,\"rows\":1,\"columns\":5,\"minutes\":4}\n.*\n{\"version\":3,.*Vault.*\n$");

  /* What changes nothing keeps no version. */
  g_assert_cmpint (ON_ARCHIVE ("edit", "1", "--name", "Vault", "--move-to", "")->status, ==, 0);
  assert_ids (ON_ARCHIVE ("history", "1"), "123");
  assert_ids (ON_ARCHIVE ("list", "--collection", "new"), "4");
  assert_sound (fixture);
}

static void
test_edit_all_or_none (Fixture *fixture)
{
  g_autofree char *long_tag = g_strnfill (1999, 't');
  g_autofree char *long_name = g_strnfill (1001, 'n');
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  fill (fixture);
  g_assert_cmpint (ON_ARCHIVE ("edit", "2", "--add-tag", "full")->status, ==, 0);
  before = dump_archive (fixture->path);
  g_free (write_scratch ("two.in", CORRIDOR TRAPPED));
  g_free (write_scratch ("bad.in", "1 1 2\nSx\n"));
  assert_matches (ON_ARCHIVE ("edit", "1", "9", "--name", "x")->err, "no dungeon 9");
  assert_matches (ON_ARCHIVE ("edit", "1", "2", "--add-tag", long_tag)->err, "2,?000");
  assert_matches (ON_ARCHIVE ("edit", "1", "--name", long_name)->err, "1,?000");
  assert_matches (ON_ARCHIVE ("edit", "1", "--notes", "x", "--move-to", long_name)->err, "1,?000");
  assert_matches (ON_ARCHIVE ("edit", "1", "--grid", "two.in")->err, "two.in: found a second");
  assert_matches (ON_ARCHIVE ("edit", "1", "--grid", "bad.in")->err, "bad.in:2:2: dungeon 1");
  assert_matches (ON_ARCHIVE ("trash", "1", "9")->err, "no dungeon 9");
  g_assert_cmpint (ON_ARCHIVE ("edit", "1")->status, ==, 2);
  g_assert_cmpint (ON_ARCHIVE ("edit", "--name", "x")->status, ==, 2);
  g_assert_cmpint (ON_ARCHIVE ("edit", "1", "--name", " ")->status, ==, 2);
  after = dump_archive (fixture->path);
  g_assert_cmpstr (after, ==, before);
}

static void
test_edit_keeps_a_draft (Fixture *fixture)
{
  const char *const is_behind =
    "SELECT r.name, r.tags, revision > base_revision FROM drafts r, dungeons";

  draft_text (fixture, add_dungeon (fixture, CORRIDOR, "saved"), TRAPPED, "drafted");
  g_assert_cmpstr (ON_ARCHIVE ("edit", "1", "--add-tag", "x")->err, ==, "");
  assert_rows (fixture->path, is_behind, "drafted|x|0");
  assert_matches (ON_ARCHIVE ("edit", "1", "--name", "renamed")->err, "unsaved changes");
  assert_rows (fixture->path, is_behind, "drafted|x|1");

  g_assert_cmpint (ON_ARCHIVE ("history", "1", "--restore", "1")->status, ==, 0);
  assert_matches (
    ON_ARCHIVE ("history", "1")->out,
    "saved.*\n.*saved.*\n.*renamed.*\n4\t.*drafted\t1x2x3\tTrapped!\n5\t.*saved.*\n$");
  g_assert_cmpstr (ON_ARCHIVE ("history", "1", "--show", "4")->out, ==, TRAPPED "0 0 0\n");
  assert_matches (ON_ARCHIVE ("history", "1", "--show", "6")->err, "no version 6; it has 5");
  g_assert_cmpint (ON_ARCHIVE ("history", "1", "--show", "1", "--restore", "1")->status, ==, 2);
}

static void
test_trash_and_restore (Fixture *fixture)
{
  fill (fixture);
  g_assert_cmpint (ON_ARCHIVE ("trash", "3", "4")->status, ==, 0);
  assert_ids (ON_ARCHIVE ("list"), "12");
  assert_ids (ON_ARCHIVE ("list", "--trash"), "34");
  assert_ids (ON_ARCHIVE ("list", "--trash", "--collection", "set"), "3");
  g_assert_cmpint (ON_ARCHIVE ("edit", "4", "--name", "still there")->status, ==, 0);
  g_assert_cmpint (ON_ARCHIVE ("restore", "3")->status, ==, 0);
  assert_ids (ON_ARCHIVE ("list", "--sort", "position", "--collection", "set"), "312");
  assert_ids (ON_ARCHIVE ("list", "--trash"), "4");
}

/* The command waits for a lock, and so takes as long as the test needs. */
static void
test_progress (Fixture *fixture)
{
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GString) shown = g_string_new (NULL);
  GSubprocess *holder = hold_transaction (fixture->path, "BEGIN EXCLUSIVE");
  int screen;
  int terminal;
  char byte;

  g_assert_no_errno (openpty (&screen, &terminal, NULL, NULL, NULL));
  g_subprocess_launcher_take_stderr_fd (launcher, terminal);
  process = g_subprocess_launcher_spawn (launcher, NULL, TEST_CLI, "verify", "--archive",
                                         fixture->path, NULL);
  g_clear_object (&launcher);
  while (read (screen, &byte, 1) == 1) {
    g_string_append_c (shown, byte);
    if (byte == '\r' && holder != NULL)
      end_transaction (g_steal_pointer (&holder));
  }
  close (screen);
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
  assert_matches (shown->str,
                  "^( +… +\\d+ s\r)+ +\r(.*waiting for.*\r\n(( +… +\\d+ s\r)+ +\r)?)?$");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_archive_test ("/managing/selection", test_selection);
  add_archive_test ("/managing/position-agrees-with-export", test_position_agrees_with_export);
  add_archive_test ("/managing/edit", test_edit);
  add_archive_test ("/managing/edit-all-or-none", test_edit_all_or_none);
  add_archive_test ("/managing/edit-keeps-a-draft", test_edit_keeps_a_draft);
  add_archive_test ("/managing/trash-and-restore", test_trash_and_restore);
  add_archive_test ("/managing/progress", test_progress);
  return g_test_run ();
}
