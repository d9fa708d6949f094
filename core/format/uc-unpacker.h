/* Reads a packed file as a stream: a zip, 7z, rar or tar, or one that is compressed with gzip,
 * bzip2 or xz. Nothing is unpacked to disk. */

#pragma once

#include <gio/gio.h>

/* A packed file past one of these is refused. */
enum {
  UC_PACKED_MAX_ENTRIES = 20000,
  UC_PACKED_MAX_BYTES = 1000 * 1000 * 1000, /* Unpacked. */
  UC_PACKED_MAX_DEPTH = 32,                 /* Of folders. */
  UC_PACKED_MAX_NAME = 1024,                /* Bytes in the path of an entry. */
};

/* The stream gives the content of the present entry. */
#define UC_TYPE_UNPACKER (uc_unpacker_get_type ())
G_DECLARE_FINAL_TYPE (UcUnpacker, uc_unpacker, UC, UNPACKER, GInputStream)

/* Whether @file begins as a packed one does, or is named like one. */
gboolean uc_file_is_packed (GFile *file);

/* Fails for a gzip with a wrong checksum, which libarchive never compares. Any other file passes.
 */
gboolean uc_file_check_gzip (GFile *file, GCancellable *cancellable, GError **error);

/* Whether it is just one compressed file, such as 1.in.gz. */
gboolean uc_file_is_only_compressed (GFile *file);

/* The content of such a file, or the bytes of any other. */
GInputStream *uc_file_read_unpacked (GFile *file, GCancellable *cancellable, GError **error);

/* @encoding is that of names which @file does not mark as Unicode, or NULL. */
UcUnpacker *uc_unpacker_new (GFile *file, const char *encoding, GError **error);

/* Goes on to the next file, and sets @path to its path, or to NULL at the end. The path lasts until
 * the next call, and may be in any encoding. */
gboolean uc_unpacker_next (UcUnpacker *self, const char **path, GCancellable *cancellable,
                           GError **error);

/* The same, but it stops at folders too. */
gboolean uc_unpacker_next_entry (UcUnpacker *self, const char **path, GCancellable *cancellable,
                                 GError **error);

/* Only a regular file has content here. A hard link counts as a symbolic one. */
GFileType uc_unpacker_get_file_type (UcUnpacker *self);

/* At a link, the path of the entry that it leads to. Otherwise NULL. */
const char *uc_unpacker_get_link (UcUnpacker *self);
