/* Dungeons, files and waiting, for every test. */

#pragma once

#include "uc-content.h"
#include "uc-solver.h"

/* 8 minutes, over two levels. */
#define TWO_LEVELS "2 3 4\nS..#\n##.#\n#...\n\n####\nE#.#\n....\n\n"
#define TRAPPED "1 2 3\nS#.\n#.E\n\n"
#define CORRIDOR "1 1 5\nS...E\n\n"

/* Of 2 × 2 squares each, and 10 minutes. */
#define TWO_FLOORS \
  "3 5 5\n#####\n#S..#\n###.#\n#...#\n#####\n\n#####\n#####\n#####\n###.#\n#####\n\n" \
  "#####\n#E..#\n###.#\n#...#\n#####\n\n"

/* With this flag and no folder or setup for the child, GLib starts it without forking. A fork
 * copies the tables of all the memory that the sanitizer holds back, and takes longer than most
 * children. */
#define WITHOUT_FORK G_SUBPROCESS_FLAGS_INHERIT_FDS

/* Starts the test framework, with warnings fatal and a folder of its own for each test. */
void test_init (int *argc, char ***argv);

/* That folder. A program that is not a test uses the cache folder of tests/with-display. */
const char *scratch_folder (void);

UcDungeon *parse_dungeon (const char *text);
UcContent *parse_content (const char *text, const char *name);
UcDungeon *make_random_dungeon (GRand *random, UcSize size, int rock_percent);
UcCell pick_cell (GRand *random, UcSize size);

/* A textbook breadth-first search, which shares nothing with the solver. It gives each cell's
 * distance in file order, or -1. Free them. */
int *measure_distances (const UcDungeon *dungeon, UcMarker from);
int solve_plainly (const UcDungeon *dungeon);

/* Paths in the test's own folder, and in tests/data. Free them. */
char *scratch_path (const char *name);
char *data_path (const char *name);

/* The names in the test's folder, in order, with spaces between. It lasts until the next call. */
const char *list_scratch (void);

/* Gives the path. */
char *write_scratch (const char *name, const char *text);
char *read_file (const char *path);
GBytes *read_bytes (const char *path);

/* Runs the main loop once. Fails the test, naming @condition, if @since is long ago. */
void turn_main_loop (gint64 since, const char *place, const char *condition);

#define wait_naming(name, condition) \
  for (const gint64 waiting_since = g_get_monotonic_time (); !(condition);) \
  turn_main_loop (waiting_since, G_STRLOC, name)
#define wait_until(condition) wait_naming (#condition, condition)

#define ARGUMENTS(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* A command that runs the program in the test's folder, and can be started WITHOUT_FORK. */
GStrv in_scratch_folder (const char *program, const char *const *arguments);

/* Runs a program in the test's folder, checks that it succeeds, and gives its output. Free it. */
char *run_tool (const char *const *arguments);

/* Compares a dungeon with its canonical text. */
void assert_dungeon (const UcDungeon *dungeon, const char *expected);
void assert_matches (const char *text, const char *pattern);
