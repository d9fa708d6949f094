/* A collection's problem, as importing, judging and exporting follow it. */

#include "uc-class.h"
#include "uc-driver.h"

#define PROBLEMS \
  "SELECT c.name, p.name FROM collections c JOIN collection_problems p ON collection_id = id"
#define ALGERNON "ybt1256 · Flowers for Algernon"

static void
import_file (const char *path)
{
  press ("ctrl+o");
  choose_file ("Import Files", path);
}

static void
accept_offer (const char *pattern)
{
  wait_for_window ("Import Report");
  wait_until (shows (pattern));
  click_text ("Use That Problem", 1);
  wait_for_window (NULL);
}

static void
test_offer (Fixture *fixture)
{
  g_autofree char *one = write_scratch ("one.in", "2 3\nS#T\n...\n");
  g_autofree char *set = scratch_path ("set.zip");
  g_autofree char *more = write_scratch ("more.in", "1\n2 2\nSE\n..\n");

  import_file (one);
  accept_offer ("ybt1254 · Out of the Maze");
  wait_for_rows (fixture->path, PROBLEMS, "one.in|ybt1254");
  wait_for_status ("Answer for ybt1254: 4");

  /* The answer is that of the open dungeon, whatever the list shows. */
  press ("ctrl+f");
  type_text ("nothing");
  wait_for_text ("Clear Search and Filters");
  wait_for_status ("Answer for ybt1254: 4");
  click_text ("Clear Search and Filters", 1);

  /* Only the answers of this set fail, so its dungeons stay. */
  g_assert_cmpint (CLI ("testset", "--problem", "ybt1256", "--pack", set)->status, ==, 0);
  import_file (set);
  accept_offer (ALGERNON);
  wait_for_rows (fixture->path, PROBLEMS "; SELECT count(trashed) FROM dungeons",
                 "one.in|ybt1254\nset.zip|ybt1256\n0");
  wait_until (shows ("dungeons · ybt1256$"));

  import_file (more);
  wait_for_rows (fixture->path, PROBLEMS, "one.in|ybt1254\nset.zip|ybt1256\nmore.in|ybt1256");
}

static void
pick_problem (const char *wanted)
{
  wait_until (find_id ("drop_down") != NULL);
  click (find_id ("drop_down"), 1);
  click_text (wanted, 1);
}

static void
test_choosing (Fixture *fixture)
{
  g_autofree char *faulty = write_scratch ("faulty.problem", "[Problem]\nSides=a\n");
  g_autofree char *own = write_scratch ("own.problem", CLI ("problems", "ybt1252")->out);

  click (find_id ("collection_button"), 1);
  click_text ("Its Problem…", 1);
  wait_for_window ("Problem of the Collection");
  pick_problem ("From a Key File…");
  choose_file ("Choose the Key File of a Problem", faulty);
  wait_until (shows ("faulty.problem:1: found no line with Header"));
  press ("Escape");
  wait_for_window ("Problem of the Collection");
  pick_problem ("From a Key File…");
  choose_file ("Choose the Key File of a Problem", own);
  wait_for_text ("own · From Corner to Corner");
  click_text ("Apply", 1);
  wait_for_rows (fixture->path, "SELECT name FROM collection_problems", "own");
  wait_for_window (NULL);
  wait_until (shows ("minute\\(s\\)\\. · it has 2 levels, but own has only one"));

  press ("ctrl+e");
  wait_until (shows ("does not suit the problem: it has 2 levels, but own has only one"));
  press ("Escape");
  wait_for_window (NULL);
  press ("ctrl+z");
  wait_for_rows (fixture->path, "SELECT count(*) FROM collection_problems", "0");
}

static void
test_from_nothing_to_a_package (Fixture *fixture)
{
  g_autofree char *program = write_flat_solver ("a.c", "1256", "OTHER_TRAPPED");
  g_autofree char *zip = scratch_path ("hydro.zip");
  g_autofree char *title = NULL;

  if (!require_sandbox ())
    return;
  press ("ctrl+j");
  wait_for_window ("Judge Programs");
  pick_problem (ALGERNON);
  wait_for_window ("Judge Programs");
  press ("ctrl+o");
  choose_file ("Choose Programs", program);
  wait_for_text ("Smallest input: 2 × 2");
  g_assert_true (shows ("^oop!$"));
  press ("ctrl+w");
  wait_for_window (NULL);

  open_export ("ctrl+e", "Whole Problem");
  wait_until (shows ("print oop! instead"));
  click (find_id ("judge"), 1);
  click_text ("LemonLime", 1);
  wait_until (shows ("freopen\\(\"ybt1256.in\""));
  click (find_id ("judge"), 1);
  click_text ("Hydro", 1);
  click (find_id ("title"), 1);
  type_text ("Week 3\n");
  choose_file ("Export to a File", zip);
  wait_until (shows ("^Exported 20 tests"));
  title = run_tool (ARGUMENTS ("unzip", "-p", zip, "ybt1256/problem.yaml"));
  assert_matches (title, "^title: \"Week 3\"\n");
}

int
main (int argc, char **argv)
{
  driver_init_tests (&argc, &argv);
  add_window_test ("/problems/offer", NULL, test_offer);
  add_window_test ("/problems/choosing", TWO_LEVELS, test_choosing);
  add_window_test ("/problems/from-nothing-to-a-package", NULL, test_from_nothing_to_a_package);
  return g_test_run ();
}
