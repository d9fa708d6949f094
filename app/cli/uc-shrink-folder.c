#include "uc-shrink-folder.h"

#include "uc-atomic-file.h"
#include "uc-path.h"
#include "uc-text.h"

#include <glib/gstdio.h>

#define LIST_NAME ".undercroft-shrink"

enum { MAX_STEM = 200 };

static char *
make_path (const char *folder, const char *program, int number)
{
  g_autofree char *flat = g_strdelimit (uc_text_escape_controls (program), "/\\", '-');
  const char *stem = flat + strspn (flat, ".-");
  g_autofree char *name = NULL;

  /* The end of a long path is what tells it from the others. */
  while (strlen (stem) > MAX_STEM)
    stem = g_utf8_next_char (stem);
  name = number > 1 ? g_strdup_printf ("%s-%d.in", stem, number) : g_strconcat (stem, ".in", NULL);
  return g_build_filename (folder, name, NULL);
}

static gboolean
is_there (const char *path)
{
  GStatBuf status;

  return g_lstat (path, &status) == 0;
}

static gboolean
has_checksum (const char *path, const char *checksum)
{
  g_autoptr (GFile) file = uc_file_new_for_path (path);
  g_autoptr (GBytes) content =
    g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) == G_FILE_TYPE_REGULAR
      ? g_file_load_bytes (file, NULL, NULL, NULL)
      : NULL;
  g_autofree char *found =
    content != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, content) : NULL;

  return found != NULL && g_strcmp0 (found, checksum) == 0;
}

static gboolean
write_file (const char *path, GBytes *content, GError **error)
{
  g_autoptr (GFile) file = uc_file_new_for_path (path);

  return uc_atomic_file_write (file, content, NULL, error);
}

static gboolean
save_list (GKeyFile *list, const char *path, GError **error)
{
  g_auto (GStrv) groups = g_key_file_get_groups (list, NULL);

  if (*groups != NULL)
    return g_key_file_save_to_file (list, path, error);
  return g_remove (path) == 0 || uc_set_error_from_errno (error, path);
}

char *
uc_shrink_folder_update (const char *folder, const char *program, GBytes *input, GError **error)
{
  g_autofree char *list_path = g_build_filename (folder, LIST_NAME, NULL);
  g_autofree char *group = g_uri_escape_string (program, NULL, FALSE);
  g_autoptr (GKeyFile) list = g_key_file_new ();
  const gboolean is_listed = g_key_file_load_from_file (list, list_path, G_KEY_FILE_NONE, NULL) &&
                             g_key_file_has_group (list, group);
  g_autofree char *checksum = g_key_file_get_value (list, group, "sha256", NULL);
  g_autofree char *path =
    make_path (folder, program, g_key_file_get_integer (list, group, "number", NULL));
  int number = 0;

  if (has_checksum (path, checksum) && g_remove (path) != 0) {
    uc_set_error_from_errno (error, path);
    return NULL;
  }
  g_key_file_remove_group (list, group, NULL);
  if (input == NULL) {
    if (is_listed)
      save_list (list, list_path, error);
    return NULL;
  }
  do {
    g_free (path);
    path = make_path (folder, program, ++number);
  } while (is_there (path));
  g_free (checksum);
  checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, input);
  g_key_file_set_integer (list, group, "number", number);
  g_key_file_set_value (list, group, "sha256", checksum);
  if (g_mkdir_with_parents (folder, 0777) != 0)
    uc_set_error_from_errno (error, folder);
  else if (write_file (path, input, error) && save_list (list, list_path, error))
    return g_filename_display_name (path);
  return NULL;
}
