/* The notes that grades writes for students. */

#include "uc-class.h"
#include "uc-test-archive.h"

/* On one line, with | after each page. */
static char *
read_pages (const char *first, const char *last)
{
  return g_strdelimit (g_strdelimit (run_tool (ARGUMENTS ("pdftotext", "-raw", "-f", first, "-l",
                                                          last, "all.pdf", "-")),
                                     "\n", ' '),
                       "\f", '|');
}

static void
test_notes (void)
{
  g_autofree char *path = scratch_path ("a.undercroft");
  const Fixture *fixture = &(Fixture){ path };
  g_autofree char *files = NULL;
  g_autofree char *first = NULL;
  g_autofree char *all = NULL;

  copy_sample ("a.undercroft");
  g_assert_cmpint (
    ON_ARCHIVE ("grades", "Week 2", "--against", "Week 1", "--notes", "all.pdf")->status, ==, 0);
  first = read_pages ("1", "1");
  assert_matches (
    first,
    "^Week 2 ann Wrong Answer \\d+ out of 100 · −\\d+ since Week 1 .* From your coach <b>Clear</b> "
    "it\\. Then try again\\. "
    "Smallest input: 2 dungeons in a row .*Input (\\d+ \\d+ \\d+ [SE.# ]+){2}0 0 0 "
    "Expected output (Escaped in \\d+ minute\\(s\\)\\. |Trapped! ){2}Your program’s output ");
  g_assert_false (g_regex_match_simple ("\\b(bo|cy|di)\\b", first, 0, 0));
  all = read_pages ("2", "99");
  assert_matches (all,
                  "^Week 2 bo Accepted 100 out of 100 [^|]* in every test\\. ?\\|Week 2 cy Compile "
                  "Error .*Source, line 2 .*return missing;.* di Nothing Handed In");

  query (fixture->path, "UPDATE students SET name = '../A:b' WHERE name = 'ann'; UPDATE students "
                        "SET name = '_a_B' WHERE name = 'bo';"
                        "UPDATE students SET name = '_A_b', comment = replace(hex(zeroblob(1999)), "
                        "'00', 'x' || char(10)) || 'END' WHERE name = 'cy'");
  g_assert_cmpint (ON_ARCHIVE ("grades", "Week 2", "--notes", "notes/new")->status, ==, 0);
  files = run_tool (ARGUMENTS ("ls", "notes/new"));
  g_assert_cmpstr (files, ==, "_A_b (2).png\n_A_b.png\n_a_B (3).png\n张三.png\n");
  ON_ARCHIVE ("grades", "Week 2", "--notes", "all.pdf");
  g_free (all);
  all = read_pages ("1", "99");
  g_assert_nonnull (strstr (all, "x x END"));

  copy_sample ("kept.pdf");
  g_assert_cmpint (ON_ARCHIVE ("grades", "Week 2", "--notes", "kept.pdf")->status, ==, 1);
  g_assert_cmpint (CLI ("verify", "--archive", "kept.pdf")->status, ==, 0);
}

/* The program fails only on a very long row. No hyphen may get into what is wrapped. */
static void
test_wide_input (void)
{
  g_autofree char *floor = g_strnfill (300, '.');
  g_autofree char *input = g_strdup_printf ("1 1 302\nS%sE\n\n0 0 0\n", floor);
  g_autofree char *solver = read_file (TEST_SOURCE_ROOT "/tests/programs/right.cpp");
  g_autoptr (GString) text = g_string_new (solver);
  g_autofree char *pages = NULL;

  g_free (write_scratch ("wide.in", input));
  g_assert_cmpuint (g_string_replace (text, "string cells;",
                                      "string cells; if (columns > 290) cout << string (200, 'x');",
                                      1),
                    ==, 1);
  g_free (write_program ("ann.cpp", text->str));
  JUDGE ("--archive", "a", "--save", "Week", "--tests", "wide.in", "class");
  CLI ("grades", "--archive", "a", "Week", "--notes", "all.pdf");
  pages = read_pages ("1", "9");
  g_string_replace (g_string_assign (text, pages), " ", "", 0);
  assert_matches (text->str, "wrapped11\\d{3}[SE.#]{291,}000.*x{200}");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/notes/content-and-files", test_notes);
  g_test_add_func ("/notes/wide-input", test_wide_input);
  return g_test_run ();
}
