#include "uc-catalog.h"

#include "uc-collection-rows.h"
#include "uc-content.h"
#include "uc-sql.h"
#include "uc-text.h"

#include <glib/gi18n-lib.h>

UcId
uc_archive_find_collection (UcArchive *self, const char *name, GError **error)
{
  g_return_val_if_fail (self != NULL, 0);

  const UcId id = uc_collection_find (self, name);

  if (id == 0)
    uc_sql_fail (self, UC_ERROR_NOT_FOUND, _ ("there is no collection “%s” in %s"), name,
                 self->name);
  return uc_sql_end (self, error) ? id : 0;
}

static void
collection_free (gpointer data)
{
  UcCollection *collection = data;

  g_free (collection->name);
  g_free (collection);
}

/* Consumes a table from sort keys to values, and gives the values in order. */
static GPtrArray *
flatten_by_key (GTree *tree, GDestroyNotify free_value)
{
  GPtrArray *values = g_ptr_array_new_with_free_func (free_value);

  for (GTreeNode *node = g_tree_node_first (tree); node != NULL; node = g_tree_node_next (node))
    g_ptr_array_add (values, g_tree_node_value (node));
  g_tree_unref (tree);
  return values;
}

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer user_data)
{
  return g_strcmp0 (a, b);
}

/* Names that sort alike still need keys of their own. */
static char *
make_unique_key (const char *name)
{
  g_autofree char *key = uc_text_make_sort_key (name);

  return g_strconcat (key, "\1", name, NULL);
}

static GPtrArray *
read_collections (UcArchive *self)
{
  g_autoptr (UcCursor) row = uc_sql_select (self, "SELECT id, name FROM collections", NULL);
  GTree *sorted = g_tree_new_full (compare_keys, NULL, g_free, NULL);

  while (uc_sql_next (self, row)) {
    UcCollection *collection = g_new (UcCollection, 1);

    *collection = (UcCollection){ sqlite3_column_int64 (row, 0), uc_cursor_dup_text (row, 1) };
    g_tree_insert (sorted, make_unique_key (collection->name), collection);
  }
  return flatten_by_key (sorted, collection_free);
}

static GPtrArray *
read_tags (UcArchive *self)
{
  g_autoptr (UcCursor) row =
    uc_sql_select (self,
                   "SELECT tags FROM dungeons WHERE tags != '' AND trashed IS NULL"
                   " UNION SELECT tags FROM drafts",
                   NULL);
  GTree *sorted = g_tree_new_full (compare_keys, NULL, g_free, NULL);

  while (uc_sql_next (self, row)) {
    g_autofree char *joined = uc_cursor_dup_text (row, 0);
    g_auto (GStrv) tags = uc_tags_split (joined);

    for (char **tag = tags; *tag != NULL; tag++) {
      g_autofree char *key = make_unique_key (*tag);

      if (g_tree_lookup (sorted, key) == NULL)
        g_tree_insert (sorted, g_steal_pointer (&key), g_strdup (*tag));
    }
  }
  return flatten_by_key (sorted, g_free);
}

UcCatalog *
uc_archive_read_catalog (UcArchive *self, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (UcCatalog) catalog = g_new0 (UcCatalog, 1);

  uc_sql_begin_read (self);
  catalog->collections = read_collections (self);
  catalog->tags = read_tags (self);
  catalog->has_dungeons = uc_sql_run (self, "SELECT EXISTS (SELECT 1 FROM dungeons)", NULL) != 0;
  return uc_sql_end (self, error) ? g_steal_pointer (&catalog) : NULL;
}

void
uc_catalog_free (UcCatalog *catalog)
{
  g_ptr_array_unref (catalog->collections);
  g_ptr_array_unref (catalog->tags);
  g_free (catalog);
}
