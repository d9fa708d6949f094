#include "uc-template.h"

#include "uc-core-resources.h"

char *
uc_template_load (const char *name)
{
  g_autofree char *path = g_strconcat ("/app/undercroft/core/packages/", name, NULL);
  g_autoptr (GBytes) text =
    g_resource_lookup_data (uc_core_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
}

/* Two question marks could begin a trigraph. */
static char *
escape_for_code (const char *text)
{
  GString *escaped = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at++) {
    if (strchr ("\\\"'", *at) != NULL || (*at == '?' && at > text && at[-1] == '?'))
      g_string_append_c (escaped, '\\');
    g_string_append_c (escaped, *at);
  }
  return g_string_free (escaped, FALSE);
}

static void
put_text (GHashTable *values, const char *name, const char *text, gboolean is_code)
{
  if (text != NULL && *text != '\0')
    g_hash_table_insert (values, (gpointer) name,
                         is_code ? escape_for_code (text) : g_strdup (text));
}

static void
put_number (GHashTable *values, const char *name, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  put_text (values, name, g_ascii_formatd (digits, sizeof digits, "%.10g", number), FALSE);
}

static void
put_truth (GHashTable *values, const char *name, gboolean holds)
{
  put_text (values, name, holds ? "true" : NULL, FALSE);
}

static void
put_letter (GHashTable *values, const char *name, char letter, gboolean is_code)
{
  put_text (values, name, (const char[]){ letter, '\0' }, is_code);
}

GHashTable *
uc_template_values_new (const UcProblem *problem, const char *files, gboolean is_code)
{
  GHashTable *values = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

  put_truth (values, "levels", problem->has_levels);
  put_truth (values, "blank", problem->has_blank_lines);
  put_truth (values, "zeros", problem->framing == UC_CASES_UNTIL_ZEROS);
  put_truth (values, "counted", problem->framing == UC_CASES_COUNTED);
  put_truth (values, "one", problem->framing == UC_CASES_ONE);
  put_truth (values, "capped", problem->framing != UC_CASES_ONE && problem->most_cases < G_MAXINT);
  put_truth (values, "cells", problem->counts_cells);
  put_truth (values, "worded", *problem->before_number != '\0' || *problem->after_number != '\0');
  put_number (values, "least", problem->sides.least);
  put_number (values, "most", problem->sides.most);
  put_number (values, "most_cases", problem->most_cases);
  put_number (values, "seconds", problem->seconds);
  put_number (values, "megabytes", problem->megabytes);
  put_letter (values, "rock", problem->letters.rock, is_code);
  put_letter (values, "floor", problem->letters.floor, is_code);
  for (UcMarker marker = UC_START; marker <= UC_EXIT; marker++)
    if (!uc_problem_fixes_marker (problem, marker))
      put_letter (values, marker == UC_START ? "start" : "exit", problem->letters.markers[marker],
                  is_code);
  put_text (values, "terminator", uc_problem_get_terminator (problem), is_code);
  put_text (values, "before", problem->before_number, is_code);
  put_text (values, "after", problem->after_number, is_code);
  put_text (values, "trapped", problem->trapped, is_code);
  put_text (values, "files", files, is_code);
  return values;
}

/* @line without its conditions, or NULL if one of them fails. */
static const char *
pass_conditions (const char *line, GHashTable *values)
{
  while (*line == '?') {
    const gboolean is_negated = line[1] == '!';
    const char *begin = line + 1 + is_negated;
    g_autofree char *name = g_strndup (begin, strcspn (begin, " "));

    if (g_hash_table_contains (values, name) == is_negated)
      return NULL;
    line = begin + strlen (name);
    line += *line == ' ';
  }
  return line;
}

static gboolean
append_value (const GMatchInfo *match, GString *text, gpointer values)
{
  g_autofree char *name = g_match_info_fetch (match, 1);
  const char *value = g_hash_table_lookup (values, name);

  g_string_append (text, value != NULL ? value : "");
  return FALSE;
}

char *
uc_template_fill (const char *text, GHashTable *values)
{
  g_autoptr (GRegex) slot = g_regex_new ("@([a-z_]+)@", 0, 0, NULL);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GString) kept = g_string_new (NULL);

  for (char **line = lines; *line != NULL; line++) {
    const char *rest = pass_conditions (*line, values);

    if (rest != NULL)
      g_string_append_printf (kept, "%s%s", rest, line[1] != NULL ? "\n" : "");
  }
  return g_regex_replace_eval (slot, kept->str, -1, 0, 0, append_value, values, NULL);
}
