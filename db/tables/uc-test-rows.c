#include "uc-test-rows.h"

#include "uc-sql.h"

#include <glib/gi18n-lib.h>

static void
clear_row (gpointer row)
{
  g_free (((UcTestRow *) row)->name);
}

GArray *
uc_test_rows_fetch (UcArchive *archive, UcId collection)
{
  g_autoptr (UcCursor) cursor =
    uc_sql_select (archive, "SELECT position, name FROM tests WHERE collection_id = ? ORDER BY 1",
                   UC_VALUES (uc_integer (collection)));
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (UcTestRow));

  g_array_set_clear_func (rows, clear_row);
  while (uc_sql_next (archive, cursor)) {
    const UcTestRow row = { sqlite3_column_int64 (cursor, 0), uc_cursor_dup_text (cursor, 1) };

    g_array_append_val (rows, row);
  }
  return rows;
}

void
uc_test_rows_replace (UcArchive *archive, UcId collection, const GArray *rows)
{
  uc_sql_run (archive, "DELETE FROM tests WHERE collection_id = ?",
              UC_VALUES (uc_integer (collection)));
  for (guint i = 0; i < rows->len; i++) {
    const UcTestRow *row = &g_array_index (rows, UcTestRow, i);

    uc_test_rows_put (archive, collection, row->position, row->name);
  }
}

void
uc_test_rows_put (UcArchive *archive, UcId collection, gint64 position, const char *name)
{
  /* An undo may come after the collection was deleted elsewhere. */
  uc_sql_run (archive,
              "INSERT OR REPLACE INTO tests (collection_id, position, name)"
              " SELECT id, ?2, ?3 FROM collections WHERE id = ?1",
              UC_VALUES (uc_integer (collection), uc_integer (position), uc_text (name)));
}

gboolean
uc_test_rows_end_with (UcArchive *archive, UcId collection, const char *name)
{
  return uc_sql_run (archive,
                     "SELECT ?2 = coalesce((SELECT name FROM tests WHERE collection_id = ?1"
                     " ORDER BY position DESC LIMIT 1), name) FROM collections WHERE id = ?1",
                     UC_VALUES (uc_integer (collection), uc_text (name))) != 0;
}

/* The index in @tests of the test that holds dungeon @id, or -1 for the test that has no row. */
static int
find_test (UcArchive *self, const GArray *tests, UcId id)
{
  const gint64 position =
    uc_sql_run (self, "SELECT position FROM dungeons WHERE id = ?", UC_VALUES (uc_integer (id)));
  int index = -1;

  for (guint step = 1U << g_bit_storage (tests->len); step > 0; step /= 2)
    if (index + step < tests->len &&
        g_array_index (tests, UcTestRow, index + step).position <= position)
      index += (int) step;
  return index;
}

GArray *
uc_test_rows_renumber (UcArchive *self, const GArray *tests, const GArray *order,
                       GHashTable *moving, UcId host)
{
  GArray *renumbered = g_array_new (FALSE, FALSE, sizeof (UcTestRow));
  int previous = -1;

  for (guint i = 0; i < order->len && tests->len > 0; i++) {
    const UcId id = g_array_index (order, UcId, i);
    const int test = find_test (self, tests, g_hash_table_contains (moving, &id) ? host : id);

    if (test > previous)
      g_array_append_vals (renumbered,
                           &(UcTestRow){ i + 1, g_array_index (tests, UcTestRow, test).name }, 1);
    previous = MAX (previous, test);
  }
  return renumbered;
}

static gint64
get_position (UcArchive *archive, UcId dungeon)
{
  return uc_sql_run (archive, "SELECT position FROM dungeons WHERE id = ?",
                     UC_VALUES (uc_integer (dungeon)));
}

/* The position at which the test of @dungeon begins. */
static gint64
find_beginning (UcArchive *archive, UcId dungeon)
{
  return uc_sql_run (archive,
                     "SELECT coalesce(" UC_SQL_TEST_OF_DUNGEON (
                       "position") ", (SELECT min(position)"
                                   " FROM dungeons WHERE collection_id = d.collection_id)) FROM "
                                   "dungeons d WHERE id = ?",
                     UC_VALUES (uc_integer (dungeon)));
}

void
uc_test_rows_start (UcArchive *archive, UcId collection, UcId dungeon)
{
  g_autofree char *name = g_strdup_printf (
    "%" G_GINT64_FORMAT,
    uc_sql_run (archive,
                "SELECT max(count(*), coalesce(max(min(CAST(name AS INTEGER), 1000000)), 0), 1) + 1"
                " FROM tests WHERE collection_id = ?",
                UC_VALUES (uc_integer (collection))));

  uc_test_rows_put (archive, collection, get_position (archive, dungeon), name);
}

/* Tests between the two, whose dungeons are all in the trash or gone, join as well. */
void
uc_test_rows_join (UcArchive *archive, UcId collection, UcId dungeon)
{
  const gint64 beginning = find_beginning (archive, dungeon);

  if (!uc_sql_run (archive,
                   "DELETE FROM tests WHERE collection_id = ?1 AND position <= ?2 AND position >"
                   " (SELECT max(position) FROM dungeons WHERE collection_id = ?1 AND position < ?2"
                   " AND trashed IS NULL) RETURNING 1",
                   UC_VALUES (uc_integer (collection), uc_integer (beginning))))
    uc_sql_fail (archive, UC_ERROR_INVALID, _ ("there is no test before this one"));
}

void
uc_test_rows_rename (UcArchive *archive, UcId collection, UcId dungeon, const char *name)
{
  uc_sql_check_text (archive, UC_FIELD_NAME, name);
  uc_test_rows_put (archive, collection, find_beginning (archive, dungeon), name);
}
