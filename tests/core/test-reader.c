#include "uc-cpu.h"
#include "uc-fixtures.h"
#include "uc-judge-reader.h"
#include "uc-judge-writer.h"

/* How people save and paste judge files. */
typedef struct {
  const char *line_start;
  const char *between_cells;
  const char *line_end;
  const char *before; /* Each dungeon. It may be NULL, and so may the next. */
  const char *after;
  gboolean is_flat; /* Headers have two numbers. */
} Layout;

static const Layout layouts[] = {
  { "", "", "\n" },
  { "", "", "\r\n" },
  { "", "", "\r" },
  { "", "", " " },
  { "", " ", "\n" },
  { " * ", "", "\n" },
  { "# ", "", "\n" },
  { "> ", " ", "\r\n" },
  { "\t", "", "\u00a0\n\n" },
  { "\u3000", "", "\u2028" },
  { "<p>", "", "</p>\n" },
  { "<p>", " ", "</p>\n" },
  { "<li>", "", "</li>" },
  { "", "", "<br>" },
  { "", "", "<br />\n" },
  { "\"", "", "\"\n" },
  { "`", "", "`\n" },
  { "", "", "\n", "<pre>", "</pre>\n" },
  { "", "", "\n", "<td><![CDATA[", "]]></td>" },
  { "", "", "\n", "```\n", "```\n" },
  { "", "", "\n", "Sample ", "Trapped!\n" },
  { "", " ", "\n", "输入 " },
  { "", "", "\n", .is_flat = TRUE },
  { "<p>", "", "</p>\n", .is_flat = TRUE },
};

static UcJudgeReader *
read_text (const char *text, gssize length)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, length, NULL);

  return uc_judge_reader_new (stream, uc_problem_get_default (), NULL);
}

/* "1 2!@5 T": dungeons by number, faults with their lines, and terminators. */
static char *
summarize (const char *text, gssize length)
{
  g_autoptr (UcJudgeReader) reader = read_text (text, length);
  GString *summary = g_string_new (NULL);

  for (const UcReading *reading;
       (reading = uc_judge_reader_next (reader, NULL))->kind != UC_READ_END;)
    if (reading->kind == UC_READ_TERMINATOR)
      g_string_append (summary, "T ");
    else if (reading->kind == UC_READ_FAULT)
      g_string_append_printf (summary, "%d!@%d ", (int) reading->number, (int) reading->place.line);
    else
      g_string_append_printf (summary, "%d ", (int) reading->number);
  return g_strchomp (g_string_free (summary, FALSE));
}

static void
test_recovery (void)
{
  static const char *const cases[][2] = {
    { "1 1 2\nSx\n1 1 2\nSE\n0 0 0\n1 1 2\nES", "1!@2 2 T 3" },
    { "1 2 2\nSE\n1 1 2\nSE\n", "1!@3 2" },
    { "1 1 2\nS\n1 1 2\nSEE\n1 1 2\nSE\n", "1!@2 2!@4 3" },
    { "1 1 2\nSE\n\nES\n1 1 2\nSE\n", "1!@4 3" },
    { "1 2 2\nSE\n.\nx 1 2\nSE\n1 1 2\nSE\n", "1!@3 2!@5 3" },
    { "1 1 2 Sx 1 1 x SE 1 1 2 SE", "1!@1 2!@1 3" },
    { "1 1 2 SE .. 1 1 2 SE", "1!@1 2" },
    { "1 1\n2\nSE\n1 1 2\nSE", "1!@1 2" },
    { "It ends with 0 0 0\nCase 7 1 1 2\nSE\n", "1" },
    { "Sample 1 1 3\nS . E\n", "1" },
    { "1 1 3\nS . x\n1 1 3\nS . . E\n", "1!@2 2!@4" },
    { "1 1 2\nSE\n### Output\nEscaped\n", "1" },
    { "Made 26 3 14\n####\n1 1 2\nSE\n#2\n1 1 3\nS.E\nYes\n", "1 2" },
    { "For Java 8 SE\n<td>1 2 3</td><td>Trapped!</td>\n1 1 2\nSE\n<a>see</a> <b>S</b>\n", "1" },
    { "1 2\nSE\n1 3S.E\n1 2\nSE\n", "1 2!@3 3" },
    { "<p>1 x 2</p><p>SE</p>\n1 1 2\nSE\n", "1!@1 2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *summary = summarize (cases[i][0], -1);

    g_assert_cmpstr (summary, ==, cases[i][1]);
  }
}

static void
test_nul (void)
{
  static const char text[] = "1 1 2\nSE\n1 1 2\nS\0\n\0\0\n1 1 2\nSE\n";
  g_autofree char *summary = summarize (text, sizeof text - 1);

  g_assert_cmpstr (summary, ==, "1 2!@4 3");
}

static void
test_other_input (void)
{
  static const char *const cases[][2] = {
    { "%PDF-1.7\n1 0 obj\n2 0 obj\n3 0 obj\n", "PDF" },
    { "3 4\n1 2 7\n2 3 9\n5 1 1\n", "lines of numbers" },
    { "3 3\n010\n000\n110\n", "0 and 1" },
    { "Escaped in 3 minute(s).\nTrapped!\n", "answers" },
    { "#include <stdio.h>\nint main () {}\n", "source" },
    { "\xff\xfe\x31\x01", "UTF-16" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (UcJudgeReader) reader = read_text (cases[i][0], -1);
    const UcReading *reading = uc_judge_reader_next (reader, NULL);

    g_assert_cmpint (reading->kind, ==, UC_READ_FAULT);
    g_assert_nonnull (strstr (reading->cause, cases[i][1]));
    g_assert_cmpint (uc_judge_reader_next (reader, NULL)->kind, ==, UC_READ_END);
  }
}

static void
test_long_words (void)
{
  g_autofree char *endless = g_strnfill (300000, '#');
  g_autofree char *text = g_strconcat ("x", endless, "\n1 1 2\n", endless, "\n1 1 2\nSE\n", NULL);
  g_autofree char *summary = summarize (text, -1);

  g_assert_cmpstr (summary, ==, "1!@3 2");
}

static void
lay_out (GString *text, const UcDungeon *dungeon, const Layout *layout)
{
  g_autofree char *canonical = uc_dungeon_to_text (dungeon);
  g_auto (GStrv) lines = g_strsplit (canonical, "\n", -1);

  g_string_append (text, layout->before != NULL ? layout->before : "");
  for (int i = 0; lines[i] != NULL; i++) {
    g_string_append (text, layout->line_start);
    for (const char *at = lines[i] + (i == 0 && layout->is_flat ? strlen ("1 ") : 0); *at != '\0';
         at++)
      g_string_append (g_string_append_c (text, *at), i > 0 ? layout->between_cells : "");
    g_string_append (text, layout->line_end);
  }
  g_string_append (text, layout->after != NULL ? layout->after : "");
}

static GPtrArray *
make_dungeons (GRand *random, int count, int max_side, const Layout *layout)
{
  GPtrArray *dungeons = g_ptr_array_new_with_free_func ((GDestroyNotify) uc_dungeon_unref);

  for (int i = 0; i < count; i++) {
    UcSize size = { layout->is_flat ? 1 : g_rand_int_range (random, 1, 4),
                    g_rand_int_range (random, 1, max_side),
                    g_rand_int_range (random, 1, max_side) };

    size.columns += uc_size_count_cells (size) == 1;
    g_ptr_array_add (dungeons, make_random_dungeon (random, size, 40));
  }
  return dungeons;
}

static GString *
lay_out_all (const GPtrArray *dungeons, const Layout *layout)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < dungeons->len; i++)
    lay_out (text, dungeons->pdata[i], layout);
  return text;
}

/* Long enough that rows and characters straddle the reader's buffer. */
static void
test_round_trip (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++) {
    g_autoptr (GPtrArray) dungeons = make_dungeons (random, 50, 100, &layouts[i]);
    g_autoptr (GString) text = lay_out_all (dungeons, &layouts[i]);
    g_autoptr (UcJudgeReader) reader = read_text (text->str, -1);

    for (guint j = 0; j < dungeons->len; j++) {
      const UcReading *reading = uc_judge_reader_next (reader, NULL);

      g_assert_cmpstr (reading->cause, ==, NULL);
      g_assert_true (uc_dungeon_equal (reading->dungeon, dungeons->pdata[j]));
    }
    g_assert_cmpint (uc_judge_reader_next (reader, NULL)->kind, ==, UC_READ_END);
  }
}

/* Loses a few bytes, gains a character, or turns a byte into something that is no cell. */
static void
damage (GRand *random, GString *text)
{
  static const char *const gains[] = { "x",  " ", "7", "\n", "o", "*",
                                       "墙", ",", ".", "#",  "S", "...." };
  const int n_foreign = 8;
  const gssize at = g_rand_int_range (random, 0, (gint32) text->len);
  const int kind = g_rand_int_range (random, 0, 4);

  /* A dungeon that has lost its only row is three numbers, which prose may have too. */
  if (kind != 0)
    g_string_erase (text, at,
                    kind == 3 ? CLAMP ((int) strspn (text->str + at, "#.SE") - 1, 1, 3) : 1);
  if (kind == 0 || kind == 2)
    g_string_insert (
      text, at, gains[g_rand_int_range (random, 0, kind == 0 ? G_N_ELEMENTS (gains) : n_foreign)]);
}

/* A header that has lost a 1 can be that of the same maze, laid flat. */
static gboolean
is_same_maze (const UcDungeon *read, const UcDungeon *written)
{
  const UcSize size = uc_dungeon_get_size (written);
  g_autofree char *read_text = uc_dungeon_to_text (read);
  g_autofree char *written_text = uc_dungeon_to_text (written);
  g_autoptr (GString) flat = g_string_new (strchr (written_text, '\n'));

  g_string_replace (flat, "\n\n", "\n", 0);
  return uc_dungeon_equal (read, written) ||
         (size.rows == 1 &&
          g_str_equal (strchr (read_text, '\n'), g_string_append_c (flat, '\n')->str));
}

/* Before the first fault every dungeon is the right one, and without a fault none is missing. */
static gboolean
check_damaged (const GString *text, const GPtrArray *dungeons)
{
  g_autoptr (UcJudgeReader) reader = read_text (text->str, -1);
  const UcReading *reading;
  guint n_read = 0;

  while ((reading = uc_judge_reader_next (reader, NULL))->kind == UC_READ_DUNGEON)
    if (n_read == dungeons->len || !is_same_maze (reading->dungeon, dungeons->pdata[n_read++]))
      g_error ("dungeon %u is misread in:\n%s", n_read, text->str);
  if (reading->kind != UC_READ_FAULT && n_read < dungeons->len)
    g_error ("a dungeon is skipped in silence in:\n%s", text->str);
  return reading->kind == UC_READ_FAULT;
}

static void
test_single_damage (void)
{
  const int n_trials = 12000;
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  int n_faults = 0;

  for (int i = 0; i < n_trials; i++) {
    const Layout *layout = &layouts[i % G_N_ELEMENTS (layouts)];
    g_autoptr (GPtrArray) dungeons = make_dungeons (random, 3, 5, layout);
    g_autoptr (GString) text = lay_out_all (dungeons, layout);

    damage (random, text);
    n_faults += check_damaged (text, dungeons);
  }
  g_assert_cmpint (n_faults, >, n_trials / 2);
}

/* Any one byte in a long row or column is read as the general rules read it, on every instruction
 * path. */
static void
test_fast_path (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int i = 0; i < 3000; i++) {
    const UcSize size = i % 4 == 0 ? (UcSize){ 2, g_rand_int_range (random, 16, 100), 1 }
                                   : (UcSize){ 2, 4, g_rand_int_range (random, 2, 100) };
    g_autoptr (UcDungeon) dungeon = make_random_dungeon (random, size, 50);
    g_autoptr (GString) fast = g_string_new (NULL);
    g_autoptr (GString) general = NULL;
    g_autoptr (UcJudgeReader) reader = NULL;
    g_autofree char *found = NULL;
    g_autofree char *expected = NULL;

    uc_cpu_set_limit (i % (UC_CPU_AVX2 + 1));
    lay_out (fast, dungeon, &layouts[0]);
    reader = read_text (fast->str, -1);
    g_assert_true (uc_dungeon_equal (uc_judge_reader_next (reader, NULL)->dungeon, dungeon));

    fast->str[g_rand_int_range (random, 0, (gint32) fast->len)] =
      (char) g_rand_int_range (random, '\r' + 1, 256);
    general = g_string_new (fast->str);
    g_string_replace (general, "\n", " \n", 0);
    found = summarize (fast->str, -1);
    expected = summarize (general->str, -1);
    g_assert_cmpstr (found, ==, expected);
  }
  uc_cpu_set_limit (UC_CPU_AVX2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/reader/recovery", test_recovery);
  g_test_add_func ("/reader/nul", test_nul);
  g_test_add_func ("/reader/other-input", test_other_input);
  g_test_add_func ("/reader/long-words", test_long_words);
  g_test_add_func ("/reader/round-trip", test_round_trip);
  g_test_add_func ("/reader/single-damage", test_single_damage);
  g_test_add_func ("/reader/fast-path", test_fast_path);
  return g_test_run ();
}
