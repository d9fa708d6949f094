#include "uc-program.h"

#include "uc-encoding.h"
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
  char *file_name;
  char *name; /* For people. */
  GFileType type;
} Entry;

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
uc_program_read (const UcProgram *self, const char *beside, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *path =
    beside != NULL ? g_build_filename (folder, beside, NULL) : g_strdup (self->path);
  const int most = self->language == &uc_language_executable ? MAX_EXECUTABLE : MAX_SOURCE;
  /* Its owner may have put a link or a pipe in its place since it was found. */
  const int file = open (path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  g_autoptr (GInputStream) stream = file >= 0 ? g_unix_input_stream_new (file, TRUE) : NULL;
  g_autofree char *content = NULL;
  struct stat status;
  gsize size;

  if (file < 0 || fstat (file, &status) != 0) {
    uc_set_error_from_errno (error, path);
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
add_program (const UcProgramSearch *search, GFile *file, const char *name,
             const UcLanguage *language, GError **error)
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

static void
entry_free (gpointer data)
{
  g_autofree Entry *entry = data;

  g_free (entry->file_name);
  g_free (entry->name);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = uc_text_make_sort_key ((*(Entry *const *) a)->name);
  g_autofree char *second = uc_text_make_sort_key ((*(Entry *const *) b)->name);

  return strcmp (first, second);
}

/* All but the hidden files. */
static GPtrArray *
list_folder (const UcProgramSearch *search, GFile *folder, GError **error)
{
  g_autoptr (GFileEnumerator) children =
    g_file_enumerate_children (folder, "standard::name,standard::type",
                               G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, search->cancellable, error);
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (entry_free);
  GFileInfo *info;

  while (children != NULL &&
         g_file_enumerator_iterate (children, &info, NULL, search->cancellable, error)) {
    const char *name = info != NULL ? g_file_info_get_name (info) : NULL;

    if (name == NULL) {
      g_ptr_array_sort (entries, compare_entries);
      return g_steal_pointer (&entries);
    }
    if (*name != '.' && !g_str_equal (name, "__MACOSX"))
      g_ptr_array_add (
        entries, g_memdup2 (&(Entry){ g_strdup (name),
                                      uc_encoding_to_text (search->encoding, name, strlen (name)),
                                      g_file_info_get_file_type (info) },
                            sizeof (Entry)));
  }
  return NULL;
}

static const UcLanguage *
find_language (const Entry *entry)
{
  return entry->type == G_FILE_TYPE_REGULAR ? uc_language_for_path (entry->file_name) : NULL;
}

static gboolean
can_be_judged (const UcLanguage *language)
{
  return language != NULL && language != &uc_language_other;
}

static gboolean
search_folder (const UcProgramSearch *search, GFile *folder, const char *prefix, GError **error)
{
  g_autoptr (GPtrArray) entries = list_folder (search, folder, error);
  gboolean has_source = FALSE;
  gboolean is_well = entries != NULL;

  for (guint i = 0; is_well && i < entries->len; i++)
    has_source |= can_be_judged (find_language (entries->pdata[i]));
  for (guint i = 0; is_well && i < entries->len; i++) {
    const Entry *entry = entries->pdata[i];
    const UcLanguage *language = find_language (entry);
    g_autoptr (GFile) file = g_file_get_child (folder, entry->file_name);
    g_autofree char *name = g_build_filename (prefix, entry->name, NULL);

    if (entry->type == G_FILE_TYPE_REGULAR && !has_source && is_executable (file))
      language = &uc_language_executable;
    if (entry->type == G_FILE_TYPE_DIRECTORY)
      is_well = search_folder (search, file, name, error);
    else if (language != NULL)
      is_well = add_program (search, file, name, language, error);
    else if (entry->type == G_FILE_TYPE_SYMBOLIC_LINK)
      g_ptr_array_add (search->skipped, g_strdup_printf (_ ("%s: %s"), name, _ ("a link")));
    else if (!has_source || !uc_name_has_ending (name, UC_HEADER_ENDINGS))
      g_ptr_array_add (
        search->skipped,
        g_strdup_printf (_ ("%s: %s"), name, _ ("not a source in C, C++, Python, Java or Pascal")));
  }
  return is_well;
}

/* Each part by itself, since a folder in UTF-8 may hold names in GBK. */
static char *
name_path (const char *path, const char *encoding)
{
  g_auto (GStrv) parts = g_strsplit (path, "/", -1);

  for (char **part = parts; *part != NULL; part++) {
    g_autofree char *bytes = *part;

    *part = uc_encoding_to_text (encoding, bytes, strlen (bytes));
  }
  return g_strjoinv ("/", parts);
}

gboolean
uc_programs_find (const UcProgramSearch *search, const char *path, const char *prefix,
                  GError **error)
{
  g_return_val_if_fail (path != NULL && prefix != NULL, FALSE);

  /* This link is the user's own choice. */
  g_autofree char *real = realpath (path, NULL);
  g_autoptr (GFile) file = real != NULL ? g_file_new_for_path (real) : NULL;
  g_autofree char *name = NULL;
  const UcLanguage *language;

  if (real == NULL)
    return uc_set_error_from_errno (error, path);
  name = name_path (prefix, search->encoding);
  language = uc_language_for_path (path);
  if (g_file_test (real, G_FILE_TEST_IS_DIR))
    return search_folder (search, file, name, error);
  if (!can_be_judged (language) && is_executable (file))
    language = &uc_language_executable;
  if (language != NULL)
    return add_program (search, file, name, language, error);
  g_set_error (error, UC_ERROR, UC_ERROR_INVALID,
               _ ("%s is no executable, and no source in C, C++, Python, Java or Pascal"), name);
  return FALSE;
}
