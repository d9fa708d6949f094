#include "uc-test-rows.h"

#include "uc-sql.h"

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
