#include "uc-best-times.h"

#include "uc-sql.h"

int
uc_best_times_get (UcArchive *archive, GBytes *hash)
{
  return (int) uc_sql_run (archive, "SELECT minutes FROM best_times WHERE hash = ?",
                           UC_VALUES (uc_blob (hash)));
}

void
uc_best_times_put (UcArchive *archive, GBytes *hash, int minutes, gint64 played)
{
  uc_sql_run (archive,
              "INSERT INTO best_times (hash, minutes, played) VALUES (?1, ?2, ?3)"
              " ON CONFLICT DO UPDATE SET minutes = ?2, played = ?3 WHERE ?2 < minutes",
              UC_VALUES (uc_blob (hash), uc_integer (minutes), uc_integer (played)));
}

void
uc_best_times_copy (UcArchive *source, UcArchive *target)
{
  g_autoptr (UcCursor) row =
    uc_sql_select (source, "SELECT hash, minutes, played FROM best_times WHERE minutes > 0", NULL);

  while (uc_sql_next (source, row)) {
    g_autoptr (GBytes) hash = uc_cursor_dup_bytes (row, 0);

    uc_best_times_put (target, hash, sqlite3_column_int (row, 1), sqlite3_column_int64 (row, 2));
  }
}
