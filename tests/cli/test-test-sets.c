/* Folders and zips of tests: in, checked, and out again. */

#include "uc-messy-set.h"
#include "uc-test-archive.h"
#include "uc-unpacker.h"
#include "uc-zip.h"

#include <archive.h>
#include <archive_entry.h>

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

/* Each layout has two tests, and the second has a wrong answer. */
static void
check_layout (Fixture *fixture, const char *path)
{
  const char *const faults =
    "\\A(.*: skipped .*\n)*.*2.*:1: dungeon 1: found “Escaped in 9 .*\n\\z";
  const Outcome *outcome;

  g_test_message ("%s", path);
  query (fixture->path, "DELETE FROM tests");
  outcome = ON_ARCHIVE ("import", path);
  g_assert_cmpint (outcome->status, ==, 1);
  assert_matches (outcome->out, "^Imported 3 dungeons");
  assert_matches (outcome->err, faults);
  assert_rows (fixture->path, "SELECT count(*) FROM tests", "2");
  outcome = CLI ("validate", path);
  g_assert_cmpint (outcome->status, ==, 1);
  assert_matches (outcome->err, faults);
}

static void
test_layouts (Fixture *fixture)
{
  g_autofree char *sets = data_path ("sets");
  g_autoptr (GDir) layouts = g_dir_open (sets, 0, NULL);
  g_autofree char *compressed = scratch_path ("fps.xml.gz");
  int count = 0;

  for (const char *name; (name = g_dir_read_name (layouts)) != NULL; count++) {
    g_autofree char *path = g_build_filename (sets, name, NULL);
    g_autofree char *packed = scratch_path (count % 2 == 0 ? "set.tar" : "set.tar.gz");

    check_layout (fixture, path);
    run (ARGUMENTS ("tar", "-caf", packed, "-C", sets, name));
    check_layout (fixture, packed);
  }
  g_assert_cmpint (count, ==, 7);

  run (ARGUMENTS ("sh", "-c", "gzip -c \"$0/fps.xml\" > fps.xml.gz", sets));
  check_layout (fixture, compressed);
}

static void
test_seven_zip (Fixture *fixture)
{
  static const char *const files[][2] = { { "set/1.in", CORRIDOR }, { "set/1.out", "Trapped!\n" } };
  g_autofree char *path = scratch_path ("set.7z");
  struct archive *writer = archive_write_new ();

  archive_write_set_format_7zip (writer);
  g_assert_cmpint (archive_write_open_filename (writer, path), ==, ARCHIVE_OK);
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    struct archive_entry *entry = archive_entry_new ();

    archive_entry_set_pathname (entry, files[i][0]);
    archive_entry_set_mode (entry, AE_IFREG | 0644);
    archive_entry_set_size (entry, (la_int64_t) strlen (files[i][1]));
    archive_write_header (writer, entry);
    archive_write_data (writer, files[i][1], strlen (files[i][1]));
    archive_entry_free (entry);
  }
  archive_write_free (writer);
  assert_matches (ON_ARCHIVE ("import", path)->err, "^[^\n]*set.7z/1.out:1: .*“Trapped!”[^\n]*\n$");
}

static void
test_other_packed_files (Fixture *fixture)
{
  g_autofree char *single = scratch_path ("1.in.gz");
  g_autofree char *locked = scratch_path ("locked.zip");
  g_autofree char *letter = scratch_path ("letter.docx");
  g_autofree char *seven = scratch_path ("out.7z");

  g_free (write_scratch ("1.in", CORRIDOR "0 0 0\n"));
  run (ARGUMENTS ("sh", "-c",
                  "gzip -k 1.in && zip -qP word locked.zip 1.in && zip -q letter.docx 1.in"));
  assert_matches (CLI ("validate", single)->out, "valid, 1 dungeon");
  assert_matches (ON_ARCHIVE ("import", single)->out, "^Imported 1 dungeon");
  assert_matches (ON_ARCHIVE ("import", locked)->err, "is encrypted");
  assert_matches (ON_ARCHIVE ("import", letter)->err, "^[^\n]*another kind: Word[^\n]*\n$");
  g_assert_cmpint (ON_ARCHIVE ("export", "--pack", seven)->status, ==, 2);
  g_assert_false (g_file_test (seven, G_FILE_TEST_EXISTS));
}

static void
test_damaged_input_is_not_skipped (Fixture *fixture)
{
  g_free (write_scratch ("first.txt", CORRIDOR CORRIDOR));
  g_free (write_scratch ("second.txt", "1 1 3\nSxE\n"));
  assert_matches (ON_ARCHIVE ("import", scratch_folder ())->err, "second.txt:2:2: ");
}

static void
test_line_ends_of_answers (Fixture *fixture)
{
  g_free (write_scratch ("1.in", TRAPPED TRAPPED TRAPPED "0 0 0\n"));
  g_free (write_scratch ("1.out", "Trapped!\rTrapped! \r\nTrapped!\r"));
  g_assert_cmpint (ON_ARCHIVE ("import", scratch_folder ())->status, ==, 0);
}

static void
test_names_of_pairs (void)
{
  static const char *const pairs[][2] = {
    { "1.in", "1.ok" },
    { "1.dat", "1.sol" },
    { "输入1.txt", "输出1.txt" },
    { "testIn1.txt", "testOut1.txt" },
    { "test1.txt", "test1_answer.txt" },
    { "1.in", "answers/1.out" },
    { "Maze1.IN", "maze1.out" },
    { "1.in.txt", "1.out.txt" },
    { "out/1.in", "out/1.out" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++) {
    g_autofree char *folder = g_strdup_printf ("%s/%d", scratch_folder (), (int) i);

    run (ARGUMENTS ("sh", "-c",
                    "mkdir -p $0/answers $0/out && cd $0 && printf \"$3\" | tee $1 $1~ $1.bak > "
                    "README.txt && echo Trapped! > $2",
                    folder, pairs[i][0], pairs[i][1], TRAPPED "0 0 0\n"));
    assert_matches (CLI ("validate", folder)->out, "valid, 1 test\n");
  }
}

static void
test_tar_as_it_is_made (void)
{
  static const char *const cases[][3] = {
    { "a.tar", "ln 1.in 2.in; ln -s 1.out 2.out; tar -cf a.tar ./[12].*", "valid, 2 tests" },
    { "b.tar",
      "echo old > 3.in; cp 1.out 3.out; tar -cf b.tar 3.*; cp 1.in 3.in; tar -rf b.tar 3.in",
      "valid, 1 test" },
    { "c.tar", "head -c 2048 b.tar > c.tar", "cut short" },
    { "d.tgz", "(gzip -c a.tar | head -c -8; printf 12345678) > d.tgz", "damaged" },
    { "e.in.gz", "(gzip -c 1.in | head -c -8; printf 12345678) > e.in.gz", "damaged" },
    { "f.zip", "cp 1.in f.zip", "cannot be unpacked" },
  };

  g_free (write_scratch ("1.in", TRAPPED "0 0 0\n"));
  g_free (write_scratch ("1.out", "Trapped!\n"));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = scratch_path (cases[i][0]);
    const Outcome *outcome;

    run (ARGUMENTS ("sh", "-c", cases[i][1]));
    outcome = CLI ("validate", path);
    assert_matches (outcome->status == 0 ? outcome->out : outcome->err, cases[i][2]);
  }
}

static void
test_prefixes (Fixture *fixture)
{
  static const char *const cases[][2] = { { "", "\\A\\z" },
                                          { "d", "QDUOJ refuses tests with any prefix\n" },
                                          { "d1", "QDUOJ.*subtask.*Luogu" },
                                          { "迷宫", "Hydro finds no tests" } };
  g_autofree char *zip = scratch_path ("out.zip");

  add_dungeon (fixture, CORRIDOR, "One");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const Outcome *outcome = ON_ARCHIVE ("export", "--pack", zip, "--prefix", cases[i][0]);

    g_assert_cmpint (outcome->status, ==, 0);
    assert_matches (outcome->err, cases[i][1]);
  }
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

  for (int i = 0; i <= UC_PACKED_MAX_DEPTH; i++)
    g_string_append (deep, "d/");
  assert_zip_refused (fixture, deep->str, 1, 1, "32");
  assert_zip_refused (fixture, "", UC_PACKED_MAX_ENTRIES + 1, 1, "20,000");
  assert_zip_refused (fixture, "", 101, UC_PACKED_MAX_BYTES / 100, "1 GB");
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
  /* Changing the set of a seed needs an upgrade step. */
  sum = run_tool (ARGUMENTS ("sh", "-c", "cat kattis/*.in | sha256sum"));
  assert_matches (sum, "^f7685deb4446d5f4e2c3f53306d9863d");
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
  add_archive_test ("/test-sets/layouts", test_layouts);
  add_archive_test ("/test-sets/seven-zip", test_seven_zip);
  add_archive_test ("/test-sets/other-packed-files", test_other_packed_files);
  add_archive_test ("/test-sets/damaged-input-is-not-skipped", test_damaged_input_is_not_skipped);
  add_archive_test ("/test-sets/line-ends-of-answers", test_line_ends_of_answers);
  add_archive_test ("/test-sets/prefixes", test_prefixes);
  g_test_add_func ("/test-sets/names-of-pairs", test_names_of_pairs);
  g_test_add_func ("/test-sets/tar-as-it-is-made", test_tar_as_it_is_made);
  return g_test_run ();
}
