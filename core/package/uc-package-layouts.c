#include "uc-package-layouts.h"

#include "uc-fps.h"
#include "uc-json.h"
#include "uc-template.h"

/* The Chinese statement comes first where both stand together. */
static const UcTongue tongues[UC_N_TONGUES] = { UC_CHINESE, UC_ENGLISH };
static const char *const tongue_codes[UC_N_TONGUES] = { [UC_ENGLISH] = "en", [UC_CHINESE] = "zh" };

static GBytes *
copy_text (const char *text)
{
  return g_bytes_new (text, strlen (text));
}

G_GNUC_PRINTF (1, 2)
static GBytes *
format_text (const char *format, ...)
{
  GString *text = g_string_new (NULL);
  va_list arguments;

  va_start (arguments, format);
  g_string_vprintf (text, format, arguments);
  va_end (arguments);
  return g_string_free_to_bytes (text);
}

static int
count_milliseconds (const UcProblem *problem)
{
  return (int) (problem->seconds * 1000 + 0.5);
}

static UcScoreGroup
get_group (const UcPackageParts *parts, guint index)
{
  return g_array_index (parts->groups, UcScoreGroup, index);
}

static const UcStatement *
get_any_statement (const UcPackageParts *parts)
{
  return parts->statements[parts->statements[UC_CHINESE] != NULL ? UC_CHINESE : UC_ENGLISH];
}

/* With it, importing the package or judging on it needs no word of its problem or its files. */
static void
add_key_file (const UcPackageParts *parts, UcFileTree *tree, const char *folder)
{
  const UcProblem *problem = parts->problem;
  g_autoptr (GRegex) old_name =
    g_regex_new ("^[ \\t]*Files[ \\t]*=.*\\n?", G_REGEX_CASELESS | G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *rest = g_regex_replace_literal (old_name, problem->text, -1, 0, "", 0, NULL);

  uc_file_tree_add (tree,
                    parts->files == NULL ||
                        g_str_equal (parts->files, uc_problem_get_files (problem))
                      ? copy_text (problem->text)
                      : format_text ("%s\nFiles=%s\n", g_strchomp (rest), parts->files),
                    "%s%s." UC_PROBLEM_ENDING, folder, problem->stem);
}

/* As 1.in and 1.out. */
static void
add_plain_tests (const UcPackageParts *parts, UcFileTree *tree, const char *folder)
{
  for (guint i = 0; i < parts->tests->tests->len; i++) {
    uc_file_tree_add (tree, uc_test_list_write_input (parts->tests, i), "%s%u.in", folder, i + 1);
    uc_file_tree_add (tree, uc_test_list_write_answers (parts->tests, i), "%s%u.out", folder,
                      i + 1);
  }
}

static GBytes *
make_web_page (const UcPackageParts *parts)
{
  g_autofree char *title = g_markup_escape_text (parts->title, -1);
  GString *page = g_string_new (NULL);

  g_string_printf (
    page,
    "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>%s</title>\n<style>\n"
    "body { font: 16px/1.6 sans-serif; max-width: 44em; margin: 2em auto; padding: 0 1em }\n"
    "h2 { font-size: 1.15em; margin-bottom: 0 }\n"
    "code, pre { background: #f0f0f0; padding: 0.1em 0.3em }\n"
    "pre { padding: 0.6em; line-height: 1.25 }\n"
    "section + section { border-top: 1px solid #999; break-before: page }\n"
    "</style>\n<h1>%s</h1>\n",
    title, title);
  for (int i = 0; i < UC_N_TONGUES; i++)
    if (parts->statements[tongues[i]] != NULL) {
      g_string_append_printf (page, "<section lang=\"%s\">\n", tongue_codes[tongues[i]]);
      uc_statement_write (parts->statements[tongues[i]], page, UC_MARKUP_HTML);
      g_string_append (page, "</section>\n");
    }
  return g_string_free_to_bytes (page);
}

static GBytes *
make_hydro_config (const UcPackageParts *parts)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "type: default\ntime: %dms\nmemory: %dm\n",
                   count_milliseconds (parts->problem), parts->problem->megabytes);
  if (parts->files != NULL)
    g_string_append_printf (text, "filename: \"%s\"\n", parts->files);
  g_string_append (text, "subtasks:\n");
  for (guint i = 0; i < parts->groups->len; i++) {
    const UcScoreGroup group = get_group (parts, i);

    g_string_append_printf (text, "  - id: %u\n    score: %d\n    type: min\n    cases:\n", i + 1,
                            group.score);
    for (int test = group.first + 1; test <= group.end; test++)
      g_string_append_printf (text, "      - input: %d.in\n        output: %d.out\n", test, test);
  }
  return g_string_free_to_bytes (text);
}

void
uc_lay_out_for_hydro (const UcPackageParts *parts, UcFileTree *tree)
{
  g_autofree char *top = g_strconcat (parts->problem->stem, "/", NULL);
  g_autofree char *data = g_strconcat (top, "testdata/", NULL);
  g_autofree char *title = uc_json_quote (parts->title);

  uc_file_tree_add (tree, format_text ("title: %s\ntag:\n  - BFS\n", title), "%sproblem.yaml", top);
  for (int tongue = 0; tongue < UC_N_TONGUES; tongue++)
    if (parts->statements[tongue] != NULL) {
      GString *text = g_string_new (NULL);

      uc_statement_write (parts->statements[tongue], text, UC_MARKUP_MARKDOWN);
      uc_file_tree_add (tree, g_string_free_to_bytes (text), "%sproblem_%s.md", top,
                        tongue_codes[tongue]);
    }
  add_key_file (parts, tree, top);
  /* Hydro takes the ending for the language, and knows no "cpp". */
  uc_file_tree_add (tree, copy_text (parts->solution), "%sstd/std.cc", top);
  uc_file_tree_add (tree, make_hydro_config (parts), "%sconfig.yaml", data);
  add_plain_tests (parts, tree, data);
}

/* Kattis wants one, and equal packages must have the same. Free it. */
static char *
make_uuid (const UcPackageParts *parts)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  const char *hex;

  g_checksum_update (checksum, (const guchar *) parts->problem->text, -1);
  g_checksum_update (checksum, (const guchar *) parts->english_title, -1);
  hex = g_checksum_get_string (checksum);
  return g_strdup_printf ("%.8s-%.4s-4%.3s-8%.3s-%.12s", hex, hex + 8, hex + 12, hex + 15,
                          hex + 18);
}

static GBytes *
make_scoring (int most, int each, const char *flags)
{
  return format_text ("on_reject: continue\nrange: 0 %d\naccept_score: %d\ngrader_flags: %s\n",
                      most, each, flags);
}

/* All tests of a folder have one score, so unequal ones need a folder for each group. */
static void
add_kattis_tests (const UcPackageParts *parts, UcFileTree *tree)
{
  const int n_tests = (int) parts->tests->tests->len;
  const int width = MAX (g_snprintf (NULL, 0, "%d", n_tests), 2);
  const gboolean are_equal = 100 % n_tests == 0;
  const char *top = parts->folder;

  uc_file_tree_add (tree, make_scoring (100, 0, "ignore_sample"), "%sdata/testdata.yaml", top);
  uc_file_tree_add (tree, make_scoring (0, 0, "sum"), "%sdata/sample/testdata.yaml", top);
  for (int of_answers = FALSE; of_answers <= TRUE; of_answers++)
    uc_file_tree_add (tree,
                      copy_text (uc_statement_get_sample (get_any_statement (parts), of_answers)),
                      "%sdata/sample/1.%s", top, of_answers ? "ans" : "in");
  uc_file_tree_add (tree,
                    make_scoring (100, get_group (parts, 0).score, "sum accept_if_any_accepted"),
                    "%sdata/secret/testdata.yaml", top);
  for (guint i = 0; i < parts->groups->len; i++) {
    const UcScoreGroup group = get_group (parts, i);
    g_autofree char *folder = are_equal
                                ? g_strconcat (top, "data/secret/", NULL)
                                : g_strdup_printf ("%sdata/secret/group%0*u/", top, width, i + 1);

    if (!are_equal)
      uc_file_tree_add (tree, make_scoring (group.score, group.score, "min"), "%stestdata.yaml",
                        folder);
    for (int test = group.first; test < group.end; test++) {
      uc_file_tree_add (tree, uc_test_list_write_input (parts->tests, test), "%s%0*d.in", folder,
                        width, test + 1);
      uc_file_tree_add (tree, uc_test_list_write_answers (parts->tests, test), "%s%0*d.ans", folder,
                        width, test + 1);
    }
  }
}

/* It is always in English, since the fonts of Kattis have no Chinese. */
static GBytes *
make_tex (const UcPackageParts *parts)
{
  g_autoptr (UcStatement) statement = uc_statement_new (parts->problem, UC_ENGLISH, NULL);
  GString *text = g_string_new ("\\problemname{");

  uc_markup_append_text (text, UC_MARKUP_TEX, parts->english_title);
  g_string_append_printf (text, "}\n%%%% plainproblemname: %s\n\n", parts->english_title);
  uc_statement_write (statement, text, UC_MARKUP_TEX);
  return g_string_free_to_bytes (text);
}

void
uc_lay_out_for_kattis (const UcPackageParts *parts, UcFileTree *tree)
{
  const char *top = parts->folder;
  g_autofree char *title = uc_json_quote (parts->english_title);
  g_autofree char *uuid = make_uuid (parts);
  g_autoptr (GHashTable) values = uc_template_values_new (parts->problem, NULL, TRUE);
  g_autofree char *pattern = uc_template_load ("validator.cpp.txt");
  g_autofree char *validator = uc_template_fill (pattern, values);

  uc_file_tree_add (tree,
                    format_text ("name: %s\nuuid: %s\ntype: scoring\nlicense: permission\n"
                                 "rights_owner: The author of this package\n"
                                 "grading:\n  show_test_data_groups: true\nlimits:\n  memory: %d\n",
                                 title, uuid, parts->problem->megabytes),
                    "%sproblem.yaml", top);
  /* These two are for DOMjudge. */
  uc_file_tree_add (tree,
                    format_text ("%s\n", (const char *) g_hash_table_lookup (values, "seconds")),
                    "%s.timelimit", top);
  uc_file_tree_add (tree, make_web_page (parts), "%sproblem.html", top);
  add_key_file (parts, tree, top);
  uc_file_tree_add (tree, make_tex (parts), "%sproblem_statement/problem.en.tex", top);
  uc_file_tree_add (tree, copy_text (parts->solution), "%ssubmissions/accepted/bfs.cpp", top);
  uc_file_tree_add (tree, copy_text (validator), "%sinput_validators/validate.cpp", top);
  add_kattis_tests (parts, tree);
}

static void
add_lemon_files (JsonBuilder *json, const char *member, const char *folder, UcScoreGroup group,
                 const char *ending)
{
  json_builder_begin_array (json_builder_set_member_name (json, member));
  for (int test = group.first + 1; test <= group.end; test++) {
    g_autofree char *path = g_strdup_printf ("%s/%d.%s", folder, test, ending);

    json_builder_add_string_value (json, path);
  }
  json_builder_end_array (json);
}

static void
add_lemon_task (JsonBuilder *json, const UcPackageParts *parts)
{
  /* Those that it finds by itself. It crashes on one that the task does not name. */
  static const char *const compilers[] = { "fbc", "fpc", "g++", "gcc", "jdk", "python" };
  static const char *const switches[] = { "standardInputCheck", "standardOutputCheck",
                                          "subFolderCheck" };
  g_autofree char *input = g_strconcat (parts->files, ".in", NULL);
  g_autofree char *output = g_strconcat (parts->files, ".out", NULL);

  uc_json_add_text (json, "problemTitle", parts->title);
  uc_json_add_text (json, "sourceFileName", parts->files);
  uc_json_add_text (json, "inputFileName", input);
  uc_json_add_text (json, "outputFileName", output);
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    json_builder_add_boolean_value (json_builder_set_member_name (json, switches[i]), FALSE);
  json_builder_add_int_value (json_builder_set_member_name (json, "taskType"), 0);
  /* Line by line, but for spaces. */
  uc_json_add_count (json, "comparisonMode", 1);
  json_builder_begin_object (json_builder_set_member_name (json, "compilerConfiguration"));
  for (gsize i = 0; i < G_N_ELEMENTS (compilers); i++)
    uc_json_add_text (json, compilers[i], "default");
  json_builder_end_object (json);
  json_builder_begin_array (json_builder_set_member_name (json, "testCases"));
  for (guint i = 0; i < parts->groups->len; i++) {
    json_builder_begin_object (json);
    uc_json_add_count (json, "fullScore", get_group (parts, i).score);
    uc_json_add_count (json, "timeLimit", count_milliseconds (parts->problem));
    uc_json_add_count (json, "memoryLimit", parts->problem->megabytes);
    add_lemon_files (json, "inputFiles", parts->files, get_group (parts, i), "in");
    add_lemon_files (json, "outputFiles", parts->files, get_group (parts, i), "out");
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
}

void
uc_lay_out_for_lemon (const UcPackageParts *parts, UcFileTree *tree)
{
  g_autoptr (JsonBuilder) json = uc_json_begin ();
  g_autofree char *data = g_strconcat ("data/", parts->files, "/", NULL);
  g_autofree char *contest = NULL;

  uc_json_add_text (json, "version", "1.0");
  uc_json_add_text (json, "contestTitle", parts->title);
  json_builder_end_array (
    json_builder_begin_array (json_builder_set_member_name (json, "contestants")));
  json_builder_begin_object (
    json_builder_begin_array (json_builder_set_member_name (json, "tasks")));
  add_lemon_task (json, parts);
  json_builder_end_array (json_builder_end_object (json));
  contest = uc_json_end (json);

  uc_file_tree_add (tree, format_text ("%s\n", contest), "%s.cdf", parts->files);
  uc_file_tree_add (tree, make_web_page (parts), "problem.html");
  add_key_file (parts, tree, "");
  uc_file_tree_add (tree, copy_text (parts->solution), "source/std/%s.cpp", parts->files);
  add_plain_tests (parts, tree, data);
}

/* @attributes are XML already, and begin with a space. */
static void
add_element (GString *xml, const char *name, const char *attributes, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append_printf (xml, "<%s%s>%s</%s>\n", name, attributes, escaped, name);
}

static void
add_fps_part (GString *xml, const UcPackageParts *parts, const char *name, UcStatementPart part)
{
  g_autoptr (GString) html = g_string_new (NULL);

  for (int i = 0; i < UC_N_TONGUES; i++)
    if (parts->statements[tongues[i]] != NULL)
      uc_statement_write_part (parts->statements[tongues[i]], html, part, UC_MARKUP_HTML);
  add_element (xml, name, "", html->str);
}

/* HUSTOJ takes a score from the brackets in a name. Hydro finds the test only with the "_" before.
 */
static void
add_fps_tests (GString *xml, const UcPackageParts *parts)
{
  const guint n_tests = parts->tests->tests->len;

  for (guint i = 0; i < n_tests; i++) {
    g_autoptr (GBytes) input = uc_test_list_write_input (parts->tests, i);
    g_autofree char *name =
      n_tests == parts->groups->len
        ? g_strdup_printf (" name=\"%03u_[%d]\"", i + 1, get_group (parts, i).score)
        : g_strdup ("");

    add_element (xml, "test_input", name, g_bytes_get_data (input, NULL));
    add_element (xml, "test_output", name, uc_test_list_get (parts->tests, i)->answers->str);
  }
}

GBytes *
uc_lay_out_as_fps (const UcPackageParts *parts)
{
  const UcProblem *problem = parts->problem;
  g_autofree char *name = g_markup_printf_escaped (" name=\"%s\"", problem->name);
  /* QDUOJ refuses later versions. */
  GString *xml =
    g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\">\n<item>\n");

  add_element (xml, "title", "", parts->title);
  g_string_append_printf (
    xml, "<time_limit unit=\"ms\">%d</time_limit>\n<memory_limit unit=\"mb\">%d</memory_limit>\n",
    count_milliseconds (problem), problem->megabytes);
  add_fps_part (xml, parts, "description", UC_PART_DESCRIPTION);
  add_fps_part (xml, parts, "input", UC_PART_INPUT);
  add_fps_part (xml, parts, "output", UC_PART_OUTPUT);
  add_element (xml, "sample_input", "", uc_statement_get_sample (get_any_statement (parts), FALSE));
  add_element (xml, "sample_output", "", uc_statement_get_sample (get_any_statement (parts), TRUE));
  add_fps_tests (xml, parts);
  add_fps_part (xml, parts, "hint", UC_PART_ABOUT_SAMPLE);
  add_element (xml, "solution", " language=\"C++\"", parts->solution);
  add_element (xml, UC_FPS_KEY_FILE, name, problem->text);
  return g_string_free_to_bytes (g_string_append (xml, "</item>\n</fps>\n"));
}
