#include "uc-other-input.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

static gboolean
matches (const GString *head, const char *pattern)
{
  g_autoptr (GRegex) regex =
    g_regex_new (pattern, G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_NEWLINE_ANYCRLF, 0, NULL);

  return g_regex_match_full (regex, head->str, (gssize) head->len, 0, 0, NULL, NULL);
}

char *
uc_guess_content_type (const char *name, const GString *head)
{
  /* Otherwise GLib 2.74 loads its tables a second time for the description, and loses the first. */
  g_content_type_get_mime_dirs ();
  return g_content_type_guess (name, head != NULL ? (const guchar *) head->str : NULL,
                               head != NULL ? head->len : 0, NULL);
}

char *
uc_describe_file_kind (const char *content_type)
{
  g_autofree char *kind = g_content_type_get_description (content_type);

  /* Translators: %s is a kind of file, such as "PNG image". */
  return g_strdup_printf (_ ("found no dungeon, but a file of another kind: %s"), kind);
}

static UcOtherInput
say (UcOtherInput kind, const char *text, char **cause)
{
  *cause = g_strdup (text);
  return kind;
}

UcOtherInput
uc_other_input_recognize (const GString *head, const UcProblem *problem, char **cause)
{
  g_autofree char *letters = uc_problem_list_letters (problem);
  g_autofree char *type = uc_guess_content_type (NULL, head);
  const gboolean is_known =
    head->len > 0 && !g_content_type_is_unknown (type) && !g_str_equal (type, "text/plain");
  const gboolean has_rows =
    matches (head, "^[\\t ]*[#.SEse][#.SEse\\t ]*$|[#.][SE]|[SE][#.]|\\b(SE|ES)\\b");

  if (matches (head, "\\A(\\xff\\xfe|\\xfe\\xff|\\x00?([\\t-~]\\x00){4})"))
    return say (UC_OTHER_BINARY,
                _ ("found text in UTF-16, expected UTF-8; save it as that, or name its encoding "
                   "with --encoding or in the file chooser"),
                cause);
  if (matches (head, "\\A(<\\?xml.*\\s*)?<map .*tiledversion"))
    return say (UC_OTHER_BINARY,
                _ ("found a Tiled map in TMX, expected one in JSON; save it from Tiled as .tmj"),
                cause);
  if (matches (head, "\\AVOX "))
    return say (UC_OTHER_BINARY,
                _ ("found a MagicaVoxel model, expected judge input; import it instead"), cause);
  if (is_known && !g_content_type_is_a (type, "text/plain") &&
      matches (head, "[\\x00-\\x08]|\\A%PDF")) {
    *cause = uc_describe_file_kind (type);
    return UC_OTHER_BINARY;
  }

  if (!has_rows && matches (head, "(^[\\t ]*[01][01\\t ]+\\R+){2}") &&
      matches (head, "^[01\\t ]*(0[\\t ]*1|1[\\t ]*0)[01\\t ]*$")) {
    *cause = g_strdup_printf (
      _ ("found a grid of 0 and 1, which is not read; expected cells of %s"), letters);
    return UC_OTHER_NUMBERS;
  }
  if (!has_rows && !is_known && matches (head, "(^[\\t ]*[-+]?\\d+[\\t ,]+[-+]?\\d.*\\R+){3}"))
    return say (UC_OTHER_NUMBERS,
                _ ("found no dungeon, but lines of numbers, as in another problem"), cause);
  if (matches (head, "\\A(\\xef\\xbb\\xbf)?\\s*(Escaped in \\d|Trapped!)"))
    return say (UC_OTHER_TEXT,
                _ ("found no dungeon, but the answers to some; expected their input"), cause);
  if (matches (head, "\\A\\s*\\[?\\s*\\{\\s*\""))
    return say (UC_OTHER_TEXT, _ ("found JSON, expected judge input; import it instead"), cause);
  if (!is_known)
    return UC_OTHER_UNKNOWN;
  *cause = uc_describe_file_kind (type);
  return !has_rows && matches (head, "(^[\\t ]*\\d+ +\\d.*\\R+){3}") ? UC_OTHER_NUMBERS
                                                                     : UC_OTHER_TEXT;
}
