/* A file that gets all of its new content or keeps what it had. The content is written to a hidden
 * file beside it, which takes its name at the end. A symbolic link is followed.
 *
 * A target that cannot be replaced is written to directly. That is a pipe, a device, or one of our
 * own descriptors, such as /dev/stdout. */

#pragma once

#include <gio/gio.h>

typedef struct UcAtomicFile UcAtomicFile;

UcAtomicFile *uc_atomic_file_new (GFile *file, GCancellable *cancellable, GError **error);

/* Discards what was written, unless it was committed. */
void uc_atomic_file_free (UcAtomicFile *self);

/* A buffered stream, which @self owns. */
GOutputStream *uc_atomic_file_get_stream (const UcAtomicFile *self);

/* The file that will be replaced, after following any links. */
const char *uc_atomic_file_get_path (const UcAtomicFile *self);

/* Takes from group and others every permission that the file @model does not give them. */
void uc_atomic_file_restrict_mode (UcAtomicFile *self, const char *model);

/* The hidden file, for a library that writes by name. NULL if the target cannot be replaced. */
const char *uc_atomic_file_get_temporary_path (const UcAtomicFile *self);

/* When it succeeds, the content and its name are on the disk. */
gboolean uc_atomic_file_commit (UcAtomicFile *self, GCancellable *cancellable, GError **error);

/* All of the above, for @content that is at hand. */
gboolean uc_atomic_file_write (GFile *file, GBytes *content, GCancellable *cancellable,
                               GError **error);

/* Copies a file to the path @to, where there must be nothing. The copy is no more open to others.
 */
gboolean uc_atomic_file_copy (const char *from, const char *to, GCancellable *cancellable,
                              GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcAtomicFile, uc_atomic_file_free)
