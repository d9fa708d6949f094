/* The parts of grading that need no program. */

#include "uc-fixtures.h"
#include "uc-judge-writer.h"
#include "uc-small-dungeons.h"
#include "uc-symptom.h"

static void
test_small_dungeons (void)
{
  const GPtrArray *dungeons = uc_small_dungeons_get (uc_problem_get_default ());
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int n_cells = 2;

  g_assert_cmpuint (dungeons->len, ==, 45002);
  for (guint i = 0; i < dungeons->len; i++) {
    g_assert_cmpint (uc_size_count_cells (uc_dungeon_get_size (dungeons->pdata[i])), >=, n_cells);
    n_cells = uc_size_count_cells (uc_dungeon_get_size (dungeons->pdata[i]));
    g_assert_cmpint (n_cells <= 3, ==, i < UC_N_TINY_DUNGEONS);
    g_assert_true (g_hash_table_add (seen, uc_dungeon_to_text (dungeons->pdata[i])));
  }
  g_assert_cmpint (n_cells, ==, 8);
}

/* However a file is saved, its spacing is read back. Its own lines are kept unless it has prose. */
static void
test_spacing (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 200; round++) {
    const UcSpacing spacing = { round % 2, round / 2 % 2, round / 4 % 2, round / 8 % 2 };
    const gboolean has_prose = g_rand_boolean (random);
    g_autoptr (GPtrArray) dungeons = uc_dungeon_array_new ();
    g_autoptr (GString) saved = g_string_new (g_rand_boolean (random) ? "\uFEFF" : "");
    g_autoptr (GBytes) clean = NULL;
    g_autoptr (GBytes) lines = NULL;
    g_autoptr (GBytes) text = NULL;
    UcSpacing found;

    for (int i = 1; i <= 3; i++)
      g_ptr_array_add (dungeons, make_random_dungeon (
                                   random, (UcSize){ i, g_rand_int_range (random, 1, 12), 2 }, 30));
    clean = uc_write_input (uc_problem_get_default (), spacing, dungeons);
    g_string_append (saved, has_prose ? "Sample Input\n\n\n" : "");
    g_string_append_len (saved, g_bytes_get_data (clean, NULL), (gssize) g_bytes_get_size (clean));
    g_string_replace (
      saved, "\n", (const char *[]){ "\n", "\r\n", "\r", " \t\n" }[g_rand_int_range (random, 0, 4)],
      0);
    text = g_bytes_new (saved->str, saved->len);
    lines = uc_spacing_read (&found, uc_problem_get_default (), text, dungeons);
    g_assert_cmpmem (&found, sizeof found, &spacing, sizeof spacing);
    g_assert_true (has_prose ? lines == NULL : g_bytes_equal (lines, clean));
  }
}

static void
test_symptoms (void)
{
  static const struct {
    const char *output;
    UcSymptom symptom;
  } cases[] = {
    { "Escaped in 1 minute(s). \r\nTrapped!\n\n", UC_SYMPTOM_NONE },
    { " \n", UC_SYMPTOM_NO_OUTPUT },
    { "Escaped in 1 minute(s).\n", UC_SYMPTOM_TOO_FEW },
    { "1\nEscaped in 1 minute(s).\nTrapped!", UC_SYMPTOM_EXTRA_OUTPUT },
    { "Escaped in 1 minute(s).\n\nTrapped!", UC_SYMPTOM_EXTRA_OUTPUT },
    { "Case 1: Escaped in 1 minute(s).\nCase 2: Trapped!", UC_SYMPTOM_EXTRA_OUTPUT },
    { "Escaped in 1 minute(s).Trapped!", UC_SYMPTOM_WORDING },
    { "Escaped in 1 minute(s).\nTrapped!!", UC_SYMPTOM_WORDING },
    { "Escaped in 1 minute(s).\nTrapped\xa3\xa1", UC_SYMPTOM_WORDING },
    { "1\n-1", UC_SYMPTOM_WORDING },
    { "1\nEscaped in 2 minute(s).\nTrapped!", UC_SYMPTOM_WRONG_NUMBER },
    { "Escaped in 1 minute(s).\nEscaped in -1 minute(s).", UC_SYMPTOM_WRONG_NUMBER },
    { "Escaped in 1.5 minute(s).\nTrapped!", UC_SYMPTOM_WRONG_NUMBER },
    { "Trapped!\nTrapped!\nTrapped!", UC_SYMPTOM_TOO_MANY },
  };
  g_autoptr (GPtrArray) dungeons = uc_dungeon_array_new ();
  g_autoptr (UcTestFile) test = NULL;

  g_ptr_array_add (dungeons, uc_small_dungeon_new_row ("SE"));
  g_ptr_array_add (dungeons, uc_small_dungeon_new_row ("S#E"));
  test =
    uc_test_file_new (uc_problem_get_default (), "", dungeons, UC_SPACING_AFTER_LEVELS, NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) output = g_bytes_new (cases[i].output, strlen (cases[i].output));
    g_autoptr (UcAttempt) attempt = uc_attempt_new (
      &(UcExecutionResult){ .output = output, .messages = (char *) "" }, test, NULL);

    g_assert_cmpint (uc_attempt_get_symptom (attempt), ==, cases[i].symptom);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/grading/small-dungeons", test_small_dungeons);
  g_test_add_func ("/grading/spacing", test_spacing);
  g_test_add_func ("/grading/symptoms", test_symptoms);
  return g_test_run ();
}
