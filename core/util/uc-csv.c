#include "uc-csv.h"

/* Leading zeros, more digits than a cell shows, and what could be a date, a time or a power. */
#define CHANGED_BY_EXCEL "^(0\\d+|\\d{12,}|\\d+([-/:.,eE年月]\\d+)+[月日]?)\\z"

/* A spreadsheet runs a cell that begins like a formula, even in quotes. */
void
uc_csv_add_text (GString *text, const char *cell)
{
  g_autofree char *visible = uc_text_escape_controls (cell != NULL ? cell : "");
  g_autoptr (GString) safe = g_string_new (visible);

  if (g_regex_match_simple ("^[\\s\\p{Z}]*[-=+@－＝＋＠]", visible, 0, 0))
    g_string_prepend_c (safe, '\'');
  g_string_replace (safe, "\"", "\"\"", 0);
  g_string_append_printf (text, strpbrk (safe->str, "\",;") != NULL ? "\"%s\"," : "%s,", safe->str);
}

/* A tab behind it keeps it text, and does not show. */
void
uc_csv_add_name (GString *text, const char *name)
{
  if (g_regex_match_simple (CHANGED_BY_EXCEL, name, 0, 0))
    g_string_append_printf (text, "\"%s\t\",", name);
  else
    uc_csv_add_text (text, name);
}

void
uc_csv_add_number (GString *text, const char *format, double number, gboolean applies)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (text, "%s,",
                          applies ? g_ascii_formatd (digits, sizeof digits, format, number) : "");
}

void
uc_csv_end_line (GString *text)
{
  text->str[text->len - 1] = '\n';
}
