#include "uc-atomic-file.h"
#include "uc-fixtures.h"
#include "uc-packing.h"
#include "uc-text.h"

#include <glib/gstdio.h>
#include <unistd.h>

/* The bytes and the hash that docs/archive.md promises, worked out apart from the code. */
static void
test_packed_layout (void)
{
  g_autoptr (UcDungeon) dungeon = parse_dungeon ("1 2 5\nS#..#\n##.#E\n");
  g_autofree char *expected = g_compute_checksum_for_data (
    G_CHECKSUM_SHA256, (const guchar *) "\1\0\0\0\2\0\0\0\5\0\0\0\0\0\0\0\x09\0\0\0\x8d\x02", 22);
  g_autoptr (GString) hex = g_string_new (NULL);
  g_auto (UcPacked) packed = { 0 };
  g_autoptr (GBytes) hash = NULL;

  uc_packed_init (&packed, dungeon);
  g_assert_cmpmem (g_bytes_get_data (packed.cells, NULL), g_bytes_get_size (packed.cells),
                   "\x8d\x02", 2);
  hash = uc_packed_hash (&packed);
  for (gsize i = 0; i < g_bytes_get_size (hash); i++)
    g_string_append_printf (hex, "%02x", ((const guint8 *) g_bytes_get_data (hash, NULL))[i]);
  g_assert_cmpstr (hex->str, ==, expected);

  packed.start = 1;
  g_assert_null (uc_packed_decode (&packed, NULL));
  packed.start = 0;
  packed.size.rows = 4;
  g_assert_null (uc_packed_decode (&packed, NULL));
}

static void
test_packed_round_trip (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 200; i++) {
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (
      random,
      (UcSize){ g_rand_int_range (random, 1, 4), g_rand_int_range (random, 2, 9),
                g_rand_int_range (random, 1, 100) },
      50);
    g_autoptr (UcDungeon) decoded = NULL;
    g_auto (UcPacked) packed = { 0 };

    uc_packed_init (&packed, dungeon);
    decoded = uc_packed_decode (&packed, NULL);
    g_assert_true (uc_dungeon_equal (decoded, dungeon));
  }
}

static void
test_text (void)
{
  static const char *const ordered[] = { "a",   "a #2", "A #03",  "a #10",  "a #10b",
                                         "Ä b", "b",    "迷宫 2", "迷宫 10" };
  g_autofree char *folded = uc_text_fold ("Crème STRAßE Ａ迷");
  g_autofree char *escaped = uc_text_escape_controls ("a\033[2J\n\xc2\x9b迷");
  g_autofree char *tags = uc_tags_normalize (" rooms,,week 3，迷宫、rooms ");

  g_assert_cmpstr (folded, ==, "creme strasse a迷");
  g_assert_cmpstr (escaped, ==, "a\\u001b[2J\\u000a\\u009b迷");
  g_assert_cmpstr (tags, ==, "rooms, week 3, 迷宫");
  for (gsize i = 1; i < G_N_ELEMENTS (ordered); i++) {
    g_autofree char *before = uc_text_make_sort_key (ordered[i - 1]);
    g_autofree char *after = uc_text_make_sort_key (ordered[i]);

    g_assert_cmpstr (before, <, after);
  }
}

static void
write_output (const char *path, gboolean commit)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (UcAtomicFile) output = uc_atomic_file_new (file, NULL, NULL);

  g_assert_true (
    g_output_stream_printf (uc_atomic_file_get_stream (output), NULL, NULL, NULL, "new"));
  g_assert_true (g_output_stream_flush (uc_atomic_file_get_stream (output), NULL, NULL));
  if (commit)
    g_assert_true (uc_atomic_file_commit (output, NULL, NULL));
}

static void
assert_content (const char *path, const char *expected)
{
  g_autofree char *text = read_file (path);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_output_is_atomic (void)
{
  g_autofree char *existing = write_scratch ("existing", "old");
  g_autofree char *fresh = scratch_path ("fresh");

  write_output (existing, FALSE);
  write_output (fresh, FALSE);
  assert_content (existing, "old");
  g_assert_false (g_file_test (fresh, G_FILE_TEST_EXISTS));

  write_output (existing, TRUE);
  assert_content (existing, "new");
}

static void
test_output_through_links (void)
{
  g_autofree char *target = write_scratch ("target", "old");
  g_autofree char *soft = scratch_path ("soft");
  g_autofree char *hard = scratch_path ("hard");
  GStatBuf status;

  g_assert_no_errno (g_chmod (target, 0640));
  g_assert_no_errno (symlink ("target", soft));
  write_output (soft, FALSE);
  assert_content (target, "old");
  g_assert_no_errno (link (target, hard));
  write_output (hard, FALSE);
  assert_content (target, "old");

  write_output (soft, TRUE);
  assert_content (target, "new");
  g_assert_true (g_file_test (soft, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (target, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0640);
}

static void
assert_link_is_refused (const char *name, const char *target)
{
  g_autofree char *path = scratch_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (symlink (target, path));
  g_assert_null (uc_atomic_file_new (file, NULL, &error));
  g_assert_nonnull (error);
  g_assert_true (g_file_test (path, G_FILE_TEST_IS_SYMLINK));
}

static void
test_output_keeps_unresolved_links (void)
{
  g_autofree char *dangling = scratch_path ("dangling");
  g_autofree char *absent = scratch_path ("absent");
  g_autofree char *pipe_name = NULL;
  g_autofree char *piped = scratch_path ("piped");
  char received[8] = "";
  int ends[2];

  g_assert_no_errno (symlink ("absent", dangling));
  write_output (dangling, TRUE);
  assert_content (absent, "new");
  g_assert_true (g_file_test (dangling, G_FILE_TEST_IS_SYMLINK));

  assert_link_is_refused ("loop", "loop");

  /* As /dev/stdout is in a pipeline. */
  g_assert_no_errno (pipe (ends));
  pipe_name = g_strdup_printf ("/proc/self/fd/%d", ends[1]);
  g_assert_no_errno (symlink (pipe_name, piped));
  write_output (piped, TRUE);
  g_assert_cmpint (read (ends[0], received, sizeof received - 1), ==, 3);
  g_assert_cmpstr (received, ==, "new");
  g_assert_true (g_file_test (piped, G_FILE_TEST_IS_SYMLINK));
  close (ends[0]);
  close (ends[1]);
}

static void
test_output_keeps_owner (void)
{
  enum { OWNER = 1234, GROUP = 5678 };
  g_autofree char *path = write_scratch ("theirs", "old");
  GStatBuf status;

  if (chown (path, OWNER, GROUP) != 0) {
    g_test_skip ("Only root can give a file away");
    return;
  }
  write_output (path, TRUE);
  assert_content (path, "new");
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_uid, ==, OWNER);
  g_assert_cmpuint (status.st_gid, ==, GROUP);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/formats/packed-layout", test_packed_layout);
  g_test_add_func ("/formats/packed-round-trip", test_packed_round_trip);
  g_test_add_func ("/formats/text", test_text);
  g_test_add_func ("/formats/output-is-atomic", test_output_is_atomic);
  g_test_add_func ("/formats/output-through-links", test_output_through_links);
  g_test_add_func ("/formats/output-keeps-unresolved-links", test_output_keeps_unresolved_links);
  g_test_add_func ("/formats/output-keeps-owner", test_output_keeps_owner);
  return g_test_run ();
}
