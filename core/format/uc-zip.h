/* Zip files, read and written as streams. Nothing is unpacked to disk. */

#pragma once

#include <gio/gio.h>

/* A zip past one of these is refused. */
enum {
  UC_ZIP_MAX_ENTRIES = 20000,
  UC_ZIP_MAX_BYTES = 1000 * 1000 * 1000, /* Unpacked. */
  UC_ZIP_MAX_DEPTH = 32,                 /* Of folders. */
  UC_ZIP_MAX_NAME = 1024,                /* Bytes in the path of an entry. */
};

/* The stream gives the content of the present entry. */
#define UC_TYPE_ZIP_READER (uc_zip_reader_get_type ())
G_DECLARE_FINAL_TYPE (UcZipReader, uc_zip_reader, UC, ZIP_READER, GInputStream)

/* Whether @file begins as a zip does. */
gboolean uc_file_is_zip (GFile *file);

/* @encoding is that of names which the zip does not mark as UTF-8, or NULL. */
UcZipReader *uc_zip_reader_new (const char *path, const char *encoding, GError **error);

/* Goes on to the next file, and sets @path to its path, or to NULL at the end. The path lasts until
 * the next call, and may be in any encoding. */
gboolean uc_zip_reader_next (UcZipReader *self, const char **path, GCancellable *cancellable,
                             GError **error);

typedef struct UcZipWriter UcZipWriter;

/* The same files always give the same bytes. @stream must outlive the writer. */
UcZipWriter *uc_zip_writer_new (GOutputStream *stream);
void uc_zip_writer_free (UcZipWriter *self);
gboolean uc_zip_writer_add (UcZipWriter *self, const char *name, GBytes *content, GError **error);
gboolean uc_zip_writer_finish (UcZipWriter *self, GError **error);
