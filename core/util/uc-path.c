#include "uc-path.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>

enum { MAX_STEM_BYTES = 200 }; /* Linux allows 255 for a whole name. */

char *
uc_path_resolve (const char *path)
{
  g_auto (GStrv) parts = g_strsplit (path, G_DIR_SEPARATOR_S, -1);
  char *resolved = g_path_is_absolute (path) ? g_strdup (G_DIR_SEPARATOR_S) : g_get_current_dir ();

  for (char **part = parts; *part != NULL; part++) {
    g_autofree char *folder = resolved;
    g_autofree char *physical = g_str_equal (*part, "..") ? realpath (folder, NULL) : NULL;

    resolved = g_canonicalize_filename (*part, physical != NULL ? physical : folder);
  }
  return resolved;
}

GFile *
uc_file_new_for_path (const char *path)
{
  /* An empty name is no file, and must not become the current folder. */
  g_autofree char *resolved = *path != '\0' ? uc_path_resolve (path) : g_strdup ("");

  /* Not the default VFS, whose modules take longer to load than most commands to run. */
  return g_vfs_get_file_for_path (g_vfs_get_local (), resolved);
}

GInputStream *
uc_file_read (GFile *file, GCancellable *cancellable, GError **error)
{
  static const int causes[] = { ENOENT, EACCES, EISDIR, ENOTDIR };
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GError) failure = NULL;
  GFileInputStream *stream = g_file_read (file, cancellable, &failure);

  for (gsize i = 0; i < G_N_ELEMENTS (causes); i++)
    if (g_error_matches (failure, G_IO_ERROR, (int) g_io_error_from_errno (causes[i]))) {
      errno = causes[i];
      uc_set_error_from_errno (error, name);
      return NULL;
    }
  if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return G_INPUT_STREAM (stream);
}

gboolean
uc_name_has_ending (const char *name, const char *endings)
{
  const char *dot = strrchr (name, '.');
  g_autofree char *lower = dot != NULL ? g_ascii_strdown (dot + 1, -1) : NULL;
  g_auto (GStrv) all = g_strsplit (endings, "|", -1);

  return lower != NULL && g_strv_contains ((const char *const *) all, lower);
}

gboolean
uc_name_has_stem (const char *name, const char *stem)
{
  const gsize length = strlen (stem);

  return g_ascii_strncasecmp (name, stem, length) == 0 &&
         (name[length] == '\0' || name[length] == '.');
}

gboolean
uc_file_has_ending (GFile *file, const char *ending)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return g_str_has_suffix (lower, ending);
}

char *
uc_make_file_name (const char *text, const char *ending)
{
  g_autofree char *stem = g_strdup (text + strspn (text, ".~"));

  if (g_str_has_suffix (stem, ".in"))
    *strrchr (stem, '.') = '\0';
  if (strlen (stem) > MAX_STEM_BYTES)
    *g_utf8_prev_char (stem + MAX_STEM_BYTES + 1) = '\0';
  for (char *c = stem; *c != '\0'; c++)
    if (*c == '/' || g_ascii_iscntrl (*c))
      *c = '_';
  return g_strconcat (*stem != '\0' ? stem : "_", ending, NULL);
}

gboolean
uc_is_same_file (const char *a, const char *b)
{
  GStatBuf first;
  GStatBuf second;

  return g_stat (a, &first) == 0 && g_stat (b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

gboolean
uc_path_is_taken (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

gboolean
uc_set_error_from_errno (GError **error, const char *path)
{
  const int cause = errno;
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause), "%s: %s", name,
               g_strerror (cause));
  return FALSE;
}
