#include "uc-file-set.h"

#include "uc-encoding.h"
#include "uc-file-guard.h"
#include "uc-path.h"
#include "uc-zip.h"

#include <glib/gi18n-lib.h>

#define ATTRIBUTES "standard::name,standard::type,id::file"

struct UcFileSet {
  GFile *root;
  gboolean is_zip;
  char *encoding;
  GCancellable *cancellable;
  GArray *members;
  UcZipReader *zip;
  guint n_passed; /* The members that the zip has gone by, with the present one. */
};

typedef struct {
  UcFileSet *set;
  const char *archive;
  GHashTable *visited; /* The ids of folders. */
  GQueue folders;      /* The paths that are still to be listed. Links come last. */
} Walk;

static void
clear_member (gpointer member)
{
  g_free (((UcMember *) member)->path);
}

static gboolean
is_hidden (const char *path)
{
  return g_regex_match_simple ("(^|/)(\\.[^./]|__MACOSX(/|$))", path, G_REGEX_RAW, 0);
}

static void
add_member (UcFileSet *self, const char *path, const char *problem)
{
  const UcMember member = { g_strdup (path), is_hidden (path) ? _ ("hidden") : problem };

  g_array_append_val (self->members, member);
}

static const char *
find_problem (const Walk *walk, GFile *file, GFileInfo *info)
{
  const char *path = g_file_peek_path (file);

  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return _ ("not a plain file");
  if ((path != NULL && walk->archive != NULL && uc_is_same_file (path, walk->archive)) ||
      uc_file_is_database (file) || (path != NULL && uc_path_is_journal (path)))
    return _ ("an archive or another database");
  return NULL;
}

/* FALSE if it was entered before. */
static gboolean
visit (Walk *walk, GFile *folder)
{
  g_autoptr (GFileInfo) info = g_file_query_info (folder, ATTRIBUTES, 0, NULL, NULL);
  const char *id =
    info != NULL ? g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;

  return id == NULL || g_hash_table_add (walk->visited, g_strdup (id));
}

static gboolean
list_folder (Walk *walk, const char *path, GError **error)
{
  UcFileSet *self = walk->set;
  g_autoptr (GFile) folder = g_file_resolve_relative_path (self->root, path);
  g_autoptr (GFileEnumerator) children = NULL;
  GFileInfo *info = NULL;
  GFile *child;

  if (!visit (walk, folder)) {
    add_member (self, path, _ ("a link to a folder that was read already"));
    return TRUE;
  }
  children = g_file_enumerate_children (folder, ATTRIBUTES ",standard::is-symlink", 0,
                                        self->cancellable, error);
  while (children != NULL &&
         g_file_enumerator_iterate (children, &info, &child, self->cancellable, error)) {
    g_autofree char *child_path =
      info != NULL ? g_build_filename (path, g_file_info_get_name (info), NULL) : NULL;

    if (info == NULL)
      return TRUE;
    if (g_file_info_get_file_type (info) != G_FILE_TYPE_DIRECTORY || is_hidden (child_path))
      add_member (self, child_path, find_problem (walk, child, info));
    else
      g_queue_push_nth (
        &walk->folders, g_steal_pointer (&child_path),
        g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_STANDARD_IS_SYMLINK) ? -1 : 0);
  }
  return FALSE;
}

static gboolean
list_folders (UcFileSet *self, const char *archive, GError **error)
{
  g_autoptr (GHashTable) visited = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Walk walk = { self, archive, visited, G_QUEUE_INIT };
  gboolean listed = list_folder (&walk, "", error);

  while (!g_queue_is_empty (&walk.folders)) {
    g_autofree char *path = g_queue_pop_head (&walk.folders);

    listed = listed && list_folder (&walk, path, error);
  }
  return listed;
}

/* People zip the folder as often as its content. */
static void
drop_top_folder (GArray *members)
{
  g_autofree char *top = NULL;

  for (guint i = 0; i < members->len; i++) {
    const UcMember *member = &g_array_index (members, UcMember, i);
    const char *slash = strchr (member->path, '/');

    if (member->problem != NULL)
      continue;
    if (slash == NULL || (top != NULL && !g_str_has_prefix (member->path, top)))
      return;
    if (top == NULL)
      top = g_strndup (member->path, slash + 1 - member->path);
  }
  for (guint i = 0; i < members->len && top != NULL; i++) {
    char *path = g_array_index (members, UcMember, i).path;

    if (g_str_has_prefix (path, top))
      memmove (path, path + strlen (top), strlen (path) - strlen (top) + 1);
  }
}

static gboolean
list_zip (UcFileSet *self, GError **error)
{
  g_autoptr (UcZipReader) zip =
    uc_zip_reader_new (g_file_peek_path (self->root), self->encoding, error);
  const char *path;

  while (zip != NULL && uc_zip_reader_next (zip, &path, self->cancellable, error)) {
    if (path == NULL) {
      drop_top_folder (self->members);
      return TRUE;
    }
    add_member (self, path, NULL);
  }
  return FALSE;
}

gboolean
uc_file_is_set (GFile *file)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY ||
         uc_file_is_zip (file);
}

UcFileSet *
uc_file_set_open (GFile *file, const UcReadOptions *options, GCancellable *cancellable,
                  GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  g_autoptr (UcFileSet) self = g_new0 (UcFileSet, 1);

  self->root = g_object_ref (file);
  self->is_zip = uc_file_is_zip (file);
  self->encoding = g_strdup (options->encoding);
  g_set_object (&self->cancellable, cancellable);
  self->members = g_array_new (FALSE, FALSE, sizeof (UcMember));
  g_array_set_clear_func (self->members, clear_member);
  return (self->is_zip ? list_zip (self, error) : list_folders (self, options->archive, error))
           ? g_steal_pointer (&self)
           : NULL;
}

void
uc_file_set_free (UcFileSet *self)
{
  g_object_unref (self->root);
  g_free (self->encoding);
  g_clear_object (&self->cancellable);
  g_array_unref (self->members);
  g_clear_object (&self->zip);
  g_free (self);
}

const GArray *
uc_file_set_get_members (const UcFileSet *self)
{
  return self->members;
}

static GInputStream *
read_zipped (UcFileSet *self, guint index, GError **error)
{
  const char *path;

  if (self->zip == NULL || index < self->n_passed) {
    g_clear_object (&self->zip);
    self->zip = uc_zip_reader_new (g_file_peek_path (self->root), self->encoding, error);
    self->n_passed = 0;
  }
  for (; self->zip != NULL && self->n_passed <= index; self->n_passed++) {
    if (!uc_zip_reader_next (self->zip, &path, self->cancellable, error))
      return NULL;
    if (path == NULL) {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                           _ ("the zip changed while it was read"));
      return NULL;
    }
  }
  return self->zip != NULL ? G_INPUT_STREAM (g_object_ref (self->zip)) : NULL;
}

GInputStream *
uc_file_set_read (UcFileSet *self, guint index, GError **error)
{
  g_return_val_if_fail (index < self->members->len, NULL);

  g_autoptr (GFile) file =
    g_file_resolve_relative_path (self->root, g_array_index (self->members, UcMember, index).path);
  g_autoptr (GInputStream) stream =
    self->is_zip ? read_zipped (self, index, error)
                 : G_INPUT_STREAM (g_file_read (file, self->cancellable, error));
  GInputStream *decoded = stream != NULL ? uc_encoding_decode (self->encoding, stream) : NULL;

  if (G_IS_FILTER_INPUT_STREAM (decoded))
    g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (decoded), FALSE);
  return decoded;
}
