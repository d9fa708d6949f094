/* Files for other programs, out and back in, and what an export says when it cannot write. */

#include "uc-test-archive.h"

#define HOLLOW "3 3 4\n....\n....\n....\n\n....\n.S.E\n....\n\n....\n....\n....\n\n"
#define TILESET \
  "\"tilesets\":[{\"firstgid\":11,\"tiles\":[{\"id\":0,\"type\":\"rock\"},{\"id\":1,\"class\":" \
  "\"floor\"}," \
  "{\"id\":5,\"type\":\"start\"},{\"id\":6,\"type\":\"exit\"}]}]"
#define MAP(layers) "{\"width\":3,\"height\":1," TILESET ",\"layers\":[" layers "]}"

enum { FIRST_VOXEL = 60, MARK = 5 };

/* The newest dungeon, as judge input. */
static void
assert_newest (Fixture *fixture, const char *text)
{
  g_autofree char *id = g_strdup (query (fixture->path, "SELECT max(id) FROM dungeons"));
  g_autofree char *expected = g_strconcat (text, "0 0 0\n", NULL);

  g_assert_cmpstr (ON_ARCHIVE ("export", id)->out, ==, expected);
}

static void
test_there_and_back (Fixture *fixture)
{
  static const char *const names[] = { "a.json", "a.tmj", "a.VOX" };
  static const char *const dungeons[] = { TWO_LEVELS, TRAPPED, HOLLOW };

  for (gsize i = 0; i < G_N_ELEMENTS (dungeons); i++)
    add_dungeon (fixture, dungeons[i], "<迷宫>");
  ON_ARCHIVE ("edit", "3", "--notes", "two\n\"lines\"", "--add-tag", "a, b");
  for (gsize i = 0; i < G_N_ELEMENTS (names) * G_N_ELEMENTS (dungeons); i++) {
    g_autofree char *path = scratch_path (names[i / G_N_ELEMENTS (dungeons)]);
    const char id[] = { (char) ('1' + i % G_N_ELEMENTS (dungeons)), '\0' };

    g_assert_cmpint (ON_ARCHIVE ("export", id, "-o", path)->status, ==, 0);
    g_assert_cmpstr (ON_ARCHIVE ("import", path)->err, ==, "");
    assert_newest (fixture, dungeons[i % G_N_ELEMENTS (dungeons)]);
  }
  assert_matches (ON_ARCHIVE ("list", "6", "--json")->out,
                  "\"<迷宫>\".*\"tags\":\\[\"a\",\"b\"].*\"two\\\\n\\\\\"lines");
  assert_matches (ON_ARCHIVE ("list", "7")->out, "^7\t<迷宫>\t");
}

static void
test_changed_json (Fixture *fixture)
{
  static const char *const sound[][2] = {
    { "\xef\xbb\xbf[\r\n {\r\n  \"name\": \"}\\\"\", \"rows\": 9,\r\n  \"cells\": [[\"s.e\"]]\r\n "
      "}\r\n]\r\n",
      "1 1 3\nS.E\n\n" },
    { MAP ("{\"layers\":[{\"data\":[16,2147483660,11]}]},{\"objects\":[]},{\"data\":[11,12,17]}"),
      "2 1 3\nS.#\n\n#.E\n\n" },
    { MAP ("{\"data\":\"EAAAAAwAAAARAAAA\"}"), "1 1 3\nS.E\n\n" },
    { MAP ("{\"data\":\"eJwTYGBg4AFiQSAGAAFwAC4=\",\"compression\":\"zlib\"}"), "1 1 3\nS.E\n\n" },
  };
  static const char *const faulty[][2] = {
    { "{\"cells\":[[\"SE\"]]}\n{\"cells\":[[\"S.\",\"xE\"]]}",
      ":2: dungeon 2: level 1, row 2, column 1: found “x”" },
    { "{\"cells\":[[\"S.\",\"E\"]]}", "level 1, row 2: .*another length" },
    { "{\"cells\":[[\"S.\"],[\"E.\",\"..\"]]}", "level 2: .*number of rows" },
    { "{\"cells\":[[\"SSE\"]]}", "column 2: found a second S" },
    { "{\"cells\":[[1]]}", "found the size" },
    { "{\"cells\":[[\"SE\"]],\n\n\"a\":x y}", ":3: .*no valid JSON" },
    { "{\"cells\":[[\"SE\"]", "the end of the input" },
    { "{\"a\":1}{\"a\":2}", "^[^\n]*no “cells”[^\n]*\n$" },
    { "{\"a\":[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", "deeper" },
    { MAP ("{\"data\":[16,3,17]}"), "level 1, row 1, column 2: found the unknown tile 3" },
    { MAP ("{\"data\":[16,17,0]}"), "column 3: found no tile" },
    { MAP ("{\"data\":[16,17]}"), "another size" },
    { MAP ("{\"data\":[16,12,17],\"offsetx\":32}"), "an offset" },
    { "{\"a\":\"\"1}\n{\"cells\":[[\"Sx\"]]}\n{\"cells\":[[\"Sy\"]]}", "“x”.*\n.*“y”" },
    { MAP ("{\"chunks\":[]}"), "Infinite" },
    { "<?xml version=\"1.0\"?>\n<map version=\"1.8\" tiledversion=\"1.8.2\">\n", "TMX" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sound); i++) {
    g_assert_cmpstr (run_cli (sound[i][0], ARGUMENTS ("import", "--archive", fixture->path))->err,
                     ==, "");
    assert_newest (fixture, sound[i][1]);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (faulty); i++) {
    const Outcome *outcome =
      run_cli (faulty[i][0], ARGUMENTS ("import", "--archive", fixture->path));

    g_assert_cmpint (outcome->status, ==, 1);
    assert_matches (outcome->err, faulty[i][1]);
  }
}

/* Imports the model at @path with the colours of its voxels 3 and 4, which are its marks, changed.
 */
static const char *
import_recolored (Fixture *fixture, const char *path, guint8 first, guint8 second)
{
  g_autofree char *copy = scratch_path ("copy.vox");
  g_autoptr (GByteArray) model = g_bytes_unref_to_array (read_bytes (path));

  g_assert_cmpint (model->data[FIRST_VOXEL + 11], ==, MARK);
  model->data[FIRST_VOXEL + 11] = first;
  model->data[FIRST_VOXEL + 15] = second;
  g_assert_true (g_file_set_contents (copy, (const char *) model->data, model->len, NULL));
  return ON_ARCHIVE ("import", copy)->err;
}

static void
test_changed_model (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("a.vox");
  g_autoptr (GBytes) with_route = NULL;
  g_autoptr (GBytes) without = NULL;

  add_dungeon (fixture, CORRIDOR, "One");
  ON_ARCHIVE ("export", "-o", path);
  with_route = read_bytes (path);
  ON_ARCHIVE ("export", "-o", path, "--no-route");
  without = read_bytes (path);
  g_assert_cmpuint (g_bytes_get_size (with_route) - g_bytes_get_size (without), ==, (gsize) 3 * 4);

  assert_matches (import_recolored (fixture, path, 1, 1), "note: found no marks.* 3×3×7\n$");
  assert_matches (import_recolored (fixture, path, MARK, 1), "marks that enclose nothing");
  assert_matches (import_recolored (fixture, path, 1, 9),
                  "level 3, row 1, column 7: found the colour #000000 at x 6, y 2, z 2");
  for (gssize length = 12; length < (gssize) g_bytes_get_size (without); length += 97) {
    g_assert_true (g_file_set_contents (path, g_bytes_get_data (without, NULL), length, NULL));
    assert_matches (ON_ARCHIVE ("import", path)->err, "the end of the file");
  }
}

static void
test_map_as_new_version (Fixture *fixture)
{
  g_autofree char *path = write_scratch ("a.tmj", MAP ("{\"data\":[17,11,16]}"));

  add_dungeon (fixture, CORRIDOR, "One");
  g_assert_cmpint (ON_ARCHIVE ("edit", "1", "--grid", path)->status, ==, 0);
  assert_matches (ON_ARCHIVE ("history", "1")->out, "\n2\t.*One\t1x1x3\tTrapped!\n$");
}

static void
test_endings (Fixture *fixture)
{
  /* A name, the format that is asked for, and how the file begins or else NULL. */
  static const char *const cases[][3] = {
    { "z.in", NULL, "1 1 5" },
    { "z.txt", NULL, "1 1 5" },
    { "z.ans", NULL, "Escaped" },
    { "z.zip", NULL, "PK" },
    { "z.vox", NULL, "VOX " },
    { "z.json", NULL, "{\"id\"" },
    { "z.tmj", NULL, "{\"type\":\"map" },
    { "m.json", "--format=tiled", "{\"type\":\"map" },
    { "z.out", "--answers", "Escaped" },
    { "n.tmx", NULL },
    { "n.tmx", "--format=tiled" },
    { "n.vox", "--format=json" },
    { "n.in", "--format=vox" },
    { "n.in", "--answers" },
    { "n.pdf", NULL },
    { "n.7z", NULL },
    { "n.undercroft", NULL },
    { "n.json", "--no-route" },
  };

  add_dungeon (fixture, CORRIDOR, "One");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = scratch_path (cases[i][0]);
    g_autofree char *text = NULL;

    g_assert_cmpint (
      run_cli (NULL, ARGUMENTS ("export", "--archive", fixture->path, "-o", path, cases[i][1]))
        ->status,
      ==, cases[i][2] != NULL ? 0 : 2);
    g_assert_cmpint (g_file_get_contents (path, &text, NULL, NULL), ==, cases[i][2] != NULL);
    g_assert_true (text == NULL || g_str_has_prefix (text, cases[i][2]));
  }
}

static void
test_errors_name_the_file (Fixture *fixture)
{
  static const char *const cases[][2] = {
    { "export -o a.in", "a.in" },       { "export -o a.vox", "a.vox" },
    { "export --pack a.zip", "a.zip" }, { "export --pack a", "a/1.in" },
    { "export --split a", "a/001.in" }, { "book -o a.pdf", "a.pdf" },
    { "book -o a.html", "a.html" },
  };

  add_dungeon (fixture, CORRIDOR, "One");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *script = g_strdup_printf (
      "trap '' XFSZ; ulimit -f 0; \"$0\" %s --archive \"$1\" 2>&1 || true", cases[i][0]);
    g_autofree char *said = run_tool (ARGUMENTS ("sh", "-c", script, TEST_CLI, fixture->path));
    g_autofree char *expected =
      g_strdup_printf ("undercroft-cli: %s/%s: File too large\n", scratch_folder (), cases[i][1]);

    g_assert_cmpstr (said, ==, expected);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_archive_test ("/exchange/there-and-back", test_there_and_back);
  add_archive_test ("/exchange/changed-json", test_changed_json);
  add_archive_test ("/exchange/changed-model", test_changed_model);
  add_archive_test ("/exchange/map-as-new-version", test_map_as_new_version);
  add_archive_test ("/exchange/endings", test_endings);
  add_archive_test ("/exchange/errors-name-the-file", test_errors_name_the_file);
  return g_test_run ();
}
