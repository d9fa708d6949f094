/* Books, and files for other programs, from a script. */

#include "uc-test-archive.h"

static void
fill (Fixture *fixture)
{
  add_dungeon (fixture, TWO_LEVELS, "<b>Two</b> & %s");
  add_dungeon (fixture, TRAPPED, "Vault");
  add_dungeon (fixture, CORRIDOR, "Corridor");
}

static void
test_pdf (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("book.PDF");
  g_autofree char *info = NULL;
  g_autofree char *text = NULL;
  g_autofree char *outline = NULL;

  fill (fixture);
  g_assert_cmpint (
    ON_ARCHIVE ("book", "--title", "Week “3”", "--paper", "letter", "-o", path)->status, ==, 0);
  info = run_tool (ARGUMENTS ("pdfinfo", path));
  assert_matches (info, "(?s)Title: +Week “3”\\n.*Pages: +4\\n.*\\(letter\\)");
  text = run_tool (ARGUMENTS ("pdftotext", "-raw", path, "-"));
  assert_matches (text,
                  "(?s)^Week “3”\\n3 puzzles · Answers on page 4\\n.*a dungeon may.*"
                  "\\f1 <b>Two</b> & %s\\n2 levels.*2 Vault.*\\f3 Corridor.*"
                  "\\fAnswers.*8 minutes.*No way out.*4 minutes.*Reached from S.*Rock to dig");
  outline = run_tool (ARGUMENTS ("pdftohtml", "-xml", "-i", "-stdout", path));
  assert_matches (outline, "(?s)<outline>.*page=\"3\">3\u2002Corridor.*page=\"4\">Answers");
}

static void
test_no_answers (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("book.pdf");
  g_autofree char *text = NULL;

  fill (fixture);
  g_assert_cmpint (ON_ARCHIVE ("book", "--escapable", "--no-answers", "-o", path)->status, ==, 0);
  text = run_tool (ARGUMENTS ("pdftotext", "-raw", path, "-"));
  assert_matches (text, "2 Corridor");
  g_assert_false (g_regex_match_simple ("Answers|\\d minutes|Vault|Beware", text, 0, 0));
}

static char *
publish (Fixture *fixture, const char *name, const char *option)
{
  g_autofree char *path = scratch_path (name);

  g_assert_cmpint (
    run_cli (NULL, ARGUMENTS ("book", "--archive", fixture->path, "-o", path, option))->status, ==,
    0);
  return g_str_has_suffix (name, ".pdf") ? run_tool (ARGUMENTS ("pdftotext", "-raw", path, "-"))
                                         : read_file (path);
}

static void
test_exercise (Fixture *fixture)
{
  g_autofree char *page = scratch_path ("a.html");
  g_autofree char *path = scratch_path ("b.pdf");
  g_autofree char *text = NULL;
  g_auto (GStrv) pages = NULL;

  for (int i = 0; i < 4; i++)
    add_dungeon (fixture, "1 2 4\n.S#.\n.E##\n\n", "Nook");
  text = g_strdelimit (publish (fixture, "a.pdf", "--exercise=distances"), "\n", ' ');
  pages = g_strsplit (text, "\f", -1);
  g_assert_cmpuint (g_strv_length (pages), ==, 4);
  assert_matches (
    pages[1],
    "(Nook The queue, as \\(row, column\\) 0 \\(1, 2\\) 1 2 3 4 .*){4}north, south, east, west");
  assert_matches (
    pages[2],
    "^Answers (.*0 \\(1, 2\\) 1 \\(2, 2\\) 2 \\(1, 1\\) 3 \\(2, 1\\) 4 1 2 3 4 1 2 1 0 2 1 ){4}");

  g_assert_cmpint (ON_ARCHIVE ("book", "--exercise", "sums", "-o", path)->status, ==, 2);
  g_assert_cmpint (ON_ARCHIVE ("book", "--exercise", "distances", "-o", page)->status, ==, 2);
  g_assert_cmpint (ON_ARCHIVE ("book", "--watch", "-o", path)->status, ==, 2);
  g_assert_cmpint (ON_ARCHIVE ("book", "--watch", "--no-answers", "-o", page)->status, ==, 2);
}

static void
test_options (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("a.pdf");
  g_autofree char *plain = NULL;
  g_autofree char *blocks = NULL;
  g_autofree char *named = NULL;
  g_autofree char *info = NULL;

  for (int i = 0; i < 4; i++)
    add_dungeon (fixture, TWO_FLOORS, i == 1 ? "Maze 2" : "Maze");
  plain = publish (fixture, "a.pdf", NULL);
  assert_matches (plain, "(?s)\\f1 Maze\nEasy · 2 floors · 2 minutes a step.*Floor 2.*Start +Exit "
                         "+Wall +A +Up to the same letter +A +Down to.*"
                         "Answers.*5 steps · 10 minutes.*Route\\s+Stairs on the route");
  assert_matches (plain, "(?m)^Maze 2\nEasy");
  g_assert_false (g_regex_match_simple ("Name|Level|Rock|Up or down", plain, 0, 0));
  assert_matches (blocks = publish (fixture, "a.pdf", "--style=blocks"),
                  "(?s)3 levels\\s.*Level 2.*Rock.*Up or down to the same letter");
  assert_matches (named = publish (fixture, "a.pdf", "--name-line"), "Name");

  g_assert_cmpint (
    ON_ARCHIVE ("book", "--per-page", "4", "--author", "<A> & %s", "--no-answers", "-o", path)
      ->status,
    ==, 0);
  assert_matches (info = run_tool (ARGUMENTS ("pdfinfo", path)),
                  "(?s)Author: +<A> & %s\n.*Pages: +2\n");
  g_assert_cmpint (ON_ARCHIVE ("book", "--per-page", "3", "-o", path)->status, ==, 2);
  g_assert_cmpint (ON_ARCHIVE ("book", "--style", "thin", "-o", path)->status, ==, 2);
}

static void
test_trap_stays_secret (Fixture *fixture)
{
  g_autofree char *rated = NULL;
  g_autofree char *pdf = NULL;
  g_autofree char *page = NULL;
  g_autofree char *answered = NULL;

  add_dungeon (fixture, CORRIDOR, "Open");
  assert_matches (rated = publish (fixture, "a.pdf", "--no-answers"), "Easy");
  add_dungeon (fixture, TRAPPED, "Shut");
  g_assert_null (strstr (pdf = publish (fixture, "a.pdf", "--no-answers"), "Easy"));
  g_assert_null (strstr (page = publish (fixture, "a.html", NULL), "Easy"));
  assert_matches (answered = publish (fixture, "a.pdf", NULL),
                  "(?s)^((?!Easy).)*\\fAnswers\n.*Easy");
}

static void
test_notes_are_private (Fixture *fixture)
{
  g_autoptr (GString) story = g_string_new (NULL);

  for (int i = 0; i < 3000; i++)
    g_string_append_printf (story, i % 50 == 49 ? "word%d\n\n" : "word%d ", i);
  add_dungeon (fixture, CORRIDOR, "Short");
  add_dungeon (fixture, CORRIDOR, "Long");
  ON_ARCHIVE ("edit", "1", "--notes",
              "undercroft-cli generate puzzle --size 1x3x3 --minutes 4 <b>");
  ON_ARCHIVE ("edit", "2", "--notes", story->str);
  for (int i = 0; i < 2; i++) {
    const char *name = i == 0 ? "a.pdf" : "a.html";
    g_autofree char *without = publish (fixture, name, NULL);
    g_autofree char *with = publish (fixture, name, "--notes");
    g_auto (GStrv) words = g_regex_split_simple ("word\\d+", with, 0, 0);

    g_assert_false (g_regex_match_simple ("word0|--minutes", without, 0, 0));
    assert_matches (with, "generate puzzle --size 1x3x3 --minutes 4 (<|\\\\u003c)b>");
    g_assert_cmpuint (g_strv_length (words) - 1, ==, 3000);
  }
}

static void
test_blank_distances (void)
{
  g_autofree char *path = scratch_path ("a.pdf");
  g_autofree char *text = NULL;

  run_cli (CORRIDOR, ARGUMENTS ("render", "--no-route", "--distances", "-o", path));
  text = run_tool (ARGUMENTS ("pdftotext", "-raw", path, "-"));
  assert_matches (text, "Write in each cell");
  g_assert_null (strchr (text, '0'));
}

static void
test_chinese_names (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("book.pdf");
  g_autofree char *fonts = run_tool (ARGUMENTS ("fc-list", ":lang=zh"));
  g_autofree char *text = NULL;

  add_dungeon (fixture, CORRIDOR, "地下迷宫");
  if (*fonts == '\0') {
    assert_matches (ON_ARCHIVE ("book", "-o", path)->err, "no installed font .*“地下迷宫”");
    return;
  }
  g_assert_cmpstr (ON_ARCHIVE ("book", "-o", path)->err, ==, "");
  text = run_tool (ARGUMENTS ("pdftotext", "-raw", path, "-"));
  assert_matches (text, "1 地下迷宫");
}

static void
assert_refused (const Outcome *outcome, int status, const char *pattern, const char *path)
{
  g_autofree char *text = read_file (path);

  g_assert_cmpint (outcome->status, ==, status);
  assert_matches (outcome->err, pattern);
  g_assert_cmpstr (text, ==, "old");
}

static void
add_generated (Fixture *fixture, const char *size)
{
  g_autofree char *text = g_strdup (CLI ("generate", "empty", "--size", size)->out);

  add_dungeon (fixture, text, size);
}

static void
test_refusals (Fixture *fixture)
{
  g_autofree char *pdf = write_scratch ("old.pdf", "old");
  g_autofree char *html = write_scratch ("old.html", "old");
  g_autofree char *other = write_scratch ("old.txt", "old");
  g_autofree char *disguised = scratch_path ("archive.pdf");

  assert_refused (ON_ARCHIVE ("book", "-o", pdf), 1, "at least one dungeon", pdf);
  add_generated (fixture, "1x1x51");
  add_generated (fixture, "1x1x257");
  add_generated (fixture, "129x128x128");
  assert_refused (ON_ARCHIVE ("book", "1", "-o", other), 2, "must end in .pdf or .html", other);
  assert_refused (ON_ARCHIVE ("book", "--paper", "a3", "-o", pdf), 2, "unknown paper", pdf);
  assert_refused (ON_ARCHIVE ("book", "1", "-o", html), 1, "at most 50, and “1x1x51”", html);
  assert_refused (ON_ARCHIVE ("book", "-o", pdf), 1, "at most 100, and “1x1x257”", pdf);
  assert_refused (ON_ARCHIVE ("export", "2", "--format", "vox", "-o", other), 1, "at most 256",
                  other);
  assert_refused (ON_ARCHIVE ("export", "3", "--format", "tiled", "-o", other), 1,
                  "at most 2,?097,?152", other);
  assert_refused (ON_ARCHIVE ("export", "1", "2", "--format", "tiled", "-o", other), 1,
                  "exactly one", other);

  copy_file (fixture->path, disguised);
  g_assert_cmpint (ON_ARCHIVE ("book", "1", "-o", disguised)->status, ==, 1);
  assert_file_is_sound (disguised);
}

static void
test_json (Fixture *fixture)
{
  g_autofree char *path = scratch_path ("all.json");
  g_autofree char *read_back = NULL;

  fill (fixture);
  g_assert_cmpint (ON_ARCHIVE ("export", "1", "2", "--format", "json", "-o", path)->status, ==, 0);
  read_back =
    run_tool (ARGUMENTS ("/usr/bin/python3", "-c",
                         "import json, sys\n"
                         "for d in map(json.loads, open(sys.argv[1])):\n"
                         "  print(d['name'], d['minutes'], len(d['route'] or ''), d['cells'])",
                         path));
  g_assert_cmpstr (read_back, ==,
                   "<b>Two</b> & %s 8 8 [['S..#', '##.#', '#...'], ['####', 'E#.#', '....']]\n"
                   "Vault None 0 [['S#.', '#.E']]\n");
}

static void
test_own_tiles_are_kept (Fixture *fixture)
{
  g_autofree char *tiles = write_scratch ("undercroft-tiles.png", "mine");
  g_autofree char *map = scratch_path ("map.tmj");
  g_autofree char *text = NULL;

  fill (fixture);
  g_assert_cmpint (ON_ARCHIVE ("export", "1", "--format", "tiled", "-o", map)->status, ==, 0);
  g_assert_cmpstr (text = read_file (tiles), ==, "mine");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_archive_test ("/books/pdf", test_pdf);
  add_archive_test ("/books/options", test_options);
  add_archive_test ("/books/exercise", test_exercise);
  add_archive_test ("/books/no-answers", test_no_answers);
  add_archive_test ("/books/chinese-names", test_chinese_names);
  add_archive_test ("/books/refusals", test_refusals);
  add_archive_test ("/books/json", test_json);
  add_archive_test ("/books/own-tiles-are-kept", test_own_tiles_are_kept);
  add_archive_test ("/books/trap-stays-secret", test_trap_stays_secret);
  add_archive_test ("/books/notes-are-private", test_notes_are_private);
  g_test_add_func ("/books/blank-distances", test_blank_distances);
  return g_test_run ();
}
