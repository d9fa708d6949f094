/* The stream is a virtual table that can be scanned once. */

#include "uc-row-stream.h"

/* One struct serves as the table, and holds its only cursor. */
typedef struct {
  sqlite3_vtab base;
  sqlite3_vtab_cursor cursor;
  const UcRowStream *stream;
  UcArchive *archive;
  gint64 n_read;
  gboolean has_row;
} Table;

static int
connect_table (sqlite3 *connection, void *table, int n_arguments, const char *const *arguments,
               sqlite3_vtab **base, char **message)
{
  /* A copy, since SQLite disconnects it only some time after the statement. */
  *base = g_memdup2 (table, sizeof (Table));
  return sqlite3_declare_vtab (
    connection, "CREATE TABLE uc_stream (c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12)");
}

static int
plan_scan (sqlite3_vtab *base, sqlite3_index_info *plan)
{
  return SQLITE_OK;
}

static int
disconnect_table (sqlite3_vtab *base)
{
  g_free (base);
  return SQLITE_OK;
}

static int
open_cursor (sqlite3_vtab *base, sqlite3_vtab_cursor **cursor)
{
  *cursor = &((Table *) base)->cursor;
  return SQLITE_OK;
}

static int
close_cursor (sqlite3_vtab_cursor *cursor)
{
  return SQLITE_OK;
}

static int
read_next (sqlite3_vtab_cursor *cursor)
{
  Table *self = (Table *) cursor->pVtab;
  const UcRowStream *stream = self->stream;

  self->n_read++;
  uc_sql_report_progress (self->archive, stream->from, stream->to, (double) self->n_read,
                          (double) MAX (stream->n_rows, self->n_read));
  self->has_row =
    !g_cancellable_set_error_if_cancelled (stream->cancellable, &self->archive->error) &&
    uc_sql_next (stream->source, stream->rows);
  return SQLITE_OK;
}

static int
read_first (sqlite3_vtab_cursor *cursor, int plan, const char *plan_text, int n_arguments,
            sqlite3_value **arguments)
{
  return read_next (cursor);
}

static int
is_at_end (sqlite3_vtab_cursor *cursor)
{
  return !((const Table *) cursor->pVtab)->has_row;
}

static int
get_column (sqlite3_vtab_cursor *cursor, sqlite3_context *context, int column)
{
  sqlite3_result_value (
    context, sqlite3_column_value (((const Table *) cursor->pVtab)->stream->rows, column));
  return SQLITE_OK;
}

gint64
uc_row_stream_insert (const UcRowStream *stream, UcArchive *archive, const char *insert)
{
  static const sqlite3_module module = {
    .xConnect = connect_table,
    .xBestIndex = plan_scan,
    .xDisconnect = disconnect_table,
    .xOpen = open_cursor,
    .xClose = close_cursor,
    .xFilter = read_first,
    .xNext = read_next,
    .xEof = is_at_end,
    .xColumn = get_column,
  };
  Table table = { .stream = stream, .archive = archive };

  if (!uc_sql_ok (archive))
    return 0;
  uc_sql_check (archive, sqlite3_create_module (archive->connection, "uc_stream", &module, &table));
  uc_sql_script (archive, insert);
  sqlite3_create_module (archive->connection, "uc_stream", NULL, NULL);
  return uc_sql_ok (archive) ? sqlite3_changes64 (archive->connection) : 0;
}
