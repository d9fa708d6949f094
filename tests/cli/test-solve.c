#include "uc-fixtures.h"
#include "uc-judge-writer.h"
#include "uc-outsider.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

/* A row of tests/data/inputs/cases.tsv. */
enum { FILE_NAME, STATUS, ANSWERS, STDERR, N_COLUMNS };

static void
test_input (gconstpointer data)
{
  const char *const *row = data;
  g_autofree char *name = g_build_filename ("inputs", row[FILE_NAME], NULL);
  g_autofree char *path = data_path (name);
  g_auto (GStrv) answers = g_strsplit (row[ANSWERS], " ", -1);
  g_autoptr (GString) expected = g_string_new (NULL);
  const Outcome *outcome = CLI ("solve", path);
  g_autoptr (GString) said = g_string_new (outcome->err);

  for (char **answer = answers; *answer != NULL; answer++)
    if (g_str_equal (*answer, "T"))
      g_string_append (expected, "Trapped!\n");
    else
      g_string_append_printf (expected, "Escaped in %s minute(s).\n", *answer);

  g_assert_cmpstr (outcome->out, ==, expected->str);
  g_assert_cmpint (outcome->status, ==, row[STATUS][0] - '0');
  g_string_replace (said, path, "", 0);
  if (!g_str_equal (row[STDERR], "any"))
    assert_matches (said->str, g_str_equal (row[STDERR], "silent") ? "\\A\\z" : row[STDERR]);
}

static void
add_input_tests (void)
{
  g_autofree char *path = data_path ("inputs/cases.tsv");
  g_autofree char *table = read_file (path);
  g_auto (GStrv) lines = g_strsplit (table, "\n", -1);

  for (char **line = lines + 1; **line != '\0'; line++) {
    GStrv row = g_strsplit (*line, "\t", -1);
    g_autofree char *name = g_strconcat ("/solve/inputs/", row[FILE_NAME], NULL);

    g_assert_cmpuint (g_strv_length (row), >=, N_COLUMNS);
    g_test_add_data_func_full (name, row, test_input, (GDestroyNotify) g_strfreev);
  }
}

/* Other people's data, which stays outside the project. */
static void
test_public_judge_data (void)
{
  const char *folder = g_getenv ("UNDERCROFT_JUDGE_DATA");
  g_autofree char *input = NULL;
  g_autofree char *output = NULL;
  g_autofree char *dungeons = NULL;
  g_autofree char *answers = NULL;

  if (folder == NULL) {
    g_test_skip ("UNDERCROFT_JUDGE_DATA does not name a folder with uva532.in and uva532.out");
    return;
  }
  input = g_build_filename (folder, "uva532.in", NULL);
  output = g_build_filename (folder, "uva532.out", NULL);
  dungeons = read_file (input);
  answers = read_file (output);

  g_assert_cmpstr (CLI ("solve", input)->out, ==, answers);
  g_assert_cmpint (CLI ("import", input)->status, ==, 0);
  g_assert_cmpstr (CLI ("export")->out, ==, dungeons);
  g_assert_cmpstr (CLI ("export", "--answers")->out, ==, answers);
}

static void
test_output_forms (void)
{
  g_assert_cmpstr (run_cli (CORRIDOR TRAPPED, ARGUMENTS ("solve", "--route", "-"))->out, ==,
                   "Escaped in 4 minute(s).\nEEEE\nTrapped!\n");
  g_assert_cmpstr (run_cli (CORRIDOR TRAPPED, ARGUMENTS ("solve", "--json"))->out, ==,
                   "{\"levels\":1,\"rows\":1,\"columns\":5,\"minutes\":4,\"route\":\"EEEE\"}\n"
                   "{\"levels\":1,\"rows\":2,\"columns\":3,\"minutes\":null,\"route\":null}\n");
  assert_matches (run_cli ("Title\nMore\n" CORRIDOR, ARGUMENTS ("solve"))->err,
                  "\\A<stdin>:1: note: [^\\n]*\\n\\z");
}

static void
test_usage (void)
{
  static const char *const commands[] = { "solve",  "import",   "list",     "export",  "verify",
                                          "backup", "validate", "generate", "analyze", "render" };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    assert_matches (CLI (commands[i], "--help")->out, "Example:\\n  undercroft-cli");
    assert_matches (CLI ("--help")->out, commands[i]);
    g_assert_cmpint (CLI (commands[i], "--bogus")->status, ==, 2);
  }
  g_assert_cmpint (CLI ("bogus")->status, ==, 2);
  g_assert_cmpint (CLI ("list", "extra")->status, ==, 2);
  g_assert_cmpint (CLI ("export", "x")->status, ==, 2);
  g_assert_cmpint (CLI ("backup", "-")->status, ==, 2);
  g_assert_cmpint (CLI ("solve", "missing.in")->status, ==, 1);
}

static void
send_output_to_full_disk (gpointer data)
{
  dup2 (open ("/dev/full", O_WRONLY), STDOUT_FILENO);
}

static void
test_failed_output (void)
{
  g_autofree char *path = write_scratch ("a.in", CORRIDOR);
  const char *const *const commands[] = {
    ARGUMENTS ("solve", path),   ARGUMENTS ("import", path),
    ARGUMENTS ("list"),          ARGUMENTS ("export"),
    ARGUMENTS ("analyze", path), ARGUMENTS ("generate", "maze", "--size", "3x3x3")
  };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_autoptr (GSubprocess) process = spawn_cli (commands[i], send_output_to_full_disk);
    const Outcome *outcome = finish_cli (process, "");

    g_assert_cmpint (outcome->status, ==, 1);
    assert_matches (outcome->err, "no space left");
  }
}

/* AddressSanitizer needs terabytes of address space, so its builds run without a cap. */
static void
cap_at (rlim_t megabytes)
{
#ifndef __SANITIZE_ADDRESS__
  setrlimit (RLIMIT_AS, &(struct rlimit){ megabytes << 20, megabytes << 20 });
#endif
}

/* The judge's limit. */
static void
cap_memory (gpointer data)
{
  cap_at (64);
}

/* The libraries of the full program can map more than that by themselves. */
static void
cap_full_program (gpointer data)
{
  cap_at (160);
}

/* The pipe stays open, so an answer at all shows that the reader did not wait for the end. */
static void
assert_refused_unfinished (const char *command, const char *text, const char *cause)
{
  g_autoptr (GSubprocess) process =
    spawn_cli (ARGUMENTS (command), g_str_equal (command, "solve") ? cap_memory : cap_full_program);
  g_autofree char *cells = g_strnfill (1 << 16, '#');
  GOutputStream *input = g_subprocess_get_stdin_pipe (process);
  char said[200] = { 0 };

  g_assert_true (g_output_stream_printf (input, NULL, NULL, NULL, "%s", text));
  while (g_output_stream_printf (input, NULL, NULL, NULL, "%s", cells))
    ;
  g_assert_true (g_input_stream_read_all (g_subprocess_get_stderr_pipe (process), said,
                                          sizeof said - 1, NULL, NULL, NULL));
  assert_matches (said, cause);
  g_assert_false (g_subprocess_wait_check (process, NULL, NULL));
}

static void
test_endless_input (void)
{
  assert_refused_unfinished ("solve", "1000 1000 1000\n", ":1: .*134,217,728");
  assert_refused_unfinished ("solve", "512 512 512\n", ":2: .*over 1,024 cells");
  assert_refused_unfinished ("validate", "30 30 30\n", ":2: .*over 1,024 cells");
}

static void
test_line_longer_than_memory (void)
{
  g_autofree char *prose = g_strnfill (112 << 20, 'x');
  g_autofree char *text = g_strconcat (prose, "\n" CORRIDOR, NULL);
  g_autoptr (GSubprocess) process = spawn_cli (ARGUMENTS ("solve"), cap_memory);

  g_assert_cmpstr (finish_cli (process, text)->out, ==, "Escaped in 4 minute(s).\n");
}

static void
test_too_large_for_memory (void)
{
#ifdef __SANITIZE_ADDRESS__
  g_test_skip ("the memory cannot be capped under AddressSanitizer");
#else
  g_autoptr (GSubprocess) process = spawn_cli (ARGUMENTS ("solve", "--route"), cap_memory);
  g_autoptr (UcDungeon) dungeon = uc_dungeon_new ((UcSize){ 512, 512, 512 }, UC_FLOOR);
  const Outcome *outcome;

  g_assert_true (uc_write_dungeon (g_subprocess_get_stdin_pipe (process), uc_problem_get_default (),
                                   dungeon, NULL, NULL));
  outcome = finish_cli (process, "");
  g_assert_cmpint (outcome->status, ==, 1);
  assert_matches (outcome->err, ":1: dungeon 1: .*not enough memory");
#endif
}

static void
test_validate (void)
{
  static const char *const refused[][2] = {
    { CORRIDOR, ":4: .*expected 0 0 0" },
    { CORRIDOR "0 0 0\n\n", ":5:1: .*end of the input" },
    { "1 1 2\r\nSE\r\n\r\n0 0 0\r\n", ":1:6: .*carriage return" },
    { CORRIDOR "1 1 31\n", ":4: dungeon 2: .*30" },
    { CORRIDOR "1 1 3\nSES\n\n0 0 0\n", ":5:3: .*line 5, column 1" },
    { "1 2 1\nS\n\nE\n\n0 0 0\n", ":3:1: .*found a blank line" },
    { "1 1 2\nSE\n0 0 0\n", ":3:1: .*expected a blank line" },
    { "Week 3\n" CORRIDOR "0 0 0\n", ":1:1: .*expected the header" },
  };

  g_assert_cmpint (run_cli (TWO_LEVELS TRAPPED "0 0 0\n", ARGUMENTS ("validate"))->status, ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++) {
    const Outcome *outcome = run_cli (refused[i][0], ARGUMENTS ("validate"));

    g_assert_cmpint (outcome->status, ==, 1);
    assert_matches (outcome->err, refused[i][1]);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  signal (SIGPIPE, SIG_IGN);
  add_input_tests ();
  g_test_add_func ("/solve/public-judge-data", test_public_judge_data);
  g_test_add_func ("/solve/output-forms", test_output_forms);
  g_test_add_func ("/solve/usage", test_usage);
  g_test_add_func ("/solve/failed-output", test_failed_output);
  g_test_add_func ("/solve/endless-input", test_endless_input);
  g_test_add_func ("/solve/line-longer-than-memory", test_line_longer_than_memory);
  g_test_add_func ("/solve/validate", test_validate);
  g_test_add_func ("/solve/too-large-for-memory", test_too_large_for_memory);
  return g_test_run ();
}
