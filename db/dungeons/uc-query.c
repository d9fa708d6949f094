#include "uc-query.h"

#include "uc-best-times.h"
#include "uc-grids.h"
#include "uc-rowset.h"
#include "uc-sql.h"
#include "uc-test-rows.h"
#include "uc-text.h"

G_DEFINE_ENUM_TYPE (UcSort, uc_sort, G_DEFINE_ENUM_VALUE (UC_SORT_ADDED, "added"),
                    G_DEFINE_ENUM_VALUE (UC_SORT_NAME, "name"),
                    G_DEFINE_ENUM_VALUE (UC_SORT_MODIFIED, "modified"),
                    G_DEFINE_ENUM_VALUE (UC_SORT_SIZE, "size"),
                    G_DEFINE_ENUM_VALUE (UC_SORT_MINUTES, "minutes"),
                    G_DEFINE_ENUM_VALUE (UC_SORT_COLLECTION, "collection"),
                    G_DEFINE_ENUM_VALUE (UC_SORT_DIFFICULTY, "difficulty"))

/* ?1 says whether a draft stands in for its dungeon. */
#define SHOWN(column) "coalesce(r." column ", d." column ")"
#define SHOWN_GRID SHOWN ("grid_id")
#define FROM_SHOWN " FROM dungeons d LEFT JOIN drafts r ON ?1 AND r.dungeon_id = d.id"
#define HAS_DRAFT "d.id IN (SELECT dungeon_id FROM drafts)"
#define IS_DUPLICATE UC_SQL_IS_DUPLICATE ("d.id", SHOWN_GRID)

#define SHOWN_TEXTS SHOWN ("name") ", " SHOWN ("tags")
#define TEST_NAME "coalesce(" UC_SQL_TEST_OF_DUNGEON ("name") ", c.name)"
#define TEST_POSITION "coalesce(" UC_SQL_TEST_OF_DUNGEON ("position") ", -1)"
/* It looks back only to the nearest dungeon outside the trash, so that a list passes over each
 * stretch of trashed ones once. */
#define STARTS_TEST \
  "iif(d.trashed IS NULL AND EXISTS (SELECT 1 FROM tests WHERE collection_id = c.id)," \
  " coalesce((SELECT o.position FROM dungeons o WHERE o.collection_id = c.id AND o.trashed IS " \
  "NULL" \
  " AND (o.position, o.id) < (d.position, d.id) ORDER BY o.position DESC, o.id DESC LIMIT 1)" \
  " < " TEST_POSITION ", TRUE), FALSE)"
#define ENTRY_COLUMNS \
  SHOWN_GRID \
  ", " SHOWN_TEXTS ", c.name, " HAS_DRAFT ", " IS_DUPLICATE ", " TEST_NAME \
  ", d.notes != '', c.id, " STARTS_TEST

/* For a grid that lacks a cached figure. It is NULL unless @when says to work the figure out. */
#define WORK_OUT(function, when) \
  "(SELECT " function "(levels, rows, columns, start, exit, bits) FROM grids" \
  " JOIN grid_cells ON grid_id = id WHERE " when " AND id = " SHOWN_GRID ")"

/* -1 for trapped. */
#define MINUTES "iif(s.grid_id IS NOT NULL, coalesce(s.minutes, -1), " WORK_OUT ("solve", "?9") ")"
#define DIFFICULTY "iif(f.grid_id IS NOT NULL, f.moves, " WORK_OUT ("rate", "?9 | ?13") ")"
#define BEST_TIME "(SELECT minutes FROM best_times WHERE hash = g.hash)"

UcQuery *
uc_query_copy (const UcQuery *query)
{
  UcQuery *copy = g_memdup2 (query, sizeof *query);

  copy->search = g_strdup (query->search);
  copy->tag = g_strdup (query->tag);
  return copy;
}

void
uc_query_free (UcQuery *query)
{
  g_free (query->search);
  g_free (query->tag);
  g_free (query);
}

gboolean
uc_query_has_filters (const UcQuery *query)
{
  return query->outcome != UC_OUTCOME_ANY || query->tag != NULL || query->minutes.least != 0 ||
         query->minutes.most != 0 || query->longest_side.least != 0 ||
         query->longest_side.most != 0 || query->only_drafts || query->only_duplicates ||
         query->played != UC_PLAYED_ANY || query->has_difficulty;
}

void
uc_query_clear_filters (UcQuery *query)
{
  query->outcome = UC_OUTCOME_ANY;
  query->minutes = query->longest_side = (UcRange){ 0 };
  query->only_drafts = query->only_duplicates = query->has_difficulty = FALSE;
  query->played = UC_PLAYED_ANY;
  g_clear_pointer (&query->tag, g_free);
}

void
uc_query_set_scope (UcQuery *query, UcId collection, gboolean in_trash)
{
  if (collection != 0 && collection != query->collection) {
    query->sort = UC_SORT_COLLECTION;
    query->reversed = FALSE;
  } else if (collection == 0 && query->collection != 0 && query->sort == UC_SORT_COLLECTION) {
    query->sort = UC_SORT_ADDED;
  }
  query->collection = collection;
  query->in_trash = in_trash;
}

gboolean
uc_query_is_in_own_order (const UcQuery *query)
{
  return query->collection != 0 && query->sort == UC_SORT_COLLECTION && !query->reversed;
}

gboolean
uc_query_depends_on_content (const UcQuery *query)
{
  return query->search != NULL || uc_query_has_filters (query) ||
         (query->sort != UC_SORT_ADDED && query->sort != UC_SORT_COLLECTION);
}

/* SQLite does not drop an unused join under an aggregate, and each costs as much as the scan. */
static void
append_source (GString *sql, const UcQuery *query)
{
  const struct {
    gboolean applies;
    const char *sql;
  } parts[] = {
    { TRUE, FROM_SHOWN },
    { query->sort == UC_SORT_SIZE || query->longest_side.least != 0 ||
        query->longest_side.most != 0 || query->played != UC_PLAYED_ANY,
      " LEFT JOIN grids g ON g.id = " SHOWN_GRID },
    { query->sort == UC_SORT_MINUTES || query->outcome != UC_OUTCOME_ANY ||
        query->minutes.least != 0 || query->minutes.most != 0 ||
        query->played == UC_PLAYED_PERFECTLY,
      " LEFT JOIN solutions s ON s.grid_id = " SHOWN_GRID },
    { query->sort == UC_SORT_DIFFICULTY || query->has_difficulty,
      " LEFT JOIN difficulties f ON f.explorer = ?10 AND f.grid_id = " SHOWN_GRID },
    { TRUE, " WHERE TRUE" },
    { query->in_trash, " AND d.trashed IS NOT NULL" },
    { !query->in_trash && !query->with_trash, " AND d.trashed IS NULL" },
    { query->collection != 0, " AND d.collection_id = ?2" },
    { query->search != NULL, " AND instr(" SHOWN ("search_text") ", ?3)" },
    { query->tag != NULL, " AND instr(', ' || fold_case(" SHOWN ("tags") ") || ', ', ?4)" },
    { query->outcome == UC_OUTCOME_ESCAPABLE, " AND " MINUTES " >= 0" },
    { query->outcome == UC_OUTCOME_TRAPPED, " AND " MINUTES " < 0" },
    { query->minutes.least != 0, " AND " MINUTES " >= ?5" },
    { query->minutes.most != 0, " AND " MINUTES " BETWEEN 0 AND ?6" },
    { query->longest_side.least != 0, " AND max(g.levels, g.rows, g.columns) >= ?7" },
    { query->longest_side.most != 0, " AND max(g.levels, g.rows, g.columns) <= ?8" },
    { query->only_drafts, " AND " HAS_DRAFT },
    { query->only_duplicates, " AND " IS_DUPLICATE },
    { query->played == UC_PLAYED_NEVER, " AND " BEST_TIME " IS NULL" },
    { query->played == UC_PLAYED_SOLVED, " AND " BEST_TIME " IS NOT NULL" },
    { query->played == UC_PLAYED_PERFECTLY, " AND " BEST_TIME " = " MINUTES },
    { query->has_difficulty, " AND CAST(" DIFFICULTY " AS INTEGER) BETWEEN ?11 AND ?12 - 1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i].applies)
      g_string_append (sql, parts[i].sql);
}

/* Only constant fragments go into the statement. Whatever the user typed is a parameter. */
static char *
build_statement (const UcQuery *query)
{
  static const char *const keys[] = {
    [UC_SORT_ADDED] = "0, 0",
    [UC_SORT_NAME] = SHOWN ("sort_key") ", 0",
    [UC_SORT_MODIFIED] = SHOWN ("modified") ", 0",
    [UC_SORT_SIZE] = "g.levels * g.rows * g.columns, 0",
    [UC_SORT_MINUTES] = "coalesce(nullif(" MINUTES ", -1), 1 << 30), 0",
    [UC_SORT_COLLECTION] = "coalesce(d.collection_id, 0), d.position",
    [UC_SORT_DIFFICULTY] = "coalesce(CAST(" DIFFICULTY " * (1 << 20) AS INTEGER), 1 << 60), 0",
  };
  GString *sql = g_string_new ("SELECT sorted_ids(d.id, ");

  g_string_append_printf (sql, "%s)", keys[query->sort]);
  append_source (sql, query);
  return g_string_free (sql, FALSE);
}

/* The first format has no table for them, and rating is no reason to upgrade it. */
static gboolean
can_cache_ratings (const UcArchive *self)
{
  return self->format > 1;
}

static GArray *
list_ids (UcArchive *self, const char *sql, const UcQuery *query)
{
  g_autofree char *search = query->search != NULL ? uc_text_fold (query->search) : NULL;
  g_autofree char *folded = uc_text_fold_case (query->tag != NULL ? query->tag : "");
  g_autofree char *tag = g_strconcat (", ", folded, ", ", NULL);
  const gboolean shows_drafts =
    query->show == UC_SHOW_CURRENT && uc_sql_run (self, "SELECT 1 FROM drafts", NULL);
  g_autoptr (UcCursor) row = uc_sql_select (
    self, sql,
    UC_VALUES (uc_integer (shows_drafts), uc_integer (query->collection), uc_text (search),
               uc_text (tag), uc_integer (query->minutes.least), uc_integer (query->minutes.most),
               uc_integer (query->longest_side.least), uc_integer (query->longest_side.most),
               uc_integer (query->solves_missing), uc_integer (UC_EXPLORER_VERSION),
               uc_integer (uc_difficulty_get_least_turns ((int) query->difficulty)),
               uc_integer (uc_difficulty_get_least_turns ((int) query->difficulty + 1)),
               uc_integer (!can_cache_ratings (self))));
  const UcId *sorted = uc_sql_next (self, row) ? sqlite3_column_blob (row, 0) : NULL;
  const gsize n_ids = sorted != NULL ? sqlite3_column_bytes (row, 0) / sizeof *sorted : 0;
  GArray *ids = g_array_sized_new (FALSE, FALSE, sizeof (UcId), n_ids);

  for (gsize i = 0; i < n_ids; i++)
    g_array_append_val (ids, sorted[query->reversed ? n_ids - 1 - i : i]);
  return ids;
}

GArray *
uc_archive_find (UcArchive *self, const UcQuery *query, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autofree char *sql = build_statement (query);
  g_autoptr (GArray) ids = NULL;

  uc_sql_begin_read (self);
  ids = list_ids (self, sql, query);

  return uc_sql_end (self, error) ? g_steal_pointer (&ids) : NULL;
}

GArray *
uc_archive_find_unrated (UcArchive *self, const UcQuery *query, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GString) sql =
    g_string_new ("SELECT sorted_ids(id, 0, 0) FROM grids WHERE id IN (SELECT " SHOWN_GRID);
  g_autoptr (GArray) grids = NULL;
  UcQuery wider = *query;

  if (!query->has_difficulty && query->sort != UC_SORT_DIFFICULTY)
    return g_array_new (FALSE, FALSE, sizeof (UcId));
  wider.has_difficulty = FALSE;
  wider.sort = UC_SORT_DIFFICULTY;
  append_source (sql, &wider);
  g_string_append (sql, " AND f.grid_id IS NULL)");
  uc_sql_begin_read (self);
  grids = can_cache_ratings (self) ? list_ids (self, sql->str, &wider)
                                   : g_array_new (FALSE, FALSE, sizeof (UcId));
  return uc_sql_end (self, error) ? g_steal_pointer (&grids) : NULL;
}

void
uc_entry_free (UcEntry *entry)
{
  g_free (entry->name);
  g_free (entry->collection);
  g_free (entry->tags);
  g_free (entry->test);
  g_free (entry);
}

static double
read_difficulty (UcArchive *self, UcId grid)
{
  g_autoptr (UcCursor) row = uc_sql_select (
    self, "SELECT moves FROM difficulties WHERE grid_id = ? AND explorer = ? AND moves NOTNULL",
    UC_VALUES (uc_integer (grid), uc_integer (UC_EXPLORER_VERSION)));

  return uc_sql_next (self, row) ? sqlite3_column_double (row, 0) : UC_UNRATED;
}

static void
add_entry (UcArchive *self, GPtrArray *entries, UcId id, UcShow show)
{
  g_autoptr (UcCursor) row =
    uc_sql_select (self,
                   "SELECT " ENTRY_COLUMNS FROM_SHOWN
                   " LEFT JOIN collections c ON c.id = d.collection_id WHERE d.id = ?2",
                   UC_VALUES (uc_integer (show == UC_SHOW_CURRENT), uc_integer (id)));
  g_auto (UcGrid) grid = { 0 };
  UcEntry entry;

  if (!uc_sql_next (self, row))
    return;

  uc_grids_fetch_summary (self, sqlite3_column_int64 (row, 0), &grid);
  entry = (UcEntry){
    .id = id,
    .grid = sqlite3_column_int64 (row, 0),
    .name = uc_cursor_dup_text (row, 1),
    .tags = uc_cursor_dup_text (row, 2),
    .collection = sqlite3_column_type (row, 3) != SQLITE_NULL ? uc_cursor_dup_text (row, 3) : NULL,
    .has_draft = sqlite3_column_int (row, 4),
    .is_duplicate = sqlite3_column_int (row, 5),
    .has_notes = sqlite3_column_int (row, 7),
    .collection_id = sqlite3_column_int64 (row, 8),
    .starts_test = sqlite3_column_int (row, 9),
    .size = grid.packed.size,
    .is_solved = uc_grid_is_sealed (&grid),
    .minutes = grid.minutes,
    .test = sqlite3_column_type (row, 6) != SQLITE_NULL ? uc_cursor_dup_text (row, 6) : NULL,
    .best_minutes = grid.hash != NULL ? uc_best_times_get (self, grid.hash) : 0,
  };
  entry.difficulty = read_difficulty (self, entry.grid);
  g_ptr_array_add (entries, g_memdup2 (&entry, sizeof entry));
}

GPtrArray *
uc_archive_describe (UcArchive *self, const UcId *ids, guint n_ids, UcShow show, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GPtrArray) entries = g_ptr_array_new_full (n_ids, (GDestroyNotify) uc_entry_free);

  uc_sql_begin_read (self);
  for (guint i = 0; i < n_ids; i++)
    add_entry (self, entries, ids[i], show);
  return uc_sql_end (self, error) ? g_steal_pointer (&entries) : NULL;
}

char *
uc_archive_read_notes (UcArchive *self, UcId id, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (UcCursor) row =
    uc_sql_select (self, "SELECT notes FROM dungeons WHERE id = ?", UC_VALUES (uc_integer (id)));
  g_autofree char *notes = uc_sql_next (self, row) ? uc_cursor_dup_text (row, 0) : g_strdup ("");

  g_clear_pointer (&row, uc_cursor_release);
  return uc_sql_end (self, error) ? g_steal_pointer (&notes) : NULL;
}

GHashTable *
uc_archive_read_places (UcArchive *self, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GHashTable) places = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (UcCursor) row =
    uc_sql_select (self,
                   "SELECT id, row_number() OVER (PARTITION BY collection_id ORDER BY position, id)"
                   " FROM dungeons WHERE collection_id IS NOT NULL AND trashed IS NULL",
                   NULL);

  while (uc_sql_next (self, row))
    g_hash_table_insert (places,
                         g_memdup2 (&(UcId){ sqlite3_column_int64 (row, 0) }, sizeof (UcId)),
                         GINT_TO_POINTER (sqlite3_column_int (row, 1)));
  g_clear_pointer (&row, uc_cursor_release);
  return uc_sql_end (self, error) ? g_steal_pointer (&places) : NULL;
}

UcMetadata
uc_entry_get_metadata (const UcEntry *entry, GHashTable *places)
{
  return (UcMetadata){ entry->id, entry->collection, entry->test,
                       GPOINTER_TO_INT (g_hash_table_lookup (places, &entry->id)),
                       entry->best_minutes };
}

gboolean
uc_archive_require (UcArchive *self, const GArray *ids, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (guint i = 0; i < ids->len; i++)
    uc_rowset_require (self, g_array_index (ids, UcId, i));
  return uc_sql_end (self, error);
}
