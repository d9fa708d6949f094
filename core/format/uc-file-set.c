#include "uc-file-set.h"

#include "uc-encoding.h"
#include "uc-error.h"
#include "uc-file-guard.h"
#include "uc-fps.h"
#include "uc-other-input.h"
#include "uc-path.h"
#include "uc-unpacker.h"

#include <glib/gi18n-lib.h>

#define ATTRIBUTES "standard::name,standard::type,id::file"

struct UcFileSet {
  GFile *root;
  gboolean is_packed;
  char *encoding;
  GCancellable *cancellable;
  GArray *members;
  UcUnpacker *unpacker;
  guint n_passed; /* The members that the unpacker has gone by, with the present one. */
};

typedef struct {
  UcFileSet *set;
  const char *archive;
  GHashTable *visited; /* The ids of folders. */
  GQueue folders;      /* The paths that are still to be listed. Links come last. */
} Walk;

/* Where the tests of an FPS file go. */
typedef struct {
  GArray *members;
  const char *folder;
} Unfolding;

static void
clear_member (gpointer member)
{
  g_free (((UcMember *) member)->path);
  g_bytes_unref (((UcMember *) member)->content);
}

static gboolean
is_hidden (const char *path)
{
  return g_regex_match_simple ("(^|/)(\\.[^./]|__MACOSX(/|$))", path, G_REGEX_RAW, 0);
}

static void
add_member (UcFileSet *self, const char *path, const char *obstacle)
{
  const UcMember member = { g_strdup (path), is_hidden (path) ? _ ("hidden") : obstacle };

  g_array_append_val (self->members, member);
}

static const char *
find_obstacle (const Walk *walk, GFile *file, GFileInfo *info)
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
      add_member (self, child_path, find_obstacle (walk, child, info));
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

    if (member->obstacle != NULL)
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

/* A link leads to an entry by its path, and an entry that was added again replaces the earlier. */
static void
settle_entries (GArray *members, const GPtrArray *links)
{
  g_autoptr (GHashTable) by_path = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = members->len; i-- > 0;) {
    UcMember *member = &g_array_index (members, UcMember, i);

    member->entry = i;
    if (g_hash_table_contains (by_path, member->path))
      member->obstacle = _ ("replaced by a later file of that name");
    else
      g_hash_table_insert (by_path, member->path, member);
  }
  for (guint i = 0; i < members->len; i++) {
    UcMember *member = &g_array_index (members, UcMember, i);
    const UcMember *target =
      links->pdata[i] != NULL ? g_hash_table_lookup (by_path, links->pdata[i]) : NULL;

    if (target != NULL && links->pdata[target->entry] == NULL)
      member->entry = target->entry;
    else if (links->pdata[i] != NULL)
      member->obstacle = _ ("not a plain file");
  }
}

static gboolean
list_packed (UcFileSet *self, GError **error)
{
  g_autoptr (UcUnpacker) unpacker = uc_unpacker_new (self->root, self->encoding, error);
  g_autoptr (GPtrArray) links = g_ptr_array_new_with_free_func (g_free);
  const char *path;

  while (unpacker != NULL && uc_unpacker_next (unpacker, &path, self->cancellable, error)) {
    const char *link = uc_unpacker_get_link (unpacker);

    if (path == NULL) {
      settle_entries (self->members, links);
      drop_top_folder (self->members);
      return uc_file_check_gzip (self->root, self->cancellable, error);
    }
    add_member (
      self, path,
      uc_unpacker_get_file_type (unpacker) != G_FILE_TYPE_SPECIAL ? NULL : _ ("not a plain file"));
    g_ptr_array_add (links, g_strdup (link));
  }
  return FALSE;
}

static void
add_test (const char *name, GBytes *content, gpointer data)
{
  const Unfolding *unfolding = data;
  const UcMember member = { g_build_filename (unfolding->folder, name, NULL),
                            .content = g_bytes_ref (content) };

  g_array_append_val (unfolding->members, member);
}

static gboolean
is_fps (GFile *file)
{
  g_autoptr (GInputStream) stream =
    uc_file_is_only_compressed (file) ? uc_file_read_unpacked (file, NULL, NULL) : NULL;
  g_autoptr (GInputStream) buffered = stream != NULL ? g_buffered_input_stream_new (stream) : NULL;

  return buffered != NULL
           ? uc_stream_begins_with (G_BUFFERED_INPUT_STREAM (buffered), UC_FPS_START, NULL)
           : uc_file_head_matches (file, UC_FPS_START);
}

static gboolean
list_fps (UcFileSet *self, GError **error)
{
  g_autoptr (GInputStream) stream = uc_file_read_unpacked (self->root, self->cancellable, error);
  g_autoptr (GInputStream) decoded =
    stream != NULL ? uc_encoding_decode (self->encoding, stream) : NULL;

  return decoded != NULL && uc_fps_read (decoded, add_test, &(Unfolding){ self->members, "" },
                                         self->cancellable, error);
}

/* An FPS file among the members counts as a folder of its tests. */
static gboolean
unfold_member (UcFileSet *self, guint index, GError **error)
{
  const UcMember member = g_array_index (self->members, UcMember, index);
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GInputStream) buffered = NULL;
  g_autofree char *name = NULL;

  if (member.obstacle != NULL || !uc_name_has_ending (member.path, "xml"))
    return TRUE;
  stream = uc_file_set_read (self, index, NULL);
  buffered = stream != NULL ? g_object_new (G_TYPE_BUFFERED_INPUT_STREAM, "base-stream", stream,
                                            "close-base-stream", FALSE, NULL)
                            : NULL;
  if (buffered == NULL ||
      !uc_stream_begins_with (G_BUFFERED_INPUT_STREAM (buffered), UC_FPS_START, self->cancellable))
    return TRUE;

  g_array_index (self->members, UcMember, index).obstacle = _ ("all but its tests");
  if (uc_fps_read (buffered, add_test, &(Unfolding){ self->members, member.path },
                   self->cancellable, error))
    return TRUE;
  name = g_filename_display_name (member.path);
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

/* Documents and programs are often zips too, and nobody wants their parts listed. */
static gboolean
check_not_document (GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *type = uc_guess_content_type (name, NULL);
  g_autofree char *cause = NULL;

  if (g_str_equal (type, "application/zip") || !g_content_type_is_a (type, "application/zip"))
    return TRUE;
  cause = uc_describe_file_kind (type);
  g_set_error_literal (error, UC_ERROR, UC_ERROR_INVALID, cause);
  return FALSE;
}

static gboolean
list_members (UcFileSet *self, const char *archive, GError **error)
{
  gboolean listed;

  if (is_fps (self->root))
    return list_fps (self, error);
  listed = self->is_packed ? check_not_document (self->root, error) && list_packed (self, error)
                           : list_folders (self, archive, error);
  for (guint i = 0, count = self->members->len; listed && i < count; i++)
    listed = unfold_member (self, i, error);
  return listed;
}

gboolean
uc_file_is_set (GFile *file)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY ||
         (uc_file_is_packed (file) && !uc_file_is_only_compressed (file)) || is_fps (file);
}

UcFileSet *
uc_file_set_open (GFile *file, const UcReadOptions *options, GCancellable *cancellable,
                  GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  g_autoptr (UcFileSet) self = g_new0 (UcFileSet, 1);

  self->root = g_object_ref (file);
  self->is_packed = uc_file_is_packed (file);
  self->encoding = g_strdup (options->encoding);
  g_set_object (&self->cancellable, cancellable);
  self->members = g_array_new (FALSE, FALSE, sizeof (UcMember));
  g_array_set_clear_func (self->members, clear_member);
  return list_members (self, options->archive, error) ? g_steal_pointer (&self) : NULL;
}

void
uc_file_set_free (UcFileSet *self)
{
  g_object_unref (self->root);
  g_free (self->encoding);
  g_clear_object (&self->cancellable);
  g_array_unref (self->members);
  g_clear_object (&self->unpacker);
  g_free (self);
}

const GArray *
uc_file_set_get_members (const UcFileSet *self)
{
  return self->members;
}

static GInputStream *
read_packed (UcFileSet *self, guint index, GError **error)
{
  const char *path;

  if (self->unpacker == NULL || index < self->n_passed) {
    g_clear_object (&self->unpacker);
    self->unpacker = uc_unpacker_new (self->root, self->encoding, error);
    self->n_passed = 0;
  }
  for (; self->unpacker != NULL && self->n_passed <= index; self->n_passed++) {
    if (!uc_unpacker_next (self->unpacker, &path, self->cancellable, error))
      return NULL;
    if (path == NULL) {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                           _ ("it changed while it was read"));
      return NULL;
    }
  }
  return self->unpacker != NULL ? G_INPUT_STREAM (g_object_ref (self->unpacker)) : NULL;
}

GInputStream *
uc_file_set_read (UcFileSet *self, guint index, GError **error)
{
  g_return_val_if_fail (index < self->members->len, NULL);

  const UcMember *member = &g_array_index (self->members, UcMember, index);
  g_autoptr (GFile) file = g_file_resolve_relative_path (self->root, member->path);
  g_autoptr (GInputStream) stream = NULL;
  GInputStream *decoded;

  if (member->content != NULL)
    return g_memory_input_stream_new_from_bytes (member->content);
  stream = self->is_packed ? read_packed (self, member->entry, error)
                           : uc_file_read (file, self->cancellable, error);
  decoded = stream != NULL ? uc_encoding_decode (self->encoding, stream) : NULL;
  if (G_IS_FILTER_INPUT_STREAM (decoded))
    g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (decoded), FALSE);
  return decoded;
}
