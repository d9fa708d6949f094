#include "uc-class.h"
#include "uc-fixtures.h"
#include "uc-meter.h"
#include "uc-outsider.h"

enum { N_PROGRAMS = 30 };

/* What a coach's script would do, on one core and with no sandbox. */
#define BARE \
  "cd \"$0\" && for p in class/*.cpp; do g++ -O2 -DONLINE_JUDGE -o bare \"$p\" -lm &&" \
  " for t in tests/*.in; do ./bare < \"$t\"; done; done"

int
main (void)
{
  g_autofree char *class = scratch_path ("class");
  g_autofree char *tests = scratch_path ("tests");
  g_autofree char *source = read_file (TEST_SOURCE_ROOT "/tests/programs/right.cpp");
  g_autoptr (GString) modern = g_string_new (source);
  double bare;

  /* Without that name, the first try compiles it. */
  g_string_replace (modern, "next", "neighbor", 0);
  for (int i = 0; i < N_PROGRAMS; i++) {
    g_autofree char *name = g_strdup_printf ("%d.cpp", i);

    g_free (write_program (name, modern->str));
  }
  g_assert_cmpint (CLI ("testset", "--pack", tests)->status, ==, 0);
  bare =
    run_measured (ARGUMENTS ("/bin/sh", "-ec", BARE, scratch_folder ()), "/dev/null", "/dev/null")
      .wall_ms;
  report ("baseline: compiling and running 30 C++ programs", bare, "ms", 0);
  report ("judging them, against that divided by the cores",
          run_measured (ARGUMENTS (TEST_CLI, "judge", class), "/dev/null", "/dev/null").wall_ms /
            bare * g_get_num_processors (),
          "times", 1.3);
  return conclude_report ();
}
