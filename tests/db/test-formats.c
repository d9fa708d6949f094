/* Archives as each format wrote them. They must open whole for as long as Undercroft exists. */

#include "uc-faulty-disk.h"
#include "uc-test-archive.h"
#include "uc-versions.h"

#include <glib/gstdio.h>

#define FORMAT "PRAGMA user_version"

/* A copy of an archive in tests/data, opened. */
static Fixture
open_sample (const char *name)
{
  g_autofree char *original = data_path (name);
  g_autoptr (GBytes) bytes = read_bytes (original);
  char *path = scratch_path (name);

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  return (Fixture){ path, open_archive (path, UC_OPEN_EXISTING, NULL) };
}

static void
assert_untouched (const Fixture *fixture)
{
  g_autofree char *name = g_path_get_basename (fixture->path);
  g_autofree char *original = data_path (name);
  g_autoptr (GBytes) before = read_bytes (original);
  g_autoptr (GBytes) after = read_bytes (fixture->path);

  g_assert_true (g_bytes_equal (before, after));
}

static void
assert_holds_format_1 (Fixture *fixture)
{
  g_autoptr (UcRecord) record = uc_archive_load (fixture->archive, 1, NULL);
  g_autoptr (GPtrArray) entries =
    uc_archive_describe (fixture->archive, (UcId[]){ 1, 2 }, 2, UC_SHOW_SAVED, NULL);

  assert_sound (fixture);
  assert_finds (fixture, (UcQuery){ .collection = 1, .sort = UC_SORT_COLLECTION }, "21");
  assert_finds (fixture, (UcQuery){ .in_trash = TRUE }, "3");
  assert_finds (fixture, (UcQuery){ .search = (char *) "迷", .tag = (char *) "rooms" }, "1");
  assert_dungeon (record->saved->dungeon, TWO_LEVELS);
  assert_dungeon (record->current->dungeon, "1 1 2\nSE\n\n");
  g_assert_cmpstr (record->saved->name, ==, "三维迷宫");
  g_assert_cmpstr (record->saved->tags, ==, "rooms, week 3");
  g_assert_cmpstr (record->saved->notes, ==, "Two\nlines");
  g_assert_cmpstr (record->current->name, ==, "Drafted");
  for (guint i = 0; i < 2; i++)
    g_assert_cmpstr (((UcEntry *) entries->pdata[i])->test, ==, "week3.in");
}

static void
test_format_1 (void)
{
  Fixture fixture = open_sample ("format-1.undercroft");
  g_autofree char *path = g_strconcat (fixture.path, ".format-1.bak", NULL);
  Fixture backup = { path };

  assert_holds_format_1 (&fixture);
  assert_untouched (&fixture);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  add_dungeon (&fixture, CORRIDOR, "new");
  assert_rows (fixture.path, FORMAT, "3");
  assert_holds_format_1 (&fixture);
  assert_rows (path, FORMAT "; SELECT count(*) FROM dungeons", "1\n3");
  backup.archive = open_archive (path, UC_OPEN_EXISTING, NULL);
  assert_holds_format_1 (&backup);
  uc_archive_close (backup.archive);
  close_copy (&fixture);
}

static void
test_format_2 (void)
{
  Fixture sample = open_sample ("format-2.undercroft");
  const Fixture *fixture = &sample;

  g_assert_cmpstr (ON_ARCHIVE ("history", "1", "--show", "1")->out, ==, TWO_LEVELS "0 0 0\n");
  assert_matches (ON_ARCHIVE ("history", "1")->out,
                  "^1\t.*\tweek3.in #1\t2x3x4\t.*\n2\t.*\t三维迷宫\t1x1x5\t.*\n3\t.*\n$");
  assert_matches (
    ON_ARCHIVE ("list", "--json", "--sort", "position", "--collection", "week3.in")->out,
    "^{\"id\":1,.*\"notes\":\"Two\\\\nlines\",\"position\":1,\"test\":\"week3.in\",\"best\":6,"
    "\"difficulty\":null,\"rating\":null}\n"
    ".*\"position\":2,\"test\":\"week3.in\",\"best\":null,\"difficulty\":null,\"rating\":null}\n"
    ".*\"position\":3,\"test\":\"extra.in\"");
  assert_matches (ON_ARCHIVE ("list", "--trash")->out, "^4\t.*other version");
  assert_rows (fixture->path, "SELECT name FROM drafts; SELECT suffix FROM origins",
               "Drafted\n (other version)");
  assert_untouched (fixture);
  close_copy (&sample);
}

static void
test_format_3 (void)
{
  Fixture sample = open_sample ("format-3.undercroft");
  const Fixture *fixture = &sample;

  assert_matches (ON_ARCHIVE ("list", "--json")->out,
                  "^{\"id\":1,.*\"collection\":\"Flat\",.*\"minutes\":2,");
  g_assert_cmpstr (ON_ARCHIVE ("export", "--collection", "Flat")->out, ==, "1 3\nS.T\n");
  g_assert_cmpstr (ON_ARCHIVE ("grades", "Week 2", "--against", "Week 1")->out, ==,
                   "WA   45   −55  ann  did not clear between dungeons\n"
                   "AC  100   +80  bo\n"
                   "CE    0        cy  did not compile\n"
                   "-              di  Nothing Handed In\n"
                   "WA    0        张三  left out a move\n\n"
                   "1 left out a move\n1 did not clear between dungeons\n1 did not compile\n");
  g_assert_cmpstr (ON_ARCHIVE ("export", "--collection", "Own")->out, ==, "1 3\nS.X\n");
  g_assert_cmpstr (ON_ARCHIVE ("history", "2", "--show", "1")->out, ==, TWO_LEVELS "0 0 0\n");
  assert_matches (ON_ARCHIVE ("list", "--json", "2")->out,
                  "\"test\":\"week3.in\",\"best\":6,\"difficulty\":0.0,\"rating\":\"easy\"");
  assert_rows (fixture->path, "SELECT name FROM drafts; SELECT suffix FROM origins",
               "Drafted\n (other version)");
  assert_matches (ON_ARCHIVE ("grades", "Week 2", "--json")->out,
                  "\"comment\":\"<b>Clear</b> it.\\\\nThen try again.\"}\n");
  assert_untouched (fixture);
  close_copy (&sample);
}

/* Whichever way an archive has come to a format, its tables are those that the release wrote. */
static void
test_steps_are_frozen (Fixture *fixture)
{
  static const char schema[] = "SELECT sql FROM sqlite_schema ORDER BY name";
  Fixture released = open_sample ("format-3.undercroft");
  g_autofree char *expected = g_strdup (query (released.path, schema));

  assert_rows (fixture->path, schema, expected);
  for (int format = 1; format < 3; format++) {
    g_autofree char *name = g_strdup_printf ("format-%d.undercroft", format);
    Fixture older = open_sample (name);

    add_dungeon (&older, CORRIDOR, "new");
    assert_rows (older.path, schema, expected);
    close_copy (&older);
  }
  close_copy (&released);
}

/* Another release may have found any of the shortest routes. */
static void
test_stored_route_stays (Fixture *fixture)
{
  static const char room[] = "1 3 3\nS..\n...\n..E\n";
  const guint8 stairs[] = { uc_piece_new (UC_EAST, 1), uc_piece_new (UC_SOUTH, 1),
                            uc_piece_new (UC_EAST, 1), uc_piece_new (UC_SOUTH, 1) };
  g_autoptr (UcContent) content = parse_content (room, "room");
  g_autoptr (UcSolution) solution = uc_solution_new_take (4, g_bytes_new (stairs, sizeof stairs));

  uc_archive_add (fixture->archive, content, solution, 0, NULL);
  assert_sound (fixture);
  assert_matches (ON_ARCHIVE ("export", "--format", "json")->out, "\"route\":\"ESES\"");
}

static void
test_format_2_gains_problems (void)
{
  Fixture sample = open_sample ("format-2.undercroft");
  const Fixture *fixture = &sample;
  g_autofree char *backup = g_strconcat (sample.path, ".format-2.bak", NULL);
  g_autofree char *before = dump_archive (sample.path);
  g_autofree char *after = NULL;
  g_autofree char *kept = NULL;

  assert_matches (ON_ARCHIVE ("export", "--collection", "week3.in")->out, "\n0 0 0\n$");
  assert_untouched (fixture);
  uc_undo_free (change_archive (
    &sample, "",
    (UcChange){ UC_CHANGE_SET_PROBLEM, .collection = 1, .problem = uc_problem_find ("ybt1248") }));
  assert_rows (sample.path, FORMAT "; SELECT name FROM collection_problems", "3\nybt1248");
  assert_rows (backup, FORMAT, "2");
  after = dump_archive (sample.path);
  kept = dump_archive (backup);
  g_assert_cmpstr (after, ==, before);
  g_assert_cmpstr (kept, ==, before);
  assert_matches (ON_ARCHIVE ("export", "--collection", "week3.in")->out, "^(.+\n)+$");
  close_copy (&sample);
}

static void
test_reading_changes_nothing (Fixture *target)
{
  Fixture sample = open_sample ("format-1.undercroft");
  const Fixture *fixture = &sample;

  g_assert_cmpint (ON_ARCHIVE ("list", "--json", "--sort", "minutes")->status, ==, 0);
  g_assert_cmpint (ON_ARCHIVE ("export", "--answers")->status, ==, 0);
  g_assert_cmpint (ON_ARCHIVE ("history", "1")->status, ==, 0);
  g_assert_cmpint (ON_ARCHIVE ("duplicates")->status, ==, 0);
  g_assert_cmpint (ON_ARCHIVE ("verify")->status, ==, 0);
  g_assert_cmpint (ON_ARCHIVE ("backup", "copy")->status, ==, 0);
  g_assert_cmpint (ON_ARCHIVE ("recover", "-o", "recovered")->status, ==, 0);
  g_assert_cmpint (ON_ARCHIVE ("trash", "99")->status, ==, 1);
  g_assert_cmpint (ON_ARCHIVE ("import", "/dev/null")->status, ==, 1);
  g_assert_cmpint (ON_ARCHIVE ("import", "copy")->status, ==, 0);
  assert_merge (target, fixture->path, 3, 0);
  assert_untouched (fixture);
  close_copy (&sample);
}

/* Browsing solves what is not cached, and that is no reason to upgrade. */
static void
test_caching_does_not_upgrade (void)
{
  Fixture fixture = open_sample ("format-1.undercroft");
  g_autoptr (UcDungeon) dungeon = parse_dungeon (TWO_LEVELS);
  g_autoptr (UcSolution) solution = uc_solve (dungeon, NULL, NULL);

  query (fixture.path, "DELETE FROM solutions");
  g_assert_true (uc_archive_cache_solution (fixture.archive, dungeon, solution, NULL));
  assert_rows (fixture.path, FORMAT "; SELECT minutes FROM solutions", "1\n8");
  close_copy (&fixture);
}

static guint
count_versions (Fixture *fixture, UcId id)
{
  g_autoptr (GPtrArray) versions = uc_archive_list_versions (fixture->archive, id, NULL);

  return versions->len;
}

static void
test_format_changes_while_open (void)
{
  Fixture sample = open_sample ("format-1.undercroft");
  g_autofree char *backup = g_strconcat (sample.path, ".format-1.bak", NULL);
  Fixture *fixture = &sample;

  g_assert_cmpuint (count_versions (fixture, 2), ==, 1);
  g_assert_cmpint (ON_ARCHIVE ("edit", "2", "--name", "elsewhere")->status, ==, 0);
  g_assert_cmpuint (count_versions (fixture, 2), ==, 2);

  copy_file (backup, fixture->path);
  g_assert_cmpuint (count_versions (fixture, 2), ==, 1);
  save_text (fixture, 2, CORRIDOR, "here");
  assert_rows (fixture->path, FORMAT "; SELECT name FROM versions", "3\nweek3.in #2");
  close_copy (&sample);
}

static gboolean
write_first (UcArchive *archive, GError **error)
{
  g_autoptr (UcContent) content = parse_content (CORRIDOR, "new");

  return uc_archive_add (archive, content, NULL, 0, error) != 0;
}

/* Either nothing has happened, or the backup, the upgrade and the write all have. */
static gboolean
check_upgrade (Fixture *fixture)
{
  g_autofree char *backup = g_strconcat (fixture->path, ".format-1.bak", NULL);
  gboolean is_upgraded;

  assert_holds_format_1 (fixture);
  is_upgraded = query_number (fixture->path, FORMAT) == 3;
  g_assert_cmpint (query_number (fixture->path, "SELECT count(*) FROM dungeons"), ==,
                   3 + is_upgraded);
  if (is_upgraded || g_file_test (backup, G_FILE_TEST_EXISTS)) {
    assert_file_is_sound (backup);
    assert_rows (backup, FORMAT, "1");
  }
  if (!is_upgraded)
    assert_untouched (fixture);
  return is_upgraded;
}

static void
test_full_disk (void)
{
  Fixture fixture = open_sample ("format-1.undercroft");
  int n_failures = 0;

  for (gboolean written = FALSE; !written; n_failures++) {
    g_autoptr (GError) error = NULL;

    fail_writes_after (n_failures, SQLITE_FULL);
    written = write_first (fixture.archive, &error);
    fail_writes_after (-1, SQLITE_OK);
    g_assert_cmpint (check_upgrade (&fixture), ==, written);
    if (!written)
      assert_matches (error->message, "the disk is full");
  }
  g_assert_cmpint (n_failures, >, 30);
  g_assert_cmpstr (list_scratch (), ==, "format-1.undercroft format-1.undercroft.format-1.bak");
  close_copy (&fixture);
}

/* This program again, as a child. */
static int
die_in_upgrade (const char *path, int n_writes)
{
  g_autoptr (UcArchive) archive = open_archive (path, UC_OPEN_EXISTING, NULL);

  fail_writes_after (n_writes, DIE_INSTEAD);
  return write_first (archive, NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void
test_kills (void)
{
  Fixture fixture = open_sample ("format-1.undercroft");
  int n_writes = 0;

  for (gboolean survived = FALSE; !survived; n_writes++) {
    g_autofree char *number = g_strdup_printf ("%d", n_writes);
    g_autoptr (GSubprocess) child =
      g_subprocess_new (WITHOUT_FORK, NULL, "/proc/self/exe", "--die", fixture.path, number, NULL);

    g_assert_true (g_subprocess_wait (child, NULL, NULL));
    survived = g_subprocess_get_if_exited (child);
    g_assert_cmpint (check_upgrade (&fixture), ==, survived);
  }
  g_assert_cmpint (n_writes, >, 30);
  g_free (run_tool (ARGUMENTS ("sh", "-c", "rm -f *.crash-1.*")));
  g_assert_cmpstr (list_scratch (), ==, "format-1.undercroft format-1.undercroft.format-1.bak");
  close_copy (&fixture);
}

static void
test_backup_takes_a_free_name (void)
{
  Fixture fixture = open_sample ("format-1.undercroft");
  g_autofree char *taken = write_scratch ("format-1.undercroft.format-1.bak", "work");
  g_autofree char *backup = scratch_path ("format-1.undercroft.format-1.2.bak");
  g_autofree char *kept = NULL;

  g_assert_true (write_first (fixture.archive, NULL));
  kept = read_file (taken);
  g_assert_cmpstr (kept, ==, "work");
  assert_rows (backup, FORMAT "; SELECT count(*) FROM dungeons", "1\n3");
  close_copy (&fixture);
}

static void
test_no_upgrade_without_backup (void)
{
  Fixture fixture = open_sample ("format-1.undercroft");
  g_autofree char *backup = g_strconcat (fixture.path, ".format-1.bak-journal", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_mkdir (backup, 0700));
  g_assert_false (write_first (fixture.archive, &error));
  assert_matches (error->message, "needs a backup before it is upgraded");
  assert_untouched (&fixture);
  close_copy (&fixture);
}

int
main (int argc, char **argv)
{
  install_faulty_disk ();
  if (argc == 4 && g_str_equal (argv[1], "--die"))
    return die_in_upgrade (argv[2], (int) g_ascii_strtoll (argv[3], NULL, 10));

  test_init (&argc, &argv);
  g_test_add_func ("/formats/1", test_format_1);
  g_test_add_func ("/formats/2", test_format_2);
  g_test_add_func ("/formats/3", test_format_3);
  add_archive_test ("/formats/steps-are-frozen", test_steps_are_frozen);
  add_archive_test ("/formats/stored-route-stays", test_stored_route_stays);
  g_test_add_func ("/formats/2-gains-problems", test_format_2_gains_problems);
  add_archive_test ("/formats/reading-changes-nothing", test_reading_changes_nothing);
  g_test_add_func ("/formats/caching-does-not-upgrade", test_caching_does_not_upgrade);
  g_test_add_func ("/formats/changes-while-open", test_format_changes_while_open);
  g_test_add_func ("/formats/full-disk", test_full_disk);
  g_test_add_func ("/formats/kills", test_kills);
  g_test_add_func ("/formats/backup-takes-a-free-name", test_backup_takes_a_free_name);
  g_test_add_func ("/formats/no-upgrade-without-backup", test_no_upgrade_without_backup);
  return g_test_run ();
}
