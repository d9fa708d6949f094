#include "uc-zip.h"

#include "uc-error.h"
#include "uc-file-guard.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>
#include <locale.h>

enum { BLOCK_SIZE = 1 << 16 };

struct _UcZipReader {
  GInputStream parent_instance;

  struct archive *zip;
  char *path; /* Of the present entry. */
  int n_entries;
  gint64 n_bytes;          /* Unpacked so far. */
  gint64 n_bytes_declared; /* As the entries say, which need not be true. */
  gboolean has_size;       /* The present entry can be skipped without unpacking it. */
};

struct UcZipWriter {
  struct archive *zip;
  GOutputStream *stream;
  GError *error;
};

G_DEFINE_FINAL_TYPE (UcZipReader, uc_zip_reader, G_TYPE_INPUT_STREAM)

/* libarchive converts names to and from the thread's locale, which may be plain C. Gives the locale
 * to go back to. */
static locale_t
use_utf8 (void)
{
  static locale_t utf8;

  if (g_once_init_enter (&utf8)) {
    locale_t made = newlocale (LC_CTYPE_MASK, "C.UTF-8", NULL);

    g_once_init_leave (&utf8, made != NULL ? made : LC_GLOBAL_LOCALE);
  }
  return uselocale (utf8);
}

static gboolean
fail (struct archive *zip, GError **error)
{
  const char *cause = archive_error_string (zip);
  g_autofree char *valid = g_utf8_make_valid (cause != NULL ? cause : _ ("it is cut short"), -1);

  g_set_error (error, UC_ERROR, UC_ERROR_INVALID, _ ("the zip cannot be read: %s"),
               g_strchomp (valid));
  return FALSE;
}

static gboolean
check_limits (const UcZipReader *self, GError **error)
{
  int depth = 0;

  for (const char *at = self->path; *at != '\0'; at++)
    depth += *at == '/';
  if (self->n_entries > UC_ZIP_MAX_ENTRIES)
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("a zip may have at most 20,000 entries"));
  else if (MAX (self->n_bytes, self->n_bytes_declared) > UC_ZIP_MAX_BYTES)
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID, _ ("a zip may unpack to at most 1 GB"));
  else if (depth > UC_ZIP_MAX_DEPTH || strlen (self->path) > UC_ZIP_MAX_NAME)
    g_set_error_literal (
      error, UC_ERROR, UC_ERROR_INVALID,
      _ ("a zip may nest folders at most 32 deep, in paths of at most 1,024 bytes"));
  else
    return TRUE;
  return FALSE;
}

static gssize
uc_zip_reader_read (GInputStream *stream, void *buffer, gsize count, GCancellable *cancellable,
                    GError **error)
{
  UcZipReader *self = UC_ZIP_READER (stream);
  const gssize got = archive_read_data (self->zip, buffer, count);

  if (got < 0) {
    fail (self->zip, error);
    return -1;
  }
  self->n_bytes += got;
  return check_limits (self, error) ? got : -1;
}

/* libarchive would unpack an entry of unknown size to find its end, without limit. */
static gboolean
finish_entry (UcZipReader *self, GCancellable *cancellable, GError **error)
{
  g_autofree char *block = self->n_entries > 0 && !self->has_size ? g_malloc (BLOCK_SIZE) : NULL;
  gssize got = block != NULL;

  while (got > 0 && !g_cancellable_is_cancelled (cancellable))
    got = uc_zip_reader_read (G_INPUT_STREAM (self), block, BLOCK_SIZE, cancellable, error);
  return got >= 0 && !g_cancellable_set_error_if_cancelled (cancellable, error);
}

static int
read_header (UcZipReader *self, struct archive_entry **entry)
{
  locale_t locale = use_utf8 ();
  const int status = archive_read_next_header (self->zip, entry);

  if (status == ARCHIVE_OK || status == ARCHIVE_WARN) {
    const char *path = archive_entry_pathname (*entry);

    g_free (self->path);
    self->n_entries++;
    self->path = path != NULL ? g_strdup (path) : g_strdup_printf ("?%d", self->n_entries);
    self->has_size = archive_entry_size_is_set (*entry) && archive_entry_size (*entry) > 0;
    self->n_bytes_declared += CLAMP (archive_entry_size (*entry), 0, UC_ZIP_MAX_BYTES + 1);
  }
  uselocale (locale);
  return status;
}

gboolean
uc_zip_reader_next (UcZipReader *self, const char **path, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (UC_IS_ZIP_READER (self), FALSE);

  struct archive_entry *entry;

  for (*path = NULL; finish_entry (self, cancellable, error);) {
    const int status = read_header (self, &entry);

    if (status == ARCHIVE_EOF)
      return TRUE;
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
      return fail (self->zip, error);
    if (!check_limits (self, error))
      return FALSE;
    /* Other methods let the file decide how much memory they take. */
    if (strstr (archive_format_name (self->zip), "(deflation)") == NULL &&
        strstr (archive_format_name (self->zip), "(uncompressed)") == NULL) {
      g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                           _ ("only zips with the usual compression, Deflate, can be read"));
      return FALSE;
    }
    if (archive_entry_filetype (entry) != AE_IFDIR) {
      *path = self->path;
      return TRUE;
    }
  }
  return FALSE;
}

static void
uc_zip_reader_finalize (GObject *object)
{
  archive_read_free (UC_ZIP_READER (object)->zip);
  g_free (UC_ZIP_READER (object)->path);

  G_OBJECT_CLASS (uc_zip_reader_parent_class)->finalize (object);
}

static void
uc_zip_reader_class_init (UcZipReaderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = uc_zip_reader_finalize;
  G_INPUT_STREAM_CLASS (klass)->read_fn = uc_zip_reader_read;
}

/* From front to back, since libarchive would load a zip's whole directory, however long. */
static void
uc_zip_reader_init (UcZipReader *self)
{
  self->zip = archive_read_new ();
  archive_read_support_format_zip_streamable (self->zip);
}

gboolean
uc_file_is_zip (GFile *file)
{
  return uc_file_begins_with (file, "PK\3\4", 4) || uc_file_begins_with (file, "PK\5\6", 4);
}

/* No zip has names in an encoding such as UTF-16, whatever its files are in. */
static gboolean
suits_names (const char *encoding)
{
  g_autofree char *converted =
    encoding != NULL ? g_convert ("1.in", -1, "UTF-8", encoding, NULL, NULL, NULL) : NULL;

  return g_strcmp0 (converted, "1.in") == 0;
}

UcZipReader *
uc_zip_reader_new (const char *path, const char *encoding, GError **error)
{
  g_autoptr (UcZipReader) self = g_object_new (UC_TYPE_ZIP_READER, NULL);
  locale_t locale = use_utf8 ();
  const gboolean opened =
    (!suits_names (encoding) ||
     archive_read_set_format_option (self->zip, "zip", "hdrcharset", encoding) == ARCHIVE_OK) &&
    archive_read_open_filename (self->zip, path, BLOCK_SIZE) == ARCHIVE_OK;

  uselocale (locale);
  return opened || fail (self->zip, error) ? g_steal_pointer (&self) : NULL;
}

/* It never tells of a failure, after which libarchive would not free its compressor. */
static la_ssize_t
write_block (struct archive *zip, void *data, const void *block, size_t length)
{
  UcZipWriter *self = data;

  if (self->stream != NULL && self->error == NULL)
    g_output_stream_write_all (self->stream, block, length, NULL, NULL, &self->error);
  return (la_ssize_t) length;
}

UcZipWriter *
uc_zip_writer_new (GOutputStream *stream)
{
  UcZipWriter *self = g_new0 (UcZipWriter, 1);

  self->zip = archive_write_new ();
  self->stream = stream;
  archive_write_set_format_zip (self->zip);
  archive_write_set_bytes_per_block (self->zip, 0);
  archive_write_open (self->zip, self, NULL, write_block, NULL);
  return self;
}

void
uc_zip_writer_free (UcZipWriter *self)
{
  /* Freeing would finish the zip. */
  self->stream = NULL;
  archive_write_free (self->zip);
  g_clear_error (&self->error);
  g_free (self);
}

static gboolean
check_written (UcZipWriter *self, gboolean written, GError **error)
{
  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));
  else if (!written)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "zip: %s", archive_error_string (self->zip));
  return written && self->error == NULL;
}

/* An entry has no date and no owner. */
gboolean
uc_zip_writer_add (UcZipWriter *self, const char *name, GBytes *content, GError **error)
{
  struct archive_entry *entry = archive_entry_new ();
  const gssize size = (gssize) g_bytes_get_size (content);
  locale_t locale = use_utf8 ();
  gboolean written;

  archive_entry_set_pathname (entry, name);
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  archive_entry_set_size (entry, size);
  written = archive_write_header (self->zip, entry) == ARCHIVE_OK &&
            archive_write_data (self->zip, g_bytes_get_data (content, NULL), size) == size;
  uselocale (locale);
  archive_entry_free (entry);
  return check_written (self, written, error);
}

gboolean
uc_zip_writer_finish (UcZipWriter *self, GError **error)
{
  return check_written (self, archive_write_close (self->zip) == ARCHIVE_OK, error);
}
