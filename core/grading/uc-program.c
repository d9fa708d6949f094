#include "uc-program.h"

#include "uc-error.h"
#include "uc-file-guard.h"
#include "uc-path.h"
#include "uc-text.h"

#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n-lib.h>
#include <sys/stat.h>

enum { MAX_SOURCE = 1000 * 1000, MAX_EXECUTABLE = 64 * 1000 * 1000 };

typedef struct {
  GPtrArray *programs;
  GPtrArray *skipped;
  GCancellable *cancellable;
} Search;

UcProgram *
uc_program_ref (const UcProgram *self)
{
  return g_atomic_rc_box_acquire ((UcProgram *) self);
}

static void
program_clear (gpointer data)
{
  g_free (((UcProgram *) data)->name);
  g_free (((UcProgram *) data)->path);
}

void
uc_program_unref (UcProgram *self)
{
  g_atomic_rc_box_release_full (self, program_clear);
}

GBytes *
uc_program_read (const UcProgram *self, GError **error)
{
  const int most = self->language == &uc_language_executable ? MAX_EXECUTABLE : MAX_SOURCE;
  /* Its owner may have put a link or a pipe in its place since it was found. */
  const int file = open (self->path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  g_autoptr (GInputStream) stream = file >= 0 ? g_unix_input_stream_new (file, TRUE) : NULL;
  g_autofree char *content = NULL;
  struct stat status;
  gsize size;

  if (file < 0 || fstat (file, &status) != 0) {
    uc_set_error_from_errno (error, self->path);
    return NULL;
  }
  if (!S_ISREG (status.st_mode) || status.st_size > most) {
    g_set_error_literal (
      error, UC_ERROR, UC_ERROR_INVALID,
      _ ("a source must be a plain file of at most 1 MB, and an executable of at most 64 MB"));
    return NULL;
  }
  content = g_malloc (status.st_size + 1);
  return g_input_stream_read_all (stream, content, status.st_size, &size, NULL, error)
           ? g_bytes_new_take (g_steal_pointer (&content), size)
           : NULL;
}

static gboolean
is_executable (GFile *file)
{
  return uc_file_head_matches (file, "\\x7f"
                                     "ELF|#!");
}

static gboolean
add_program (Search *search, GFile *file, const char *name, const UcLanguage *language,
             GError **error)
{
  if (search->programs->len >= UC_MAX_PROGRAMS) {
    g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID,
                         _ ("at most 2,000 programs can be judged at a time"));
    return FALSE;
  }
  g_ptr_array_add (
    search->programs,
    g_atomic_rc_box_dup (sizeof (UcProgram),
                         (&(UcProgram){ g_strdup (name), g_file_get_path (file), language })));
  return TRUE;
}

static int
compare_infos (gconstpointer a, gconstpointer b)
{
  g_autofree char *first =
    uc_text_make_sort_key (g_file_info_get_display_name (*(GFileInfo *const *) a));
  g_autofree char *second =
    uc_text_make_sort_key (g_file_info_get_display_name (*(GFileInfo *const *) b));

  return strcmp (first, second);
}

/* All but the hidden files. */
static GPtrArray *
list_folder (GFile *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileEnumerator) children =
    g_file_enumerate_children (folder, "standard::name,standard::display-name,standard::type",
                               G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, cancellable, error);
  g_autoptr (GPtrArray) infos = g_ptr_array_new_with_free_func (g_object_unref);
  GFileInfo *info;

  while (children != NULL &&
         g_file_enumerator_iterate (children, &info, NULL, cancellable, error)) {
    if (info == NULL) {
      g_ptr_array_sort (infos, compare_infos);
      return g_steal_pointer (&infos);
    }
    if (*g_file_info_get_name (info) != '.' &&
        !g_str_equal (g_file_info_get_name (info), "__MACOSX"))
      g_ptr_array_add (infos, g_object_ref (info));
  }
  return NULL;
}

static const UcLanguage *
find_language (GFileInfo *info)
{
  return g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR
           ? uc_language_for_path (g_file_info_get_name (info))
           : NULL;
}

static gboolean
search_folder (Search *search, GFile *folder, const char *prefix, GError **error)
{
  g_autoptr (GPtrArray) infos = list_folder (folder, search->cancellable, error);
  gboolean has_source = FALSE;
  gboolean is_well = infos != NULL;

  for (guint i = 0; is_well && i < infos->len; i++)
    has_source |= find_language (infos->pdata[i]) != NULL;
  for (guint i = 0; is_well && i < infos->len; i++) {
    const GFileType type = g_file_info_get_file_type (infos->pdata[i]);
    const UcLanguage *language = find_language (infos->pdata[i]);
    g_autoptr (GFile) file = g_file_get_child (folder, g_file_info_get_name (infos->pdata[i]));
    g_autofree char *own_name = g_filename_display_name (g_file_info_get_name (infos->pdata[i]));
    g_autofree char *name = g_build_filename (prefix, own_name, NULL);

    if (type == G_FILE_TYPE_REGULAR && !has_source && is_executable (file))
      language = &uc_language_executable;
    if (type == G_FILE_TYPE_DIRECTORY)
      is_well = search_folder (search, file, name, error);
    else if (language != NULL)
      is_well = add_program (search, file, name, language, error);
    else
      g_ptr_array_add (search->skipped,
                       g_strdup_printf (_ ("%s: %s"), name,
                                        type == G_FILE_TYPE_SYMBOLIC_LINK
                                          ? _ ("a link")
                                          : _ ("not a source in C, C++, Python, Java or Pascal")));
  }
  return is_well;
}

gboolean
uc_programs_find (const char *path, const char *prefix, GPtrArray *programs, GPtrArray *skipped,
                  GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (path != NULL, FALSE);

  /* This link is the user's own choice. */
  g_autofree char *real = realpath (path, NULL);
  g_autoptr (GFile) file = real != NULL ? g_file_new_for_path (real) : NULL;
  g_autofree char *name = NULL;
  const UcLanguage *language;
  Search search = { programs, skipped, cancellable };

  if (real == NULL)
    return uc_set_error_from_errno (error, path);
  name = g_filename_display_basename (path);
  language = uc_language_for_path (path);
  if (g_file_test (real, G_FILE_TEST_IS_DIR))
    return search_folder (&search, file, prefix != NULL ? prefix : "", error);
  if (language != NULL || is_executable (file))
    return add_program (&search, file, prefix != NULL ? prefix : name,
                        language != NULL ? language : &uc_language_executable, error);
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
               _ ("%s is no executable, and no source in C, C++, Python, Java or Pascal"), name);
  return FALSE;
}
