#include "uc-fixtures.h"

#include "uc-judge-reader.h"
#include "uc-judge-writer.h"

enum { PATIENCE_SECONDS = 30, HEARTBEAT_MS = 10 };

static gboolean isolates_tests;
static char *own_folder;

/* Not G_TEST_OPTION_ISOLATE_DIRS, which leaks on purpose and so would fail every sanitized run. */
void
test_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  isolates_tests = TRUE;
}

static void
remove_own_folder (gpointer data)
{
  g_autoptr (GSubprocess) remover =
    g_subprocess_new (WITHOUT_FORK, NULL, "rm", "-r", own_folder, NULL);

  g_assert_true (g_subprocess_wait_check (remover, NULL, NULL));
  g_clear_pointer (&own_folder, g_free);
}

const char *
scratch_folder (void)
{
  if (!isolates_tests) {
    g_assert_no_errno (g_mkdir_with_parents (g_get_user_cache_dir (), 0700));
    return g_get_user_cache_dir ();
  }
  if (own_folder == NULL) {
    own_folder = g_dir_make_tmp ("undercroft-XXXXXX", NULL);
    g_test_queue_destroy (remove_own_folder, NULL);
  }
  return own_folder;
}

UcDungeon *
parse_dungeon (const char *text)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);
  g_autoptr (UcJudgeReader) reader = uc_judge_reader_new (stream, uc_problem_get_default (), NULL);
  const UcReading *reading = uc_judge_reader_next (reader, NULL);

  g_assert_cmpstr (reading->cause, ==, NULL);
  return uc_dungeon_ref (reading->dungeon);
}

UcContent *
parse_content (const char *text, const char *name)
{
  g_autoptr (UcDungeon) dungeon = parse_dungeon (text);

  return uc_content_new (dungeon, name, "", "");
}

UcCell
pick_cell (GRand *random, UcSize size)
{
  return uc_size_cell_at (size, g_rand_int_range (random, 0, uc_size_count_cells (size)));
}

UcDungeon *
make_random_dungeon (GRand *random, UcSize size, int rock_percent)
{
  UcBuilder *builder = uc_builder_new (size, UC_FLOOR);
  const UcCell start = pick_cell (random, size);
  UcCell exit;

  for (int i = 0; i < uc_size_count_cells (size); i++)
    if (g_rand_int_range (random, 0, 100) < rock_percent)
      uc_builder_set_cell (builder, uc_size_cell_at (size, i), UC_ROCK);
  do
    exit = pick_cell (random, size);
  while (uc_cell_equal (exit, start));
  uc_builder_set_marker (builder, UC_START, start);
  uc_builder_set_marker (builder, UC_EXIT, exit);
  return uc_builder_finish (builder);
}

int *
measure_distances (const UcDungeon *dungeon, UcMarker from)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  int *arrival = g_new0 (int, uc_size_count_cells (size)); /* Minutes plus 1, until the end. */
  g_autofree UcCell *queue = g_new (UcCell, uc_size_count_cells (size));
  int n_queued = 1;

  queue[0] = uc_dungeon_get_marker (dungeon, from);
  arrival[uc_size_index_of (size, queue[0])] = 1;
  for (int i = 0; i < n_queued; i++)
    for (int direction = 0; direction < UC_N_DIRECTIONS; direction++) {
      const UcCell next = uc_cell_move (queue[i], direction, 1);

      if (uc_dungeon_is_floor (dungeon, next) && arrival[uc_size_index_of (size, next)] == 0) {
        arrival[uc_size_index_of (size, next)] = arrival[uc_size_index_of (size, queue[i])] + 1;
        queue[n_queued++] = next;
      }
    }
  for (int i = 0; i < uc_size_count_cells (size); i++)
    arrival[i]--;
  return arrival;
}

int
solve_plainly (const UcDungeon *dungeon)
{
  g_autofree int *distances = measure_distances (dungeon, UC_START);

  return distances[uc_size_index_of (uc_dungeon_get_size (dungeon),
                                     uc_dungeon_get_marker (dungeon, UC_EXIT))];
}

char *
scratch_path (const char *name)
{
  return g_build_filename (scratch_folder (), name, NULL);
}

char *
data_path (const char *name)
{
  return g_build_filename (TEST_SOURCE_ROOT, "tests", "data", name, NULL);
}

const char *
list_scratch (void)
{
  static char *names;

  g_free (names);
  names = run_tool (ARGUMENTS ("ls", "-A"));
  return g_strchomp (g_strdelimit (names, "\n", ' '));
}

char *
write_scratch (const char *name, const char *text)
{
  char *path = scratch_path (name);

  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
  return path;
}

GBytes *
read_bytes (const char *path)
{
  char *text;
  gsize length;

  g_assert_true (g_file_get_contents (path, &text, &length, NULL));
  return g_bytes_new_take (text, length);
}

char *
read_file (const char *path)
{
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static gboolean
beat (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

/* The heartbeat is for conditions that no event announces, such as pixels and other processes. */
void
turn_main_loop (gint64 since, const char *place, const char *condition)
{
  const guint heartbeat = g_timeout_add (HEARTBEAT_MS, beat, NULL);

  if (g_get_monotonic_time () - since > PATIENCE_SECONDS * G_TIME_SPAN_SECOND)
    g_error ("%s: never came true: %s", place, condition);
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (heartbeat);
}

void
assert_dungeon (const UcDungeon *dungeon, const char *expected)
{
  g_autofree char *text = uc_dungeon_to_text (dungeon);

  g_assert_cmpstr (text, ==, expected);
}

void
assert_matches (const char *text, const char *pattern)
{
  if (!g_regex_match_simple (pattern, text, G_REGEX_CASELESS, 0))
    g_error ("“%s” does not match %s", text, pattern);
}

GStrv
in_scratch_folder (const char *program, const char *const *arguments)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_add_many (builder, "/usr/bin/env", "--chdir", scratch_folder (), program, NULL);
  g_strv_builder_addv (builder, (const char **) arguments);
  return g_strv_builder_end (builder);
}

char *
run_tool (const char *const *arguments)
{
  g_auto (GStrv) command = in_scratch_folder (arguments[0], arguments + 1);
  g_autoptr (GError) error = NULL;
  char *output = NULL;
  int status;

  if (g_spawn_sync (NULL, command, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL,
                    NULL, &output, NULL, &status, &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);
  return output;
}
