/* Folders and zips of tests: in, checked, and out again. */

#include "uc-messy-set.h"
#include "uc-test-archive.h"
#include "uc-zip.h"

#define TESTS \
  "SELECT group_concat(name, ' ') FROM (SELECT name FROM tests ORDER BY collection_id, position)"

static void
run (const char *const *arguments)
{
  g_free (run_tool (arguments));
}

static void
check_messy_import (Fixture *fixture, const char *path)
{
  const Outcome *outcome = ON_ARCHIVE ("import", path);

  g_assert_cmpint (outcome->status, ==, 1);
  assert_matches (outcome->out, "^Imported 4 dungeons into “messy");
  assert_matches (outcome->err,
                  "a/2.OUT:2: dungeon 2: found “Escaped in 17 .*expected “Escaped in 7 ");
  assert_matches (outcome->err, "b/cases.txt:2:2: dungeon 1: found “x”");
  assert_matches (outcome->err, "(?s)skipped __MACOSX.*skipped config.yaml.*skipped std.cpp");
  assert_rows (fixture->path, TESTS "; SELECT count(*) FROM collections",
               "a/2 a/10 b/cases.txt\n1");
  assert_sound (fixture);
}

static void
test_folder (Fixture *fixture)
{
  g_autofree char *folder = make_messy_set ();

  run (ARGUMENTS ("ln", "-s", "..", "messy/a/loop"));
  run (ARGUMENTS ("ln", "-s", "self", "messy/self"));
  run (ARGUMENTS ("mkfifo", "messy/pipe.in"));
  check_messy_import (fixture, folder);
}

static void
test_zip (Fixture *fixture)
{
  g_autofree char *folder = make_messy_set ();
  g_autofree char *zip = scratch_path ("messy.zip");

  run (ARGUMENTS ("zip", "-qr", zip, "messy"));
  run (ARGUMENTS ("rm", "-r", folder));
  check_messy_import (fixture, zip);
}

static void
test_archive_in_the_folder (Fixture *fixture)
{
  g_free (write_scratch ("1.in", CORRIDOR));
  run (ARGUMENTS ("ln", fixture->path, "2.in"));
  assert_matches (ON_ARCHIVE ("import", scratch_folder ())->err, "skipped 2.in: an archive");
  assert_rows (fixture->path, TESTS, "1");
}

/* Each of @n_files is @n_bytes of blank lines, and its name begins with @stem. */
static void
assert_zip_refused (Fixture *fixture, const char *stem, int n_files, gsize n_bytes,
                    const char *cause)
{
  g_autofree char *path = scratch_path ("large.zip");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileOutputStream) stream = g_file_replace (file, NULL, FALSE, 0, NULL, NULL);
  g_autoptr (GBytes) content = g_bytes_new_take (g_strnfill (n_bytes, '\n'), n_bytes);
  UcZipWriter *writer = uc_zip_writer_new (G_OUTPUT_STREAM (stream));
  const Outcome *outcome;

  for (int i = 0; i < n_files; i++) {
    g_autofree char *name = g_strdup_printf ("%s%d.in", stem, i);

    g_assert_true (uc_zip_writer_add (writer, name, content, NULL));
  }
  g_assert_true (uc_zip_writer_finish (writer, NULL));
  uc_zip_writer_free (writer);
  g_assert_true (g_output_stream_close (G_OUTPUT_STREAM (stream), NULL, NULL));

  outcome = ON_ARCHIVE ("import", path);
  g_assert_cmpint (outcome->status, ==, 1);
  assert_matches (outcome->err, cause);
  assert_rows (fixture->path, "SELECT count(*) FROM collections", "0");
}

static void
test_zip_limits (Fixture *fixture)
{
  g_autoptr (GString) deep = g_string_new (NULL);

  for (int i = 0; i <= UC_ZIP_MAX_DEPTH; i++)
    g_string_append (deep, "d/");
  assert_zip_refused (fixture, deep->str, 1, 1, "32");
  assert_zip_refused (fixture, "", UC_ZIP_MAX_ENTRIES + 1, 1, "20,000");
  assert_zip_refused (fixture, "", 101, UC_ZIP_MAX_BYTES / 100, "1 GB");
}

static void
test_encoding (Fixture *fixture)
{
  g_autofree char *wide = scratch_path ("wide.in");
  g_autofree char *zip = scratch_path ("gbk.zip");
  const Outcome *outcome;
  gsize length;
  g_autofree char *text = g_convert (CORRIDOR, -1, "UTF-16", "UTF-8", NULL, &length, NULL);

  g_assert_true (g_file_set_contents (wide, text, (gssize) length, NULL));
  assert_matches (CLI ("solve", wide)->err, "--encoding");
  g_assert_cmpstr (CLI ("solve", "--encoding", "UTF-16", wide)->out, ==,
                   "Escaped in 4 minute(s).\n");
  g_assert_cmpint (CLI ("solve", "--encoding", "nonsense", wide)->status, ==, 2);

  /* "地牢" in GBK. */
  g_free (write_scratch ("\xb5\xd8\xc0\xce.in", CORRIDOR));
  run (ARGUMENTS ("env", "LC_ALL=C", "zip", "-q", "-UN=no", zip, "\xb5\xd8\xc0\xce.in"));
  outcome = ON_ARCHIVE ("import", "--encoding", "GBK", zip);
  if (strstr (outcome->err, "conversion not fully supported") != NULL && g_getenv ("CI") == NULL) {
    g_test_skip ("This libarchive cannot convert names");
    return;
  }
  g_assert_cmpint (outcome->status, ==, 0);
  assert_rows (fixture->path, TESTS, "地牢");
}

static void
test_pack_round_trip (Fixture *fixture)
{
  g_autofree char *first = scratch_path ("first.zip");
  g_autofree char *second = scratch_path ("second.zip");
  g_autofree char *folder = scratch_path ("kattis");
  g_autofree char *names = NULL;
  g_autofree char *sum = NULL;

  g_assert_cmpint (CLI ("testset", "--pack", first)->status, ==, 0);
  run (ARGUMENTS ("unzip", "-tq", first));
  assert_matches (CLI ("validate", first)->out, "valid, 20 tests");
  g_assert_cmpint (ON_ARCHIVE ("import", first)->status, ==, 0);
  g_assert_cmpint (ON_ARCHIVE ("export", "--pack", second)->status, ==, 0);
  run (ARGUMENTS ("cmp", first, second));

  ON_ARCHIVE ("export", "--pack", folder, "--layout", "kattis", "--prefix", "d");
  names = run_tool (ARGUMENTS ("ls", folder));
  assert_matches (names, "(?s)^d01.ans\nd01.in\n.*d20.in\n$");
  /* A seed keeps its set in every release. */
  sum = run_tool (ARGUMENTS ("sh", "-c", "cat kattis/*.in | sha256sum"));
  assert_matches (sum, "^1668b1b64cccee46b9897bd90c547449");
  g_assert_cmpint (ON_ARCHIVE ("export", "--pack", folder)->status, ==, 1);
  g_assert_cmpint (ON_ARCHIVE ("export", "--pack", second, "--prefix", "../")->status, ==, 2);
  g_assert_cmpint (ON_ARCHIVE ("export", "--layout", "kattis")->status, ==, 2);
}

static void
test_pack_is_whole_or_absent (Fixture *fixture)
{
  g_autofree char *folder = scratch_path ("out");
  g_autofree char *zip = write_scratch ("out.zip", "old");
  g_autofree char *kept = NULL;

  run_cli (CORRIDOR, ARGUMENTS ("import", "--archive", fixture->path));
  run_cli (TRAPPED, ARGUMENTS ("import", "--archive", fixture->path));
  query (fixture->path, "UPDATE grids SET start = 1 WHERE id = 2");
  g_assert_cmpint (ON_ARCHIVE ("export", "--pack", folder)->status, ==, 1);
  g_assert_false (g_file_test (folder, G_FILE_TEST_EXISTS));
  g_assert_cmpint (ON_ARCHIVE ("export", "--pack", zip)->status, ==, 1);
  kept = read_file (zip);
  g_assert_cmpstr (kept, ==, "old");
}

static void
test_validate (void)
{
  g_autofree char *folder = make_messy_set ();
  const Outcome *outcome = CLI ("validate", folder);

  g_assert_cmpint (outcome->status, ==, 1);
  assert_matches (outcome->err, "a/2.in:1:6: .*carriage return");
  assert_matches (outcome->err, "a/2.OUT:2: ");
  assert_matches (outcome->err, "b/cases.txt: found no answers");
  g_assert_null (strstr (outcome->err, "a/10"));
}

static void
test_coverage (Fixture *fixture)
{
  g_autofree char *first = write_scratch ("first.in", TRAPPED "1 1 2\nSE\n");
  g_autofree char *second = write_scratch ("second.in", TRAPPED);
  const Outcome *outcome;

  ON_ARCHIVE ("import", "--collection", "set", first, second);
  outcome = ON_ARCHIVE ("coverage", "--collection", "set", "--json");
  assert_matches (outcome->out, "^{\"trait\":\"one-minute\",\"tests\":\\[\"first\"]}\n"
                                "{\"trait\":\"trapped\",\"tests\":\\[\"first\",\"second\"]}\n"
                                "{\"trait\":\"trapped-large\",\"tests\":\\[]}\n");
  assert_matches (CLI ("coverage", first, second)->out,
                  "\ntrapped +Tests .*first, .*second\n.*\ntrapped-large +Missing\n");
  g_assert_cmpint (run_cli ("1 1 3\nSxE\n", ARGUMENTS ("coverage"))->status, ==, 1);
}

static void
test_generate_trapped (void)
{
  g_autofree char *text = g_strdup (
    CLI ("generate", "random", "--size", "2x3x4", "--rock", "10", "--count", "200", "--trapped")
      ->out);

  assert_matches (run_cli (text, ARGUMENTS ("solve"))->out, "^(Trapped!\n){200}$");
  g_assert_cmpint (CLI ("generate", "random", "--size", "1x1x2", "--trapped")->status, ==, 2);
  g_assert_cmpint (CLI ("generate", "maze", "--size", "3x3x3", "--trapped")->status, ==, 2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_archive_test ("/test-sets/folder", test_folder);
  add_archive_test ("/test-sets/zip", test_zip);
  add_archive_test ("/test-sets/archive-in-the-folder", test_archive_in_the_folder);
  add_archive_test ("/test-sets/zip-limits", test_zip_limits);
  add_archive_test ("/test-sets/encoding", test_encoding);
  add_archive_test ("/test-sets/pack-round-trip", test_pack_round_trip);
  add_archive_test ("/test-sets/pack-is-whole-or-absent", test_pack_is_whole_or_absent);
  add_archive_test ("/test-sets/coverage", test_coverage);
  g_test_add_func ("/test-sets/validate", test_validate);
  g_test_add_func ("/test-sets/generate-trapped", test_generate_trapped);
  return g_test_run ();
}
