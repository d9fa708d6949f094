#include "uc-salvage.h"

#include "uc-sql.h"

/* Past damage, ids are tried one by one at first, and then in steps of this share of the distance.
 */
enum { PROBE_GROWTH = 256 };

/* Leaves in @last_id the highest first column that it saw. */
static gboolean
copy_rows (UcArchive *source, UcCursor *rows, UcArchive *target, const char *insert,
           gint64 *last_id)
{
  gboolean is_whole = TRUE;

  while (uc_sql_ok (target) && uc_sql_next (source, rows) &&
         !g_cancellable_set_error_if_cancelled (g_cancellable_get_current (), &source->error)) {
    is_whole &= uc_sql_insert_row (target, insert, rows);
    *last_id = MAX (*last_id, sqlite3_column_int64 (rows, 0));
  }
  return !uc_sql_forgive (source, UC_ERROR_DAMAGED) && is_whole;
}

gboolean
uc_salvage_rows (UcArchive *source, const char *select, UcArchive *target, const char *insert)
{
  g_autoptr (UcCursor) rows = uc_sql_select (source, select, NULL);
  gint64 last_id = 0;

  /* Its table or index is gone from the schema. */
  if (rows == NULL && sqlite3_errcode (source->connection) == SQLITE_ERROR &&
      uc_sql_forgive (source, UC_ERROR_STORAGE))
    return FALSE;
  return copy_rows (source, rows, target, insert, &last_id);
}

static gboolean
is_readable_from (UcArchive *source, const char *select, gint64 id)
{
  uc_sql_run (source, select, UC_VALUES (uc_integer (id)));
  return !uc_sql_forgive (source, UC_ERROR_DAMAGED);
}

/* The first id past @damaged from which reading works again, or G_MAXINT64. Seeking an id touches
 * only the pages on the way to it. Ids can lie far apart, so the steps grow; after a long one that
 * succeeds, the search starts again from the last failure, so that no row is jumped over. */
static gint64
skip_damage (UcArchive *source, const char *select, gint64 damaged)
{
  for (gint64 origin = damaged, step = 1; damaged < G_MAXINT64 - step;
       step = 1 + (damaged - origin) / PROBE_GROWTH) {
    if (!is_readable_from (source, select, damaged + step))
      damaged += step;
    else if (step > 1)
      origin = damaged;
    else
      return damaged + 1;
  }
  return G_MAXINT64;
}

static char *
make_insert (UcArchive *target, const char *table)
{
  const gint64 n_columns =
    uc_sql_run (target, "SELECT count(*) FROM pragma_table_info(?)", UC_VALUES (uc_text (table)));
  GString *sql = g_string_new (NULL);

  g_string_printf (sql, "INSERT INTO %s VALUES (?", table);
  for (gint64 i = 1; i < n_columns; i++)
    g_string_append (sql, ", ?");
  return g_string_free (g_string_append_c (sql, ')'), FALSE);
}

/* The name of a table is one of our constants, and its first column is its rowid. */
gboolean
uc_salvage_table (UcArchive *source, const char *from, UcArchive *target, const char *table)
{
  g_autofree char *select =
    g_strconcat ("SELECT * FROM ", from, " WHERE rowid >= ? ORDER BY rowid", NULL);
  g_autofree char *insert = make_insert (target, table);
  gboolean is_whole = TRUE;
  gint64 last_id = 0;

  while (uc_sql_ok (source) && uc_sql_ok (target)) {
    g_autoptr (UcCursor) rows =
      uc_sql_select (source, select, UC_VALUES (uc_integer (last_id + 1)));

    if (copy_rows (source, rows, target, insert, &last_id))
      break;
    is_whole = FALSE;
    g_clear_pointer (&rows, uc_cursor_release);
    /* A row that was left out, with all the others read, leaves nothing to skip. */
    if (last_id >= G_MAXINT64 - 1 || is_readable_from (source, select, last_id + 1))
      break;
    last_id = skip_damage (source, select, last_id + 1) - 1;
  }
  return is_whole;
}

gboolean
uc_salvage_knows (UcArchive *source, const char *table)
{
  return sqlite3_table_column_metadata (source->connection, "main", table, NULL, NULL, NULL, NULL,
                                        NULL, NULL) == SQLITE_OK;
}
