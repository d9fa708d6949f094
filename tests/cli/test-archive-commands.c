#include "uc-test-archive.h"

#include <signal.h>
#include <sys/resource.h>

static void
assert_file (const char *name, const char *expected)
{
  g_autofree char *path = scratch_path (name);
  g_autofree char *text = read_file (path);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_default_archive (void)
{
  g_autofree char *path = scratch_path ("undercroft/archive.undercroft");

  assert_matches (CLI ("list")->err, "no archive at");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_cmpint (run_cli (TWO_LEVELS, ARGUMENTS ("import"))->status, ==, 0);
  assert_rows (path, "SELECT name FROM collections", "Imported");
  g_assert_cmpstr (CLI ("list", "--json")->out, ==,
                   "{\"id\":1,\"name\":\"Imported "
                   "#1\",\"collection\":\"Imported\",\"tags\":[],\"levels\":2,\"rows\":3,"
                   "\"columns\":4,\"minutes\":8,\"notes\":\"\",\"position\":1,\"test\":"
                   "\"Imported\",\"best\":null,\"difficulty\":null,\"rating\":null}\n");

  g_setenv ("UNDERCROFT_ARCHIVE", "elsewhere.undercroft", TRUE);
  assert_matches (CLI ("list")->err, "no archive at.*elsewhere");
  g_assert_cmpint (CLI ("list", "--archive", path)->status, ==, 0);
  g_unsetenv ("UNDERCROFT_ARCHIVE");
}

static void
test_import_keeps_the_good (Fixture *fixture)
{
  const Outcome *outcome;

  g_free (write_scratch ("a.in", CORRIDOR "1 1 2\nSx\n" TRAPPED));
  g_free (write_scratch ("b.in", TWO_LEVELS));
  outcome = ON_ARCHIVE ("import", "a.in", "missing.in", "b.in");
  g_assert_cmpint (outcome->status, ==, 1);
  assert_matches (outcome->err, "a.in:5:2: dungeon 2: found “x”.*\\n.*missing.in was not imported");
  g_assert_cmpstr (ON_ARCHIVE ("list")->out, ==,
                   "1\ta.in #1\ta.in\t1x1x5\tEscaped in 4 minute(s).\n"
                   "2\ta.in #3\ta.in\t1x2x3\tTrapped!\n"
                   "3\tb.in #1\tb.in\t2x3x4\tEscaped in 8 minute(s).\n");
}

static void
test_list_options (Fixture *fixture)
{
  uc_import_report_free (
    import_text (fixture, CORRIDOR TRAPPED TWO_LEVELS, &(UcImportOptions){ "迷宫" }, NULL));
  add_dungeon (fixture, CORRIDOR, "loose");
  uc_undo_free (
    change_archive (fixture, "2", (UcChange){ UC_CHANGE_TAG, .text = (char *) "hard, 难" }));
  uc_undo_free (change_archive (fixture, "3", (UcChange){ UC_CHANGE_TRASH }));

  assert_matches (ON_ARCHIVE ("list", "--collection", "迷宫")->out, "\\A1\\t.*\\n2\\t.*\\n\\z");
  assert_matches (ON_ARCHIVE ("list", "--search", "LOO", "--json")->out,
                  "\\A.\"id\":4,.*\"collection\":null.*\\n\\z");
  assert_matches (ON_ARCHIVE ("list", "--tag", "难", "--json")->out,
                  "\\A.*\"tags\":.\"hard\",\"难\".*\\n\\z");
  uc_undo_free (
    change_archive (fixture, "1", (UcChange){ UC_CHANGE_TAG, .text = (char *) "Élite" }));
  assert_matches (ON_ARCHIVE ("list", "--tag", "élite")->out, "\\A1\\t.*\\n\\z");
  g_assert_cmpint (ON_ARCHIVE ("list", "--collection", "none")->status, ==, 1);

  draft_text (fixture, 4, TRAPPED, "drafted");
  assert_matches (ON_ARCHIVE ("list")->err, "1 dungeon has unsaved changes");
  assert_matches (ON_ARCHIVE ("export", "4")->err, "1 dungeon has unsaved changes");
  g_assert_cmpstr (ON_ARCHIVE ("export", "4")->out, ==, CORRIDOR "0 0 0\n");
}

static void
test_export (Fixture *fixture)
{
  uc_import_report_free (
    import_text (fixture, CORRIDOR TRAPPED, &(UcImportOptions){ "set" }, NULL));
  uc_undo_free (change_archive (fixture, "1", (UcChange){ UC_CHANGE_REORDER, .collection = 1 }));
  add_dungeon (fixture, "1 1 31\nS.............................E", "wide");

  g_assert_cmpstr (ON_ARCHIVE ("export", "--collection", "set")->out, ==,
                   TRAPPED CORRIDOR "0 0 0\n");
  assert_matches (ON_ARCHIVE ("export", "3", "1", "--answers", "-o", "a.ans")->err,
                  "1 dungeon has a side above 30");
  assert_file ("a.ans", "Escaped in 30 minute(s).\nEscaped in 4 minute(s).\n");
  g_assert_cmpint (ON_ARCHIVE ("export", "1", "99", "-o", "a.ans")->status, ==, 1);
  assert_file ("a.ans", "Escaped in 30 minute(s).\nEscaped in 4 minute(s).\n");

  g_assert_cmpint (ON_ARCHIVE ("export", "--collection", "set", "--split", "pairs")->status, ==, 0);
  assert_matches (ON_ARCHIVE ("export", "--split", "pairs")->err, "already holds");
  assert_file ("pairs/001.in", TRAPPED "0 0 0\n");
  assert_file ("pairs/002.ans", "Escaped in 4 minute(s).\n");

  assert_matches (ON_ARCHIVE ("export", "-o", fixture->path)->err, "will not be overwritten");
  assert_sound (fixture);
}

static void
test_damage (Fixture *fixture)
{
  const Outcome *outcome;

  uc_import_report_free (
    import_text (fixture, CORRIDOR TWO_LEVELS TRAPPED, &(UcImportOptions){ "set" }, NULL));
  g_assert_cmpint (ON_ARCHIVE ("verify")->status, ==, 0);
  g_assert_cmpint (ON_ARCHIVE ("backup", "copy.undercroft")->status, ==, 0);
  query (fixture->path,
         "UPDATE grid_cells SET bits = x'00' WHERE grid_id = 2; UPDATE solutions SET "
         "minutes = 9 WHERE grid_id = 1");

  outcome = ON_ARCHIVE ("export");
  g_assert_cmpstr (outcome->out, ==, CORRIDOR TRAPPED "0 0 0\n");
  g_assert_cmpint (outcome->status, ==, 1);
  assert_matches (outcome->err, "set #2.*damaged");
  assert_matches (ON_ARCHIVE ("list")->out, "\\A1.*Escaped in 4 minute");

  outcome = ON_ARCHIVE ("verify");
  g_assert_cmpint (outcome->status, ==, 1);
  assert_matches (outcome->err, "dungeon 1.*solution is wrong");
  assert_matches (outcome->err, "dungeon 2.*grid is damaged");
  assert_rows (fixture->path, "SELECT minutes FROM solutions WHERE grid_id = 1", "9");
  g_assert_cmpint (CLI ("verify", "--archive", "copy.undercroft")->status, ==, 0);
}

/* Output that is not UTF-8 would fail in run_cli() already. */
static void
test_names_stay_text (Fixture *fixture)
{
  static const char name[] = "<b>&\"'; DROP\033[2J\037\xff.in";
  const Outcome *outcome;

  g_free (write_scratch (name, CORRIDOR "1 1 2\nS\033\n"));
  outcome = ON_ARCHIVE ("import", name);
  g_assert_null (strpbrk (outcome->out, "\033\037"));
  g_assert_null (strpbrk (outcome->err, "\033\037"));
  g_assert_null (strpbrk (ON_ARCHIVE ("list")->out, "\033\037"));
  g_assert_nonnull (strstr (ON_ARCHIVE ("list", "--json")->out,
                            "\"<b>&\\\"'; DROP\\u001b[2J\\u001f\ufffd.in #1\""));

  g_assert_cmpint (ON_ARCHIVE ("import", "--collection", "../x", name)->status, ==, 1);
  g_assert_cmpint (ON_ARCHIVE ("export", "--collection", "../x", "--split", "pairs")->status, ==,
                   0);
  assert_file ("pairs/001.in", CORRIDOR "0 0 0\n");
}

static void
test_many_at_once (void)
{
  enum { N_PROCESSES = 6 };
  g_autofree char *input = write_scratch ("a.in", CORRIDOR TRAPPED "0 0 0\n");
  g_autofree char *path = scratch_path ("new.undercroft");
  g_autoptr (GPtrArray) processes = g_ptr_array_new_with_free_func (g_object_unref);

  for (int i = 0; i < N_PROCESSES; i++)
    g_ptr_array_add (processes,
                     spawn_cli (ARGUMENTS ("import", "--archive", path, input, input), NULL));
  for (int i = 0; i < N_PROCESSES; i++)
    g_assert_cmpstr (finish_cli (processes->pdata[i], "")->err, ==, "");
  assert_rows (path, "SELECT count(*), count(DISTINCT collection_id) FROM dungeons", "24|12");
  g_assert_cmpint (CLI ("verify", "--archive", path)->status, ==, 0);
}

static void
limit_file_size (gpointer data)
{
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100000, 100000 });
}

static void
test_no_room (Fixture *fixture)
{
  g_autoptr (GSubprocess) process =
    spawn_cli (ARGUMENTS ("import", "--archive", fixture->path), limit_file_size);
  g_autoptr (GString) text = g_string_new (NULL);
  const Outcome *outcome;

  for (int i = 0; i < 1000; i++)
    g_string_append (text, CORRIDOR);
  outcome = finish_cli (process, text->str);
  g_assert_cmpint (outcome->status, ==, 1);
  assert_matches (outcome->err, "not imported: .*test.undercroft: .");
  assert_sound (fixture);
  assert_rows (fixture->path, "SELECT count(*) FROM dungeons", "0");
  g_assert_cmpint (run_cli (text->str, ARGUMENTS ("import", "--archive", fixture->path))->status,
                   ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/commands/default-archive", test_default_archive);
  g_test_add_func ("/commands/many-at-once", test_many_at_once);
  add_archive_test ("/commands/import-keeps-the-good", test_import_keeps_the_good);
  add_archive_test ("/commands/list-options", test_list_options);
  add_archive_test ("/commands/export", test_export);
  add_archive_test ("/commands/damage", test_damage);
  add_archive_test ("/commands/names-stay-text", test_names_stay_text);
  add_archive_test ("/commands/no-room", test_no_room);
  return g_test_run ();
}
