/* What a class has handed in, as a tree: a folder on the disk, or a packed file. Hidden files are
 * left out, and no link is followed. */

#pragma once

#include "uc-program.h"

/* In the sources of one class, and what else of a packed one has to be kept in memory. */
enum { UC_MAX_CLASS_BYTES = 256 * 1000 * 1000 };

typedef struct {
  char *name; /* As text. */
  GFileType type;
  GPtrArray *children; /* UcClassFile, in natural order. Empty unless it is a folder. */
  char *path;          /* NULL inside a packed file. */
  GBytes *content;     /* There: that of a source, header or executable within its limit. */
  gboolean is_packed_executable;
} UcClassFile;

/* The tree at @path, which is no link. A packed file becomes a folder, which has its name without
 * the ending. @encoding is that of names, or NULL. */
UcClassFile *uc_class_file_open (const char *path, const char *encoding, GCancellable *cancellable,
                                 GError **error);
void uc_class_file_free (UcClassFile *self);

gboolean uc_class_file_is_executable (const UcClassFile *self);

/* The content of a source or a header, or of an executable inside a packed file. */
GBytes *uc_class_file_read (const UcClassFile *self, GError **error);

/* Adds @n_bytes to @total, and fails once that is past the limit. */
gboolean uc_class_count_bytes (gsize *total, gsize n_bytes, GError **error);

/* Each part is decoded by itself, since a folder in UTF-8 may hold names in GBK. Free it. */
char *uc_class_name_path (const char *path, const char *encoding);

/* @name without its endings, of which "a.tar.gz" and Hydro's "a.cc.cc14" have two. Free it. */
char *uc_class_make_stem (const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UcClassFile, uc_class_file_free)
