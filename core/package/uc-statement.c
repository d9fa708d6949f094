#include "uc-statement.h"

#include "uc-fitting.h"
#include "uc-judge-writer.h"
#include "uc-route.h"
#include "uc-solver.h"
#include "uc-template.h"

/* It takes the place of a template's backticks, since a coach's story may have its own. */
#define CODE_MARK "\1"

struct UcStatement {
  char *headings[UC_N_STATEMENT_PARTS];
  GStrv paragraphs[UC_N_STATEMENT_PARTS];
  char *blocks[UC_N_STATEMENT_PARTS]; /* Lines that follow them as they are, or NULL. */
};

/* What stands before and after each kind of text. */
static const struct {
  const char *heading[2];
  const char *paragraph[2];
  const char *code[2];
  const char *block[2];
} markups[] = {
  [UC_MARKUP_NONE] = { { "■ ", "\n" }, { "", "\n\n" }, { "", "" }, { "", "\n" } },
  [UC_MARKUP_MARKDOWN] = { { "## ", "\n\n" },
                           { "", "\n\n" },
                           { "`", "`" },
                           { "```\n", "```\n\n" } },
  [UC_MARKUP_HTML] = { { "<h2>", "</h2>\n" },
                       { "<p>", "</p>\n" },
                       { "<code>", "</code>" },
                       { "<pre>", "</pre>\n" } },
  [UC_MARKUP_TEX] = { { "\\section*{", "}\n\n" },
                      { "", "\n\n" },
                      { "\\texttt{", "}" },
                      { "\\begin{verbatim}\n", "\\end{verbatim}\n\n" } },
};

/* It is no test of the standard set, since Kattis wants no input twice. */
static GPtrArray *
make_sample (const UcProblem *problem)
{
  return uc_fit_sample (problem, problem->has_levels ? "2 3 3 S.. ##. ### ### ##. E.."
                                                     : "1 3 5 S#... .#.#. ...#E");
}

/* The cells of the route as numbers, with the levels side by side. */
static char *
draw_route (const UcProblem *problem, const UcDungeon *dungeon)
{
  const UcSize size = uc_dungeon_get_size (dungeon);
  g_autoptr (UcRoute) route = uc_route_find (dungeon, NULL, NULL);
  g_autofree int *places = g_new0 (int, uc_size_count_cells (size));
  GString *text = g_string_new (NULL);
  int n_places = 0;

  places[uc_size_index_of (size, uc_dungeon_get_marker (dungeon, UC_START))] = ++n_places;
  for (guint i = 0; i < uc_route_count_runs (route); i++) {
    const UcRun run = uc_route_get_run (route, i);

    for (int step = 1; step <= run.length; step++)
      places[uc_size_index_of (size, uc_cell_move (run.from, run.direction, step))] = ++n_places;
  }
  for (int row = 0; row < size.rows; row++) {
    for (int i = 0; i < size.levels * size.columns; i++) {
      const UcCell cell = { i / size.columns, row, i % size.columns };
      const int place = places[uc_size_index_of (size, cell)];
      const int width = i == 0 ? 2 : cell.column == 0 ? 7 : 3;

      if (place > 0)
        g_string_append_printf (text, "%*d", width, place - 1 + problem->counts_cells);
      else
        g_string_append_printf (text, "%*c", width,
                                uc_dungeon_is_floor (dungeon, cell) ? problem->letters.floor
                                                                    : problem->letters.rock);
    }
    g_string_append_c (text, '\n');
  }
  return g_string_free (text, FALSE);
}

static void
add_sample (UcStatement *self, const UcProblem *problem)
{
  g_autoptr (GPtrArray) dungeons = make_sample (problem);
  g_autoptr (GBytes) input = uc_write_input (problem, uc_spacing_get_canonical (problem), dungeons);
  GString *answers = g_string_new (NULL);

  for (guint i = 0; i < dungeons->len; i++) {
    g_autoptr (UcSolution) solution = uc_solve (dungeons->pdata[i], NULL, NULL);
    g_autofree char *line = uc_problem_make_answer (problem, uc_solution_get_minutes (solution));

    g_string_append_printf (answers, "%s\n", line);
  }
  self->blocks[UC_PART_SAMPLE_INPUT] = g_strdup (g_bytes_get_data (input, NULL));
  self->blocks[UC_PART_SAMPLE_OUTPUT] = g_string_free (answers, FALSE);
  self->blocks[UC_PART_ABOUT_SAMPLE] = draw_route (problem, dungeons->pdata[0]);
}

/* Chinese has no spaces between its lines. */
static GStrv
split_paragraphs (char *text, UcTongue tongue)
{
  GStrv paragraphs = g_strsplit (g_strstrip (text), "\n\n", -1);

  for (char **paragraph = paragraphs; *paragraph != NULL; paragraph++) {
    g_auto (GStrv) lines = g_strsplit (*paragraph, "\n", -1);

    g_free (*paragraph);
    *paragraph = g_strjoinv (tongue == UC_CHINESE ? "" : " ", lines);
  }
  return paragraphs;
}

UcStatement *
uc_statement_new (const UcProblem *problem, UcTongue tongue, const char *files)
{
  g_autofree char *whole =
    uc_template_load (tongue == UC_CHINESE ? "statement.zh.txt" : "statement.en.txt");
  g_auto (GStrv) parts =
    g_strsplit (g_strdelimit (whole, "`", *CODE_MARK) + strlen ("= "), "\n= ", -1);
  g_autoptr (GHashTable) values = uc_template_values_new (problem, files, FALSE);
  UcStatement *self = g_new0 (UcStatement, 1);

  if (*problem->stories[tongue] != '\0')
    g_hash_table_insert (values, (gpointer) "story", g_strdup (problem->stories[tongue]));
  for (int part = 0; part < UC_N_STATEMENT_PARTS; part++) {
    const gsize length = strcspn (parts[part], "\n");
    g_autofree char *text = uc_template_fill (parts[part] + length, values);

    self->headings[part] = g_strndup (parts[part], length);
    self->paragraphs[part] = split_paragraphs (text, tongue);
  }
  add_sample (self, problem);
  return self;
}

void
uc_statement_free (UcStatement *self)
{
  for (int part = 0; part < UC_N_STATEMENT_PARTS; part++) {
    g_free (self->headings[part]);
    g_strfreev (self->paragraphs[part]);
    g_free (self->blocks[part]);
  }
  g_free (self);
}

const char *
uc_statement_get_sample (const UcStatement *self, gboolean of_answers)
{
  return self->blocks[of_answers ? UC_PART_SAMPLE_OUTPUT : UC_PART_SAMPLE_INPUT];
}

static void
append_for_tex (GString *text, const char *at)
{
  static const char *const commands[] = { "textbackslash", "textasciitilde", "textasciicircum",
                                          "textless",      "textgreater",    "textbar",
                                          "textquotedbl" };
  static const char signs[] = "\\~^<>|\"";
  const char *sign = strchr (signs, *at);

  if (sign != NULL)
    g_string_append_printf (text, "\\%s{}", commands[sign - signs]);
  else if (strchr ("#$%&_{}", *at) != NULL)
    g_string_append_printf (text, "\\%c", *at);
  /* Together these would become a dash or a quotation mark. */
  else if (strchr ("-'`,!?", *at) != NULL && at[1] != '\0' && strchr ("-'`,", at[1]) != NULL)
    g_string_append_printf (text, "%c{}", *at);
  else
    g_string_append_c (text, *at);
}

void
uc_markup_append_text (GString *text, UcMarkup markup, const char *plain)
{
  g_autofree char *html = markup == UC_MARKUP_HTML ? g_markup_escape_text (plain, -1) : NULL;

  for (const char *at = html != NULL ? html : plain; *at != '\0'; at++) {
    if (markup == UC_MARKUP_MARKDOWN && (strchr ("\\`*_{}[]<>#$|~&=^@", *at) != NULL ||
                                         (at == plain && strchr ("+-", *at) != NULL)))
      g_string_append_c (text, '\\');
    if (markup == UC_MARKUP_TEX)
      append_for_tex (text, at);
    else
      g_string_append_c (text, *at);
  }
}

static void
append_paragraph (GString *text, UcMarkup markup, const char *paragraph)
{
  g_auto (GStrv) pieces = g_strsplit (paragraph, CODE_MARK, -1);

  g_string_append (text, markups[markup].paragraph[0]);
  for (int i = 0; pieces[i] != NULL; i++) {
    const gboolean is_code = i % 2 == 1;

    if (i > 0)
      g_string_append (text, markups[markup].code[!is_code]);
    uc_markup_append_text (text, is_code && markup == UC_MARKUP_MARKDOWN ? UC_MARKUP_NONE : markup,
                           pieces[i]);
  }
  g_string_append (text, markups[markup].paragraph[1]);
}

static gboolean
is_sample (UcStatementPart part)
{
  return part == UC_PART_SAMPLE_INPUT || part == UC_PART_SAMPLE_OUTPUT;
}

void
uc_statement_write_part (const UcStatement *self, GString *text, UcStatementPart part,
                         UcMarkup markup)
{
  for (char **paragraph = self->paragraphs[part]; *paragraph != NULL; paragraph++)
    append_paragraph (text, markup, *paragraph);
  if (self->blocks[part] == NULL)
    return;
  if (markup == UC_MARKUP_MARKDOWN && is_sample (part))
    g_string_append (text, part == UC_PART_SAMPLE_INPUT ? "```input1\n" : "```output1\n");
  else
    g_string_append (text, markups[markup].block[0]);
  uc_markup_append_text (text, markup == UC_MARKUP_HTML ? markup : UC_MARKUP_NONE,
                         self->blocks[part]);
  g_string_append (text, markups[markup].block[1]);
}

void
uc_statement_write (const UcStatement *self, GString *text, UcMarkup markup)
{
  for (UcStatementPart part = UC_PART_DESCRIPTION; part <= UC_PART_LIMITS; part++) {
    const gboolean is_tex = markup == UC_MARKUP_TEX;

    if (is_tex && (is_sample (part) || part == UC_PART_LIMITS))
      continue;
    if (!(is_tex && part == UC_PART_DESCRIPTION) &&
        !(markup == UC_MARKUP_MARKDOWN && is_sample (part)))
      g_string_append_printf (text, "%s%s%s", markups[markup].heading[0], self->headings[part],
                              markups[markup].heading[1]);
    uc_statement_write_part (self, text, part, markup);
  }
}
