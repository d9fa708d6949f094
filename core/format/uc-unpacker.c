#include "uc-unpacker.h"

#include "uc-error.h"
#include "uc-file-guard.h"
#include "uc-locale.h"
#include "uc-other-input.h"
#include "uc-path.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>

enum { BLOCK_SIZE = 1 << 16 };

struct _UcUnpacker {
  GInputStream parent_instance;

  struct archive *reader;
  char *path; /* Of the present entry. */
  int n_entries;
  gint64 n_bytes;          /* Unpacked so far. */
  gint64 n_bytes_declared; /* As the entries say, which need not be true. */
  char *link;              /* The path that it stands for, or NULL. */
  GFileType type;
  gboolean has_size; /* The present entry can be skipped without unpacking it. */
};

G_DEFINE_FINAL_TYPE (UcUnpacker, uc_unpacker, G_TYPE_INPUT_STREAM)

static gboolean
refuse_encrypted (GError **error)
{
  g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                       _ ("it is encrypted; unpack it with its password first"));
  return FALSE;
}

static gboolean
fail (struct archive *reader, GError **error)
{
  const char *cause = archive_error_string (reader);
  g_autofree char *valid = g_utf8_make_valid (cause != NULL ? cause : _ ("it is cut short"), -1);

  /* Where even the names are encrypted, only the message tells. */
  if (strstr (valid, "ncrypt") != NULL)
    return refuse_encrypted (error);
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID, _ ("it cannot be unpacked: %s"),
               g_strchomp (valid));
  return FALSE;
}

static gboolean
check_limits (const UcUnpacker *self, GError **error)
{
  int depth = 0;

  for (const char *at = self->path; *at != '\0'; at++)
    depth += *at == '/';
  if (self->n_entries > UC_PACKED_MAX_ENTRIES)
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("a packed file may have at most 20,000 entries"));
  else if (MAX (self->n_bytes, self->n_bytes_declared) > UC_PACKED_MAX_BYTES)
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("a packed file may unpack to at most 1 GB"));
  else if (depth > UC_PACKED_MAX_DEPTH || strlen (self->path) > UC_PACKED_MAX_NAME)
    g_set_error_literal (
      error, UC_ERROR, UC_ERROR_INVALID,
      _ ("a packed file may nest folders at most 32 deep, in paths of at most 1,024 bytes"));
  else
    return TRUE;
  return FALSE;
}

static gssize
uc_unpacker_read (GInputStream *stream, void *buffer, gsize count, GCancellable *cancellable,
                  GError **error)
{
  UcUnpacker *self = UC_UNPACKER (stream);
  const gssize got = archive_read_data (self->reader, buffer, count);

  if (got < 0) {
    fail (self->reader, error);
    return -1;
  }
  self->n_bytes += got;
  return check_limits (self, error) ? got : -1;
}

/* libarchive would unpack an entry of unknown size to find its end, without limit. */
static gboolean
finish_entry (UcUnpacker *self, GCancellable *cancellable, GError **error)
{
  g_autofree char *block = self->n_entries > 0 && !self->has_size ? g_malloc (BLOCK_SIZE) : NULL;
  gssize got = block != NULL;

  while (got > 0 && !g_cancellable_is_cancelled (cancellable))
    got = uc_unpacker_read (G_INPUT_STREAM (self), block, BLOCK_SIZE, cancellable, error);
  return got >= 0 && !g_cancellable_set_error_if_cancelled (cancellable, error);
}

/* Relative to the top, and without "./" or "../". Free it. */
static char *
resolve (const char *path, const char *folder)
{
  g_autofree char *top = g_build_filename ("/", folder, NULL);
  g_autofree char *whole = g_canonicalize_filename (path, top);

  return g_strdup (whole + strspn (whole, "/"));
}

static char *
find_link (struct archive_entry *entry, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (archive_entry_hardlink (entry) != NULL)
    return resolve (archive_entry_hardlink (entry), "");
  return archive_entry_symlink (entry) != NULL ? resolve (archive_entry_symlink (entry), folder)
                                               : NULL;
}

static int
read_header (UcUnpacker *self, struct archive_entry **entry)
{
  locale_t locale = uc_locale_use_utf8 ();
  const int status = archive_read_next_header (self->reader, entry);

  if (status == ARCHIVE_OK || status == ARCHIVE_WARN) {
    const char *path = archive_entry_pathname (*entry);

    g_free (self->path);
    self->n_entries++;
    while (path != NULL && g_str_has_prefix (path, "./"))
      path += strlen ("./");
    self->path = path != NULL ? g_strdup (path) : g_strdup_printf ("?%d", self->n_entries);
    g_free (self->link);
    self->link = find_link (*entry, self->path);
    self->type = archive_entry_filetype (*entry) == AE_IFDIR   ? G_FILE_TYPE_DIRECTORY
                 : self->link != NULL                          ? G_FILE_TYPE_SYMBOLIC_LINK
                 : archive_entry_filetype (*entry) == AE_IFREG ? G_FILE_TYPE_REGULAR
                                                               : G_FILE_TYPE_SPECIAL;
    self->has_size = archive_entry_size_is_set (*entry) && archive_entry_size (*entry) > 0;
    self->n_bytes_declared += CLAMP (archive_entry_size (*entry), 0, UC_PACKED_MAX_BYTES + 1);
  }
  uselocale (locale);
  return status;
}

/* libarchive is content with a tar that is cut between two entries. */
static gboolean
has_end_mark (const UcUnpacker *self)
{
  return (archive_format (self->reader) & ARCHIVE_FORMAT_BASE_MASK) != ARCHIVE_FORMAT_TAR ||
         archive_filter_bytes (self->reader, 0) > archive_read_header_position (self->reader);
}

gboolean
uc_unpacker_next_entry (UcUnpacker *self, const char **path, GCancellable *cancellable,
                        GError **error)
{
  g_return_val_if_fail (UC_IS_UNPACKER (self), FALSE);

  struct archive_entry *entry;
  int status;

  *path = NULL;
  if (!finish_entry (self, cancellable, error))
    return FALSE;
  status = read_header (self, &entry);
  if (status == ARCHIVE_EOF)
    return has_end_mark (self) || fail (self->reader, error);
  if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
    return fail (self->reader, error);
  if (!check_limits (self, error))
    return FALSE;
  if (archive_entry_is_encrypted (entry))
    return refuse_encrypted (error);
  /* Other methods let the file decide how much memory they take. */
  if (archive_format (self->reader) == ARCHIVE_FORMAT_ZIP &&
      strstr (archive_format_name (self->reader), "(deflation)") == NULL &&
      strstr (archive_format_name (self->reader), "(uncompressed)") == NULL) {
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("only zips with the usual compression, Deflate, can be read"));
    return FALSE;
  }
  *path = self->path;
  return TRUE;
}

gboolean
uc_unpacker_next (UcUnpacker *self, const char **path, GCancellable *cancellable, GError **error)
{
  while (uc_unpacker_next_entry (self, path, cancellable, error))
    if (*path == NULL || self->type != G_FILE_TYPE_DIRECTORY)
      return TRUE;
  return FALSE;
}

static void
uc_unpacker_finalize (GObject *object)
{
  archive_read_free (UC_UNPACKER (object)->reader);
  g_free (UC_UNPACKER (object)->path);
  g_free (UC_UNPACKER (object)->link);

  G_OBJECT_CLASS (uc_unpacker_parent_class)->finalize (object);
}

static void
uc_unpacker_class_init (UcUnpackerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_unpacker_finalize;
  G_INPUT_STREAM_CLASS (klass)->read_fn = uc_unpacker_read;
}

/* A zip is read from front to back, since libarchive would load its whole directory, however long.
 */
static void
uc_unpacker_init (UcUnpacker *self)
{
  self->reader = archive_read_new ();
  archive_read_support_format_zip_streamable (self->reader);
  archive_read_support_format_7zip (self->reader);
  archive_read_support_format_rar (self->reader);
  archive_read_support_format_rar5 (self->reader);
  archive_read_support_format_tar (self->reader);
  archive_read_support_filter_gzip (self->reader);
  archive_read_support_filter_bzip2 (self->reader);
  archive_read_support_filter_xz (self->reader);
}

const char *
uc_unpacker_get_link (UcUnpacker *self)
{
  return self->link;
}

GFileType
uc_unpacker_get_file_type (UcUnpacker *self)
{
  return self->type;
}

static gboolean
is_compressed (GFile *file)
{
  return uc_file_head_matches (file, "\\x1f\\x8b|BZh[1-9]1AY|\\xfd7zXZ\\x00");
}

gboolean
uc_file_is_packed (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  /* The last part of a split zip has only its name to tell it by. */
  return uc_file_head_matches (file, "PK(\\x03\\x04|\\x05\\x06|\\x07\\x08)|7z\\xbc\\xaf|Rar!"
                                     "\\x1a\\x07|.{257}ustar[\\x00 ]") ||
         is_compressed (file) ||
         (uc_name_has_ending (name, "zip|7z|rar") && uc_file_head_matches (file, ""));
}

gboolean
uc_file_check_gzip (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) bytes =
    uc_file_head_matches (file, "\\x1f\\x8b") ? uc_file_read (file, cancellable, NULL) : NULL;
  g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GInputStream) content =
    bytes != NULL ? g_converter_input_stream_new (bytes, G_CONVERTER (gzip)) : NULL;
  g_autofree char *block = g_malloc (BLOCK_SIZE);
  gssize got = content != NULL;

  /* Past the limit, it is refused for that. */
  for (gint64 total = 0; got > 0 && total <= UC_PACKED_MAX_BYTES; total += got)
    got = g_input_stream_read (content, block, BLOCK_SIZE, cancellable, NULL);
  if (got < 0 && !g_cancellable_set_error_if_cancelled (cancellable, error))
    g_set_error (error, UC_ERROR, UC_ERROR_INVALID, _ ("it cannot be unpacked: %s"),
                 _ ("it is damaged or cut short"));
  return got >= 0;
}

/* No packed file has names in an encoding such as UTF-16, whatever its files are in. */
static gboolean
suits_names (const char *encoding)
{
  g_autofree char *converted =
    encoding != NULL ? g_convert ("1.in", -1, "UTF-8", encoding, NULL, NULL, NULL) : NULL;

  return g_strcmp0 (converted, "1.in") == 0;
}

UcUnpacker *
uc_unpacker_new (GFile *file, const char *encoding, GError **error)
{
  g_autoptr (UcUnpacker) self = g_object_new (UC_TYPE_UNPACKER, NULL);
  locale_t locale;
  gboolean opened;

  /* libarchive 3.6 overlooks the record of encryption in RAR 5, and gives the scrambled bytes. */
  if (uc_file_head_matches (file,
                            "Rar!\\x1a\\x07\\x01\\x00.*[\\x24\\x30]\\x01\\x00[\\x00-\\x03]\\x0f")) {
    refuse_encrypted (error);
    return NULL;
  }
  locale = uc_locale_use_utf8 ();
  /* Anything at all is "raw", even a damaged zip, so that is only for what was compressed. */
  if (is_compressed (file))
    archive_read_support_format_raw (self->reader);
  opened =
    (!suits_names (encoding) ||
     archive_read_set_format_option (self->reader, NULL, "hdrcharset", encoding) == ARCHIVE_OK) &&
    archive_read_open_filename (self->reader, g_file_peek_path (file), BLOCK_SIZE) == ARCHIVE_OK;
  uselocale (locale);
  return opened || fail (self->reader, error) ? g_steal_pointer (&self) : NULL;
}

/* An unpacker at the first entry of @file. */
static UcUnpacker *
open_first (GFile *file, GError **error)
{
  g_autoptr (UcUnpacker) self = uc_unpacker_new (file, NULL, error);
  const char *path;

  return self != NULL && uc_unpacker_next (self, &path, NULL, error) ? g_steal_pointer (&self)
                                                                     : NULL;
}

gboolean
uc_file_is_only_compressed (GFile *file)
{
  g_autoptr (UcUnpacker) self = is_compressed (file) ? open_first (file, NULL) : NULL;

  return self != NULL && archive_format (self->reader) == ARCHIVE_FORMAT_RAW;
}

/* It does not tell its size, and unpacking it once is far quicker than reading dungeons up to the
 * limit. */
GInputStream *
uc_file_read_unpacked (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (UcUnpacker) trial = NULL;

  if (!uc_file_is_only_compressed (file))
    return uc_file_read (file, cancellable, error);
  trial = open_first (file, error);
  return trial != NULL && finish_entry (trial, cancellable, error) &&
             uc_file_check_gzip (file, cancellable, error)
           ? G_INPUT_STREAM (open_first (file, error))
           : NULL;
}
