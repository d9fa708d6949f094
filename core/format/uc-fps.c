#include "uc-fps.h"

#include "uc-error.h"
#include "uc-path.h"
#include "uc-problems.h"
#include "uc-unpacker.h"

#include <glib/gi18n-lib.h>

enum { BLOCK_SIZE = 1 << 16 };

typedef struct {
  UcFpsFunc func;
  gpointer data;
  int n_items;
  int n_inputs; /* Of this item, as is the next. */
  int n_outputs;
  int n_files;
  GString *text;  /* NULL outside a test and a key file. */
  char *key_file; /* Its name, while that is being read. */
} Fps;

static gboolean
is_test (const char *element)
{
  return g_str_equal (element, "test_input") || g_str_equal (element, "test_output");
}

static void
start_element (GMarkupParseContext *context, const char *element, const char **names,
               const char **values, gpointer data, GError **error)
{
  Fps *self = data;

  if (g_str_equal (element, "item")) {
    self->n_items++;
    self->n_inputs = self->n_outputs = 0;
  } else if (is_test (element) && self->text == NULL) {
    self->text = g_string_new (NULL);
  } else if (g_str_equal (element, UC_FPS_KEY_FILE) && self->text == NULL && values[0] != NULL) {
    self->text = g_string_new (NULL);
    self->key_file = uc_make_file_name (values[0], "." UC_PROBLEM_ENDING);
  }
}

static void
add_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
          GError **error)
{
  const Fps *self = data;

  if (self->text != NULL)
    g_string_append_len (self->text, text, (gssize) length);
}

static void
end_element (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Fps *self = data;
  const gboolean is_input = g_str_equal (element, "test_input");
  g_autofree char *folder = NULL;
  g_autofree char *name = NULL;
  g_autoptr (GBytes) content = NULL;

  if (self->text == NULL ||
      !(self->key_file != NULL ? g_str_equal (element, UC_FPS_KEY_FILE) : is_test (element)))
    return;
  folder = self->n_items > 1 ? g_strdup_printf ("%d/", self->n_items) : g_strdup ("");
  name = self->key_file != NULL
           ? g_strconcat (folder, self->key_file, NULL)
           : g_strdup_printf ("%s%d.%s", folder, is_input ? ++self->n_inputs : ++self->n_outputs,
                              is_input ? "in" : "out");
  g_clear_pointer (&self->key_file, g_free);
  content = g_string_free_to_bytes (g_steal_pointer (&self->text));
  self->n_files++;
  self->func (name, content, self->data);
}

static gboolean
parse (Fps *self, GInputStream *stream, GCancellable *cancellable, GError **error)
{
  static const GMarkupParser parser = { start_element, end_element, add_text };
  g_autoptr (GMarkupParseContext) context =
    g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, self, NULL);
  g_autofree char *block = g_malloc (BLOCK_SIZE);
  gsize got = 1;
  int line;

  for (gint64 total = 0; got > 0; total += (gint64) got) {
    gsize skipped = 0;

    if (!g_input_stream_read_all (stream, block, BLOCK_SIZE, &got, cancellable, error))
      return FALSE;
    if (total + (gint64) got > UC_PACKED_MAX_BYTES || self->n_files > UC_PACKED_MAX_ENTRIES) {
      g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                           _ ("an FPS file may have at most 10,000 tests and 1 GB"));
      return FALSE;
    }
    /* GMarkup takes no byte-order mark. */
    while (total == 0 && skipped < got && block[skipped] != '<')
      skipped++;
    if (got > 0
          ? g_markup_parse_context_parse (context, block + skipped, (gssize) (got - skipped), NULL)
          : g_markup_parse_context_end_parse (context, NULL))
      continue;
    g_markup_parse_context_get_position (context, &line, NULL);
    g_set_error (
      error, UC_ERROR, UC_ERROR_INVALID,
      got > 0 ? _ ("its XML is damaged on line %d") : _ ("its XML is cut short on line %d"), line);
    return FALSE;
  }
  return TRUE;
}

gboolean
uc_fps_read (GInputStream *stream, UcFpsFunc func, gpointer data, GCancellable *cancellable,
             GError **error)
{
  Fps self = { func, data };
  const gboolean parsed = parse (&self, stream, cancellable, error);

  if (self.text != NULL)
    g_string_free (self.text, TRUE);
  g_free (self.key_file);
  return parsed;
}
