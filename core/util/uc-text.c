#include "uc-text.h"

#include <string.h>

/* Only these marks are accents. Those of kana or of Indic scripts make another letter. */
static gboolean
is_accent (gunichar character)
{
  return character >= 0x300 && character <= 0x36f;
}

char *
uc_text_fold (const char *text)
{
  g_autofree char *decomposed = NULL;
  g_autoptr (GString) plain = NULL;

  /* An import folds several texts for each dungeon, and normalizing them is slow. */
  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);
  decomposed = g_utf8_normalize (text, -1, G_NORMALIZE_ALL);
  plain = g_string_new (NULL);
  for (const char *at = decomposed; *at != '\0'; at = g_utf8_next_char (at))
    if (!is_accent (g_utf8_get_char (at)))
      g_string_append_unichar (plain, g_utf8_get_char (at));
  return g_utf8_casefold (plain->str, (gssize) plain->len);
}

char *
uc_text_fold_case (const char *text)
{
  g_autofree char *folded = NULL;

  /* A filter calls this for every row, and the general way is many times slower. */
  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);
  folded = g_utf8_casefold (text, -1);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT);
}

char *
uc_text_make_sort_key (const char *text)
{
  g_autofree char *folded = uc_text_fold (text);
  GString *key = g_string_new (NULL);

  for (const char *at = folded; *at != '\0';) {
    int n_digits;

    while (at[0] == '0' && g_ascii_isdigit (at[1]))
      at++;
    n_digits = (int) strspn (at, "0123456789");
    /* A number follows its length, so that longer numbers come later. */
    if (n_digits > 0)
      g_string_append_printf (key, "%02d", MIN (n_digits, 99));
    g_string_append_len (key, at, MAX (n_digits, 1));
    at += MAX (n_digits, 1);
  }
  return g_string_free (key, FALSE);
}

int
uc_text_compare (const char *a, const char *b)
{
  g_autofree char *first = uc_text_make_sort_key (a);
  g_autofree char *second = uc_text_make_sort_key (b);
  const int order = strcmp (first, second);

  return order != 0 ? order : strcmp (a, b);
}

char *
uc_text_escape_controls (const char *text)
{
  GString *escaped = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    const gunichar character = g_utf8_get_char (at);

    if (g_unichar_iscntrl (character))
      g_string_append_printf (escaped, "\\u%04x", character);
    else
      g_string_append_unichar (escaped, character);
  }
  return g_string_free (escaped, FALSE);
}

char *
uc_text_shorten (const char *text, int n_characters)
{
  const char *end = text;

  for (int i = 0; i < n_characters && *end != '\0'; i++)
    end = g_utf8_next_char (end);
  return g_strdelimit (
    g_strdup_printf ("%.*s%s", (int) (end - text), text, *end != '\0' ? "…" : ""), "\r\n", ' ');
}

char *
uc_text_ellipsize (const char *text)
{
  return uc_text_shorten (text, 200);
}

char *
uc_text_capitalize (const char *text)
{
  GString *sentence = g_string_new (NULL);

  if (*text != '\0') {
    g_string_append_unichar (sentence, g_unichar_totitle (g_utf8_get_char (text)));
    g_string_append (sentence, g_utf8_next_char (text));
  }
  return g_string_free (sentence, FALSE);
}

char *
uc_text_format_count (gint64 count)
{
  g_autofree char *grouped = g_strdup_printf ("%'" G_GINT64_FORMAT, count);

  return g_locale_to_utf8 (grouped, -1, NULL, NULL, NULL);
}
