#include "uc-pack.h"

#include "uc-error.h"
#include "uc-file-tree.h"
#include "uc-test-list.h"

#include <glib/gi18n-lib.h>

enum { MAX_PREFIX = 100 };

G_DEFINE_ENUM_TYPE (UcLayout, uc_layout, G_DEFINE_ENUM_VALUE (UC_LAYOUT_PLAIN, "plain"),
                    G_DEFINE_ENUM_VALUE (UC_LAYOUT_KATTIS, "kattis"))

typedef struct {
  UcTestList list;
  UcFileTree *tree;
  UcLayout layout;
  char *prefix;
} Pack;

gboolean
uc_pack_check_prefix (const char *prefix, GError **error)
{
  if (strlen (prefix) <= MAX_PREFIX && g_utf8_validate (prefix, -1, NULL) &&
      !g_regex_match_simple ("^\\.|[/\\\\\\p{Cc}]", prefix, 0, 0))
    return TRUE;
  g_set_error_literal (
    error, UC_ERROR, UC_ERROR_INVALID,
    _ ("a prefix has at most 100 bytes, no slash or control character, and no dot at its start"));
  return FALSE;
}

char *
uc_pack_describe_prefix (const char *prefix, UcLayout layout)
{
  const char *risks[] = {
    *prefix != '\0' && layout == UC_LAYOUT_PLAIN ? _ ("QDUOJ refuses tests with any prefix") : NULL,
    strpbrk (prefix, "0123456789") != NULL
      ? _ (
          "with a digit in the prefix, Hydro scores all tests as one subtask, and Luogu forbids it")
      : NULL,
    !g_str_is_ascii (prefix)
      ? _ ("with Chinese or other letters beyond A to Z in the prefix, Hydro finds no tests")
      : NULL,
  };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (risks); i++)
    if (risks[i] != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? _ ("; ") : "", risks[i]);
  return g_string_free (text, text->len == 0);
}

char *
uc_pack_name_file (const char *prefix, UcLayout layout, UcTest test, gboolean of_answers)
{
  const int width =
    layout == UC_LAYOUT_KATTIS ? MAX (g_snprintf (NULL, 0, "%d", test.count), 2) : 1;
  const char *answers = layout == UC_LAYOUT_KATTIS ? "ans" : "out";

  return g_strdup_printf ("%s%0*d.%s", prefix, width, test.index + 1, of_answers ? answers : "in");
}

static gboolean
finish (UcSink *sink, GCancellable *cancellable, GError **error)
{
  const Pack *self = (Pack *) sink;

  if (!uc_test_list_finish (sink, cancellable, error))
    return FALSE;
  for (int i = 0; i < sink->n_tests && !g_cancellable_is_cancelled (cancellable); i++) {
    const UcTest test = { NULL, i, sink->n_tests };
    g_autofree char *input = uc_pack_name_file (self->prefix, self->layout, test, FALSE);
    g_autofree char *answers = uc_pack_name_file (self->prefix, self->layout, test, TRUE);

    uc_file_tree_add (self->tree, uc_test_list_write_input (&self->list, i), "%s", input);
    uc_file_tree_add (self->tree, uc_test_list_write_answers (&self->list, i), "%s", answers);
  }
  return uc_file_tree_commit (self->tree, cancellable, error);
}

static void
pack_free (UcSink *sink)
{
  g_autofree Pack *self = (Pack *) sink;

  uc_test_list_clear (&self->list);
  uc_file_tree_free (self->tree);
  g_free (self->prefix);
}

UcSink *
uc_pack_new (const UcProblem *problem, GFile *target, gboolean is_zip, UcLayout layout,
             const char *prefix, GError **error)
{
  static const UcSinkKind kind = { uc_test_list_add, finish, pack_free, uc_test_list_begin_test };
  UcFileTree *tree =
    uc_pack_check_prefix (prefix, error) ? uc_file_tree_new (target, is_zip, error) : NULL;
  Pack *self;

  if (tree == NULL)
    return NULL;
  self = uc_test_list_new (&kind, sizeof *self, problem);
  self->list.sink.needs_solutions = TRUE;
  self->tree = tree;
  self->layout = layout;
  self->prefix = g_strdup (prefix);
  return &self->list.sink;
}
