#include "uc-judge-writer.h"
#include "uc-monkey.h"

#include <glib/gstdio.h>

static GSubprocess *command; /* The one that may still be running. */

char *
make_random_input (GRand *random)
{
  GString *input = g_string_new (NULL);

  /* Of other problems, which the window then offers. */
  if (g_rand_int_range (random, 0, 8) == 0)
    return g_string_free (
      g_string_append (input, g_rand_boolean (random) ? "1 3\nS.T\n" : "1\n2 2\nS.\n.E\n"), FALSE);
  do {
    const UcSize size = { g_rand_int_range (random, 1, 5), g_rand_int_range (random, 1, 12),
                          g_rand_int_range (random, 2, 12) };
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (random, size, 35);
    g_autofree char *text = uc_dungeon_to_text (dungeon);

    g_string_append (input, g_rand_int_range (random, 0, 10) == 0 ? "1 1 2\nSx\n" : text);
  } while (g_rand_boolean (random));
  return g_string_free (input, FALSE);
}

/* It may fail, as when the file is moved under it, but it must not crash. */
static void
finish_command (void)
{
  if (command != NULL)
    finish_cli (command, "");
  g_clear_object (&command);
}

static void
import (GRand *random, const char *path, const char *spare)
{
  g_autofree char *text = make_random_input (random);
  g_autofree char *input = write_scratch ("beside.in", text);

  command = spawn_cli (ARGUMENTS ("import", "--archive", path, input), NULL);
}

static void
back_up (GRand *random, const char *path, const char *spare)
{
  g_unlink (spare);
  command = spawn_cli (ARGUMENTS ("backup", "--archive", path, spare), NULL);
}

/* As a sync client does, or someone who restores a backup. */
static void
replace (GRand *random, const char *path, const char *spare)
{
  g_rename (spare, path);
}

static void
move_away (GRand *random, const char *path, const char *spare)
{
  g_rename (path, spare);
}

static void
delete_file (GRand *random, const char *path, const char *spare)
{
  g_unlink (path);
}

/* The lock makes it happen between two writes. No program survives it in the middle of one. */
static void
copy_over (GRand *random, const char *path, const char *spare)
{
  GSubprocess *holder;

  if (!g_file_test (path, G_FILE_TEST_EXISTS) || !g_file_test (spare, G_FILE_TEST_EXISTS))
    return;
  holder = hold_transaction (path, "BEGIN EXCLUSIVE");
  copy_file (spare, path);
  end_transaction (holder);
}

void
disturb_archive (GRand *random, const char *path)
{
  static const struct {
    const char *name;
    void (*run) (GRand *random, const char *path, const char *spare);
  } operations[] = {
    { "Import", import },       { "Import", import },       { "Import", import },
    { "Back up", back_up },     { "Back up", back_up },     { "Replace", replace },
    { "Replace", replace },     { "Move away", move_away }, { "Delete", delete_file },
    { "Copy over", copy_over },
  };
  const int choice = g_rand_int_range (random, 0, G_N_ELEMENTS (operations));
  g_autofree char *spare = scratch_path (
    g_str_has_suffix (path, "/spare.undercroft") ? "monkey.undercroft" : "spare.undercroft");

  finish_command ();
  g_test_message ("%s", operations[choice].name);
  operations[choice].run (random, path, spare);
}

void
verify_archives (void)
{
  g_autoptr (GDir) folder = g_dir_open (scratch_folder (), 0, NULL);
  const char *name;

  finish_command ();
  while ((name = g_dir_read_name (folder)) != NULL)
    if (g_str_has_suffix (name, ".undercroft")) {
      const Outcome *outcome = CLI ("verify", "--archive", name);

      g_assert_cmpstr (outcome->err, ==, "");
      g_assert_cmpint (outcome->status, ==, 0);
    }
}
