#include "uc-class-files.h"

#include "uc-encoding.h"
#include "uc-error.h"
#include "uc-file-guard.h"
#include "uc-path.h"
#include "uc-unpacker.h"

#include <glib/gi18n-lib.h>

#define EXECUTABLE_START \
  "\\x7f" \
  "ELF|#!"

enum { MAX_FILES = 100000, BLOCK_SIZE = 1 << 14 };

typedef struct {
  const char *encoding;
  GCancellable *cancellable;
  GError **error;
  int n_files;
  gsize n_bytes;
} Listing;

/* Takes over @name and @path. */
static UcClassFile *
file_new (char *name, GFileType type, char *path)
{
  UcClassFile *self = g_new0 (UcClassFile, 1);

  self->name = name;
  self->type = type;
  self->children = g_ptr_array_new_with_free_func ((GDestroyNotify) uc_class_file_free);
  self->path = path;
  return self;
}

void
uc_class_file_free (UcClassFile *self)
{
  g_free (self->name);
  g_ptr_array_unref (self->children);
  g_free (self->path);
  g_bytes_unref (self->content);
  g_free (self);
}

gboolean
uc_class_file_is_executable (const UcClassFile *self)
{
  g_autoptr (GFile) file = self->path != NULL ? g_file_new_for_path (self->path) : NULL;

  return self->type == G_FILE_TYPE_REGULAR &&
         (file != NULL ? uc_file_head_matches (file, EXECUTABLE_START)
                       : self->is_packed_executable);
}

GBytes *
uc_class_file_read (const UcClassFile *self, GError **error)
{
  if (self->path != NULL)
    return uc_read_handed_in (self->path, UC_MAX_SOURCE, error);
  if (self->content != NULL)
    return g_bytes_ref (self->content);
  uc_refuse_handed_in (error);
  return NULL;
}

gboolean
uc_class_count_bytes (gsize *total, gsize n_bytes, GError **error)
{
  *total += n_bytes;
  if (*total > UC_MAX_CLASS_BYTES)
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("the programs of a class may have 256 MB in all"));
  return *total <= UC_MAX_CLASS_BYTES;
}

char *
uc_class_name_path (const char *path, const char *encoding)
{
  g_auto (GStrv) parts = g_strsplit (path, "/", -1);

  for (char **part = parts; *part != NULL; part++) {
    g_autofree char *bytes = *part;

    *part = uc_encoding_to_text (encoding, bytes, strlen (bytes));
  }
  return g_strjoinv ("/", parts);
}

char *
uc_class_make_stem (const char *name)
{
  g_autoptr (GRegex) endings =
    g_regex_new ("(?<=.)(\\.(c|cc|cpp|py|pas|java|tar))?\\.[^.]*\\z", G_REGEX_CASELESS, 0, NULL);

  return g_regex_replace_literal (endings, name, -1, 0, "", 0, NULL);
}

static gboolean
is_hidden (const char *name)
{
  return *name == '.' || g_str_equal (name, "__MACOSX");
}

static gboolean
list_folder (Listing *listing, UcClassFile *folder)
{
  g_autoptr (GFile) file = g_file_new_for_path (folder->path);
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
    file, "standard::name,standard::type", G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS,
    listing->cancellable, listing->error);
  GFileInfo *info;

  while (children != NULL &&
         g_file_enumerator_iterate (children, &info, NULL, listing->cancellable, listing->error)) {
    const char *name = info != NULL ? g_file_info_get_name (info) : NULL;
    UcClassFile *child;

    if (name == NULL)
      return TRUE;
    if (is_hidden (name))
      continue;
    if (++listing->n_files > MAX_FILES) {
      g_set_error_literal (listing->error, UC_ERROR, UC_ERROR_INVALID,
                           _ ("a class may have at most 100,000 files"));
      break;
    }
    child =
      file_new (uc_class_name_path (name, listing->encoding), g_file_info_get_file_type (info),
                g_build_filename (folder->path, name, NULL));
    g_ptr_array_add (folder->children, child);
    if (child->type == G_FILE_TYPE_DIRECTORY && !list_folder (listing, child))
      break;
  }
  return FALSE;
}

/* Some programs for Windows part folders with backslashes. In GBK that byte may also be the second
 * of a character, and without an encoding it begins each escape. */
static GStrv
split_entry (const char *path, const char *encoding)
{
  g_autofree char *bytes = g_strdelimit (g_strdup (path), encoding == NULL ? "\\" : "", '/');
  g_autofree char *text = uc_class_name_path (bytes, encoding);

  return g_strsplit_set (text, encoding != NULL && strchr (path, '\\') != NULL ? "/\\" : "/", -1);
}

/* The file at @path below @root, which is made if need be. NULL if it is hidden. */
static UcClassFile *
enter (UcClassFile *root, GHashTable *known, const char *path, const char *encoding)
{
  g_auto (GStrv) parts = split_entry (path, encoding);
  g_autoptr (GString) place = g_string_new (NULL);
  UcClassFile *file = root;

  for (char **part = parts; *part != NULL; part++) {
    UcClassFile *folder = file;

    if (strspn (*part, ".") == strlen (*part))
      continue;
    if (is_hidden (*part))
      return NULL;
    g_string_append_printf (place, "/%s", *part);
    folder->type = G_FILE_TYPE_DIRECTORY;
    file = g_hash_table_lookup (known, place->str);
    if (file == NULL) {
      file = file_new (g_strdup (*part), G_FILE_TYPE_DIRECTORY, NULL);
      g_ptr_array_add (folder->children, file);
      g_hash_table_insert (known, g_strdup (place->str), file);
    }
  }
  return file;
}

/* A packed file can only be read in order, so whatever may be needed is kept. */
static gboolean
unpack_file (Listing *listing, UcClassFile *file, GInputStream *stream)
{
  g_autoptr (GByteArray) content = g_byte_array_new ();
  guint8 block[BLOCK_SIZE];
  gsize most =
    uc_language_for_path (file->name) != NULL || uc_name_has_ending (file->name, UC_HEADER_ENDINGS)
      ? UC_MAX_SOURCE
      : 0;
  gsize got = BLOCK_SIZE;

  g_clear_pointer (&file->content, g_bytes_unref);
  while (got == BLOCK_SIZE && content->len <= most) {
    if (!g_input_stream_read_all (stream, block, BLOCK_SIZE, &got, listing->cancellable,
                                  listing->error))
      return FALSE;
    if (content->len == 0)
      file->is_packed_executable = uc_bytes_begin_with ((char *) block, got, EXECUTABLE_START);
    if (most == 0 && file->is_packed_executable)
      most = UC_MAX_EXECUTABLE;
    g_byte_array_append (content, block, got);
  }
  if (content->len > most)
    return TRUE;
  file->content = g_byte_array_free_to_bytes (g_steal_pointer (&content));
  return uc_class_count_bytes (&listing->n_bytes, g_bytes_get_size (file->content), listing->error);
}

static gboolean
list_packed (Listing *listing, UcClassFile *root, GFile *packed)
{
  /* Told an encoding, libarchive would apply it to the unmarked UTF-8 of a Mac's zip too. */
  g_autoptr (UcUnpacker) unpacker = uc_unpacker_new (packed, NULL, listing->error);
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const char *path;

  while (unpacker != NULL &&
         uc_unpacker_next_entry (unpacker, &path, listing->cancellable, listing->error)) {
    UcClassFile *file = path != NULL ? enter (root, known, path, listing->encoding) : NULL;

    if (path == NULL)
      return uc_file_check_gzip (packed, listing->cancellable, listing->error);
    if (file == NULL || file == root || file->children->len > 0)
      continue;
    file->type = uc_unpacker_get_file_type (unpacker);
    if (file->type == G_FILE_TYPE_REGULAR &&
        !unpack_file (listing, file, G_INPUT_STREAM (unpacker)))
      break;
  }
  return FALSE;
}

static int
compare_files (gconstpointer a, gconstpointer b)
{
  return uc_text_compare ((*(UcClassFile *const *) a)->name, (*(UcClassFile *const *) b)->name);
}

static void
sort (const UcClassFile *folder)
{
  g_ptr_array_sort (folder->children, compare_files);
  for (guint i = 0; i < folder->children->len; i++)
    sort (folder->children->pdata[i]);
}

UcClassFile *
uc_class_file_open (const char *path, const char *encoding, GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *base = g_path_get_basename (path);
  g_autofree char *name = uc_class_name_path (base, encoding);
  const GFileType type = g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL);
  const gboolean is_packed =
    type == G_FILE_TYPE_REGULAR && uc_file_is_packed (file) && !uc_file_is_only_compressed (file);
  g_autoptr (UcClassFile) self =
    is_packed ? file_new (uc_class_make_stem (name), G_FILE_TYPE_DIRECTORY, NULL)
              : file_new (g_strdup (name), type, g_strdup (path));
  Listing listing = { encoding, cancellable, error };

  if (is_packed && !list_packed (&listing, self, file)) {
    g_prefix_error (error, "%s: ", name);
    return NULL;
  }
  if (type == G_FILE_TYPE_DIRECTORY && !list_folder (&listing, self))
    return NULL;
  sort (self);
  return g_steal_pointer (&self);
}
