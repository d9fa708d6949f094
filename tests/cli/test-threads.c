/* A file is worked on by all cores, and a pipe by one. Both must give the same. */

#include "uc-test-archive.h"

enum { N_DUNGEONS = 1500 };

/* Without its 0 0 0. */
static char *
make_input (void)
{
  char *text = g_strdup (CLI ("generate", "random", "--size", "3x9x11", "--count", "1500")->out);

  *g_strrstr (text, "0 0 0") = '\0';
  return text;
}

static void
test_same_answers (void)
{
  g_autofree char *input = make_input ();
  g_autofree char *path = write_scratch ("many.in", input);

  for (int i = 0; i < 2; i++) {
    const char *command = i == 0 ? "solve" : "analyze";
    g_autofree char *from_pipe = g_strdup (run_cli (input, ARGUMENTS (command, "--json"))->out);
    g_auto (GStrv) lines = g_strsplit (from_pipe, "\n", -1);
    const Outcome *from_file = CLI (command, "--json", path);

    g_assert_cmpuint (g_strv_length (lines), ==, N_DUNGEONS + 1);
    assert_matches (from_file->err, "^[^\n]*may have been cut\n$");
    g_assert_cmpstr (from_file->out, ==, from_pipe);
  }
}

static void
test_stop_at_a_fault (void)
{
  g_autofree char *input = make_input ();
  g_autofree char *answers = g_strdup (run_cli (input, ARGUMENTS ("solve"))->out);
  g_autofree char *damaged = g_strconcat (input, "1 1 3\nSxE\n\n", input, NULL);
  g_autofree char *path = write_scratch ("damaged.in", damaged);
  const Outcome *outcome = CLI ("solve", path);

  g_assert_cmpint (outcome->status, ==, 1);
  g_assert_cmpstr (outcome->out, ==, answers);
  assert_matches (outcome->err, "\\A.*dungeon 1501: found “x”.*\\n\\z");
}

static void
test_import (Fixture *fixture)
{
  g_autofree char *input = make_input ();
  g_autofree char *path = write_scratch ("many.in", input);
  g_autofree char *expected = g_strconcat (input, "0 0 0\n", NULL);

  g_assert_cmpint (ON_ARCHIVE ("import", path)->status, ==, 0);
  g_assert_cmpstr (ON_ARCHIVE ("export")->out, ==, expected);
  assert_rows (fixture->path, "SELECT count(*) FROM dungeons WHERE name = 'many.in #' || id",
               "1500");
  assert_sound (fixture);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/threads/same-answers", test_same_answers);
  g_test_add_func ("/threads/stop-at-a-fault", test_stop_at_a_fault);
  add_archive_test ("/threads/import", test_import);
  return g_test_run ();
}
