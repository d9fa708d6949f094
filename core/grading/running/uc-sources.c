#include "uc-sources.h"

#include "uc-encoding.h"
#include "uc-file-guard.h"

/* Python reads such a source in the encoding that it names. */
#define DECLARES_ENCODING "([^\\n]*\\n)?[ \\t]*#[^\\n]*coding[:=][ \\t]*(?!(?i)utf)\\w"

enum { MAX_HEADERS = 32 };

static void
file_clear (gpointer data)
{
  g_free (((UcSandboxFile *) data)->name);
  g_bytes_unref (((UcSandboxFile *) data)->content);
}

/* Notepad saves this as "Unicode", and says so in its first bytes. */
static const char *
get_encoding (const UcSources *self, GBytes *raw)
{
  const char *mark = g_bytes_get_region (raw, 2, 0, 1);

  return mark != NULL && memcmp (mark, "\xff\xfe", 2) == 0 ? "UTF-16" : self->encoding;
}

/* Without a byte-order mark. Free it. */
static char *
decode (const UcSources *self, GBytes *raw)
{
  g_autofree char *text = uc_encoding_to_text (
    get_encoding (self, raw), g_bytes_get_data (raw, NULL), g_bytes_get_size (raw));

  return g_strdup (text +
                   (g_str_has_prefix (text, UC_BYTE_ORDER_MARK) ? strlen (UC_BYTE_ORDER_MARK) : 0));
}

static gboolean
is_undecodable (const UcSources *self, GBytes *raw)
{
  return get_encoding (self, raw) == NULL && g_bytes_get_size (raw) > 0 &&
         !g_utf8_validate_len (g_bytes_get_data (raw, NULL), g_bytes_get_size (raw), NULL);
}

/* What the compiler gets: UTF-8 where that can be had. */
static GBytes *
prepare (const UcSources *self, GBytes *raw)
{
  char *text;

  if (self->language == &uc_language_executable || is_undecodable (self, raw) ||
      (self->language->runs_source && g_bytes_get_size (raw) > 0 &&
       uc_bytes_begin_with (g_bytes_get_data (raw, NULL), g_bytes_get_size (raw),
                            DECLARES_ENCODING)))
    return g_bytes_ref (raw);
  text = decode (self, raw);
  return g_bytes_new_take (text, strlen (text));
}

/* Escapes would bury the code under its comments, so each run of unknown bytes is one sign. */
static char *
make_readable (const UcSources *self, GBytes *raw)
{
  g_autofree char *decoded = self->is_undecoded ? NULL : decode (self, raw);
  g_autoptr (GRegex) unknown = g_regex_new ("[\\x00\\x80-\\xff]+", G_REGEX_RAW, 0, NULL);
  g_autoptr (GRegex) line_end = g_regex_new ("\r\n?", 0, 0, NULL);

  if (decoded == NULL)
    decoded = g_regex_replace_literal (unknown, g_bytes_get_data (raw, NULL),
                                       (gssize) g_bytes_get_size (raw), 0, "\uFFFD", 0, NULL);
  return g_regex_replace_literal (line_end, decoded, -1, 0, "\n", 0, NULL);
}

static gboolean
has_source (const UcSources *self, const char *name)
{
  for (guint i = 0; i < self->files->len; i++)
    if (g_str_equal (g_array_index (self->files, UcSandboxFile, i).name, name))
      return TRUE;
  return FALSE;
}

/* Only from its own folder, so that no student includes another's work. The compiler reports one
 * that cannot be read. */
static void
add_headers (UcSources *self, UcHeaderFunc func, gconstpointer data)
{
  g_autoptr (GRegex) include =
    g_regex_new ("#\\s*include\\s*\"(?:\\./)?([^\"/\\n]{1,200}\\.(?i:" UC_HEADER_ENDINGS "))\"",
                 G_REGEX_RAW, 0, NULL);

  for (guint i = 0; i < self->files->len; i++) {
    gsize size;
    const char *text =
      g_bytes_get_data (g_array_index (self->files, UcSandboxFile, i).content, &size);
    g_autoptr (GMatchInfo) match = NULL;

    for (g_regex_match_full (include, size > 0 ? text : "", (gssize) size, 0, 0, &match, NULL);
         g_match_info_matches (match) && self->files->len <= MAX_HEADERS;
         g_match_info_next (match, NULL)) {
      g_autofree char *name = g_match_info_fetch (match, 1);
      g_autoptr (GBytes) raw = has_source (self, name) ? NULL : func (name, data);

      if (raw != NULL)
        g_array_append_vals (self->files, &(UcSandboxFile){ g_strdup (name), prepare (self, raw) },
                             1);
    }
  }
}

static UcSources *
read_sources (const UcProgram *program, const char *encoding, UcHeaderFunc func, gconstpointer data,
              GError **error)
{
  g_autoptr (GBytes) raw = uc_program_read (program, error);
  UcSources self = { program->language, encoding };
  UcSandboxFile source;

  if (raw == NULL)
    return NULL;
  source.content = prepare (&self, raw);
  source.name = uc_language_name_source (self.language, source.content);
  self.files = g_array_new (FALSE, FALSE, sizeof source);
  g_array_set_clear_func (self.files, file_clear);
  g_array_append_val (self.files, source);
  if (self.language->is_c)
    add_headers (&self, func, data);
  self.is_undecoded = is_undecodable (&self, raw);
  self.text = self.language != &uc_language_executable ? make_readable (&self, raw) : NULL;
  return g_memdup2 (&self, sizeof self);
}

static GBytes *
look_up_header (const char *name, gconstpointer headers)
{
  GBytes *content = g_hash_table_lookup ((GHashTable *) headers, name);

  return content != NULL ? g_bytes_ref (content) : NULL;
}

UcSources *
uc_sources_read (const UcProgram *program, const char *encoding, GError **error)
{
  return read_sources (program, encoding, look_up_header, program->headers, error);
}

char *
uc_sources_make_text (const UcProgram *program, const char *encoding)
{
  UcSources sources = { program->language, encoding };
  g_autofree char *text = NULL;

  if (program->content == NULL || program->language == &uc_language_executable)
    return NULL;
  sources.is_undecoded = is_undecodable (&sources, program->content);
  text = make_readable (&sources, program->content);
  return g_ref_string_new (text);
}

typedef struct {
  UcProgram *program;
  UcHeaderFunc func;
  gconstpointer data;
  gsize *n_bytes;
} Gathering;

static GBytes *
gather_header (const char *name, gconstpointer data)
{
  const Gathering *gathering = data;
  GBytes *content =
    g_utf8_validate (name, -1, NULL) ? gathering->func (name, gathering->data) : NULL;

  if (content != NULL) {
    g_hash_table_insert (gathering->program->headers, g_strdup (name), g_bytes_ref (content));
    *gathering->n_bytes += g_bytes_get_size (content);
  }
  return content;
}

gsize
uc_sources_gather_headers (UcProgram *program, const char *encoding, UcHeaderFunc func,
                           gconstpointer data)
{
  gsize n_bytes = 0;

  if (program->language->is_c)
    uc_sources_free (read_sources (program, encoding, gather_header,
                                   &(Gathering){ program, func, data, &n_bytes }, NULL));
  return n_bytes;
}

void
uc_sources_free (UcSources *self)
{
  g_array_unref (self->files);
  g_free (self->text);
  g_free (self);
}
