#include "uc-judge-writer.h"
#include "uc-recover.h"
#include "uc-test-archive.h"

#include <unistd.h>

enum { N_DUNGEONS = 300 };

/* Counts the recovered dungeons that agree with the original archive. */
#define COUNT_MATCHING(condition) \
  "ATTACH '%s' AS old; SELECT count(*) FROM old.dungeons o JOIN old.grids og ON og.id = o.grid_id" \
  " JOIN main.dungeons d USING (id) JOIN main.grids g ON g.id = d.grid_id" \
  " LEFT JOIN old.collections oc ON oc.id = o.collection_id" \
  " LEFT JOIN main.collections c ON c.id = d.collection_id WHERE " condition
#define SAME_TEXT "(d.uuid, d.name, d.tags, d.notes) = (o.uuid, o.name, o.tags, o.notes)"
#define SAME_GRID "g.hash = og.hash"
#define SAME_PLACE "(c.name, d.position) = (oc.name, o.position)"

static void
fill (Fixture *fixture)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) input = g_string_new (NULL);

  for (int i = 0; i < N_DUNGEONS; i++) {
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (random, (UcSize){ 3, 9, 9 }, 30);
    g_autofree char *text = uc_dungeon_to_text (dungeon);

    g_string_append (input, text);
  }
  uc_import_report_free (import_text (fixture, input->str, &(UcImportOptions){ "set" }, NULL));
  query (fixture->path, "UPDATE dungeons SET tags = 'tag ' || id, notes = 'Notes of ' || name");
  draft_text (fixture, 1, CORRIDOR, "drafted");
  g_assert_cmpint (ON_ARCHIVE ("edit", "2", "3", "--name", "renamed")->status, ==, 0);
}

static gint64
count_matching (const char *recovered, const char *original, const char *condition)
{
  g_autofree char *sql = g_strdup_printf (COUNT_MATCHING ("%s"), original, condition);

  return query_number (recovered, sql);
}

static UcRecovery *
recover (const char *damaged, const char *target)
{
  g_autoptr (GBytes) before = read_bytes (damaged);
  g_autoptr (GError) error = NULL;
  UcRecovery *recovery = recover_archive (damaged, target, TRUE, NULL, &error);
  g_autoptr (GBytes) after = read_bytes (damaged);

  g_assert_no_error (error);
  g_assert_true (g_bytes_equal (before, after));
  assert_file_is_sound (target);
  return recovery;
}

/* Only the @n_rows rows of @table that were on the page may be missing. */
static void
check_one_page (Fixture *fixture, const char *table, gint64 page, gint64 n_rows)
{
  const gint64 n_texts_lost = g_str_equal (table, "dungeons") ? n_rows : 0;
  const gint64 n_grids_lost =
    g_str_equal (table, "grids") || g_str_equal (table, "grid_cells") ? n_rows : 0;
  g_autofree char *damaged = scratch_path ("damaged.undercroft");
  g_autofree char *target = scratch_path ("recovered.undercroft");
  g_autoptr (UcRecovery) recovery = NULL;

  g_test_message ("Page %d, of %s", (int) page, table);
  copy_file (fixture->path, damaged);
  zero_page (damaged, page);
  recovery = recover (damaged, target);
  g_assert_cmpint (
    recovery->n_dungeons, ==,
    query_number (
      target, "SELECT count(*) FROM dungeons JOIN grids g ON g.id = grid_id WHERE columns > 2"));
  g_assert_cmpint (count_matching (target, fixture->path, SAME_TEXT), ==,
                   N_DUNGEONS - n_texts_lost);
  g_assert_cmpint (count_matching (target, fixture->path, SAME_GRID), >=,
                   N_DUNGEONS - n_grids_lost);
  g_assert_cmpint (count_matching (target, fixture->path, SAME_PLACE), ==, N_DUNGEONS);
  g_assert_cmpint (
    recovery->losses->len > 0, ==,
    g_strv_contains (ARGUMENTS ("dungeons", "grids", "grid_cells", "drafts", "versions",
                                "version_notes", "tests", "best_times", "origins",
                                "collection_problems", "test_sets", "assignments", "students"),
                     table));
}

static void
test_each_leaf_page (Fixture *fixture)
{
  g_autofree char *sample = data_path ("format-3.undercroft");
  g_autofree char *adding =
    g_strdup_printf ("ATTACH '%s' AS sample; INSERT INTO test_sets SELECT * FROM sample.test_sets;"
                     "INSERT INTO assignments SELECT * FROM sample.assignments; INSERT INTO "
                     "students SELECT * FROM sample.students",
                     sample);
  g_auto (GStrv) pages = NULL;

  fill (fixture);
  query (fixture->path, adding);
  pages =
    g_strsplit (query (fixture->path, "SELECT name, pageno, ncell FROM dbstat WHERE pagetype = "
                                      "'leaf' AND name NOT IN ('sqlite_schema', 'sqlite_master')"),
                "\n", -1);
  g_assert_cmpuint (g_strv_length (pages), >, 30);
  for (char **page = pages; *page != NULL; page++) {
    g_auto (GStrv) columns = g_strsplit (*page, "|", -1);

    check_one_page (fixture, columns[0], g_ascii_strtoll (columns[1], NULL, 10),
                    g_ascii_strtoll (columns[2], NULL, 10));
  }
}

static void
test_root_of_dungeons (Fixture *fixture)
{
  g_autofree char *damaged = scratch_path ("damaged.undercroft");
  g_autofree char *target = scratch_path ("recovered.undercroft");

  fill (fixture);
  copy_file (fixture->path, damaged);
  zero_page (damaged,
             query_number (damaged, "SELECT rootpage FROM sqlite_schema WHERE name = 'dungeons'"));
  uc_recovery_free (recover (damaged, target));
  g_assert_cmpint (
    count_matching (target, fixture->path, SAME_GRID " AND d.name LIKE 'Recovered %'"), ==,
    N_DUNGEONS);
}

/* The stand-in for the lost grids then gets an id whose cells are still there. */
static void
test_grids_and_their_counter (Fixture *fixture)
{
  g_autofree char *damaged = scratch_path ("damaged.undercroft");
  g_autofree char *target = scratch_path ("recovered.undercroft");

  fill (fixture);
  copy_file (fixture->path, damaged);
  zero_page (damaged, query_number (fixture->path,
                                    "SELECT rootpage FROM sqlite_schema WHERE name = 'grids'"));
  zero_page (damaged,
             query_number (fixture->path,
                           "SELECT rootpage FROM sqlite_schema WHERE name = 'sqlite_sequence'"));
  uc_recovery_free (recover (damaged, target));
  g_assert_cmpint (count_matching (target, fixture->path, SAME_TEXT), ==, N_DUNGEONS);
}

static char *
dump_every_table (const char *path)
{
  return run_tool (ARGUMENTS ("sqlite3", path,
                              ".dump grids grid_cells solutions collections dungeons drafts"
                              " versions version_notes tests origins best_times difficulties"));
}

/* More tables push the schema out of the first page. Deleted rows lie on in free pages. */
static void
test_lost_schema (Fixture *fixture)
{
  g_autofree char *damaged = scratch_path ("damaged.undercroft");
  g_autofree char *target = scratch_path ("recovered.undercroft");
  g_autofree char *expected = NULL;
  g_auto (GStrv) pages = NULL;

  fill (fixture);
  query (
    fixture->path,
    "INSERT INTO tests VALUES (1, 1, 5, 'five'); INSERT INTO origins VALUES (4, 'u', 's');"
    "INSERT INTO difficulties VALUES (5, 1, 2.0); INSERT INTO best_times VALUES (1, x'01', 9, 9);"
    "PRAGMA secure_delete = OFF; DELETE FROM solutions WHERE grid_id BETWEEN 100 AND 250;"
    "DELETE FROM dungeons WHERE id BETWEEN 100 AND 250; DELETE FROM grids WHERE id BETWEEN 100 AND "
    "250;"
    "DELETE FROM grid_cells WHERE grid_id BETWEEN 100 AND 250");
  for (int i = 0; i < 12; i++) {
    g_autofree char *sql = g_strdup_printf ("CREATE TABLE later_%d (id /* %300s */)", i, "");

    query (fixture->path, sql);
  }
  expected = dump_every_table (fixture->path);
  pages = g_strsplit (
    query (
      fixture->path,
      "SELECT pageno FROM dbstat WHERE name IN ('sqlite_schema', 'sqlite_master') AND pageno > 1"),
    "\n", -1);
  g_assert_cmpuint (g_strv_length (pages), >, 1);
  for (char **page = pages; *page != NULL; page++) {
    g_autoptr (UcRecovery) recovery = NULL;
    g_autofree char *found = NULL;

    copy_file (fixture->path, damaged);
    zero_page (damaged, g_ascii_strtoll (*page, NULL, 10));
    assert_matches (CLI ("list", "--archive", damaged)->err, "undercroft-cli recover");
    recovery = recover (damaged, target);
    found = dump_every_table (target);
    g_assert_cmpuint (recovery->losses->len, ==, 0);
    g_assert_cmpstr (found, ==, expected);
  }
}

static void
test_cut_short (Fixture *fixture)
{
  g_autofree char *damaged = scratch_path ("damaged.undercroft");
  g_autofree char *target = scratch_path ("recovered.undercroft");
  g_autoptr (UcRecovery) recovery = NULL;

  fill (fixture);
  copy_file (fixture->path, damaged);
  g_assert_no_errno (
    truncate (damaged, query_number (damaged, "PRAGMA page_count") * ARCHIVE_PAGE_SIZE * 3 / 4));
  recovery = recover (damaged, target);
  g_assert_cmpuint (recovery->losses->len, >, 0);
  g_assert_cmpint (count_matching (target, fixture->path, SAME_GRID), >, N_DUNGEONS / 3);
}

/* Solutions are only a cache. */
static void
test_damaged_solutions_lose_nothing (Fixture *fixture)
{
  g_autofree char *listed = NULL;
  g_autofree char *exported = NULL;

  fill (fixture);
  listed = g_strdup (CLI ("list", "--archive", fixture->path)->out);
  exported = g_strdup (CLI ("export", "--archive", fixture->path)->out);
  zero_page (
    fixture->path,
    query_number (fixture->path,
                  "SELECT pageno FROM dbstat WHERE name = 'solutions' AND pagetype = 'leaf'"));
  g_assert_cmpstr (CLI ("list", "--archive", fixture->path)->out, ==, listed);
  g_assert_cmpstr (CLI ("export", "--archive", fixture->path)->out, ==, exported);
  g_assert_cmpint (CLI ("recover", "--archive", fixture->path, "-o", "new")->status, ==, 0);
}

static void
test_command (Fixture *fixture)
{
  const Outcome *outcome;

  fill (fixture);
  zero_page (
    fixture->path,
    query_number (
      fixture->path,
      "SELECT pageno FROM dbstat WHERE name = 'dungeons' AND pagetype = 'leaf' LIMIT 1 OFFSET 2"));
  assert_matches (CLI ("verify", "--archive", fixture->path)->err, "undercroft-cli recover");
  assert_matches (CLI ("list", "--archive", fixture->path)->err, "undercroft-cli recover");
  g_assert_cmpint (CLI ("recover", "--archive", fixture->path)->status, ==, 2);
  assert_matches (CLI ("recover", "--archive", fixture->path, "-o", fixture->path)->err,
                  "archive itself");

  outcome = CLI ("recover", "--archive", fixture->path, "-o", "new");
  g_assert_cmpint (outcome->status, ==, 1);
  g_assert_cmpstr (outcome->out, ==, "Recovered 300 dungeons into new\n");
  assert_matches (outcome->err, "“Recovered grid \\d+”: its name, tags and notes are lost");
  assert_matches (CLI ("recover", "--archive", fixture->path, "-o", "new")->err, "exists already");
  g_assert_cmpint (CLI ("verify", "--archive", "new")->status, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_archive_test ("/recovery/each-leaf-page", test_each_leaf_page);
  add_archive_test ("/recovery/root-of-dungeons", test_root_of_dungeons);
  add_archive_test ("/recovery/grids-and-their-counter", test_grids_and_their_counter);
  add_archive_test ("/recovery/lost-schema", test_lost_schema);
  add_archive_test ("/recovery/cut-short", test_cut_short);
  add_archive_test ("/recovery/damaged-solutions-lose-nothing",
                    test_damaged_solutions_lose_nothing);
  add_archive_test ("/recovery/command", test_command);
  return g_test_run ();
}
