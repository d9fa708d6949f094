/* File names as the kernel reads them. GLib removes ".." by editing the text of a path. If the ".."
 * follows a symbolic link, GLib then opens a different file from every other program. */

#pragma once

#include <gio/gio.h>

#define UC_PACKED_ENDINGS "zip|7z|rar|tar|gz|tgz|bz2|xz|zst"

/* An absolute path to the same file, without "." or "..". Links are kept, unless a ".." follows
 * them. The file need not exist. Free it. */
char *uc_path_resolve (const char *path);

/* Use it in place of g_file_new_for_path() for a path that the user gave. */
GFile *uc_file_new_for_path (const char *path);

/* g_file_read(), with the usual errors as "path: cause". */
GInputStream *uc_file_read (GFile *file, GCancellable *cancellable, GError **error);

/* Whether @name has one of @endings, which are like "out|ans", in any case. */
gboolean uc_name_has_ending (const char *name, const char *endings);

/* Whether @name is @stem in any case, with or without endings. */
gboolean uc_name_has_stem (const char *name, const char *stem);

/* Whether the name of @file ends in @ending, which is in lower case, in any case. */
gboolean uc_file_has_ending (GFile *file, const char *ending);

/* A file name for a dungeon or collection called @text, which cannot lead out of its folder. @text
 * may itself be the name of a judge file. Free it. */
char *uc_make_file_name (const char *text, const char *ending);

/* Whether two paths lead to one file that exists. */
gboolean uc_is_same_file (const char *a, const char *b);

/* Whether anything has this name, even a link that leads nowhere. */
gboolean uc_path_is_taken (const char *path);

/* Sets @error from errno, as "path: cause". Always gives FALSE. */
gboolean uc_set_error_from_errno (GError **error, const char *path);
