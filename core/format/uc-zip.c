#include "uc-zip.h"

#include "uc-locale.h"

#include <archive.h>
#include <archive_entry.h>

struct UcZipWriter {
  struct archive *zip;
  GOutputStream *stream;
  GError *error;
};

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
  locale_t locale = uc_locale_use_utf8 ();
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
