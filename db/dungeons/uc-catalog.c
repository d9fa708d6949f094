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

const UcProblem *
uc_archive_find_problem (UcArchive *self, const char *name, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  const UcProblem *problem = name != NULL
                               ? uc_collection_get_problem (self, uc_collection_find (self, name))
                               : uc_problem_get_default ();

  if (problem == NULL)
    uc_sql_fail (self, UC_ERROR_DAMAGED, _ ("the problem of the collection “%s” is damaged"), name);
  return uc_sql_end (self, error) ? problem : NULL;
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

/* @counts has the number of dungeons for a pointer to each collection's id. */
static GPtrArray *
read_collections (UcArchive *self, GHashTable *counts)
{
  g_autoptr (UcCursor) row = uc_sql_select (
    self, "SELECT id, name, id IN (SELECT collection_id FROM collection_problems) FROM collections",
    NULL);
  GTree *sorted = g_tree_new_full (compare_keys, NULL, g_free, NULL);

  while (uc_sql_next (self, row)) {
    UcCollection *collection = g_new (UcCollection, 1);

    *collection = (UcCollection){ sqlite3_column_int64 (row, 0), uc_cursor_dup_text (row, 1) };
    collection->n_dungeons = GPOINTER_TO_INT (g_hash_table_lookup (counts, &collection->id));
    collection->problem = uc_problem_or_default (
      sqlite3_column_int (row, 2) ? uc_collection_get_problem (self, collection->id) : NULL);
    g_tree_insert (sorted, make_unique_key (collection->name), collection);
  }
  return flatten_by_key (sorted, collection_free);
}

/* Takes over @key. */
static void
add_count (GHashTable *counts, gpointer key, int count)
{
  g_hash_table_insert (
    counts, key, GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (counts, key)) + count));
}

/* @lists has the number of dungeons for each list of tags. */
static GPtrArray *
count_tags (GHashTable *lists, GHashTable *tag_counts)
{
  GTree *sorted = g_tree_new_full (compare_keys, NULL, g_free, NULL);
  GHashTableIter iter;
  gpointer list;
  gpointer count;

  g_hash_table_iter_init (&iter, lists);
  while (g_hash_table_iter_next (&iter, &list, &count)) {
    g_auto (GStrv) tags = uc_tags_split (list);
    g_autofree char *folded = uc_text_fold_case (list);
    g_autofree char *distinct = uc_tags_normalize (folded);
    g_auto (GStrv) keys = uc_tags_split (distinct);

    for (char **key = keys; *key != NULL; key++)
      add_count (tag_counts, g_strdup (*key), GPOINTER_TO_INT (count));
    for (char **tag = tags; *tag != NULL; tag++) {
      g_autofree char *key = make_unique_key (*tag);

      if (g_tree_lookup (sorted, key) == NULL)
        g_tree_insert (sorted, g_steal_pointer (&key), g_strdup (*tag));
    }
  }
  return flatten_by_key (sorted, g_free);
}

/* One pass over the table, where GROUP BY would sort it for each count. */
static void
fill_catalog (UcArchive *self, UcCatalog *catalog)
{
  g_autoptr (GHashTable) members =
    g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GHashTable) lists = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (UcCursor) row =
    uc_sql_select (self,
                   "SELECT trashed IS NOT NULL, collection_id, coalesce(r.tags, d.tags)"
                   " FROM dungeons d LEFT JOIN drafts r ON r.dungeon_id = d.id",
                   NULL);

  while (uc_sql_next (self, row)) {
    const UcId collection = sqlite3_column_int64 (row, 1);

    if (sqlite3_column_int (row, 0)) {
      catalog->n_trashed++;
      continue;
    }
    catalog->n_dungeons++;
    add_count (members, g_memdup2 (&collection, sizeof collection), 1);
    if (sqlite3_column_bytes (row, 2) > 0)
      add_count (lists, uc_cursor_dup_text (row, 2), 1);
  }
  catalog->collections = read_collections (self, members);
  catalog->tag_counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  catalog->tags = count_tags (lists, catalog->tag_counts);
}

UcCatalog *
uc_archive_read_catalog (UcArchive *self, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (UcCatalog) catalog = g_new0 (UcCatalog, 1);

  fill_catalog (self, catalog);
  return uc_sql_end (self, error) ? g_steal_pointer (&catalog) : NULL;
}

const UcCollection *
uc_catalog_find_collection (const UcCatalog *catalog, UcId id)
{
  g_return_val_if_fail (catalog != NULL, NULL);

  for (guint i = 0; i < catalog->collections->len; i++)
    if (((const UcCollection *) catalog->collections->pdata[i])->id == id)
      return catalog->collections->pdata[i];
  return NULL;
}

int
uc_catalog_count_tag (const UcCatalog *catalog, const char *tag)
{
  g_return_val_if_fail (catalog != NULL, 0);

  g_autofree char *key = uc_text_fold_case (tag);

  return GPOINTER_TO_INT (g_hash_table_lookup (catalog->tag_counts, key));
}

void
uc_catalog_free (UcCatalog *catalog)
{
  g_ptr_array_unref (catalog->collections);
  g_ptr_array_unref (catalog->tags);
  g_hash_table_unref (catalog->tag_counts);
  g_free (catalog);
}
